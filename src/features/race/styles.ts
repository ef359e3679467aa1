import { css } from 'lit';

export const styles = css`
  .lane b {
    align-content: end;
    font-size: min(0.95em, 3.7cqw);
    font-weight: 600;
    line-height: 1.2;
    text-align: center;
    overflow-wrap: anywhere;
  }
  /* Where a name may wrap, every name gets two lines, so that the mazes stay level. */
  .frame:has(.race[data-options]) .lane b {
    min-height: 2.4em;
  }
  @container (width < 66em) {
    .lane b {
      min-height: 2.4em;
    }
  }
  /* Two side panels make the picture area taller than its mazes. Each name must stay next to its maze. */
  @container (width >= 42em) {
    .frame[data-sides='2'] .stages:not([data-tall], :has([data-zoom='true'])) .lanes:has(.lane + .lane) {
      max-height: calc(var(--width) / var(--shape) + 1em);
      margin-block: auto;
    }
  }
  /* The timeline stays next to the mazes, since the table is much taller than a caption. */
  .frame:has(.race) {
    grid-template-areas: 'top' 'stage' 'timeline' 'caption' 'legend' 'side';
  }
  /* At medium widths the mazes get the whole width, and the panels go below. */
  @container (42em <= width < 66em) {
    .frame.frame:has(.race):not([data-sides='0']) {
      grid-template:
        'top' min-content
        'stage' minmax(6em, 1fr)
        'timeline' min-content
        'caption' min-content
        'legend' min-content
        'side' minmax(8.6em, 12em)
        / minmax(0, 1fr);
    }
    .frame.frame.frame:has(.race) .stages {
      --width: 94cqw;
      --least: 6em;
      --most: 38em;
    }
    .frame:has(.race) .side {
      flex-flow: row wrap;
      margin-top: var(--gap);
    }
    .frame.frame:has(.race) .card {
      flex: 1 1 0;
      min-width: 0;
      height: 100%;
      max-height: none;
    }
    .frame:has(.race) .lane-chooser {
      flex-basis: 100%;
    }
    .frame.frame:has(.lane-chooser) .card {
      height: calc(100% - 3em);
    }
  }
  /* Two rows of mazes have two rows of names, which must not take their room from the mazes. */
  @container (42em <= width < 66em) {
    .frame[data-sides='0']:has(.race) .stages[data-across='2'][data-tall]::before {
      margin-bottom: 5em;
    }
  }
  /* In a wide frame the table goes beside the panels or the mazes, so that the whole race fits one screen. */
  @container (width >= 66em) {
    .frame.frame:has(.race):not([data-sides='0']):not(:has(> .program-panel)) {
      grid-template:
        'top top' min-content
        'stage side' minmax(6em, 1fr)
        'timeline side' min-content
        'caption side' min-content
        'legend side' min-content
        / minmax(0, 1fr) clamp(24em, 32%, 34em);
    }
    .frame.frame:has(.race):not([data-sides='0']) .stages,
    .frame:has(.race) .stages[data-across='2'][data-tall] {
      --width: 64cqw;
      --least: 16em;
      --most: 44em;
    }
    .frame.frame[data-sides='1']:has(.race):has([data-across='3']):not(:has(> .program-panel)) {
      grid-template:
        'top top' min-content
        'stage stage' minmax(6em, 1fr)
        'timeline timeline' min-content
        'caption side' min-content
        'legend side' min-content
        / minmax(0, 1fr) 44%;
    }
    .frame.frame[data-sides='1']:has(.race) .stages[data-across='3'] {
      --width: 94cqw;
      --least: 6em;
    }
    .frame[data-sides='1']:has([data-across='3']) .side {
      margin-top: var(--gap);
    }
    .frame.frame:not([data-sides='2']):has(.race):has([data-across='2'][data-tall]):not(:has(> .program-panel)) {
      grid-template:
        'top top' min-content
        'stage caption' min-content
        'stage side' minmax(0, 1fr)
        'timeline timeline' min-content
        'legend legend' min-content
        / minmax(0, 1fr) clamp(28em, 36%, 38em);
      column-gap: 1em;
    }
    /* Beside the mazes, smaller type and narrower figures leave room for the names. */
    .frame:has([data-across='2'][data-tall]) .race table {
      --figure: 12%;
      --last: 19%;
      font-size: 0.87em;
    }
  }
  @container (width < 30em) {
    .frame .stages:not([data-across='1']) {
      --most: calc(var(--narrow-down) * 22em);
    }
    /* Room for the names and the buttons, which do not shrink with the mazes. */
    .stages:not([data-across='1'])::before {
      margin-bottom: 5em;
    }
    .lanes:has(.lane + .lane) {
      container: lanes / size;
      grid-template-columns: repeat(6, minmax(0, 1fr));
    }
    .lanes:has(.lane + .lane) .lane {
      grid-column: span calc(6 / var(--abreast));
    }
  }
  /* Where the page fixes a small height, lanes are larger in a row than in a column. */
  @container lanes (height < 300px) {
    .lane {
      --abreast: var(--wide-abreast);
    }
  }
  @media (width <= 480px) {
    .frame:has(.race) {
      --stage-least: 170px;
    }
  }
  /* The buttons get a strip of their own, so that they cover no lane. */
  .stages:has(.lane b):has(.view-buttons) .lanes {
    bottom: max(34px, 2.7em);
  }
  .stages:has(.lane b) .view-buttons {
    top: auto;
    bottom: 0;
    display: flex;
    flex-direction: row-reverse;
  }
  .stages:has(.lane b) .floor-name {
    bottom: max(34px, 2.7em);
  }
  /* When a panel or the zoom follows one lane, that lane's name is highlighted. */
  .frame:has(.lane-chooser, [data-zoom='true']) [data-followed] b {
    color: var(--_accent);
    text-decoration: underline 2px;
  }
  .lane-chooser .field {
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 0.6em;
  }
  .race {
    grid-area: caption;
    min-height: calc((var(--runs) + 1) * 1.8em + 4.2em);
    margin-block: var(--gap);
  }
  .race table {
    width: 100%;
    max-width: 56em;
    margin-inline: auto;
    border-collapse: collapse;
    color: inherit;
    font: inherit;
    font-size: min(1em, 3.4cqw);
  }
  .race :is(th, td) {
    width: var(--figure, 14%);
    padding-inline-start: 0.4em;
    line-height: 1.15;
    height: 1.75em;
    border-bottom: 1px solid var(--_border);
    font-weight: 400;
    text-align: end;
  }
  .race th:first-child {
    width: auto;
    padding-inline-start: 0;
    overflow-wrap: anywhere;
    text-align: start;
  }
  /* The note keeps its height when empty, so that nothing moves when a search ends. */
  .race .note {
    min-height: 2.8em;
    max-width: calc(56em / 0.93);
    margin: 0.4em auto 0;
    font-size: min(0.93em, 3.6cqw);
  }
  @container (width < 30em) {
    .race {
      min-height: calc((var(--runs) + 1) * 1.8em + 6.4em);
    }
    .race .note {
      min-height: 4.2em;
    }
  }
  /* A short window has no height to spare. */
  @media (height < 36em) {
    .race,
    .race .note {
      min-height: 0;
    }
    .race .note {
      margin-top: 0;
    }
  }
  .race td {
    white-space: nowrap;
  }
  .race th:last-child {
    width: var(--last, 22%);
  }
  /* A cost may be followed by its excess. */
  .race th:nth-child(4) {
    width: 19%;
  }
  @container (width < 30em) {
    .race th:nth-child(4) {
      width: 23%;
    }
    .race table {
      --last: 19%;
    }
  }
  .race thead {
    font-size: 0.9em;
    color: var(--_muted);
  }
`;
