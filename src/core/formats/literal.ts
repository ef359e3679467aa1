// Finds the maze in a program's source. A row is a list of cells or a string, and rows that are written alike make one
// literal.
import { readerMessage } from '../../lang/en/readers.js';
import { areLetterRows, hasWord, isCellWord, namedIn } from './block.js';
import type { Line } from './lines.js';
import { errorAt, placeIn, type ReaderOptions, type Row, type TextPlace } from './reader.js';
import { contentOf, groupsOf, isString, isUnclosed, locator, quoteOf, type Token } from './tokens.js';

/** Numbers in a program that may be the coordinates of the start or the goal. */
export interface Pair {
  numbers: string[];
  /** The words before the numbers, such as `start =`. */
  name: string;
  place: TextPlace;
}

export interface Literal {
  /** The rows, if they are lists of cells. If they are strings that still have to be split, they are in `strings`. */
  floors: Row[][];
  strings: Line[];
  /** The numbers of the lines that the literal covers. */
  used: Set<number>;
  pairs: Pair[];
}

/** Rows that are written alike, and so may be one maze. */
interface RowSet {
  floors: Token[][];
  /** The brackets that enclose the rows. */
  group: Token;
  /** Whether the rows are given a name or passed to a function, which the lines of a plain text never are. */
  isCode: boolean;
  /** The words before the first row. */
  lead: string;
  /** A token among the rows that is not a row. */
  stray?: Token;
}

/** An item of a list, or a statement. */
interface Clause {
  tokens: Token[];
  /** Whether a comma joins this clause to the one before. */
  isListed: boolean;
}

/** A table with fewer cells than this, beside a larger one, is not taken for a second maze. */
const SMALLEST_SECOND_MAZE = 9;
const END_NAME = /start|goal|end|exit|target/i;
const WRITTEN_NEWLINE = /(?:\\r)?\\n/;

const isBinder = ({ text }: Token) => text === '=' || text === ':' || text === '+=';
const isPunctuation = ({ text }: Token) => text === ',' || text === '\n';

const isOneSymbol = (text: string) => text.length < 2 || /^.\ufe0f?$/u.test(text);
const isCell = (text: string) => isOneSymbol(text) || /^-?[\d.]+$/.test(text) || isCellWord(text);
const isLongString = (token: Token) => isString(token) && !isOneSymbol(contentOf(token));
const hasLines = (token: Token) => isString(token) && /(\n|\\n)[^]/.test(contentOf(token));
const cellsOf = (row: Token) => row.items?.filter((item) => !isPunctuation(item)) ?? [];

const symbolsOf = (row: Token) => cellsOf(row).map(contentOf);

/** The row that a token is or wraps, as in `list("…")` and `append([…])`. */
function rowIn(token: Token): Token | undefined {
  if (!token.items) return isLongString(token) ? token : undefined;
  const items = cellsOf(token);
  if (items.some((item) => item.items ?? (isBinder(item) || item.text === ';'))) {
    const values = items.filter((item) => item.items?.length ?? isString(item));
    const isWrapper = token.text === '(' && values.length === 1 && !token.items.some(({ text }) => text === ',');
    return isWrapper ? rowIn(values[0]) : undefined;
  }
  if (items.some((item) => item.text === '+')) return items.some(isString) ? undefined : token;
  const isSpread = items.length === 2 && /^(\.\.\.|\*)$/.test(items[0].text);
  if ((isSpread || (items.length === 1 && token.text === '(')) && isLongString(items.at(-1)!)) return items.at(-1);
  const isOfCells = items.every(isLongString)
    ? items.length > 0 && items.every((item) => isCellWord(contentOf(item)))
    : items.some((item) => isCell(contentOf(item)));
  return isOfCells ? token : undefined;
}

