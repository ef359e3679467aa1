// Makes a maze on which a program fails as simple as it can be, while the program still fails on it.
import { MazeError, resultOrError } from '../../core/errors.js';
import { setTiles } from '../../core/maze/edits.js';
import { Grid } from '../../core/maze/grid.js';
import type { Cell } from '../../core/maze/maze.js';
import { makeGrid } from '../../core/shapes/index.js';
import { cellsOf, isQuickToSearch, mazeKey } from './grids.js';
import type { TestMaze } from './test-plan.js';

/** Writes a maze as a test, unless the format does not allow it. */
type Write = (maze: Grid) => TestMaze | undefined;

export const MAX_SHRINK_RUNS = 120;
/** A larger maze is only cut, as there are not enough runs to change its cells one by one. */
const MAX_EDITED_CELLS = 150;
/** The cells of all candidates together, so that a teacher's large maze does not keep the page busy. */
const MAX_CANDIDATE_CELLS = 1_000_000;

/** Takes the first simpler candidate that still fails, again and again, until there is none. */
export async function shrinkBy<T>(
  failing: T,
  candidatesOf: (current: T) => Iterable<T>,
  stillFails: (candidate: T) => Promise<boolean>,
): Promise<T> {
  for (const candidate of candidatesOf(failing))
    if (await stillFails(candidate)) return shrinkBy(candidate, candidatesOf, stillFails);
  return failing;
}

/** The maze without `count` rows (axis 0) or columns (axis 1). An end among them moves to the nearest that is left. */
function without(maze: Grid, axis: number, from: number, count: number, border: number): Grid | undefined {
  const sizes = [maze.rows, maze.cols];
  sizes[axis] -= count;
  const [rows, cols] = sizes;
  const cut = maze.tiled
    ? new Grid(rows, cols, 1, true)
    : resultOrError(() => makeGrid(rows, cols, 1, { shape: maze.shape }));
  if (cut instanceof MazeError || cut.cellCount >= maze.cellCount) return undefined;
  const moved = (source: Grid, target: Grid, cell: Cell, move: (at: number) => number) => {
    const { row, col } = source.position(cell);
    return axis ? target.cellAt(row, move(col)) : target.cellAt(move(row), col);
  };
  const olds = cellsOf(cut).map((cell) => moved(cut, maze, cell, (at) => (at < from ? at : at + count)));
  const newPlace = (at: number) =>
    at < from ? at : at >= from + count ? at - count : Math.min(from, sizes[axis] - 1 - border);
  const [start, ...goals] = [maze.start, ...maze.goals].map((cell) => moved(maze, cut, cell, newPlace));
  if ([start, ...goals].includes(-1)) return undefined;
  Object.assign(cut, { start, goals: [...new Set(goals)].sort((a, b) => a - b) });
  if (maze.tiled)
    setTiles(
      cut,
      Uint8Array.from(olds, (old, cell) => Number(maze.isSolid(old) && !cut.isEnd(cell))),
    );
  olds.forEach((old, cell) => {
    if (old < 0) return;
    cut.setCost(cell, maze.cost(old));
    if (maze.tiled) return;
    for (const side of cut.sidesAt(cell))
      if (cut.beside(cell, side) !== undefined && maze.isOpen(old, side)) cut.setPassage(cell, side, true);
  });
  return cut;
}

/** The maze with rows or columns cut out, the largest cuts first. One that must stay square loses both at once. */
function* cuts(maze: Grid, border: number, write: Write): Generator<Grid | undefined> {
  const sizes = [maze.rows - 2 * border, maze.cols - 2 * border];
  for (const parts of [2, 4, 8, 16]) {
    for (const axis of sizes[0] < sizes[1] ? [1, 0] : [0, 1]) {
      const size = sizes[axis];
      const count = Math.max(1, Math.floor(size / parts));
      // Cuts of one row were all tried in the round before.
      if (size < 2 || (parts > 2 && size < parts)) continue;
      const froms = Array.from({ length: Math.floor(size / count) }, (_, at) => border + size - count * (at + 1));
      for (const from of froms) {
        const cut = without(maze, axis, from, count, border);
        if (!cut || axis || maze.rows !== maze.cols || write(cut)) yield cut;
        else for (const col of froms) yield without(cut, 1, col, count, border);
      }
    }
  }
}

function edited(maze: Grid, edit: (copy: Grid) => unknown): Grid {
  const copy = maze.copy();
  edit(copy);
  return copy;
}

