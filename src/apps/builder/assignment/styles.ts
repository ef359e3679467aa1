import { css } from 'lit';

export const assignmentStyles = css`
  builder-assignment,
  assignment-mazes,
  assignment-files,
  assignment-solution {
    display: block;
  }
  builder-assignment section,
  builder-assignment .stack,
  builder-assignment .question {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
  }
  builder-assignment section {
    margin: 0 0 1rem;
  }
  builder-assignment :is(p, h3, ul, pre, fieldset, .field) {
    margin: 0;
  }
  builder-assignment h3 {
    padding-top: 0.8rem;
    border-top: 1px solid var(--border);
    font: inherit;
    font-weight: 600;
  }
  builder-assignment .quiet {
    font-size: 0.9rem;
    font-weight: 400;
  }
  builder-assignment fieldset {
    min-width: 0;
    padding: 0;
    border: 0;
  }
  builder-assignment legend {
    padding: 0 0 0.3rem;
    font-weight: 600;
  }
  builder-assignment .options,
  builder-assignment .buttons,
  builder-assignment .answers {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }
  builder-assignment :is(.options, .answers) label,
  builder-assignment .check {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    min-height: 2.1rem;
  }
  builder-assignment .options label {
    padding-inline: 0.5rem 0.65rem;
    border: 1px solid var(--border);
    border-radius: 0.45rem;
    font-size: 0.95rem;
    cursor: pointer;
  }
  builder-assignment .options label:has(:checked) {
    border-color: var(--accent);
    background: var(--tint);
  }
  builder-assignment input:is([type='radio'], [type='checkbox']) {
    flex: none;
    margin: 0;
    accent-color: var(--accent);
  }
  builder-assignment :is(textarea, code, pre, input[type='text']) {
    font:
      0.875rem / 1.35 ui-monospace,
      Menlo,
      Consolas,
      monospace;
    overflow-wrap: anywhere;
  }
  builder-assignment textarea {
    box-sizing: border-box;
    width: 100%;
    min-height: 0;
    overflow-wrap: normal;
    resize: vertical;
  }
  builder-assignment ul {
    padding: 0;
    list-style: none;
  }
  builder-assignment .mazes {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(7rem, 1fr));
    gap: 0.5rem;
  }
  builder-assignment .mazes li {
    display: grid;
    align-content: end;
    justify-items: center;
    padding: 0.4rem;
    border: 1px solid var(--border);
    border-radius: 0.45rem;
    font-size: 0.9rem;
  }
  builder-assignment picture {
    width: 100%;
  }
  builder-assignment img {
    display: block;
    width: 100%;
    height: 5.5rem;
    object-fit: contain;
  }
  builder-assignment .question {
    padding: 0.7rem;
    border: 1px solid var(--accent);
    border-radius: 0.45rem;
  }
  builder-assignment .question img {
    height: 9rem;
  }
  builder-assignment .answers {
    column-gap: 1rem;
  }
  builder-assignment .files li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
  }
  builder-assignment details {
    border-top: 1px solid var(--border);
  }
  builder-assignment details[open] {
    padding-bottom: 0.8rem;
  }
  builder-assignment summary {
    padding-block: 0.6rem;
    font-weight: 600;
    cursor: pointer;
  }
  builder-assignment pre,
  builder-assignment .command {
    max-height: 12rem;
    padding: 0.5rem 0.7rem;
    overflow: auto;
    border-radius: 0.45rem;
    background: var(--tint);
  }
  builder-assignment .command {
    -webkit-user-select: all;
    user-select: all;
  }
  builder-assignment .passed {
    padding: 0.5rem 0.7rem;
    border-radius: 0.45rem;
    background: var(--tint);
    font-weight: 600;
  }
`;
