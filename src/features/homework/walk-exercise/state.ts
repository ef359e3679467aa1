// The walk so far, which is computed from the attempt's answers, and the command that adds an answer.
import { MazeError, resultOrError } from '../../../core/errors.js';
import type { Attempt } from '../../../judge/homework/attempt.js';
import { Walk, NO_PATH, tooLargeToWalk } from '../../../judge/homework/walk-exercise.js';
import type { Grid } from '../../../core/maze/grid.js';
import { NO_SIDE, type Side } from '../../../core/maze/sides.js';
import { prefersReducedMotion } from '../../../element/controllers/clock.js';
import { addAnswers, attemptOf, handIn, isReplay, retake } from '../attempt.js';
import { workKindOf } from '../task.js';
import { Command, Slice, reapplySettings, focusOn } from '../../../element/session/commands.js';
import { goTo } from '../../../element/session/player.js';
import type { State } from '../../../element/session/state.js';

/** Stored answers may not fit the maze. Then the walk is at the start, and `error` says why. */
interface LoadedWalk {
  walk: Walk;
  error?: MazeError;
}

const loadedWalks = new WeakMap<Attempt, LoadedWalk>();

function loadWalk(state: State, plain = state.shown?.maze): LoadedWalk | undefined {
  if (workKindOf(state) !== 'walk' || !plain || tooLargeToWalk(plain)) return undefined;
  const allowed = resultOrError(() => state.catalog.withDiagonals(plain, state.values));
  // The search meets the same error, and reports it.
  const maze = allowed instanceof MazeError ? plain : allowed;
  const attempt = attemptOf(state);
  if (loadedWalks.get(attempt)?.walk.maze !== maze) {
    const walk = resultOrError(() => new Walk(maze, attempt.answers));
    loadedWalks.set(attempt, walk instanceof MazeError ? { walk: new Walk(maze, []), error: walk } : { walk });
  }
  return loadedWalks.get(attempt);
}

export const walkOf = (state: State, maze?: Grid): Walk | undefined => loadWalk(state, maze)?.walk;

export function unfinishedWalkOf(state: State): Walk | undefined {
  const walk = walkOf(state);
  return walk?.ending ? undefined : walk;
}

export function walkErrors(state: State): MazeError[] {
  const error = loadWalk(state)?.error;
  return error ? [error] : [];
}

/**
 * The student's last bump into a wall. A bump is not an answer, and the next answer clears it. `side` is `NO_SIDE` if
 * the key names no side of the cell, and then `flanks` may hold the two sides next to the key's direction.
 */
export const bumps = new Slice<{ walk?: Walk; side?: Side; flanks?: Side[] }>({});

export function bumpOf(state: State): Side | undefined {
  const { walk, side } = bumps.of(state);
  return walk === walkOf(state) ? side : undefined;
}

/** The two sides that a key pointed between, the left one first. Both are open, or neither. */
export const flanksOf = (state: State): Side[] => (bumpOf(state) === NO_SIDE && bumps.of(state).flanks) || [];

const finishIfOver = new Command('now', (state) => {
  const walk = walkOf(state);
  if (!walk?.ending) return;
  const replay = prefersReducedMotion() ? goTo('solve', Infinity) : goTo('solve', 0, true);
  return [handIn(walk.marking), reapplySettings, replay, focusOn('[part~=walk-news]')];
});

/** Adds an answer, which is a side to move through or `NO_PATH`. */
export const answer = (choice: number) =>
  new Command('prepared', (state) => {
    const walk = unfinishedWalkOf(state);
    if (!walk || isReplay(state)) return;
    // Repeating `NO_PATH` without a move in between must not cost another point.
    if (choice === NO_PATH && !loadWalk(state)?.error && attemptOf(state).answers.at(-1) === NO_PATH) return;
    if (choice !== NO_PATH && !walk.maze.isOpen(walk.here, choice)) return bumps.change({ walk, side: choice });
    return [loadWalk(state)?.error && retake, addAnswers(choice), finishIfOver];
  });