function clausesOf({ items = [] }: Token, source: string): Clause[] {
  const clauses: Clause[] = [];
  let clause: Clause | undefined;
  let isListed = false;
  for (const token of items) {
    const last = clause?.tokens.at(-1);
    const isSubscript = token.text === '[' && /[\w\]]/.test(source[token.at - 1] ?? '') && cellsOf(token).length < 2;
    if (isSubscript || (token.text === '\n' && last && isBinder(last)) || token.text === '\\') continue;
    if (isPunctuation(token) || token.text === ';' || token.text === '+') {
      isListed = token.text === ',' || (isListed && token.text === '\n');
      clause = undefined;
      continue;
    }
    // Rows may stand side by side with no comma.
    const isNextRow = last && (token.items ? last.text === token.text : isString(last) && isString(token));
    if (!clause || isNextRow) clauses.push((clause = { tokens: [], isListed }));
    clause.tokens.push(token);
    isListed = false;
  }
  return clauses;
}

/** Finds every set of rows in a group, at any depth. */
function rowSetsIn(group: Token, source: string, isCode: boolean): RowSet[] {
  const rowSets: RowSet[] = [];
  /** The sets by the words before each row, such as `maze.append` or `row =`. */
  const byLead = new Map<string, RowSet>();
  const inner: RowSet[][] = [];
  let previous: RowSet | undefined;
  let stray: Token | undefined;
  const clauses = clausesOf(group, source);
  for (const { tokens, isListed } of clauses) {
    const bound = tokens.findLastIndex(isBinder) + 1;
    const index = tokens.findIndex((token, at) => at >= bound && (token.items?.length ?? isString(token)));
    const row = index < 0 ? undefined : rowIn(tokens[index]);
    const words = tokens.slice(0, Math.max(0, index)).map(({ text }) => text);
    const isNamed = bound > 0 || /^\w/.test(words.join(''));
    const others = tokens.filter((token, at) => token.items && !(row && at === index));
    const nested = others.flatMap((token) => rowSetsIn(token, source, isCode || isNamed));
    inner.push(nested);
    if (!row) {
      const isUnopened = ']})'.includes(tokens[0].text);
      if (previous && bound === 0 && (isListed || isUnopened)) previous.stray ??= nested.at(0)?.stray ?? tokens[0];
      stray = bound > 0 ? undefined : isListed ? (stray ?? tokens[0]) : tokens[0];
      previous = undefined;
      continue;
    }
    // Numbers and types do not count, so that `row1 =` goes with `row2 =`, and `String m =` with `m +=`.
    const lead = (bound > 0 ? words.slice(Math.max(0, bound - 2)) : words).join('').replace(/[\d+]/g, '');
    const isContinued = bound === 0 && (isListed || !lead);
    const isWhole = hasLines(row) && (isListed || words.includes('='));
    let rowSet = isWhole ? undefined : isContinued && previous ? previous : byLead.get(lead);
    if (rowSet && !rowSet.floors[0][0].items !== !row.items) rowSet = undefined;
    if (!rowSet) rowSets.push((rowSet = { floors: [[]], group, lead, isCode: isCode || isNamed }));
    if ((isListed || (group.text !== '' && !lead)) && bound === 0) rowSet.stray ??= stray;
    rowSet.floors[0].push(row);
    if (lead) byLead.set(lead, rowSet);
    else if (rowSet.floors[0].length === 2) byLead.forEach((other, key) => other === rowSet && byLead.delete(key));
    [previous, stray] = [rowSet, undefined];
  }
  // A list that holds only grids is a maze with floors.
  const isFloors =
    group.text !== '' &&
    clauses.length > 1 &&
    clauses.every(({ tokens, isListed }, at) => (isListed || at === 0) && !tokens.some(isBinder)) &&
    inner.every((nested) => nested.length === 1 && nested[0].floors[0].length > 1);
  if (!isFloors) return [...rowSets, ...inner.flat()];
  const floors = inner.flat();
  return [
    {
      floors: floors.flatMap((rowSet) => rowSet.floors),
      group,
      lead: '',
      isCode,
      stray: floors.find((rowSet) => rowSet.stray)?.stray,
    },
  ];
}

