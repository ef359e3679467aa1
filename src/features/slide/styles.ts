import { css } from 'lit';

/** The frame has the id `slide` in this layout, so these rules outrank those of every panel. */
export const styles = css`
  #slide {
    --gap: 0.5em;
    --columns: minmax(0, 1fr) 42%;
    grid-template:
      'top top' min-content
      'stage side' minmax(0, 1fr)
      'legend side' min-content
      'caption caption' min-content
      'timeline timeline' min-content
      / var(--columns);
    column-gap: 0.8em;
    width: 100%;
    /* The ratio counts only where the page gives no height. */
    aspect-ratio: 2;
    contain: size;
    padding: 0.6em 0.8em 0.4em;
    border-color: transparent;
    font-size: var(--maze-font-size, var(--slide-font));
  }
  @container (width < 42em) {
    #slide {
      aspect-ratio: 1 / 2;
    }
  }
  :host(:fullscreen) #slide {
    border-radius: 0;
  }
  #slide[data-arrangement='wide'][data-sides='2'] {
    --columns: minmax(0, 1fr) 64%;
  }
  #slide[data-arrangement='square'] {
    --columns: minmax(0, 1fr) 47%;
  }
  #slide[data-sides='1']:has(.race) {
    --columns: minmax(0, 1fr) 32%;
  }
  #slide[data-sides='0'] {
    --columns: minmax(0, 1fr) 0;
    column-gap: 0;
  }
  #slide[data-arrangement='tall'] {
    grid-template:
      'top' min-content
      'stage' minmax(9em, 1fr)
      'legend' min-content
      'caption' min-content
      'side' var(--side-height, 0)
      'timeline' min-content
      / minmax(0, 1fr);
  }
  #slide[data-sides='1'] {
    --side-height: minmax(0, 0.7fr);
  }
  #slide[data-sides='2'] {
    --side-height: minmax(0, 1.9fr);
  }
  #slide .stages::before {
    display: none;
  }
  /* The lanes of a race keep their shape, so that each name stays next to its maze. */
  #slide .lanes:has(.lane + .lane) {
    width: 100%;
    max-height: 100%;
    aspect-ratio: var(--shape);
    margin-block: auto;
  }

  #slide .caption {
    height: 2.6em;
    font-size: 1.25em;
    line-height: 1.3;
  }
  #slide[data-arrangement='tall'] .caption {
    height: 3.9em;
    font-size: 1.05em;
  }
  #slide .legend ul {
    justify-content: center;
  }
  #slide .legend {
    font-size: max(11px, 0.75em);
  }
  #slide .race {
    min-height: 0;
    margin-block: var(--gap) 0;
    font-size: 0.9em;
  }
  #slide .quiz {
    min-height: 6.4em;
  }

  /* The controls are for the lecturer, and the room need not read them. */
  #slide :is(.controls, .timeline) {
    color: var(--_muted);
    font-size: max(12px, 0.7em);
  }
  #slide .timeline {
    margin-top: 0.2em;
  }
  #slide .controls button:not(:hover, [aria-pressed='true']) {
    border-color: transparent;
    background: none;
    box-shadow: none;
    color: inherit;
  }
  #slide .number,
  #slide[data-arrangement='tall'] .controls .check:not(:has(:checked)),
  #slide:is([data-cramped], [data-arrangement='tall']) :is(.legend, .stack .key, .speed) {
    display: none;
  }

  #slide .side {
    flex-flow: column;
    gap: 0.6em;
    height: auto;
    margin: 0;
    contain: size;
  }
  #slide .card {
    flex: 1 1 0;
    min-width: 0;
    height: auto;
    min-height: 0;
    max-height: none;
  }
  /* Where the cards are one above the other, a long listing gets more of the height. */
  #slide .card:has(.code li:nth-child(13)) {
    flex-grow: 2.2;
  }
  #slide[data-arrangement='wide'][data-sides='2'] .side {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1.15fr);
    row-gap: 0;
  }
  #slide .side > .card {
    grid-row: 2;
  }
  #slide .side > :not(.card) {
    flex: none;
    grid-column: 1 / -1;
    margin-bottom: 0.3em;
    font-size: 0.8em;
  }
  #slide :is(.card-head, .key:not(.variables)) {
    font-size: max(11px, 0.72em);
  }
  #slide .variables {
    font-size: 0.85em;
  }
  /* Two lines are kept for the variables, so that the listing keeps its size as they come and go. */
  #slide[data-arrangement='wide']:not([data-cramped]) .variables {
    align-content: center;
    min-height: 3.9em;
  }
  #slide .stack .call {
    font-size: min(0.95em, 4.4cqw);
  }

  /* The listing is as large as its longest line and its number of lines allow. One line is spare, in case one wraps. */
  #slide .code .scroller {
    container-type: size;
  }
  #slide .code li {
    column-gap: 0.4em;
    padding-inline: 0.5em 0;
    font-size: clamp(10px, min(100cqw / (var(--longest) * 0.61 + 1.2), 100cqh / (var(--lines) + 1.8) / 1.4), 1.25em);
    line-height: 1.4;
    min-height: min(1.9em, 100cqh / (var(--lines) + 1.8));
  }
  #slide .code small {
    padding-inline-end: 0.5em;
    font-size: 0.7em;
  }

  #slide:has(> .program-panel) {
    grid-template:
      'top top top' min-content
      'stage side program' minmax(8em, 1fr)
      'legend legend program' min-content
      'caption caption program' min-content
      'timeline timeline program' min-content
      'report report output' 9em
      / minmax(0, 1fr) var(--side-width, 0) 50%;
    column-gap: 0.4em;
    font-size: var(--maze-font-size, max(12px, 0.85 * var(--slide-font)));
  }
  #slide:not([data-sides='0']) {
    --side-width: 24%;
  }
  #slide[data-sides]:has(> .program-panel) .side {
    display: flex;
  }
  #slide > :is(.program-panel, .program-output, .report) {
    height: auto;
    min-height: 0;
    max-height: none;
  }
  #slide > .report {
    font-size: 0.85em;
  }
  /* A phone cannot hold an editor and all the rest, so there the frame scrolls. */
  #slide[data-arrangement='tall']:has(> .program-panel) {
    grid-template:
      'top' min-content
      'stage' 16em
      'caption' min-content
      'timeline' min-content
      'report' 11em
      'program' 26em
      'output' 8em
      'side' auto
      / minmax(0, 1fr);
  }
  #slide[data-arrangement='tall']:has(> .program-panel) .side {
    height: 20em;
  }
`;
