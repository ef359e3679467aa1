// The page's header, and the column of choices beside the preview.
import { css } from 'lit';

export const pageStyles = css`
  :root {
    --margin: clamp(0.9rem, 2.5vw, 1.75rem);
    --header: 3.6rem;
    --covered: var(--header);
  }
  /* A focused control must not lie under what stays in view. */
  :is(.gallery, .adjusting, builder-output) * {
    scroll-margin-block: calc(var(--covered) + 1rem) 5rem;
  }
  #step-heading {
    outline: none;
  }
  builder-page > .top {
    position: sticky;
    z-index: 3;
    top: 0;
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: center;
    gap: 0 1rem;
    min-height: var(--header);
    padding: 0 var(--margin);
    border-bottom: 1px solid var(--border);
    background: var(--page);
  }
  .top h1 {
    margin: 0;
    font-size: 1.2rem;
  }
  .top select {
    justify-self: end;
    height: 2.1rem;
    padding-block: 0;
  }
  .top ol {
    display: flex;
    gap: 0.5rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .top nav button {
    display: flex;
    align-items: center;
    gap: 0.45rem;
    padding: 0.35rem 0.8rem 0.35rem 0.4rem;
    border-color: transparent;
    border-radius: 2rem;
    background: none;
    font-weight: 600;
    white-space: nowrap;
  }
  .top nav button:is([aria-current], :enabled:hover) {
    background: var(--tint);
  }
  .step-number {
    width: 1.6em;
    border: 1px solid var(--edge);
    border-radius: 50%;
    font-size: 0.9em;
    line-height: calc(1.6em - 2px);
  }
  [aria-current] > .step-number {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--card);
  }

  .workbench {
    display: grid;
    grid-template-columns: clamp(22rem, 32%, 30rem) minmax(0, 1fr);
  }
  .workbench > .column {
    display: flex;
    flex-direction: column;
    min-width: 0;
    padding: 1.2rem var(--margin) 0;
  }
  .column > builder-output {
    margin-bottom: 2rem;
  }
  .column > .adjusting {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.2rem;
    padding-bottom: 1.5rem;
  }
  .naming {
    display: grid;
    gap: 0.7rem;
    padding-bottom: 1.2rem;
    border-bottom: 1px solid var(--border);
  }
  .naming .field:has(select) {
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
  }
  .onward {
    position: sticky;
    z-index: 1;
    bottom: 0;
    display: grid;
    margin: auto calc(-1 * var(--margin)) 0;
    padding: 0.7rem var(--margin);
    border-top: 1px solid var(--border);
    background: var(--page);
  }
  .onward button {
    padding-block: 0.6rem;
  }
  .workbench > builder-preview {
    position: sticky;
    z-index: 2;
    top: var(--header);
    height: calc(100dvh - var(--header));
    padding: 1rem var(--margin) 0.7rem;
    border-inline-start: 1px solid var(--border);
    background: color-mix(in srgb, var(--text) 4%, var(--page));
  }

  @media (width < 46rem) {
    :root {
      --preview: 40svh;
      --covered: var(--preview);
    }
    builder-page > .top {
      position: static;
      grid-template-columns: 1fr auto;
      gap: 0.4rem;
      padding-block: 0.5rem;
    }
    .top nav {
      grid-area: 2 / 1 / 3 / 3;
    }
    .top ol {
      flex-wrap: wrap;
      justify-content: space-between;
      gap: 0;
      font-size: 0.85rem;
    }
    .top nav button {
      gap: 0.3rem;
      padding-inline: 0.3rem 0.5rem;
    }
    .workbench {
      display: flex;
      flex-direction: column-reverse;
    }
    .workbench > builder-preview {
      top: 0;
      height: var(--preview);
      padding: 0.5rem;
      border-inline-start: 0;
      border-bottom: 1px solid var(--border);
    }
  }
  @media (width < 26rem) {
    .top nav button {
      padding-inline: 0.6rem;
    }
    .step-number {
      display: none;
    }
  }
  /* A low window has no room for both the preview and the choices. */
  @media (width < 46rem) and (height < 34rem) {
    :root {
      --covered: 0rem;
    }
    .workbench > builder-preview {
      position: static;
      height: 90svh;
    }
  }
`;
