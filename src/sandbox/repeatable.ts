// Random numbers and a clock that are the same in every run, so that a program always gets the same mark.
import { type Random, randomStream } from '../core/maze/random.js';

/** Noon on 1 January 2025, UTC. */
export const CLOCK_START_MS = 1_735_732_800_000;
/** How far the clock moves each time that it is read. */
export const CLOCK_STEP_MS = 0.125;

export const seededRandom = (seed = 0): Random => randomStream(seed, 'program');
