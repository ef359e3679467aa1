/**
 * The student is the algorithm, from its first step to its last.
 *
 * @csspart tracing - The exercise of tracing a search, which holds `rules`, `question` and `feedback`.
 */
import { joined } from '../../../element/kit/halves.js';
import { card } from './card.js';
import { umpire } from './umpire.js';

export const feature = joined(umpire, card);
