// The format of an assignment's mazes: their symbols, text, border and ends. It is the teacher's, or else `# . S T`.
import { withDiagonals } from '../../core/diagonals/grid.js';
import { MazeError, resultOrError } from '../../core/errors.js';
import { readMaze } from '../../core/formats/parse.js';
import { BLANK, type KeyEntry } from '../../core/formats/symbol-key.js';
import { formatMaze } from '../../core/formats/write.js';
import { formatCells } from '../../core/maze/ends.js';
import type { Grid } from '../../core/maze/grid.js';
import type { Cell } from '../../core/maze/maze.js';
import type { Assignment } from './assignment.js';
import { cellsOf, hasBorder, isOnEdge, mazeKey, tilesOf } from './grids.js';
import { givesEnds, type Header, numbersFor, textIn } from './header.js';
import { readTeacherMazes, type TeacherMaze } from './teacher-mazes.js';
import type { TestMaze } from './test-plan.js';
import { plainLayout, rowsBy } from './text-layout.js';

/** A symbol is undefined where the teacher's mazes have none for it. */
export interface Symbols {
  wall?: string;
  floor: string;
  start?: string;
  goal?: string;
}

/** The row and column at which an end always is. A negative one counts from the far side, and an undefined one is free. */
export type FixedPlace = (number | undefined)[];

export interface MazeFormat {
  /** Undefined for other shapes than squares, and for drawings with thin walls. */
  symbols?: Symbols;
  separator?: string;
  header: Header;
  /** Whether generated mazes get a solid border. */
  hasBorder: boolean;
  /** Whether the text can show costs. A cell's number is then the cost of entering it. */
  hasCosts: boolean;
  /** The places of the start and the goal, where the text does not show them. */
  fixedEnds: (FixedPlace | undefined)[];
  teacherMazes: TestMaze[];
  /** Writes any maze, as well as the format can. */
  write(maze: Grid): TestMaze;
  /** Whether a maze has the border, the ends and the shape that the format needs. */
  followsConventions(maze: Grid): boolean;
  /** Writes a maze only if it follows every convention of the format, and its text reads back as the same maze. */
  writeExactly(maze: Grid): TestMaze | undefined;
}

const DEFAULT_SYMBOLS: Symbols = { wall: '#', floor: '.', start: 'S', goal: 'T' };
const NO_HEADER: Header = { fields: [], base: 0 };
const MAX_DIGIT = 9;

function symbolsOf(mazes: TeacherMaze[]): Symbols {
  const entries = mazes.flatMap(({ key }) => key?.entries ?? []);
  const having = (wanted: KeyEntry['role'], among = entries) => among.find(({ role }) => role === wanted)?.symbol;
  const [{ key, wall, notation }] = mazes;
  return {
    wall: having('wall') ?? (notation === 'costs' ? undefined : wall || '#'),
    floor: having('floor') ?? (notation === 'costs' ? '1' : wall === '1' ? '0' : '.'),
    start: having('start', [...key!.entries]),
    goal: having('goal', [...key!.entries]),
  };
}

const endOf = (maze: Grid, end: number): Cell => (end ? maze.goals[0] : maze.start);

function fixedPlaceOf({ maze, options }: TeacherMaze, end: number, border: number): FixedPlace {
  const cell = endOf(maze, end);
  const { row, col } = maze.position(cell);
  const offset = (at: number, size: number) => (at <= border ? at : at >= size - 1 - border ? at - size : undefined);
  const place = [offset(row, maze.rows), offset(col, maze.cols)];
  if (!place.includes(undefined)) return place;
  // No rule explains a place that the page names, so no other maze can have it.
  if ((end ? options.goal : options.start) != null) return [NaN, NaN];
  if ((border || !maze.tiled) && isOnEdge(maze, cell)) return place;
  return end ? [-1 - border, -1 - border] : [border, border];
}

function isAt(maze: Grid, end: number, place: FixedPlace = []): boolean {
  const { row, col } = maze.position(endOf(maze, end));
  return place.every(
    (at, axis) => at === undefined || [row, col][axis] === (at < 0 ? at + [maze.rows, maze.cols][axis] : at),
  );
}

const hasOuterBlank = (row: string[]) => row[0] === BLANK || row.at(-1) === BLANK;

/** Programs often strip their input and skip its empty lines, which must not lose any floor. */
const losesBlanks = (rows: string[][]) =>
  rows[0][0] === BLANK || rows.at(-1)!.at(-1) === BLANK || rows.some((row) => row.every((symbol) => symbol === BLANK));

