// The symbol key says what each symbol of a grid stands for. A user can see it, and change it through the options
// `wallSymbols`, `startSymbols` and `goalSymbols`, whose syntax is also here.
import type { Message } from '../../lang/message.js';
import { MazeError, type MazeErrorCode } from '../errors.js';
import type { Cell } from '../maze/maze.js';
import type { EndOptions } from '../maze/ends.js';

export interface ParseOptions extends EndOptions {
  /** The symbols that are wall, in place of those that the text suggests. */
  wallSymbols?: string;
  /** The symbols that mark the start, in place of those that the text suggests. */
  startSymbols?: string;
  /** The symbols that mark the goals, in place of those that the text suggests. */
  goalSymbols?: string;
  /** Whether each number is the cost to enter its cell. If this is left out, the text decides. */
  costs?: boolean;
}

export type Role = 'wall' | 'floor' | 'start' | 'goal';

export interface KeyEntry {
  /** The symbol as it is written. A space stands for any blank cell. */
  symbol: string;
  count: number;
  /** Undefined if the symbol has no role yet. */
  role: Role | 'cost' | undefined;
}

export interface SymbolKey {
  rows: number;
  cols: number;
  levels: number;
  /** One entry for each symbol, the commonest first. */
  entries: readonly KeyEntry[];
  entryAt(cell: Cell): KeyEntry;
}

/** How many cells of the outer edge each symbol has. */
export function edgeCounts({ rows, cols, entryAt }: SymbolKey): Map<KeyEntry, number> {
  const counts = new Map<KeyEntry, number>();
  for (let row = 0; row < rows; row++) {
    const stride = row === 0 || row === rows - 1 ? 1 : Math.max(1, cols - 1);
    for (let col = 0; col < cols; col += stride) {
      const entry = entryAt(row * cols + col);
      counts.set(entry, (counts.get(entry) ?? 0) + 1);
    }
  }
  return counts;
}

/** Whether a symbol fills the outer edge, apart from two openings. */
export const fillsEdge = (key: SymbolKey, entry: KeyEntry): boolean =>
  (edgeCounts(key).get(entry) ?? 0) >= 2 * (key.rows + key.cols - 2) - 2;

/** The error for a text whose grid was found, but whose meaning is unclear. */
export class AmbiguityError extends MazeError {
  constructor(
    code: MazeErrorCode,
    message: Message,
    readonly key: SymbolKey | undefined,
    /** The options that the message suggests. With them the text can be read. */
    readonly suggestion: ParseOptions | undefined,
  ) {
    super(code, message);
  }
}

/**
 * The options under which each symbol has its role in `roles`, or else the one in the key, or else is floor.
 * Numbers stay costs until one of them is made floor. `costs` is undefined where it makes no difference.
 */
export function optionsFor({ entries }: SymbolKey, roles: ReadonlyMap<string, Role | 'cost'>): ParseOptions {
  const symbols = entries.map(({ symbol }) => symbol);
  const having = (wanted: Role | 'cost') =>
    entries.filter(({ symbol, role }) => (roles.get(symbol) ?? role ?? 'floor') === wanted).map(({ symbol }) => symbol);
  const floorNumbers = having('floor').filter(isNumber).map(Number);
  const keepsCosts = floorNumbers.length === 0 && having('cost').length > 0;
  const looksLikeCosts = having('cost').length > 0 || (floorNumbers.length > 1 && !floorNumbers.includes(0));
  return {
    wallSymbols: formatSymbols(having('wall'), symbols),
    startSymbols: formatSymbols(having('start'), symbols),
    goalSymbols: formatSymbols(having('goal'), symbols),
    costs: looksLikeCosts ? keepsCosts : undefined,
  };
}

/** Any blank cell: a space, an empty field, or the padding of a short row. */
export const BLANK = ' ';

const NONE = 'none';
/** Begins a list that can name any symbol: comma-separated, case-sensitive, and with escapes such as %20. */
const EXACTLY = 'exactly:';

export const isNumber = (symbol: string): boolean => /^\d+(\.\d+)?(e[-+]\d+)?$/i.test(symbol);

/** A symbol in the form in which it is compared, where neither case nor the way a number is written matters. */
export const folded = (symbol: string): string => (isNumber(symbol) ? String(Number(symbol)) : symbol.toUpperCase());

const escaped = (symbol: string) =>
  symbol.replace(/[\0- %,"&<>]/g, (sign) => `%${sign.charCodeAt(0).toString(16).padStart(2, '0')}`);
const unescaped = (text: string) =>
  text.replace(/%([\da-f]{2})/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

/** A word names a whole field if the grid has such a field, and otherwise each of its characters. */
function namesIn(optionText: string, symbols: readonly string[]): string[] {
  const fields = new Set(
    symbols.flatMap((symbol) => (symbol.length > 1 ? [symbol.toUpperCase(), folded(symbol)] : [])),
  );
  const isField = (word: string) => fields.has(word.toUpperCase()) || /^-\d+$/.test(word);
  if (isField(optionText)) return [optionText];
  if (optionText === NONE) return [];
  // A space or comma is a symbol itself, unless it stands between the words of a list.
  const isList = optionText.includes(' ') || optionText.split(',').some(isField);
  const words = isList ? optionText.split(/(?<=\S)[ ,]+(?=\S)/) : [optionText];
  return words.flatMap((word) => (isField(word.trim()) ? word.split(/( )/).filter(Boolean) : [...word]));
}

interface SymbolMatcher {
  /** Whether the option names the symbol just as it is written, in the same case. */
  matchesExactly(symbol: string): boolean;
  matches(symbol: string): boolean;
}

/** Reads an option against a grid's `symbols`. Undefined if the option is left out. */
export function parseSymbols(option: string | undefined, symbols: readonly string[]): SymbolMatcher | undefined {
  const optionText = String(option ?? '');
  if (!optionText) return undefined;
  const isExact = optionText.startsWith(EXACTLY);
  const names = isExact ? optionText.slice(EXACTLY.length).split(',').map(unescaped) : namesIn(optionText, symbols);
  const [written, alike] = [new Set(names), new Set(names.map(folded))];
  return {
    matchesExactly: (symbol) => written.has(symbol),
    matches: (symbol) => (isExact ? written.has(symbol) : alike.has(folded(symbol))),
  };
}

/** The plainest text that names the `chosen` symbols and no others, and needs no escape in an attribute. */
export function formatSymbols(chosen: readonly string[], symbols: readonly string[]): string {
  const wanted = new Set(chosen);
  // A space is read as a symbol only at the beginning or end of the option.
  const plain = (wanted.has(BLANK) ? BLANK : '') + chosen.filter((symbol) => symbol !== BLANK).join(' ') || NONE;
  const { matches } = parseSymbols(plain, symbols)!;
  const isFaithful = !/\p{Cc}|"|&[\w#]/u.test(plain) && symbols.every((each) => matches(each) === wanted.has(each));
  return isFaithful ? plain : EXACTLY + chosen.map(escaped).join();
}
