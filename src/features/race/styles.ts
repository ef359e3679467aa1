import { css } from 'lit';

export const styles = css`
  .lane b {
    overflow: hidden;
    font-size: 0.9em;
    font-weight: 600;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  /* The names of lanes with options may differ only at the end, so they get two lines. */
  .frame:has(.race[data-options]) .lane b {
    height: 2.4em;
    align-content: end;
    font-size: min(0.9em, 3.2cqw);
    line-height: 1.2;
    white-space: normal;
  }
  /* Two side panels make the picture area taller than its mazes. Each name must stay next to its maze. */
  @container (width >= 42em) {
    .frame[data-sides='2'] .stages:not([data-tall], :has([data-zoom='true'])) .lanes:has(.lane + .lane) {
      max-height: calc(var(--width) / var(--shape) + 1em);
      margin-block: auto;
    }
  }
  /* At medium widths the mazes get the whole width, and the panels go below. */
  @container (42em <= width < 66em) {
    .frame.frame:has(.race):not([data-sides='0']) {
      grid-template:
        'top' min-content
        'stage' minmax(6em, 1fr)
        'caption' min-content
        'timeline' min-content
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
    border-collapse: collapse;
    color: inherit;
    font: inherit;
    font-size: min(1em, 3.4cqw);
  }
  .race :is(th, td) {
    width: 14%;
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
    margin: 0.4em 0 0;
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
      margin: 0;
    }
  }
  .race td {
    white-space: nowrap;
  }
  .race th:last-child {
    width: 22%;
  }
  /* A cost may be followed by its excess. */
  .race th:nth-child(4) {
    width: 19%;
  }
  .race thead {
    font-size: 0.9em;
    color: var(--_muted);
  }
`;
