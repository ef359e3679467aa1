import { optionMessage } from '../../lang/en/options.js';
import { titleMessage } from '../../lang/en/titles.js';
import { DIAGONAL } from '../diagonals/grid.js';
import { MazeError, quoted } from '../errors.js';
import { asGrid } from '../maze/grid.js';
import type { Cell, Maze, Position } from '../maze/maze.js';
import { badOption } from '../options.js';
import type { ShapedGrid } from '../shapes/shaped-grid.js';
import type { Variation, HeuristicFunction } from '../variation.js';

type Estimator = (cell: Cell) => number;

/** What a diagonal adds to a straight move. With few binary digits its sums are exact, so rounding breaks no tie. */
const DIAGONAL_EXTRA = Math.fround(Math.SQRT2 - 1);

const DISTANCES = {
  manhattan: (rows, cols, levels) => rows + cols + levels,
  // Unlike `hypot`, a square root gives the same digits in every browser and language.
  euclidean: (rows, cols, levels) => Math.sqrt(rows * rows + cols * cols + levels * levels),
  octile: (rows, cols, levels) => Math.max(rows, cols) + DIAGONAL_EXTRA * Math.min(rows, cols) + levels,
  chebyshev: (rows, cols, levels) => Math.max(rows, cols) + levels,
} satisfies Record<string, Distance>;

function distanceBy(maze: Maze, name: keyof typeof DISTANCES): Estimator {
  if (maze.shape !== 'square') return shapedDistanceToGoal(maze, name === 'euclidean');
  if (name === 'octile' && asGrid(maze).diagonals) return octileToGoal(maze);
  return name === 'manhattan' && asGrid(maze).isRectangle ? movesToGoal(maze) : distanceToGoal(maze, DISTANCES[name]);
}

/** Uses exactly the lengths that moves have, so that a path with no detour costs exactly its estimate. */
function octileToGoal(maze: Maze): Estimator {
  const octile = (rows: number, cols: number) => Math.max(rows, cols) + (DIAGONAL - 1) * Math.min(rows, cols);
  if (maze.goals.length > 1) return distanceToGoal(maze, octile);
  const goal = maze.position(maze.goals[0]);
  return (cell) => {
    const { row, col } = maze.position(cell);
    return octile(Math.abs(row - goal.row), Math.abs(col - goal.col));
  };
}

/** h for any cell: the distance to the nearest goal times the cost of a move, or just what a user's function says. */
export function estimatorFor(
  maze: Maze,
  heuristic: Variation['heuristic'] = 'manhattan',
  costOfMove = maze.lowestCost(),
): Estimator {
  if (typeof heuristic === 'function') return checkedHeuristic(maze, heuristic);
  if (heuristic === 'zero') return () => 0;
  const distanceFrom = distanceBy(maze, heuristic);
  return costOfMove === 1 ? distanceFrom : (cell) => costOfMove * distanceFrom(cell);
}

/** Making the table takes about as long as measuring from every cell to this many goals. */
const COST_OF_TABLE = 8;

/** For any cell, the moves to the nearest goal if there were no walls. */
export function movesToGoal(maze: Maze): Estimator {
  const goals = maze.goals.map((goal) => maze.position(goal));
  const movesTo = (goal: Position, { row, col, level }: Position) =>
    Math.abs(goal.row - row) + Math.abs(goal.col - col) + Math.abs(goal.level - level);
  if (goals.length === 1 && maze.levels === 1) return movesOnOneFloor(maze, goals[0]);

  const measure = (cell: Cell) => {
    const position = maze.position(cell);
    let moves = maze.cellCount;
    for (const goal of goals) moves = Math.min(moves, movesTo(goal, position));
    return moves;
  };
  if (goals.length <= COST_OF_TABLE) return measure;

  // A short search is over before a table would have paid for itself.
  let measuresLeft = (COST_OF_TABLE * maze.cellCount) / goals.length;
  let table: Int32Array | undefined;
  return (cell) => (measuresLeft-- > 0 ? measure(cell) : (table ??= tableOfMoves(maze))[cell]);
}

/** The usual case, written out because A* asks for it more often than for anything else. */
function movesOnOneFloor({ cols }: Maze, { row, col }: Position): Estimator {
  return (cell) => {
    const line = (cell / cols) | 0;
    return Math.abs(line - row) + Math.abs(cell - line * cols - col);
  };
}

