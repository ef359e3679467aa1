// The cells that are in the program's own stack, queue or heap at the debugger's line.
import type { Cell } from '../../../core/maze/maze.js';
import type { State } from '../../../element/session/state.js';
import type { FrontierChange } from '../../../judge/program/analyze.js';
import { shownRunOf } from '../state.js';
import { cursorOf } from './cursor.js';

/** The frontier after the first `applied` changes. It is kept, so that a step costs only the changes within it. */
interface Frontier {
  applied: number;
  counts: Map<Cell, number>;
  cells: ReadonlySet<Cell>;
}

const frontiers = new WeakMap<readonly FrontierChange[], Frontier>();

export function frontierOf(state: State): ReadonlySet<Cell> | undefined {
  const [changes, cursor] = [shownRunOf(state)?.frontier, cursorOf(state)];
  if (!changes || !cursor) return undefined;
  const frontier = frontiers.get(changes) ?? { applied: 0, counts: new Map<Cell, number>(), cells: new Set<Cell>() };
  frontiers.set(changes, frontier);
  const { counts, applied } = frontier;
  function apply({ cell, joins }: FrontierChange, direction: number): void {
    const count = (counts.get(cell) ?? 0) + (joins ? direction : -direction);
    if (count === 0) counts.delete(cell);
    else counts.set(cell, count);
    frontier.applied += direction;
  }
  while (changes[frontier.applied]?.moment <= cursor.moment) apply(changes[frontier.applied], 1);
  while (changes[frontier.applied - 1]?.moment > cursor.moment) apply(changes[frontier.applied - 1], -1);
  if (frontier.applied !== applied)
    frontier.cells = new Set([...counts.keys()].filter((cell) => counts.get(cell)! > 0));
  return frontier.cells;
}
