// The walk so far, which follows from the attempt's answers, and the commands that add to it.
import { MazeError, resultOrError } from '../../../core/errors.js';
import type { Attempt } from '../../../judge/homework/attempt.js';
import { BlindWalk, NO_PATH, tooLargeToWalk } from '../../../judge/homework/walk.js';
import type { Grid } from '../../../core/maze/grid.js';
import type { Cell } from '../../../core/maze/maze.js';
import { NO_SIDE, type Side } from '../../../core/maze/sides.js';
import { prefersCalm } from '../../../element/controllers/clock.js';
import { addAnswers, attemptOf, handIn, isReplay, retake, workKindOf } from '../attempt.js';
import type { Activity, Hand, Secret } from '../../../element/session/activity.js';
import { Command, Slice } from '../../../element/session/command.js';
import { sideOfKey, sidesOfKey } from '../../../element/controllers/direction-keys.js';
import { reconsider, focusOn } from '../../../element/session/commands.js';
import { goTo } from '../../../element/session/player.js';
import type { State } from '../../../element/session/state.js';
import { sideTowardCell } from './facing.js';

const SECRETS = new Set<Secret>(['maze', 'solution', 'verdict', 'next']);

/** Stored answers may not fit the maze. Then the walk stands at the start, and `damage` says why. */
interface Worked {
  walk: BlindWalk;
  damage?: MazeError;
}

const worked = new WeakMap<Attempt, Worked>();

function workOut(state: State, plain = state.shown?.maze): Worked | undefined {
  if (workKindOf(state) !== 'walk' || !plain || tooLargeToWalk(plain)) return undefined;
  const allowed = resultOrError(() => state.catalog.withDiagonals(plain, state.values));
  // The search meets the same refusal, and reports it.
  const maze = allowed instanceof MazeError ? plain : allowed;
  const inHand = attemptOf(state);
  if (worked.get(inHand)?.walk.maze !== maze) {
    const walk = resultOrError(() => new BlindWalk(maze, inHand.answers));
    worked.set(inHand, walk instanceof MazeError ? { walk: new BlindWalk(maze, []), damage: walk } : { walk });
  }
  return worked.get(inHand);
}

export const walkOf = (state: State, maze?: Grid): BlindWalk | undefined => workOut(state, maze)?.walk;

/** The walk, for as long as the fog lies. */
export function blindWalkOf(state: State): BlindWalk | undefined {
  const walk = walkOf(state);
  return walk?.ending ? undefined : walk;
}

export function walkErrors(state: State): MazeError[] {
  const error = workOut(state)?.damage;
  return error ? [error] : [];
}

/** A bump is no answer. It is forgotten at the next one. `NO_SIDE` is a key that names no side of this cell, though two may flank it. */
const bumps = new Slice<{ walk?: BlindWalk; side?: Side; flanks?: Side[] }>({});

export function bumpOf(state: State): Side | undefined {
  const { walk, side } = bumps.of(state);
  return walk === walkOf(state) ? side : undefined;
}

/** The two sides that a key pointed between, the left one first. Both are open, or neither. */
export const flanksOf = (state: State): Side[] => (bumpOf(state) === NO_SIDE && bumps.of(state).flanks) || [];

const finishIfOver = new Command('now', (state) => {
  const walk = walkOf(state);
  if (!walk?.ending) return;
  const replay = prefersCalm() ? goTo('solve', Infinity) : goTo('solve', 0, true);
  return [handIn(walk.marking), reconsider, replay, focusOn('[part~=walk-news]')];
});

/** Takes a side to move to, or NO_PATH. */
export const answer = (choice: number) =>
  new Command('prepared', (state) => {
    const walk = blindWalkOf(state);
    if (!walk || isReplay(state)) return;
    // Said again without a move in between, it is the same mistake.
    if (choice === NO_PATH && !workOut(state)?.damage && attemptOf(state).answers.at(-1) === NO_PATH) return;
    if (choice !== NO_PATH && !walk.maze.isOpen(walk.here, choice)) return bumps.change({ walk, side: choice });
    return [workOut(state)?.damage && retake, addAnswers(choice), finishIfOver];
  });

/** Takes the side that a key names. If it `mayVeer`, then of the two that flank that way it takes the only open one. */
export const steer = (key: string, mayVeer: boolean) =>
  new Command('prepared', (state) => {
    const walk = blindWalkOf(state);
    if (!walk || isReplay(state)) return;
    const { maze, here } = walk;
    const flanks = mayVeer ? sidesOfKey(maze, here, key) : [];
    const open = flanks.filter((side) => maze.isOpen(here, side));
    const side = open.length === 1 ? open[0] : sideOfKey(maze, maze.sidesAt(here), key);
    return side === undefined ? bumps.change({ walk, side: NO_SIDE, flanks }) : answer(side);
  });

/** One move in the cell's direction. */
const moveToward = (cell: Cell) =>
  new Command('prepared', (state) => {
    const walk = blindWalkOf(state);
    const side = walk && cell !== walk.here ? sideTowardCell(walk.maze, walk.here, cell) : undefined;
    return side !== undefined && answer(side);
  });

/** Whether there is just one way on, and it costs no point. */
function isInCorridor(walk: BlindWalk): boolean {
  const { maze, here, trail } = walk;
  const onward = maze.passages(here).filter((cell) => cell !== trail.at(-2));
  return trail.length > 1 && onward.length === 1 && walk.crossings(here, onward[0]) < 2;
}

export function walkActivity(state: State): Partial<Activity> | undefined {
  const walk = blindWalkOf(state);
  if (!walk) return undefined;
  const hand: Hand = { name: 'walk', choose: ({ cell }) => moveToward(cell), allowsRepeat: isInCorridor(walk) };
  return { limit: 0, conceals: SECRETS, hand };
}
