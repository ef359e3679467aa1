// The five mazes behind result codes up to version 3. Such a code holds only the seed, so these mazes must never change:
// old work would be marked on other mazes.
import { Grid, asGrid } from '../../../../core/maze/grid.js';
import type { Cell, ShapeName } from '../../../../core/maze/maze.js';
import { generateMaze } from '../../../../core/build.js';
import { withDiagonals } from '../../../../core/diagonals/grid.js';
import { pick, randomStream } from '../../../../core/maze/random.js';
import { setTiles } from '../../../../core/maze/edits.js';
import { shuffledWalls } from '../../../../core/maze/shuffle.js';

const LOOP_COUNT = 4;

/** A shortest path to each cell that can be reached, the nearest first. */
function pathsIn(grid: Grid): Map<Cell, Cell[]> {
  const paths = new Map([[grid.start, [grid.start]]]);
  for (const [cell, path] of paths) {
    for (const next of grid.passages(cell)) if (!paths.has(next)) paths.set(next, [...path, next]);
  }
  return paths;
}

/** Whether a loop can be reached from the start. */
function hasLoop(grid: Grid): boolean {
  const reached = [...pathsIn(grid).keys()];
  return reached.flatMap((cell) => grid.passages(cell)).length / 2 >= reached.length;
}

function firstThatFits(make: (seed: string) => Grid | undefined, seed: string): Grid {
  for (let round = 0; ; round++) {
    const grid = make(`${seed} ${round}`);
    if (grid) return grid;
  }
}

// Square test mazes are made of tiles with a wall all round, so each tile is one character of their text.

type TestName = 'plain' | 'loops' | 'noPath' | 'onGoal' | 'besideGoal' | 'corridor';

/** The test mazes for a program that does not read the maze as text. */
const TEST_NAMES: readonly TestName[] = ['plain', 'loops', 'noPath', 'onGoal', 'corridor'];

export interface TestMaze {
  name: TestName;
  maze: Grid;
}

/** What the test mazes copy from the task's maze. */
type MazeKind = Pick<Grid, 'shape' | 'diagonals'>;

const ROOMS = 5;
const SIZE = 2 * ROOMS + 1;
const START = SIZE + 1;
const CORNER = SIZE * SIZE - 1 - START;
const MIN_CORRIDOR_TILES = 41;
/** These nine tiles are opened when diagonal moves are allowed, because a corridor has no room for a safe one. */
const CENTRE_TILES = [-SIZE, 0, SIZE].flatMap((down) => [-1, 0, 1].map((across) => ROOMS * START + down + across));

function gridOf(open: Iterable<Cell>, goal: Cell): Grid {
  const grid = new Grid(SIZE, SIZE, 1, true);
  const solid = new Uint8Array(grid.cellCount).fill(1);
  for (const tile of open) solid[tile] = 0;
  grid.start = START;
  grid.goals = [goal];
  setTiles(grid, solid);
  return grid;
}

/** The open tiles of a maze without loops. */
function carved(generator: string, seed: string): Cell[] {
  const rooms = generateMaze({ rows: ROOMS, cols: ROOMS, generator, seed });
  const tileOf = (room: Cell) => START + 2 * (SIZE * Math.floor(room / ROOMS) + (room % ROOMS));
  const tiles = Array.from({ length: rooms.cellCount }, (_, room) =>
    [room, ...rooms.passages(room)].map((other) => (tileOf(room) + tileOf(other)) / 2),
  );
  return [...new Set(tiles.flat())].sort((a, b) => a - b);
}

function withLoops(seed: string): Cell[] {
  const open = new Set(carved('prim', seed));
  const random = randomStream(seed, 'program-loops');
  const isInside = (line: number) => line > 0 && line < SIZE - 1;
  const betweenRooms = Array.from({ length: SIZE * SIZE }, (_, tile) => tile).filter(
    (tile) => tile % 2 === 1 && isInside(tile % SIZE) && isInside(Math.floor(tile / SIZE)),
  );
  const wanted = open.size + LOOP_COUNT;
  while (open.size < wanted) open.add(pick(betweenRooms, random));
  return [...open];
}

/** The goal is walled in, and there is a loop to go round while looking for it. */
function withNoPath(seed: string): Grid | undefined {
  const open = withLoops(seed).filter((tile) => tile !== CORNER - 1 && tile !== CORNER - SIZE);
  const grid = gridOf(open, CORNER);
  return hasLoop(grid) ? grid : undefined;
}

