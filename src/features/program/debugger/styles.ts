import { css } from 'lit';

export const debuggerStyles = css`
  .debugger {
    position: relative;
    display: grid;
    flex: none;
    grid-template: min-content minmax(0, 1fr) / minmax(0, 2fr) minmax(0, 3fr);
    height: min(18.5em, 50%);
    border-top: 1px solid var(--_border);
    font-size: 0.875em;
  }
  .by-line {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    gap: 0.35em;
    padding: 0.3em 0.45em;
    border-bottom: 1px solid var(--_border);
  }
  .debugger .by-line button {
    min-height: 26px;
    padding: 0 0.5em;
  }
  .debugger section {
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }
  .debugger section + section {
    border-inline-start: 1px solid var(--_border);
  }
  :is(.debugger, .program-output) .head {
    display: flex;
    justify-content: space-between;
    margin: 0;
    padding: 0.3em 0.7em;
    font-weight: 600;
  }
  .debugger :is(small, .rest, dt[data-outer]) {
    color: var(--_muted);
    font-weight: 400;
  }
  .debugger .rest {
    padding: 0.2em 0.7em;
  }
  .debugger li button {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: start;
    gap: 0 0.5em;
    width: 100%;
    height: auto;
    min-height: 24px;
    padding: 0.15em 0.7em;
    border: 0;
    border-radius: 0;
    outline-offset: -2px;
    background: none;
    color: inherit;
    font-weight: 400;
    text-align: start;
    white-space: normal;
  }
  .debugger li button[aria-pressed='true'] {
    background: color-mix(in srgb, var(--_accent) 12%, transparent);
    box-shadow: inset 3px 0 var(--_accent);
  }
  .debugger li small {
    margin-inline-start: auto;
  }
  .debugger :is(code, dl, li b) {
    direction: ltr;
    font-family: var(--mono);
    font-size: 0.95em;
    overflow-wrap: anywhere;
  }
  .debugger dl {
    margin: 0;
  }
  .debugger dl div {
    display: flex;
    gap: 0.6em;
    padding: 0.1em 0.7em;
  }
  .debugger dt {
    flex: none;
    max-width: 8em;
    font-weight: 600;
  }
  .debugger dd {
    margin: 0;
  }
  .debugger .whole {
    white-space: nowrap;
  }
  .debugger [data-changed] {
    background: color-mix(in srgb, var(--_path) 22%, transparent);
  }
  @container program (width < 28em) {
    .by-line .icon {
      display: none;
    }
  }
  /* The stack goes above the variables in a narrow panel, and in a wide one, where both are beside the code. */
  @container program (width < 28em) or (width >= 64em) {
    .debugger {
      grid-template: min-content minmax(0, 1fr) minmax(0, 2fr) / minmax(0, 1fr);
      height: 55%;
    }
    .debugger section + section {
      border-inline-start: 0;
      border-top: 1px solid var(--_border);
    }
  }
  @container program (width >= 64em) {
    .program-panel .workspace {
      flex-direction: row;
    }
    .debugger {
      width: 40%;
      height: auto;
      border-inline-start: 1px solid var(--_border);
    }
  }
`;
