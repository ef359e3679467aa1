// The options, types and errors that the readers of all notations share.
import { readerMessage } from '../../lang/en/readers.js';
import type { Message } from '../../lang/message.js';
import { MazeError, type MazeErrorCode } from '../errors.js';
import type { Grid } from '../maze/grid.js';
import type { Cell } from '../maze/maze.js';
import type { Line } from './lines.js';
import type { ParseOptions, SymbolKey } from './symbol-key.js';

export interface ReaderOptions extends ParseOptions {
  /** Leaves out the rules that came after the first release and changed what a text means. Only for migrate.ts. */
  usesOldRules?: boolean;
}

/** A place in the text, counted from 1. */
export interface TextPlace {
  line: number;
  column: number;
}

export const TEXT_START: TextPlace = { line: 1, column: 1 };

export interface Row {
  cells: ArrayLike<string>;
  /** Where a cell is in the text, for messages. */
  placeOf(index: number): TextPlace;
}

export interface Mark {
  cell: Cell;
  symbol: string;
  place: () => TextPlace;
}

/** A maze whose walls are read, and whose start and goals are still to be placed. */
export interface ParsedGrid {
  grid: Grid;
  notation: 'tiles' | 'walls' | 'costs';
  starts: Mark[];
  goals: Mark[];
  /** The cells at which the outer wall is open, in reading order. */
  gaps: Cell[];
  hasWalledCorners: boolean;
  /** Set for a grid with one symbol to a cell. */
  key?: SymbolKey;
  /** Where a cell of such a grid is in the text. */
  placeOf?: (cell: Cell) => TextPlace;
  wall?: string;
  /** The `wallSymbols` that would swap wall and floor. */
  swap?: string;
  /** The grid's numbers are 0 and 1, so either may be meant as wall. */
  isBinary?: boolean;
  /** The text's header says `type octile`, so the maze is meant to be searched with diagonal moves. */
  isOctile?: boolean;
}

export const isStartLetter = (symbol: string): boolean => /^[SAP]$/i.test(symbol);
export const isGoalLetter = (symbol: string): boolean => /^[TEGBF]$/i.test(symbol);

export const placeIn = ({ number, indent }: Line, index = 0): TextPlace => ({
  line: number,
  column: indent + index + 1,
});

export const messageAt = (place: TextPlace, problem: Message): Message =>
  readerMessage('atLineAndColumn', { ...place, problem });

export const errorAt = (place: TextPlace, problem: Message, code: MazeErrorCode = 'bad-maze') =>
  new MazeError(code, messageAt(place, problem));

/** The runs of items between separators. */
export function blocksOf<T>(items: T[], isSeparator: (item: T) => boolean): T[][] {
  const blocks: T[][] = [[]];
  for (const item of items) {
    if (isSeparator(item)) blocks.push([]);
    else blocks[blocks.length - 1].push(item);
  }
  return blocks.filter((block) => block.length > 0);
}

export const longest = (lengths: number[]): number => lengths.reduce((most, length) => Math.max(most, length), 0);
