// The reader's own program, or what it printed, on the timeline.
import { joined } from '../../element/kit/halves.js';
import { playback } from './playback.js';
import { workshop } from './workshop.js';

export const feature = joined(playback, workshop);
