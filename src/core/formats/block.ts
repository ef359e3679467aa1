// Finds the rows of a maze among a text's lines. A sample from the middle shows what a row looks like, and the lines at
// the top and bottom are compared with it: each is a row, is set aside, or is ambiguous and causes an error.
import { readerMessage } from '../../lang/en/readers.js';
import { quoted } from '../errors.js';
import type { Line } from './lines.js';
import { errorAt, placeIn, type ReaderOptions } from './reader.js';
import type { ParseOptions } from './symbol-key.js';
import { countNumbersBelow, isHeader, isNumbers, MAX_NUMBER_LINES } from './sizes.js';

export interface Block {
  body: Line[];
  /** The lines of numbers above the grid. */
  header: Line[];
  /** The first line of numbers below the grid. */
  footer?: Line;
  /** A title or note that seems to give the coordinates of the start or the goal. */
  hint: Line | undefined;
}

type LineKind = 'row' | 'aside' | 'ambiguous';

const SAMPLE_LINES = 16;
const SAMPLE_CELLS = 200;

/** The symbols for wall, floor, start and goal that are understood without an option. */
const USUAL_SYMBOL = /^[#%@+█*._|XWOSAPTEGBF-]$/i;
const NUMBER = /^-?[\d.]+(e[-+]\d+)?$/i;
const RULER = /^([-=_~*`])\1{2,}$|^=+$/;
/** A comment such as `# B`. */
const COMMENT = /^(#+|\/\/) +[\p{L}\d][\p{L}\d ]*$/u;
/** Shows that cells are not separated by spaces: a wall touches a symbol, a sign is doubled, or a line is drawn. */
const PACKED = /([=~$&^])\1|[#%@█*]\S|\S[#%@█*]|[XW+]{2}|[|\u2500-\u257f]/i;
/** A title such as `1.`, or `7x9` with text after it. */
const NUMBERED_TITLE = /^\d+[.):]$|^\d+[x×]\d+\D/;
/** Coordinates such as `4 2` and `(4, 2)`. */
const POINT = /^\s*\(?\d+(, ?| )\d+\)?\s*$/;
/** A row as `formatMaze` writes it. Ends that touch, as in `STT.`, must not be taken for a word. */
const WRITTEN = /^[.#ST]+$/;
const WHOLE_WALL = /^(\S)\1+$/;
const STARTS_AS_TABLE = /^(\S?[,;\t]){2}/;
const TOP_OF_DRAWING = /^\s*([+o]-|[\u2500-\u257f])/;
const PLACED_END = /\b(start|goal|end|exit|finish|target)\W{1,4}\d+\W{1,3}\d/i;

const isEmpty = ({ text }: Line) => !/[^\s,;"]/.test(text);

/** Whether a line looks like a row, before there is a sample to compare it with. */
function seemsRow(lines: Line[], index: number, named: string): boolean {
  const text = lines[index].text.trim();
  if (STARTS_AS_TABLE.test(text) || WRITTEN.test(text) || !hasWord(text, named)) return true;
  const fields = text.split(/[\s,;"]+/);
  if (fields.length > 1 && fields.every((field) => isCellWord(field) || !hasWord(field, named))) return true;
  return [index - 1, index + 1].some((other) => areLetterRows(text, lines[other]?.text.trim()));
}

/** Returns a function that splits a line into cells as the sample's lines are split. */
function splitterFor(sample: Line[]): (line: Line) => string[] {
  const isUsual = (pattern: RegExp) => sample.filter(({ text }) => pattern.test(text)).length > sample.length / 2;
  if (isUsual(/[,;\t]/)) return ({ text }) => text.split(/[,;\t]/).map((field) => field.replaceAll('"', '').trim());
  const isSpaced = isUsual(/\S \S/) && sample.every(({ text }) => !PACKED.test(text));
  return isSpaced ? ({ text }) => text.trim().split(/\s+/) : ({ text }) => [...text.trimEnd()];
}

/** Returns a function that classifies a line by the rows in `sample`. `inner` is its neighbour towards the middle. */
function classifierFor(sample: Line[], named: string): (line: Line, inner?: Line) => LineKind {
  const split = splitterFor(sample);
  const rows = sample.map((line) => ({ line, cells: split(line) }));
  const widths = rows.map(({ cells }) => cells.length);
  const countOf = (width: number) => widths.filter((other) => other === width).length;
  const [width] = widths.toSorted((a, b) => countOf(b) - countOf(a) || b - a);
  const models = rows
    .filter(({ cells }) => cells.length === width || countOf(width) === 1)
    .map(({ line, cells }) => ({ line, symbols: [...new Set(cells.slice(0, SAMPLE_CELLS))] }));
  const symbolsBeside = (line?: Line) => new Set(models.flatMap((model) => (model.line === line ? [] : model.symbols)));
  const allSymbols = symbolsBeside();

  return (line, inner) => {
    // A line of the sample is compared only with the other lines.
    const symbols = sample.includes(line) ? symbolsBeside(line) : allSymbols;
    const text = line.text.trim();
    const cells = split(line);
    const fits =
      cells.length === width || (symbols.has(' ') && sample.every((row) => row.text.length === line.text.length));
    if (RULER.test(text) && !named.includes(text[0])) {
      if (TOP_OF_DRAWING.test(inner?.text ?? '')) return 'aside';
      if (text[0] === '_' && inner?.text.includes('|')) return 'row';
      if (symbols.has(text[0])) return fits || symbols.has(' ') ? 'row' : 'ambiguous';
      return !fits || /[=~`]/.test(text) ? 'aside' : symbols.has(' ') || symbols.has('.') ? 'ambiguous' : 'row';
    }

    const isWordy = hasWord(text, named + [...symbols].filter((symbol) => symbol.length === 1).join(''));
    const isOnlyMisfit = !fits && !isWordy && countOf(width) >= Math.max(2, sample.length - 1);
    const isOutside = !symbols.has(' ') || WHOLE_WALL.test(inner?.text.trim() ?? '');
    if (isOnlyMisfit && isOutside && width > 2 && inner?.text.trim().length === width && /^\p{L}$/u.test(line.text))
      return 'ambiguous';
    if (COMMENT.test(text) && TOP_OF_DRAWING.test(inner?.text ?? '')) return 'aside';
    if (isOnlyMisfit && COMMENT.test(text)) {
      // A comment could be a row without its trailing blanks, but not in a grid with no blanks or outside its wall.
      if (isOutside) return 'aside';
      if (!/\d/.test(text)) return 'ambiguous';
    }

    const filled = (some: string[]) => some.filter((cell) => cell.trim());
    // Where floor is 0, a row has no empty fields, so `1,wall,,,` is a line of a legend.
    const isLegendLine = symbols.has('0') && width > 2 && filled(cells).length === 2 && cells.some(isCellWord);
    if (isLegendLine) return 'aside';

    if (!isWordy && [...text].every((symbol) => symbol === ' ' || USUAL_SYMBOL.test(symbol))) return 'row';

    // In a grid of walls and blanks, a digit is only a mark, so it does not make other numbers cells.
    const hasNumbers = symbols.has('0') || (!symbols.has(' ') && [...symbols].some((symbol) => /\d/.test(symbol)));
    if (!hasNumbers && (NUMBERED_TITLE.test(text) || (!fits && POINT.test(text)))) return 'aside';
    const isWordOfEnds = fits && /^[XWOSAPTEGBF ._-]+$/.test(text);
    const isKnown = (cell: string) =>
      symbols.has(cell) ||
      named.includes(cell) ||
      (hasNumbers && NUMBER.test(cell)) ||
      (cells.length > 1 && isCellWord(cell)) ||
      (USUAL_SYMBOL.test(cell) && (!isWordy || isWordOfEnds));
    // A whole row with a note after it is still a row.
    const first = filled(cells.slice(0, width));
    if (cells.length > width && first.length > 1 && first.every(isKnown) && !/^\p{L}/u.test(text)) return 'row';

    const strange = filled(cells).filter((cell) => !isKnown(cell)).length / filled(cells).length;
    if (!fits) {
      const isLabel =
        /\p{L}/u.test(text) && (strange >= 0.5 || (!hasNumbers && /\p{L} ?\d/u.test(text) && strange > 0));
      const isDamagedRow =
        strange < 0.5 && Math.abs(cells.length - width) === 1 && cells.length > 2 && isKnown(cells[0]);
      return (isWordy || isLabel) && isDamagedRow ? 'ambiguous' : isWordy || isLabel ? 'aside' : 'row';
    }
    // A row with a bad cell is kept, so that the error can name that cell.
    if (strange < 0.5 || !/\p{L}/u.test(text) || areLetterRows(text, inner?.text.trim())) return 'row';
    return !isWordy ? 'row' : strange > 0.5 ? 'aside' : 'ambiguous';
  };
}

/** The rows of a text, without its titles, notes and sizes. */
export function findBlock(lines: Line[], options: ReaderOptions): Block {
  const named = namedIn(options);
  // Where blanks are wall, a line of blanks is a row.
  const isSkipped = options.wallSymbols === ' ' ? ({ text }: Line) => !text : isEmpty;
  const filled = lines.filter((line) => !isSkipped(line));
  const likely = filled.filter((_, index) => seemsRow(filled, index, named));
  if (likely.length === 0) return { body: [], header: [], hint: undefined };
  const from = Math.max(0, (likely.length - SAMPLE_LINES) >> 1);
  const sample = likely.slice(from, from + SAMPLE_LINES);
  const classify = classifierFor(sample, named);

  function isAside(index: number, inwards: number): boolean {
    const line = filled[index];
    const kind = isEmpty(line) ? 'row' : classify(line, filled[index + inwards]);
    if (kind !== 'ambiguous') return kind === 'aside';
    throw errorAt(placeIn(line), readerMessage('lineMayBeRow', { text: quoted(line.text.trim()) }), 'ambiguous-maze');
  }

  let [first, last] = [0, filled.length - 1];
  while (last > 0 && filled[last] !== likely[0] && isAside(last, -1)) last--;
  const numbersBelow = options.usesOldRules
    ? 0
    : countNumbersBelow(filled.slice(filled.indexOf(likely[0]), last + 1), sample);
  last -= numbersBelow;
  const footer = numbersBelow > 0 ? filled[last + 1] : undefined;
  const header: Line[] = [];
  for (; first < last; first++) {
    const line = filled[first];
    if (isNumbers(line)) {
      if (header.length === MAX_NUMBER_LINES) break;
      if (!isHeader(line, filled.slice(first + 1, last + 1), header.length === 0, options)) break;
      header.push(line);
    } else if (!isAside(first, 1)) break;
  }

  const body = lines.slice(lines.indexOf(filled[first]), lines.indexOf(filled[last]) + 1);
  // A line such as `Level 1` separates the floors of a drawing, and is not a title.
  const isTitle = (line: Line, index: number) =>
    mayHaveLetters(line.text) &&
    /\p{L}{2}|\p{L} ?\d/u.test(line.text) &&
    !(/^\s*Level \d+\s*$/.test(line.text) && TOP_OF_DRAWING.test(body[index + 1]?.text ?? '')) &&
    classify(line, body[index - 1]) === 'aside';
  const title = body.slice(0, -1).find((line, index) => index > 0 && isTitle(line, index));
  if (title) {
    throw errorAt(
      placeIn(title),
      readerMessage('titleBetweenRows', { text: quoted(title.text.trim()) }),
      'ambiguous-maze',
    );
  }
  const [above, below] = [filled.slice(0, first), filled.slice(last + 1)];
  const hint =
    [...above, ...below].find(({ text }) => PLACED_END.test(text)) ?? below.find(({ text }) => POINT.test(text));
  return { body, header, footer, hint };
}

/** Words that a table or a literal uses as cells. */
export const isCellWord = (text: string): boolean =>
  /^(true|false|start|end|goal|exit|finish|target|wall|open|floor|path|empty)$/i.test(text);

/** The symbols that the options name, joined into one string. */
export const namedIn = ({ wallSymbols, startSymbols, goalSymbols }: ParseOptions): string =>
  [wallSymbols, startSymbols, goalSymbols].join('');

/** Three or more letters from a to z, or two or more other letters, which mazes do not use as symbols. */
const LETTERS = /[a-z]{3,}|[^\P{L}a-z]{2,}/giu;

/** A quick test, so that most rows skip the slow tests for words. */
const mayHaveLetters = (text: string): boolean => /[A-Za-z\u00c0-\u24ff\u2c00-\ud7ff]/.test(text);

/** Whether the text has a word: letters that touch, two or more of which are not walls, floor or `known`. */
export function hasWord(text: string, known = ''): boolean {
  if (!mayHaveLetters(text)) return false;
  const isStrange = (letter: string) => !'XWOxwo'.includes(letter) && !known.includes(letter);
  return (text.match(LETTERS) ?? []).some((run) => new Set(run).size > 1 && [...run].filter(isStrange).length > 1);
}

/** Whether two lines are rows of letters, such as FrozenLake's: no spaces, one length, one case and few symbols. */
export function areLetterRows(text: string, other = ''): boolean {
  const both = text + other;
  const symbols = new Set(both);
  const isOneCase = both === both.toUpperCase() || both === both.toLowerCase();
  return text.length === other.length && isOneCase && !symbols.has(' ') && symbols.size <= Math.min(6, text.length + 1);
}
