// Jump point search, from its definition: a move is left out if the cell before has a way there that is no longer.
import { canStep, lengthOf, shifted, STEPS } from '../../diagonals.js';
import { nameOf, WORDS } from '../witness.js';
import { estimator, frontierSearch, lowestCost } from './frontier.js';

const WAYS = Object.keys(STEPS);
const isDiagonal = (way) => way.length === 2;
const sizeOf = (ways) => ways.reduce((sum, way) => sum + (isDiagonal(way) ? 1.5 : 1), 0);
const shiftOf = (ways) => String([0, 1].map((axis) => ways.reduce((sum, way) => sum + STEPS[way][axis], 0)));
const ROUTES = [...WAYS.map((way) => [way]), ...WAYS.flatMap((first) => WAYS.map((second) => [first, second]))];

/** The shortest way to where two moves lead, and of equals the one that is diagonal first. */
const directFor = (moves) =>
  ROUTES.filter((route) => shiftOf(route) === shiftOf(moves)).sort(
    (a, b) => sizeOf(a) - sizeOf(b) || b[0].length - a[0].length,
  )[0];

function jps(w) {
  const { maze } = w;
  const isOpen = (cell, way) => canStep(maze, w.settings.diagonals, cell, STEPS[way]);
  const back = (cell, way) =>
    shifted(
      maze,
      cell,
      STEPS[way].map((shift) => -shift),
    );
  const isOnward = (heading, way) => way === heading || (isDiagonal(heading) && [...heading].includes(way));

  function isForced(cell, heading, way) {
    if (!isOpen(cell, way) || isOnward(heading, way) || shiftOf([heading, way]) === '0,0') return false;
    let at = back(cell, heading);
    return !directFor([heading, way]).every(
      (move) => isOpen(at, move) && maze.cost((at = shifted(maze, at, STEPS[move]))) === maze.cost(cell),
    );
  }
  const forcedAt = (cell, heading) => WAYS.filter((way) => isForced(cell, heading, way));

  /** The cells entered, or none if it meets a wall. */
  function jump(from, heading) {
    if (!isOpen(from, heading)) return [];
    const cell = shifted(maze, from, STEPS[heading]);
    const branches = isDiagonal(heading) && [...heading].some((part) => jump(cell, part).length > 0);
    if (w.isGoal(cell) || forcedAt(cell, heading).length > 0 || branches) return [cell];
    const rest = jump(cell, heading);
    return rest.length > 0 ? [cell, ...rest] : [];
  }

  function successors({ cell, path }) {
    const heading = path.length > 1 && w.wayTo(path.at(-2), cell);
    return w
      .waysAt(cell)
      .filter((way) => !heading || isOnward(heading, way) || isForced(cell, heading, way))
      .map((way) => ({ way, cells: jump(cell, way) }))
      .filter(({ cells }) => cells.length > 0)
      .map(({ way, cells }) => ({
        cells,
        cost: cells.reduce((sum, each) => sum + lengthOf(maze, cell, cells[0]) * maze.cost(each), 0),
        facts: { origin: cell, jump: way, turns: forcedAt(cells.at(-1), way) },
      }));
  }
  frontierSearch(w, { countsCost: true, h: estimator(w, lowestCost(w)), successors });
}

export const SOLVERS = { jps };

const OPENING = 'Jump {heading} from {origin} to {cell}, ';

export const CLAIMS = {
  SOLVE_ENQUEUE: {
    [`${OPENING}the goal. Add it with priority {rank}.`]: (m, w) => m.jump && w.isGoal(m.cell),
    [`${OPENING}where a cheapest path may turn {turns}. Add it with priority {rank}.`]: (m) => m.turns?.length > 0,
    [`${OPENING}where a straight jump would find a jump point. Add it with priority {rank}.`]: (m, w) =>
      m.jump && isDiagonal(m.jump) && m.turns.length === 0 && !w.isGoal(m.cell),
  },
};

export const slots = ({ maze }, { jump, origin, turns }) =>
  jump && {
    heading: WORDS[jump],
    origin: nameOf(maze, origin),
    turns: turns
      .map((way) => WORDS[way])
      .join(', ')
      .replace(/, (?!.*,)/, ' and '),
  };

export const variables = ({ maze }, { jump, origin }) => jump && { cell: nameOf(maze, origin) };
