// Works out which maze a program searched, when the program has its own maze or reads one from text.
import { writeJson } from '../../core/formats/json.js';
import type { ParseOptions, Role } from '../../core/formats/symbol-key.js';
import { setTiles } from '../../core/maze/edits.js';
import { Grid } from '../../core/maze/grid.js';
import { firstSearch, symbolAt } from './own-maze/search.js';
import { withoutComments } from './own-maze/source-hints.js';
import { countsOf, type Rows, tablesOf, withAssignedCells } from './own-maze/tables.js';
import type { Pair } from './own-maze/walks.js';
import { goalsOf, placesOf, startOf, wallsOf } from './own-maze/walls-and-ends.js';
import type { ProgramRecord } from './record.js';
import type { Task } from './task.js';

export { mazeTextFor } from './own-maze/maze-text.js';

export interface OwnMaze {
  /** `text` and `options` are the arguments for `readMaze`. */
  text: string;
  options: ParseOptions;
  /** The variable that held the maze. The name is empty if the maze is known only from a text. */
  name: string;
  /** The maze in the program's own symbols. `roles` says what each symbol was taken for, the commonest first. */
  rows: Rows;
  roles: ReadonlyMap<string, Role>;
  /** Whether the roles are certain. If not, the user is shown the symbols, and no findings are reported. */
  isSure: boolean;
}

function textOf(rows: Rows, walls: readonly string[], start: Pair, goals: Pair[]): string {
  const grid = new Grid(rows.length, rows[0].length, 1, true);
  grid.start = grid.cellAt(...start);
  grid.goals = goals.map((goal) => grid.cellAt(...goal));
  const solid = Uint8Array.from(rows.flat(), (symbol) => Number(walls.includes(symbol)));
  for (const end of [grid.start, ...grid.goals]) solid[end] = 0;
  setTiles(grid, solid);
  return writeJson(grid);
}

/**
 * Returns undefined if the program searched the element's maze. `chosen` are roles set by the user, which override all
 * evidence.
 */
export function* ownMazeOf(
  record: ProgramRecord,
  task: Task,
  chosen?: ReadonlyMap<string, Role>,
): Generator<number, OwnMaze | undefined> {
  const tables = tablesOf(record, task);
  if (tables.length === 0) return undefined;
  const { table, search } = yield* firstSearch(tables, record.moments, task.source);
  const rows = withAssignedCells(table, record.moments, task.source, search);
  const evidence = { rows, record, search, code: withoutComments(task.source) };
  const counts = countsOf(rows);
  const symbols = [...counts.keys()];
  const chosenAs = (role: Role) => placesOf(rows, (symbol) => chosen?.get(symbol) === role);

  const found = chosenAs('start').at(0) ?? startOf(evidence);
  const { walls, isSure: areWallsSure } = chosen
    ? { walls: symbols.filter((symbol) => chosen.get(symbol) === 'wall'), isSure: true }
    : wallsOf(rows, task.source, search, found);
  const start = found ?? placesOf(rows, (symbol) => !walls.includes(symbol)).at(0) ?? [0, 0];
  const chosenGoals = chosenAs('goal');
  const { goals, isSure: areGoalsSure } =
    chosenGoals.length > 0 ? { goals: chosenGoals, isSure: true } : goalsOf(evidence, start, walls);

  const marks = (places: Pair[], symbol: string) =>
    places.filter((place) => symbolAt(rows, place) === symbol).length === counts.get(symbol);
  const roleOf = (symbol: string): Role =>
    walls.includes(symbol) ? 'wall' : marks([start], symbol) ? 'start' : marks(goals, symbol) ? 'goal' : 'floor';
  const areEndsOpen = [start, ...goals].every((place) => !walls.includes(symbolAt(rows, place)!));
  return {
    text: textOf(rows, walls, start, goals),
    options: {},
    name: table.name,
    rows,
    roles: new Map(symbols.map((symbol) => [symbol, roleOf(symbol)])),
    isSure: areEndsOpen && (chosen !== undefined || (areWallsSure && areGoalsSure && found !== undefined)),
  };
}
