// Timing and tables for the benchmarks. Standard output is exactly what docs/performance.md holds.
const WARM_UP_MS = 150;

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * Median milliseconds for each candidate. They take three turns each, so that a noisy moment hits all alike,
 * and a turn begins on a clean heap, so that none pays for another's garbage.
 */
export function race(candidates, rounds = 7) {
  const times = candidates.map(() => []);
  const answers = [];
  for (let turn = 0; turn < 3; turn++) {
    candidates.forEach(({ prepare, run }, index) => {
      globalThis.gc();
      for (let round = 0, warmUp = WARM_UP_MS; round < rounds;) {
        const input = prepare?.();
        // Twice, so that what `prepare` made has left the nursery, and is not moved at the candidate's cost.
        for (let pass = 0; pass < 2; pass++) globalThis.gc({ type: 'minor' });
        const start = performance.now();
        answers[index] = run(input);
        const time = performance.now() - start;
        if (warmUp > 0) warmUp -= time;
        else times[index][turn * rounds + round++] = time;
      }
    });
  }
  return { times: times.map(median), answers };
}

/** Milliseconds as a bare number, since the headings have the unit. */
export const ms = (time) => time.toFixed(time < 10 ? 1 : 0);

/** Prints a figure that the page only summarizes. */
export const detail = (...parts) => console.error(`  ${parts.join(', ')}`);

export function table(...headings) {
  console.log(`| ${headings.join(' | ')} |\n|${' --- |'.repeat(headings.length)}`);
  return (...cells) => console.log(`| ${cells.join(' | ')} |`);
}
