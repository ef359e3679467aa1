// Compares a run with the reference solver that the page names.
import type { Grid } from '../../core/maze/grid.js';
import { type Cell, moveCost } from '../../core/maze/maze.js';
import { permutations } from '../../core/maze/order.js';
import type { SolveOptions } from '../../core/runs/search-run.js';
import { orderNamesOf } from '../../core/shapes/orders.js';
import { solverNamed, startSolve } from '../../core/solve.js';
import { createFinding, type DetailedFinding } from './finding.js';
import type { Path, RunSummary } from './run-summary.js';
import type { FindingMessage } from './wording.js';
import { fromStart, wholePath } from './wrong-result.js';

export const STEPS_PER_PAUSE = 4096;
/** Another order may fit a few cells further by chance. */
const CLEARLY_FURTHER = 4;

const COMPASS = ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'];
const ROW_BY_ROW = ['NW', 'N', 'NE', 'W', 'E', 'SW', 'S', 'SE'];

type Job<Result> = Generator<number, Result>;

function answerOf({ paths, returned, droppedResult, grid, length }: RunSummary): Path | undefined {
  // If there are several paths, as when all are listed, the best is the answer.
  if (paths.length > 0) return paths.reduce((best, path) => (path.cells.length <= best.cells.length ? path : best));
  const cells = fromStart(grid, returned);
  const isWhole = cells[0] === grid.start && grid.isGoal(cells.at(-1)!) && new Set(cells).size === cells.length;
  return isWhole && !droppedResult ? { step: length, cells } : undefined;
}

/** The program must find the best path only if the reference solver does. */
export function* notShortest(run: RunSummary, options: SolveOptions): Job<DetailedFinding | undefined> {
  const { grid } = run;
  const { minimizes } = solverNamed(options.solver!);
  const isByCost = minimizes === 'cost' && grid.isWeighted();
  const answer = answerOf(run);
  if (!answer || minimizes === 'nothing') return undefined;
  const measure = (path: readonly Cell[]) =>
    path.reduce(
      (sum, cell, index) =>
        index === 0 || cell === path[index - 1] ? sum : sum + (isByCost ? moveCost(grid, path[index - 1], cell) : 1),
      0,
    );

  let [best, count] = [Infinity, 0];
  const returned: Cell[] = [];
  for (const step of startSolve(grid, options).steps) {
    if (step?.type === 'SOLVE_PATH') best = measure(step.cells);
    if (step?.type === 'SOLVE_RETURN') returned.push(step.cell);
    if (++count % STEPS_PER_PAUSE === 0) yield run.length;
  }
  if (returned.length > 0) best = measure(returned.reverse());
  const cells = wholePath(run, answer.cells);
  const found = run.paths.reduce((least, path) => Math.min(least, measure(wholePath(run, path.cells))), measure(cells));
  const exact = [found, best].map((sum) => Number(sum.toPrecision(12)));
  if (exact[0] <= exact[1]) return undefined;
  // As in the caption, diagonal moves get two decimals. More are shown if those would hide the difference or a tiny cost.
  const rounded = (grid.diagonals ? [2, 6] : [6]).map((digits) =>
    exact.map((sum) => Number(sum.toFixed(digits)) || sum),
  );
  const [shownFound, shownBest] = rounded.find(([dearer, cheaper]) => dearer > cheaper) ?? exact;
  const key = isByCost ? 'findingNotCheapest' : 'findingNotShortest';
  return {
    ...createFinding(grid, 'not-shortest', answer.step, key, {}, { found: shownFound, best: shownBest }),
    cells: [...cells],
  };
}

interface Difference {
  index: number;
  expected: Cell;
}

/** Compares the order in which cells are first tried. Either search may stop sooner than the other. */
function* firstDifference(run: RunSummary, cells: Cell[], options: SolveOptions): Job<Difference | undefined> {
  const seen = new Set<Cell>();
  let count = 0;
  for (const step of startSolve(run.grid, options).steps) {
    if (seen.size === cells.length) break;
    if (step?.type === 'SOLVE_TRY' && !seen.has(step.cell)) {
      if (step.cell !== cells[seen.size]) return { index: seen.size, expected: step.cell };
      seen.add(step.cell);
    }
    if (++count % STEPS_PER_PAUSE === 0) yield run.length;
  }
  return undefined;
}

function ordersOf(grid: Grid): string[] {
  // Eight directions have too many orders to try them all: the corners come last, or it goes round the compass, or row by row.
  if (grid.diagonals) {
    const turns = [COMPASS, COMPASS.toReversed()].flatMap((ring) =>
      ring.map((_, first) => [...ring.slice(first), ...ring.slice(0, first)].join(' ')),
    );
    return [...ordersOf(grid.plain), ...turns, ROW_BY_ROW.join(' ')];
  }
  const names = orderNamesOf(grid);
  const gap = names.some(({ length }) => length > 1) ? ' ' : '';
  return permutations([...names.keys()]).map((places) => places.map((place) => names[place]).join(gap));
}

/** A path that was printed alone says nothing of the order of the search. */
function isOnlyPath(run: RunSummary): boolean {
  const path = run.paths.at(-1)?.cells ?? [];
  const showsSearch = run.has('BACKTRACK', 'SOLVE_RETURN', 'SOLVE_ENQUEUE');
  return !showsSearch && run.visits.every((cell, index) => cell === path[index]);
}

export function* compareOrder(
  run: RunSummary,
  options: SolveOptions,
): Job<{ finding?: DetailedFinding; remark?: FindingMessage }> {
  const { grid, triedAt } = run;
  const { algorithm } = startSolve(grid, options);
  if (isOnlyPath(run)) return {};
  const solver = algorithm.title;
  const cells = [...new Set(run.visits)].filter((cell) => triedAt[cell] < (run.illegal?.step ?? Infinity));
  const named = yield* firstDifference(run, cells, options);
  if (!named) return {};

  let closest = { ...named, order: '' };
  for (const order of algorithm.options.includes('order') ? ordersOf(grid) : []) {
    const difference = yield* firstDifference(run, cells, { ...options, order, randomize: false });
    if (!difference) return { remark: { key: 'remarkOtherOrder', slots: { solver, order } } };
    if (difference.index > Math.max(closest.index, named.index + CLEARLY_FURTHER)) closest = { ...difference, order };
    yield run.length;
  }
  const { index, expected, order } = closest;
  const [cell, key] = [cells[index], order ? 'findingDivergesInOrder' : 'findingDiverges'] as const;
  return { finding: createFinding(grid, 'diverges', triedAt[cell], key, { cell, expected }, { solver, order }) };
}
