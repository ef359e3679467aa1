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
  .swatch.jump::before {
    content: '→';
    color: var(--_trying);
    font-size: 2em;
  }
`;
