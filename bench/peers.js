// The core beside other libraries. Each figure is the median of 21 runs (9 for the carver), and the answers must agree.
// Grids and graphs are made beforehand. "Result only" leaves out the steps that only queue a cell in A*, and keeps none.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import alea from 'seedrandom/lib/alea.js';
import { formatMaze, generateMaze, parseMaze, solveMaze } from 'maze-animator/core';
import createGraph from 'ngraph.graph';
import ngraph from 'ngraph.path';
import PF from 'pathfinding';
import { startBuild } from '../dist/lib/core/build.js';
import { startSolve } from '../dist/lib/core/solve.js';
import { record } from '../dist/lib/core/trace/recorder.js';
import { ms, race, table } from './measure.js';

const SIDE = 512;
const tiles = (isWall) =>
  Array.from({ length: SIDE }, (_, row) => Array.from({ length: SIDE }, (_, col) => Number(isWall(row, col))));

function corridors() {
  const lines = formatMaze(generateMaze({ rows: 256, cols: 256, seed: 1 }), 'matrix')
    .split('\n')
    .map((line) => line.split(','));
  return tiles((row, col) => lines[row][col] === '1');
}

/** Rooms of 15×15, with a door wherever a maze with loops has a passage. */
function rooms() {
  const plan = generateMaze({ rows: 32, cols: 32, seed: 1, loops: 0.2 });
  return tiles((row, col) => {
    const room = plan.cellAt(row >> 4, col >> 4);
    if (row % 16 === 0) return !(col % 16 === 8 && plan.passages(room).includes(room - 32));
    return col % 16 === 0 && !(row % 16 === 8 && plan.passages(room).includes(room - 1));
  });
}

/** The recursive backtracker as a bare loop that yields nothing, with the same random number generator. */
function bareCarver(side) {
  const random = alea('1');
  const [open, stack, ways] = [new Uint8Array(side * side), new Int32Array(side * side), new Int32Array(4)];
  const shifts = [-side, side, 1, -1];
  let carved = 0;
  for (let top = 0; top >= 0;) {
    const cell = stack[top];
    const col = cell % side;
    let count = 0;
    if (cell >= side && !open[cell - side]) ways[count++] = 0;
    if (cell + side < open.length && !open[cell + side]) ways[count++] = 1;
    if (col < side - 1 && !open[cell + 1]) ways[count++] = 2;
    if (col > 0 && !open[cell - 1]) ways[count++] = 3;
    if (count === 0) {
      top--;
      continue;
    }
    const way = ways[Math.floor(random() * count)];
    open[cell] |= 1 << way;
    open[(stack[++top] = cell + shifts[way])] |= 1 << (way ^ 1);
    carved++;
  }
  return carved;
}

const row = table('work', 'peer, ms', 'result only, ms', 'recorded, ms');

/** Each of our times is followed by our speed as a multiple of the peer's. */
function report(work, [peer, ...ours]) {
  row(work, ms(peer), ...ours.map((time) => `${ms(time)} (${(peer / time).toPrecision(2)}×)`));
}

function compare(place, maze, search, peer) {
  const work = `\`${search.solver}\`, ${place}`;
  const { times, answers } = race([
    peer,
    { run: () => solveMaze(maze, search).cost },
    // The element records every step in this way, so that it can play them.
    { run: () => record(startSolve(maze, search)).result.cost },
  ]);
  for (const answer of answers) assert.ok(Math.abs(answer - answers[0]) < 1e-5, `${work}: the answers differ`);
  report(work, times);
}

for (const map of [corridors, rooms]) {
  const matrix = map();
  const maze = parseMaze(matrix.map((line) => line.join('')).join('\n'), { start: '1,1', goal: '511,511' });
  for (const [solver, Finder] of [
    ['bfs', PF.BreadthFirstFinder],
    ['astar', PF.AStarFinder],
  ]) {
    compare(
      map.name,
      maze,
      { solver },
      { prepare: () => new PF.Grid(matrix), run: (grid) => new Finder().findPath(1, 1, 511, 511, grid).length - 1 },
    );
  }
}

/** As in the Moving AI benchmarks: corridors 31 tiles wide, between walls of one. */
function octileMap() {
  const plan = generateMaze({ rows: 16, cols: 16, seed: 1 });
  const rows = tiles((row, col) => {
    const room = plan.cellAt(row >> 5, col >> 5);
    if (row % 32 === 0) return col % 32 === 0 || !plan.passages(room).includes(room - 16);
    return col % 32 === 0 && !plan.passages(room).includes(room - 1);
  }).map((line) => line.map((isWall) => '.@'[isWall]).join(''));
  return ['type octile', `height ${SIDE}`, `width ${SIDE}`, 'map', ...rows].join('\n');
}

// Another map may be given: node --expose-gc bench/peers.js FILE.map ROW,COL ROW,COL
const [file, start = '1,1', goal = '511,511'] = process.argv.slice(2);
const octile = parseMaze(file ? readFileSync(file, 'utf8') : octileMap(), { start, goal });
const solids = Array.from({ length: octile.rows }, (_, row) =>
  Array.from({ length: octile.cols }, (_, col) => Number(octile.isSolid(octile.cellAt(row, col)))),
);
const ends = [octile.start, octile.goals[0]].map((cell) => octile.position(cell)).flatMap(({ row, col }) => [col, row]);
const safe = { diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles, heuristic: PF.Heuristic.octile };
for (const [solver, Finder] of [
  ['astar', PF.AStarFinder],
  ['jps', PF.JumpPointFinder],
]) {
  compare(
    'diagonals',
    octile,
    { solver, diagonals: 'safe' },
    { prepare: () => new PF.Grid(solids), run: (grid) => PF.Util.pathLength(new Finder(safe).findPath(...ends, grid)) },
  );
}

const loopy = generateMaze({ rows: 256, cols: 256, seed: 1, loops: 0.1 });
const graph = createGraph();
for (let cell = 0; cell < loopy.cellCount; cell++) graph.addNode(cell, loopy.position(cell));
for (let cell = 0; cell < loopy.cellCount; cell++)
  for (const next of loopy.passages(cell)) if (next > cell) graph.addLink(cell, next);
const finder = ngraph.aStar(graph, {
  heuristic: ({ data: a }, { data: b }) => Math.abs(a.row - b.row) + Math.abs(a.col - b.col),
});
compare('loops', loopy, { solver: 'astar' }, { run: () => finder.find(0, loopy.cellCount - 1).length - 1 });

const large = { rows: 1000, cols: 1000, seed: 1 };
const { times, answers } = race(
  [
    { run: () => bareCarver(1000) },
    { run: () => generateMaze(large) },
    { run: () => record(startBuild(large)).length },
  ],
  3,
);
let passages = 0;
for (let cell = 0; cell < answers[1].cellCount; cell++) passages += answers[1].passages(cell).length / 2;
assert.equal(passages, answers[0]);
report('carving', times);
