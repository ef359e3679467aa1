// Works out which maze a program searched, when the program has its own maze or reads one from text.
import { writeJson } from '../../core/formats/json.js';
import type { ParseOptions, Role } from '../../core/formats/symbol-key.js';
import { setTiles } from '../../core/maze/edits.js';
import { Grid } from '../../core/maze/grid.js';
import { distance, keyOf, type Pair } from './own-maze/accesses.js';
import type { SearchSpan } from './own-maze/searches.js';
import {
  BY_ROWS,
  countsOf,
  mayBeMaze,
  mazesHeld,
  rectangleOf,
  type MazeTable,
  placesOf,
  type Rows,
  symbolAt,
} from './own-maze/tables.js';
import { trailOf } from './own-maze/trail.js';
import { goalsOf, startOf, wallsOf } from './own-maze/walls-and-ends.js';
import type { ProgramRecord } from './record.js';
import type { AnalyzedTask, ProvidedMaze } from './task.js';

export { mazeTextFor } from './own-maze/maze-text.js';
export { type MazeRead, searchesOf, type SearchSpan } from './own-maze/searches.js';
export { type Layout, placeIn } from './own-maze/tables.js';
export type { Pair };

/** What the user said about the maze. It overrides all evidence. */
export interface MazeChoices {
  roles?: ReadonlyMap<string, Role>;
  start?: Pair;
  /** An empty list says that the program looks for no goal. */
  goals?: Pair[];
  /** Whether the program's table is wanted even if it is the element's maze, so that it can be corrected. */
  keepsOwn?: boolean;
}

