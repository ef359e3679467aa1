// Reads what a program in any language printed, and turns it into the steps of a search.
import { withDiagonals } from '../../core/diagonals/grid.js';
import { MazeError } from '../../core/errors.js';
import { asGrid, type Grid } from '../../core/maze/grid.js';
import type { Maze, Position } from '../../core/maze/maze.js';
import { NO_SIDE, NORTH } from '../../core/maze/sides.js';
import { oneOf, wholeNumber } from '../../core/options.js';
import type { SolveOptions } from '../../core/runs/search-run.js';
import type { Step } from '../../core/trace/steps.js';
import { featureErrorMessage } from '../../lang/en/feature-errors.js';
import { grouped } from '../../lang/message.js';
import { cellOf, fitOf, isJump } from '../positions.js';
import { movesIn, namedPath, pathOfMoves } from './directions.js';
import { drawnPath } from './drawing.js';
import { endingOf, type ParsedOutput, type PrintedEvent, readEvents } from './events.js';
import { withProbes } from './probes.js';
import { StepWriter } from './step-writer.js';

export const MAX_TRACE_LENGTH = 2_000_000;

export const traceTooLong = (): MazeError =>
  new MazeError('too-large', featureErrorMessage('printedTraceTooLong', { limit: grouped(MAX_TRACE_LENGTH) }));

export interface TraceReading {
  /** Which of a pair's numbers comes first. */
  first: 'row' | 'col';
  countFrom: 0 | 1;
  /** The path is listed from goal to start. */
  reversed: boolean;
}

/** An option that is not given is chosen by what fits the maze best. */
export type TraceOptions = Partial<TraceReading> & Pick<SolveOptions, 'diagonals'>;

export interface ReadTrace {
  /** The last step is `SOLVE_END`. */
  steps: Step[];
  /** For each step, the line of the text that it comes from, counted from 1. */
  lines: number[];
  form: 'log' | 'visits' | 'path' | 'directions' | 'drawing';
  hasCalls: boolean;
  reading: TraceReading;
  /** Other readings that could be meant, the best first. */
  alternatives: TraceReading[];
  /** Whether no alternative fits equally well. */
  isSure: boolean;
}

type PlacedEvents = PrintedEvent<Position>[];

interface Candidate {
  form: ReadTrace['form'];
  reading: TraceReading;
  events: PlacedEvents;
  path: PlacedEvents;
  fit: number;
}

const PLAIN: TraceReading = { first: 'row', countFrom: 0, reversed: false };
/** Reading a path backwards must fit better, not just as well. */
const COST_OF_REVERSING = 0.5;
const MIN_FIT = 0.5;

const placesOf = (events: PlacedEvents) =>
  events.flatMap(({ verb, place }) => (verb === 'visit' && place ? [place] : []));
const gapsIn = (grid: Grid, places: Position[]) =>
  places.filter((place, index) => index > 0 && isJump(grid, places[index - 1], place)).length;

function candidate(
  grid: Grid,
  form: Candidate['form'],
  reading: TraceReading,
  events: PlacedEvents,
  path: PlacedEvents,
): Candidate {
  const fits = [placesOf(events), placesOf(path)]
    .filter(({ length }) => length > 0)
    .map((places) => fitOf(grid, places));
  const fit = fits.reduce((sum, one) => sum + one, 0) / fits.length - (reading.reversed ? COST_OF_REVERSING : 0);
  return { form, reading, events, path, fit };
}

/** A list of cells often leaves out the start or the goal. */
function withEnds(grid: Grid, path: PlacedEvents): PlacedEvents {
  const [first, last] = [path[0], path.at(-1)!].map(({ place }) => cellOf(grid, place!) ?? -1);
  const goal = last < 0 || grid.isGoal(last) ? undefined : grid.passages(last).find((cell) => grid.isGoal(cell));
  return [
    ...(grid.passages(grid.start).includes(first) ? [{ ...path[0], place: grid.position(grid.start) }] : []),
    ...path,
    ...(goal === undefined ? [] : [{ ...path.at(-1)!, place: grid.position(goal) }]),
  ];
}

function readPairs(grid: Grid, output: ParsedOutput, reading: TraceReading, isChosen: boolean): Candidate[] {
  const { first, countFrom, reversed } = reading;
  const placed = (events: PrintedEvent[]): PlacedEvents =>
    events.map(({ verb, place, line, limit }) => {
      if (!place) return { verb, line, limit };
      const [row, col] = first === 'row' ? [place.first, place.second] : [place.second, place.first];
      const level = grid.levels > 1 && place.level !== undefined ? place.level - countFrom : 0;
      return { verb, line, place: { row: row - countFrom, col: col - countFrom, level } };
    });
  let [events, path] = [placed(output.events), placed(output.path)];
  // If there is a path, a single other place is only a remark, such as where the goal was found.
  if (path.length > 1 && events.length === 1) events = [];
  const visits = placesOf(events);
  const mayBePath = path.length === 0 && visits.length === events.length && gapsIn(grid, visits) <= 1;
  if (reversed) {
    if (path.length === 0 && !mayBePath && !isChosen) return [];
    (path.length > 0 ? path : events).reverse();
  }
  const form = output.isLog ? 'log' : events.length > 0 ? 'visits' : 'path';
  const read = candidate(grid, form, reading, events, path);
  const last =
    mayBePath && !output.namesVisits && gapsIn(grid, visits) === 0 ? cellOf(grid, events.at(-1)!.place!) : undefined;
  if (last !== undefined && grid.isGoal(last)) [events, path, read.form] = [[], events, 'path'];
  return [{ ...read, events, path: path.length > 0 ? withEnds(grid, path) : path }];
}

