// The frames of a GIF: the step's number, and each lane's picture over its caption.
import { MazeError } from '../../../core/errors.js';
import type { Playhead } from '../../../core/trace/playhead.js';
import { loadDistFile } from '../../../element/dist-files.js';
import type { Job } from '../../../element/session/jobs.js';
import { speedOf } from '../../../element/session/player.js';
import type { Picture } from '../../../view/cell-painter.js';
import { type Page, pageOf } from '../../../view/page.js';
import { FONT } from '../../../view/graphics.js';
import { Scene } from '../../../view/scene.js';
import { layoutOf } from '../../../view/shapes/cell-geometry.js';
import type { Download } from '../files.js';
import { contextOf, paintPage } from '../png.js';
import { featureErrorMessage } from '../../../lang/en/feature-errors.js';
import type { GifWriter } from './gif-writer.js';
import { asPartOf, columnCount, type RunCopy } from './range.js';

/** Five pictures a second cannot make more than three flashes (WCAG 2.3.1), whatever is in them. */
const SHORTEST_MS = 200;
const FIRST_MS = 1000;
const LAST_MS = 3000;

// The sizes of a frame, in pixels.
const ALONE = { width: 960, pictureHeight: 560, fontSize: 26 };
const RACE = { width: 1280, pictureHeight: 500, fontSize: 21 };
const MARGIN = 20;
const HEADER_HEIGHT = 48;
const SMALLEST_PITCH = 3;
const LINE_HEIGHT = 1.3;

/** A line may break after a space, except within "(1, 2)", and after a Chinese character, except before punctuation. */
const LINE_BREAKS = /(?<= )(?<!\d, (?=\d))|(?<=[\u2e80-\uffef])(?![，。：；、）！？ ])/u;

function wrapped(context: CanvasRenderingContext2D, text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(LINE_BREAKS)) {
    const fits = lines.length > 0 && context.measureText(lines.at(-1) + word.trimEnd()).width <= width;
    lines.push(fits ? lines.pop() + word : word);
  }
  return lines.map((line) => line.trim());
}

function* framesOf(run: RunCopy, steps: number[], picture: Picture, writer: GifWriter): Job<Download> {
  const { lanes, view } = run;
  const { palette, lettering } = picture;
  const { width, pictureHeight, fontSize } = lanes.length > 1 ? RACE : ALONE;
  const across = columnCount(lanes.length);
  const down = Math.ceil(lanes.length / across);
  const laneWidth = Math.floor(width / across);
  const room = laneWidth - 2 * MARGIN;
  const font = `${fontSize}px ${FONT}`;

  const pageIn = (lane: Playhead, share: number): Page => {
    const viewport = { width: room * share, height: (pictureHeight * share) / Math.sqrt(down), ratio: 1.4 };
    const scene = new Scene(lane, { labels: view.state.values.labels });
    return pageOf({ scene, palette, lettering }, layoutOf(lane.grid, viewport));
  };
  // Badges stand outside the maze, and need room of their own.
  const share = pageIn(lanes[0], 1).badge ? 0.9 : 1;
  const { layout } = pageIn(lanes[0], share);
  if (layout.pitch < SMALLEST_PITCH) throw new MazeError('too-large', featureErrorMessage('gifTooLarge'));
  const laneContext = contextOf(Math.ceil(layout.width), Math.ceil(layout.height));

  // Every frame has room for the longest caption.
  const measurer = Object.assign(contextOf(1, 1), { font });
  const captions: string[][][] = [];
  for (const step of steps) {
    yield* asPartOf(run.goTo(step), 0, 1);
    captions.push(run.captions().map((caption) => wrapped(measurer, caption, room)));
  }
  const mostLines = Math.max(...captions.flat().map((lines) => lines.length));
  const laneHeight = Math.ceil(layout.height + (mostLines + 0.5) * fontSize * LINE_HEIGHT + MARGIN / 2);
  const height = HEADER_HEIGHT + down * laneHeight;
  const context = Object.assign(contextOf(width, height), { font, textAlign: 'center' });

  function* paint(step: number, index: number): Job {
    yield* run.goTo(step);
    context.fillStyle = palette.floor;
    context.fillRect(0, 0, width, height);
    context.fillStyle = palette.muted;
    context.fillText(view.t('slideStep', { step }), width / 2, HEADER_HEIGHT - 12);
    context.fillStyle = palette.wall;
    for (const [place, lane] of lanes.entries()) {
      const [middle, top] = [
        ((place % across) + 0.5) * laneWidth,
        HEADER_HEIGHT + Math.floor(place / across) * laneHeight,
      ];
      yield* paintPage(laneContext, pageIn(lane, share));
      context.drawImage(laneContext.canvas, Math.round(middle - layout.width / 2), top);
      for (const [row, line] of captions[index][place].entries())
        context.fillText(line, middle, top + layout.height + (row + 1) * fontSize * LINE_HEIGHT, room);
    }
  }

  const usualDelay = Math.max(SHORTEST_MS, 1000 / speedOf(view.state));
  for (const [index, step] of steps.entries()) {
    yield* asPartOf(paint(step, index), index, steps.length);
    const hold = index === steps.length - 1 ? LAST_MS : index === 0 ? FIRST_MS : 0;
    writer.add(context.getImageData(0, 0, width, height), Math.max(usualDelay, hold));
  }
  return { ending: `steps-${steps[0]}-${steps.at(-1)}.gif`, content: writer.finish() };
}

/** `picture` is the one on screen, whose colours and lettering are used. */
export async function gifFile(run: RunCopy, steps: number[], picture: Picture): Promise<Job<Download>> {
  const bundle = await loadDistFile<{ GifWriter: typeof GifWriter }>('export/gif.js');
  return framesOf(run, steps, picture, new bundle.GifWriter());
}
