// Share links up to version 6 and result codes up to version 2 hold a maze's text, which was read by older rules.
//
// - With a start, no goal and a gap in the outer wall, they often took the last open cell as the goal. So `goal` is
//   set.
// - With an edge of 0 and corridors of 1, they took 1 as wall, and did not ask. So `wall-symbols` is set.
// - They could take a line of numbers beside the grid as a row. So `text` is set, as maze JSON.
import { MazeError, resultOrError } from '../errors.js';
import { formatCells } from '../maze/ends.js';
import { isMazeJson, writeJson } from './json.js';
import { readMaze } from './parse.js';

type Attributes = Readonly<Record<string, string>>;

function mazeOf(attributes: Attributes, usesOldRules = false) {
  const get = (name: string) => attributes[name] || undefined;
  return readMaze(attributes.text, {
    start: get('start'),
    goal: get('goal'),
    wallSymbols: get('wall-symbols'),
    startSymbols: get('start-symbols'),
    goalSymbols: get('goal-symbols'),
    costs: 'costs' in attributes ? !/^\s*(false|off|no|0)\s*$/i.test(attributes.costs) : undefined,
    usesOldRules,
  }).maze;
}

/**
 * Gives attributes from which today's rules read the maze that the old rules read from `stored`.
 * It changes as little as it can, because a stored attempt is resumed only at a task with the same attributes.
 */
export function migrateReading(stored: Attributes): Attributes {
  if (!stored.text || isMazeJson(stored.text)) return stored;
  const old = resultOrError(() => mazeOf(stored, true));
  if (old instanceof MazeError) return stored;
  const json = writeJson(old);
  const [wall, goal] = [{ 'wall-symbols': '1' }, { goal: formatCells(old, old.goals) }];
  const fitting = [stored, { ...stored, ...wall }, { ...stored, ...goal }].find(
    (attributes) => resultOrError(() => writeJson(mazeOf(attributes))) === json,
  );
  // No attribute says that a line of numbers is a row, so such a maze is rewritten.
  return fitting ?? { ...stored, text: json };
}
