import { css } from 'lit';

export const styles = css`
  /* The student runs the search by hand, so the buttons that would run it are hidden. */
  .top:has(.tracing) .controls {
    display: none;
  }
  .tracing {
    display: flex;
    flex-direction: column;
    gap: 0.4em;
    --height: 17.5em;
    height: var(--height);
    padding: 0.55em 0.7em;
    border: 1px solid var(--_border);
    border-radius: 0.5em;
  }
  /* The student needs every rule, so the box grows to show them all. */
  .tracing[data-screen='rules'] {
    height: auto;
    min-height: var(--height);
  }
  .tracing[data-screen='rules'] .words {
    flex-basis: auto;
  }
  .tracing[data-screen='question'] {
    border-color: var(--_accent);
    background: color-mix(in srgb, var(--_accent) 6%, transparent);
  }
  .tracing .words {
    flex: 1;
    min-height: 0;
    overflow: auto;
    font-size: 0.93em;
  }
  .tracing .words > * + * {
    margin-top: 0.3em;
  }
  .tracing p > strong {
    margin-inline-end: 0.3em;
    color: var(--_accent);
  }
  .tracing li {
    margin-inline-start: 1.2em;
    break-inside: avoid;
    list-style: disc;
  }
  .tracing .verdict {
    padding-inline-start: 0.6em;
    border-inline-start: 3px solid var(--_trying);
  }
  .tracing .verdict[data-verdict='wrong'] {
    border-color: var(--_backtrack);
    background: color-mix(in srgb, var(--_backtrack) 8%, transparent);
  }
  .tracing [part~='rules-button'] {
    margin-inline-end: auto;
  }
  .tracing form .field {
    grid-template-columns: auto 6em;
    align-items: center;
    gap: 0.4em;
  }
  @container (width < 30em) {
    .tracing button {
      padding-inline: 0.5em;
      font-size: 0.93em;
    }
  }
  @container (width >= 42em) {
    .tracing {
      --height: 12.4em;
    }
    .tracing .words {
      font-size: 1em;
    }
    .tracing[data-screen='result'] {
      flex-direction: row;
      gap: 1em;
    }
    .tracing[data-screen='result'] > .row {
      flex-direction: column;
      align-items: start;
    }
    .tracing ul {
      columns: 2;
      font-size: 0.93em;
    }
    .tracing [part~='rules-button'] {
      margin-inline-end: 1em;
    }
    .frame[data-sides='2']:has(.tracing) .stages {
      --least: 26em;
    }
  }
`;
