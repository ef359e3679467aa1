import { type Walk, NO_PATH, WALK_POINTS } from '../../../judge/homework/walk-exercise.js';
import type { Grid } from '../../../core/maze/grid.js';
import type { Cell } from '../../../core/maze/maze.js';
import { DOWN, NO_SIDE, type Side, UP } from '../../../core/maze/sides.js';
import { attemptOf, isReplay } from '../attempt.js';
import { isSideKey, sideOfKey } from '../../../element/controllers/direction-keys.js';
import type { State } from '../../../element/session/state.js';
import type { Translate } from '../../../element/text/translator.js';
import { listed, placeName, sideName, titleOf } from '../../../element/text/words.js';
import type { View } from '../../../element/view.js';
import { bumpOf, flanksOf } from './state.js';
import { Replay } from './replay.js';

/** The picture's accessible label names the same number of goals. */
const MAX_GOALS = 8;

const ENDINGS = { goal: 'Arrived', 'no-path': 'NoPath', 'out-of-moves': 'OutOfMoves' } as const;

/** In a replay, the sentences speak about the student, and not to the reader. */
const keyPrefixOf = (state: State) => (isReplay(state) ? 'walked' : 'walk');

const isOnCompass = (maze: Grid, side: Side) => /^[NSEW]+$/.test(maze.directionOf(side));

export const rulesText = (t: Translate, { moveLimit }: Walk): string =>
  t('walkRules', { points: WALK_POINTS, limit: moveLimit });

export function keysText(t: Translate, { maze }: Walk): string {
  if (maze.levels > 1) return t('walkKeysFloors');
  if (maze.sides.some((side) => maze.directionOf(side) === 'IN')) return t('walkKeysRings');
  return t(isSideKey(maze, 'Home') ? 'walkKeysCorners' : 'walkKeys');
}

function noSideText(t: Translate, { maze, here }: Walk, flanks: Side[], cell: string): string {
  if (flanks.length < 2) return t('walkNoSide', { cell });
  const [left, right] = flanks.map((side) => sideName(t, side));
  const fork = sideOfKey(maze, flanks, 'Home') === undefined ? 'walkForkDown' : 'walkForkUp';
  return t(maze.isOpen(here, flanks[0]) ? fork : 'walkBothBlocked', { left, right, cell });
}

/** Says what has just happened. */
export function statusText({ state, t }: View, walk: Walk): string {
  const { maze, here, ending, answerCount } = walk;
  const [cell, bump] = [placeName(t, maze, here), bumpOf(state)];
  if (ending) return t(`${keyPrefixOf(state)}${ENDINGS[ending]}`, { moves: answerCount });
  if (isReplay(state)) return t('walkedUnfinished', { cell });
  if (bump === NO_SIDE) return noSideText(t, walk, flanksOf(state), cell);
  if (bump !== undefined) {
    const wall = isOnCompass(maze, bump) ? 'walkBump' : 'walkBlocked';
    return t(bump === UP || bump === DOWN ? 'walkNoStairs' : wall, { direction: sideName(t, bump), cell });
  }
  const goals = maze.goals.slice(0, MAX_GOALS).map((goal) => placeName(t, maze, goal));
  if (answerCount === 0) return t(goals.length > 1 ? 'walkBeginAny' : 'walkBegin', { cell, goal: listed(t, goals) });
  const last = attemptOf(state).answers[answerCount - 1];
  if (last === NO_PATH) return t('walkTooEarly', { cell });
  const isMistake = walk.mistakes.at(-1)?.question === answerCount;
  return t(isMistake ? 'walkRetraced' : 'walkMoved', { direction: sideName(t, last), cell });
}

/** Describes the passages from the student's cell, with everything that the picture shows about them. */
export function passagesText(t: Translate, walk: Walk): string {
  const { maze, here, seen } = walk;
  const way = (next: Cell) => {
    const count = walk.crossings(here, next);
    const unwalked = seen.has(next) ? 'wayToSeen' : 'wayNew';
    const key = count === 0 ? unwalked : count === 1 ? 'wayOnce' : count === 2 ? 'wayTwice' : 'wayOften';
    return t(key, { direction: sideName(t, maze.sideToward(here, next)), count });
  };
  const ways = maze.passages(here).map(way);
  return ways.length > 0 ? t('walkWays', { ways: listed(t, ways) }) : t('walkNoWays');
}

export function spokenText(view: View, walk: Walk): string {
  const { state, t } = view;
  const isFirst = walk.answerCount === 0 && bumpOf(state) === undefined;
  const briefing = isFirst ? [rulesText(t, walk), keysText(t, walk)] : [];
  return [statusText(view, walk), passagesText(t, walk), ...briefing].join(' ');
}

export function replaySentence({ state, t }: View): string | undefined {
  const replay = state.shown?.timeline;
  if (!(replay instanceof Replay)) return undefined;
  const [cells, solverCells] = replay.cellCounts;
  const solver = titleOf(t, replay.lanes[1].trace.run);
  const moves = Math.min(replay.step, replay.walkLength) - 1;
  return t(`${keyPrefixOf(state)}Replay${replay.step === 0 ? 'Ready' : 'Step'}`, { moves, cells, solver, solverCells });
}
