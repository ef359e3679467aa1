// Gives each symbol of a grid its role: the one that the options name, or else the one in the grid's convention.
import { isGoalLetter, isStartLetter, type ParsedGrid, type ReaderOptions } from './reader.js';
import {
  BLANK,
  fillsEdge,
  folded,
  formatSymbols,
  isNumber,
  type KeyEntry,
  parseSymbols,
  type Role,
  type SymbolKey,
} from './symbol-key.js';

export interface Convention extends Pick<ParsedGrid, 'notation' | 'wall' | 'isBinary'> {
  /** The convention gives every symbol a role, so the roles need no check. */
  isCertain?: boolean;
  /** Letters are passed in upper case. */
  roleOf(symbol: string): KeyEntry['role'];
}

const FROZEN_LAKE: Record<string, Role> = { S: 'start', F: 'floor', H: 'wall', G: 'goal' };
const PACMAN: Record<string, Role> = { '.': 'goal', G: 'floor', O: 'floor' };
const DIGITS: Role[] = ['floor', 'wall', 'start', 'goal'];

export const isFloorSign = (symbol: string): boolean => /^[ ._-]$/.test(symbol);

/** The roles that hold in every convention. */
function commonRole(symbol: string): Role | undefined {
  if (isStartLetter(symbol) || symbol === 'START') return 'start';
  if (isGoalLetter(symbol) || /^(END|GOAL|EXIT|FINISH)$/.test(symbol)) return 'goal';
  if (isFloorSign(symbol) || /^(FLOOR|OPEN|PATH)$/.test(symbol)) return 'floor';
  return symbol === 'WALL' ? 'wall' : undefined;
}

/** The roles that `wallSymbols`, `startSymbols` and `goalSymbols` give to `symbols`. */
export function namedRoles(options: ReaderOptions, symbols: readonly string[]) {
  const named = (['start', 'goal', 'wall'] as const).flatMap((role) => {
    const names = parseSymbols(options[`${role}Symbols`], symbols);
    return names ? [{ role, ...names }] : [];
  });
  return {
    isNamed: (role: KeyEntry['role']) => named.some((names) => names.role === role),
    // With walls of "X" and a goal of "x", the case decides.
    roleOf: (symbol: string): Role | undefined =>
      (named.find(({ matchesExactly }) => matchesExactly(symbol)) ?? named.find(({ matches }) => matches(symbol)))
        ?.role,
  };
}

/** Infers the convention from the symbols. `mayBeCosts` is called only for a grid of numbers. */
function conventionOf(
  entries: readonly KeyEntry[],
  corner: string,
  costs: boolean | undefined,
  mayBeCosts: () => boolean,
): Convention {
  const counts = new Map<string, number>();
  let [numbered, hasZero, hasLarge] = [0, false, false];
  for (const { symbol, count } of entries) {
    if (isNumber(symbol)) {
      numbered += count;
      hasZero ||= Number(symbol) === 0;
      hasLarge ||= Number(symbol) > 1;
    } else counts.set(symbol.toUpperCase(), (counts.get(symbol.toUpperCase()) ?? 0) + count);
  }
  const signs = [...counts.keys()];
  const count = (symbol = '') => counts.get(symbol) ?? 0;
  const commonest = (symbols: string[]) => symbols.filter(count).sort((a, b) => count(b) - count(a))[0];

  let wall: string | undefined = commonest([...'#%@+X█', 'WALL']) ?? commonest([...'*W']);
  // Stars that begin in the corner are the outer wall, not a drawn path. The other wall symbol then has no role.
  if (corner === '*' && count('*') > count(wall)) wall = '*';
  const isPath = (symbol: string) => /^[*+O]$/.test(symbol) && count(symbol) > 1 && !(corner === '*' && symbol === '+');
  const openRole = (symbol: string) => (isPath(symbol) ? 'floor' : commonRole(symbol));
  const tileRole = (symbol: string) => (symbol === wall ? 'wall' : openRole(symbol));

  // Among 0 and 1, a single X is a mark.
  const isMark = hasZero && wall === 'X' && count(wall) === 1 && entries.some(({ symbol }) => symbol === '1');
  const isNumbers = numbered > 0 && (!wall || isMark || (isPath(wall) && numbered > count(wall)));
  if (costs ?? (isNumbers && hasLarge && !hasZero && !signs.some(isFloorSign) && mayBeCosts()))
    return { notation: 'costs', roleOf: (symbol) => (isNumber(symbol) ? 'cost' : tileRole(symbol)) };
  if (isNumbers) {
    const roleOf = (symbol: string) => (isNumber(symbol) ? DIGITS[Number(symbol)] : openRole(symbol));
    return { notation: 'tiles', wall: '1', isBinary: true, roleOf };
  }
  if (!numbered && signs.every((sign) => sign in FROZEN_LAKE) && count('F') > 0 && count('G') + count('H') > 0)
    return { notation: 'tiles', wall: 'H', isCertain: true, roleOf: (symbol) => FROZEN_LAKE[symbol] };
  if (wall === '%' && count('P') > 0)
    return { notation: 'tiles', wall, roleOf: (symbol) => PACMAN[symbol] ?? tileRole(symbol) };
  return { notation: 'tiles', wall: wall ?? '', roleOf: tileRole };
}

