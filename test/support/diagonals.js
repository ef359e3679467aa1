// Diagonal moves, from their definition. It asks a maze only for its straight passages, its places and its costs.
export const STEPS = {
  N: [-1, 0],
  S: [1, 0],
  E: [0, 1],
  W: [0, -1],
  NE: [-1, 1],
  NW: [-1, -1],
  SE: [1, 1],
  SW: [1, -1],
};

/** √2 as the searches count it. */
export const ROOT_TWO = 759_250_125 / 2 ** 29;

/** The cell so many rows and columns away, or undefined outside the maze. */
export function shifted(maze, cell, [down, right]) {
  const { row, col } = maze.position(cell);
  const isInside = row + down >= 0 && col + right >= 0 && row + down < maze.rows && col + right < maze.cols;
  const next = isInside ? maze.cellAt(row + down, col + right) : -1;
  return next < 0 ? undefined : next;
}

export function canStep(maze, rule, cell, [down, right]) {
  const next = shifted(maze, cell, [down, right]);
  if (next === undefined) return false;
  if (!down || !right) return maze.passages(cell).includes(next);
  if (maze.tiled && rule === 'any') return !maze.isSolid(cell) && !maze.isSolid(next);
  const leadsRound = (via) => maze.passages(cell).includes(via) && maze.passages(via).includes(next);
  return [shifted(maze, cell, [down, 0]), shifted(maze, cell, [0, right])][rule === 'safe' ? 'every' : 'some'](
    leadsRound,
  );
}

export const movesOf = (maze, rule, cell) =>
  Object.values(STEPS).flatMap((step) => (canStep(maze, rule, cell, step) ? shifted(maze, cell, step) : []));

export function lengthOf(maze, from, to, diagonal = ROOT_TWO) {
  const [a, b] = [maze.position(from), maze.position(to)];
  return maze.shape === 'square' && a.row !== b.row && a.col !== b.col ? diagonal : 1;
}

/** Dijkstra's search, with a list for a queue: the least total weight from the start to a goal, or null. */
export function leastWith(maze, rule, weight = (from, to) => lengthOf(maze, from, to, Math.SQRT2) * maze.cost(to)) {
  const done = new Set();
  for (const waiting = [[0, maze.start]]; waiting.length > 0;) {
    const [total, cell] = waiting.sort((a, b) => a[0] - b[0]).shift();
    if (maze.goals.includes(cell)) return total;
    if (!done.has(cell)) for (const next of movesOf(maze, rule, cell)) waiting.push([total + weight(cell, next), next]);
    done.add(cell);
  }
  return null;
}
