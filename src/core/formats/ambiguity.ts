// Finds the grids whose symbols have no clear meaning, and makes the error that suggests options to read them with.
import { readerMessage } from '../../lang/en/readers.js';
import type { Message } from '../../lang/message.js';
import { type MazeErrorCode, quoted } from '../errors.js';
import type { Cell } from '../maze/maze.js';
import { messageAt, type TextPlace } from './reader.js';
import { isFloorSign } from './roles.js';
import {
  type ParseOptions,
  AmbiguityError,
  BLANK,
  edgeCounts,
  fillsEdge,
  isNumber,
  type KeyEntry,
  optionsFor,
  type Role,
  type SymbolKey,
} from './symbol-key.js';

/** The alphabets that `formatMaze` writes. A maze in one of them may have any number of goals. */
const WRITTEN = [/^[.#ST]$/, /^[0-3]$/, /^[1ST]$/];

/** Throws an `AmbiguityError` if the roles in the symbol key are incomplete or implausible. */
export function checkRoles(key: SymbolKey, options: ParseOptions, placeOf: (cell: Cell) => TextPlace): void {
  const { entries } = key;
  const having = (wanted: KeyEntry['role']) => entries.filter(({ role }) => role === wanted);
  const total = (some: KeyEntry[]) => some.reduce((sum, { count }) => sum + count, 0);
  const at = (entry: KeyEntry, problem: Message) => messageAt(placeOf(firstCell(key, entry)), problem);
  const commonAmong = (some: readonly KeyEntry[]) => some.filter((entry) => isCommon(key, entry));
  const ambiguous = (problem: Message, given?: Parameters<typeof guessOptions>[1]) =>
    ambiguityError('ambiguous-maze', problem, key, guessOptions(key, given));

  const unknown = having(undefined);
  if (unknown.length > 0) {
    const numbers = entries.filter(({ symbol }) => isNumber(symbol));
    // Walls, floor and two ends take four numbers at most, of which two are common.
    const areCosts = options.costs ?? (numbers.length > 4 || numbers.filter(({ count }) => count > 1).length > 2);
    const blank = entries.find(({ symbol }) => symbol === BLANK);
    const isBlankAmongCosts =
      areCosts && blank && blank.count < total(numbers) && !numbers.some(({ symbol }) => +symbol === 0);
    const given = new Map<string, KeyEntry['role']>();
    for (const { symbol, role } of numbers)
      if (areCosts || role === 'cost') given.set(symbol, areCosts ? 'cost' : undefined);
    if (isBlankAmongCosts) given.set(BLANK, 'wall');
    const rarest = unknown.find(({ count }) => count === unknown.at(-1)!.count)!;
    const problem = isBlankAmongCosts
      ? at(blank, readerMessage('emptyCellAmongCosts'))
      : at(rarest, readerMessage('symbolHasNoRole', { symbol: quoted(rarest.symbol) }));
    throw ambiguityError('bad-maze', problem, key, guessOptions(key, given));
  }

  const isWritten =
    total(having('start')) === 1 && WRITTEN.some((alphabet) => entries.every(({ symbol }) => alphabet.test(symbol)));
  // Dots that are goals are Pacman's food, of which there may be any amount.
  const commonGoal = commonAmong(having('goal')).find(({ symbol }) => !isFloorSign(symbol));
  if (commonGoal && !isWritten && !options.goalSymbols && options.goal == null) {
    const values = { symbol: quoted(commonGoal.symbol), count: commonGoal.count };
    throw ambiguous(at(commonGoal, readerMessage('symbolMakesManyGoals', values)));
  }

  if (options.wallSymbols) return;
  const floors = commonAmong(having('floor'));
  if (floors.length > 1 && total(having('wall')) < 2 && !floors.every(({ symbol }) => /^[0 ]$/.test(symbol)))
    throw ambiguous(
      readerMessage('twoFloorSymbols', { first: quoted(floors[0].symbol), second: quoted(floors[1].symbol) }),
    );

  const costs = having('cost');
  const singles = costs.filter(({ count }) => count === 1);
  if (options.costs == null && entries.length === 4 && commonAmong(entries).length === 2 && singles.length === 2) {
    const problem = readerMessage('numbersMayNotBeCosts');
    throw ambiguous(problem, new Map(costs.map(({ symbol }) => [symbol, undefined])));
  }
}

/** How many of the commonest symbols are tried as the wall. */
const WALLS_TRIED = 3;

const sizeOf = ({ rows, cols, levels }: SymbolKey) => rows * cols * levels;

/** Whether a symbol is too common to mark a start or a goal. */
export const isCommon = (key: SymbolKey, { count }: KeyEntry): boolean => count > Math.max(4, sizeOf(key) / 10);

function firstCell(key: SymbolKey, entry: KeyEntry): Cell {
  let cell = 0;
  while (key.entryAt(cell) !== entry) cell++;
  return cell;
}

/** Whether a path leads from the start to the goal, which default to the first open cell and the last. */
function hasPath(key: SymbolKey, wall: KeyEntry, start?: KeyEntry, goal?: KeyEntry): boolean {
  const { rows, cols } = key;
  const open = new Uint8Array(sizeOf(key)).map((_, cell) => Number(key.entryAt(cell) !== wall));
  const target = goal ? firstCell(key, goal) : open.lastIndexOf(1);
  const stack = [start ? firstCell(key, start) : open.indexOf(1)];
  while (stack.length > 0) {
    const cell = stack.pop()!;
    if (!open[cell]) continue;
    if (cell === target) return true;
    open[cell] = 0;
    const [row, col] = [Math.floor(cell / cols) % rows, cell % cols];
    if (row > 0) stack.push(cell - cols);
    if (row < rows - 1) stack.push(cell + cols);
    if (col > 0) stack.push(cell - 1);
    if (col < cols - 1) stack.push(cell + 1);
    stack.push(cell - rows * cols, cell + rows * cols);
  }
  return false;
}

/**
 * Guesses options that read the grid: rare symbols are the start and the goal, and the wall is a common symbol that
 * leaves a path. The roles in `given` override those in the symbol key.
 */
export function guessOptions(key: SymbolKey, given: ReadonlyMap<string, KeyEntry['role']> = new Map()): ParseOptions {
  const { entries, cols } = key;
  const roleOf = (entry: KeyEntry) => (given.has(entry.symbol) ? given.get(entry.symbol) : entry.role);
  const costs = entries.filter((entry) => roleOf(entry) === 'cost');
  let start = entries.find((entry) => roleOf(entry) === 'start' && entry.count === 1);
  const goals = entries.filter((entry) => roleOf(entry) === 'goal' && (!isCommon(key, entry) || entry.symbol === '.'));

  // A start is more often on the left, and more often left unmarked, than a goal.
  const singles = entries
    .filter((entry) => entry.count === 1 && entry !== start && !/goal|floor|cost/.test(roleOf(entry) ?? ''))
    .filter((entry) => !given.get(entry.symbol))
    .sort((a, b) => Number(roleOf(a) === 'wall') - Number(roleOf(b) === 'wall'))
    .slice(0, Number(!start) + Number(goals.length === 0))
    .sort((a, b) => (firstCell(key, a) % cols) - (firstCell(key, b) % cols));
  if (goals.length === 0) goals.push(...singles.splice(-1));
  // Where the two marks are E and X, E is the entrance and X the exit.
  else if (!start && /^ex$/i.test(goals[0].symbol + singles.at(0)?.symbol))
    [goals[0], singles[0]] = [singles[0], goals[0]];
  start ??= singles.at(0);

  const others = entries.filter((entry) => entry !== start && !goals.includes(entry) && roleOf(entry) !== 'cost');
  const onEdge = edgeCounts(key);
  const edge = (entry: KeyEntry) => onEdge.get(entry) ?? 0;
  const hasWalls = others.some((entry) => roleOf(entry) === 'wall' && isCommon(key, entry));
  const isFloorAround = ({ symbol }: KeyEntry) => hasWalls && isFloorSign(symbol);
  // A symbol that fills three quarters of the grid is floor, even if it also fills the edge.
  const isOuterWall = (entry: KeyEntry) =>
    fillsEdge(key, entry) && entry.count < 0.75 * sizeOf(key) && !isFloorAround(entry);
  const rank = (entry: KeyEntry) =>
    isOuterWall(entry) || roleOf(entry) === 'wall' ? 0 : roleOf(entry) === 'floor' ? 2 : 1;
  const likely = others
    .filter((entry, place) => roleOf(entry) === 'wall' || (place < WALLS_TRIED && entry.count > 1))
    .filter((entry) => (costs.length > 0 ? roleOf(entry) !== 'floor' : others.length > 1))
    .sort((a, b) => rank(a) - rank(b) || edge(b) - edge(a))
    .slice(0, WALLS_TRIED);
  // A rare symbol as the wall always leaves a path, so that test is made only of common symbols and the likeliest.
  const wall =
    likely.find((entry, place) => (place === 0 || isCommon(key, entry)) && hasPath(key, entry, start, goals[0])) ??
    likely.at(0);

  const roles = new Map<string, Role | 'cost'>(costs.map(({ symbol }) => [symbol, 'cost']));
  for (const entry of others) {
    // A symbol that occurs only on the edge is a second kind of wall.
    const isFrame = entry !== others[0] && !roleOf(entry) && entry.count > 2 && edge(entry) === entry.count;
    roles.set(entry.symbol, entry === wall || (isFrame && others.length > 2) ? 'wall' : 'floor');
  }
  for (const { symbol } of goals) roles.set(symbol, 'goal');
  if (start) roles.set(start.symbol, 'start');
  return optionsFor(key, roles);
}

/** An error whose message ends by suggesting `options`, written as attributes. */
export function ambiguityError(
  code: MazeErrorCode,
  problem: Message,
  key: SymbolKey | undefined,
  options: ParseOptions,
): AmbiguityError {
  const suggestion = Object.entries(options).filter(([, value]) => value !== undefined);
  const attributes = suggestion.map(([name, value]) => `${name.replace('Symbols', '-symbols')}="${value}"`).join(' ');
  const message = readerMessage('withBestGuess', { problem, attributes });
  return new AmbiguityError(code, message, key, Object.fromEntries(suggestion));
}
