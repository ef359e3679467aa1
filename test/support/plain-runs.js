// Runs programs on mazes under the real python3 or node, with none of the project's code.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

/** Python counts more, because its programs here have more inner loops. */
const LIMITS = { javascript: 3000, python: 20_000 };
const ENDLESS = Symbol('endless');

function javascriptResults(source, call, mazes) {
  const counted = source.replace(/^ *(while|for|function) .*\{$/gm, '$& tick();');
  let program;
  try {
    const body = `{\n${counted}\nreturn ${call ?? 'undefined'};\n}`;
    program = new Function('{ tick, require, console, grid, start, goal, goals, passages }', body);
  } catch {
    return null;
  }
  const results = [];
  for (const { lines, start, goal } of mazes) {
    const cells = lines.map((line, row) => [...line].map((symbol, col) => symbol !== '#' && [row, col]));
    const at = ([row, col]) => cells[row]?.[col];
    const printed = [];
    let ticks = 0;
    try {
      const value = program({
        tick() {
          if (++ticks > LIMITS.javascript) throw ENDLESS;
        },
        require: () => ({ readFileSync: () => `${lines.join('\n')}\n` }),
        console: { log: (text) => printed.push(text) },
        grid: lines.map((line) => [...line]),
        start: at(start),
        goal: at(goal),
        goals: new Set([at(goal)]),
        passages: ([r, c]) => [at([r - 1, c]), at([r + 1, c]), at([r, c + 1]), at([r, c - 1])].filter(Boolean),
      });
      results.push({ answer: call ? (value ?? null) : printed.join('\n') });
    } catch (error) {
      if (error === ENDLESS) return [...results, { isEndless: true }];
      results.push({ isError: true });
    }
  }
  return results;
}

/**
 * For each source, gives null if it has a syntax error, or else a result for each maze: `{answer}`, `{isError}` or
 * `{isEndless}`, which ends the list. The answer is the call's value, or else what was printed.
 */
export function plainResults({ language, call }, sources, mazes) {
  if (language === 'javascript') return sources.map((source) => javascriptResults(source, call, mazes));
  const input = JSON.stringify({ call, sources, mazes, limit: LIMITS.python });
  const script = join(import.meta.dirname, 'plain-runs.py');
  return JSON.parse(execFileSync('python3', [script], { input, encoding: 'utf8', maxBuffer: 2 ** 28 }));
}
