import { css } from 'lit';

export const styles = css`
  .stats-list,
  .stats-list dd {
    margin: 0;
  }
  .stats-list div {
    display: flex;
    justify-content: space-between;
    padding-block: 0.22em;
    border-bottom: 1px solid var(--_border);
  }
  .stats-list dt {
    color: var(--_muted);
  }
  .stats-list dd {
    font-weight: 600;
  }
`;
