/**
 * The student walks a maze that is seen only from inside, and then watches that walk beside the solver's search.
 *
 * @csspart walk - The card of `exercise="walk"`, which holds `walk-news`, `walk-rules` and `walk-comparison`.
 */
import { joined } from '../../../element/kit/halves.js';
import { card } from './card.js';
import { umpire } from './umpire.js';

export const feature = joined(umpire, card);