export interface OwnMaze {
  /** `text` and `options` are the arguments for `readMaze`. */
  text: string;
  options: ParseOptions;
  /** The variable that held the maze. The name is empty if the program read the maze from the page. */
  name: string;
  /** The maze in the program's own symbols. `roles` says what each symbol was taken for, the commonest first. */
  rows: Rows;
  roles: ReadonlyMap<string, Role>;
  start: Pair;
  /** If the program looks for no goal, this is a guess, and unsure. */
  goals: Pair[];
  /** What the run, or the user, has settled. No finding may rest on a part that is unsure. */
  sure: { walls: boolean; start: boolean; goals: boolean };
  /** Whether the program reads a flag for each side of a cell. Such walls cannot be drawn, so the maze is left open. */
  hasSideWalls: boolean;
  /** Whether all three parts are sure. */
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

/** Whether tiles have the passages of the page's maze, with its cells `scale` tiles apart and inside a margin. */
function isDrawingOf(
  { places, passages }: ProvidedMaze,
  isOpen: (place: Pair) => boolean,
  scale: number,
  margin: number,
) {
  const cells = new Map(places.map(([row, col, level], cell) => [level ? NaN : keyOf(row, col), cell]));
  return places.every(([row, col, level], cell) =>
    [0, 1].every((down) => {
      const other = cells.get(keyOf(row + down, col + 1 - down));
      const tileAt = (far: number): Pair => [
        scale * row + margin + far * down,
        scale * col + margin + far * (1 - down),
      ];
      return level || other === undefined || passages[cell].includes(other) === [0, 1, scale].map(tileAt).every(isOpen);
    }),
  );
}

/** The likeliest maze of a search that read none: the latest that has its places, in either order. */
function unreadMazeOf(record: ProgramRecord, { looks, sweptAt, to }: SearchSpan, texts: string[]) {
  const held = mazesHeld(record, looks[0]?.moment ?? sweptAt ?? to).filter(
    ({ rows }) => countsOf(rows.flat()).size > 1,
  );
  // A maze that stays one string is in no table.
  const drawn = texts.map((text) =>
    rectangleOf(
      text
        .replace(/^\n/, '')
        .split('\n')
        .map((line) => [...line]),
    ),
  );
  if (held.length === 0) held.push(...drawn.filter(mayBeMaze).map((rows) => ({ name: '', rows, layout: BY_ROWS })));
  const options = held.flatMap((maze): MazeTable[] => [maze, { ...maze, layout: { ...BY_ROWS, isColumnFirst: true } }]);
  const missesOf = ({ rows, layout }: MazeTable) => {
    const places = looks.map(({ place: [a, b] }): Pair => (layout.isColumnFirst ? [b, a] : [a, b]));
    return places.filter(([row, col]) => row > rows.length || col > rows[0].length).length;
  };
  return { maze: options.sort((a, b) => missesOf(a) - missesOf(b)).at(0), isOnly: held.length === 1 };
}

const bare = (text: string) => text.replace(/[\s,;"'`[\](){}+\\∅]/g, '');

/** The maze as it was when a search began. Returns undefined if the program searched the element's maze, or none. */
export function* ownMazeOf(
  record: ProgramRecord,
  task: AnalyzedTask,
  search: SearchSpan,
  choices: MazeChoices = {},
): Generator<number, OwnMaze | undefined> {
  const notes = record.notes.filter((note) => note.kind === 'read');
  const texts = notes.some(({ from }) => from !== 'names')
    ? [task.input ?? task.mazeText ?? '']
    : task.source.split(/"""|'''|`/).filter((_, index) => index % 2);
  const { maze, isOnly } = search.maze ? { maze: search.maze, isOnly: true } : unreadMazeOf(record, search, texts);
  if (!maze) return undefined;
  const { rows, layout } = maze;
  const isWritten = [task.source, task.call ?? '', task.input ?? '', ...Object.values(task.files ?? {})].some((text) =>
    bare(text).includes(bare(rows.flat().join(''))),
  );
  // A program may take only a size from `grid`, and make a maze of its own.
  const given = notes.some(({ name }) => name === 'grid') && search.reads.length > 0 ? task.tiles?.rows : undefined;
  const hasOtherSize = given && (given.length !== rows.length || given[0].length !== rows[0].length);
  if (!isWritten && !hasOtherSize && notes.some(({ from }) => from === 'names')) return undefined;
  const isFromPage =
    !isWritten && !hasOtherSize && notes.some(({ from }) => from === 'file' || task.input === undefined);

  const turned = search.looks.map(({ moment, place: [a, b] }) => ({ moment, place: [b, a] as Pair }));
  const span = layout === search.layout || !layout.isColumnFirst ? search : { ...search, layout, looks: turned };
  const hasFinished = record.ending.kind === 'finished' || span.to < record.moments.length - 3;
  const evidence = { rows, span, trail: yield* trailOf(record, span), hasFinished };
  const counts = countsOf(rows.flat());
  const symbols = [...counts.keys()];
  const { roles } = choices;
  const chosenAs = (role: Role, clicked: (Pair | undefined)[] = []) =>
    [
      clicked.filter((place) => place && symbolAt(rows, place) !== undefined) as Pair[],
      placesOf(rows, (symbol) => roles?.get(symbol) === role),
    ].find(({ length }) => length > 0);

  const [chosenStart, chosenGoals] = [
    chosenAs('start', [choices.start])?.[0],
    choices.goals?.length === 0 ? [] : chosenAs('goal', choices.goals),
  ];
  const { start, isSure: isStartSure } = chosenStart ? { start: chosenStart, isSure: true } : startOf(evidence);
  const hasSideWalls = search.rivals > 1 && symbols.every((symbol) => /^(true|false)$/i.test(symbol));
  const { walls, isSure: areWallsSure } =
    roles || hasSideWalls
      ? { walls: symbols.filter((symbol) => roles?.get(symbol) === 'wall'), isSure: !hasSideWalls }
      : wallsOf(evidence, start);
  const { goals, isSure: areGoalsSure } = chosenGoals
    ? { goals: chosenGoals, isSure: true }
    : goalsOf(evidence, start, walls);

  const isOpen = (place: Pair) => !walls.includes(symbolAt(rows, place) ?? walls[0]);
  const { world } = task;
  const drawings = isFromPage
    ? [
        [1, 0],
        [1, 1],
        [2, 0],
        [2, 1],
      ]
    : [];
  const drawing = drawings.find(([scale, margin]) => world && isDrawingOf(world, isOpen, scale, margin));
  const isAt = (place: Pair, cell: number) => distance(place, world!.places[cell] as Pair) === 0;
  const hasPageEnds =
    world && isAt(start, world.start) && goals.every((goal) => world.goals.some((cell) => isAt(goal, cell)));
  if (String(drawing) === '1,0' && hasPageEnds && isStartSure && areGoalsSure && !choices.keepsOwn) return undefined;

  const marks = (places: Pair[], symbol: string) =>
    places.filter((place) => symbolAt(rows, place) === symbol).length === counts.get(symbol);
  const roleOf = (symbol: string): Role =>
    walls.includes(symbol) ? 'wall' : marks([start], symbol) ? 'start' : marks(goals, symbol) ? 'goal' : 'floor';
  // A program that takes other walls than the page drew was sent symbols that it does not use.
  const isReadAsMeant = roles !== undefined || (isOnly && (!isFromPage || drawing !== undefined));
  // An end is drawn open, so one that lies on a wall makes the drawing differ from the program's maze.
  const sure = {
    walls: areWallsSure && isReadAsMeant && [start, ...goals].every(isOpen),
    start: isStartSure,
    // What was taken for the goal may be the true start.
    goals: areGoalsSure && (isStartSure || chosenGoals !== undefined),
  };
  return {
    text: textOf(rows, walls, start, goals),
    options: {},
    name: isFromPage ? '' : (record.grids.find((grid) => String(grid.rows) === String(rows)) ?? maze).name,
    rows,
    roles: new Map(symbols.map((symbol) => [symbol, roleOf(symbol)])),
    start,
    goals,
    sure,
    hasSideWalls,
    isSure: sure.walls && sure.start && sure.goals,
  };
}
