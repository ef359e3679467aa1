// What each symbol of a grid of tiles, numbers or costs stands for.
import { type Draft, isGoalLetter, isStartLetter, type ParseOptions } from './draft.js';

/** A number is an open cell's cost. */
type Role = 'wall' | 'start' | 'goal' | number;

export interface Roles extends Pick<Draft, 'notation' | 'wall' | 'swap' | 'isBinary'> {
  /** Undefined for a symbol that has none. */
  of(symbol: string): Role | undefined;
}

const isOpenSymbol = (symbol: string) => /^[ ._-]?$/.test(symbol);
const isNumber = (symbol: string) => /^\d+(\.\d+)?(E[-+]\d+)?$/.test(symbol);

function wallsNamed(wallSymbols: string): string[] {
  return /^-\d+$/.test(wallSymbols)
    ? [wallSymbols]
    : [
        ...(wallSymbols.includes(' ') && wallSymbols.trim()
          ? wallSymbols.replace(/(?<=\S)[ ,]+(?=\S)/g, '')
          : wallSymbols),
      ];
}

/** `counts` has every symbol in the grid, letters in upper case. */
export function rolesOf(counts: Map<string, number>, corner: string, options: ParseOptions): Roles {
  const count = (symbol: string) => counts.get(symbol) ?? 0;
  const mostFrequent = (symbols: string) =>
    [...symbols]
      .filter(count)
      .sort((a, b) => count(b) - count(a))
      .at(0);
  const symbols = [...counts.keys()];
  const given =
    options.wallSymbols == null || options.wallSymbols === ''
      ? undefined
      : wallsNamed(String(options.wallSymbols).toUpperCase());
  let usual = mostFrequent('#%@+X█') ?? mostFrequent('*W');
  // Stars around the edge are no drawn path, so the other symbol is left to be asked about.
  if (corner === '*' && count('*') > count(usual ?? '')) usual = '*';
  const isPath = (symbol: string) => /^[*+O]$/.test(symbol) && count(symbol) > 1 && !(corner === '*' && symbol === '+');
  const common = (symbol: string): Role | undefined =>
    isStartLetter(symbol)
      ? 'start'
      : isGoalLetter(symbol)
        ? 'goal'
        : isOpenSymbol(symbol) || isPath(symbol)
          ? 1
          : undefined;

  const numbers = symbols.filter(isNumber).map(Number);
  const numbered = symbols.filter(isNumber).reduce((sum, symbol) => sum + count(symbol), 0);
  if (options.costs || (numbered > 0 && (!usual || (isPath(usual) && numbered > count(usual))))) {
    const hasZero = numbers.includes(0) || symbols.some(isOpenSymbol);
    if (options.costs ?? (!hasZero && numbers.some((number) => number > 1))) {
      const walls = given ?? [usual];
      return {
        notation: 'costs',
        of: (symbol) => (walls.includes(symbol) ? 'wall' : isNumber(symbol) ? Number(symbol) : common(symbol)),
      };
    }
    const walls = given ?? ['1'];
    const ofNumber: Role[] = [1, 1, 'start', 'goal'];
    const of = (symbol: string) =>
      walls.includes(isNumber(symbol) ? String(Number(symbol)) : symbol)
        ? 'wall'
        : isNumber(symbol)
          ? ofNumber[Number(symbol)]
          : common(symbol);
    return { notation: 'tiles', of, wall: walls.join(' '), swap: walls.includes('0') ? '1' : '0', isBinary: true };
  }

  const walls = given ?? (usual ? [usual] : []);
  if (walls.includes(' ')) walls.push('');
  const isPacman = usual === '%' && count('P') > 0;
  const isSwapped = walls.some(isOpenSymbol);
  const of = (symbol: string): Role | undefined => {
    if (walls.includes(symbol)) return 'wall';
    if (isPacman && /^[.GO]$/.test(symbol)) return symbol === '.' ? 'goal' : 1;
    return isSwapped && symbol === usual ? 1 : common(symbol);
  };
  const floor = symbols.filter((symbol) => isOpenSymbol(symbol) && of(symbol) === 1).map((symbol) => symbol || ' ');
  return { notation: 'tiles', of, wall: walls.join(''), swap: isSwapped ? usual : usual && floor.sort().join('') };
}
