// What each symbol of a grid stands for, as a reader can see and change it.
import type { Message } from '../../lang/message.js';
import { MazeError, type MazeErrorCode } from '../errors.js';
import type { Cell } from '../maze/maze.js';
import type { ParseOptions } from './reader.js';

export type Role = 'wall' | 'floor' | 'start' | 'goal';

export interface KeyEntry {
  /** As it is written. A space stands for any blank cell. */
  symbol: string;
  count: number;
  /** Undefined if it has none yet. */
  role: Role | 'cost' | undefined;
}

export interface SymbolKey {
  rows: number;
  cols: number;
  levels: number;
  /** The commonest first. */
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

/** Whether a symbol fills the outer edge, but for two doors. */
export const fillsEdge = (key: SymbolKey, entry: KeyEntry): boolean =>
  (edgeCounts(key).get(entry) ?? 0) >= 2 * (key.rows + key.cols - 2) - 2;

/** The refusal of a text whose grid was found, but not what it means. */
export class AmbiguityError extends MazeError {
  constructor(
    code: MazeErrorCode,
    message: Message,
    readonly key: SymbolKey | undefined,
    /** The options that the message names. With them the text is read. */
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

// How `wallSymbols`, `startSymbols` and `goalSymbols` spell a set of symbols.

/** Any blank cell: a space, an empty field, or the padding of a short row. */
export const BLANK = ' ';

const NONE = 'none';
/** Begins a list that can name anything: parted by commas, in the case given, with %20 for a space and so on. */
const EXACTLY = 'exactly:';

export const isNumber = (symbol: string): boolean => /^\d+(\.\d+)?(e[-+]\d+)?$/i.test(symbol);

/** What is left of a symbol when case, and the way a number is written, do not matter. */
export const folded = (symbol: string): string => (isNumber(symbol) ? String(Number(symbol)) : symbol.toUpperCase());

const escaped = (symbol: string) =>
  symbol.replace(/[\0- %,"&<>]/g, (sign) => `%${sign.charCodeAt(0).toString(16).padStart(2, '0')}`);
const unescaped = (text: string) =>
  text.replace(/%([\da-f]{2})/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));

/** A word names a whole field if the grid has such a field, and otherwise each of its characters. */
function namesIn(spelling: string, symbols: readonly string[]): string[] {
  const fields = new Set(
    symbols.flatMap((symbol) => (symbol.length > 1 ? [symbol.toUpperCase(), folded(symbol)] : [])),
  );
  const isField = (word: string) => fields.has(word.toUpperCase()) || /^-\d+$/.test(word);
  if (isField(spelling)) return [spelling];
  if (spelling === NONE) return [];
  // A space or comma is a symbol itself, unless it stands between the words of a list.
  const isList = spelling.includes(' ') || spelling.split(',').some(isField);
  const words = isList ? spelling.split(/(?<=\S)[ ,]+(?=\S)/) : [spelling];
  return words.flatMap((word) => (isField(word.trim()) ? word.split(/( )/).filter(Boolean) : [...word]));
}

export interface SymbolMatcher {
  /** Whether it names the symbol just as that is written. */
  matchesExactly(symbol: string): boolean;
  matches(symbol: string): boolean;
}

/** What an option names among a grid's `symbols`. Undefined if it is left out. */
export function parseSymbols(option: string | undefined, symbols: readonly string[]): SymbolMatcher | undefined {
  const spelling = String(option ?? '');
  if (!spelling) return undefined;
  const isExact = spelling.startsWith(EXACTLY);
  const names = isExact ? spelling.slice(EXACTLY.length).split(',').map(unescaped) : namesIn(spelling, symbols);
  const [written, alike] = [new Set(names), new Set(names.map(folded))];
  return {
    matchesExactly: (symbol) => written.has(symbol),
    matches: (symbol) => (isExact ? written.has(symbol) : alike.has(folded(symbol))),
  };
}

/** The plainest text that names the `chosen` symbols and no others, and needs no escape in an attribute. */
export function formatSymbols(chosen: readonly string[], symbols: readonly string[]): string {
  const wanted = new Set(chosen);
  // A space is read as a symbol only at an end.
  const plain = (wanted.has(BLANK) ? BLANK : '') + chosen.filter((symbol) => symbol !== BLANK).join(' ') || NONE;
  const { matches } = parseSymbols(plain, symbols)!;
  const isFaithful = !/\p{Cc}|"|&[\w#]/u.test(plain) && symbols.every((each) => matches(each) === wanted.has(each));
  return isFaithful ? plain : EXACTLY + chosen.map(escaped).join();
}