/** Throws a MazeError if one of the teacher's mazes cannot be used. */
export function formatOf(assignment: Assignment): MazeFormat {
  const { call = '', shape, diagonals, minimizes } = assignment;
  const taught = readTeacherMazes(assignment);
  // A call that passes `grid` needs no text, and `grid` cannot show thin walls.
  const usesGrid = /\bgrid\b/.test(call);
  const models = taught.mazes.filter(({ text, key }) => text && (key || !usesGrid));
  const model = models.at(0);
  const symbols = shape !== 'square' || (model && !model.key) ? undefined : model ? symbolsOf(models) : DEFAULT_SYMBOLS;
  const isLearnt = model && model === taught.mazes.find(({ text }) => text) && taught.headers.length > 0;
  const hasLongSymbols = models.some(({ key }) => key?.entries.some(({ symbol }) => [...symbol].length > 1));
  const layout = isLearnt ? taught.layout! : plainLayout(hasLongSymbols ? ',' : '');
  const headers = isLearnt ? taught.headers : [NO_HEADER];
  const hasFloors = taught.mazes.some(({ maze }) => maze.levels > 1);
  const canWrite = !hasFloors && (isLearnt || !model || usesGrid);
  const marks = symbols ? [symbols.start, symbols.goal] : [model?.start, model?.goal];
  const isBordered = !!model && models.every(({ maze }) => hasBorder(maze));
  // A program may strip each line if no row of the teacher's begins or ends with a blank.
  const mayStripLines = symbols?.floor === BLANK && !models.some(({ rows = [] }) => rows.some(hasOuterBlank));
  const hasCosts = model ? models.some(({ notation }) => notation === 'costs') : minimizes === 'cost';
  const fixedEnds = (['start', 'goal'] as const).map((name, end) => {
    const isPassed = model?.options[name] != null && new RegExp(`\\b${name}\\b`).test(call);
    return !model || marks[end] || isPassed || givesEnds(headers[0])
      ? undefined
      : fixedPlaceOf(model, end, Number(isBordered));
  });
  const withMoves = (maze: Grid) => withDiagonals(maze.seal(), { diagonals });

  function write(given: Grid): TestMaze {
    if (shape !== 'square') return { maze: given.copy().seal() };
    if (!symbols) {
      const isDrawn = isLearnt && !given.tiled && given.isRectangle;
      const maze = given.isRectangle ? given.copy() : tilesOf(given, 1);
      return {
        maze: withMoves(maze),
        text: isDrawn ? textIn(layout, headers[0], maze, []) : formatMaze(maze, 'ascii'),
      };
    }
    const maze = given.tiled ? given.copy() : tilesOf(given, Number(isBordered || !fixedEnds.some(Boolean)));
    const limit = !hasCosts ? 1 : layout.separator ? Infinity : MAX_DIGIT;
    const markAt = (cell: Cell) => (cell === maze.start ? symbols.start : maze.isGoal(cell) ? symbols.goal : undefined);
    for (const cell of cellsOf(maze)) {
      const cost = limit === MAX_DIGIT ? Math.ceil(maze.cost(cell)) : maze.cost(cell);
      maze.setCost(cell, markAt(cell) || maze.isSolid(cell) || limit === 1 ? 1 : Math.min(cost, limit));
    }
    // The reader takes digits for costs only where no floor is a dot.
    const floor = !model && maze.isWeighted() ? '1' : symbols.floor;
    const rows = rowsBy(maze, (cell) =>
      maze.isSolid(cell)
        ? (symbols.wall ?? '#')
        : (markAt(cell) ?? (maze.cost(cell) === 1 ? floor : String(maze.cost(cell)))),
    );
    const floors = Array.from({ length: maze.levels }, (_, level) =>
      rows.slice(level * maze.rows, (level + 1) * maze.rows),
    );
    return {
      maze: withMoves(maze),
      rows,
      text: floors.map((floor) => textIn(layout, headers[0], maze, floor)).join('\n'),
    };
  }

  function followsConventions(maze: Grid): boolean {
    const numbers = new Set(headers.map((header) => String(numbersFor(header, maze))));
    const isInWall = (each: Grid, end: number) => isOnEdge(each, endOf(each, end));
    const isPlaced = (place: FixedPlace | undefined, end: number) =>
      isAt(maze, end, place) &&
      !(isBordered && isInWall(maze, end) && !models.some((each) => isInWall(each.maze, end)));
    return (
      !maze.isGoal(maze.start) &&
      numbers.size === 1 &&
      !numbers.has('NaN') &&
      fixedEnds.every(isPlaced) &&
      (!isBordered || hasBorder(maze)) &&
      (!symbols || !!symbols.wall || !cellsOf(maze).some((cell) => maze.isSolid(cell)))
    );
  }

  function readsBack({ maze: { plain }, text }: TestMaze): boolean {
    const options = { ...model?.options };
    if (options.start != null) options.start = formatCells(plain, [plain.start]);
    if (options.goal != null) options.goal = formatCells(plain, plain.goals);
    const reading = resultOrError(() => readMaze(text!, options));
    return !(reading instanceof MazeError) && mazeKey(reading.maze) === mazeKey(plain);
  }

  return {
    symbols,
    separator: layout.separator,
    header: headers[0],
    hasBorder: isBordered || (mayStripLines && !fixedEnds.some(Boolean)),
    hasCosts,
    fixedEnds,
    teacherMazes: taught.mazes.map((each) =>
      models.includes(each) ? { maze: withMoves(each.maze), text: each.text, rows: each.rows } : write(each.maze),
    ),
    write,
    followsConventions,
    writeExactly(maze) {
      if (!canWrite || !followsConventions(maze)) return undefined;
      const test = write(maze);
      const { rows } = test;
      if (rows && (losesBlanks(rows) || (mayStripLines && rows.some(hasOuterBlank)))) return undefined;
      return test.text === undefined || readsBack(test) ? test : undefined;
    },
  };
}
