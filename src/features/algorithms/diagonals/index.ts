// Moves across the corners of square cells, and the legend's sign for a jump.
import { css } from 'lit';
import { withDiagonals } from '../../../core/diagonals/index.js';
import type { Feature } from '../../../element/feature.js';
import { sideStrings } from '../../../element/kit/side-strings.js';
import { idleDiagonalsHint } from './idle.js';
import { offer } from './offer.js';
import { strings } from './strings.js';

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
  strings: { ...sideStrings, ...strings },
  mount: () => ({ hint: idleDiagonalsHint() }),
  styles: [styles],
};
