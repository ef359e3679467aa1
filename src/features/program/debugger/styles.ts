import { css } from 'lit';

export const debuggerStyles = css`
  .debugger {
    position: relative;
    display: grid;
    flex: none;
    grid-template: min-content minmax(0, 1fr) / minmax(0, 2fr) minmax(0, 3fr);
    height: min(20em, 50%);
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
  .debugger :is(small, .rest, [data-outer], th) {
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
  .debugger :is(code, [role='treeitem'], li b) {
    direction: ltr;
    font-family: var(--mono);
    font-size: 0.95em;
    overflow-wrap: anywhere;
  }
  .variable-tree {
    padding-bottom: 0.3em;
  }
  .variable {
    position: relative;
    display: flex;
    align-items: baseline;
    gap: 0.6em;
    padding: 0.15em 0.7em 0.15em calc(var(--level) * 1.1em + 0.4em);
    outline-offset: -2px;
  }
  .variable-tree:focus-visible [data-active] > .variable {
    outline: 2px solid var(--_accent);
  }
  [aria-expanded] > .variable {
    cursor: pointer;
  }
  [aria-expanded] > .variable:hover {
    box-shadow: inset 0 0 0 2em color-mix(in srgb, var(--_accent) 8%, transparent);
  }
  [aria-expanded] > .variable::before {
    content: '';
    position: absolute;
    top: 0.65em;
    width: 0.42em;
    height: 0.42em;
    margin-left: -0.9em;
    border: solid var(--_muted);
    border-width: 0 1.5px 1.5px 0;
    rotate: -45deg;
  }
  [aria-expanded='true'] > .variable::before {
    rotate: 45deg;
  }
  [aria-expanded] > .variable .value:not([data-whole]) {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .variable :is(b, small) {
    flex: none;
    max-width: 50%;
  }
  .variable b {
    min-width: 3.5em;
    font-weight: 600;
  }
  .variable b:empty {
    display: none;
  }
  .variable .value {
    flex: 1;
  }
  .variable + * {
    margin: 0.1em 0.7em 0.3em calc(var(--level) * 1.1em + 0.4em);
  }
  .variable-tree .items span {
    display: inline-block;
    margin-bottom: 0.2em;
    padding: 0 0.3em;
    border: 1px solid var(--_border);
    border-radius: 0.25em;
  }
  .variable-tree table {
    border-collapse: collapse;
    color: inherit;
    font: inherit;
    line-height: 1.15;
  }
  .variable-tree th {
    font-size: 0.85em;
    font-weight: 400;
  }
  .variable-tree :is(td, th) {
    min-width: 1.5em;
    height: 1.35em;
    padding: 0 0.25em;
    text-align: center;
    white-space: pre;
  }
  .variable-tree td[title] {
    border: 1px solid var(--_border);
  }
  .variable-tree td[title]:is([title='False' i], [title='0']) {
    color: var(--_muted);
  }
  /* The delay keeps a quick rerun from flickering. */
  .variable-tree [data-stale] > :not(.variable),
  .variable-tree[aria-busy='true'] [aria-level]:not([aria-level='1']) > .variable {
    opacity: 0.4;
    transition: opacity 0s 0.15s;
  }
  .debugger [data-changed] {
    --_muted: var(--_text);
    background: color-mix(in srgb, var(--_path) 22%, transparent);
  }
  @container program (width < 28em) {
    .debugger .by-line button {
      flex: auto;
      padding: 0 0.2em;
      font-size: 0.93em;
    }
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
