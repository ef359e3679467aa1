// What goes on paper, page by page.
import type { CSSResult } from 'lit';
import { featureErrorMessage } from '../../lang/en/feature-errors.js';
import { lookUp } from '../../core/algorithm.js';
import { MazeError, resultOrError } from '../../core/errors.js';
import type { Grid } from '../../core/maze/grid.js';
import type { Cell } from '../../core/maze/maze.js';
import { searchRun } from '../../core/runs/search-run.js';
import { dijkstra } from '../../core/solvers/dijkstra.js';
import { Playhead } from '../../core/trace/playhead.js';
import { Recorder } from '../../core/trace/recorder.js';
import { runToEnd } from '../../core/trace/result.js';
import { verdictOf } from '../algorithms/figures.js';
import { seedAssignerOf } from '../homework/assign-seed.js';
import { studentOf } from '../homework/task.js';
import { buildOf, instructiveSeed } from '../../element/session/instructive.js';
import type { Job } from '../../element/session/jobs.js';
import { laneOf } from '../../element/session/queries.js';
import { stillOf } from '../../element/session/recordings.js';
import { buildOptions } from '../../element/session/source.js';
import { Log, runSections } from '../../element/text/log.js';
import { letteringOf } from '../../element/text/translator.js';
import { tidy, titleOf } from '../../element/text/words.js';
import type { View } from '../../element/view.js';
import { costRangeOf } from '../../view/cell-styles.js';
import { Scene, type SceneOptions } from '../../view/scene.js';
import { checkDrawable, svgOf } from '../../view/svg.js';
import { logPages } from './log-pages.js';
import { laneTitle, nameOf, withName } from './names.js';
import { JUMP_PALETTE, PRINT_PALETTE } from './print-palette.js';

/** One page. */
export interface Sheet {
  title: string;
  notes?: string[];
  svg?: string;
  /** Of a log. */
  columns?: string[];
  /** Of a step: one for each lane. */
  figures?: { svg: string; caption: string }[];
  handouts?: { title: string; body: unknown; styles: CSSResult }[];
}

const LONGEST_TRACE = 2000;
/** How many numbers are tried, for each maze that is wanted. */
const MOST_TRIES = 50;
const STEPS_AT_ONCE = 2000;

export function drawn(
  view: View,
  playhead: Playhead,
  options: SceneOptions,
  hasRulers = false,
  palette = playhead.trace.jumps ? JUMP_PALETTE : PRINT_PALETTE,
): Job<string> {
  const subject = { scene: new Scene(playhead, options), palette, lettering: letteringOf(view.t) };
  return svgOf(subject, nameOf(view, playhead.grid), hasRulers);
}

function costNotes({ t }: View, maze: Grid): string[] {
  const { isWeighted, isGraded, highest } = costRangeOf(maze.plain);
  return [
    ...(isWeighted ? [isGraded ? t('sheetCosts') : t('sheetTraps', { cost: tidy(highest) })] : []),
    ...(maze.diagonals ? [t(maze.diagonals === 'safe' ? 'sheetDiagonalsSafe' : 'sheetDiagonalsAny')] : []),
  ];
}

/** With the moves that the search on screen may make. */
const asSearched = ({ state: { catalog, plan, refusedSearch } }: View, maze: Grid): Grid =>
  refusedSearch ? maze : catalog.withDiagonals(maze, plan.searches[0]);

/** Paper has no Settings to look at, so it says how cells are named, unless that is as usual. */
function namingNotes({ t }: View): string[] {
  const { first, isXY, isUpward } = t.numbering;
  return isXY || first > 0 ? [t(isUpward ? 'sheetXYUp' : isXY ? 'sheetXY' : 'sheetRowCol', { first })] : [];
}

function* plainSheet(view: View, maze: Grid, solution?: readonly Cell[] | null, hasRulers?: boolean): Job<Sheet> {
  return {
    title: nameOf(view, maze),
    notes: [...(hasRulers ? namingNotes(view) : []), ...costNotes(view, maze)],
    svg: yield* drawn(view, stillOf(maze), { labels: 'auto', solution: solution ?? undefined }, hasRulers),
  };
}

/** The maze alone, with the path that is showing: once a search has begun, only its own. */
export function* currentSheet(view: View): Job<Sheet[]> {
  const { maze, solution, phase } = view.state.shown!;
  const lane = laneOf(view.state)!;
  checkDrawable(maze.cellCount);
  const found = verdictOf(lane) && lane.trace.run.kind !== 'walk' ? lane.trace.result.path : undefined;
  const path = phase === 'solve' && lane.cursor > 0 ? found : solution?.path;
  const grid = path === solution?.path ? (solution?.grid ?? maze) : lane.trace.run.grid;
  const sheet = yield* plainSheet(
    view,
    path ? grid : asSearched(view, maze),
    view.activity.conceals.has('solution') ? undefined : path,
  );
  return [{ ...sheet, title: withName(view, studentOf(view.state), nameOf(view, maze, laneTitle(view))) }];
}

const cheapestWay = (view: View, maze: Grid) => runToEnd(searchRun(asSearched(view, maze), 'dijkstra', dijkstra, {}));

