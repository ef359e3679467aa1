// The test mazes of an assignment, and what a student is told about them.
import { MazeError, resultOrError } from '../../core/errors.js';
import type { Grid } from '../../core/maze/grid.js';
import type { Assignment } from './assignment.js';
import { hasBorder, isQuickToSearch, mazeKey, movesFromStart } from './grids.js';
import type { HeaderField } from './header.js';
import { type FixedPlace, formatOf, type MazeFormat, type Symbols } from './maze-format.js';
import { shapedMazes } from './shaped-mazes.js';
import { shrinkMaze } from './shrink.js';
import { squareMazes } from './square-mazes.js';
import { GROUP_NAMES, type GroupName, type TestGroup, type TestMaze, type TestPlan } from './test-plan.js';

export interface MazeFacts {
  /** The symbols of `grid` and of the text. Undefined for other shapes than squares, and for a drawing with thin walls. */
  symbols?: Symbols;
  /** What stands between two cells of a row in the text. */
  separator?: string;
  /** What the numbers above and below the maze are, in their order. */
  header: HeaderField[];
  /** The number that the header gives to the first row and column. */
  headerBase: number;
  /** Whether walls go all round every maze. Its start and goal may be gaps in them. */
  hasBorder: boolean;
  /** Whether some mazes have costs. A number is the cost of entering its cell, and any other cell costs 1. */
  hasCosts: boolean;
  /** Where the start and the goal always are, if the text does not show them. */
  fixedStart?: FixedPlace;
  fixedGoal?: FixedPlace;
  hasUnsolvable: boolean;
  hasSeveralGoals: boolean;
  /** The fewest and the most rows and columns that a maze has. */
  smallest: { rows: number; cols: number };
  largest: { rows: number; cols: number };
  mazeCount: number;
  /** Set if no other maze can be written in the format of the teacher's, so that only those are tested. */
  isTeacherOnly: boolean;
  example: TestMaze;
}

const hasPath = ({ maze }: TestMaze) => [...movesFromStart(maze).keys()].some((cell) => maze.isGoal(cell));

function mazesOf(name: GroupName, format: MazeFormat, assignment: Assignment): TestMaze[] {
  if (name === 'teacher') return format.teacherMazes;
  const mazes =
    assignment.shape === 'square'
      ? squareMazes(name, format, assignment)
      : shapedMazes(name, assignment).map(format.write);
  return [...new Map(mazes.map((test) => [mazeKey(test.maze.plain), test])).values()].filter(({ maze }) =>
    isQuickToSearch(maze),
  );
}

function prepare(assignment: Assignment): { format: MazeFormat; groups: TestGroup[]; facts: MazeFacts } {
  const format = formatOf(assignment);
  const groups = GROUP_NAMES.map((name) => ({ name, mazes: mazesOf(name, format, assignment) })).filter(
    ({ mazes }) => mazes.length > 0,
  );
  const all = groups.flatMap(({ mazes }) => mazes);
  const sizeBy = (choose: typeof Math.min) => ({
    rows: choose(...all.map(({ maze }) => maze.rows)),
    cols: choose(...all.map(({ maze }) => maze.cols)),
  });
  const examples = (['costs', 'endsAnywhere', 'small'] as const).flatMap(
    (wanted) => groups.find(({ name }) => name === wanted)?.mazes ?? [],
  );
  const isTeacherOnly = groups.every(({ name }) => name === 'teacher');
  const [fixedStart, fixedGoal] = isTeacherOnly ? [] : format.fixedEnds;
  const facts = {
    symbols: format.symbols,
    separator: format.separator,
    header: format.header.fields,
    headerBase: format.header.base,
    hasBorder: all.every(({ maze }) => hasBorder(maze)),
    hasCosts: all.some(({ maze }) => maze.plain.isWeighted()),
    fixedStart,
    fixedGoal,
    hasUnsolvable: !all.every(hasPath),
    hasSeveralGoals: all.some(({ maze }) => maze.goals.length > 1),
    smallest: sizeBy(Math.min),
    largest: sizeBy(Math.max),
    mazeCount: all.length,
    isTeacherOnly,
    // An example that is not square shows which number is the row.
    example:
      examples.find((test) => hasPath(test) && test.maze.rows !== test.maze.cols && test.maze.cellCount > 5) ??
      examples.findLast(hasPath) ??
      all[0],
  };
  return { format, groups, facts };
}

let latest: { key: string; result: ReturnType<typeof prepare> | MazeError } | undefined;

/** The page asks about one assignment at every rendering, so the latest result is kept. */
function prepared(assignment: Assignment): ReturnType<typeof prepare> {
  const key = JSON.stringify(assignment);
  if (latest?.key !== key) latest = { key, result: resultOrError(() => prepare(assignment)) };
  if (latest.result instanceof MazeError) throw latest.result;
  return latest.result;
}

/** The same assignment always gives the same mazes. Throws a MazeError if one of the teacher's cannot be used. */
export function planFor(assignment: Assignment): TestPlan {
  const { format, groups } = prepared(assignment);
  return {
    groups,
    shrink: (failing, stillFails) => shrinkMaze(failing, format.writeExactly, Number(format.hasBorder), stillFails),
  };
}

/**
 * Writes any maze in the assignment's format. A teacher's maze gets the teacher's text. Where the format has tiles, a
 * maze with thin walls becomes a maze of tiles, and a cost that the text cannot show is lowered. The teacher's first
 * maze takes the place of an unrelated one that the format does not allow, as a right program may fail on that.
 */
export function writeMaze(assignment: Assignment, { plain }: Grid): TestMaze {
  const { teacherMazes, write, followsConventions } = prepared(assignment).format;
  const alike = teacherMazes.filter(({ maze }) => maze.cellCount === plain.cellCount);
  const key = alike.length > 0 && mazeKey(plain);
  const test = alike.find(({ maze }) => mazeKey(maze.plain) === key) ?? write(plain);
  return alike.length > 0 || followsConventions(test.maze.plain) ? test : (teacherMazes.at(0) ?? test);
}

export const factsOf = (assignment: Assignment): MazeFacts => prepared(assignment).facts;
