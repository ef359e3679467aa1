// The last steps of a program's search: the path that it gave as its answer, and how it ended.
import type { Cell, Direction, Maze } from '../../../core/maze/maze.js';
import type { SolveStep } from '../../../core/trace/steps.js';
import { cellOf } from '../../positions.js';
import type { Ending, ProgramRecord, RecordedPath } from '../record.js';
import { type CoordinateSystem, placeOf, systemsFor } from './coordinates.js';
import { isEmptyResult, outputBetween, printedResult, type ReportedResult, returnedResult } from './reported-result.js';
import type { Search } from './searches.js';
import type { TimedStep } from './steps.js';

export function endOf({ kind, message }: Ending, claim?: ReportedResult): SolveStep {
  if (kind === 'finished') return { type: 'SOLVE_END', ...(claim && { claim }) };
  if (kind === 'stopped') return { type: 'SOLVE_END', failure: 'stopped' };
  const isOverLimit = kind === 'timeout' || kind === 'too-long' || kind === 'too-loud';
  return { type: 'SOLVE_END', failure: isOverLimit ? 'timeout' : 'error', ...(message && { message }) };
}

export function resultOf(
  record: ProgramRecord,
  search: Search,
  system: CoordinateSystem,
  steps: TimedStep[],
  maze: Maze,
): TimedStep[] {
  const { moments, ending } = record;
  const { samples, shape, until, callers } = search;
  const last = moments.length - 1;
  const tried = new Set<Cell>();
  for (const { step } of steps) if (step.type === 'SOLVE_TRY') tried.add(step.cell);
  const lastStep = steps.at(-1)?.moment ?? 0;
  const atGoal = steps.find(({ step }) => step.type === 'SOLVE_TRY' && maze.isGoal(step.cell))?.moment;

  const solver = samples[shape === 'calls' ? callers.lastIndexOf(-1) : 0].frame;
  const valueAt = (moment: number | undefined) => (moment === undefined ? undefined : moments[moment].value);
  const givesAnswers = samples.some(({ frame }) => !isEmptyResult(valueAt(frame.ended) ?? { text: 'None' }));
  const afterwards = outputBetween(moments, lastStep, until);
  const sinceGoal = outputBetween(moments, atGoal ?? lastStep, until);
  // While the program is still searching, "no way" refers to one cell and not to the maze.
  const printed = printedResult(afterwards) ?? (printedResult(sinceGoal) === 'found' ? 'found' : undefined);
  const returned = shape === 'helper' ? undefined : returnedResult(valueAt(solver.ended), givesAnswers);

  const shown = printedPaths(sinceGoal, last);
  const kept = record.paths.filter(({ moment }) => moment >= samples[0].moment && moment < until);
  const isSuccess = atGoal !== undefined || (printed ?? returned) === 'found';
  const candidates = isSuccess
    ? [...kept, ...shown]
    : kept.filter(({ isReturned, name }) => isReturned && name === solver.name);
  const claim = printed ?? (returned === 'not-found' && answerAmong(shown, system, tried, maze) ? undefined : returned);
  const hasAnswer = claim !== 'not-found' && (ending.kind === 'finished' || solver.ended !== undefined);
  const isCutShort = solver.ended !== undefined && moments[solver.ended].kind === 'raise' && ending.kind !== 'finished';
  const cells =
    hasAnswer && !isCutShort
      ? (answerAmong(candidates, system, tried, maze) ?? printedMoves(sinceGoal, maze))
      : undefined;

  // An exception is shown where it was raised, with the calls that led to it still there.
  const isThrown = ending.kind === 'exception' || ending.kind === 'too-deep';
  const endMoment = Math.max(lastStep, isThrown ? moments.findLastIndex(({ kind }) => kind === 'line') : last);
  const pathMoment = Math.min(endMoment, Math.max(lastStep, shape === 'helper' ? last : (solver.ended ?? last)));
  const end = { step: endOf(ending, claim), moment: endMoment };
  return cells ? [{ step: { type: 'SOLVE_PATH', cells }, moment: pathMoment }, end] : [end];
}

const PATH_NAME = /path|route|solution|trail|answer/i;
const OTHER_NAME =
  /visit|seen|explor|closed|order|open|queue|frontier|fringe|dir|delta|wall|neighbo|history|log|tried/i;
const PLACE = /[([]\s*(\d+)\s*,\s*(\d+)\s*(?:,\s*(\d+)\s*)?[)\]]/g;

