// How time and memory grow with ten times the cells. Each algorithm has a process of its own, as a page runs few.
// Memory is measured after a collection. The kind `goals` searches a maze that is half goals, and `lines` reads a text
// of very many lines.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { formatMaze, generateMaze, parseMaze, solveMaze } from 'maze-animator/core';
import { startBuild } from '../dist/lib/core/build.js';
import { generators } from '../dist/lib/core/generators/index.js';
import { startSolve } from '../dist/lib/core/solve.js';
import { solvers } from '../dist/lib/core/solvers/index.js';
import { Playhead } from '../dist/lib/core/trace/playhead.js';
import { record } from '../dist/lib/core/trace/recorder.js';
import { detail, race, table } from './measure.js';

const NOT_LINEAR = ['all-paths', 'iddfs', 'ida-star', 'dfs-shortest', 'wilson', 'aldous-broder'];
const SIDES = [316, 1000];
const TARGET_GROWTH = 15;

/** What the element keeps of a run: its recording, and the state that it seeks by. */
function bytesOf(start) {
  const used = () =>
    [1, 2]
      .map(() => (globalThis.gc(), process.memoryUsage()))
      .map(({ heapUsed, arrayBuffers }) => heapUsed + arrayBuffers)[1];
  const before = used();
  const playhead = new Playhead(record(start()));
  return { bytes: used() - before, steps: playhead.trace.length };
}

/** The goal is walled in, so that a search covers the whole maze and luck has no part in its work. */
function sealed(side, loops) {
  const data = JSON.parse(formatMaze(generateMaze({ rows: side, cols: side, seed: 1, loops }), 'json'));
  const close = (row, col, bit) =>
    (data.cells[row] = [...data.cells[row]].with(col, data.cells[row][col] & ~bit).join(''));
  close(side - 2, side - 1, 1);
  close(side - 1, side - 2, 2);
  return data;
}

const lineOf = (symbol, length) => `${symbol.repeat(length)}\n`;

function workFor(kind, name, side) {
  const options = { rows: side, cols: side, seed: 1, generator: name };
  if (kind === 'generator') return { run: () => generateMaze(options), start: () => startBuild(options) };
  if (kind === 'reader') {
    const text = formatMaze(generateMaze({ rows: side / 2, cols: side / 2, seed: 1 }), name);
    return { run: () => parseMaze(text) };
  }
  if (kind === 'goals') {
    // The lower half is all goals, behind a wall, so the search has half the maze to cover.
    const maze = parseMaze(
      `S${'.'.repeat(side - 1)}\n${lineOf('.', side).repeat(side / 2 - 2)}${lineOf('#', side)}${lineOf('T', side).repeat(side / 2)}`,
    );
    return { run: () => solveMaze(maze, { solver: name }) };
  }
  if (kind === 'lines') {
    const text = `.\n${{ short: '.\n', blank: '\n' }[name].repeat(side * side)}`;
    return { run: () => parseMaze(text) };
  }
  // D* Lite searches from the goal, so there it is the start that is walled in.
  const corner = `${side - 1},${side - 1}`;
  const maze = parseMaze(
    JSON.stringify(sealed(side, name === 'wall-follower' ? 0 : 0.02)),
    name === 'dstar-lite' ? { start: corner, goal: '0,0' } : {},
  );
  const search = { solver: name, diagonals: name === 'jps' ? 'safe' : 'none' };
  return { run: () => solveMaze(maze, search), start: () => startSolve(maze, search) };
}

function measure(kind, name) {
  const { times, memory } = JSON.parse(
    execFileSync(process.execPath, ['--expose-gc', fileURLToPath(import.meta.url), kind, name]),
  );
  const figures = {
    time: times[1],
    timeGrowth: times[1] / times[0],
    ...(memory && { memoryGrowth: memory[1].bytes / memory[0].bytes, bytes: memory[1].bytes / memory[1].steps }),
  };
  detail(`${kind} ${name}`, ...Object.entries(figures).map(([figure, value]) => `${figure} ${value.toFixed(1)}`));
  return { name, ...figures };
}

const [kind, name] = process.argv.slice(2);
if (kind) {
  const works = SIDES.map((side) => workFor(kind, name, side));
  const { times } = race(works, 2);
  console.log(JSON.stringify({ times, memory: works[0].start && works.map(({ start }) => bytesOf(start)) }));
} else {
  const kinds = {
    generator: ['generators', [...generators.keys()]],
    solver: ['solvers', [...solvers.keys()]],
    reader: ['reading', ['ascii', 'matrix', 'json']],
    goals: ['many goals', ['astar', 'greedy', 'bfs']],
    lines: ['many lines', ['short', 'blank']],
  };
  const row = table('work', 'ms', 'time grows', 'memory grows', 'bytes a step', 'misses');
  for (const [kind, [title, names]] of Object.entries(kinds)) {
    const results = names.filter((name) => !NOT_LINEAR.includes(name)).map((name) => measure(kind, name));
    const range = (figure, unit = '') => {
      const values = results.map((result) => result[figure]);
      const ends = new Set([Math.min(...values), Math.max(...values)].map(Math.round));
      return values[0] ? [...ends].join('–') + unit : '';
    };
    const misses = results.filter(({ timeGrowth }) => timeGrowth > TARGET_GROWTH).map(({ name }) => name);
    row(title, range('time'), range('timeGrowth', '×'), range('memoryGrowth', '×'), range('bytes'), misses.join(', '));
  }
}
