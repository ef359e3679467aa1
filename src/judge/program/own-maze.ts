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

export type { Pair };

/** A read of the maze, in its rows and columns. A place outside it, even a negative one, is as the program gave it. */
export interface MazeRead {
  moment: number;
  row: number;
  /** This is null if the row itself is missing. */
  col: number | null;
  /** This is null if nothing is there. */
  symbol: string | null;
}

/** The program's numbers for a place are `origin + step * [row, col]`, or `[col, row]` if the column is first. */
export interface Layout {
  origin: Pair;
  step: number;
  isColumnFirst: boolean;
}

/** One search that a run made. */
export interface SearchSpan {
  /** The indices of its first and last moments. */
  from: number;
  to: number;
  /** The function that searched, or the empty string for the top level. */
  name: string;
  /** This is empty if the program searched through `passages`, or only a graph. */
  reads: MazeRead[];
  layout: Layout;
}

/** What the user said about the maze. It overrides all evidence. */
export interface MazeChoices {
  roles?: ReadonlyMap<string, Role>;
  start?: Pair;
  goals?: Pair[];
}

export interface OwnMaze {
  /** `text` and `options` are the arguments for `readMaze`. */
  text: string;
  options: ParseOptions;
  /** The variable that held the maze. The name is empty if the maze is known only from a text. */
  name: string;
  /** The maze in the program's own symbols. `roles` says what each symbol was taken for, the commonest first. */
  rows: Rows;
  roles: ReadonlyMap<string, Role>;
  start: Pair;
  /** This is empty if the program looks for no goal. */
  goals: Pair[];
  /** What the run, or the user, has settled. No finding may rest on a part that is unsure. */
  sure: { walls: boolean; start: boolean; goals: boolean };
  /** Whether all three parts are sure. */
  isSure: boolean;
}

/** The searches of a run, in order. If none can be told apart, the whole run is one search. */
// eslint-disable-next-line require-yield
export function* searchesOf({ moments }: ProgramRecord): Generator<number, SearchSpan[]> {
  const layout: Layout = { origin: [0, 0], step: 1, isColumnFirst: false };
  return [{ from: 0, to: Math.max(0, moments.length - 1), name: '', reads: [], layout }];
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

/** The maze as it was when a search began. Returns undefined if the program searched the element's maze. */
export function* ownMazeOf(
  record: ProgramRecord,
  task: Task,
  _span: SearchSpan,
  choices: MazeChoices = {},
): Generator<number, OwnMaze | undefined> {
  const chosen = choices.roles;
  const tables = tablesOf(record, task);
  if (tables.length === 0) return undefined;
  const { table, search } = yield* firstSearch(tables, record.moments, task.source);
  const rows = withAssignedCells(table, record.moments, task.source, search);
  const evidence = { rows, record, search, code: withoutComments(task.source) };
  const counts = countsOf(rows);
  const symbols = [...counts.keys()];
  const chosenAs = (role: Role) => placesOf(rows, (symbol) => chosen?.get(symbol) === role);

  const found = choices.start ?? chosenAs('start').at(0) ?? startOf(evidence);
  const { walls, isSure: areWallsSure } = chosen
    ? { walls: symbols.filter((symbol) => chosen.get(symbol) === 'wall'), isSure: true }
    : wallsOf(rows, task.source, search, found);
  const start = found ?? placesOf(rows, (symbol) => !walls.includes(symbol)).at(0) ?? [0, 0];
  const chosenGoals = choices.goals ?? chosenAs('goal');
  const { goals, isSure: areGoalsSure } =
    chosenGoals.length > 0 ? { goals: chosenGoals, isSure: true } : goalsOf(evidence, start, walls);

  const marks = (places: Pair[], symbol: string) =>
    places.filter((place) => symbolAt(rows, place) === symbol).length === counts.get(symbol);
  const roleOf = (symbol: string): Role =>
    walls.includes(symbol) ? 'wall' : marks([start], symbol) ? 'start' : marks(goals, symbol) ? 'goal' : 'floor';
  const areEndsOpen = [start, ...goals].every((place) => !walls.includes(symbolAt(rows, place)!));
  const isChosen = chosen !== undefined;
  const sure = {
    walls: areEndsOpen && areWallsSure,
    start: isChosen || found !== undefined,
    goals: isChosen || areGoalsSure,
  };
  return {
    text: textOf(rows, walls, start, goals),
    options: {},
    name: table.name,
    rows,
    roles: new Map(symbols.map((symbol) => [symbol, roleOf(symbol)])),
    start,
    goals,
    sure,
    isSure: sure.walls && sure.start && sure.goals,
  };
}