/** Without walls the three axes are independent, so a sweep each way along each of them finds every distance. */
function tableOfMoves({ rows, cols, levels, cellCount, goals }: Maze): Int32Array {
  const moves = new Int32Array(cellCount).fill(cellCount);
  for (const goal of goals) moves[goal] = 0;
  let stride = 1;
  for (const length of [cols, rows, levels]) {
    const span = stride * length;
    for (let first = 0; first < cellCount; first += span) {
      for (let cell = first + stride; cell < first + span; cell++)
        moves[cell] = Math.min(moves[cell], moves[cell - stride] + 1);
      for (let cell = first + span - stride - 1; cell >= first; cell--)
        moves[cell] = Math.min(moves[cell], moves[cell + stride] + 1);
    }
    stride = span;
  }
  return moves;
}

/** A distance from the differences in row, column and floor. It must not fall as any of the three grows. */
type Distance = (rows: number, cols: number, levels: number) => number;

interface Box {
  low: Position;
  high: Position;
  /** Absent if the box holds a single goal. */
  halves?: [Box, Box];
}

const AXES = ['row', 'col', 'level'] as const;

function boxOf(goals: Position[]): Box {
  const [low, high] = [{ ...goals[0] }, { ...goals[0] }];
  if (goals.length === 1) return { low, high };
  for (const goal of goals) {
    for (const axis of AXES) {
      low[axis] = Math.min(low[axis], goal[axis]);
      high[axis] = Math.max(high[axis], goal[axis]);
    }
  }
  const longest = AXES.reduce((a, b) => (high[a] - low[a] >= high[b] - low[b] ? a : b));
  goals.sort((a, b) => a[longest] - b[longest]);
  const middle = goals.length >> 1;
  return { low, high, halves: [boxOf(goals.slice(0, middle)), boxOf(goals.slice(middle))] };
}

/** The distance to the nearest of many goals. They are kept in nested bounding boxes, so most are never looked at. */
function distanceToGoal(maze: Maze, distance: Distance): (cell: Cell) => number {
  const all = boxOf(maze.goals.map((goal) => maze.position(goal)));
  const toBox = ({ row, col, level }: Position, { low, high }: Box) =>
    distance(
      Math.max(0, low.row - row, row - high.row),
      Math.max(0, low.col - col, col - high.col),
      Math.max(0, low.level - level, level - high.level),
    );

  function nearest(place: Position, box: Box, least: number): number {
    const bound = toBox(place, box);
    if (bound >= least) return least;
    if (!box.halves) return bound;
    const near = toBox(place, box.halves[0]) <= toBox(place, box.halves[1]) ? 0 : 1;
    return nearest(place, box.halves[1 - near], nearest(place, box.halves[near], least));
  }
  return (cell) => nearest(maze.position(cell), all, Infinity);
}

/** The distance to the nearest goal where cells are not squares: in a straight line, or else in moves, ignoring walls. */
function shapedDistanceToGoal(maze: Maze, isStraight: boolean): (cell: Cell) => number {
  const { shape } = (maze as ShapedGrid).lattice;
  const distance = isStraight ? shape.straightLine : shape.distance;
  const goals = maze.goals.map((goal) => maze.position(goal));
  return (cell) => {
    const place = maze.position(cell);
    return goals.reduce((least, goal) => Math.min(least, distance(place, goal)), Infinity);
  };
}

/** A user's heuristic, made to end the run with a clear message if it throws or gives nonsense. */
function checkedHeuristic(maze: Maze, heuristic: HeuristicFunction): (cell: Cell) => number {
  return (cell) => {
    let estimate: number;
    try {
      estimate = heuristic(cell, maze);
    } catch (cause) {
      const error = cause instanceof Error ? String(cause) : quoted(cause);
      throw new MazeError('algorithm-failed', titleMessage('heuristicThrew', { error }), { cause });
    }
    if (Number.isFinite(estimate) && estimate >= 0) return estimate;
    const given = typeof estimate === 'number' ? estimate : typeof estimate;
    throw badOption('heuristic', optionMessage('takesHeuristicFunction'), given);
  };
}
