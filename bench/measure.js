export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Median milliseconds for each entrant. They take turns, so that a noisy moment hits all alike. */
export function race(entrants, { rounds = 15, warmUps = 5 } = {}) {
  const times = entrants.map(() => []);
  const answers = [];
  for (let round = -warmUps; round < rounds; round++) {
    entrants.forEach(({ prepare, run }, index) => {
      const input = prepare?.();
      globalThis.gc();
      const start = performance.now();
      answers[index] = run(input);
      if (round >= 0) times[index].push(performance.now() - start);
    });
  }
  return { times: times.map(median), answers };
}

export const ms = (time) => `${time.toFixed(1)} ms`;

export function table(title, ...headings) {
  console.log(`\n### ${title}\n\n| ${headings.join(' | ')} |\n|${' --- |'.repeat(headings.length)}`);
  return (...cells) => console.log(`| ${cells.join(' | ')} |`);
}
