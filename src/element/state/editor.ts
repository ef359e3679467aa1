import { coordinates } from '../../core/maze/ends.js';
import type { Cell } from '../../core/maze/maze.js';
import type { Session } from './session.js';

export const TOOLS = ['ends', 'start', 'goal'] as const;
export type Tool = (typeof TOOLS)[number];

/** What the tools of the edit panel do to a session. */
export class Editor {
  tool: Tool = 'ends';

  constructor(private readonly session: Session) {}

  moveEnd(end: 'start' | 'goal', cell: Cell): void {
    const { session } = this;
    const maze = session.shown?.maze;
    if (!maze || maze.isSolid(cell)) return;
    session.write({ [end]: coordinates(maze, cell).join(), showSolution: true });
    session.goTo(session.rest.phase, session.rest.step, { isJourney: false });
  }
}
