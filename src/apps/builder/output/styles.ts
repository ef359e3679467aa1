import { css } from 'lit';

export const outputStyles = css`
  builder-output {
    display: block;
  }
  builder-output ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.9rem;
    margin: 0.9rem 0;
    padding: 0;
    list-style: none;
  }
  builder-output li p {
    margin: 0.35rem 0 0;
    font-size: 0.875rem;
  }
  builder-output p[role='status']:empty {
    margin: 0;
  }
  builder-output .first {
    padding: 0.9rem;
    border-radius: 0.6rem;
    background: var(--tint);
  }
  builder-output .first .quiet {
    color: inherit;
  }
  builder-output .first button {
    margin-bottom: 0.2rem;
  }
  builder-output .done {
    color: var(--accent);
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  builder-output section {
    margin-top: 1.1rem;
    padding-top: 1rem;
    border-top: 1px solid var(--border);
  }
  builder-output .choices {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.6rem;
    margin-bottom: 0.7rem;
  }
  builder-output .choices .field:last-child {
    min-width: 5rem;
  }
  builder-output textarea {
    display: block;
    width: 100%;
    margin-top: 0.35rem;
    font-size: 0.75rem;
  }
  builder-output .command {
    padding: 0.5rem 0.7rem;
    border-radius: 0.45rem;
    background: var(--tint);
    font-size: 0.85rem;
    overflow-wrap: anywhere;
  }
`;