/** A long corridor that goes in all four directions. */
function corridor(seed: string): Grid | undefined {
  const path = [...pathsIn(gridOf(carved('dfs', seed), CORNER)).values()].at(-1)!;
  const directions = new Set(path.slice(1).map((tile, index) => tile - path[index]));
  return path.length >= MIN_CORRIDOR_TILES && directions.size === 4 ? gridOf(path, path.at(-1)!) : undefined;
}

/**
 * Text cannot show the start and the goal on one tile, so for a program that reads text the goal is beside the start.
 */
export function testMazes(seed: string, readsText: boolean, { shape, diagonals }: MazeKind): TestMaze[] {
  if (shape !== 'square') return shapedMazes(shape, seed).map((maze, index) => ({ name: TEST_NAMES[index], maze }));
  const near = carved('prim', `${seed} near`);
  const beside = near.includes(START + 1) ? START + 1 : START + SIZE;
  const looped = withLoops(`${seed} loops`);
  const tests: TestMaze[] = [
    { name: 'plain', maze: gridOf(carved('prim', `${seed} plain`), CORNER) },
    { name: 'loops', maze: gridOf(diagonals ? [...looped, ...CENTRE_TILES] : looped, CORNER) },
    { name: 'noPath', maze: firstThatFits(withNoPath, `${seed} no path`) },
    readsText ? { name: 'besideGoal', maze: gridOf(near, beside) } : { name: 'onGoal', maze: gridOf(near, START) },
    { name: 'corridor', maze: firstThatFits(corridor, `${seed} corridor`) },
  ];
  return tests.map(({ name, maze }) => ({ name, maze: withDiagonals(maze, { diagonals }) }));
}

export const isTrivial = ({ name }: TestMaze): boolean => name === 'onGoal' || name === 'besideGoal';

/** The size of test mazes whose cells are not squares: about forty cells. */
const SHAPED_SIZE = { rows: 4, cols: 10 };
const MIN_CORRIDOR_CELLS = 25;
const MIN_REACHED_CELLS = 25;
const MAX_DIRECTIONS = 6;

const longestPathIn = (grid: Grid) => [...pathsIn(grid).values()].at(-1)!;

function withGoal(grid: Grid, goal: Cell = longestPathIn(grid).at(-1)!): Grid {
  grid.goals = [goal];
  return grid;
}

function shapedMazes(shape: ShapeName, seed: string) {
  const generate = (generator: string, seed: string) =>
    asGrid(generateMaze({ ...SHAPED_SIZE, shape, generator, seed, buildFrom: 'random' })).copy();

  function shapedWithLoops(seed: string): Grid {
    const grid = generate('prim', seed);
    const closed = [...shuffledWalls(grid, randomStream(seed, 'program-loops'))].filter(
      ({ cell, from }) => !grid.passages(from).includes(cell),
    );
    for (const { cell, from } of closed.slice(0, LOOP_COUNT)) grid.setPassage(from, grid.sideToward(from, cell), true);
    return withGoal(grid);
  }

  function shapedWithNoPath(seed: string): Grid | undefined {
    const grid = shapedWithLoops(seed);
    const [goal] = grid.goals;
    for (const side of grid.sidesAt(goal)) grid.setPassage(goal, side, false);
    return hasLoop(grid) && pathsIn(grid).size >= MIN_REACHED_CELLS ? grid : undefined;
  }

  function shapedCorridor(seed: string): Grid | undefined {
    const grid = generate('dfs', seed);
    const path = longestPathIn(grid);
    const sides = path.slice(1).map((cell, index) => grid.sideToward(path[index], cell));
    grid.setAllPassages(false);
    sides.forEach((side, index) => grid.setPassage(path[index], side, true));
    const directions = new Set(sides.map((side) => grid.directionOf(side)));
    const fits = path.length >= MIN_CORRIDOR_CELLS && directions.size >= Math.min(MAX_DIRECTIONS, grid.sides.length);
    return fits ? withGoal(grid) : undefined;
  }

  const near = generate('prim', `${seed} near`);
  return [
    withGoal(generate('prim', `${seed} plain`)),
    shapedWithLoops(`${seed} loops`),
    firstThatFits(shapedWithNoPath, `${seed} no path`),
    withGoal(near, near.start),
    firstThatFits(shapedCorridor, `${seed} corridor`),
  ];
}
