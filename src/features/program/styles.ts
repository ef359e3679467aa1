import { css } from 'lit';
import { layout } from './layout.js';

const panel = css`
  .program-panel,
  .program-output,
  .report {
    position: relative;
    display: flex;
    flex-direction: column;
    margin-top: var(--gap);
    border: 1px solid var(--_border);
    border-radius: 0.5em;
    background: var(--_panel);
  }
  .program-panel {
    container: program / size;
    grid-area: program;
    height: 46em;
    /* If the element has a fixed height, the panel shrinks as the maze does. */
    max-height: calc(100% - var(--gap));
    overflow: hidden;
  }
  .workspace {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }
  .program-tabs {
    display: flex;
    flex: none;
    align-items: center;
    padding-inline: 0.4em;
    border-bottom: 1px solid var(--_border);
    font-size: 0.9em;
  }
  .program-panel .program-tabs button[aria-pressed] {
    flex: 0 1 auto;
    min-height: 2.6em;
    padding: 0 0.5em;
    border-width: 0 0 2px;
    border-color: transparent;
    border-radius: 0;
    outline-offset: -2px;
    background: none;
    box-shadow: none;
    color: var(--_muted);
  }
  .program-panel .program-tabs button[aria-pressed='true'] {
    border-color: var(--_accent);
    color: var(--_text);
  }
  .program-tabs .field {
    flex: none;
    margin-inline-start: auto;
  }
  .program-tabs .field span {
    position: absolute;
    clip-path: inset(50%);
  }
  .program-panel .tools {
    flex: none;
    padding: 0.45em;
    font-size: 0.9em;
  }
  @container program (width < 40em) {
    .program-panel .tools {
      gap: 0.3em;
      font-size: 0.85em;
    }
    .program-panel .tools button:not(.square) {
      padding: 0 0.45em;
    }
  }
  .program-panel .files {
    display: flex;
    gap: 0.5em;
    margin-inline-start: auto;
  }
  .program-panel .editor {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    min-width: 0;
    min-height: 7em;
    border-top: 1px solid var(--_border);
    background: var(--_background);
  }
  .program-panel .editor:focus-within {
    border-color: var(--_accent);
    box-shadow: 0 1px var(--_accent);
    z-index: 0;
  }
  .editor > textarea {
    flex: 1;
    padding: 0.5em 0.7em;
    border: 0;
    outline-offset: -2px;
    background: none;
    resize: none;
  }
  .editor .cm-content {
    outline: none;
  }
  .report {
    grid-area: report;
    gap: 0.5em;
    padding: 0.6em 0.75em;
    font-size: 0.93em;
    overflow-wrap: anywhere;
  }
  .report > * {
    flex: none;
  }
  .report > button {
    align-self: start;
  }
  .findings:not(:has(*)),
  .choice:not(:has(*)) {
    display: none;
  }
  .findings li button {
    align-items: start;
    justify-content: start;
    width: 100%;
    margin-bottom: 0.3em;
    padding: 0.35em 0.6em;
    font-weight: 400;
    text-align: start;
  }
  .findings li .icon {
    margin-top: 0.1em;
    color: var(--_backtrack);
  }
  .findings [aria-current] {
    border-color: var(--_backtrack);
    background: color-mix(in srgb, var(--_backtrack) 8%, var(--_background));
  }
  /* A compiler's message may have several lines. */
  .findings .message {
    white-space: pre-line;
  }
  .findings .advice {
    display: block;
    font-size: 0.9em;
  }
  .findings small {
    color: var(--_accent);
    font-size: 0.9em;
    text-decoration: underline;
    white-space: nowrap;
  }
  .no-fault,
  .busy,
  .choice .field {
    display: flex;
    align-items: center;
    gap: 0.5em;
  }
  .no-fault {
    color: var(--_start);
    font-weight: 600;
  }
  .choice .field span {
    flex: none;
    font-size: 1em;
  }
  .busy progress {
    flex: 1;
    min-width: 0;
  }
  :is(.output, .program-output) pre {
    margin: 0;
    font: 0.9em / 1.35 var(--mono);
    direction: ltr;
  }
  .output pre {
    white-space: pre-wrap;
  }
  .program-output {
    grid-area: output;
    height: 9em;
    overflow: hidden;
    contain: size;
    font-size: 0.93em;
  }
  .program-output .scroller {
    position: relative;
    padding: 0 0.75em 0.4em;
  }
  .program-output .later {
    color: var(--_muted);
  }
  .program-output .later::before {
    content: attr(data-label);
    display: block;
    border-top: 1px dashed var(--_muted);
    font:
      italic 0.9em system-ui,
      sans-serif;
  }
  .report summary {
    min-height: 24px;
    color: var(--_muted);
    cursor: pointer;
  }
`;

export const styles = [panel, layout];
