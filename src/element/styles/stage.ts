import { css } from 'lit';

/** The picture, the markers and buttons over it, and the legend. */
export const stageStyles = css`
  .stages {
    --shape: var(--wide-shape);
    --abreast: var(--wide-abreast);
    position: relative;
    min-height: 0;
    /* With a fixed height, the ::before spacer would otherwise cover the controls and take their clicks. */
    overflow: clip;
  }
  @container (width < 30em) {
    .stages {
      --shape: var(--narrow-shape);
      --abreast: var(--narrow-abreast);
    }
  }
  /* Gives the picture a natural height, which a fixed height on the element can still overrule. */
  .stages::before {
    content: '';
    display: block;
    height: clamp(var(--least, 6em), var(--width, 94cqw) / var(--shape), var(--maze-height, var(--most, 30em)));
  }
  @container (width >= 42em) {
    .frame:not([data-sides='0']) .stages {
      --width: 54cqw;
      --least: 20em;
    }
    .frame[data-sides='2'] .stages {
      --least: 31em;
    }
  }
  /* On a large screen the maze grows, as long as the whole element fits in the window. */
  @container (width >= 70em) {
    .stages {
      --most: clamp(30em, min(44cqw, 100svh - 17.5em), 56em);
    }
  }
  .stages[data-tall] {
    --most: max(42em, min(44cqw, 100svh - 17.5em));
  }
  .lanes {
    position: absolute;
    inset: 0;
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    grid-template-columns: repeat(var(--abreast), minmax(0, 1fr));
    gap: 0.3em;
  }
  .lane [role='grid'],
  .lane [role='row'] {
    display: flex;
    flex: 1;
  }
  .lane {
    display: flex;
    flex-direction: column;
  }
  .stage {
    position: relative;
    flex: 1;
    -webkit-user-select: none;
    user-select: none;
    /* A tap chooses one cell, but a phone would highlight the whole maze. */
    -webkit-tap-highlight-color: transparent;
    overflow: hidden;
    border-radius: 0.3em;
    direction: ltr;
    outline-offset: -2px;
  }
  canvas {
    position: absolute;
    top: 0;
    left: 0;
  }
  progress {
    accent-color: var(--_accent);
  }
  .stages progress {
    position: absolute;
    top: calc(50% - 0.6em);
    left: 20%;
    width: 60%;
    height: 1.2em;
  }
  .stages:has(progress) .stage {
    opacity: 0.3;
  }

  .marker,
  .swatch {
    display: grid;
    flex: none;
    place-content: center;
    font:
      700 0.75em / 1 system-ui,
      sans-serif;
    forced-color-adjust: none;
  }
  .marker {
    position: absolute;
    width: max(var(--cell), 14px);
    height: max(var(--cell), 14px);
    border-radius: 50%;
    translate: -50% -50%;
    pointer-events: none;
  }
  /* As text, the letter would count as a visible label of the maze. */
  .marker::before {
    content: attr(data-text);
  }
  /* The ring is thinner than a wall and does not touch one, so that it is not taken for one. */
  .head-ring {
    position: absolute;
    box-sizing: border-box;
    width: max(0.84 * var(--cell), 16px);
    height: max(0.84 * var(--cell), 16px);
    border: clamp(2px, var(--cell) / 18, 4px) solid var(--_wall);
    border-radius: 50%;
    box-shadow: 0 0 0 clamp(3px, var(--cell) / 14, 6px) color-mix(in srgb, var(--_wall) 18%, transparent);
    translate: -50% -50%;
    pointer-events: none;
  }
  .marker.head {
    border: 3px solid var(--_frontier);
    box-shadow: 0 0 0 2px var(--_floor);
  }
  .marker:is(.hovered, .chosen, .wrong, .cursor) {
    border: 3px solid var(--_accent);
    border-radius: 20%;
    box-shadow: inset 0 0 0 1px var(--_floor);
    scale: 0.88;
  }
  .start {
    border-radius: 50%;
    background: var(--_start);
    color: var(--_floor);
  }
  .goal {
    border: 1px solid var(--_path-edge);
    border-radius: 50%;
    background: var(--_goal);
    color: #000;
  }
  @media (forced-colors: active) {
    .goal {
      color: HighlightText;
    }
  }

  .legend {
    display: grid;
    gap: 0.25em 1em;
    color: var(--_muted);
    font-size: 0.87em;
  }
  .legend ul {
    grid-area: 1 / 1;
    align-content: start;
    justify-content: inherit;
    gap: inherit;
  }
  .legend .unseen {
    visibility: hidden;
  }
  .legend li {
    gap: 0.35em;
  }
  .swatch {
    position: relative;
    width: 1.6em;
    height: 1.6em;
  }
  .swatch.frontier {
    border: 0.3em solid var(--_frontier);
    border-radius: 50%;
  }
  .swatch:is(.carved, .trying, .path) {
    width: 2.2em;
    height: 0.55em;
    border-radius: 1em;
  }
  .swatch.carved {
    background: var(--_carved);
  }
  .swatch.trying {
    background: var(--_trying);
  }
  .swatch.path {
    height: 0.8em;
    border: 1px solid var(--_path-edge);
    background: var(--_path);
  }
  .swatch.backtrack {
    background: var(--_backtrack);
    color: var(--_floor);
  }
  .swatch.dead-end {
    background: color-mix(in srgb, var(--_dead-end) 12%, var(--_floor));
    color: var(--_dead-end);
  }
  .swatch:is(.backtrack, .dead-end)::before {
    content: '×';
    font-size: 1.6em;
  }
  .swatch.tried {
    background: radial-gradient(var(--_trying) 0.22em, color-mix(in srgb, var(--_trying) 15%, var(--_floor)) 0.28em);
  }
  .swatch.uncarved {
    background: var(--_uncarved);
  }
  .swatch.finished {
    width: 2.2em;
    height: 0.35em;
    background: color-mix(in srgb, var(--_carved) 30%, var(--_floor));
  }
  .swatch.bar {
    width: 0.4em;
  }
  .swatch.blocked {
    background: var(--_backtrack);
  }
  .swatch.trap {
    background: repeating-linear-gradient(
      135deg,
      var(--_trap) 0 1px,
      color-mix(in srgb, var(--_trap) 14%, var(--_floor)) 0 4px
    );
  }
  .swatch.stairs {
    border-radius: 50%;
    background: var(--_wall);
  }
  .swatch.down {
    rotate: 180deg;
  }
  .swatch.stairs::before {
    content: '';
    padding: 0.2em;
    border: solid var(--_floor);
    border-width: 2px 0 0 2px;
    transform: translateY(20%) rotate(45deg);
  }

  .marker.marker.wrong {
    border: 3px dotted var(--_backtrack);
  }
  .marker.marker.cursor {
    border: 3px dashed var(--_text);
  }
  .stage[data-movable] {
    cursor: grab;
    touch-action: pan-y pinch-zoom;
  }
  .stage[data-zoom] {
    touch-action: pan-x pan-y;
  }
  .stage[data-zoom='true'] {
    touch-action: none;
  }
  .stage[data-tool] {
    cursor: pointer;
  }
  .stage[data-drawing] {
    cursor: crosshair;
    touch-action: none;
  }

  .view-buttons {
    position: absolute;
    right: 0.2em;
    top: 0.2em;
    display: grid;
    border: 1px solid var(--_border);
    border-radius: 0.5em;
    background: var(--_background);
    direction: ltr;
  }
  /* Below the column numbers, which stay at the top when zoomed. */
  .view-buttons[data-row] {
    top: 1.6em;
    display: flex;
    flex-direction: row-reverse;
  }
  .floor-name {
    position: absolute;
    bottom: 0;
    left: 50%;
    width: max-content;
    max-width: 90%;
    padding: 0 0.5em;
    border-radius: 0.3em;
    background: var(--_background);
    font-size: 0.9em;
    font-weight: 600;
    text-align: center;
    translate: -50%;
    pointer-events: none;
  }
`;
