import { css } from 'lit';

export const controlStyles = css`
  button,
  select,
  textarea,
  input {
    margin: 0;
    color: inherit;
    font: inherit;
  }
  button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-width: 24px;
    max-width: 100%;
    min-height: max(24px, 2.3em);
    padding: 0 0.75em;
    border: 1px solid var(--_border);
    border-radius: var(--radius);
    background: var(--_background);
    font-weight: 500;
    cursor: pointer;
    touch-action: manipulation;
  }
  button:hover {
    border-color: var(--_muted);
  }
  button.square {
    width: 2.3em;
    padding: 0;
    border-color: transparent;
    background: none;
  }
  button.square:hover {
    background: var(--tint);
  }
  :where(.controls) button:not(.primary, .square) {
    border-color: transparent;
    background: var(--shade);
  }
  :where(.controls) button:not(.primary):hover {
    background: var(--tint);
  }
  button.primary,
  button.primary:hover {
    border-color: var(--_accent);
    background: var(--_accent);
    color: var(--_background);
    font-weight: 600;
  }
  button.primary:hover {
    filter: brightness(1.1);
  }
  button.square.primary {
    border-radius: 50%;
  }
  /* Only one button is filled: Solve Maze if the page offers it, and otherwise Play. */
  :where(.top:has(.controls .primary) ~ .timeline) button.square.primary {
    border-color: transparent;
    background: color-mix(in srgb, var(--_accent) 16%, transparent);
    color: var(--_accent);
  }
  button[aria-pressed][aria-pressed='true'] {
    border-color: var(--_accent);
    background: var(--tint);
    box-shadow: inset 0 0 0 1px var(--_accent);
  }
  button[aria-disabled],
  .check:has(:disabled) {
    opacity: 0.4;
    cursor: default;
  }
  .icon {
    flex: none;
    width: 1.2em;
    height: 1.2em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .icon .filled {
    fill: currentColor;
  }
  .transport:dir(rtl) .icon {
    scale: -1 1;
  }

  .controls,
  .timeline,
  .transport,
  .scrubber,
  .speed,
  .check,
  .legend ul,
  .legend li {
    display: flex;
    align-items: center;
    gap: 0.45em;
  }
  .controls,
  .timeline,
  .legend ul {
    flex-wrap: wrap;
  }
  .controls {
    font-size: 0.93em;
  }
  .check {
    min-height: max(24px, 2.3em);
    padding-inline: 0.3em;
    cursor: pointer;
  }
  input[type='checkbox'] {
    width: 1.15em;
    height: 1.15em;
    accent-color: var(--_accent);
  }
  .controls .square {
    margin-inline-start: auto;
  }
  .number {
    flex: 1 1 4em;
    overflow: hidden;
    color: var(--_muted);
    text-align: end;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .timeline {
    gap: 0.25em 1em;
    container: timeline / inline-size;
  }
  .transport {
    gap: 0.1em;
  }
  .scrubber {
    flex: 1 1 9em;
  }
  .scrubber input {
    width: 0;
  }
  .counter,
  .speed {
    color: var(--_muted);
    font-size: 0.9em;
    white-space: nowrap;
  }
  .counter {
    text-align: end;
  }
  .speed {
    margin-inline-start: auto;
    padding: 0.15em 0.2em 0.15em 0.7em;
    border-radius: var(--radius);
    background: var(--shade);
  }
  .rate {
    min-width: 7ch;
    text-align: center;
  }
  input[type='range'] {
    flex: 1 1 auto;
    min-width: 24px;
    height: 24px;
    background: linear-gradient(to var(--onward, right), var(--_accent) var(--filled), var(--_border) 0) center / 100%
      4px no-repeat;
    appearance: none;
    cursor: pointer;
  }
  input[type='range']:dir(rtl) {
    --onward: left;
  }
  input::-webkit-slider-thumb {
    width: 16px;
    height: 16px;
    border-radius: 50%;
    background: var(--_accent);
    appearance: none;
  }
  input::-moz-range-thumb {
    border: 0;
    border-radius: 50%;
    background: var(--_accent);
  }

  /* The speed is a grey wedge with a bar, so that it is not taken for the timeline. */
  .speed input[type='range'] {
    width: 5em;
    background: linear-gradient(to bottom var(--onward, right), transparent 48%, var(--_carved) 52%) center / 100% 12px
      no-repeat;
  }
  .speed input::-webkit-slider-thumb {
    width: 6px;
    height: 20px;
    border-radius: 3px;
    background: var(--_text);
  }
  .speed input::-moz-range-thumb {
    width: 6px;
    height: 20px;
    border-radius: 3px;
    background: var(--_text);
  }

  @container (width < 54em) {
    .controls {
      gap: 0.35em;
    }
    .controls button {
      padding: 0 0.55em;
    }
  }
  /* At the width of a column of text, the buttons must fit in one row and the timeline in another. */
  @container (width < 50em) {
    .controls :not(.square) > .icon {
      display: none;
    }
  }
  /* The buttons of the debugger take the place of the word "Speed". */
  @container timeline (42em <= width < 48em) {
    .transport + .transport ~ .speed span:first-child {
      position: absolute;
      clip-path: inset(50%);
    }
  }
  /* Where one row is too short, the slider gets a row of its own, and the speed stays beside the buttons. */
  @container timeline (width < 42em) {
    .transport + .transport + .scrubber {
      flex-basis: 100%;
      order: -1;
    }
  }
  @container timeline (width < 37em) {
    .scrubber {
      flex-basis: 100%;
      order: -1;
    }
  }
  /* On a phone the buttons of the debugger join the slider, so that the speed needs no third row. */
  @container timeline (width < 34em) {
    .transport + .transport:not(.paths) {
      order: -1;
    }
    .transport + .transport:not(.paths) + .scrubber {
      flex-basis: calc(100% - 9em);
      order: -2;
    }
  }
  @container timeline (width < 22em) {
    .speed span:first-child {
      position: absolute;
      clip-path: inset(50%);
    }
  }
  @container (width < 30em) {
    .controls button:not(.square) {
      flex: 1 1 auto;
      padding: 0 0.45em;
    }
    .timeline {
      gap: 0.15em 0.5em;
    }
    .transport button.square {
      width: 2em;
      min-height: max(24px, 2em);
    }
    .speed {
      flex: 1 1 8em;
      max-width: 14em;
      padding-block: 0;
    }
    .speed input[type='range'] {
      width: 0;
    }
  }
  @media (forced-colors: active) {
    input[type='range'] {
      appearance: auto;
    }
    button[aria-pressed][aria-pressed='true'] {
      border: 3px solid Highlight;
    }
  }
`;
