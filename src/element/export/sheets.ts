// What goes on paper, page by page.
import { generateMaze } from '../../core/build.js';
import { MazeError } from '../../core/errors.js';
import { asGrid, type Grid } from '../../core/maze/grid.js';
import type { Cell } from '../../core/maze/maze.js';
import { solveMaze, startSolve } from '../../core/solve.js';
import { Playhead } from '../../core/trace/playhead.js';
import { Recorder } from '../../core/trace/recorder.js';
import { PRINT_PALETTE } from '../../view/palette.js';
import { Scene, type SceneOptions } from '../../view/scene.js';
import { checkDrawable, svgOf } from '../../view/svg.js';
import type { Context } from '../context.js';
import { verdictOf } from '../state/figures.js';
import { pickSeed } from '../state/luck.js';
import { buildOptions, searchOptions } from '../state/options.js';
import { stillOf } from '../state/recordings.js';
import { Log, runSections } from '../text/log.js';
import { sizeName, titleOf } from '../text/words.js';

export interface Sheet {
  title: string;
  note?: string;
  svg: string;
  log?: string;
}

const LONGEST_TRACE = 2000;

export function nameOf({ session, t }: Context, maze: Grid): string {
  return t(session.source.isGiven ? 'sheetUnnumbered' : 'sheetTitle', {
    seed: maze.seed ?? '',
    size: sizeName(maze),
  });
}

function drawn(context: Context, playhead: Playhead, options: SceneOptions, hasRulers = false): string {
  const subject = { scene: new Scene(playhead, options), palette: PRINT_PALETTE, lettering: context.lettering };
  return svgOf(subject, nameOf(context, playhead.grid), hasRulers);
}

function plainSheet(context: Context, maze: Grid, solution?: readonly Cell[] | null, hasRulers?: boolean): Sheet {
  return {
    title: nameOf(context, maze),
    svg: drawn(context, stillOf(maze), { labels: 'auto', solution: solution ?? undefined }, hasRulers),
  };
}

/** The maze alone, with its solution if one is showing. */
export function currentSheet(context: Context): Sheet[] {
  const { shown, quiz } = context.session;
  const { maze, solution, timeline } = shown!;
  const [lane] = timeline.lanes;
  const found = verdictOf(lane) && !lane.trace.run.planTimes ? lane.trace.result.path : undefined;
  checkDrawable(maze.cellCount);
  return [plainSheet(context, maze, quiz?.open ? undefined : (solution?.path ?? found))];
}

/** The maze on screen, and those with the numbers that follow. */
function mazesFor({ session: { shown, source, values } }: Context, count: number): Grid[] {
  const mazes = [shown!.maze];
  checkDrawable(mazes[0].cellCount * (source.isGiven ? 1 : count));
  for (let next = 1; !source.isGiven && mazes.length < count; next++) {
    const first = /^\d{1,15}$/.test(source.seed) ? String(Number(source.seed) + next) : `${source.seed}-${next}`;
    // A number that teaches nothing is passed over, unless they all are alike.
    if (next < 4 * count && pickSeed(buildOptions(values), searchOptions(values)[0], { first }) !== first) continue;
    mazes.push(asGrid(generateMaze(buildOptions(values, first))));
  }
  return mazes;
}

function tracedSheets(context: Context, maze: Grid): [task: Sheet, answer: Sheet] {
  const { session, t } = context;
  const [search] = searchOptions(session.values, maze.seed);
  const run = startSolve(maze, { ...search, changes: 0, randomize: false });
  const recorder = new Recorder(run);
  const batches = recorder.record();
  while (recorder.trace.length <= LONGEST_TRACE && !batches.next().done);
  if (recorder.trace.length > LONGEST_TRACE)
    throw new MazeError(
      'too-large',
      `A search of over ${LONGEST_TRACE} steps is too long to trace by hand. Choose a smaller maze.`,
    );
  const playhead = new Playhead(recorder.trace);
  playhead.seek(Infinity);
  const task = {
    ...plainSheet(context, maze, null, true),
    note: t('sheetTask', { solver: titleOf(t, run), order: session.values.order }),
  };
  const log = new Log(runSections(t, playhead, playhead.cursor)).text();
  return [task, { title: task.title, svg: drawn(context, playhead, { labels: 'order' }, true), log }];
}

export function worksheet(context: Context, count: number, answers: string): Sheet[] {
  const { t } = context;
  const sheetsOf = (maze: Grid): Sheet[] => {
    if (answers === 'trace') return tracedSheets(context, maze);
    const task = plainSheet(context, maze);
    return answers === 'none'
      ? [task]
      : [task, plainSheet(context, maze, solveMaze(maze, { solver: 'dijkstra' }).path)];
  };
  const sets = mazesFor(context, count).map(sheetsOf);
  const pages = (key: 'sheetNumbered' | 'sheetAnswer', side: number) =>
    sets.map((set, index) => ({ ...set[side], title: t(key, { number: index + 1, title: set[side].title }) }));
  return [...pages('sheetNumbered', 0), ...(answers === 'none' ? [] : pages('sheetAnswer', 1))];
}
