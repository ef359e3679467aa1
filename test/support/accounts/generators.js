// Each generator's rules, as a textbook has them. Chance cannot be foreseen, so these follow the bare steps of a build:
// they refuse a step that the rules do not allow, and work out for themselves what was true when it was taken.
import { allCells } from '../reference.js';
import { Witness } from './witness.js';

function need(isAllowed) {
  if (!isAllowed) throw new Error('The rules of the generator do not allow this step.');
}

class Site extends Witness {
  open = new Set();
  frontier = [];
  walk = [];

  around = (cell) =>
    this.waysAt(cell)
      .map((way) => this.toward(cell, way))
      .filter((next) => next !== undefined);
  fresh = (cell) => this.around(cell).filter((next) => !this.marked.has(next));
  touchesMaze = (cell) => this.around(cell).some((next) => this.marked.has(next));
  row = (cell) => this.maze.position(cell).row;

  areJoined(one, other) {
    const reached = new Set([one]);
    for (const cell of reached)
      for (const next of this.around(cell)) if (this.open.has(wall(cell, next))) reached.add(next);
    return reached.has(other);
  }
}

const wall = (a, b) => `${Math.min(a, b)} ${Math.max(a, b)}`;
/** A rule that only lets the maze grow into a new cell. */
const grows = (line, why) => (w, step) => (need(w.marked.has(step.from) && !w.marked.has(step.cell)), [line, why]);
const always = (line, why) => () => [line, why];

/** For each type of step, a function of the site before it. It gives the line of pseudocode, and why the step is taken. */
export const GENERATORS = {
  dfs: {
    hasCalls: true,
    BUILD_START: always(/mark cell visited/),
    BUILD_CARVE: grows(/open the wall/),
    BACKTRACK: (w, { cell }) => (need(w.fresh(cell).length === 0), [/return/]),
  },
  scatter: { BUILD_CLEAR: always(/open every/), BUILD_WALL: always(/add a wall/) },
  prim: {
    BUILD_START: always(/put one cell/),
    BUILD_FRONTIER: (w, { cell }) => (need(w.touchesMaze(cell) && !w.marked.has(cell)), [/add its new/, 'touches']),
    BUILD_CARVE: (w, step) => (need(w.frontier.includes(step.cell)), grows(/open its wall/, 'picked')(w, step)),
  },
  kruskal: {
    BUILD_CARVE: (w, { cell, from }) => (need(!w.areJoined(cell, from)), [/join the sets/, 'two sets']),
    BUILD_SKIP: (w, { cell, from }) => (need(w.areJoined(cell, from)), [/keep the wall/, 'one set']),
  },
  wilson: {
    BUILD_START: always(/put one cell/),
    BUILD_WALK(w, { cell }) {
      need(w.walk.length > 0 || cell === allCells(w.maze).find((first) => !w.marked.has(first)));
      return [/add it/, w.walk.push(cell) > 1 ? 'walks' : 'first outside'];
    },
    BUILD_ERASE: (w, { cell }) => (need(w.walk.pop() === cell && w.walk.length > 0), [/erase the loop/, 'loop']),
    BUILD_CARVE: (w, step) => (need(w.walk.pop() === step.cell), grows(/carve the walk/, 'met maze')(w, step)),
  },
  'aldous-broder': {
    BUILD_START: always(/start at a cell/),
    BUILD_MOVE: (w, { cell }) => (need(w.marked.has(cell)), [/step to a random/, 'visited']),
    BUILD_CARVE: grows(/open the wall/, 'wandered'),
  },
  'hunt-and-kill': {
    BUILD_START: always(/start at a cell/),
    BUILD_SCAN: always(/scan for/, 'hunts'),
    BUILD_CARVE: (w, step) => grows(w.moments.at(-1).type === 'BUILD_SCAN' ? /join it/ : /carve to a random/)(w, step),
  },
  'growing-tree': {
    BUILD_START: always(/put one cell/),
    BUILD_FRONTIER: (w) => [w.marked.size === 1 ? /put one cell/ : /add next/],
    BUILD_CARVE: (w, step) => (need(w.frontier.includes(step.from)), grows(/open the wall/, 'grows')(w, step)),
    BUILD_RETIRE: (w, { cell }) => (need(w.fresh(cell).length === 0), [/remove it/, 'stuck']),
  },
  eller: {
    BUILD_CARVE(w, { cell, from }) {
      need(!w.areJoined(cell, from));
      if (w.wayTo(from, cell) === 'S') return [/one south wall/, 'south'];
      return [/join the sets/, w.row(cell) === w.maze.rows - 1 ? 'last row' : 'joined by chance'];
    },
    BUILD_SKIP(w, { cell, from }) {
      need(w.areJoined(cell, from) || w.row(cell) < w.maze.rows - 1);
      return [/keep it/, w.areJoined(cell, from) ? 'one set' : 'kept by chance'];
    },
  },
  sidewinder: {
    BUILD_FRONTIER: always(/add it to the run/, 'run'),
    BUILD_RETIRE: always(/start a new run/),
    BUILD_CARVE(w, { cell, from }) {
      need(w.frontier.includes(from));
      if (w.wayTo(from, cell) === 'N') return [/carve north/, 'north'];
      need(w.wayTo(from, cell) === 'E');
      return [/carve east/, w.row(cell) === 0 ? 'top row' : 'east by chance'];
    },
  },
  'binary-tree': {
    BUILD_START: always(/top left/),
    BUILD_CARVE(w, { cell, from }) {
      const ways = [...'NWD'].filter((way) => w.toward(cell, way) !== undefined);
      need(ways.includes(w.wayTo(cell, from)));
      return [/open one/, ways.length > 1 ? 'linked by chance' : 'no choice'];
    },
  },
  'recursive-division': { BUILD_CLEAR: always(/open every/), BUILD_WALL: always(/split it/, 'splits') },
};

