import { css } from 'lit';

/** Figures, tables and forms. */
export const sheetStyles = css`
  .sheet {
    gap: 0.6em;
    padding: 0.6em 0.75em;
    font-size: 0.93em;
  }
  dl,
  dd {
    margin: 0;
  }
  dl div {
    display: flex;
    justify-content: space-between;
    padding-block: 0.22em;
    border-bottom: 1px solid var(--_border);
  }
  dt,
  thead {
    color: var(--_muted);
  }
  dd {
    font-weight: 600;
  }
  .race {
    grid-area: caption;
    min-height: calc((var(--runs) + 1) * 1.8em);
    margin-block: var(--gap);
  }
  table {
    width: 100%;
    border-collapse: collapse;
    color: inherit;
    font: inherit;
    font-size: min(1em, 4cqw);
  }
  th,
  td {
    width: 21%;
    height: 1.75em;
    border-bottom: 1px solid var(--_border);
    font-weight: 400;
    text-align: end;
  }
  th:first-child {
    width: auto;
    text-align: start;
  }
  .tools {
    gap: 0.3em;
    font-size: 0.9em;
  }
  .tools button {
    min-height: max(24px, 2.05em);
    padding-inline: 0.6em;
  }
  .tools .note {
    flex: 1 1 25em;
    padding-inline: 0.3em;
  }
  @container (width < 30em) {
    .tools .note {
      min-height: 2.8em;
    }
  }
  .place {
    min-width: 9ch;
    font-weight: 600;
  }
  .aside {
    margin-inline-start: auto;
    color: var(--_muted);
  }
  .fields {
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-items: end;
    gap: 0.4em 0.6em;
  }
  .fields > * {
    min-width: 0;
  }
  .sheet p:empty {
    margin-bottom: -0.6em;
  }
  [part='reading'] {
    font-weight: 600;
  }
  [part='export'] {
    gap: 1em;
  }
  @media print {
    .frame {
      break-inside: avoid;
      print-color-adjust: exact;
    }
    .frame :is(.controls > :not(.number), .transport, .speed, .tools, .view-buttons, .card:has(.fields)) {
      display: none;
    }
    canvas {
      width: 100% !important;
      height: 100% !important;
      object-fit: contain;
    }
  }
`;
