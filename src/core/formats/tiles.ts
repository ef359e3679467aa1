// Grids with one symbol to a cell.
import { grouped, quoted } from '../errors.js';
import { MAX_COST } from '../limits.js';
import { Grid } from '../maze/grid.js';
import { type Draft, fault, longest, type ParseOptions, type Row } from './draft.js';
import { type Roles, rolesOf } from './roles.js';
import type { Table } from './rows.js';

function gridFor({ floors, isPadded }: Table): Grid {
  const rows = floors.flat();
  const odd = floors.find((floor) => floor.length !== floors[0].length);
  if (odd) {
    throw fault(
      odd[0].placeOf(0),
      `an empty line starts a new floor, but this one has ${odd.length} rows and the first has ${floors[0].length}. Make them equal, or remove the empty line.`,
    );
  }
  const lengths = rows.map(({ cells }) => cells.length);
  const usual = lengths.toSorted((a, b) => a - b)[lengths.length >> 1];
  const ragged = isPadded ? undefined : rows.find(({ cells }) => cells.length !== usual);
  if (ragged) {
    const { length } = ragged.cells;
    throw fault(
      ragged.placeOf(Math.min(length, usual)),
      `this row has ${length} cells and others have ${usual}. Make every row as long.`,
    );
  }
  return new Grid(floors[0].length, Math.max(1, longest(lengths)), floors.length, true);
}

/** Gives each symbol a number, so that a million cells need no look-up by text. The empty symbol, of padding, is 0. */
function numbered(rows: Row[], { cols, cellCount }: Grid) {
  const symbols = [''];
  const counts = [0];
  const ofText = new Map([['', 0]]);
  const ofCode = new Int32Array(128);
  const numbers = new Int32Array(cellCount);
  rows.forEach(({ cells }, line) => {
    for (let col = 0; col < cells.length; col++) {
      const symbol = cells[col];
      const code = symbol.length === 1 ? symbol.charCodeAt(0) : 0;
      let number = (code < 128 && ofCode[code]) || ofText.get(symbol);
      if (number === undefined) {
        ofText.set(symbol, (number = symbols.push(symbol) - 1));
        counts.push(0);
        if (code) ofCode[code] = number;
      }
      counts[(numbers[line * cols + col] = number)]++;
    }
  });
  return { symbols, counts, numbers };
}

export function readTiles(table: Table, options: ParseOptions, fixedRoles?: Roles): Draft {
  const grid = gridFor(table);
  const rows = table.floors.flat();
  const { symbols, counts, numbers } = numbered(rows, grid);
  const totals = new Map<string, number>();
  symbols.forEach(
    (symbol, number) =>
      counts[number] && totals.set(symbol.toUpperCase(), (totals.get(symbol.toUpperCase()) ?? 0) + counts[number]),
  );
  const { of, ...reading } = fixedRoles ?? rolesOf(totals, rows[0].cells[0], options);
  const roles = symbols.map((symbol) => of(symbol.toUpperCase()));

  const solid = new Uint8Array(grid.cellCount);
  const draft: Draft = { ...reading, grid, starts: [], goals: [], gaps: [], hasWalledCorners: false };
  rows.forEach(({ placeOf }, line) => {
    const isEdge = line % grid.rows === 0 || line % grid.rows === grid.rows - 1;
    for (let col = 0, cell = line * grid.cols; col < grid.cols; col++, cell++) {
      const symbol = symbols[numbers[cell]];
      const role = roles[numbers[cell]];
      if (role === undefined) {
        throw fault(
          placeOf(col),
          `${quoted(symbol)} has no role in this maze. Remove it, or name every wall symbol in wall-symbols${/\d/.test(symbol) ? ', or set costs' : ''}.`,
        );
      }
      if (role === 'wall') solid[cell] = 1;
      else if (isEdge || col === 0 || col === grid.cols - 1) draft.gaps.push(cell);
      if (role === 1) continue;
      if (typeof role === 'number') {
        if (role > MAX_COST) throw fault(placeOf(col), `a cost may be at most ${grouped(MAX_COST)}.`);
        grid.setCost(cell, role);
      } else if (role !== 'wall') {
        draft[`${role}s`].push({ cell, symbol, place: placeOf.bind(null, col) });
      }
    }
  });
  grid.setTiles(solid);
  const bottom = (grid.rows - 1) * grid.cols;
  draft.hasWalledCorners = [0, grid.cols - 1, bottom, bottom + grid.cols - 1].every((cell) => solid[cell]);
  return draft;
}
