import type { Cell } from '../../core/maze/maze.js';
import type { Side } from '../../core/maze/sides.js';
import type { Playhead } from '../../core/trace/playhead.js';
import type { CellPoint } from '../../view/geometry.js';
import type { Command } from './commands.js';

/** What would give an answer away: the maze itself, any path, how the run ends, the frames under the top one, which cell is next, or how long the run is. */
export type Secret = 'solution' | 'verdict' | 'callers' | 'next' | 'length' | 'maze';

export interface CellChoice {
  cell: Cell;
  /** By right click, or Shift+Enter. */
  isSecondary: boolean;
  /** Where in the cell the pointer was. */
  spot?: CellPoint;
  /** The wall that Shift and an arrow named. */
  side?: Side;
}

/** One drag. It is given the spots that the pointer passes, a few at a time. */
export type Stroke = (spots: readonly CellPoint[]) => Command;

/** What a click on the maze does. */
export interface PointerTool {
  name: string;
  choose(choice: CellChoice): Command;
  /** Given if every drag draws, in place of moving the view. `reach` is how far the pointer may miss, in cells. */
  stroke?(reach: number): Stroke;
  /** Takes hold of what is at a spot, if that can be dragged. */
  grab?(spot: CellPoint, reach: number): Stroke | undefined;
  takesRightClick?: boolean;
  /** The arrow keys move the cell cursor without Enter first. */
  takesArrows?: boolean;
  /** In a quiz or an exercise: a held key or a second click may act again, since that cannot cost a point now. */
  allowsRepeat?: boolean;
}

/** What the reader is doing, such as answering questions or editing. */
export interface Activity {
  /** The cursor may go no further. */
  maxStep: number;
  /** Nor further back than this. */
  minStep: number;
  conceals: ReadonlySet<Secret>;
  pointerTool: PointerTool | undefined;
  /** On one lane's picture, or else on all. */
  marks: readonly { kind: 'chosen' | 'wrong'; cell: Cell; lane?: Playhead }[];
}

/** Whether the cursor can go no further until the reader acts. */
export const isAtMaxStep = ({ maxStep }: Activity, step: number | undefined): boolean => step === maxStep;

/** Every limit and secret holds, but only one activity at a time has the clicks: the first that wants them. */
export const combineActivities = (activities: readonly Partial<Activity>[]): Activity => ({
  maxStep: Math.min(...activities.map(({ maxStep = Infinity }) => maxStep)),
  minStep: Math.max(0, ...activities.map(({ minStep = 0 }) => minStep)),
  conceals: new Set(activities.flatMap(({ conceals = [] }) => [...conceals])),
  pointerTool: activities.find(({ pointerTool }) => pointerTool)?.pointerTool,
  marks: activities.flatMap(({ marks = [] }) => marks),
});
