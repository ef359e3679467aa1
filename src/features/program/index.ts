// The reader's own program, or what it printed, on the timeline.
import type { Feature } from '../../element/feature.js';
import { playback } from './playback.js';
import { workshop } from './workshop.js';

export const feature: Feature = { ...playback, ...workshop, strings: { ...playback.strings, ...workshop.strings } };
