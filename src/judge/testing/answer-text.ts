// Splits what a program printed or returned into lines, and finds the cells, moves and numbers in each.
import type { Data } from '../program/outcome.js';
import { printedResult } from '../program/position/reported-result.js';
import type { TestMaze } from './test-plan.js';

export interface Line {
  text: string;
  /** The line's words, with `@` for a list of cells or moves and `#` for a number. */
  form: string;
  /** Like `form`, with `0` for zero and `-` for a negative or huge number, by which programs say "no path". */
  signedForm: string;
  /** Each list of cells, or of moves such as `DDRR` and `left`. */
  lists: (number[][] | string[])[];
  numbers: number[];
  /** The symbols of a printed maze, row by row. All its rows count as one line. */
  drawing?: string[];
}

const FIELD = `["']?(row|col|column|[rcxy])["']? ?[:=] ?(-?\\d+)`;
const NAMED_CELL = new RegExp(`(?:\\b\\w+ (?=\\{)|\\b\\w+)?[({] ?${FIELD}, ?${FIELD}[^(){}]*[)}]`, 'gi');
const CELL = /[([{<] ?-?\d+(?:(?: ?[,;] ?| )-?\d+){1,2} ?[)\]}>]|\b\d+, ?\d+\b(?!\.\d)/g;
const MOVE =
  /\b(?:[UDLR]+|[udlr]+|[NSEW]+|[Uu]p|UP|[Dd]own|DOWN|[Ll]eft|LEFT|[Rr]ight|RIGHT|[Nn]orth|NORTH|[Ss]outh|SOUTH|[Ee]ast|EAST|[Ww]est|WEST)\b/g;
