import { css } from 'lit';

export const layoutStyles = css`
  :host {
    display: block;
    /* A flex or grid parent would otherwise shrink a size container to nothing. */
    inline-size: 100%;
    box-sizing: border-box;
    font-size: var(--maze-font-size, 15px);
    container-type: inline-size;
  }
  :host([hidden]) {
    display: none;
  }
  * {
    box-sizing: border-box;
  }
  p,
  ol,
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  :focus-visible {
    outline: 2px solid var(--_accent);
    outline-offset: 2px;
  }

  .frame {
    --gap: 0.6em;
    position: relative;
    display: grid;
    grid-template-areas: 'top' 'stage' 'caption' 'timeline' 'legend' 'side';
    grid-template-columns: minmax(0, 1fr);
    grid-template-rows: min-content minmax(var(--stage-least, 6em), auto) repeat(3, min-content) minmax(
        var(--side-least, 11em),
        auto
      );
    height: 100%;
    padding: 0.7em;
    overflow: auto;
    border: 1px solid var(--_border);
    border-radius: 0.9em;
    outline: none;
    background: var(--_background);
    color: var(--_text);
    font:
      400 var(--maze-font-size, 15px) / 1.4 system-ui,
      'Segoe UI',
      Roboto,
      Helvetica,
      Arial,
      sans-serif;
    font-variant-numeric: tabular-nums;
    letter-spacing: normal;
    text-align: start;
    text-indent: 0;
    text-shadow: none;
    text-transform: none;
    white-space: normal;
  }
  .frame:is([data-sides='0'], [data-bare]) {
    grid-template-rows: min-content minmax(var(--stage-least, 6em), 1fr) repeat(4, min-content);
  }
  .frame[data-sides='1'] {
    --side-least: 8.6em;
  }
  .frame[data-bare] {
    padding: 0.3em;
    border-color: transparent;
  }
  .errors {
    padding: 0.5em 0.7em;
    border: 1px solid var(--_backtrack);
    border-radius: var(--radius);
    scroll-margin: 1em;
    background: color-mix(in srgb, var(--_backtrack) 8%, transparent);
    overflow-wrap: anywhere;
  }
  .errors p {
    display: flex;
    gap: 0.5em;
  }
  .errors .icon {
    margin-top: 0.1em;
    color: var(--_backtrack);
  }
  .top {
    grid-area: top;
  }
  .top > * {
    margin-bottom: var(--gap);
  }
  .hint {
    padding: 0.4em 0.7em;
    border-radius: var(--radius);
    background: var(--tint);
  }
  .stages {
    grid-area: stage;
  }
  .timeline {
    grid-area: timeline;
    margin-top: calc(var(--gap) / 2);
  }
  .caption {
    grid-area: caption;
    /* A fixed height, so that nothing jumps as sentences come and go. */
    height: 4.05em;
    margin-top: var(--gap);
    overflow: hidden;
    font-size: 1.07em;
    font-weight: 500;
    line-height: 1.35;
    text-align: center;
    align-content: center;
  }
  .cell-name {
    white-space: nowrap;
  }
  .legend {
    grid-area: legend;
    justify-content: center;
    margin-top: var(--gap);
  }
  .side {
    grid-area: side;
    margin-top: var(--gap);
  }

  @container (width < 30em) {
    .caption {
      height: 5.2em;
      margin-top: 0.2em;
      font-size: 1em;
      line-height: 1.3;
    }
  }
  @container (width >= 42em) {
    .frame {
      --gap: 0.75em;
      padding: 1em;
    }
    .frame:not([data-sides='0']) {
      grid-template:
        'top top' min-content
        'stage side' minmax(6em, 1fr)
        'caption caption' min-content
        'timeline timeline' min-content
        'legend legend' min-content
        / minmax(0, 1fr) clamp(18em, 42%, 30em);
      column-gap: 1em;
    }
    .side {
      margin-top: 0;
    }
    .caption {
      height: 2.7em;
      font-size: 1.13em;
    }
  }
  /* Where there is room, the caption and the legend stay under the maze, and the side column runs down beside them. */
  @container (width >= 78em) {
    .frame {
      padding: 1em 1.3em;
    }
    .frame:not([data-sides='0']):where(:has(> .caption)) {
      grid-template:
        'top top' min-content
        'stage side' minmax(6em, 1fr)
        'caption side' min-content
        'timeline side' min-content
        'legend side' min-content
        / minmax(0, 1fr) max(30em, 33%);
      column-gap: 1.6em;
    }
    .caption {
      margin-top: 0.3em;
      font-size: clamp(1.2em, 1.4cqw, 1.6em);
    }
  }

  @media print {
    .frame {
      break-inside: avoid;
      print-color-adjust: exact;
    }
    .frame.frame :is(.controls > :not(.number), .transport, .speed, .toolbar, .view-buttons, .card:has(.fields)) {
      display: none;
    }
    canvas {
      width: 100% !important;
      height: 100% !important;
      object-fit: contain;
    }
  }
`;
