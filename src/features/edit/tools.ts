// The edit tools: which one is selected, what it does with clicks and drags, and the buttons that pick one.
import type { Grid } from '../../core/maze/grid.js';
import { UP } from '../../core/maze/sides.js';
import type { PointerTool, Stroke } from '../../element/session/activity.js';
import { Command, Slice } from '../../element/session/commands.js';
import { openedLink, type Link } from '../links/link.js';
import type { State } from '../../element/session/state.js';
import type { CellPoint } from '../../view/geometry.js';
import { edit, type End, clearRefusedEnd, moveEnd, refusedEnd } from './commands.js';
import { isInMiddle, nearestSide, SquareWallTracker, pointOf, ShapedWallTracker } from './wall-tracker.js';
import { type ReactiveController, type ReactiveElement, html } from 'lit';
import { hasPanel } from '../../element/session/queries.js';
import type { Store, View } from '../../element/view.js';
import { undoButtons } from '../../element/undo/history.js';
import { button } from '../../element/panels/button.js';
import type { StringKey } from '../../element/text/translator.js';
import { capitalized } from '../../lang/phrase.js';
import { placeName } from '../../element/text/words.js';

const TOOLS = ['ends', 'start', 'goal', 'wall', 'erase', 'trap', 'stairs'] as const;
type Tool = (typeof TOOLS)[number];

/** The tool that the reader picked, which may be none. Opening another link resets the choice. */
const picked = new Slice<{ choice?: { tool: Tool | undefined; since: Link | undefined } }>({});

const pickTool = (tool: Tool | undefined) =>
  new Command('now', (state) => [
    picked.change({ choice: { tool, since: openedLink.of(state).link } }),
    clearRefusedEnd,
  ]);

export const deselectTool = pickTool(undefined);

function choiceOf(state: State) {
  const { choice } = picked.of(state);
  return choice?.since === openedLink.of(state).link ? choice : undefined;
}

/**
 * Whether "Set ends" is selected by default. A reader who was sent to a maze or a step came to look, and so gets no
 * tool.
 */
const hasDefaultTool = (state: State): boolean =>
  !choiceOf(state) && !openedLink.of(state).link && state.values.step === undefined;

function toolsFor({ shown }: State): Tool[] {
  const hasStairs = shown && shown.maze.levels > 1 && !shown.maze.tiled;
  return TOOLS.filter((tool) => tool !== 'stairs' || hasStairs);
}

const toolOf = (state: State): Tool | undefined =>
  hasDefaultTool(state) ? 'ends' : toolsFor(state).find((tool) => tool === choiceOf(state)?.tool);

/**
 * Begins to drag the start or goal under the pointer. `reach` lets the pointer miss, for cells smaller than a
 * fingertip.
 */
function grabEnd(grid: Grid, cellPoint: CellPoint, reach: number): Stroke | undefined {
  const { x, y, level } = pointOf(grid, cellPoint);
  let found: { end: End; cell: number } | undefined;
  let nearest = Math.max(0.5, reach);
  for (const [index, cell] of [grid.start, ...grid.goals].entries()) {
    const middle = pointOf(grid, { cell, x: 0.5, y: 0.5 });
    const distance = grid.isRectangle
      ? Math.max(Math.abs(middle.x - x), Math.abs(middle.y - y))
      : grid.distance(cell, cellPoint.cell);
    if (middle.level === level && distance <= nearest)
      [found, nearest] = [{ end: index ? 'goal' : 'start', cell }, distance];
  }
  if (!found) return undefined;
  const { end, cell: origin } = found;
  const others = end === 'goal' ? grid.goals.filter((goal) => goal !== origin) : [];
  let over = origin;
  return (points) => {
    const before = over;
    const cell = (over = points.at(-1)?.cell ?? over);
    return new Command('now', () => cell !== before && moveEnd(end, cell, others, true));
  };
}

