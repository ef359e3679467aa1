// Commands that change the maze on screen.
import { writeJson } from '../../core/formats/json.js';
import { applyEdit, type Edit } from '../../core/maze/edits.js';
import { formatCells } from '../../core/maze/ends.js';
import type { Grid } from '../../core/maze/grid.js';
import type { Cell } from '../../core/maze/maze.js';
import type { Side } from '../../core/maze/sides.js';
import { changeMaze, replaceText } from '../../element/undo/history.js';
import { Command, type Effect, Slice } from '../../element/session/command.js';
import { goTo, goToRest } from '../../element/session/player.js';
import { hasButton, isGiven } from '../../element/session/queries.js';
import type { State } from '../../element/session/state.js';

/** A copy of the maze to work on. While a walker walks, it is the maze as it is now, from where the walker stands. */
function presentMaze({ shown, source, isPlaying }: State): { grid: Grid | undefined; isWalking: boolean } {
  const lane = shown?.timeline.lanes[0];
  const isWalking = lane?.trace.run.kind === 'walk' && !lane.isAtEnd && (lane.cursor > 0 || isPlaying);
  const grid = (isWalking ? lane.grid.plain : (source?.given?.maze ?? shown?.maze))?.copy();
  if (grid && isWalking) grid.start = lane.head ?? grid.start;
  return { grid, isWalking };
}

const adopt = ({ isPlaying }: State, grid: Grid, isWalking: boolean): Effect => [
  replaceText(writeJson(grid), 'revision'),
  isWalking && goTo('solve', 1, isPlaying),
];

export type End = 'start' | 'goal';

/** The end that was last refused a place, and in which maze. */
export const refusal = new Slice<{ last?: { end: End; cell: Cell; maze: Grid | undefined } }>({});

export const forgetRefusal = refusal.change({ last: undefined });

/** `others` are the goals that stay. With `isStroke`, a whole drag is undone at once. */
export const moveEnd = (end: End, cell: Cell, others: readonly Cell[] = [], isStroke = false) =>
  new Command('prepared', (state) => {
    const { grid, isWalking } = presentMaze(state);
    if (!grid) return;
    if (grid.isSolid(cell)) return refusal.change({ last: { end, cell, maze: state.shown?.maze } });
    const ends = { start: [grid.start], goal: grid.goals, [end]: [...new Set([...others, cell])] };
    const after = [forgetRefusal, isStroke && { isMidStroke: true }];
    if (isWalking) return [adopt(state, Object.assign(grid, { start: ends.start[0], goals: ends.goal }), true), after];
    const spell = (name: typeof end) => formatCells(grid, ends[name]);
    // In a given maze, one end may have been worked out from the other.
    const changes = isGiven(state) ? { start: spell('start'), goal: spell('goal') } : { [end]: spell(end) };
    const showSolution = state.values.showSolution || hasButton(state, 'solution');
    return [
      changeMaze({ ...(state.refusedMaze && state.source?.recipe.values), ...changes, showSolution }, 'revision'),
      // From a search, the end of the build would be a step backwards.
      state.target.phase === 'solve' ? [goTo('solve', 0), { announcesEnd: false }] : goToRest,
      after,
    ];
  });

/** `isStroke` joins the edits that follow, until the pointer lifts, into one that is undone as a whole. */
export const edit = (kind: Edit, places: readonly { cell: Cell; side?: Side }[], isStroke = false) =>
  new Command('prepared', (state) => {
    const { grid, isWalking } = presentMaze(state);
    if (!grid) return;
    const made = places.filter(({ cell, side }) => applyEdit(grid, kind, cell, side, state.source!.trapCost));
    return made.length > 0 && [adopt(state, grid, isWalking), isStroke && { isMidStroke: true }];
  });
