import { css } from 'lit';

export const styles = css`
  [part='export'] {
    gap: 1em;
  }
  :is([part='class-list'], [part='slides']) > :not(summary) {
    margin-top: 0.4em;
  }
  .class-reading {
    scroll-margin: 0.5em;
  }
  .class-reading > * + * {
    margin-top: 0.4em;
  }
  [part='class-names'] {
    max-height: 7.5em;
    margin-bottom: 0;
    padding-inline-start: 2.4em;
    overflow-y: auto;
    list-style: decimal;
    border-inline-start: 3px solid var(--_accent);
    overflow-wrap: anywhere;
  }
  [part='export-progress'] progress {
    flex: 1;
  }
  [part='export-blocked'],
  [part='copy-warning'] {
    padding-inline-start: 0.6em;
    border-inline-start: 3px solid var(--_path);
  }
  [part='export-blocked'] img {
    max-width: 100%;
    max-height: 8em;
  }
`;
