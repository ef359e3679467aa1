// The changes to a maze during a run, as CSV.
import { csvFormatRow } from 'd3-dsv';
import type { Playhead } from '../../core/trace/playhead.js';
import type { Trace } from '../../core/trace/trace.js';

/** A leading apostrophe keeps a spreadsheet from running the text as a formula. */
const withoutFormula = (text: string): string => text.replace(/^[=+\-@]/, "'$&");

/** The cell on the other side of a changed wall. A trap has none, and neither has a wall that is a whole tile. */
function otherSideOf(trace: Trace, index: number) {
  const from = trace.from(index);
  const place = from === null ? undefined : trace.run.grid.position(from);
  return { other_row: place?.row, other_col: place?.col, other_level: place?.level };
}

/** One row for each change so far, with the plan that followed it. */
function changesOf({ trace, routes }: Playhead) {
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
    solver: withoutFormula(trace.run.name),
  }));
}

export function changesCsv(playhead: Playhead): string {
  const rows = changesOf(playhead);
  return [Object.keys(rows[0] ?? {}), ...rows.map((row) => Object.values(row))]
    .map((row) => `${csvFormatRow(row.map((value) => String(value ?? '')))}\r\n`)
    .join('');
}
