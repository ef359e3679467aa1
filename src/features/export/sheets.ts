// The content of printed pages: the maze on screen, and worksheets with their answers.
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
import { buildOf, backtrackingSeed } from '../../element/session/random-choices.js';
import type { Job } from '../../element/session/jobs.js';
import { laneOf } from '../../element/session/queries.js';
import { emptySearchOf } from '../../element/session/recordings.js';
import { buildOptions } from '../../element/session/apply-settings.js';
import { Log, runSections } from '../../element/text/log.js';
import { letteringOf } from '../../element/text/translator.js';
import { pathCost, tidy, titleOf } from '../../element/text/words.js';
import type { View } from '../../element/view.js';
import { costRangeOf } from '../../view/cell-styles.js';
import { Scene, type SceneOptions } from '../../view/scene.js';
import { checkDrawable, svgOf } from '../../view/svg.js';
import { laneTitle, mazeTitle, withStudent } from './titles.js';
import { COLOR_NAMES, type ColorName, type Palette, toColor } from '../../view/palette.js';

/** One printed page. */
export interface Sheet {
  title: string;
  isAnswer?: boolean;
  notes?: string[];
  svg?: string;
  /** The columns of a log. */
  columns?: string[];
  /** On the page of a step: one figure for each lane. */
  figures?: { svg: string; caption: string }[];
  handouts?: { title: string; body: unknown; styles: CSSResult }[];
}

const MAX_TRACE_STEPS = 2000;
/** How many seeds are tried for each maze of a worksheet. */
const MAX_TRIES = 50;
const STEPS_AT_ONCE = 2000;

export function drawForPaper(
  view: View,
  playhead: Playhead,
  options: SceneOptions,
  hasRulers = false,
  palette = playhead.trace.jumps ? JUMP_PALETTE : PRINT_PALETTE,
): Job<string> {
  const subject = { scene: new Scene(playhead, options), palette, lettering: letteringOf(view.t) };
  return svgOf(subject, mazeTitle(view, playhead.grid), hasRulers);
}

function costNotes({ t }: View, maze: Grid): string[] {
  const { isWeighted, isGraded, highest } = costRangeOf(maze.plain);
  return [
    ...(isWeighted ? [isGraded ? t('sheetCosts') : t('sheetTraps', { cost: tidy(highest) })] : []),
    ...(maze.diagonals ? [t(maze.diagonals === 'safe' ? 'sheetDiagonalsSafe' : 'sheetDiagonalsAny')] : []),
  ];
}

/** The maze with the diagonal moves that the search on screen may make. */
const asSearched = ({ state: { catalog, plan, refusedSearch } }: View, maze: Grid): Grid =>
  refusedSearch ? maze : catalog.withDiagonals(maze, plan.searches[0]);

/** Says how cells are numbered if that is not the default, since a reader of paper cannot look in Settings. */
function namingNotes({ t }: View): string[] {
  const { first, isXY, isUpward } = t.numbering;
  return isXY || first > 0 ? [t(isUpward ? 'sheetXYUp' : isXY ? 'sheetXY' : 'sheetRowCol', { first })] : [];
}

function* plainSheet(view: View, maze: Grid, solution?: readonly Cell[] | null, hasRulers?: boolean): Job<Sheet> {
  return {
    title: mazeTitle(view, maze),
    notes: [...(hasRulers ? namingNotes(view) : []), ...costNotes(view, maze)],
    svg: yield* drawForPaper(view, emptySearchOf(maze), { labels: 'auto', solution: solution ?? undefined }, hasRulers),
  };
}

/** A page of the maze and the path on screen. Once a search has begun, only the path that it found is printed. */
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
  return [{ ...sheet, title: withStudent(view, studentOf(view.state), mazeTitle(view, maze, laneTitle(view))) }];
}

const cheapestPath = (view: View, maze: Grid) => runToEnd(searchRun(asSearched(view, maze), 'dijkstra', dijkstra, {}));

function* finishBuild(build: ReturnType<typeof buildOf>): Job<Grid> {
  for (let steps = 0; !build.steps.next().done; steps++) if (steps % STEPS_AT_ONCE === 0) yield 0;
  return build.result;
}

/**
 * The maze on screen, and the mazes of the following seeds. A maze with no path is replaced by that of a later seed.
 */
function* mazesFor(view: View, count: number): Job<Grid[]> {
  const { shown, catalog, plan } = view.state;
  const { maze, source, values } = shown!;
  checkDrawable(maze.cellCount * (source.given ? 1 : count));
  if (source.given) {
    if (cheapestPath(view, maze).path) return [maze];
    throw new MazeError('bad-maze', featureErrorMessage('worksheetNoPath'));
  }

  const options = buildOptions(values);
  let next = 0;
  function* nextMaze(): Job<Grid> {
    while (++next <= MAX_TRIES * count) {
      const first = /^\d{1,15}$/.test(source.seed) ? String(Number(source.seed) + next) : `${source.seed}-${next}`;
      yield 0;
      // A seed whose maze teaches nothing is skipped, unless too many seeds are like that.
      if (next < 4 * count && backtrackingSeed(catalog, options, plan.searches[0], { seed: first }) !== first) continue;
      const build = resultOrError(() => buildOf(catalog, { ...options, seed: first }));
      if (build instanceof MazeError) continue;
      return yield* finishBuild(build);
    }
    throw new MazeError('bad-option', featureErrorMessage('worksheetTooFewPaths'));
  }

  const mazes = [maze];
  while (mazes.length < count) mazes.push(yield* nextMaze());
  for (let place = 0; place < count; place++) {
    while (!cheapestPath(view, mazes[place]).path) mazes[place] = yield* nextMaze();
    yield 0;
  }
  return mazes;
}