export function pointerToolOf(state: State): PointerTool | undefined {
  const tool = toolOf(state);
  const grid = state.shown?.timeline.lanes[0].grid;
  if (!tool || !grid) return undefined;
  if (tool === 'stairs') return { name: tool, choose: ({ cell }) => edit(tool, [{ cell, side: UP }]) };
  if (tool === 'ends' || tool === 'start' || tool === 'goal')
    return {
      name: tool,
      takesRightClick: tool === 'ends',
      choose: ({ cell, isSecondary }) => moveEnd(tool !== 'ends' ? tool : isSecondary ? 'goal' : 'start', cell),
      grab: (cellPoint, reach) => grabEnd(grid, cellPoint, reach),
    };
  return {
    name: tool,
    choose({ cell, spot, side }) {
      // In the middle of a cell with a trap, the eraser removes the trap and not a wall.
      const isOnTrap = tool === 'erase' && spot && isInMiddle(spot) && grid.cost(cell) !== 1;
      return edit(tool, [{ cell, side: spot && !isOnTrap ? nearestSide(spot) : side }]);
    },
    stroke(reach) {
      if (grid.tiled || tool === 'trap') return (points) => edit(tool, points, true);
      const tracker = grid.isRectangle
        ? new SquareWallTracker(grid, reach, tool === 'erase')
        : new ShapedWallTracker(grid, tool === 'erase');
      return (points) =>
        edit(
          tool,
          points.flatMap((cellPoint) => tracker.moveTo(cellPoint)),
          true,
        );
    },
  };
}

/** Stops the page from scrolling only while a finger drags the start or a goal. `touch-action` cannot express that. */
function preventScrolling(event: Event): void {
  if (event.cancelable && (event.target as Element).closest('[data-held]')) event.preventDefault();
}

/** Keeps the edit tools from conflicting with scrolling and zooming. */
export class ToolGestures implements ReactiveController {
  constructor(
    private readonly host: ReactiveElement,
    private readonly store: Store,
  ) {}

  hostUpdated(): void {
    const { state, activity, dispatch } = this.store;
    const { renderRoot } = this.host;
    const picture = renderRoot.querySelector('[part~=maze]');
    if (activity.pointerTool?.grab) picture?.addEventListener('touchmove', preventScrolling, { passive: false });
    else picture?.removeEventListener('touchmove', preventScrolling);
    // On a zoomed maze a click moves the view, unless the reader has picked a tool.
    if (hasPanel(state, 'edit') && hasDefaultTool(state) && picture?.querySelector('[data-zoom=true]'))
      queueMicrotask(() => dispatch(deselectTool));
  }
}

function hintFor(tool: Tool | undefined, isTiled: boolean): StringKey {
  if (!tool) return 'hintNoTool';
  if (tool === 'wall' || tool === 'erase') return isTiled ? 'hintPaint' : 'hintEdge';
  // A finger has no right click.
  if (tool === 'ends') return matchMedia('(pointer: coarse)').matches ? 'hintEndsByTouch' : 'hintEnds';
  return tool === 'trap' ? 'hintPaint' : 'hintChoose';
}

function refusalText({ state, t }: View): string | undefined {
  const { last } = refusedEnd.of(state);
  if (!last?.maze || last.maze !== state.shown?.maze) return undefined;
  return t('endOnWall', { letter: t(`${last.end}Letter`), place: placeName(t, last.maze, last.cell) });
}

/** The tool picker is always in view, since it says what a click on the maze will do. */
export function toolPicker(view: View) {
  const { state, t, dispatch } = view;
  const selected = toolOf(state);
  const refused = refusalText(view);
  const toolButton = (tool: Tool) =>
    button({
      name: `${tool}-tool`,
      label: t(`tool${capitalized(tool)}`),
      isPressed: tool === selected,
      onClick: () => dispatch(pickTool(tool === selected ? undefined : tool)),
    });
  return html`<div class="toolbar tools row" part="edit" role="group" aria-label=${t('tools')}>
    ${toolsFor(state).map(toolButton)} ${undoButtons(view)}
    <span class="note ${refused ? 'refused' : ''}" role="status"
      >${refused ?? t(hintFor(selected, state.shown?.maze.tiled ?? true))}</span
    >
  </div>`;
}
