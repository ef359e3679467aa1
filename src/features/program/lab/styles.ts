import { css } from 'lit';

export const labStyles = css`
  .lab {
    container: lab / inline-size;
    display: grid;
    gap: 0.45em;
    margin-bottom: var(--gap);
    font-size: 0.93em;
  }
  .lab ol {
    border-block: 1px solid var(--_border);
  }
  .lab li > button {
    display: grid;
    grid-template-columns: 1.3em 12em minmax(0, 1fr);
    gap: 0 0.5em;
    align-items: start;
    width: 100%;
    min-height: 24px;
    padding: 0.2em 0.4em;
    border-color: transparent;
    border-radius: 0;
    outline-offset: -2px;
    background: none;
    box-shadow: none;
    font-weight: 400;
    text-align: start;
    overflow-wrap: anywhere;
  }
  .lab li > button[aria-disabled] {
    opacity: 1;
    color: var(--_muted);
  }
  .lab li > button[aria-current] {
    background: color-mix(in srgb, var(--_accent) 12%, var(--_background));
  }
  .lab b {
    font-weight: 600;
  }
  .lab .icon {
    margin-top: 0.1em;
  }
  .lab [data-mark='passed'] .icon {
    color: var(--_start);
  }
  .lab [data-mark='failed'] .icon {
    color: var(--_backtrack);
  }
  .lab progress {
    flex: 1;
    width: 4em;
  }
  @container lab (width < 26em) {
    .lab li > button {
      grid-template-columns: 1.3em minmax(0, 1fr);
    }
    .lab li > button > span {
      grid-column: 2;
    }
  }
`;
