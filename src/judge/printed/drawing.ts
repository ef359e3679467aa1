// A path shown by marks: the maze redrawn, or a matrix of 0 and 1.
import type { Grid } from '../../core/maze/grid.js';
import type { Cell } from '../../core/maze/maze.js';
import { tablesIn } from './tables.js';

const USUAL_MARK = /^(?:[*+@oOxXP•●·1-9]+|arrow|number)$/;
const MOST_GAPS = 2;
const MOST_SYMBOLS = 12;
/** A route must have this much in its favour, or it is only the maze's own open cells. */
const LEAST_FIT = 1.3;

/** The shortest way over marks to a goal. */
function routeOver(grid: Grid, marks: ReadonlySet<Cell>, ways: (cell: Cell) => Cell[]): Cell[] | undefined {
  const parents = new Map<Cell, Cell | undefined>([[grid.start, undefined]]);
  for (const cell of parents.keys()) {
    if (grid.isGoal(cell)) {
      const route: Cell[] = [];
      for (let at: Cell | undefined = cell; at !== undefined; at = parents.get(at)) route.push(at);
      return route.reverse();
    }
    for (const next of ways(cell))
      if (!parents.has(next) && (marks.has(next) || grid.isGoal(next))) parents.set(next, cell);
  }
  return undefined;
}

/** Tries to use every mark, by taking first the one that has fewest ways on. It leaps a gap or two. */
function threadThrough(grid: Grid, marks: ReadonlySet<Cell>): Cell[] {
  const [route, left] = [[grid.start], new Set(marks)];
  const onward = (cell: Cell) => grid.passages(cell).filter((next) => left.has(next));
  const waysOn = (cell: Cell) =>
    onward(cell).length + (grid.passages(cell).some((next) => grid.isGoal(next)) ? 1.5 : 0);
  const least = (cells: Cell[], measure: (cell: Cell) => number) =>
    cells.reduce((best, cell) => (measure(cell) < measure(best) ? cell : best));
  for (let gaps = 0, cell = grid.start; left.size > 0; route.push(cell)) {
    const from = cell;
    if (onward(from).length > 0) cell = least(onward(from), waysOn);
    else if (gaps++ < MOST_GAPS) cell = least([...left], (mark) => grid.distance(from, mark));
    else break;
    left.delete(cell);
  }
  const goal = grid.neighbors(route.at(-1)!).find((cell) => grid.isGoal(cell));
  return goal === undefined ? route : [...route, goal];
}

function routeOf(grid: Grid, marks: ReadonlySet<Cell>): { route: Cell[]; isLegal: boolean } {
  const thread = threadThrough(grid, marks);
  const isWhole = thread.length === marks.size + 2 && grid.isGoal(thread.at(-1)!);
  if (isWhole && thread.every((cell, index) => index === 0 || grid.passages(cell).includes(thread[index - 1]))) {
    return { route: thread, isLegal: true };
  }
  const legal = routeOver(grid, marks, (cell) => grid.passages(cell));
  return { route: legal ?? routeOver(grid, marks, (cell) => grid.neighbors(cell)) ?? thread, isLegal: Boolean(legal) };
}

/** The cells between the ends, by symbol. Arrows are one symbol, and so are the numbers of a counted path. */
function groupsOf(grid: Grid, symbols: readonly string[]): Map<string, Set<Cell>> {
  const isCounted = symbols.includes('3') && symbols.includes('4');
  const groups = new Map<string, Set<Cell>>();
  for (const [cell, symbol] of symbols.entries()) {
    if (!symbol || grid.isEnd(cell)) continue;
    const name = /^[↑↓→←^v<>]$/.test(symbol) ? 'arrow' : isCounted && Number(symbol) > 0 ? 'number' : symbol;
    groups.set(name, (groups.get(name) ?? new Set()).add(cell));
  }
  return groups;
}

export function drawnPath(grid: Grid, lines: readonly string[]): { route: Cell[]; line: number } | undefined {
  let [walls, open] = [0, 0];
  for (let cell = 0; cell < grid.cellCount; cell++) {
    if (grid.isSolid(cell)) walls++;
    else if (!grid.isEnd(cell)) open++;
  }
  let best: { route: Cell[]; line: number; fit: number } | undefined;
  for (const { symbols, line } of tablesIn(grid, lines)) {
    const groups = groupsOf(grid, symbols);
    for (const [symbol, marks] of groups.size > MOST_SYMBOLS ? [] : groups) {
      const onWalls = [...marks].filter((cell) => grid.isSolid(cell)).length;
      if (onWalls > 1 && onWalls > walls / 2) continue;
      const { route, isLegal } = routeOf(grid, marks);
      const used = route.filter((cell) => marks.has(cell)).length / marks.size;
      const isUsual = USUAL_MARK.test(symbol);
      const isPlainMaze = marks.size === open && onWalls === 0 && (used < 1 || !isUsual);
      if (isPlainMaze || onWalls === marks.size || (!isLegal && !isUsual && !grid.isGoal(route.at(-1)!))) continue;
      const fit = 2 * used + (isLegal ? 0.6 : 0) + (isUsual ? 0.7 : 0);
      if (fit > (best?.fit ?? LEAST_FIT)) best = { route, line, fit };
    }
  }
  return best;
}