/** The same mazes that the `student` setting gives these names on screen. */
function* mazesOfClass(view: View, names: readonly string[]): Job<Grid[]> {
  const { state } = view;
  const { maze, source, values } = state.shown!;
  checkDrawable(maze.cellCount * names.length);
  if (source.given) return Array<Grid>(names.length).fill((yield* mazesFor(view, 1))[0]);
  // The shown values have the same seed as the embed code, even if the element picked that seed.
  const seedFor = seedAssignerOf({ ...state, values });
  const mazes: Grid[] = [];
  for (const name of names) {
    const build = buildOf(state.catalog, { ...buildOptions(values), seed: seedFor(name) });
    const built = yield* finishBuild(build);
    if (!cheapestPath(view, built).path)
      throw new MazeError('bad-option', featureErrorMessage('worksheetNoPathForStudent', { name }));
    mazes.push(built);
  }
  return mazes;
}

/** The page of a trace exercise, followed by the pages of its answer. */
function* traceExerciseSheets(view: View, maze: Grid): Job<Sheet[]> {
  const { state, t } = view;
  const search = state.plan.searches[state.lane ?? 0] ?? state.plan.searches[0];
  const solver = lookUp(state.catalog.solvers, 'solver', search.solver);
  const run = searchRun(maze, search.solver, solver, { ...search, seed: maze.seed, randomize: false });
  const recorder = new Recorder(run);
  const batches = recorder.record();
  while (recorder.trace.length <= MAX_TRACE_STEPS && !batches.next().done);
  if (recorder.trace.length > MAX_TRACE_STEPS)
    throw new MazeError('too-large', featureErrorMessage('worksheetSearchTooLong', { limit: MAX_TRACE_STEPS }));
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
    {
      title,
      notes: [...notes, ...key],
      svg: yield* drawForPaper(view, playhead, { labels: 'order' }, true),
      columns: first,
    },
    ...rest.map((columns) => ({ title: t('sheetContinued', { title }), columns })),
  ];
}

function* pathSheets(view: View, maze: Grid, hasAnswer: boolean): Job<Sheet[]> {
  const task = yield* plainSheet(view, maze);
  if (!hasAnswer) return [task];
  const { path, cost } = cheapestPath(view, maze);
  const answer = yield* plainSheet(view, maze, path);
  if (maze.isWeighted()) answer.notes?.push(view.t('sheetCheapest', { cost: pathCost(maze, cost!) }));
  return [task, answer];
}

/** `wanted` is a number of mazes, or the names of a class. */
export function* worksheet(view: View, wanted: number | readonly string[], answers: string): Job<Sheet[]> {
  const names = typeof wanted === 'number' ? [] : wanted;
  const mazes = yield* typeof wanted === 'number' ? mazesFor(view, wanted) : mazesOfClass(view, wanted);
  const [tasks, keys]: Sheet[][] = [[], []];
  for (const [index, maze] of mazes.map((each) => asSearched(view, each)).entries()) {
    const job = answers === 'trace' ? traceExerciseSheets(view, maze) : pathSheets(view, maze, answers !== 'none');
    let next = job.next();
    for (; !next.done; next = job.next()) yield index / mazes.length;
    const numbered = (key: 'sheetNumbered' | 'sheetAnswer', sheet: Sheet) => ({
      ...sheet,
      isAnswer: key === 'sheetAnswer',
      title: view.t(key, { number: index + 1, title: withStudent(view, names[index], sheet.title) }),
    });
    const [task, ...pages] = next.value;
    tasks.push(numbered('sheetNumbered', task));
    keys.push(...pages.map((page) => numbered('sheetAnswer', page)));
  }
  return [...tasks, ...keys];
}

const greys = (level: number, ...names: ColorName[]) => names.map((name) => [name, toColor([level, level, level])]);

/** The colours on paper, where every state can be recognized in black and white. */
export const PRINT_PALETTE = Object.fromEntries([
  ...greys(0, ...COLOR_NAMES),
  ...greys(255, 'background', 'floor'),
  ...greys(215, 'path', 'goal'),
  ...greys(90, 'trap', 'path-edge'),
]) as Palette;

/** Jumps cross the cells between their ends, and in black would be taken for walls. */
const JUMP_PALETTE = { ...PRINT_PALETTE, ...Object.fromEntries(greys(120, 'frontier', 'trying')) } as Palette;

/**
 * The size of a printed log, in columns, characters and lines. print.ts scales the font so that this fits on any paper.
 */
const COLUMNS = 3;
const COLUMN_WIDTH = 40;
const LINES_UNDER_MAZE = 40;
const LINES_ON_PAGE = 78;
const INDENT = '  ';

/** Chinese, Japanese and Korean characters are twice as wide as others. */
const widthOf = (text: string) => text.replace(/[\u2e80-\uffff]/g, '..').length;

function wrapped(line: string): string[] {
  const lines = [''];
  for (const word of line.match(/\s*\S{1,18}/gu) ?? []) {
    if (widthOf(lines.at(-1) + word) <= COLUMN_WIDTH) lines[lines.length - 1] += word;
    else lines.push(INDENT + word.trimStart());
  }
  return lines;
}

/**
 * Breaks a log into pages of columns, since the browser's own page breaks would give pages with no title. The first
 * page also has the maze.
 */
function logPages(log: string): string[][] {
  const lines = log.split('\n').flatMap(wrapped);
  const pages: string[][] = [];
  while (lines.length > 0) {
    const height = Math.min(pages.length ? LINES_ON_PAGE : LINES_UNDER_MAZE, Math.ceil(lines.length / COLUMNS));
    pages.push(Array.from({ length: COLUMNS }, () => lines.splice(0, height).join('\n')));
  }
  return pages;
}