/** Each printed line of places, named by the words before them. */
function printedPaths(output: string, moment: number): RecordedPath[] {
  const lines = output.split('\n');
  return lines.flatMap((line, index) => {
    const found = [...line.matchAll(PLACE)];
    if (found.length < 3) return [];
    const words = line.slice(0, found[0].index);
    const name = /[a-z]/i.test(words) ? words : (lines[index - 1] ?? '');
    return [
      { name, moment, isReturned: false, places: found.map((match) => match.slice(1).filter(Boolean).map(Number)) },
    ];
  });
}

const MOVES = /\b(?:[UDLR](?:\W{0,4}[UDLR]){2,}|[NSEW](?:\W{0,4}[NSEW]){2,})\b/g;
const DIRECTION_OF: Record<string, Direction> = { U: 'N', D: 'S', L: 'W', R: 'E', N: 'N', S: 'S', W: 'W', E: 'E' };

/** The shortest printed string of moves, such as `DDRR`, that leads from the start to a goal. */
function printedMoves(output: string, maze: Maze): Cell[] | undefined {
  let best: Cell[] | undefined;
  for (const [letters] of output.matchAll(MOVES)) {
    const cells = [maze.start];
    const isLegal = letters.match(/\w/g)!.every((letter) => {
      const next = maze.neighbor(cells.at(-1)!, DIRECTION_OF[letter]);
      return next !== undefined && maze.passages(cells.at(-1)!).includes(next) && cells.push(next);
    });
    if (isLegal && maze.isGoal(cells.at(-1)!) && cells.length < (best?.length ?? Infinity)) best = cells;
  }
  return best;
}

/** The cells of a path, beginning with the end that is nearer the start. */
function cellsOf({ places }: RecordedPath, system: CoordinateSystem, maze: Maze): Cell[] | undefined {
  const cells = places.map((numbers) => cellOf(maze, placeOf(numbers, system, maze)));
  if (!cells.every((cell) => cell !== undefined)) return undefined;
  const isBackwards = maze.distance(cells.at(-1)!, maze.start) < maze.distance(cells[0], maze.start);
  return isBackwards ? cells.reverse() : cells;
}

/** Some programs give the name `path` to all the cells that are not walls. */
const isListOfOpenCells = (cells: Cell[], tried: Set<Cell>): boolean =>
  cells.filter((cell) => !tried.has(cell)).length > 2 ||
  cells.every((cell, index) => index === 0 || cell > cells[index - 1]);

/** The path that a program gives as its answer, among all the lists of places that it returned, kept or printed. */
function answerAmong(paths: RecordedPath[], own: CoordinateSystem, tried: Set<Cell>, maze: Maze): Cell[] | undefined {
  let best: { cells: Cell[]; score: number } | undefined;
  for (const path of paths) {
    const count = path.places[0]?.length;
    const isNamed = PATH_NAME.test(path.name);
    if (path.places.length < 2 || count > 3 || (!isNamed && !path.isReturned && OTHER_NAME.test(path.name))) continue;
    if (/visit|seen|explor/i.test(path.name) && !path.isReturned) continue;
    for (const system of systemsFor(count).filter(({ base }) => base === own.base)) {
      const cells = cellsOf(path, system, maze);
      if (!cells) continue;
      const breaks = cells.filter((cell, index) => index > 0 && !maze.passages(cells[index - 1]).includes(cell)).length;
      const fromStart = maze.distance(cells[0], maze.start);
      const toGoal = maze.goals.reduce((least, goal) => Math.min(least, maze.distance(cells.at(-1)!, goal)), Infinity);
      const isWhole = breaks === 0 && fromStart <= 1 && toGoal <= 1;
      const isOwn = String(system.axes) === String(own.axes);
      // A broken path is an answer only if the program gives it as one. A returned list of all the tried cells may not
      // be meant as a path.
      const isGivenAsAnswer = path.isReturned
        ? cells.length < tried.size - 1
        : isNamed && !isListOfOpenCells(cells, tried);
      // A trail that leads up to the goal, kept for marking the maze, is neither a whole answer nor a wrong one.
      if (
        isWhole &&
        toGoal === 1 &&
        (!path.isReturned || fromStart === 1 || maze.goals.some((goal) => tried.has(goal)))
      )
        continue;
      if (!isWhole && !(isOwn && isGivenAsAnswer && (fromStart <= 1 || toGoal === 0))) continue;
      const ends = Number(fromStart === 0) + Number(toGoal === 0);
      const score = 8 * Number(isWhole) + 3 * Number(path.isReturned) + ends + Number(isNamed) + Number(isOwn) / 2;
      // Of several good answers, as when all paths are listed, the shortest is the fairest to judge by.
      const isBetter = !best || score > best.score || (score === best.score && cells.length < best.cells.length);
      if (isBetter) best = { cells, score };
    }
  }
  return best?.cells;
}
