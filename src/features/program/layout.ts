import { css } from 'lit';

/**
 * Where the report, the panel and the output go. The report stays next to the maze. Where it is above the editor, its
 * height is fixed, so that the editor does not move.
 */
export const layout = css`
  .frame.frame.frame:has(> .program-panel) {
    --test-height: 0em;
    grid-template:
      'top' min-content
      'stage' minmax(12em, auto)
      'caption' min-content
      'timeline' min-content
      'legend' min-content
      'report' calc(11.5em + var(--test-height))
      'program' minmax(24em, auto)
      'output' min-content
      'side' min-content
      / minmax(0, 1fr);
  }
  /* The report grows for the result of a test, so that its sentence and finding can be read without scrolling. */
  .frame.frame.frame:has(> .report :is(.test-results, .java-steps[open])) {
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
        'caption caption' min-content
        'timeline timeline' min-content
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
        'caption program' min-content
        'timeline program' min-content
        'legend program' min-content
        'report program' minmax(6em, max-content)
        'output program' minmax(6.5em, 1fr)
        'side side' min-content
        / minmax(0, 1fr) 56%;
    }
    /* The task and its tests share the full width, so that the maze and the editor fit on the same screen. */
    .frame.frame.frame:has(> .program-panel):has(.task) {
      grid-template-areas:
        'top top' 'stage program' 'caption program' 'timeline program' 'legend program'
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
      grid-template: min-content 1fr / minmax(0, 1fr) max(27em, 42%);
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
