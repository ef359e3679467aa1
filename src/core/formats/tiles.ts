// Reads grids with one symbol to a cell, including the Moving AI Lab's benchmark maps.
import { readerMessage } from '../../lang/en/readers.js';
import { grouped } from '../../lang/message.js';
import { MAX_COST } from '../limits.js';
import { setTiles } from '../maze/edits.js';
import { Grid } from '../maze/grid.js';
import { checkRoles } from './ambiguity.js';
import { dedented, isBlank, type Line } from './lines.js';
import { errorAt, longest, type ParsedGrid, placeIn, type ReaderOptions, type Row } from './reader.js';
import { assignRoles, type Convention } from './roles.js';
import type { Table } from './rows.js';
import { BLANK, type KeyEntry, type SymbolKey } from './symbol-key.js';

function gridFor({ floors, isPadded }: Table): Grid {
  const rows = floors.flat();
  const odd = floors.find((floor) => floor.length !== floors[0].length);
  if (odd) {
    throw errorAt(
      odd[0].placeOf(0),
      readerMessage('floorHeightDiffers', { count: odd.length, first: floors[0].length }),
    );
  }
  const lengths = rows.map(({ cells }) => cells.length);
  const usual = lengths.toSorted((a, b) => a - b)[lengths.length >> 1];
  const ragged = isPadded ? undefined : rows.find(({ cells }) => cells.length !== usual);
  if (ragged) {
    const { length } = ragged.cells;
    throw errorAt(ragged.placeOf(Math.min(length, usual)), readerMessage('rowLengthDiffers', { count: length, usual }));
  }
  return new Grid(floors[0].length, Math.max(1, longest(lengths)), floors.length, true);
}

/** Gives each symbol a number, so that a million cells need no look-up by text. Blanks and padding are number 0. */
function numbered(rows: Row[], { cols, cellCount }: Grid) {
  const entries: KeyEntry[] = [{ symbol: BLANK, count: 0, role: undefined }];
  const ofText = new Map<string, number>();
  const ofCode = new Int32Array(128).fill(-1);
  const numbers = new Int32Array(cellCount);
  rows.forEach(({ cells }, line) => {
    for (let col = 0; col < cells.length; col++) {
      const symbol = cells[col];
      const code = symbol.length === 1 ? symbol.charCodeAt(0) : 128;
      let number = code < 128 ? ofCode[code] : (ofText.get(symbol) ?? -1);
      if (number < 0) {
        number = /^ *$/.test(symbol) ? 0 : entries.push({ symbol, count: 0, role: undefined }) - 1;
        if (code < 128) ofCode[code] = number;
        else ofText.set(symbol, number);
      }
      entries[(numbers[line * cols + col] = number)].count++;
    }
    entries[0].count += cols - cells.length;
  });
  return { entries, numbers };
}

/** `convention` is given by a format that defines what its symbols mean. */
export function readTiles(table: Table, options: ReaderOptions, convention?: Convention): ParsedGrid {
  const grid = gridFor(table);
  const rows = table.floors.flat();
  const { entries, numbers } = numbered(rows, grid);
  const key: SymbolKey = {
    rows: grid.rows,
    cols: grid.cols,
    levels: grid.levels,
    entries: entries.filter(({ count }) => count > 0).sort((a, b) => b.count - a.count),
    entryAt: (cell) => entries[numbers[cell]],
  };
  const { isCertain, ...reading } = assignRoles(key, options, convention);
  const placeOf = (cell: number) => rows[Math.floor(cell / grid.cols)].placeOf(cell % grid.cols);
  if (!isCertain) checkRoles(key, options, placeOf);

  const costs = entries.map(({ symbol, role }) => (role === 'cost' ? Number(symbol) : 1));
  const solid = new Uint8Array(grid.cellCount);
  const parsed: ParsedGrid = {
    ...reading,
    grid,
    key,
    placeOf,
    starts: [],
    goals: [],
    gaps: [],
    hasWalledCorners: false,
  };
  rows.forEach(({ placeOf }, line) => {
    const isEdge = line % grid.rows === 0 || line % grid.rows === grid.rows - 1;
    for (let col = 0, cell = line * grid.cols; col < grid.cols; col++, cell++) {
      const { symbol, role } = entries[numbers[cell]];
      const cost = costs[numbers[cell]];
      if (role === 'wall') solid[cell] = 1;
      else if (isEdge || col === 0 || col === grid.cols - 1) parsed.gaps.push(cell);
      if (cost > MAX_COST) throw errorAt(placeOf(col), readerMessage('costTooHigh', { limit: grouped(MAX_COST) }));
      if (cost !== 1) grid.setCost(cell, cost);
      if (role === 'start' || role === 'goal')
        parsed[`${role}s`].push({ cell, symbol, place: placeOf.bind(null, col) });
    }
  });
  setTiles(grid, solid);
  const bottom = (grid.rows - 1) * grid.cols;
  parsed.hasWalledCorners = [0, grid.cols - 1, bottom, bottom + grid.cols - 1].every((cell) => solid[cell]);
  return parsed;
}

const MOVING_AI: Convention = {
  notation: 'tiles',
  wall: '@',
  isCertain: true,
  roleOf: (symbol) => (/^[.GS]$/.test(symbol) ? 'floor' : 'wall'),
};

export function readMovingAi(all: Line[], options: ReaderOptions): ParsedGrid | undefined {
  const mapAt = all.slice(0, 20).findIndex(({ text }) => text.trim().toLowerCase() === 'map');
  const fieldOf = (name: string) =>
    all
      .slice(0, mapAt)
      .map(({ text }) => text.trim().toLowerCase().split(/\s+/))
      .find(([key]) => key === name)?.[1];
  if (mapAt < 0 || !fieldOf('height') || !fieldOf('width')) return undefined;
  const [height, width] = [Number(fieldOf('height')), Number(fieldOf('width'))];
  const lines = dedented(all.slice(mapAt + 1).filter((line) => !isBlank(line)));
  const odd =
    lines.find(({ text }) => text.trimEnd().length !== width) ??
    (lines.length === height && height > 0 ? undefined : (lines.at(-1) ?? all[mapAt]));
  if (odd) throw errorAt(placeIn(odd), readerMessage('mapDiffersFromHeader', { rows: height, cols: width }));

  const rows = lines.map((line) => ({ cells: line.text.trimEnd(), placeOf: (index: number) => placeIn(line, index) }));
  const parsed = readTiles({ floors: [rows], isPadded: false }, options, MOVING_AI);
  return { ...parsed, isOctile: fieldOf('type') === 'octile' };
}