/** Splits a line at each backslash followed by n. One at the end of the line does not start another line. */
export function cutAtWrittenNewlines(line: Line): Line[] {
  if (!line.text.includes('\\n')) return [line];
  let { indent } = line;
  const parts = line.text.replace(/(\\r)?\\n\\?\s*$/, '').split(WRITTEN_NEWLINE);
  return parts.map((text) => ({ text, number: line.number, indent: (indent += text.length + 2) - text.length - 2 }));
}

/** The cells of a set of rows, and whether they look like a maze rather than a program's other tables and messages. */
function describeRows(rowSet: RowSet, named: string) {
  const tokens = rowSet.floors.flat();
  const isOfStrings = !tokens[0].items;
  const texts = isOfStrings
    ? tokens.flatMap((row) => contentOf(row).split(/\n|\\n/)).filter((text) => text.trim())
    : [];
  const rows = isOfStrings ? texts.map((text) => [...text]) : tokens.map(symbolsOf);
  const symbols = new Set<string>();
  for (const row of rows) for (const symbol of row) symbols.add(symbol);
  const size = rows.reduce((sum, row) => sum + row.length, 0);
  const isNarrow = (width: number) => rows.every((row) => row.length <= width);
  const isRow = (text: string, at: number) => !hasWord(text, named) || areLetterRows(text, texts[at ? at - 1 : 1]);
  const isProse = isOfStrings && texts.filter(isRow).length <= texts.length / 2;
  const isSteps = isNarrow(3) && [...symbols].some((symbol) => /^-\d/.test(symbol) && !named.includes(symbol));
  const isColours = isNarrow(3) && symbols.has('255');
  const isSums = symbols.has('+') && tokens.some((row) => row.items?.some(({ text }) => text === '+'));
  const isGrid = rows.length > 1 && !isProse;
  const isOutput = /print|log$|puts|cout/.test(rowSet.lead);
  const isLikely =
    isGrid && !isOutput && symbols.size > 1 && !isSteps && !isColours && !isSums && (isOfStrings || !isNarrow(2));
  return { rowSet, rows, size, isGrid, isLikely, isOfStrings, isSteps };
}

/** True of `start = (0, 1)` and `solve(maze, (0, 1), (4, 4))`, but not of `range(0, 5)` or a list of moves. */
function mayPlaceEnd({ rowSet: { lead, group }, rows }: ReturnType<typeof describeRows>): boolean {
  const isPair =
    rows.length <= (group.text === '(' ? 2 : 1) && rows.every((row) => /^\d+,\d+(,\d+)?$/.test(String(row)));
  return isPair && rows.length > 0 && (/(^|[=:])$/.test(lead) || END_NAME.test(lead));
}

