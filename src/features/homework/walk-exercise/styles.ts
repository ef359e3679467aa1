import { css } from 'lit';

export const styles = css`
  .frame .stage[data-tool='walk'] {
    touch-action: none;
  }
  /* The arrows steer only while the maze has the focus, and the canvas covers its outline. */
  .stage[data-tool='walk']:focus-visible::after {
    content: '';
    position: absolute;
    inset: 0;
    border: 2px solid var(--_accent);
    border-radius: inherit;
    pointer-events: none;
  }
  .walk {
    display: grid;
    grid-area: caption;
    gap: 0.5em;
    margin-top: var(--gap);
  }
  .walk-now {
    display: grid;
    grid-template: 'news news' minmax(5.6em, auto) 'claim pad' / minmax(0, 1fr) auto;
    gap: 0.3em 0.8em;
    padding: 0.55em 0.8em;
    border: 1px solid var(--_accent);
    border-radius: 0.5em;
    background: color-mix(in srgb, var(--_accent) 6%, transparent);
  }
  @container (width >= 42em) {
    .walk-now {
      grid-template: 'news pad' minmax(2.8em, auto) 'claim pad' / minmax(0, 1fr) auto;
    }
  }
  .walk-now > p {
    grid-area: news;
  }
  .walk-now > .row {
    grid-area: claim;
    column-gap: 1em;
  }
  .walk-pad {
    display: grid;
    grid-area: pad;
    grid-template-areas: 'down north up' 'west south east';
    align-self: center;
    gap: 0.25em;
    direction: ltr;
  }
  .walk-pad[data-ways='6'] {
    grid-template-areas: '. north-west north-west north-east north-east .' 'west west . . east east' '. south-west south-west south-east south-east .';
    grid-template-columns: repeat(6, 1fr);
  }
  .walk-pad[data-ways='8'] {
    grid-template-areas: 'north-west north north-east' 'west . east' 'south-west south south-east';
  }
  .walk-pad button {
    justify-content: center;
    border: 1px solid var(--_border);
    background: var(--_background);
  }
  [part='walk-rules'] {
    font-size: 0.9em;
  }
  .walk [tabindex='-1'] {
    outline: none;
  }
  .walk-step {
    min-height: 2.8em;
  }
  @container (width >= 42em) {
    .walk-step {
      min-height: 0;
    }
  }
  .walk table {
    width: 100%;
    max-width: 42em;
    border-collapse: collapse;
    color: inherit;
    font: inherit;
  }
  .walk :is(th, td) {
    padding: 0.2em 0.5em;
    border-bottom: 1px solid var(--_border);
    font-weight: 400;
    text-align: end;
  }
  .walk th[scope='col'] {
    color: var(--_muted);
  }
  .walk th[scope='row'] {
    padding-inline-start: 0;
    text-align: start;
  }
`;
