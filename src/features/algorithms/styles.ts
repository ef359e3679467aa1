import { css } from 'lit';

export const styles = css`
  .paths {
    align-items: center;
  }
  .paths span {
    min-width: 7.5em;
    font-size: 0.875em;
    font-variant-numeric: tabular-nums;
    text-align: center;
    white-space: nowrap;
  }
  .swatch:is(.walked, .abandoned) {
    width: 2.2em;
    height: 0;
    border-top: 4px solid var(--_trying);
  }
  .swatch.abandoned {
    border-top: 4px dotted var(--_dead-end);
  }
  .swatch:is(.current, .glow, .new-wall, .random-walk) {
    background: var(--_frontier);
  }
  .swatch.current {
    border-radius: 50%;
  }
  .swatch.glow {
    opacity: 0.8;
  }
  .swatch.random-walk {
    width: 2.2em;
    height: 0.6em;
    border-radius: 1em;
  }
  .swatch.skipped {
    background: var(--_dead-end);
  }
  .swatch.sets {
    width: 2.2em;
    background: linear-gradient(90deg, #fa5456 33%, #3b74f5 0 67%, #96e729 0);
    opacity: 0.4;
  }
  .swatch.jump::before {
    content: '→';
    color: var(--_trying);
    font-size: 2em;
  }
`;
