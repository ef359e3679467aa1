import type { Walk } from '../../../judge/homework/walk-exercise.js';
import { consumeEvent } from '../../../element/controllers/keys.js';
import { isSideKey, sideOfKey, sidesOfKey } from '../../../element/controllers/direction-keys.js';
import type { Store } from '../../../element/view.js';
import type { Cell } from '../../../core/maze/maze.js';
import type { Activity, PointerTool, Secret } from '../../../element/session/activity.js';
import { NO_SIDE, DOWN, type Side, UP } from '../../../core/maze/sides.js';
import { Command } from '../../../element/session/commands.js';
import type { State } from '../../../element/session/state.js';
import { isReplay } from '../attempt.js';
import { answer, unfinishedWalkOf, bumps } from './state.js';
import type { Grid } from '../../../core/maze/grid.js';
import type { Point } from '../../../view/geometry.js';
import { TILINGS } from '../../../view/shapes/cell-geometry.js';

const SECRETS = new Set<Secret>(['maze', 'solution', 'verdict', 'next']);

/**
 * Moves through the side that a key names. With `mayTurn`, if the key points between two sides and only one is open,
 * that one is taken.
 */
export const steer = (key: string, mayTurn: boolean) =>
  new Command('prepared', (state) => {
    const walk = unfinishedWalkOf(state);
    if (!walk || isReplay(state)) return;
    const { maze, here } = walk;
    const flanks = mayTurn ? sidesOfKey(maze, here, key) : [];
    const open = flanks.filter((side) => maze.isOpen(here, side));
    const side = open.length === 1 ? open[0] : sideOfKey(maze, maze.sidesAt(here), key);
    return side === undefined ? bumps.change({ walk, side: NO_SIDE, flanks }) : answer(side);
  });

/** Makes one move towards a cell. */
const moveToward = (cell: Cell) =>
  new Command('prepared', (state) => {
    const walk = unfinishedWalkOf(state);
    const side = walk && cell !== walk.here ? sideTowardCell(walk.maze, walk.here, cell) : undefined;
    return side !== undefined && answer(side);
  });

/** Whether exactly one passage leads onwards, and walking it costs no point. */
function isInCorridor(walk: Walk): boolean {
  const { maze, here, trail } = walk;
  const onward = maze.passages(here).filter((cell) => cell !== trail.at(-2));
  return trail.length > 1 && onward.length === 1 && walk.crossings(here, onward[0]) < 2;
}

export function walkActivity(state: State): Partial<Activity> | undefined {
  const walk = unfinishedWalkOf(state);
  if (!walk) return undefined;
  const pointerTool: PointerTool = {
    name: 'walk',
    choose: ({ cell }) => moveToward(cell),
    allowsRepeat: isInCorridor(walk),
  };
  return { maxStep: 0, conceals: SECRETS, pointerTool };
}

/** In CSS pixels. */
const MIN_SWIPE_LENGTH = 24;

const isIn = ({ target }: Event, selector: string) => (target as Element).closest(selector) !== null;

/**
 * Handles keys and swipes. It listens in the capture phase, because the picture's cell cursor would describe cells in
 * the fog.
 */
export class Steering {
  #press: PointerEvent | undefined;
  #hasSwiped = false;

  constructor(private readonly store: Store) {}

  listenIn(root: EventTarget): void {
    for (const type of ['keydown', 'pointerdown', 'pointerup', 'click']) root.addEventListener(type, this, true);
  }

  handleEvent(event: Event): void {
    const walk = unfinishedWalkOf(this.store.state);
    if (!walk) return;
    if (event.type === 'keydown') this.#onKeyDown(event as KeyboardEvent, walk);
    else if (event.type === 'pointerdown') this.#onPress(event as PointerEvent);
    else if (event.type === 'pointerup') this.#onRelease(event as PointerEvent, walk);
    // A swipe with the mouse ends in a click.
    else if (this.#hasSwiped && isIn(event, '.stage')) event.stopPropagation();
  }

  #onKeyDown(event: KeyboardEvent, { maze }: Walk): void {
    // The name has the focus just after it was typed.
    if (event.ctrlKey || event.metaKey || event.altKey || !isIn(event, '.stage, .walk, [part~=student-name]')) return;
    if (event.key === 'Enter' && isIn(event, '.stage')) return consumeEvent(event);
    if (!isSideKey(maze, event.key)) return;
    consumeEvent(event);
    // A held key stops at a fork, where the student has a choice to make.
    if (!event.repeat || this.store.activity.pointerTool?.allowsRepeat) this.store.dispatch(steer(event.key, true));
  }

  /** A second finger is a pinch and a drag on a zoomed maze moves the view, so neither starts a swipe. */
  #onPress(event: PointerEvent): void {
    const maySwipe = event.isPrimary && event.button === 0 && isIn(event, '.stage:not([data-movable])');
    this.#press = maySwipe ? event : undefined;
    this.#hasSwiped = false;
  }

  #onRelease({ clientX, clientY }: PointerEvent, { maze, here }: Walk): void {
    if (!this.#press) return;
    const [across, down] = [clientX - this.#press.clientX, clientY - this.#press.clientY];
    this.#press = undefined;
    this.#hasSwiped = Math.hypot(across, down) >= MIN_SWIPE_LENGTH;
    const side = sideFacing(maze, here, { x: across, y: down });
    if (this.#hasSwiped && side !== undefined) this.store.dispatch(answer(side));
  }
}

/** The side of a cell that best matches a direction on the screen. Undefined if two sides match equally. */
export function sideFacing(maze: Grid, cell: Cell, line: Point): Side | undefined {
  const { centerOf } = TILINGS[maze.shape];
  const { row, col } = maze.position(cell);
  const from = centerOf(row, col);
  const [best, second] = maze
    .sidesAt(cell)
    .filter((side) => side !== UP && side !== DOWN)
    .map((side) => {
      const next = maze.beyond(cell, side);
      const to = centerOf(next.row, next.col);
      const [x, y] = [to.x - from.x, to.y - from.y];
      return { side, along: (x * line.x + y * line.y) / Math.hypot(x, y) };
    })
    .sort((a, b) => b.along - a.along);
  return best.along - second.along > 1e-9 ? best.side : undefined;
}

/** The side that leads towards `target`, which need not be a neighbour, since a finger is not exact. */
export function sideTowardCell(maze: Grid, cell: Cell, target: Cell): Side | undefined {
  if (maze.neighbors(cell).includes(target)) return maze.sideToward(cell, target);
  const [from, to] = [maze.position(cell), maze.position(target)];
  if (to.level !== from.level) return to.level > from.level ? UP : DOWN;
  const [tail, head] = [from, to].map(({ row, col }) => TILINGS[maze.shape].centerOf(row, col));
  return sideFacing(maze, cell, { x: head.x - tail.x, y: head.y - tail.y });
}
