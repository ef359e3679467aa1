import type { Playhead } from '../trace/playhead.js';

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
  }));
}

/** Every field is a number or a step's type, so none needs quoting. */
export function replansCsv(playhead: Playhead): string {
  const rows = replansOf(playhead);
  return [Object.keys(rows[0] ?? {}), ...rows.map((row) => Object.values(row))]
    .map((row) => `${row.join()}\r\n`)
    .join('');
}
