import { css } from 'lit';

export const styles = css`
  /* Messages come and go with each choice. Below the key, they do not move it from under the pointer. */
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