/** `maze` gives only the size. The steps that `loops` and `traps` add are no part of a generator's code. */
export function accountOfBuild(rules, maze, steps) {
  const w = new Site(maze);
  for (const step of steps) {
    const { type, cell, cost } = step;
    const [line, why] = type === 'BUILD_LOOP' || type === 'BUILD_TRAP' ? [] : rules[type](w, step);
    const from = type === 'BACKTRACK' ? (w.stack.at(-2)?.cell ?? null) : (step.from ?? null);
    const facts = { cell, from, cost, why, isNew: !w.marked.has(cell) };
    if (type === 'BUILD_LOOP') facts.makesLoop = w.areJoined(cell, from);
    if (type === 'BACKTRACK') facts.isStuck = w.fresh(cell).length === 0;
    if (type === 'BUILD_CARVE') {
      const statusOf = (next) =>
        next === undefined
          ? 'outside'
          : !w.marked.has(next)
            ? 'new'
            : w.open.has(wall(from, next)) && next !== w.stack.at(-2)?.cell
              ? 'done'
              : 'visited';
      facts.around = Object.fromEntries(w.waysAt(from).map((way) => [way, statusOf(w.toward(from, way))]));
      w.frontier = w.frontier.filter((other) => other !== cell);
    }

    if (type === 'BUILD_CLEAR') for (const a of allCells(maze)) for (const b of w.around(a)) w.open.add(wall(a, b));
    if (type === 'BUILD_WALL') need(w.open.delete(wall(cell, from)));
    if (type === 'BUILD_CARVE' || type === 'BUILD_LOOP') need(w.open.size < w.open.add(wall(cell, from)).size);
    if (type === 'BUILD_FRONTIER') w.frontier.push(cell);
    if (type === 'BUILD_RETIRE')
      need(w.frontier.length > (w.frontier = w.frontier.filter((other) => other !== cell)).length);
    if (type === 'BUILD_START' || type === 'BUILD_CARVE') {
      w.marked.add(cell);
      if (rules.hasCalls) w.push(cell, from);
    }
    w.note(type, line, facts);
    if (type === 'BACKTRACK') need(w.stack.pop().cell === cell);
  }
  w.facts.begins = w.moments[0]?.type === 'BUILD_CLEAR' ? 'clear' : 'carve';
  return w;
}
