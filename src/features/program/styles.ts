import { css } from 'lit';

/**
 * Where the report, the panel and the output go. The report stays next to the maze. Where it is above the editor, its
 * height is fixed, so that the editor does not move.
 */
const layout = css`
  .frame.frame.frame:has(> .program-panel) {
    --test-height: 0em;
    grid-template:
      'top' min-content
      'stage' minmax(12em, auto)
      'timeline' min-content
      'caption' min-content
      'legend' min-content
      'report' calc(11.5em + var(--test-height))
      'program' minmax(24em, auto)
      'output' min-content
      'side' min-content
      / minmax(0, 1fr);
  }
  /* The report grows for the result of a test, so that its sentence and finding can be read without scrolling. */
  .frame.frame.frame:has(> .report .test-results) {
    --test-height: 12em;
  }
  :is(.program-panel, .report, .program-exercise)[inert] {
    opacity: 0.55;
  }
  .frame:has(> .program-panel) .stages {
    --most: 16em;
  }
  .frame:has(> .program-panel) .side {
    height: 10em;
    margin-top: var(--gap);
  }
  .frame[data-sides='2']:has(> .program-panel) .side {
    height: 24em;
  }
  @container (width >= 42em) {
    .frame.frame.frame:has(> .program-panel) {
      grid-template:
        'top top' min-content
        'stage report' minmax(calc(12em + var(--test-height)), auto)
        'timeline timeline' min-content
        'caption caption' min-content
        'legend legend' min-content
        'program program' minmax(24em, auto)
        'output output' min-content
        'side side' min-content
        / minmax(0, 1fr) 45%;
      column-gap: 1em;
    }
    .frame.frame.frame:has(> .program-panel) .stages {
      --width: 50cqw;
      --least: 18em;
      --most: 22em;
    }
    .frame[data-sides='2']:has(> .program-panel) .side {
      flex-direction: row;
      height: 14em;
    }
    .frame:has(> .program-panel) .side > .card {
      flex: 1 1 0;
      min-width: 0;
      height: auto;
    }
    .frame:has(> .program-panel) .caption {
      font-size: 1em;
    }
  }
  @container (42em <= width < 58em) {
    .frame > .report {
      margin-top: 0;
      contain: size;
    }
  }
  @container (width >= 58em) {
    .frame.frame.frame:has(> .program-panel) {
      grid-template:
        'top program' min-content
        'stage program' minmax(12em, auto)
        'timeline program' min-content
        'caption program' min-content
        'legend program' min-content
        'report program' minmax(6em, max-content)
        'output program' minmax(6.5em, 1fr)
        'side side' min-content
        / minmax(0, 1fr) 56%;
    }
    /* The task and its tests share the full width, so that the maze and the editor fit on the same screen. */
    .frame.frame.frame:has(> .program-panel):has(.task) {
      grid-template-areas:
        'top top' 'stage program' 'timeline program' 'caption program' 'legend program'
        'report program' 'output program' 'side side';
    }
    /* Findings go beside the sentence, so that the editor does not move when the first edit removes them. */
    .top:has(.task) > .test-card:has(.findings li) {
      grid-template-columns: minmax(0, 1fr) 56%;
    }
    .top:has(.task) > .test-card:has(.findings li) > .findings {
      grid-area: 1 / 2 / span 4;
    }
    .program-exercise:has(.task) {
      grid-template: min-content 1fr / minmax(0, 1fr) 56%;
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
      --width: 40cqw;
      --least: 21em;
      --most: 21.5em;
    }
    .frame:has(> .program-panel) .speed span:first-child {
      position: absolute;
      clip-path: inset(50%);
    }
    .frame > .report {
      max-height: calc(14em + var(--test-height));
    }
    .frame > .program-output {
      height: auto;
    }
    .frame > .program-panel {
      height: 49.5em;
      min-height: 100%;
      max-height: 100%;
      margin-top: 0;
    }
  }
  @container (width >= 110em) {
    .frame.frame.frame.frame:has(> .program-panel) {
      grid-template-columns: minmax(0, 1fr) 64%;
    }
    .frame.frame.frame:has(> .program-panel) .stages {
      --most: 28em;
    }
    .frame > .program-panel {
      height: 56em;
    }
  }
`;

const panel = css`
  .program-panel,
  .program-output,
  .report {
    position: relative;
    display: flex;
    flex-direction: column;
    margin-top: var(--gap);
    border: 1px solid var(--_border);
    border-radius: 0.5em;
    background: var(--_panel);
  }
  .program-panel {
    container: program / size;
    grid-area: program;
    height: 46em;
    /* If the element has a fixed height, the panel shrinks as the maze does. */
    max-height: calc(100% - var(--gap));
    overflow: hidden;
  }
  .workspace {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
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
  @container program (width < 40em) {
    .program-panel .tools {
      gap: 0.3em;
      font-size: 0.85em;
    }
    .program-panel .tools button:not(.square) {
      padding: 0 0.45em;
    }
  }
  .program-panel .files {
    display: flex;
    gap: 0.5em;
    margin-inline-start: auto;
  }
  .program-panel .editor {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    min-width: 0;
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
  .report {
    grid-area: report;
    gap: 0.5em;
    padding: 0.6em 0.75em;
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
  :is(.output, .program-output) pre {
    margin: 0;
    font: 0.9em / 1.35 var(--mono);
    direction: ltr;
  }
  .output pre {
    white-space: pre-wrap;
  }
  .program-output {
    grid-area: output;
    height: 9em;
    overflow: hidden;
    contain: size;
    font-size: 0.93em;
  }
  .program-output .scroller {
    position: relative;
    padding: 0 0.75em 0.4em;
  }
  .program-output .later {
    color: var(--_muted);
  }
  .program-output .later::before {
    content: attr(data-label);
    display: block;
    border-top: 1px dashed var(--_muted);
    font:
      italic 0.9em system-ui,
      sans-serif;
  }
  .report summary {
    min-height: 24px;
    color: var(--_muted);
    cursor: pointer;
  }
`;

export const styles = [panel, layout];
