// Random numbers and a clock that are the same in every run, so that a program always gets the same mark.

/** Noon on 1 January 2025, UTC. */
export const CLOCK_START_MS = 1_735_732_800_000;
/** How far the clock moves each time that it is read. */
export const CLOCK_STEP_MS = 0.125;

/** Returns a substitute for `Math.random`: a counter, scrambled by the last step of MurmurHash3. */
export function seededRandom(): () => number {
  const { imul } = Math;
  let state = 0;
  return () => {
    let bits = (state = (state + 0x9e3779b9) | 0);
    bits = imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}
