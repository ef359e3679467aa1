import { css } from 'lit';

export const styles = css`
  /* A menu whose choices need more than half of a row gets the whole row. */
  [part='settings'] .fields {
    display: flex;
    flex-wrap: wrap;
  }
  [part='settings'] .fields > :not(.wide) {
    flex: 1 1 auto;
    min-width: calc(50% - 0.3em);
  }
  [part='settings'] .field {
    grid-template-columns: minmax(0, 1fr);
  }
  [part='settings'] .field input {
    width: 0;
    min-width: 100%;
  }
`;
