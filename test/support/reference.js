// Plain implementations, written from the textbook, that the real ones are compared with.
const MOVES = { N: [-1, 0, 0], S: [1, 0, 0], E: [0, 1, 0], W: [0, -1, 0], U: [0, 0, 1], D: [0, 0, -1] };

export const allCells = (maze) => Array.from({ length: maze.cellCount }, (_, cell) => cell);

/** The cell one move away, or undefined outside the grid. */
export function toward(maze, cell, letter) {
  const here = maze.position(cell);
  const [row, col, level] = [here.row, here.col, here.level].map((value, axis) => value + MOVES[letter][axis]);
  const isInside = row >= 0 && col >= 0 && level >= 0 && row < maze.rows && col < maze.cols && level < maze.levels;
  return isInside ? maze.cellAt(row, col, level) : undefined;
}

/** Bellman-Ford: the least total weight from `start` to a goal, or null. */
export function least(maze, weight = (cell) => maze.cost(cell), start = maze.start) {
  const best = allCells(maze).map((cell) => (cell === start ? 0 : Infinity));
  for (let changed = true; changed;) {
    changed = false;
    for (const cell of allCells(maze)) {
      for (const next of best[cell] < Infinity ? maze.passages(cell) : []) {
        if (best[cell] + weight(next) < best[next]) [best[next], changed] = [best[cell] + weight(next), true];
      }
    }
  }
  const total = Math.min(...maze.goals.map((goal) => best[goal]));
  return total < Infinity ? total : null;
}

/** Dijkstra's search, with a list for a queue: the least cost from the start to a goal, or null. */
export function cheapestCost(maze) {
  const done = new Set();
  for (const waiting = [[0, maze.start]]; waiting.length > 0;) {
    const [cost, cell] = waiting.sort((a, b) => a[0] - b[0]).shift();
    if (maze.goals.includes(cell)) return cost;
    if (!done.has(cell)) for (const next of maze.passages(cell)) waiting.push([cost + maze.cost(next), next]);
    done.add(cell);
  }
  return null;
}

export const fewestMoves = (maze) => least(maze, () => 1);

export const passageCount = (maze) => allCells(maze).reduce((sum, cell) => sum + maze.passages(cell).length, 0) / 2;

export function isPerfect(maze) {
  const reached = new Set([0]);
  for (const cell of reached) for (const next of maze.passages(cell)) reached.add(next);
  const isSound = (cell) =>
    maze
      .passages(cell)
      .every(
        (next) => [...'NSEWUD'].some((way) => toward(maze, cell, way) === next) && maze.passages(next).includes(cell),
      );
  const cells = allCells(maze);
  return reached.size === cells.length && passageCount(maze) === cells.length - 1 && cells.every(isSound);
}

export const isLegalPath = (maze, path) =>
  path[0] === maze.start &&
  maze.goals.includes(path.at(-1)) &&
  path.slice(1).every((cell, at) => maze.passages(path[at]).includes(cell));

/** A plain recursive search. For each step: its type, its cell, and the stack with every direction's mark. */
export function recursiveSearch(maze, orderAt = () => 'NSEW') {
  const visited = new Set();
  const stack = [];
  const steps = [];
  const note = (type, cell) => steps.push({ type, cell, stack: structuredClone(stack) });
  function solve(cell) {
    const isGoal = maze.goals.includes(cell);
    const marks = Object.fromEntries([...(isGoal ? '' : orderAt(cell))].map((letter) => [letter, 'untried']));
    visited.add(cell);
    stack.push({ cell, marks });
    note('SOLVE_TRY', cell);
    let found = isGoal;
    for (const letter of Object.keys(marks)) {
      if (found) break;
      const next = toward(maze, cell, letter);
      if (!maze.passages(cell).includes(next)) marks[letter] = 'wall';
      else if (visited.has(next)) marks[letter] = 'visited';
      else {
        marks[letter] = 'active';
        found = solve(next);
        marks[letter] = found ? 'done' : 'failed';
      }
    }
    note(found ? 'SOLVE_RETURN' : 'BACKTRACK', cell);
    stack.pop();
    return found;
  }
  solve(maze.start);
  return steps;
}

/** All that defines a maze, as plain data. */
export const plain = (maze) => ({
  size: [maze.rows, maze.cols, maze.levels],
  start: maze.start,
  goals: [...maze.goals],
  passages: allCells(maze).map((cell) => maze.passages(cell)),
  costs: allCells(maze).map((cell) => maze.cost(cell)),
});
