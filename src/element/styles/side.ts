import { css } from 'lit';

/** A window, or an iframe, with room for one side panel at a time. */
export const SMALL_WINDOW = '(max-width: 480px) and (max-height: 640px)';

export const sideStyles = css`
  .side {
    display: flex;
    flex-direction: column;
    gap: var(--gap);
    min-height: 0;
  }
  .card {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column;
    height: 15em;
    min-height: 5em;
    overflow: hidden;
    border: 1px solid color-mix(in srgb, var(--_border) 50%, transparent);
    border-radius: var(--radius);
    background: var(--_panel);
  }
  .card:is([data-role='listing'], :has(.panel-body)) {
    height: 20em;
  }
  @container (width >= 42em) {
    .side {
      contain: size;
    }
    .card[data-role='listing']:not(:only-child) {
      flex: 0 0 auto;
      height: auto;
      max-height: 62%;
    }
    .card:has(.fields, .stats-list) {
      height: 28em;
    }
  }
  .card-head {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.2em;
    min-height: 2.6em;
    padding-inline: 0.75em 0.3em;
    border-bottom: inherit;
    font-size: 0.9em;
  }
  .title {
    margin-inline-end: auto;
    color: var(--_muted);
    font-weight: 600;
  }
  .card-body,
  .card-body > * {
    position: relative;
    display: flex;
    flex: 1 1 auto;
    flex-direction: column;
    min-height: 0;
  }
  .empty {
    position: absolute;
    padding: 0.7em;
    color: var(--_muted);
  }
  .invitation {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.3em;
    padding: 0 1.2em;
    overflow: hidden;
    text-align: center;
    pointer-events: none;
    container-type: size;
  }
  .invitation .icon {
    width: 3.2em;
    height: 3.2em;
    margin-bottom: 0.6em;
    padding: 0.8em;
    border-radius: 50%;
    background: var(--tint);
    color: var(--_accent);
  }
  .invitation .note {
    font-size: 0.93em;
  }
  @container (height < 11em) {
    .invitation .icon {
      display: none;
    }
  }
  .invitation ~ .key {
    visibility: hidden;
  }
  .scroller {
    flex: 1 1 auto;
    min-height: 0;
    overflow: auto;
    outline-offset: -2px;
    scrollbar-width: thin;
  }

  .list {
    overflow-x: hidden;
    overflow-anchor: none;
    contain: strict;
  }
  .extent {
    position: absolute;
    inset: 0;
    /* A box with no area cannot be scrolled over, so the position would be lost. */
    min-width: 1px;
    overflow: clip;
  }
  .list ol {
    position: absolute;
    inset-inline: 0;
  }
  .list li {
    display: flex;
    align-items: center;
    height: var(--row);
    padding-inline: 0.85em;
    font: 0.85em / 1.5 var(--mono);
    white-space: nowrap;
  }
  .list li:hover {
    background: color-mix(in srgb, var(--_text) 5%, transparent);
  }
  .list li[aria-current] {
    padding-inline-start: calc(0.85em - 3px);
    border-inline-start: 3px solid var(--_accent);
    background: var(--tint);
  }
  :focus-visible .line[data-active] {
    outline: 2px solid var(--_accent);
    outline-offset: -2px;
  }
  .line .icon {
    margin-inline-end: 0.3em;
  }
  .line[aria-expanded='true'] .icon {
    transform: rotate(90deg);
  }
  .line {
    --ink: var(--_muted);
    cursor: pointer;
  }
  .list li.line {
    height: auto;
    font-family: inherit;
    font-size: 0.87em;
    line-height: calc(var(--row) - 6px);
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .line > span {
    padding-block: 3px;
    unicode-bidi: plaintext;
  }
  .line span span {
    display: inline-block;
  }
  .line .detail {
    color: var(--_muted);
  }
  .line[data-kind='SOLVE_RETURN'] {
    --ink: var(--_path-edge);
  }
  .line[data-kind='SOLVE_TRY'] {
    --ink: var(--_trying);
  }
  .line[data-kind='BUILD_CARVE'],
  .line[data-kind='BUILD_START'] {
    --ink: var(--_frontier);
  }
  .line[data-phase='solve']:is([data-kind='BACKTRACK'], [data-kind='STACK_OVERFLOW']) {
    --ink: var(--_dead-end);
    color: var(--_dead-end);
  }
  .line[data-kind='heading'] {
    font-weight: 600;
  }
  .list .line.line[data-dimmed] {
    color: var(--_muted);
    font-style: italic;
  }
  [data-dimmed] .indent {
    opacity: 0.3;
  }
  /* The indentation shrinks in a deep run, so that the deepest line still fits. */
  .indent {
    flex: 0 0 calc(var(--depth) * min(1em, 25% / var(--deepest)) + 2px);
    align-self: stretch;
    margin-inline-end: 0.6em;
    border-inline-end: 2px solid var(--ink);
    background: linear-gradient(to right, transparent, color-mix(in srgb, var(--ink) 12%, transparent));
  }
  .log button {
    position: absolute;
    inset-inline-end: 1.2em;
    bottom: 0.6em;
    font-size: 0.85em;
  }

  .tabs {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.5em;
    margin-inline-start: -0.35em;
  }
  .tabs button {
    padding: 0 0.35em;
    border-width: 0 0 2px;
    border-color: transparent;
    border-radius: 0;
    background: none;
    color: var(--_muted);
    outline-offset: -2px;
  }
  .tabs [aria-selected='true'] {
    border-color: var(--_accent);
    color: var(--_text);
  }
`;
