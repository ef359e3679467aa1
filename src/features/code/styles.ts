import { css } from 'lit';

export const styles = css`
  .card-head .field span {
    position: absolute;
    clip-path: inset(50%);
  }
  .card-head select {
    min-height: 24px;
    padding-block: 0;
  }
  .code .scroller {
    container: listing / inline-size;
    position: relative;
    direction: ltr;
  }
  .code ol {
    padding-block: 0.3em;
  }
  .code li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 1em;
    min-height: 1.6em;
    padding-inline: 0.7em;
    border-left: 3px solid transparent;
    font: 0.87em / 1.5 var(--mono);
  }
  @container listing (width < 20em) {
    .code li {
      padding-inline: 0.4em 0.2em;
      font-size: 0.78em;
    }
  }
  /* A long line wraps under its own indentation, so that none is clipped. */
  .code code {
    --hang: calc((var(--indent) + 3) * 1ch);
    flex: none;
    box-sizing: border-box;
    max-width: 100%;
    padding-left: var(--hang);
    text-indent: calc(-1 * var(--hang));
    font: inherit;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
    tab-size: 4;
  }
  .code code b {
    color: var(--_accent);
    font-weight: 600;
  }
  .code li[aria-current] {
    border-color: var(--_accent);
    background: var(--tint);
  }
  .code small {
    margin-inline-start: auto;
    white-space: nowrap;
    color: var(--_muted);
    font:
      italic 0.9em system-ui,
      sans-serif;
  }
  .code small::before {
    content: '← ' / '';
  }
  .variables {
    font: 0.8em / 1.5 var(--mono);
  }
  .variables b {
    color: var(--_text);
  }
`;
