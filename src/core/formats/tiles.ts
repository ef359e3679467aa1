// Grids with one symbol to a cell.
import { grouped, quoted } from '../errors.js';
import { MAX_COST } from '../limits.js';
import { Grid } from '../maze/grid.js';
import { type Draft, fault, longest, type ParseOptions, type Row } from './draft.js';
import { type Role, type Roles, rolesOf } from './roles.js';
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

/** How often each symbol occurs, as it is written. */
function countSymbols(rows: Row[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { cells } of rows) {
    // Counting by runs spares most look-ups in a large map.
    for (let from = 0, to = 1; from < cells.length; to++) {
      if (cells[to] === cells[from]) continue;
      counts.set(cells[from], (counts.get(cells[from]) ?? 0) + to - from);
      from = to;
    }
  }
  return counts;
}

export function readTiles(table: Table, options: ParseOptions, fixedRoles?: Roles): Draft {
  const grid = gridFor(table);
  const rows = table.floors.flat();
  const written = countSymbols(rows);
  const counts = new Map<string, number>();
  for (const [symbol, count] of written)
    counts.set(symbol.toUpperCase(), (counts.get(symbol.toUpperCase()) ?? 0) + count);
  const { of, ...reading } = fixedRoles ?? rolesOf(counts, rows[0].cells[0], options);
  const roles = new Map<string, Role | undefined>(
    [...written.keys(), ''].map((symbol) => [symbol, of(symbol.toUpperCase())]),
  );

  const solid = new Uint8Array(grid.cellCount);
  const draft: Draft = { ...reading, grid, starts: [], goals: [], gaps: [], hasWalledCorners: false };
  rows.forEach(({ cells, placeOf }, line) => {
    const isEdge = line % grid.rows === 0 || line % grid.rows === grid.rows - 1;
    for (let col = 0, cell = line * grid.cols; col < grid.cols; col++, cell++) {
      const symbol = cells[col] ?? '';
      const role = roles.get(symbol);
      if (role === undefined) {
        throw fault(
          placeOf(col),
          `${quoted(symbol)} has no role in this maze. Remove it, or name every wall symbol in wall-symbols${/\d/.test(symbol) ? ', or set costs' : ''}.`,
        );
      }
      if (role === 'wall') solid[cell] = 1;
      else if (isEdge || col === 0 || col === grid.cols - 1) draft.gaps.push(cell);
      if (typeof role === 'number') {
        if (role > MAX_COST) throw fault(placeOf(col), `a cost may be at most ${grouped(MAX_COST)}.`);
        grid.setCost(cell, role);
      } else if (role !== 'wall') {
        draft[`${role}s`].push({ cell, symbol, place: () => placeOf(col) });
      }
    }
  });
  grid.setTiles(solid);
  const bottom = (grid.rows - 1) * grid.cols;
  draft.hasWalledCorners = [0, grid.cols - 1, bottom, bottom + grid.cols - 1].every((cell) => solid[cell]);
  return draft;
}
