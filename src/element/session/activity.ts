import type { Cell } from '../../core/maze/maze.js';
import type { Side } from '../../core/maze/sides.js';
import type { Playhead } from '../../core/trace/playhead.js';
import type { CellPoint } from '../../view/geometry.js';
import type { Command } from './commands.js';

/**
 * Something that would reveal an answer: a path (`solution`), how the run ends (`verdict`), the frames under the top
 * one (`callers`), the next cell, the length of the run, or the maze itself.
 */
export type Secret = 'solution' | 'verdict' | 'callers' | 'next' | 'length' | 'maze';

/** A cell that the user clicked, or chose with the keyboard. */
interface CellChoice {
  cell: Cell;
  /** True for a right click or Shift+Enter. */
  isSecondary: boolean;
  /** Where in the cell the pointer was. */
  spot?: CellPoint;
  /** The wall that was chosen with Shift and an arrow key. */
  side?: Side;
}

/** Handles one drag. It is called with the points that the pointer passes, a few at a time. */
export type Stroke = (spots: readonly CellPoint[]) => Command;

/** Decides what clicks and drags on the maze do. */
export interface PointerTool {
  name: string;
  choose(choice: CellChoice): Command;
  /** Starts a drag that draws and does not move the view. `reach` is how far the pointer may miss, in cells. */
  stroke?(reach: number): Stroke;
  /** Starts dragging what is at `spot`. Returns undefined if nothing there can be dragged. */
  grab?(spot: CellPoint, reach: number): Stroke | undefined;
  takesRightClick?: boolean;
  /** The arrow keys move the cell cursor without Enter first. */
  takesArrows?: boolean;
  /**
   * True if a held key or a double click may act twice. Homework otherwise ignores them, as they could cost a point.
   */
  allowsRepeat?: boolean;
}

/** How the user's current task, such as a quiz or editing, changes the player and the maze. */
export interface Activity {
  /** The cursor cannot move past this step. */
  maxStep: number;
  /** The cursor cannot move back before this step. */
  minStep: number;
  conceals: ReadonlySet<Secret>;
  pointerTool: PointerTool | undefined;
  /** Cells to highlight. A mark without a `lane` is drawn in every lane. */
  marks: readonly { kind: 'chosen' | 'wrong'; cell: Cell; lane?: Playhead }[];
  /** Cells to draw as the frontier, for a run whose steps do not show one. */
  frontier?: ReadonlySet<Cell>;
}

/** Whether the cursor can go no further until the user acts. */
export const isAtMaxStep = ({ maxStep }: Activity, step: number | undefined): boolean => step === maxStep;

/** All limits, secrets and marks apply together. Only the first pointer tool is used. */
export const combineActivities = (activities: readonly Partial<Activity>[]): Activity => ({
  maxStep: Math.min(...activities.map(({ maxStep = Infinity }) => maxStep)),
  minStep: Math.max(0, ...activities.map(({ minStep = 0 }) => minStep)),
  conceals: new Set(activities.flatMap(({ conceals = [] }) => [...conceals])),
  pointerTool: activities.find(({ pointerTool }) => pointerTool)?.pointerTool,
  marks: activities.flatMap(({ marks = [] }) => marks),
  frontier: activities.find(({ frontier }) => frontier)?.frontier,
});
