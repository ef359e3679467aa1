// Learns where a program gives its path or its length, and how it writes them, where `program-answer` is unset.
import type { Direction } from '../../core/maze/maze.js';
import { hasSquareMoves } from '../positions.js';
import { cellListsIn, type Line } from './answer-text.js';
import type { Assignment } from './assignment.js';
import { bestPath, cellAt, isBestLength, lengthOfPath, numbersOf, type Truth } from './best-path.js';
import { type Answer, bestOf, type TestRun } from './reader.js';

export type LinesOf = (run: TestRun) => Line[];
type PathOf = (run: TestRun) => number[][] | undefined;
type LengthOf = (run: TestRun) => number | undefined;

const LISTS_FROM_END = [1, 2, 3, 4];
const NUMBERS_FROM_END = [1, 2, 3, 4, 5, 6, 7, 8];
const COMPASS: Record<string, string> = { U: 'N', D: 'S', L: 'W', R: 'E' };

/** The cells that moves lead through, after the start. A move off the maze ends the list. */
function cellsAlong(moves: string[], { maze }: Truth): number[][] {
  const names = moves.flatMap((move) =>
    /[opfgah]/i.test(move) ? move[0] : hasSquareMoves(maze) || !/^[NS][EW]$/.test(move) ? [...move] : move,
  );
  let at: number | undefined = maze.start;
  return names.map((name) => {
    const letter = name.toUpperCase();
    if (at !== undefined) at = maze.neighbor(at, (COMPASS[letter] ?? letter) as Direction);
    return at === undefined ? [-1, -1] : numbersOf(maze, at);
  });
}

/** The ways to write a path, the usual one first. Each function turns its way into the usual one. */
const CONVENTIONS = Array.from({ length: 32 }, (_, bits) => (list: number[][], { maze }: Truth) => {
  const [lacksStart, isReversed, lacksGoal, isColumnFirst, base] = [0, 1, 2, 3, 4].map((bit) => (bits >> bit) & 1);
  const path = list.map(([one, two, ...level]) => [
    ...(isColumnFirst ? [two - base, one - base] : [one - base, two - base]),
    ...level,
  ]);
  if (isReversed) path.reverse();
  if (lacksStart) path.unshift(numbersOf(maze, maze.start));
  const last = cellAt(maze, path.at(-1) ?? [-1, -1]);
  const goal = lacksGoal && last >= 0 ? maze.passages(last).find((next) => maze.isGoal(next)) : undefined;
  // A path that has its goal does not follow a convention that leaves the goal out.
  return lacksGoal ? [...path, numbersOf(maze, goal ?? maze.goals[0])] : path;
});

/** Two numbers in a row, as in `(True, 7, 12)`, look like a cell that stands alone. */
const numbersOn = (line: Line) => [
  ...cellListsIn(line).flatMap((list) => (list.length === 1 ? list[0] : [])),
  ...line.numbers,
];

/** Whether each cell is new and next to an earlier one, as in the order of a search's visits. */
function isVisitOrder(path: number[][], { maze }: Truth): boolean {
  const cells = path.map((numbers) => cellAt(maze, numbers));
  const seen = new Set([maze.start]);
  return cells.every(
    (cell) => cell >= 0 && (seen.has(cell) || maze.passages(cell).some((near) => seen.has(near))) && seen.add(cell),
  );
}

/** The length of the path that one symbol marks in a printed maze. Without a symbol, every changed cell is a mark. */
function drawnLength({ lines, test, truth }: TestRun, symbol?: string): number | undefined {
  const { maze } = truth;
  const drawing = lines.findLast((line) => line.drawing?.length)?.drawing;
  if (!drawing) return undefined;
  const given = test.rows!.flat();
  const isMarked = (cell: number) =>
    !maze.isEnd(cell) && (symbol ? drawing[cell] === symbol : drawing[cell] !== given[cell]);
  const passages = (cell: number) => truth.passages(cell).filter((next) => isMarked(next) || maze.isGoal(next));
  const path = bestPath({ ...truth, passages });
  return path && path.length + drawing.filter((_, cell) => isMarked(cell)).length - (path.cells.length - 2);
}

/**
 * `runs` are those in which the program rightly says that there is a path. What it gives in `stated` must be right.
 * What it gives in `others` counts only where a best path is asked for, and `stated` has neither a path nor a length.
 */
