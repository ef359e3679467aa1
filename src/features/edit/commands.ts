// Commands that change the maze on screen.
import { writeJson } from '../../core/formats/json.js';
import { applyEdit, type Edit } from '../../core/maze/edits.js';
import { formatCells } from '../../core/maze/ends.js';
import type { Grid } from '../../core/maze/grid.js';
import type { Cell } from '../../core/maze/maze.js';
import type { Side } from '../../core/maze/sides.js';
import { changeMaze, replaceText } from '../../element/undo/history.js';
import { Command, type Effect, Slice } from '../../element/session/commands.js';
import { goTo, goToDefaultPosition } from '../../element/session/player.js';
import { hasButton, isGiven } from '../../element/session/queries.js';
import type { State } from '../../element/session/state.js';

/** A copy of the maze to edit. During replanning, the copy has the current walls and starts at the agent's cell. */
function editableMaze({ shown, source, isPlaying }: State): { grid: Grid | undefined; isReplanning: boolean } {
  const lane = shown?.timeline.lanes[0];
  const isReplanning = lane?.trace.run.kind === 'walk' && !lane.isAtEnd && (lane.cursor > 0 || isPlaying);
  const grid = (isReplanning ? lane.grid.plain : (source?.given?.maze ?? shown?.maze))?.copy();
  if (grid && isReplanning) grid.start = lane.head ?? grid.start;
  return { grid, isReplanning };
}

const showEdited = ({ isPlaying }: State, grid: Grid, isReplanning: boolean): Effect => [
  replaceText(writeJson(grid), 'revision'),
  isReplanning && goTo('solve', 1, isPlaying),
];

export type End = 'start' | 'goal';

/** The last attempt to put the start or a goal on a wall. */
export const refusedEnd = new Slice<{ last?: { end: End; cell: Cell; maze: Grid | undefined } }>({});

export const clearRefusedEnd = refusedEnd.change({ last: undefined });

/** `others` are the goals that stay. With `isDrag`, the whole drag is one step of undo. */
export const moveEnd = (end: End, cell: Cell, others: readonly Cell[] = [], isDrag = false) =>
  new Command('prepared', (state) => {
    const { grid, isReplanning } = editableMaze(state);
    if (!grid) return;
    if (grid.isSolid(cell)) return refusedEnd.change({ last: { end, cell, maze: state.shown?.maze } });
    const ends = { start: [grid.start], goal: grid.goals, [end]: [...new Set([...others, cell])] };
    const after = [clearRefusedEnd, isDrag && { isMidStroke: true }];
    if (isReplanning)
      return [showEdited(state, Object.assign(grid, { start: ends.start[0], goals: ends.goal }), true), after];
    const format = (name: typeof end) => formatCells(grid, ends[name]);
    // In a given maze, one end may have been computed from the other, so both are set.
    const changes = isGiven(state) ? { start: format('start'), goal: format('goal') } : { [end]: format(end) };
    const showSolution = state.values.showSolution || hasButton(state, 'solution');
    return [
      changeMaze({ ...(state.refusedMaze && state.source?.mazeSettings.values), ...changes, showSolution }, 'revision'),
      goToDefaultPosition,
      after,
    ];
  });

/** With `isDrag`, this edit and those that follow until the pointer lifts are one step of undo. */
export const edit = (kind: Edit, places: readonly { cell: Cell; side?: Side }[], isDrag = false) =>
  new Command('prepared', (state) => {
    const { grid, isReplanning } = editableMaze(state);
    if (!grid) return;
    const made = places.filter(({ cell, side }) => applyEdit(grid, kind, cell, side, state.source!.trapCost));
    return made.length > 0 && [showEdited(state, grid, isReplanning), isDrag && { isMidStroke: true }];
  });
