// The content of the files that can be downloaded.
import { resultOrError } from '../../core/errors.js';
import { svgMetadataOf } from '../../core/formats/embedded.js';
import { formatMaze } from '../../core/formats/write.js';
import type { Grid } from '../../core/maze/grid.js';
import { Playhead } from '../../core/trace/playhead.js';
import type { Job } from '../../element/session/jobs.js';
import { laneOf } from '../../element/session/queries.js';
import type { Log } from '../../element/text/log.js';
import type { View } from '../../element/view.js';
import type { Picture } from '../../view/cell-painter.js';
import type { PageContent } from '../../view/page.js';
import { Scene } from '../../view/scene.js';
import { checkDrawable, svgOf } from '../../view/svg.js';
import { laneTitle, mazeTitle } from './titles.js';
import { canvasOf, pngOf } from './png.js';

export interface Download {
  /** The end of the file's name. */
  ending: string;
  content: Blob | Promise<Blob>;
  /** Whether the maze can be read back from the file. */
  keepsMaze?: boolean;
}

const STEPS_AT_ONCE = 5000;
const LINES_AT_ONCE = 500;
const LINES_IN_A_BLOB = 20_000;

/** Copies the picture with a new playhead, since the one on screen may move while the copy is drawn. */
function* snapshot(view: View, { scene, palette, lettering }: Picture): Job<PageContent> {
  const playhead = new Playhead(scene.playhead.trace);
  for (let step = 0; step < scene.cursor; step += STEPS_AT_ONCE) {
    playhead.seek(step);
    yield step / scene.cursor;
  }
  playhead.seek(scene.cursor);
  return { scene: new Scene(playhead, { ...scene.options, speed: 0 }), palette, lettering, caption: laneTitle(view) };
}

/** "astar(weight=2)" ends a file's name as "astar-weight-2". */
function laneEnding(view: View): string {
  const { name, lane } = laneOf(view.state)!.trace.run;
  return laneTitle(view) ? [name, ...(lane?.options.match(/[^=, ]+/g) ?? [])].join('-') : '';
}

export function* svgFile(view: View, picture: Picture): Job<Download> {
  const { maze } = view.state.shown!;
  checkDrawable(maze.cellCount);
  const subject = yield* snapshot(view, picture);
  const svg = yield* svgOf(subject, mazeTitle(view, maze, subject.caption), true, svgMetadataOf(maze));
  return { ending: `${laneEnding(view)}.svg`, content: new Blob([svg]), keepsMaze: true };
}

export function* pngFile(view: View, picture: Picture): Job<Download> {
  const canvas = yield* canvasOf(yield* snapshot(view, picture));
  return { ending: `${laneEnding(view)}.png`, content: pngOf(canvas, view.state.shown!.maze), keepsMaze: true };
}

export function* logFile(log: Log): Job<Download> {
  const blobs: Blob[] = [];
  let text = '';
  for (let count = 1; count <= log.length; count++) {
    text += `${log.line(count - 1).text}\n`;
    if (count % LINES_IN_A_BLOB === 0) {
      blobs.push(new Blob([text]));
      text = '';
    }
    if (count % LINES_AT_ONCE === 0) yield count / log.length;
  }
  return { ending: 'log.txt', content: new Blob([...blobs, text]) };
}

/** Writes JSON in place of plain text if plain text would lose something. */
export function* mazeFile(maze: Grid, format: 'ascii' | 'json'): Job<Download> {
  yield 0;
  const needsJson = maze.isWeighted() || (maze.tiled && (maze.isGoal(maze.start) || maze.rows === 1));
  // Plain text is several times as long as JSON, and may be refused as too large.
  const text = format === 'ascii' && !needsJson ? resultOrError(() => formatMaze(maze, 'ascii')) : undefined;
  const isJson = typeof text !== 'string';
  const content = new Blob([isJson ? formatMaze(maze, 'json') : text]);
  return { ending: isJson ? '.json' : '.txt', content, keepsMaze: true };
}