const isPlainRow = ({ text }: Line) => !/[[\]{}()"'`]/.test(text) && !hasWord(text);

/** The first of three lines that follow each other and could be a grid. */
function plainGridIn(lines: Line[]): Line | undefined {
  const rows = lines.filter((line) => line.text.trim().length > 2 && isPlainRow(line));
  return rows.find(
    ({ number, text }, at) =>
      rows[at + 2]?.number === number + 2 && [1, 2].every((next) => rows[at + next].text.length === text.length),
  );
}

const secondMaze = (place: TextPlace, first: TextPlace) =>
  errorAt(place, readerMessage('secondMazeInProgram', { ...first }), 'ambiguous-maze');

/**
 * Finds the maze in a program. Undefined if the text is not a program. Throws if the maze is broken or there are two.
 */
export function findLiteral(source: string, lines: Line[], options: ReaderOptions): Literal | undefined {
  if (!/[[{("'`]/.test(source)) return undefined;
  const locate = locator(lines);
  const placeOf = ({ at }: Token) => placeIn(locate(at));
  const all = rowSetsIn(groupsOf(source), source, false)
    .map((rowSet) => describeRows(rowSet, namedIn(options)))
    .sort((a, b) => Number(b.isLikely) - Number(a.isLikely) || Number(b.isGrid) - Number(a.isGrid) || b.size - a.size);
  const best = all.at(0);
  if (!best) return undefined;
  const { floors, group, isCode, stray } = best.rowSet;
  const rows = floors.flat();

  const isInList = group.text !== '' && !best.isOfStrings;
  if (!best.isGrid && !isInList) return undefined;
  if (!isInList && !isCode) {
    // Brackets and quotes in a title are not a maze, and neither are the quoted fields of a table.
    const plain = lines.filter(isPlainRow);
    const plainSize = plain.reduce((sum, { text }) => sum + text.replace(/[\s,]/g, '').length, 0);
    const isTable = group.text === '' && best.isOfStrings && /"[,;\t] ?[^\s]|[^\s"][,;\t]+"/.test(source);
    if (isTable || (plainSize > best.size && !rows.some(hasLines))) return undefined;
  }

  const open = [...rows, group].find((token) => (token.items ? token.end === undefined : isUnclosed(token)));
  if (stray) throw errorAt(placeOf(stray), readerMessage('strayAmongRows'));
  if (open) throw errorAt(placeOf(open), readerMessage('neverClosed'));
  const secondGrid = all.find(
    (other) =>
      other !== best &&
      other.isLikely &&
      other.size >= Math.min(SMALLEST_SECOND_MAZE, best.size) &&
      String(other.rows) !== String(best.rows),
  );
  if (secondGrid) {
    const [first, second] = [rows[0], secondGrid.rowSet.floors[0][0]].sort((a, b) => a.at - b.at);
    throw secondMaze(placeOf(second), placeOf(first));
  }

  const used = new Set<number>();
  for (const { at, end, text } of rows)
    for (let line = locate(at).number, last = locate(end ?? at + text.length - 1).number; line <= last; line++)
      used.add(line);
  if (group.text !== '') for (const at of [group.at, group.end!]) used.add(locate(at).number);
  const plainGrid = isCode ? undefined : plainGridIn(lines.filter(({ number }) => !used.has(number)));
  if (plainGrid) throw secondMaze(placeIn(plainGrid), placeOf(rows[0]));
  // `(0, 1)` is a move, not a start, if it is listed with a move such as `(0, -1)`.
  const withSteps = new Set(all.filter(({ isSteps }) => isSteps).map(({ rowSet }) => rowSet.group));
  const isMove = ({ rowSet, rows }: (typeof all)[number]) =>
    withSteps.has(rowSet.group) && !END_NAME.test(rowSet.lead) && rows.every((row) => /^(0,1|1,0)$/.test(String(row)));
  const pairs = all
    .filter((other) => other !== best && mayPlaceEnd(other) && !isMove(other))
    .flatMap(({ rowSet, rows }) =>
      rows.map((numbers) => ({ numbers, name: rowSet.lead, place: placeOf(rowSet.floors[0][0]) })),
    );

  const linesIn = (row: Token): Line[] => {
    const { number, indent } = locate(row.at + quoteOf(row.text).length);
    return contentOf(row)
      .replace(/^\\(?=\n)/, '')
      .split('\n')
      .flatMap((text, at) => cutAtWrittenNewlines({ text, number: number + at, indent: at ? 0 : indent }));
  };
  const rowOf = (row: Token): Row => {
    const cells = cellsOf(row);
    return {
      cells: cells.map((cell) => contentOf(cell).trim()),
      placeOf: (index) => placeOf(cells[Math.min(index, cells.length - 1)]),
    };
  };
  const linesOfFloor = (floor: Token[], level: number) => [
    ...(level ? [locate(floor[0].at)] : []),
    ...floor.flatMap(linesIn),
  ];
  return {
    floors: best.isOfStrings ? [] : floors.map((floor) => floor.map(rowOf)),
    strings: best.isOfStrings ? floors.flatMap(linesOfFloor) : [],
    used,
    pairs,
  };
}
