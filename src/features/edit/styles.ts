import { css } from 'lit';

export const styles = css`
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
  .tools .refused {
    color: var(--_text);
    font-weight: 600;
  }
  .stage[data-held]:not([data-drawing]) {
    cursor: grabbing;
  }
  @container (width < 30em) {
    .tools .note {
      min-height: 2.8em;
    }
  }
  .field-error {
    padding-inline-start: 0.6em;
    border-inline-start: 3px solid var(--_backtrack);
    overflow-wrap: anywhere;
  }
  [part='outline'] {
    padding: 0.5em 0.6em;
    border: 1px dashed var(--_carved);
    border-radius: 0.35em;
  }
  .panel-key {
    display: grid;
    gap: 0.4em;
  }
  .panel-key .symbols {
    column-gap: 0.3em;
    font-size: 0.93em;
  }
  [part='reading'] {
    font-weight: 600;
  }
`;
