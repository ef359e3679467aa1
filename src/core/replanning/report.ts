import type { Playhead } from '../trace/playhead.js';
import type { Trace } from '../trace/trace.js';

/** Quoted, and kept from being read as a formula by a spreadsheet. */
const asText = (text: string): string => `"${text.replace(/^[=+\-@]/, "'$&").replaceAll('"', '""')}"`;

/** The cell on a wall's other side. A trap has none, nor has a wall that is a whole tile. */
function otherSideOf(trace: Trace, index: number) {
  const from = trace.from(index);
  const place = from === null ? undefined : trace.run.grid.position(from);
  return { other_row: place?.row, other_col: place?.col, other_level: place?.level };
}

/** One row for each change so far, with the plan that followed it. */
function replansOf({ trace, routes }: Playhead) {
  return routes.slice(1).map(({ index, cells, cost, examined }, before) => ({
    change: before + 1,
    step: index,
    type: trace.type(index - 1),
    ...trace.run.grid.position(trace.cell(index - 1)),
    moves: cost === null ? null : cells.length - 1,
    cost,
    examined,
    milliseconds: Math.round(1000 * (trace.run.planTimes?.[before + 1] ?? 0)) / 1000,
    ...otherSideOf(trace, index - 1),
    solver: asText(trace.run.name),
  }));
}

export function replansCsv(playhead: Playhead): string {
  const rows = replansOf(playhead);
  return [Object.keys(rows[0] ?? {}), ...rows.map((row) => Object.values(row))]
    .map((row) => `${row.join()}\r\n`)
    .join('');
}
