// Keeps what a plain algorithm holds, and notes it at each step. It knows nothing of traces or playheads.
import { canStep, shifted, STEPS } from '../diagonals.js';
import { toward } from '../reference.js';
import { movesApart, waysFrom } from '../shapes.js';

export const WORDS = {
  ...{ N: 'north', S: 'south', E: 'east', W: 'west', U: 'up', D: 'down' },
  ...{ NE: 'north-east', SE: 'south-east', SW: 'south-west', NW: 'north-west' },
  ...{ IN: 'inward', OUT: 'outward', CW: 'clockwise', CCW: 'anticlockwise' },
  ...{ 'OUT-CW': 'outward-clockwise', 'OUT-CCW': 'outward-anticlockwise' },
};
const SHIFTS = { N: [-1, 0, 0], S: [1, 0, 0], E: [0, 1, 0], W: [0, -1, 0], U: [0, 0, 1], D: [0, 0, -1] };

/** What a cell is called or, given a direction, the place beyond it, which may be outside. */
export function nameOf(maze, cell, letter) {
  const place = waysFrom(maze, cell)?.[letter];
  if (place) return `(${place.join(', ')})`;
  const here = maze.position(cell);
  const [row, col, level] = [here.row, here.col, here.level].map(
    (at, axis) => at + ((SHIFTS[letter] ?? STEPS[letter])?.[axis] ?? 0),
  );
  return maze.levels > 1 ? `(${row}, ${col}, ${level})` : `(${row}, ${col})`;
}

export class Overflow extends Error {}

export class Witness {
  /** A frame is `{ cell, marks }`, with a mark for each direction that it has dealt with. */
  stack = [];
  /** An entry is `{ cell, cost, estimate, rank }`. The one that should leave next is first. */
  queue = [];
  marked = new Set();
  /** One for each step: what happened, and all that was held just then. */
  moments = [];
  /** `begins` is where the first steps are; `path`, `isCircling` and `hasOverflowed` say how it ended. */
  facts = { begins: 'start', path: null };
  #counts = { tried: 0, backtracks: 0, deepest: 0 };

  constructor(maze, { order = 'NSEW', maxDepth = Infinity, ...settings } = {}) {
    Object.assign(this, { maze, maxDepth, settings, order: [...order, ...(maze.levels > 1 ? 'UD' : '')] });
    if (settings.diagonals) this.order.push('NE', 'NW', 'SE', 'SW');
  }

  isGoal = (cell) => this.maze.goals.includes(cell);
  /** A cell's directions, in the run's order. Other shapes than squares go by their usual one. */
  waysAt = (cell) => (this.maze.shape === 'square' ? this.order : Object.keys(waysFrom(this.maze, cell)));
  toward = (cell, letter) => {
    const { maze } = this;
    if (this.settings.diagonals) return shifted(maze, cell, STEPS[letter]);
    const next = maze.shape === 'square' ? toward(maze, cell, letter) : maze.cellAt(...waysFrom(maze, cell)[letter]);
    return next < 0 ? undefined : next;
  };
  isOpen = (cell, letter) =>
    this.settings.diagonals
      ? canStep(this.maze, this.settings.diagonals, cell, STEPS[letter])
      : this.maze.passages(cell).includes(this.toward(cell, letter));
  moves = (cell) =>
    this.waysAt(cell)
      .filter((way) => this.isOpen(cell, way))
      .map((way) => this.toward(cell, way));
  wayTo = (from, cell) => this.waysAt(from).find((way) => this.toward(from, way) === cell);

  /** The moves between two cells, if there were no walls. */
  apart(one, other) {
    if (this.maze.shape !== 'square') return movesApart(this.maze, one, other);
    const [a, b] = [this.maze.position(one), this.maze.position(other)];
    return Math.abs(a.row - b.row) + Math.abs(a.col - b.col) + Math.abs(a.level - b.level);
  }

  /** Starts a call, or ends the run if there is no room for it. */
  push(cell, from, way = from === null ? undefined : this.wayTo(from, cell)) {
    this.stack.push({ cell, marks: {} });
    if (this.stack.length <= this.maxDepth) return;
    this.note('STACK_OVERFLOW', /solve\((next|nxt)/, { cell, from, way });
    this.facts.hasOverflowed = true;
    throw new Overflow();
  }

  /** `line` finds the line of pseudocode that is being carried out. `facts` are whatever else a sentence may rest on. */
  note(type, line, { cell, from = null, way, ...facts } = {}) {
    const counts = this.#counts;
    if (type === 'SOLVE_TRY') counts.tried++;
    if (type === 'BACKTRACK') counts.backtracks++;
    if (type === 'SOLVE_PATH') this.facts.path = facts.path;
    counts.deepest = Math.max(counts.deepest, this.stack.length);
    way ??= from === null ? undefined : this.wayTo(from, cell);
    const held = {
      stack: this.stack.map((frame) => ({ ...frame, marks: { ...frame.marks } })),
      queue: [...this.queue],
      marked: new Set(this.marked),
    };
    this.moments.push({ type, line, cell, from, way, ...held, ...counts, ...facts });
  }
}
