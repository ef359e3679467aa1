import { css } from 'lit';

export const adjustStyles = css`
  builder-adjust {
    display: block;
  }
  builder-adjust [hidden] {
    display: none;
  }
  builder-adjust p {
    margin: 0;
  }
  builder-adjust .buttons {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5rem;
  }
  builder-adjust > .buttons {
    margin-bottom: 0.8rem;
  }
  builder-adjust > .buttons > * {
    flex: 1 1 auto;
  }
  builder-adjust > .buttons > p {
    width: 100%;
  }
  builder-adjust .choices {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    grid-auto-flow: dense;
    align-items: end;
    gap: 0.8rem 0.5rem;
  }
  builder-adjust .choices > :not(.half) {
    grid-column: 1 / -1;
  }
  builder-adjust .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem;
    margin: 0;
  }
  builder-adjust .field > :is(input, select, textarea) {
    box-sizing: border-box;
    width: 100%;
    min-width: 0;
  }
  builder-adjust [aria-invalid='true'] {
    outline: 2px solid var(--warning);
  }
  builder-adjust fieldset {
    display: grid;
    gap: 0.35rem;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  builder-adjust fieldset > button {
    justify-self: start;
  }
  builder-adjust legend {
    margin-bottom: 0.3rem;
    padding: 0;
    font-weight: 600;
  }
  builder-adjust .checklist {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  builder-adjust .option {
    display: flex;
    align-items: baseline;
    gap: 0.45rem;
    min-height: 24px;
  }
  builder-adjust .option input {
    flex: none;
    margin: 0;
    accent-color: var(--accent);
  }
  builder-adjust .option small {
    display: block;
  }
  builder-adjust .lane {
    display: flex;
    align-items: end;
    gap: 0.3rem;
  }
  builder-adjust .lane .field {
    flex: 1;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 0.5rem;
  }
  builder-adjust button.remove {
    width: 2rem;
    min-height: 2rem;
    padding: 0;
    border-color: transparent;
    background: none;
    color: var(--muted);
    font-size: 1.2rem;
  }
  builder-adjust > p {
    margin-bottom: 0.8rem;
  }
  builder-adjust .removal {
    padding: 0.5rem 0.7rem;
    border-radius: 0.4rem;
    background: var(--tint);
  }
  builder-adjust > details {
    margin: 0.9rem 0;
  }
  builder-adjust h3 {
    margin: 1.1rem 0 0;
    padding-top: 0.7rem;
    border-top: 1px solid var(--border);
    font: 600 1.1rem var(--serif);
  }
  builder-adjust .lane-options {
    padding-left: 1rem;
    font-size: 0.875rem;
  }
  builder-adjust .lane-options .field {
    margin: 0.4rem 0;
  }
  builder-adjust summary {
    color: var(--accent);
    cursor: pointer;
  }
  builder-adjust details .choices {
    margin-top: 0.8rem;
  }

  builder-adjust .pauses :is(p, ol) {
    font-size: 0.875rem;
  }
  builder-adjust .track {
    position: relative;
    padding-top: 8px;
  }
  builder-adjust .track input {
    display: block;
    width: 100%;
    height: 24px;
    min-height: 0;
    margin: 0;
    padding: 0;
    accent-color: var(--accent);
    cursor: pointer;
  }
  /* The middle of the slider's thumb stays half a thumb from each end. */
  builder-adjust .mark {
    position: absolute;
    top: 0;
    left: calc(2px + var(--at) * (100% - 16px));
    border: 6px solid transparent;
    border-top: 10px solid var(--accent);
    pointer-events: none;
  }
  builder-adjust .pauses ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  builder-adjust .pauses li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: baseline;
    gap: 0.5rem;
    padding: 0.2rem 0;
    border-top: 1px solid var(--border);
  }

  builder-adjust dialog {
    box-sizing: border-box;
    width: min(64rem, 100vw - 1rem);
    max-width: none;
    /* Leaving the text box shows the new maze. If that changed the height, the click would miss its button. */
    height: min(48rem, 100dvh - 1rem);
    max-height: none;
    padding: 1rem;
    border: 1px solid var(--border);
    border-radius: 0.75rem;
    background: var(--card);
    color: var(--text);
  }
  builder-adjust dialog[open] {
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
  }
  builder-adjust dialog::backdrop {
    background: rgb(0 0 0 / 50%);
  }
  builder-adjust dialog h2 {
    margin: 0;
  }
  builder-adjust .editor {
    flex: 1;
    min-height: 0;
    overflow: auto;
  }
  builder-adjust .editor maze-animator {
    --maze-height: clamp(14rem, 100vh - 21rem, 28rem);
  }
  /* No search is played here. */
  builder-adjust dialog maze-animator::part(caption) {
    display: none;
  }
`;
