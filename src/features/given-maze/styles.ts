import { css } from 'lit';

export const keyStyles = css`
  [data-as] {
    --paper: var(--_floor);
    --ink: var(--_muted);
  }
  [data-as='wall'] {
    --paper: var(--_wall);
    --ink: var(--_floor);
  }
  [data-as='start'] {
    --paper: var(--_start);
    --ink: var(--_floor);
  }
  [data-as='goal'] {
    --paper: var(--_goal);
    --ink: #1b2430;
  }
  [data-as='unknown'] {
    --paper: var(--_uncarved);
    --ink: var(--_text);
  }

  .symbols {
    display: grid;
    flex: none;
    grid-template-columns: fit-content(4.5em) auto minmax(min-content, 1fr);
    align-content: start;
    gap: 0.35em 0.45em;
  }
  .symbols > div {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
  }
  .symbols .note {
    font-size: 0.85em;
  }
  .symbol {
    min-width: 2em;
    padding-inline: 0.3em;
    overflow: hidden;
    border: 1px solid var(--_carved);
    border-radius: 0.35em;
    background: var(--paper);
    color: var(--ink);
    font: 600 1em / 1.9 var(--mono);
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .symbol[data-blank] {
    font-family: inherit;
    font-size: 0.7em;
    font-style: italic;
    font-weight: 400;
    line-height: 2.7;
  }
  .choices {
    display: flex;
    border: 1px solid var(--_border);
    border-radius: 0.45em;
    background: var(--_background);
  }
  .choices label {
    position: relative;
    display: grid;
    flex: 1 1 0;
    place-items: center;
    min-height: max(24px, 2.2em);
    padding-inline: 0.3em;
    border-radius: 0.42em;
    color: var(--_muted);
    font-size: 0.9em;
  }
  .choices label:hover {
    color: var(--_text);
  }
  .choices label:has(:checked) {
    background: var(--tint);
    color: var(--_text);
  }
  /* The radio button itself is the outline of its label. */
  .choices input {
    position: absolute;
    inset: -1px;
    width: auto;
    height: auto;
    border-radius: inherit;
    outline-offset: 0;
    appearance: none;
    cursor: pointer;
  }
  .choices :checked {
    border: 2px solid var(--_accent);
  }

  .preview {
    display: grid;
    place-content: start center;
    justify-items: center;
    gap: 0.2em;
  }
  .preview svg {
    width: min(var(--cols) * 2.2em, 12em * var(--cols) / var(--rows), 18em);
    max-width: 100%;
    outline: 1px solid var(--_carved);
    direction: ltr;
  }
  .preview path {
    fill: var(--paper);
    shape-rendering: crispEdges;
  }
  .preview text {
    fill: var(--ink);
    font-family: var(--mono);
    text-anchor: middle;
    text-rendering: geometricPrecision;
    dominant-baseline: central;
  }

  .set-aside {
    color: var(--_muted);
    font-size: 0.9em;
  }
  .set-aside summary {
    min-height: 24px;
    cursor: pointer;
  }
  .set-aside li {
    overflow: hidden;
    font-family: var(--mono);
    text-overflow: ellipsis;
    white-space: pre;
  }
  .set-aside li span {
    display: inline-block;
    min-width: 2.2em;
    margin-inline-end: 0.6em;
    padding-inline-end: 0.5em;
    border-inline-end: 2px solid var(--_border);
    text-align: end;
  }
`;

export const styles = css`
  /* Messages come and go with each choice. They are placed below the key, so that it stays under the pointer. */
  .top:has(.key-card) {
    display: flex;
    flex-direction: column;
  }
  .key-card {
    display: grid;
    order: -1;
    gap: 0.7em 1.4em;
    padding: 0.6em;
    border: 1px solid var(--_border);
    border-radius: 0.5em;
    background: var(--_panel);
  }
  .answers {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.6em;
  }
  .answers .symbols {
    max-height: 16.5em;
    margin: -3px;
    padding: 3px;
    overflow-y: auto;
    scrollbar-width: thin;
  }
  @container (width >= 36em) {
    .key-card {
      grid-template-columns: auto minmax(17em, 26em);
      justify-content: start;
      padding: 0.8em 1em 1em;
    }
  }
`;