export function learnPathAndLength(
  { minimizes }: Assignment,
  runs: TestRun[],
  stated: LinesOf[],
  others: LinesOf[],
  isLengthRequired: boolean,
): { givesPath: boolean; givesLength: boolean; read(run: TestRun): Pick<Answer, 'path' | 'length'> } {
  const needsBest = minimizes !== 'nothing';
  // Longer paths weigh more, because on a short one a count or a list of visits is often the same as the path's.
  const weightOf = (some: TestRun[]) => some.reduce((sum, { truth }) => sum + truth.best!.cells.length, 0);
  const fitOf = (fits: (run: TestRun) => unknown) => weightOf(runs.filter(fits)) / (weightOf(runs) || 1);
  const lengthBy = (pathOf: PathOf) => (run: TestRun) => lengthOfPath(run.truth, pathOf(run) ?? []);
  const lengthFit = (lengthOf: LengthOf) => fitOf((run) => isBestLength(run.truth, lengthOf(run)));

  const pathsIn = (places: LinesOf[]) =>
    places.flatMap((linesOf) =>
      LISTS_FROM_END.flatMap((count) => {
        const itemIn = (run: TestRun) =>
          linesOf(run)
            .flatMap(({ lists, form }) => lists.map((list, index) => ({ list, label: form.split('@')[index] ?? '' })))
            .at(-count);
        function listIn(run: TestRun): number[][] {
          const list = itemIn(run)?.list ?? [];
          return typeof list[0] === 'string' ? cellsAlong(list as string[], run.truth) : (list as number[][]);
        }
        const lists = new Map(runs.map((run) => [run, listIn(run)]));
        if (fitOf((run) => lists.get(run)!.length > 1) < 0.5) return [];
        const ways = CONVENTIONS.map(
          (rewrite): PathOf =>
            (run) =>
              rewrite(lists.get(run) ?? listIn(run), run.truth),
        );
        const pathOf = bestOf(ways, (way) => fitOf(lengthBy(way)))!;
        const isLabelled = (words: RegExp) => fitOf((run) => words.test(itemIn(run)?.label ?? '')) > 0.5;
        const broken = runs.filter((run) => !lengthBy(pathOf)(run));
        const isOfVisits = isLabelled(/visit|explor|seen|order/i);
        const isMostlyPath =
          fitOf(lengthBy(pathOf)) > 0.5 && !(broken[0] && broken.every((run) => isVisitOrder(pathOf(run)!, run.truth)));
        const isClaim = !isOfVisits && (isMostlyPath || isLabelled(/\b(path|route|solution)( is| found)? $/i));
        return { pathOf, isClaim, isOfVisits, fit: fitOf(lengthBy(pathOf)) + lengthFit(lengthBy(pathOf)) };
      }),
    );
  const numbersIn = (places: LinesOf[]) =>
    places.flatMap((linesOf) =>
      NUMBERS_FROM_END.map(
        (count): LengthOf =>
          (run) =>
            linesOf(run).flatMap(numbersOn).at(-count),
      ),
    );
  /** A program may count the start too: its cells instead of its moves. */
  const withStart = (lengths: LengthOf[]) =>
    lengths.flatMap((lengthOf): LengthOf[] => [
      lengthOf,
      (run) => lengthOf(run)! - (run.truth.isByCost ? run.truth.maze.cost(run.truth.maze.start) : 1),
    ]);

  /** Whether a number depends on the best length and on nothing else, so that it is surely meant as the length. */
  function followsBest(lengthOf: LengthOf): boolean {
    const byBest = new Map(runs.map((run) => [run.truth.best!.length, lengthOf(run)]));
    const isVaried = new Set(byBest.values()).size > 3 && runs.length > byBest.size + 3;
    // Some programs count the cells between the start and the goal. That will do where no length is asked for.
    const isInner = !needsBest && lengthFit((run) => lengthOf(run)! + 1) === 1;
    return isVaried && !isInner && runs.every((run) => byBest.get(run.truth.best!.length) === lengthOf(run));
  }

  /** On squares all paths between two cells are odd or all are even, which a count of visits is not. */
  const isLength = (lengthOf: LengthOf) =>
    lengthFit(lengthOf) > (isLengthRequired ? 0.8 : 0.999) ||
    (lengthFit(lengthOf) > 0.25 && runs.every((run) => (lengthOf(run)! - run.truth.best!.length) % 2 === 0));

  const paths = pathsIn(stated);
  const numbers = numbersIn(stated);
  const bestPathIn = (some: typeof paths) => bestOf(some, ({ fit }) => fit)?.pathOf;
  const closest = bestOf(withStart(numbers), lengthFit)!;
  const fit = lengthFit(closest);
  const isBareNumber = runs.every((run) => stated[0](run).at(-1)?.form === '#');
  let pathOf = bestPathIn(paths.filter(({ isClaim }) => isClaim));
  let lengthOf = fit < 1 ? numbers.find(followsBest) : undefined;

  if (needsBest && !pathOf && !lengthOf) {
    const symbols = new Set(runs.flatMap(({ lines }) => lines.findLast((line) => line.drawing?.length)?.drawing ?? []));
    const drawn = [undefined, ...symbols].map(
      (symbol): LengthOf =>
        (run) =>
          drawnLength(run, symbol),
    );
    const other = bestOf([closest, ...drawn, ...withStart(numbersIn(others))], lengthFit)!;
    // A length that is bare, or nearly always right, is the program's answer, even if it returns a better one elsewhere.
    if ((fit > 0.8 || isBareNumber) && isLength(closest)) lengthOf = closest;
    else if (lengthFit(other) < 1) pathOf = bestPathIn(pathsIn(others).filter(({ isClaim }) => isClaim));
    if (!pathOf && isLength(other)) lengthOf ??= other;
  }
  if (needsBest && isLengthRequired && !pathOf && !lengthOf) {
    pathOf = bestPathIn(paths.filter(({ isOfVisits }) => !isOfVisits));
    if (!pathOf && isBareNumber) lengthOf = closest;
  }
  return {
    givesPath: pathOf !== undefined,
    givesLength: lengthOf !== undefined,
    read(run) {
      const length = lengthOf?.(run);
      return { path: pathOf?.(run), length: Number.isNaN(length) ? undefined : length };
    },
  };
}
