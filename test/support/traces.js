/** All that a trace says, in plain values. */
export function contentsOf(trace) {
  const { length, structure, result, verdictAt, deepest, ranksByCost, routes } = trace;
  const indices = Array.from({ length }, (_, index) => index);
  return {
    length,
    structure,
    result,
    verdictAt,
    deepest,
    ranksByCost,
    routes: [...routes],
    routesByStep: indices.map((index) => trace.routeAt(index)),
    counts: [...trace.counts],
    visits: [...trace.visits],
    columns: trace.columns.map((column) => indices.map((index) => column.at(index))),
  };
}
