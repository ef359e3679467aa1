import { css } from 'lit';

/** The mouse cursor and touch gestures over the maze, and the buttons that zoom and turn it. */
export const pointerStyles = css`
  /* A tap means one cell, and a phone would flash the whole maze. */
  .stage {
    -webkit-tap-highlight-color: transparent;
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
  .stages:has(.lane b) .view-buttons {
    top: 1.6em;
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
  @media print {
    .view-buttons.view-buttons {
      display: none;
    }
  }
`;