const listOf = ({ source }: RegExp) => `(?:${source})(?:[\\s,;>→=|"'-]*(?:${source}))*`;
const TOKEN = new RegExp(`(${listOf(CELL)})|(${listOf(MOVE)})|-?\\d+(?:\\.\\d+)?(?:e[+-]?\\d+)?`, 'g');
const THING = '(path|solution|route|way|exit|goal)';
const SAYS_NO = /^no\b|(\bnot|n't) (a|any) |\b(keine?n?|aucune?)\b|found nothing|没有/i;
const SAYS_YES = new RegExp(
  `\\b${THING}\\b.*\\b(found|exists|reached)|(found|there is) (a|the) (\\w+ )?${THING}|(^|is )(found|solved|solvable|reachable)$`,
  'i',
);
const MAX_LINES = 500;

const integersIn = (text: string) => text.match(/-?\d+/g)!.map(Number);
const signOf = (number: number) => (number < 0 || /^(9{3,}|\d{6,})$/.test(`${number}`) ? '-' : number ? '#' : '0');

export function parseLine(text: string): Line {
  const lists: Line['lists'] = [];
  const numbers: number[] = [];
  const signedForm = text
    .replace(NAMED_CELL, (_, name, one, _other, two) =>
      /^(col|c$|x)/i.test(name) ? `(${two},${one})` : `(${one},${two})`,
    )
    .replace(/[#@]/g, '')
    .replace(TOKEN, (token, cells, moves) => {
      if (cells) lists.push(token.match(CELL)!.map(integersIn));
      else if (moves) lists.push(token.match(MOVE)!);
      else numbers.push(Number(token));
      return cells || moves ? ' @ ' : ` \0${signOf(Number(token))} `;
    })
    .replace(/\0(.)|(\[ ?\]|\( ?\)|\{ ?\})|(\w)'(?=t\b)|[ -/:-?[-`{-~]/g, (_, sign, empty, letter) =>
      empty ? ' [] ' : letter ? `${letter}'` : (sign ?? ' '),
    )
    .replace(/ +/g, ' ')
    .replace(/@( @)+/g, '@')
    .trim();
  // A pair that stands alone may be a cell, or two numbers such as a length and a count.
  if (/^[([]? ?-?\d+(,? ?-?\d+){0,2} ?[)\]]?$/.test(text.slice(0, 24)) && /\d[, ]/.test(text) && text.length < 24) {
    const pair = integersIn(text);
    return { text, form: '@', signedForm: pair.map(signOf).join(' '), lists: [[pair]], numbers: pair };
  }
  return { text, form: signedForm.replace(/[-0#]( [-0#])*/g, '#'), signedForm, lists, numbers };
}

export const cellListsIn = ({ lists }: Line): number[][][] =>
  lists.filter((list): list is number[][] => Array.isArray(list[0]));

/** Writes a value as a program might print it. An object that has a row and a column is written as a cell. */
export function textOf(value: Data): string {
  if (typeof value === 'string') return value;
  return JSON.stringify(value, (_, item) => {
    const cell = [item?.row ?? item?.r ?? item?.y, item?.col ?? item?.column ?? item?.c ?? item?.x];
    return cell.every(Number.isInteger) ? [...cell, ...(item.level === undefined ? [] : [item.level])] : item;
  });
}

/** The symbols of the maze, if these lines draw it: they have its size, and one symbol for all of its walls. */
function drawingIn(lines: string[], { maze, rows }: TestMaze): string[] | undefined {
  if (!rows || lines.length < rows.length) return undefined;
  const symbols: string[] = [];
  for (const line of lines) {
    const row = [line, line.replace(/(.) /g, '$1'), line.replace(/^\[ ?| ?\]$|, ?|['"]/g, '')]
      .map((each) => [...each])
      .find((each) => each.length === maze.cols);
    if (!row) return undefined;
    symbols.push(...row);
  }
  const walls = new Set(symbols.filter((_, cell) => maze.isSolid(cell)));
  // A word, a number or a cell may be as long as a row by chance.
  const added = symbols
    .filter((symbol, cell) => symbol !== rows[Math.floor(cell / maze.cols)][cell % maze.cols])
    .join('');
  const isText = /[()[\],]/.test(added) || (rows.length === 1 && new Set(added).size > 1 && /\w/.test(added));
  return walls.size < 2 && !isText ? symbols : undefined;
}

/**
 * The last printed lines that are not blank. A list that is spread over several lines counts as one. `drawn` is the
 * maze, if the program is one that prints its mazes.
 */
export function printedLines(output: string, drawn?: TestMaze): Line[] {
  const texts = output
    // eslint-disable-next-line no-control-regex -- These are the terminal's colour codes.
    .replace(/\x1b\[[\d;]*\w|\r/g, '')
    .split('\n')
    .slice(-MAX_LINES);
  const height = drawn?.maze.rows ?? 1;
  const depthOf = (text: string) => text.split(/[\]}]/).length - text.split(/[[{]/).length;
  const lines: Line[] = [];
  while (texts.length > 0) {
    const drawing = drawn && texts.at(-1) ? drawingIn(texts.slice(-height), drawn) : undefined;
    let text = texts.splice(drawing ? -height : -1).at(-1)!;
    for (let depth = depthOf(text); depth > 0 && texts.length > 0; text = `${texts.pop()} ${text}`)
      depth += depthOf(texts.at(-1)!);
    text = text.replace(/\s+/g, ' ').trim();
    const isDecoration =
      !/\p{L}{2}|\d|[[\]]|\p{Script=Han}/u.test(text) && /--|[#*.|+=_\u2500-\u25ff].|.[#*|\u2500-\u25ff]/.test(text);
    if (drawing || isDecoration) lines.push({ ...parseLine(''), text, drawing: drawing ?? [] });
    else if (text) lines.push(parseLine(text));
  }
  return lines.reverse();
}

/** Whether the output surely draws the maze. On a narrow maze, other lines may look like its rows. */
export const drawsMaze = (output: string, test: TestMaze): boolean =>
  Math.min(test.maze.rows, test.maze.cols) > 3 && printedLines(output, test).some(({ drawing }) => drawing?.length);

/** Whether the line says in words that there is a path. Undefined if its words are not plain. */
export function saysInWords({ signedForm: form }: Line): boolean | undefined {
  const [isTrue, isFalse] = [/\btrue\b|^yes\b|\byes$/i.test(form), /\bfalse\b|\bno$/i.test(form)];
  if (isTrue !== isFalse) return isTrue;
  const isEmpty = /[-0]|\[\]|\b(none|null|not|nothing)\b/i.test(form);
  if (/^(path|solution|route) (found|exists)/i.test(form)) return !isEmpty || undefined;
  // What comes after a number is a remark, and what ends in one is a count, as in "Unreachable cells: 3".
  const [head, ...rest] = form.split('#');
  if (printedResult(head) === 'not-found' || SAYS_NO.test(head)) return rest[0] === '' ? undefined : false;
  return (SAYS_YES.test(form) && !isEmpty) || undefined;
}

/** Like `saysInWords`, and also for a value: a path or a length says yes, and None, -1 or an empty list says no. */
export function saysPlainly(line: Line): boolean | undefined {
  const { signedForm: form } = line;
  if (/^[@#]$/.test(form)) return true;
  const isNothing = /^0$|^[^@#]*(-|\[\]|\b(none|null|nil|undefined|inf|infinity))$/i.test(form);
  return saysInWords(line) ?? (isNothing ? false : undefined);
}
