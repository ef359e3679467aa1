// The last steps of a program's search: the path that it gave as its answer, and how it ended.
import type { Cell, Direction, Maze } from '../../../core/maze/maze.js';
import { cellOf } from '../../positions.js';
import type { Moment, ProgramRecord, RecordedPath } from '../record.js';
import { type CoordinateSystem, inCells, placeOf, systemsFor } from './coordinates.js';
import {
  isEmptyResult,
  isFalse,
  isTrue,
  outputBetween,
  printedResult,
  type ReportedResult,
} from './reported-result.js';
import type { Search } from './searches.js';
import type { Frame, TimedStep, Timeline } from './timeline.js';

/** The way in which the run ended belongs only to its last search. */
export function endOf({ moments, ending }: ProgramRecord, until: number, claim?: ReportedResult): TimedStep {
  const { kind, message } = ending;
  const moment = Math.max(0, Math.min(until, moments.length) - 1);
  if (kind === 'finished' || until < moments.length)
    return { step: { type: 'SOLVE_END', ...(claim && { claim }) }, moment };
  if (kind === 'stopped') return { step: { type: 'SOLVE_END', failure: 'stopped' }, moment };
  const failure = kind === 'timeout' || kind === 'too-long' || kind === 'too-loud' ? 'timeout' : 'error';
  // An exception is shown where it was raised, with the calls that led to it still there.
  const raised = kind === 'exception' || kind === 'too-deep' ? moments.findLastIndex((at) => at.kind === 'line') : -1;
  return { step: { type: 'SOLVE_END', failure, ...(message && { message }) }, moment: raised < 0 ? moment : raised };
}

/** The call that makes the whole search, or its last round. */
function solverOf({ samples, shape, callers }: Search, { frames }: Timeline): Frame {
  if (shape === 'calls') return samples[callers.lastIndexOf(-1)].frame;
  let frame = frames[samples.at(-1)!.moment];
  while (frame.caller && frame.began > (samples.at(1) ?? samples[0]).moment) frame = frame.caller;
  return frame;
}

/** Whether the solver returned, or its loop came round again after the last cell. */
export function isOver(search: Search, timeline: Timeline): boolean {
  const { moments, frames } = timeline;
  const solver = solverOf(search, timeline);
  if (moments[solver.ended ?? -1]?.kind === 'return') return true;
  const { moment, site } = search.samples.at(-1)!;
  const isLoopHead = ({ kind, line }: Moment, at: number) =>
    at > moment && frames[at] === solver && kind === 'line' && line <= site;
  return search.shape === 'loop' && moments.some(isLoopHead);
}

/** The moment at which the solver, or a function that called it, is asked the next question. */
function nextQuery(solver: Frame, until: number, moments: Moment[]): number {
  const names = new Set<string | undefined>();
  for (let frame = solver; frame.caller; frame = frame.caller) names.add(frame.name);
  for (let at = solver.ended ?? until; at < Math.min(until, moments.length); at++)
    if (moments[at].kind === 'call' && names.has(moments[at].name)) return at;
  return until;
}

/**
 * What the program says of this search. A verdict that contradicts the search is an accusation, so there the returned
 * value and the first line printed after the search must not disagree, and a value that is never shown does not count.
 */
function claimOf(solver: Frame, { moments }: Timeline, last: number, atGoal: number | undefined, until: number) {
  const { value } = moments[solver.ended ?? -1] ?? {};
  if (isTrue(value)) return 'found';
  const said = printedResult(outputBetween(moments, last, until));
  if (atGoal === undefined)
    return isFalse(value) || (said === 'not-found' && (!value || isEmptyResult(value))) ? 'not-found' : undefined;
  const firstLine = outputBetween(moments, isFalse(value) ? solver.ended! : last, until)
    .trim()
    .split('\n')[0];
  const isDenied = printedResult(firstLine) === 'not-found' && !/=|\d\W*$/.test(firstLine);
  if (isFalse(value)) return isDenied || firstLine.split(/[\s:]/).includes(value!.text) ? 'not-found' : undefined;
  const isAnnounced = outputBetween(moments, atGoal, until)
    .split('\n')
    .some((line) => printedResult(line) === 'found');
  if (isDenied && (!value || isEmptyResult(value))) return isAnnounced && !solver.caller ? undefined : 'not-found';
  return isAnnounced ? 'found' : undefined;
}

export function resultOf(
  record: ProgramRecord,
  timeline: Timeline,
  search: Search,
  system: CoordinateSystem,
  steps: TimedStep[],
  maze: Maze,
): TimedStep[] {
  const { moments } = record;
  const tried = new Set<Cell>();
  for (const { step } of steps) if (step.type === 'SOLVE_TRY') tried.add(step.cell);
  const lastStep = steps.at(-1)?.moment ?? 0;
  const atGoal = steps.find(({ step }) => step.type === 'SOLVE_TRY' && maze.isGoal(step.cell))?.moment;
  const solver = solverOf(search, timeline);
  const until = nextQuery(solver, search.until, moments);
  const sinceGoal = outputBetween(moments, atGoal ?? lastStep, until);
  const shown = printedPaths(sinceGoal, lastStep);
  const said = claimOf(solver, timeline, lastStep, atGoal, until);
  const claim = said === 'not-found' && answerAmong(shown, system, tried, maze) ? undefined : said;

  const { step, moment } = endOf(record, search.until, claim);
  const end = { step, moment: Math.max(lastStep, moment) };
  const hasFailed = 'failure' in step && moments[solver.ended ?? -1]?.kind !== 'return';
  if (claim === 'not-found' || hasFailed) return [end];
  // A list that a helper returned while the search went on, such as a cell's neighbours, is not its answer.
  const lastTry = steps.findLast(({ step }) => step.type === 'SOLVE_TRY')?.moment ?? 0;
  const kept = record.paths.filter(({ moment }) => moment >= (atGoal ?? lastTry) && moment < until);
  const isSuccess = atGoal !== undefined || (claim ?? printedResult(sinceGoal)) === 'found';
  const paths = isSuccess
    ? [...kept, ...shown]
    : kept.filter(({ isReturned, name }) => isReturned && name === solver.name);
  const cells = answerAmong(paths, system, tried, maze) ?? printedMoves(sinceGoal, maze);
  const pathMoment = Math.min(end.moment, Math.max(lastStep, solver.ended ?? Infinity));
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
  const cells = places.map((numbers) => cellOf(maze, placeOf(inCells(numbers, system.scale), system, maze)));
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
    for (const system of systemsFor(count, own.scale).filter(({ base }) => base === own.base)) {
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
