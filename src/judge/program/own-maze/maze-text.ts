// Writes the maze as the text that a program gets from a file or from its input, in the format that its source seems to
// expect.
import { isMazeJson } from '../../../core/formats/json.js';
import type { Role } from '../../../core/formats/symbol-key.js';
import type { Cell, Maze } from '../../../core/maze/maze.js';
import { commentedDigitsFor, constantsFor, refusedDigit, symbolSoughtFor, withoutComments } from './source-hints.js';

/** The start or the goal has no symbol if the program seems to use none. */
type Symbols = Record<'wall' | 'floor', string> & Partial<Record<Role, string>>;

/** A statement that reads one or two numbers from a line, such as `n, m = map(int, input().split())`. */
const NUMBERS_READ =
  /^[ \t]*(?:(?:const|let|var) )?[[(]?([\w.]+(?:, ?[\w.]+)?)[\])]? ?= ?(?!.*\b(?:for|list)\b)(?=.*(?:\bint\b|Number|parseInt))(?=.*(?:input\(|readline\(|next\(|shift\(|\[\d\]|\[\w+\+\+\])).*$/gm;
const ROW_COUNT = /^(n|r|h|height|size|(n|num)?_?rows?)$/i;
const COLUMN_COUNT = /^(m|c|w|width|(n|num)?_?col(umn)?s?)$/i;

/** Rewrites `A, B = "a", "b"` as two assignments. */
const unpacked = (code: string): string =>
  code.replace(/^(\w+(?:, ?\w+)+) ?= ?((?:["'].["'],? ?)+)$/gm, (_, names: string, values: string) => {
    const signs = values.match(/["'].["']/g)!;
    return names
      .split(/, ?/)
      .map((name, index) => `${name} = ${signs[index]}`)
      .join('\n');
  });

/** A constant for what the program writes into the maze as it goes. */
const VISITED_MARK = /\b(tried|visited|seen|dead_?end) ?= ?["'].["']/gi;
/** A digit that a cell is compared with, or that is looked for. */
const DIGIT_SOUGHT =
  /(?:(?:\]|\b(?:cell|val|value|v)) ?===? ?|\b(?:where|find\w{0,20}|locate|index(?:Of)?)\((?:\w+, ?)?)["']?([2-9])\b/g;

function symbolsFor(source: string, code: string): Symbols {
  // Symbols that the program prints, joins with or writes into the maze are not symbols that it tests for.
  const tests = code.replace(
    /\b(print|log|write|split|strip)\(.{0,200}?\)|["'].["']\.join|join\(.{0,200}?\)|\] ?= ?["'].["']/g,
    '',
  );
  const quoted = new Set([...tests.matchAll(/(["'])(.)\1/gu)].map((match) => match[2]));
  const among = (signs: string, taken?: string) => [...signs].find((sign) => quoted.has(sign) && sign !== taken);
  const named = (role: Role) =>
    constantsFor(role, code).find((sign) => role === 'wall' || role === 'floor' || sign !== '0');
  const sign = named('wall') ?? among('#█%XxW*@');
  const isDigits = sign
    ? /\d/.test(sign)
    : /\bint\b|Number|parseInt|loadtxt|json|["'][01]["']/i.test(code) && !among('. ');
  const start = named('start') ?? among('SAPs') ?? symbolSoughtFor('start', code);
  const goal = named('goal') ?? among('EGBFTDeg$X', sign) ?? symbolSoughtFor('goal', code);
  if (!isDigits) {
    // A program that trims or splits its rows would lose blanks at their ends.
    const losesBlanks = /\.(strip|trim|split)\(\)/.test(code) && !/["']\.["']/.test(source);
    const floor = named('floor') ?? among('. _0', sign) ?? (losesBlanks ? '.' : ' ');
    return { wall: sign ?? '#', floor, start, goal };
  }
  const open = named('floor') ?? commentedDigitsFor('floor', source)[0];
  const wall = sign ?? commentedDigitsFor('wall', source)[0] ?? (open === '1' ? '0' : (refusedDigit(code) ?? '1'));
  const marks = [...new Set([...code.matchAll(DIGIT_SOUGHT)].map((match) => match[1]))].sort();
  return { wall, floor: wall === '0' ? '1' : '0', start: start ?? marks.at(-2), goal: goal ?? marks.at(-1) };
}

/** The first floor, with a tile for every wall. A maze of tiles stays as it is. */
function tilesOf(maze: Maze, symbols: Symbols, hasBorder: boolean) {
  const isTiled = 'tiled' in maze && maze.tiled;
  const [scale, margin] = isTiled ? [1, 0] : [2, Number(hasBorder)];
  const span = (cells: number) => scale * (cells - 1) + 1 + 2 * margin;
  const rows = Array.from({ length: span(maze.rows) }, () => Array<string>(span(maze.cols)).fill(symbols.wall));
  const tileOf = (cell: Cell) => {
    const { row, col } = maze.position(cell);
    return [scale * row + margin, scale * col + margin];
  };
  const isOnFloor = (cell: Cell) => cell < maze.cellCount / maze.levels;
  const put = ([row, col]: number[], symbol = symbols.floor) => (rows[row][col] = symbol);
  for (let cell = 0; isOnFloor(cell); cell++) {
    const [here, others] = [tileOf(cell), maze.passages(cell).filter(isOnFloor)];
    if (!isTiled || others.length > 0) put(here);
    if (!isTiled) for (const other of others) put(tileOf(other).map((number, axis) => (number + here[axis]) / 2));
  }
  for (const goal of maze.goals) put(tileOf(goal), symbols.goal);
  put(tileOf(maze.start), symbols.start);
  return { rows, start: tileOf(maze.start), goal: tileOf(maze.goals[0]) };
}

/**
 * A maze that was given as text is passed on unchanged. Any other is written as tiles. Returns undefined unless the
 * cells are squares.
 */
export function mazeTextFor(source: string, maze: Maze, givenText: string | undefined): string | undefined {
  if (maze.shape !== 'square') return undefined;
  if (givenText !== undefined && !isMazeJson(givenText)) return givenText;
  const whole = withoutComments(source);
  const reads = [...whole.matchAll(NUMBERS_READ)]
    .map(({ 0: statement, 1: list, index }) => ({
      statement,
      index,
      names: list.split(/, ?/).map((name) => name.split('.').at(-1)!),
    }))
    .filter(
      ({ names }) =>
        names.length > 1 || (names[0] !== 'row' && [ROW_COUNT, COLUMN_COUNT].some((count) => count.test(names[0]))),
    );
  const code = reads.reduce((rest, { statement }) => rest.replace(statement, ' '.repeat(statement.length)), whole);
  const symbols = symbolsFor(source, unpacked(code).replace(VISITED_MARK, ''));
  // A program that looks for no start begins in the corner, so no wall may stand there, unless it says (1, 1).
  const hasBorder = symbols.start !== undefined || (/\b1, ?1\)|= ?\[1, ?1\]/.test(code) && !/-1, ?-1/.test(code));
  const { rows, start, goal } = tilesOf(maze, symbols, hasBorder);

  const isDigits = /\d/.test(symbols.wall);
  if (/json\.load|JSON\.parse/.test(code))
    return JSON.stringify(
      isDigits ? rows.map((row) => row.map((symbol) => (/\d/.test(symbol) ? +symbol : symbol))) : rows,
    );
  const isSpaced = symbols.floor !== ' ' && /(?<!read\(\))\.split\((["'] ["']|\/(\\s| )\+?\/)?\)|loadtxt/.test(code);
  const separator = /split\(["'], ?["']\)|\bcsv\b|delimiter/.test(code) ? ',' : isSpaced ? ' ' : '';

  const numbersFor = ([name, other]: string[]) => {
    if (ROW_COUNT.test(name) || COLUMN_COUNT.test(name)) {
      const size = [rows.length, rows[0].length];
      const isWidthFirst = COLUMN_COUNT.test(name) && !(other && /^m$/i.test(name));
      return (isWidthFirst ? size.reverse() : size).slice(0, other ? 2 : 1);
    }
    return /^s|1$/i.test(name) ? start : goal;
  };
  const gridRead = code.search(/\bfor\b(.{0,80}\n)?.{0,80}(input|readline)\(|(input|readline)\(.{0,80}\bfor\b/);
  const lines = (isAfter: boolean) =>
    reads
      .filter(({ index }) => isAfter === (gridRead >= 0 && index > gridRead))
      .map(({ names, statement }) => numbersFor(names).join(/split\(["'],/.test(statement) ? ',' : ' '));
  return [...lines(false), ...rows.map((row) => row.join(separator)), ...lines(true), ''].join('\n');
}
