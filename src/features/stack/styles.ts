import { css, unsafeCSS } from 'lit';
import { SMALL_WINDOW } from '../../element/styles/side.js';

// The build minifies only a style sheet that has no expression in it.
const atAnySize = css`
  .stack .list {
    container: stack / inline-size;
    display: grid;
    align-content: safe end;
  }
  .call {
    gap: 0.3em;
    border-top: 1px solid color-mix(in srgb, var(--_border) 55%, transparent);
  }
  .folded {
    flex: 1 1 auto;
    overflow: hidden;
  }
  .list.folded ol {
    position: static;
    min-width: 0;
  }
  .list li.fold {
    gap: 0.7em;
    color: var(--_muted);
    font-family: inherit;
  }
  .fold::before,
  .fold::after {
    content: '';
    flex: 1;
    border-top: 2px dotted var(--_border);
  }
  .depth {
    min-width: 2ch;
    color: var(--_muted);
    text-align: end;
  }
  .name {
    flex: none;
    min-width: 11ch;
    margin-inline: 0.3em;
    direction: ltr;
  }
  .chip {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    min-width: 1.45em;
    height: 1.45em;
    border: 1px dashed var(--_muted);
    border-radius: 0.25em;
    font-style: normal;
    forced-color-adjust: none;
  }
  .chip small {
    padding-inline: 0.1em;
    font-size: 0.8em;
    letter-spacing: -0.05em;
  }
  .key .chip {
    min-width: 1.05em;
    height: 1.05em;
  }
  .chip[data-status='wall'] {
    border: 0;
    border-radius: 0.15em;
    background: color-mix(in srgb, var(--_muted) 24%, var(--_panel));
    color: var(--_text);
  }
  .chip:is([data-status='visited'], [data-status='done']) {
    border-style: solid;
    border-radius: 50%;
    color: var(--_muted);
  }
  .chip[data-status='done'] {
    border: 3px double;
  }
  .chip[data-status='cutoff'] {
    border: 1px solid;
    border-bottom-width: 3px;
    color: var(--_backtrack);
  }
  .stack .round {
    flex: none;
    margin: 0;
    padding: 0.3em 0.75em;
    font-size: 0.875em;
    font-weight: 600;
    font-variant-numeric: tabular-nums;
  }
  .stack .round + .empty {
    position: static;
    margin-block: 0;
    padding-block: 0;
  }
  .chip[data-status='failed'] {
    border: 1px solid;
    background: linear-gradient(135deg, transparent 46%, currentColor 0 54%, transparent 0);
    color: var(--_backtrack);
  }
  .chip[data-status='active'] {
    border: 0;
    border-radius: 50%;
    background: var(--_trying);
    color: var(--_background);
    font-weight: 700;
  }
  /* Where a row is too long, the result matters more than the last chips. */
  .outcome {
    position: sticky;
    inset-inline-end: 0.2em;
    display: flex;
    flex: none;
    align-items: center;
    margin-inline-start: auto;
    padding-inline: 0.45em 0.2em;
    border-radius: 1em;
    background: var(--_backtrack);
    color: var(--_background);
  }
  .received {
    padding-inline-end: 0.45em;
    white-space: nowrap;
  }
  .outcome[data-outcome='void'] {
    background: var(--_muted);
  }
  .outcome[data-outcome='true'] {
    background: var(--_path);
    color: #000;
  }
  /* In the narrowest side column, a second row of tabs would take the room of one stack frame. */
  @container (42em <= width < 48em) {
    .tabs {
      font-size: 0.92em;
    }
  }
  @container stack (width < 21em) {
    .stack .list .call {
      gap: 0.15em;
      padding-inline-end: 0.2em;
      font-size: 0.78em;
    }
    .call .chip {
      min-width: 1.3em;
    }
  }

  .tree {
    position: relative;
    flex: 1;
    direction: ltr;
  }
  .tree svg {
    position: absolute;
    width: 100%;
    height: 100%;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    pointer-events: none;
  }
  .open {
    --ink: var(--_trying);
    --line: 0.18em;
  }
  .dead {
    --ink: var(--_dead-end);
    --line: 0.1em;
  }
  .winning {
    --ink: var(--_path);
    --line: 0.33em;
  }
  .tree path {
    stroke: var(--ink);
  }
  .tree .winning {
    filter: drop-shadow(0 0 0.6px var(--_path-edge));
  }
  .tree path.dead:not(.edges) {
    stroke: color-mix(in srgb, var(--ink) 55%, var(--_panel));
  }
  .edges {
    stroke-width: var(--line);
  }
  .edges.dead {
    stroke-dasharray: 0.15em 0.25em;
  }
  .tree rect {
    fill: var(--ink);
  }
  .tree .dead rect {
    fill: color-mix(in srgb, var(--ink) 22%, var(--_panel));
  }
  .tree :is(circle, [data-running] rect) {
    stroke: var(--_text);
    stroke-width: 2px;
  }
  .tree text {
    fill: var(--_text);
    font-weight: 600;
    text-anchor: middle;
    dominant-baseline: central;
  }
  .tree .open text {
    fill: var(--_background);
  }
  .tree .winning text {
    fill: #000;
  }
  .edge-sample {
    width: 1.4em;
    border-top: var(--line) solid var(--ink);
  }
  .edge-sample.dead {
    border-top-style: dashed;
  }

  .place {
    min-width: 9ch;
    font-weight: 600;
  }
  /* A sum that is too long is cut at its beginning, because the queue is ordered by the total at its end. */
  .figures {
    overflow: hidden;
    text-overflow: ellipsis;
    direction: rtl;
  }
  .long-sums .list {
    container: sums / inline-size;
  }
  .long-sums .figures {
    word-spacing: -0.35em;
  }
  @container sums (width < 23em) {
    .long-sums .list .call {
      padding-inline: 0.5em;
      font-size: 0.76em;
      word-spacing: -0.35em;
    }
    .long-sums .place {
      min-width: 0;
      flex: none;
      margin-inline-end: 0.4em;
    }
  }
  .call:has(.next) {
    background: color-mix(in srgb, var(--_frontier) 13%, transparent);
  }
  .aside.next {
    color: var(--_text);
  }
  .stale .place {
    color: var(--_muted);
    text-decoration: line-through;
  }
  .aside {
    margin-inline-start: auto;
    color: var(--_muted);
  }
`;

export const styles = css`
  ${atAnySize}
  @media ${unsafeCSS(SMALL_WINDOW)} {
    .stack .key {
      display: none;
    }
  }
`;
