import { css } from 'lit';

/** Where the panel goes: under the timeline, or beside the maze where both have room. */
const layout = css`
  .frame.frame.frame:has(> .desk) {
    grid-template:
      'top' min-content
      'stage' minmax(12em, auto)
      'timeline' min-content
      'caption' min-content
      'legend' min-content
      'desk' minmax(24em, auto)
      'side' min-content
      / minmax(0, 1fr);
  }
  :is(.desk, .lab)[inert] {
    opacity: 0.55;
  }
  .frame:has(> .desk) .stages {
    --most: 22em;
  }
  @container (42em <= width < 58em) {
    .frame.frame.frame:has(> .desk):not([data-sides='0']) {
      grid-template:
        'top top' min-content
        'stage side' minmax(14em, auto)
        'timeline timeline' min-content
        'caption caption' min-content
        'legend legend' min-content
        'desk desk' minmax(24em, auto)
        / minmax(0, 1fr) clamp(18em, 42%, 30em);
    }
  }
  @container (width >= 58em) {
    .frame.frame.frame:has(> .desk) {
      grid-template:
        'top desk' min-content
        'stage desk' minmax(12em, 1fr)
        'timeline desk' min-content
        'caption desk' min-content
        'legend desk' min-content
        'side desk' min-content
        / minmax(0, 1fr) 52%;
      column-gap: 1em;
    }
    .frame.frame.frame:has(> .desk) .stages {
      --width: 44cqw;
      --least: 22em;
      --most: 26em;
    }
    .frame:has(> .desk) .side {
      height: 10em;
      margin-top: var(--gap);
    }
    .frame[data-sides='2']:has(> .desk) .side {
      height: 24em;
    }
    .frame:has(> .desk) .caption {
      font-size: 1em;
    }
    .frame > .desk {
      height: auto;
      min-height: 38em;
      max-height: none;
      margin-top: 0;
      contain: size;
    }
  }
`;

const panel = css`
  .desk {
    container: desk / inline-size;
    position: relative;
    display: flex;
    grid-area: desk;
    flex-direction: column;
    height: 40em;
    /* Where the element has a height, the panel gives way as the maze does. */
    max-height: calc(100% - var(--gap));
    margin-top: var(--gap);
    overflow: hidden;
    border: 1px solid var(--_border);
    border-radius: 0.5em;
    background: var(--_panel);
  }
  .ways {
    display: flex;
    flex: none;
    align-items: center;
    padding-inline: 0.4em;
    border-bottom: 1px solid var(--_border);
    font-size: 0.9em;
  }
  .desk .ways button[aria-pressed] {
    flex: 0 1 auto;
    min-height: 2.6em;
    padding: 0 0.5em;
    border-width: 0 0 2px;
    border-color: transparent;
    border-radius: 0;
    outline-offset: -2px;
    background: none;
    box-shadow: none;
    color: var(--_muted);
  }
  .desk .ways button[aria-pressed='true'] {
    border-color: var(--_accent);
    color: var(--_text);
  }
  .ways .field {
    flex: none;
    margin-inline-start: auto;
  }
  .ways .field span {
    position: absolute;
    clip-path: inset(50%);
  }
  .desk .tools {
    flex: none;
    padding: 0.45em;
    font-size: 0.9em;
  }
  .desk .files {
    display: flex;
    gap: 0.5em;
    margin-inline-start: auto;
  }
  .desk .editor {
    display: flex;
    flex: 3 1 0;
    flex-direction: column;
    min-height: 7em;
    border-top: 1px solid var(--_border);
    background: var(--_background);
  }
  .desk .editor:focus-within {
    border-color: var(--_accent);
    box-shadow: 0 1px var(--_accent);
    z-index: 0;
  }
  .editor > textarea {
    flex: 1;
    padding: 0.5em 0.7em;
    border: 0;
    outline-offset: -2px;
    background: none;
    resize: none;
  }
  .editor .cm-content {
    outline: none;
  }
  /* Its height is the same before a run and after, so the editor holds still. */
  .results {
    display: flex;
    flex: 3.7 1 0;
    flex-direction: column;
    min-height: 0;
  }
  .results .debugger {
    height: 52%;
  }
  .report {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    gap: 0.5em;
    padding: 0.6em 0.75em;
    border-top: 1px solid var(--_border);
    font-size: 0.93em;
    overflow-wrap: anywhere;
  }
  .report > * {
    flex: none;
  }
  .report > button {
    align-self: start;
  }
  .findings:not(:has(*)),
  .choice:not(:has(*)) {
    display: none;
  }
  .findings li button {
    align-items: start;
    justify-content: start;
    width: 100%;
    margin-bottom: 0.3em;
    padding: 0.35em 0.6em;
    font-weight: 400;
    text-align: start;
  }
  .findings li .icon {
    margin-top: 0.1em;
    color: var(--_backtrack);
  }
  .findings [aria-current] {
    border-color: var(--_backtrack);
    background: color-mix(in srgb, var(--_backtrack) 8%, var(--_background));
  }
  .findings small {
    color: var(--_accent);
    font-size: 0.9em;
    text-decoration: underline;
    white-space: nowrap;
  }
  .all-clear,
  .work,
  .choice .field {
    display: flex;
    align-items: center;
    gap: 0.5em;
  }
  .all-clear {
    color: var(--_start);
    font-weight: 600;
  }
  .choice .field span {
    flex: none;
    font-size: 1em;
  }
  .work progress {
    flex: 1;
    min-width: 0;
  }
  .output pre {
    max-height: 16em;
    margin: 0.2em 0 0;
    overflow: auto;
    font: 0.9em / 1.35 var(--mono);
    direction: ltr;
  }
  .report summary {
    min-height: 24px;
    color: var(--_muted);
    cursor: pointer;
  }
`;

export const styles = [panel, layout];
