// Moves across the corners of square cells, and the legend's sign for a jump.
import { css } from 'lit';
import { withDiagonals } from '../../../core/diagonals/index.js';
import type { Feature } from '../../../element/feature.js';
import { algorithmStrings } from '../../../lang/en/algorithms.js';
import { idleDiagonalsHint } from './idle.js';
import { offer } from './offer.js';

const styles = css`
  .swatch.jump::before {
    content: '→';
    color: var(--_trying);
    font-size: 2em;
  }
`;

export const feature: Feature = {
  ...offer,
  withDiagonals,
  strings: algorithmStrings,
  mount: () => ({ hint: idleDiagonalsHint() }),
  styles: [styles],
};