/**
 * The convention for a grid of booleans. True is wall if it makes the outer wall, or if False is in the first and last
 * cells and makes none. Any other such grid is ambiguous.
 */
function booleans(key: SymbolKey): Convention | undefined {
  if (key.entries.length !== 2 || !key.entries.every(({ symbol }) => /^(true|false)$/i.test(symbol))) return undefined;
  const corner = key.entryAt(0);
  if (corner !== key.entryAt(key.rows * key.cols * key.levels - 1)) return undefined;
  if (/true/i.test(corner.symbol) !== fillsEdge(key, corner)) return undefined;
  const wall = key.entries.find(({ symbol }) => /true/i.test(symbol))?.symbol;
  return { notation: 'tiles', wall, roleOf: (symbol) => (symbol === 'TRUE' ? 'wall' : 'floor') };
}

/** Fills in the roles of the symbol key, and returns how the grid was read. */
export function assignRoles(key: SymbolKey, options: ReaderOptions, fixed?: Convention) {
  const { entries, entryAt } = key;
  const symbols = entries.map(({ symbol }) => symbol);
  const { isNamed, roleOf: namedRole } = namedRoles(options, symbols);
  const hasNamedEnds = isNamed('start') || isNamed('goal');
  const isEnd = ({ symbol }: KeyEntry) => /start|goal/.test(namedRole(symbol) ?? '');
  // When all the other numbers are named, the one that is left is the floor.
  const mayBeCosts = () => !hasNamedEnds || symbols.filter((each) => isNumber(each) && !namedRole(each)).length > 1;
  const rest = hasNamedEnds ? entries.filter((entry) => !isEnd(entry)) : entries;
  const { roleOf, ...reading } =
    fixed ?? booleans(key) ?? conventionOf(rest, entryAt(0).symbol, options.costs, mayBeCosts);

  for (const entry of entries) {
    const usual = roleOf(entry.symbol.toUpperCase());
    entry.role = namedRole(entry.symbol) ?? (isNamed(usual ?? 'wall') ? 'floor' : usual);
  }
  if (reading.notation === 'costs') return reading;

  // If the walls are named and there is only one other symbol, it is the floor, even if it is a letter such as S or T.
  const [other, ...more] = entries.filter(({ symbol }) => !namedRole(symbol));
  if (
    isNamed('wall') &&
    more.length === 0 &&
    other?.count > 4 &&
    other.role !== 'wall' &&
    !fixed &&
    !isFloorSign(other.symbol)
  )
    other.role = 'floor';

  const having = (wanted: Role) => entries.filter(({ role }) => role === wanted).map(({ symbol }) => symbol);
  const walls = having('wall');
  const wall = isNamed('wall') ? walls.join(walls.includes(BLANK) ? '' : ' ') : reading.wall;
  if (reading.isBinary) return { ...reading, wall, swap: walls.map(folded).includes('0') ? '1' : '0' };
  // A drawn path stays floor when wall and floor are swapped.
  const floors = having('floor');
  const swapped = floors.some(isFloorSign) ? floors.filter(isFloorSign) : floors;
  const canSwap = !fixed && walls.length > 0 && swapped.length > 0;
  return { ...reading, wall, swap: canSwap ? formatSymbols(swapped.sort(), symbols) : undefined };
}
