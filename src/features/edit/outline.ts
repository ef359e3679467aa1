/** @csspart outline - The Outline box. */
import { html, nothing } from 'lit';
import { MazeError } from '../../core/errors.js';
import type { ShapeName } from '../../core/maze/maze.js';
import { makeGrid } from '../../core/shapes/index.js';
import type { Pixels } from '../../core/formats/picture/pixels.js';
import { silhouetteOf } from '../../core/shapes/silhouette.js';
import { consumeEvent } from '../../element/controllers/keys.js';
import { notify, Slice, Command } from '../../element/session/commands.js';
import { input } from '../../element/panels/fields.js';
import { hasRings, reshape } from '../shapes/reshape.js';
import { button } from '../../element/panels/button.js';
import { isGiven } from '../../element/session/queries.js';
import type { State } from '../../element/session/state.js';
import type { View } from '../../element/view.js';
import { spanOf } from '../../view/shapes/cell-geometry.js';
import { chooseFile } from './importer.js';
import { featureErrorMessage } from '../../lang/en/feature-errors.js';

const [MIN_ROWS, MAX_ROWS] = [5, 150];
const MAX_WORD_LENGTH = 40;

/**
 * The last word or picture that the reader gave. The panel shows it only while the `mask` setting still equals its
 * `mask`.
 */
const outlineInput = new Slice<{
  rows: number;
  last?: { word: string; pixels: Pixels; pieces?: number; mask?: string };
}>({
  rows: 20,
});

function currentInput(state: State) {
  const { last } = outlineInput.of(state);
  return last?.mask === state.values.mask ? last : undefined;
}

const shapeOf = ({ source, values }: State): ShapeName => source?.given?.maze.shape ?? values.shape;

/** The ratio of height to width at which a square mask is drawn with cells of this shape. */
function aspectRatioOf(shape: ShapeName): number {
  const { rows, cols } = spanOf(makeGrid(1, 1, 1, { shape, mask: `${'#'.repeat(60)}\n`.repeat(60) }));
  return rows / cols;
}

/** Gives the maze the outline in `pixels`. An outline that is not in one piece leaves the maze unchanged. */
const applyOutline = (pixels: Pixels, word = '') =>
  new Command('prepared', (state) => {
    const shape = shapeOf(state);
    const mask = silhouetteOf(pixels, outlineInput.of(state).rows, aspectRatioOf(shape));
    if (typeof mask === 'number')
      return outlineInput.change({ last: { word, pixels, pieces: mask, mask: state.values.mask } });
    return [outlineInput.change({ last: { word, pixels, mask } }), reshape(shape, mask)];
  });

const setRows = (text: string) =>
  new Command('now', (state) => {
    const last = currentInput(state);
    const rows = Math.min(MAX_ROWS, Math.max(MIN_ROWS, Math.round(Number(text))));
    return [outlineInput.change({ rows }), last && applyOutline(last.pixels, last.word)];
  });

const removeOutline = new Command('prepared', (state) => [
  outlineInput.change({ last: undefined }),
  reshape(shapeOf(state), undefined),
]);

export function outlinePanel({ state, t, dispatch }: View) {
  if (hasRings(shapeOf(state))) return nothing;
  const { word = '', pieces } = currentInput(state) ?? {};
  const maze = state.shown?.maze;
  const hasOutline = isGiven(state) ? maze && maze.cellCount < maze.rows * maze.cols : state.values.mask;
  const onWord = (typed: string) => {
    const text = [...typed.trim()].slice(0, MAX_WORD_LENGTH).join('');
    if (text) dispatch(applyOutline(pixelsOfWord(text), text));
  };
  const open = (file: File) =>
    pixelsOfPicture(file).then(
      (pixels) => dispatch(applyOutline(pixels)),
      (error: MazeError) => dispatch(notify(error)),
    );
  // A picture that is dropped or pasted here is an outline. Anywhere else in the element, it is read as a maze.
  const onFile = (event: DragEvent | ClipboardEvent) => {
    const file = ('dataTransfer' in event ? event.dataTransfer : event.clipboardData)?.files[0];
    if (!file) return;
    consumeEvent(event);
    void open(file);
  };
  return html`<div
    class="fields"
    part="outline"
    role="group"
    aria-labelledby="outline"
    @drop=${onFile}
    @paste=${onFile}
  >
    <p class="wide note" id="outline">${t('outlineTitle')}</p>
    ${input({ name: 'outline-word', label: t('outlineWord'), value: word, onChange: onWord })}
    ${input(
      {
        name: 'outline-rows',
        label: t('outlineRows'),
        value: String(outlineInput.of(state).rows),
        onChange: (rows) => dispatch(setRows(rows)),
      },
      [MIN_ROWS, MAX_ROWS, 1],
    )}
    <div class="row wide">
      ${button({ name: 'outline-picture', label: t('outlinePicture'), onClick: () => chooseFile(open, 'image/*') })}
      ${button({ name: 'remove-outline', label: t('outlineRemove'), isDisabled: !hasOutline, onClick: () => dispatch(removeOutline) })}
    </div>
    <p class="wide field-error" role="status">
      ${pieces === undefined ? '' : pieces ? t('outlinePieces', { count: pieces }) : t('outlineEmpty')}
    </p>
  </div>`;
}

const FONT_SIZE = 200;
/** The pixels along a picture's longer side, which gives several for each cell of the finest outline. */
const PICTURE_SIZE = 800;

const canvasOf = (width: number, height: number) =>
  new OffscreenCanvas(Math.ceil(width) || 1, Math.ceil(height) || 1).getContext('2d', { willReadFrequently: true })!;

const pixelsOf = (context: OffscreenCanvasRenderingContext2D) =>
  context.getImageData(0, 0, context.canvas.width, context.canvas.height);

/** Draws a word with a bar along its baseline, which joins the letters into one piece. */
function pixelsOfWord(word: string): ImageData {
  const font = `900 ${FONT_SIZE}px sans-serif`;
  const measures = Object.assign(canvasOf(1, 1), { font }).measureText(word);
  const context = Object.assign(canvasOf(measures.width + 2 * FONT_SIZE, 3 * FONT_SIZE), { font });
  context.translate(FONT_SIZE, 2 * FONT_SIZE);
  context.fillText(word, 0, 0);
  const { actualBoundingBoxLeft: left, actualBoundingBoxRight: right } = measures;
  if ([...new Intl.Segmenter().segment(word)].length > 1)
    context.fillRect(-left, -0.03 * FONT_SIZE, left + right, 0.14 * FONT_SIZE);
  return pixelsOf(context);
}

/** Uses an image element, since `createImageBitmap` cannot read SVG files. */
async function pixelsOfPicture(file: File): Promise<ImageData> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    const [width, height] = [image.width || 1, image.height || 1];
    const scale = PICTURE_SIZE / Math.max(width, height);
    const context = canvasOf(width * scale, height * scale);
    context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
    return pixelsOf(context);
  } catch (cause) {
    throw new MazeError('bad-maze', featureErrorMessage('pictureUnreadable'), { cause });
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
