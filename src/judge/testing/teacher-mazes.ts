// Reads the teacher's mazes as a student's program would see them.
import { withDiagonals } from '../../core/diagonals/grid.js';
import { MazeError, resultOrError } from '../../core/errors.js';
import { isMazeJson } from '../../core/formats/json.js';
import { type Reading, readMaze } from '../../core/formats/parse.js';
import type { ParseOptions } from '../../core/formats/symbol-key.js';
import { featureErrorMessage } from '../../lang/en/feature-errors.js';
import { grouped, type Message } from '../../lang/message.js';
import { checkProgramMaze } from '../program/task-for.js';
import type { Assignment } from './assignment.js';
import { endsIn, givesEnds, type Header, headerNumbers, headersOf, numbersFor } from './header.js';
import { type Layout, layoutOf, rowsBy } from './text-layout.js';

const MAX_MAZES = 50;
const MAX_CELLS_IN_ALL = 500_000;

const tooMany = () =>
  new MazeError(
    'too-large',
    featureErrorMessage('tooManyTestMazes', { limit: MAX_MAZES, cells: grouped(MAX_CELLS_IN_ALL) }),
  );

export interface TeacherMaze extends Reading {
  /** Undefined for maze JSON, which no student's program is asked to read. */
  text?: string;
  rows?: string[][];
  /** The options with which the text was read. */
  options: ParseOptions;
}

export interface TeacherMazes {
  mazes: TeacherMaze[];
  /** The layout of the first text, and the meanings of its numbers that fit every text. */
  layout?: Layout;
  headers: Header[];
}

function readWith(text: string, options: ParseOptions): TeacherMaze {
  const reading = readMaze(text, options);
  const { maze, key } = reading;
  checkProgramMaze(maze);
  const rows = key && rowsBy(maze, (cell) => key.entryAt(cell).symbol);
  return { ...reading, options, rows, text: isMazeJson(text) || /^\s*</.test(text) ? undefined : text };
}

/** A program sees the marks in the text and not the page's `start` and `goal`, so the marks come first. */
function read(text: string, options: ParseOptions, mayUsePageEnds: boolean): TeacherMaze {
  const bare = resultOrError(() => readWith(text, { ...options, start: undefined, goal: undefined }));
  if (bare instanceof MazeError) {
    const problem = bare.description.values.problem as Message | undefined;
    if (!mayUsePageEnds && problem?.key === 'coordinatesInUnknownOrder') throw bare;
    return readWith(text, options);
  }
  const [start, goal] = [bare.start ? undefined : options.start, bare.goal ? undefined : options.goal];
  return !bare.text || (start ?? goal) == null ? bare : readWith(text, { ...options, start, goal });
}

/** Throws a MazeError that names the maze which cannot be used. */
export function readTeacherMazes({ mazeTexts, reading, shape, diagonals }: Assignment): TeacherMazes {
  if (mazeTexts.length > MAX_MAZES) throw tooMany();
  const found: TeacherMazes = { mazes: [], headers: [] };

  function readNext(text: string): TeacherMaze {
    const { mazes, layout, headers } = found;
    if (!mazes.some((maze) => maze.text)) {
      const first = read(text, reading, true);
      found.layout = first.text && first.maze.levels === 1 ? layoutOf(text, first, first.rows) : undefined;
      found.headers = found.layout ? headersOf(found.layout, first.maze) : [];
      return first;
    }
    // The first maze has shown what the numbers mean, so each later maze can have ends of its own.
    const numbers = layout ? headerNumbers(text, layout) : [];
    const fitting = headers.flatMap((header) => {
      const each = resultOrError(() =>
        givesEnds(header) ? readWith(text, { ...reading, ...endsIn(header, numbers) }) : read(text, reading, false),
      );
      return each instanceof MazeError || String(numbersFor(header, each.maze)) !== String(numbers)
        ? []
        : [{ header, each }];
    });
    if (new Set(fitting.map(({ each: { maze } }) => `${maze.start} ${maze.goals[0]}`)).size !== 1)
      return read(text, reading, false);
    found.headers = fitting.map(({ header }) => header);
    return fitting[0].each;
  }

  mazeTexts.forEach((text, index) => {
    const next = resultOrError(() => {
      const each = readNext(text);
      if (each.maze.shape !== shape) throw new MazeError('bad-maze', featureErrorMessage('testMazeHasOtherShape'));
      withDiagonals(each.maze, { diagonals });
      return each;
    });
    if (next instanceof MazeError) {
      const message = featureErrorMessage('testMazeUnusable', { number: index + 1, problem: next.description });
      throw new MazeError(next.code, message, { cause: next });
    }
    found.mazes.push(next);
    if (found.mazes.reduce((cells, { maze }) => cells + maze.cellCount, 0) > MAX_CELLS_IN_ALL) throw tooMany();
  });
  return found;
}
