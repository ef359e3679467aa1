import { css } from 'lit';

/** Where the panel goes: under the timeline, or beside the maze where both have room. */
const layout = css`
  .frame.frame.frame:has(> .program-panel) {
    grid-template:
      'top' min-content
      'stage' minmax(12em, auto)
      'timeline' min-content
      'caption' min-content
      'legend' min-content
      'program' minmax(24em, auto)
      'side' min-content
      / minmax(0, 1fr);
  }
  :is(.program-panel, .program-exercise)[inert] {
    opacity: 0.55;
  }
  .frame:has(> .program-panel) .stages {
    --most: 22em;
  }
  @container (42em <= width < 58em) {
    .frame.frame.frame:has(> .program-panel):not([data-sides='0']) {
      grid-template:
        'top top' min-content
        'stage side' minmax(14em, auto)
        'timeline timeline' min-content
        'caption caption' min-content
        'legend legend' min-content
        'program program' minmax(24em, auto)
        / minmax(0, 1fr) clamp(18em, 42%, 30em);
    }
  }
  @container (width >= 58em) {
    .frame.frame.frame:has(> .program-panel) {
      grid-template:
        'top program' min-content
        'stage program' minmax(12em, 1fr)
        'timeline program' min-content
        'caption program' min-content
        'legend program' min-content
        'side program' min-content
        / minmax(0, 1fr) 52%;
      column-gap: 1em;
    }
    /* The task and its tests share the full width, so that the maze and the editor fit on the same screen. */
    .frame.frame.frame:has(> .program-panel):has(.task) {
      grid-template-areas: 'top top' 'stage program' 'timeline program' 'caption program' 'legend program' 'side program';
      grid-template-rows: repeat(5, min-content) 1fr;
    }
    /* Findings go beside the sentence, so that the editor does not move when the first edit removes them. */
    .top:has(.task) > .test-card:has(.findings li) {
      grid-template-columns: minmax(0, 1fr) 52%;
    }
    .top:has(.task) > .test-card:has(.findings li) > .findings {
      grid-area: 1 / 2 / span 4;
    }
    .frame:has(.task) > .program-panel {
      min-height: 48em;
    }
    .program-exercise:has(.task) {
      grid-template: min-content 1fr / minmax(0, 1fr) 52%;
      align-items: start;
      column-gap: 1em;
    }
    .program-exercise .task {
      grid-row: span 2;
    }
    .program-exercise .task + .test-tools {
      padding-top: 0;
      border-top: 0;
    }
    .frame.frame.frame:has(> .program-panel) .stages {
      --width: 44cqw;
      --least: 22em;
      --most: 26em;
    }
    .frame:has(> .program-panel) .side {
      height: 10em;
      margin-top: var(--gap);
    }
    .frame[data-sides='2']:has(> .program-panel) .side {
      height: 24em;
    }
    .frame:has(> .program-panel) .caption {
      font-size: 1em;
    }
    .frame > .program-panel {
      height: auto;
      min-height: calc(38em + var(--test-height));
      max-height: none;
      margin-top: 0;
      contain: size;
    }
  }
`;

const panel = css`
  .program-panel {
    --test-height: 0em;
    container: program / inline-size;
    position: relative;
    display: flex;
    grid-area: program;
    flex-direction: column;
    height: calc(40em + var(--test-height));
    /* If the element has a fixed height, the panel shrinks as the maze does. */
    max-height: calc(100% - var(--gap));
    margin-top: var(--gap);
    overflow: hidden;
    border: 1px solid var(--_border);
    border-radius: 0.5em;
    background: var(--_panel);
  }
  /* The panel grows for the result of a test, so that its sentence and finding can be read without scrolling. */
  .program-panel:has(.test-results) {
    --test-height: 12em;
  }
  .program-tabs {
    display: flex;
    flex: none;
    align-items: center;
    padding-inline: 0.4em;
    border-bottom: 1px solid var(--_border);
    font-size: 0.9em;
  }
  .program-panel .program-tabs button[aria-pressed] {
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
  .program-panel .program-tabs button[aria-pressed='true'] {
    border-color: var(--_accent);
    color: var(--_text);
  }
  .program-tabs .field {
    flex: none;
    margin-inline-start: auto;
  }
  .program-tabs .field span {
    position: absolute;
    clip-path: inset(50%);
  }
  .program-panel .tools {
    flex: none;
    padding: 0.45em;
    font-size: 0.9em;
  }
  .program-panel .files {
    display: flex;
    gap: 0.5em;
    margin-inline-start: auto;
  }
  .program-panel .editor {
    display: flex;
    flex: 3 1 0;
    flex-direction: column;
    min-height: 7em;
    border-top: 1px solid var(--_border);
    background: var(--_background);
  }
  .program-panel .editor:focus-within {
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
  /* The results have the same height before and after a run, so the editor does not move. */
  .results {
    display: flex;
    flex: 3.7 1 var(--test-height);
    flex-direction: column;
    min-height: 0;
  }
  .results .debugger {
    height: calc(0.52 * (100% - var(--test-height)));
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
  .findings .advice {
    display: block;
    font-size: 0.9em;
  }
  .findings small {
    color: var(--_accent);
    font-size: 0.9em;
    text-decoration: underline;
    white-space: nowrap;
  }
  .no-fault,
  .busy,
  .choice .field {
    display: flex;
    align-items: center;
    gap: 0.5em;
  }
  .no-fault {
    color: var(--_start);
    font-weight: 600;
  }
  .choice .field span {
    flex: none;
    font-size: 1em;
  }
  .busy progress {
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
  .own-maze > div {
    display: grid;
    justify-items: start;
    gap: 0.6em;
    max-width: 28em;
    padding-block: 0.3em;
  }
  .own-maze .symbols {
    width: 100%;
  }
  .report summary {
    min-height: 24px;
    color: var(--_muted);
    cursor: pointer;
  }
`;

export const styles = [panel, layout];