/** The maze on screen, and those with the numbers that follow. One with no path gives its place to a later number. */
function* mazesFor(view: View, count: number): Job<Grid[]> {
  const { shown, catalog, plan } = view.state;
  const { maze, source, values } = shown!;
  checkDrawable(maze.cellCount * (source.given ? 1 : count));
  if (source.given) {
    if (cheapestWay(view, maze).path) return [maze];
    throw new MazeError('bad-maze', featureErrorMessage('worksheetNoPath'));
  }

  const options = buildOptions(values);
  let next = 0;
  function* nextMaze(): Job<Grid> {
    while (++next <= MOST_TRIES * count) {
      const first = /^\d{1,15}$/.test(source.seed) ? String(Number(source.seed) + next) : `${source.seed}-${next}`;
      yield 0;
      // A number that teaches nothing is passed over, unless they all are alike.
      if (next < 4 * count && instructiveSeed(catalog, options, plan.searches[0], { first }) !== first) continue;
      const build = resultOrError(() => buildOf(catalog, { ...options, seed: first }));
      if (build instanceof MazeError) continue;
      for (let steps = 1; !build.steps.next().done; steps++) if (steps % STEPS_AT_ONCE === 0) yield 0;
      return build.result;
    }
    throw new MazeError('bad-option', featureErrorMessage('worksheetTooFewPaths'));
  }

  const mazes = [maze];
  while (mazes.length < count) mazes.push(yield* nextMaze());
  for (let place = 0; place < count; place++) {
    while (!cheapestWay(view, mazes[place]).path) mazes[place] = yield* nextMaze();
    yield 0;
  }
  return mazes;
}

/** The very mazes that `student` gives these names on screen. */
function* mazesOfClass(view: View, names: readonly string[]): Job<Grid[]> {
  const { state } = view;
  const { maze, source, values } = state.shown!;
  checkDrawable(maze.cellCount * names.length);
  if (source.given) return Array<Grid>(names.length).fill((yield* mazesFor(view, 1))[0]);
  // These values have the seed that embed code gives, also where the element picked the number.
  const deal = seedAssignerOf({ ...state, values });
  const mazes: Grid[] = [];
  for (const name of names) {
    const build = buildOf(state.catalog, { ...buildOptions(values), seed: deal(name) });
    for (let steps = 0; !build.steps.next().done; steps++) if (steps % STEPS_AT_ONCE === 0) yield 0;
    if (!cheapestWay(view, build.result).path)
      throw new MazeError('bad-option', featureErrorMessage('worksheetNoPathForStudent', { name }));
    mazes.push(build.result);
  }
  return mazes;
}

/** A task, and then the pages of its answer. */
function* tracedSheets(view: View, maze: Grid): Job<Sheet[]> {
  const { state, t } = view;
  const search = state.plan.searches[state.lane ?? 0] ?? state.plan.searches[0];
  const solver = lookUp(state.catalog.solvers, 'solver', search.solver);
  const run = searchRun(maze, search.solver, solver, { ...search, seed: maze.seed, randomize: false });
  const recorder = new Recorder(run);
  const batches = recorder.record();
  while (recorder.trace.length <= LONGEST_TRACE && !batches.next().done);
  if (recorder.trace.length > LONGEST_TRACE)
    throw new MazeError('too-large', featureErrorMessage('worksheetSearchTooLong', { limit: LONGEST_TRACE }));
  const playhead = new Playhead(recorder.trace);
  playhead.seek(Infinity);
  const { title, notes = [], svg } = yield* plainSheet(view, maze, null, true);
  const task = t('sheetTask', {
    solver: titleOf(t, { ...run, lane: search.lane }),
    order: maze.diagonals
      ? run
          .order(maze.start)
          .map((side) => maze.directionOf(side))
          .join(' ')
      : (search.order ?? state.values.order),
  });
  const key = solver.jumps ? [t('sheetJumpKey')] : [];
  const [first, ...rest] = logPages(new Log(runSections(t, playhead, playhead.cursor)).text());
  return [
    { title, notes: [task, ...notes], svg },
    { title, notes: [...notes, ...key], svg: yield* drawn(view, playhead, { labels: 'order' }, true), columns: first },
    ...rest.map((columns) => ({ title: t('sheetContinued', { title }), columns })),
  ];
}

function* pathSheets(view: View, maze: Grid, hasAnswer: boolean): Job<Sheet[]> {
  const task = yield* plainSheet(view, maze);
  if (!hasAnswer) return [task];
  const { path, cost } = cheapestWay(view, maze);
  const answer = yield* plainSheet(view, maze, path);
  if (maze.isWeighted()) answer.notes?.push(view.t('sheetCheapest', { cost: tidy(cost!) }));
  return [task, answer];
}

/** `wanted` is a number of mazes, or a class list. */
export function* worksheet(view: View, wanted: number | readonly string[], answers: string): Job<Sheet[]> {
  const names = typeof wanted === 'number' ? [] : wanted;
  const mazes = yield* typeof wanted === 'number' ? mazesFor(view, wanted) : mazesOfClass(view, wanted);
  const [tasks, keys]: Sheet[][] = [[], []];
  for (const [index, maze] of mazes.map((each) => asSearched(view, each)).entries()) {
    const job = answers === 'trace' ? tracedSheets(view, maze) : pathSheets(view, maze, answers !== 'none');
    let next = job.next();
    for (; !next.done; next = job.next()) yield index / mazes.length;
    const numbered = (key: 'sheetNumbered' | 'sheetAnswer', sheet: Sheet) => ({
      ...sheet,
      title: view.t(key, { number: index + 1, title: withName(view, names[index], sheet.title) }),
    });
    const [task, ...pages] = next.value;
    tasks.push(numbered('sheetNumbered', task));
    keys.push(...pages.map((page) => numbered('sheetAnswer', page)));
  }
  return [...tasks, ...keys];
}
