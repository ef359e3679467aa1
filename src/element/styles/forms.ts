import { css } from 'lit';

/** The rows and fields of panels, and the key that explains a panel's symbols. */
export const formStyles = css`
  .saved-times {
    max-height: 8em;
    overflow-y: auto;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4em 0.5em;
  }
  .note {
    color: var(--_muted);
  }
  .field {
    display: grid;
    align-content: end;
    gap: 0.1em;
    min-width: 0;
  }
  .field span {
    color: var(--_muted);
    font-size: 0.9em;
  }
  .wide {
    flex-basis: 100%;
    grid-column: 1 / -1;
  }
  .field > :not(span) {
    width: 100%;
    min-height: max(24px, 2.1em);
    padding: 0.15em 0.4em;
    border: 1px solid var(--_carved);
    border-radius: 0.35em;
    background: var(--_background);
  }
  /* A long choice can wrap only in a menu that draws its own arrow. Forced colours would remove that arrow. */
  @media (forced-colors: none) {
    .field > select[part] {
      padding-right: 1.6em;
      background: conic-gradient(at bottom, var(--_muted) 45deg, #0000 0 315deg, var(--_muted) 0) right 0.5em center /
        0.7em 0.35em no-repeat var(--_background);
      white-space: normal;
      appearance: none;
    }
  }
  textarea {
    font: 0.9em / 1.25 var(--mono);
    direction: ltr;
    resize: vertical;
  }

  .key {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 0.1em 0.8em;
    min-height: 2.1em;
    padding: 0.3em 0.9em;
    border-top: 1px solid var(--_border);
    color: var(--_muted);
    font-size: 0.8em;
  }
  .key span {
    display: flex;
    align-items: center;
    gap: 0.35em;
  }

  .panel-body {
    gap: 0.6em;
    padding: 0.6em 0.75em;
    font-size: 0.93em;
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
  .panel-body p:empty {
    margin-bottom: -0.6em;
  }
`;
