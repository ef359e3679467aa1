import { css, unsafeCSS } from 'lit';
import { SMALL_WINDOW } from '../../element/styles/side.js';

const roomy = css`
  .quiz {
    display: flex;
    flex-direction: column;
    grid-area: caption;
    justify-content: space-between;
    gap: 0.4em;
    min-height: 12em;
    margin-block: var(--gap) 0.2em;
    padding: 0.55em 0.8em;
    border: 1px solid var(--_border);
    border-radius: 0.5em;
  }
  @container (width >= 42em) {
    .quiz {
      min-height: 7.2em;
    }
  }
  .quiz[data-asking] {
    border-color: var(--_accent);
    background: color-mix(in srgb, var(--_accent) 6%, transparent);
  }
  .quiz p strong {
    margin-inline-end: 0.4em;
    color: var(--_accent);
  }
  /* The quiz shows its score in a line of its own. */
  .quiz [part~='result-score'] {
    display: none;
  }
  .quiz .note {
    flex: 1 1 16em;
  }
  .note[data-verdict] {
    padding-inline-start: 0.6em;
    border-inline-start: 3px solid var(--_trying);
    color: var(--_text);
  }
  .note[data-verdict='wrong'] {
    border-color: var(--_backtrack);
  }
  /* On a phone the maze, the question and its feedback share one screen. */
  @container (width < 30em) {
    .frame:has(> .quiz) .stages {
      --most: max(12em, 100svh - 24em);
    }
  }
`;

export const styles = css`
  ${roomy}
  @media ${unsafeCSS(SMALL_WINDOW)} {
    /* The cells must be large enough to tap, even if the legend and the panels then need scrolling to. */
    .frame:has(> .quiz) {
      --stage-least: min(240px, 50svh);
    }
    .frame .quiz {
      min-height: 8em;
    }
    .frame .quiz .note {
      flex-basis: 10em;
    }
  }
`;
