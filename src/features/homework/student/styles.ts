import { css } from 'lit';

export const styles = css`
  .student {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3em 0.6em;
  }
  .student:has(input) {
    align-items: end;
  }
  .student .field {
    flex: 1 1 9em;
    max-width: 22em;
  }
  .student .note {
    font-size: 0.9em;
  }
  .student strong {
    font-weight: 600;
    overflow-wrap: anywhere;
  }
`;
