// The colours and controls of the builder and the results page.
import { css } from 'lit';

export const sharedStyles = css`
  :root {
    --page: #fbfaf7;
    --card: #ffffff;
    --border: #d9dee6;
    --edge: #7c8696;
    --text: #1b2430;
    --muted: #566173;
    --accent: #2754c5;
    --warning: #8a4b00;
    --serif: 'Iowan Old Style', Charter, 'Bitstream Charter', Georgia, serif;
    --tint: color-mix(in srgb, var(--accent) 12%, transparent);
  }
  @media (prefers-color-scheme: dark) {
    :root {
      --page: #10141b;
      --card: #151a22;
      --border: #323b49;
      --edge: #788395;
      --text: #e6eaf0;
      --muted: #a3adbd;
      --accent: #8fb2ff;
      --warning: #ffc46b;
    }
  }
  * {
    box-sizing: border-box;
  }
  [hidden] {
    display: none !important;
  }
  body {
    margin: 0;
    background: var(--page);
    color: var(--text);
    font:
      0.95rem/1.5 system-ui,
      sans-serif;
    overflow-wrap: break-word;
  }
  h1,
  h2 {
    font-family: var(--serif);
    font-weight: 600;
    line-height: 1.2;
  }
  h2 {
    margin: 0 0 0.7rem;
    font-size: 1.4rem;
  }
  h3 {
    margin: 0 0 0.6rem;
    font-size: 1rem;
  }
  p {
    margin: 0.5rem 0;
  }
  a {
    color: var(--accent);
  }
  .quiet,
  small {
    color: var(--muted);
    font-weight: 400;
  }
  .warning {
    color: var(--warning);
  }
  .warning::before {
    content: '';
    display: inline-block;
    width: 0.75em;
    height: 0.7em;
    margin-inline-end: 0.45em;
    background: var(--warning);
    clip-path: polygon(50% 0, 100% 100%, 0 100%);
    forced-color-adjust: none;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .card {
    padding: 1.1rem 1.25rem;
    border: 1px solid var(--border);
    border-radius: 0.7rem;
    background: var(--card);
  }

  button,
  select,
  .field input:where(:not([type='checkbox'], [type='radio'], [type='range'])),
  textarea {
    padding: 0.45rem 0.8rem;
    border: 1px solid var(--edge);
    border-radius: 0.45rem;
    background: var(--card);
    color: inherit;
    font: inherit;
  }
  button,
  summary {
    cursor: pointer;
  }
  button:hover {
    background: var(--tint);
  }
  button:disabled {
    opacity: 0.5;
    cursor: default;
  }
  button.primary {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--card);
    font-weight: 600;
  }
  button.link {
    padding: 0.15rem 0.5rem;
    border: 0;
    background: none;
    color: var(--accent);
    font-weight: 600;
  }
  button.link:hover {
    background: var(--tint);
  }
  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  input {
    accent-color: var(--accent);
  }
  .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.3rem;
    font-weight: 600;
  }
  select,
  .field input:where(:not([type='checkbox'], [type='radio'], [type='range'])) {
    /* A menu takes no line height, so it would be lower than a box beside it. */
    height: 2.5rem;
    font-weight: 400;
    text-overflow: ellipsis;
  }
  textarea {
    resize: vertical;
    font:
      0.85rem/1.5 ui-monospace,
      Menlo,
      Consolas,
      monospace;
  }
`;