function readingsOf({ first, countFrom, reversed }: TraceOptions, { style }: ParsedOutput): TraceReading[] {
  const usual: TraceReading['first'][] =
    style === 'row-col' ? ['row'] : style === 'x-y' ? ['col', 'row'] : ['row', 'col'];
  const firsts = first === undefined ? usual : [oneOf('row', 'col')(first, 'first')];
  const counts = (countFrom === undefined ? [0, 1] : [wholeNumber(0, 1)(countFrom, 'countFrom')]) as (0 | 1)[];
  const turns = reversed === undefined ? [false, true] : [Boolean(reversed)];
  return turns.flatMap((reversed) =>
    counts.flatMap((countFrom) => firsts.map((first) => ({ first, countFrom, reversed }))),
  );
}

function candidatesOf(grid: Grid, drawn: string[], lines: string[], options: TraceOptions): Candidate[] {
  const output = readEvents(lines);
  const readings = readingsOf(options, output);
  const count = output.path.length + output.events.filter(({ verb, place }) => verb === 'visit' && place).length;
  const isChosen = options.first !== undefined && options.countFrom !== undefined;
  const pairs =
    count > 0 ? readings.flatMap((reading) => readPairs(grid, output, reading, Boolean(options.reversed))) : [];
  const fitting = isChosen || pairs.some(({ fit }) => fit >= MIN_FIT) ? pairs : [];
  if (count > 2 && fitting.length > 0) return fitting;

  const named = grid.sides.some((side) => side > NO_SIDE) ? namedPath(grid, lines) : [];
  if (named.length > 0) return [candidate(grid, 'directions', PLAIN, [], named)];
  const moves = grid.sides.includes(NORTH) ? movesIn(grid, lines) : [];
  const turns = moves.length > 0 ? [...new Set(readings.map(({ reversed }) => reversed))] : [];
  const walks = turns.map((reversed) =>
    candidate(grid, 'directions', { ...PLAIN, reversed }, [], pathOfMoves(grid, moves, reversed)),
  );
  const drawing = moves.length > 2 && walks.some(({ fit }) => fit > 7) ? undefined : drawnPath(grid, drawn);
  if (drawing) {
    const path = drawing.route.map((cell): PrintedEvent<Position> => ({
      verb: 'visit',
      place: grid.position(cell),
      line: drawing.line,
    }));
    return [candidate(grid, 'drawing', PLAIN, [], path)];
  }
  if (walks.length > 0) return walks;
  if (fitting.length > 0) return fitting;
  throw new MazeError(
    'bad-option',
    count > 0
      ? featureErrorMessage('printedTraceDoesNotFit', { rows: grid.rows, cols: grid.cols })
      : featureErrorMessage('printedTraceEmpty'),
  );
}

export function readTrace(text: string, maze: Maze, options: TraceOptions = {}): ReadTrace {
  const grid = withDiagonals(asGrid(maze), options);
  if (typeof text !== 'string') throw new MazeError('bad-option', featureErrorMessage('printedTraceNotText'));
  if (text.length > MAX_TRACE_LENGTH) throw traceTooLong();
  // eslint-disable-next-line no-control-regex -- a terminal's colour codes begin with this character
  const clean = text.replace(/\u001b\[[\d;]*[A-Za-z]|\ufeff/g, '').replaceAll('−', '-');
  const drawn = clean.split(/\r\n?|\n/).map((line) => line.trimEnd());
  const lines = drawn.map((line) => line.trim().replace(/\s+/g, ' '));

  const [best, ...others] = candidatesOf(grid, drawn, lines, options ?? {}).sort((a, b) => b.fit - a.fit);
  const { form, reading, events, path } = best;
  const writer = new StepWriter(grid);
  if (events.length > 0) writer.search(form === 'log' ? events : withProbes(grid, events));
  else writer.walk(path);
  if (path.length > 0) writer.answer(path);
  // A verdict comes after the search, or on the line of its last cell.
  const lastLine = events.reduce((last, { verb, line }) => (verb === 'visit' ? Math.max(last, line) : last), 1);
  writer.add(endingOf(lines, lastLine - 1));

  const placesIn = (read: Candidate) => JSON.stringify(placesOf([...read.events, ...read.path]));
  const alternatives = others.filter(({ fit }) => fit >= MIN_FIT);
  const isSure = !alternatives.some(
    (alternative) => alternative.fit === best.fit && placesIn(alternative) !== placesIn(best),
  );
  const { steps, hasCalls } = writer;
  return {
    steps,
    lines: writer.lines,
    form,
    hasCalls,
    reading,
    alternatives: alternatives.map((alternative) => alternative.reading),
    isSure,
  };
}

/** The steps of a search, from what a program printed: the cells that it visited, or its path. */
export function parseTrace(text: string, maze: Maze, options: TraceOptions = {}): Step[] {
  return readTrace(text, maze, options).steps;
}
