// Decides whether a program can give a wrong answer, with mazes and a search that share no code with the project.
import seedrandom from 'seedrandom';
import { plainResults } from './plain-runs.js';

/** Relaxes every cell until nothing changes. `best` is Infinity if there is no path. */
function mazeOf(rows, cols, start, goal, isWall, costOf) {
  const table = (valueOf) =>
    Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) => valueOf(row * cols + col)));
  const lines = table((cell) => (cell === start ? 'S' : cell === goal ? 'T' : isWall(cell) ? '#' : '.'));
  const costs = table((cell) => (cell === start || cell === goal ? 1 : costOf()));
  const least = table((cell) => (cell === start ? 0 : Infinity));
  for (let before; before !== (before = String(least));)
    table((cell) => {
      const [r, c] = [Math.floor(cell / cols), cell % cols];
      const near = [least[r - 1]?.[c], least[r + 1]?.[c], least[r][c - 1], least[r][c + 1]];
      if (lines[r][c] !== '#') least[r][c] = Math.min(least[r][c], ...near.map((n) => (n ?? Infinity) + costs[r][c]));
    });
  const [from, to] = [start, goal].map((cell) => [Math.floor(cell / cols), cell % cols]);
  return { lines: lines.map((line) => line.join('')), costs, start: from, goal: to, best: least[to[0]][to[1]] };
}

/** Every maze of up to six cells, and 600 random ones of up to 12×12. */
function mazesFor(hasCosts) {
  const random = seedrandom('oracle');
  const below = (limit) => Math.floor(random() * limit);
  const costOf = () => (hasCosts && random() < 0.3 ? 2 + below(8) : 1);
  const tiny = [];
  for (let rows = 1; rows <= 6; rows++)
    for (let cols = 1; rows * cols <= 6; cols++)
      for (let start = 0; start < rows * cols; start++)
        for (let goal = 0; goal < rows * cols; goal++)
          for (let walls = 0; walls < 2 ** (rows * cols); walls++)
            if (start !== goal && !(walls & ((1 << start) | (1 << goal))))
              tiny.push(mazeOf(rows, cols, start, goal, (cell) => walls & (1 << cell), costOf));
  const large = Array.from({ length: 600 }, () => {
    const [rows, cols, density] = [2 + below(11), 2 + below(11), 0.1 + random() * 0.3];
    const start = below(rows * cols);
    const goal = (start + 1 + below(rows * cols - 1)) % (rows * cols);
    return mazeOf(rows, cols, start, goal, () => random() < density, costOf);
  });
  // The first batch is small, and finds most wrong programs.
  return [[...tiny.filter((_, index) => index % 40 === 0), ...large.slice(0, 20)], tiny, large];
}
const batches = {};

/** Whether the cells lead from the start to the goal, one step at a time and through no wall. */
export const isPath = (cells, { lines, start, goal }) =>
  `${cells[0]}` === `${start}` &&
  `${cells.at(-1)}` === `${goal}` &&
  cells.every(([row, col], index) => {
    const [r, c] = cells[index - 1] ?? [row - 1, col];
    return (lines[row]?.[col] ?? '#') !== '#' && Math.abs(row - r) + Math.abs(col - c) === 1;
  });

/**
 * Calls each source `wrong`, `right`, `invalid` (a syntax error) or `slow` (it passes the limit only on large mazes).
 * `program.checks` are the ways in which it may answer: it is right if one of them holds on every maze.
 */
export function verdictsOf(program, sources) {
  const hasCosts = program.minimizes === 'cost';
  const states = sources.map((source) => ({ source, checks: program.checks }));
  for (const mazes of (batches[hasCosts] ??= mazesFor(hasCosts))) {
    const open = states.filter(({ verdict }) => !verdict || verdict === 'slow');
    const all = plainResults(
      program,
      open.map(({ source }) => source),
      mazes,
    );
    for (const [index, state] of open.entries()) {
      const results = all[index];
      const holds = (check) => results.every((result, at) => result.isEndless || check(result, mazes[at]));
      if (!results) state.verdict = 'invalid';
      else if ((state.checks = state.checks.filter(holds)).length === 0) state.verdict = 'wrong';
      else if (results.at(-1).isEndless)
        state.verdict = mazes[results.length - 1].lines.join('').length <= 6 ? 'wrong' : 'slow';
    }
  }
  return states.map(({ verdict }) => verdict ?? 'right');
}
