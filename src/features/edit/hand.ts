// The tool in hand, and what it makes of clicks and drags.
import type { Grid } from '../../core/maze/grid.js';
import { UP } from '../../core/maze/sides.js';
import type { Hand, Stroke } from '../../element/session/activity.js';
import { Command, Slice } from '../../element/session/command.js';
import { arrival, type Link } from '../links/link.js';
import type { State } from '../../element/session/state.js';
import type { CellPoint } from '../../view/geometry.js';
import { edit, type End, forgetRefusal, moveEnd } from './editing.js';
import { isInMiddle, nearestSide, Pen, pointOf } from './pen.js';
import { ShapedPen } from './shaped-pen.js';

const TOOLS = ['ends', 'start', 'goal', 'wall', 'erase', 'trap', 'stairs'] as const;
export type Tool = (typeof TOOLS)[number];

/** The reader's choice, which may be no tool. It lapses when another link is opened. */
const picked = new Slice<{ choice?: { tool: Tool | undefined; since: Link | undefined } }>({});

export const pickTool = (tool: Tool | undefined) =>
  new Command('now', (state) => [picked.change({ choice: { tool, since: arrival.of(state).link } }), forgetRefusal]);

export const putDown = pickTool(undefined);

function choiceOf(state: State) {
  const { choice } = picked.of(state);
  return choice?.since === arrival.of(state).link ? choice : undefined;
}

/** Whether Set ends is in hand unasked. Whoever was sent to a maze or a step has come to look, so gets no tool. */
export const hasFirstTool = (state: State): boolean =>
  !choiceOf(state) && !arrival.of(state).link && state.values.step === undefined;

/** The tools that the maze on screen has a use for. */
export function toolsFor({ shown }: State): Tool[] {
  const hasStairs = shown && shown.maze.levels > 1 && !shown.maze.tiled;
  return TOOLS.filter((tool) => tool !== 'stairs' || hasStairs);
}

export const toolOf = (state: State): Tool | undefined =>
  hasFirstTool(state) ? 'ends' : toolsFor(state).find((tool) => tool === choiceOf(state)?.tool);

/** Takes hold of the end at a spot. Where cells are smaller than a fingertip, near is enough. */
function grabEnd(grid: Grid, spot: CellPoint, reach: number): Stroke | undefined {
  const { x, y, level } = pointOf(grid, spot);
  let held: { end: End; cell: number } | undefined;
  let least = Math.max(0.5, reach);
  for (const [index, cell] of [grid.start, ...grid.goals].entries()) {
    const middle = pointOf(grid, { cell, x: 0.5, y: 0.5 });
    const distance = grid.isRectangle
      ? Math.max(Math.abs(middle.x - x), Math.abs(middle.y - y))
      : grid.distance(cell, spot.cell);
    if (middle.level === level && distance <= least)
      [held, least] = [{ end: index ? 'goal' : 'start', cell }, distance];
  }
  if (!held) return undefined;
  const { end, cell: home } = held;
  const others = end === 'goal' ? grid.goals.filter((goal) => goal !== home) : [];
  let over = home;
  return (spots) => {
    const before = over;
    const cell = (over = spots.at(-1)?.cell ?? over);
    return new Command('now', () => cell !== before && moveEnd(end, cell, others, true));
  };
}

export function handOf(state: State): Hand | undefined {
  const tool = toolOf(state);
  const grid = state.shown?.timeline.lanes[0].grid;
  if (!tool || !grid) return undefined;
  if (tool === 'stairs') return { name: tool, choose: ({ cell }) => edit(tool, [{ cell, side: UP }]) };
  if (tool === 'ends' || tool === 'start' || tool === 'goal')
    return {
      name: tool,
      takesRightClick: tool === 'ends',
      choose: ({ cell, isSecondary }) => moveEnd(tool !== 'ends' ? tool : isSecondary ? 'goal' : 'start', cell),
      grab: (spot, reach) => grabEnd(grid, spot, reach),
    };
  return {
    name: tool,
    choose({ cell, spot, side }) {
      // The eraser takes a trap from the middle of its cell.
      const isOnTrap = tool === 'erase' && spot && isInMiddle(spot) && grid.cost(cell) !== 1;
      return edit(tool, [{ cell, side: spot && !isOnTrap ? nearestSide(spot) : side }]);
    },
    stroke(reach) {
      if (grid.tiled || tool === 'trap') return (spots) => edit(tool, spots, true);
      const pen = grid.isRectangle ? new Pen(grid, reach, tool === 'erase') : new ShapedPen(grid, tool === 'erase');
      return (spots) =>
        edit(
          tool,
          spots.flatMap((spot) => pen.moveTo(spot)),
          true,
        );
    },
  };
}