/** The maze with one goal only, with its ends closer, or with a lower cost. */
function* simplerEndsAndCosts(maze: Grid): Generator<Grid> {
  const { start, goals } = maze;
  if (goals.length > 1) for (const goal of goals.slice(0, 8)) yield edited(maze, (copy) => (copy.goals = [goal]));
  if (goals.length > 1 || maze.cellCount > MAX_EDITED_CELLS) return;
  const closer = (end: Cell, other: Cell) =>
    maze.neighbors(end).filter((next) => !maze.isSolid(next) && maze.distance(next, other) < maze.distance(end, other));
  for (const cell of closer(goals[0], start)) yield edited(maze, (copy) => (copy.goals = [cell]));
  for (const cell of closer(start, goals[0])) yield edited(maze, (copy) => (copy.start = cell));
  const costly = cellsOf(maze).filter((cell) => maze.cost(cell) > 1);
  if (costly.length > 0) yield edited(maze, (copy) => costly.forEach((cell) => copy.setCost(cell, 1)));
  for (const cell of costly) yield edited(maze, (copy) => copy.setCost(cell, 1));
  for (const cell of costly) yield edited(maze, (copy) => copy.setCost(cell, Math.ceil(maze.cost(cell) / 2)));
}

/** For each wall, or else for each place that is open, the edit that turns it into the other. */
function wallEdits(maze: Grid, isOpening: boolean): ((copy: Grid) => void)[] {
  return cellsOf(maze).flatMap((cell) => {
    if (maze.tiled)
      return maze.isSolid(cell) === isOpening && !maze.isEnd(cell)
        ? [(copy: Grid) => copy.setSolid(cell, !isOpening)]
        : [];
    return maze
      .sidesAt(cell)
      .filter((side) => (maze.beside(cell, side) ?? -1) > cell && maze.isOpen(cell, side) !== isOpening)
      .map((side) => (copy: Grid) => copy.setPassage(cell, side, isOpening));
  });
}

/**
 * Cuts the maze, and then both removes walls and, separately, fills floor. Returns the simpler result. `border` is 1
 * if the outer rows and columns must stay.
 */
export async function shrinkMaze(
  failing: TestMaze,
  write: Write,
  border: number,
  stillFails: (candidate: TestMaze) => Promise<boolean>,
): Promise<TestMaze> {
  if (failing.maze.levels > 1) return failing;
  /** Each maze that was run, and its test if the program failed on it. */
  const results = new Map<string, TestMaze | undefined>([[mazeKey(failing.maze.plain), failing]]);
  let cells = 0;
  /** Shrinks until there have been `lastRun` runs in all. */
  async function shrink(from: TestMaze, lastRun: number, isOpening?: boolean) {
    function* changes(maze: Grid) {
      yield* cuts(maze, border, write);
      if (isOpening === undefined) return;
      yield* simplerEndsAndCosts(maze);
      if (maze.cellCount <= MAX_EDITED_CELLS) for (const edit of wallEdits(maze, isOpening)) yield edited(maze, edit);
    }
    function* candidatesOf({ maze }: TestMaze) {
      const isQuick = isQuickToSearch(maze);
      for (const changed of changes(maze.plain)) {
        cells += changed?.cellCount ?? 0;
        if (results.size > lastRun || cells > MAX_CANDIDATE_CELLS) return;
        const test = changed && write(changed);
        // Only a teacher's maze can be slow to search, and it may stay so while it gets smaller.
        if (test && ((!isQuick && changed.cellCount < maze.cellCount) || isQuickToSearch(test.maze))) yield test;
      }
    }
    const simplest = await shrinkBy(from, candidatesOf, async (test) => {
      const key = mazeKey(test.maze.plain);
      if (!results.has(key)) results.set(key, (await stillFails(test)) ? test : undefined);
      return results.get(key) !== undefined;
    });
    return results.get(mazeKey(simplest.maze.plain))!;
  }
  const cut = await shrink(failing, MAX_SHRINK_RUNS / 2);
  const opened = await shrink(cut, (results.size + 2 * MAX_SHRINK_RUNS) / 3, true);
  const filled = await shrink(cut, MAX_SHRINK_RUNS, false);
  const [walls, floors] = [wallEdits(opened.maze.plain, true).length, wallEdits(filled.maze.plain, false).length];
  const borderWalls = border * 2 * (opened.maze.rows + opened.maze.cols - 2);
  return (opened.maze.cellCount - filled.maze.cellCount || walls - borderWalls - floors) <= 0 ? opened : filled;
}
