/** @csspart outline - In the edit panel: makes a maze in the outline of a word or a picture. */
import { html, nothing } from 'lit';
import type { MazeError } from '../../core/errors.js';
import type { ShapeName } from '../../core/maze/maze.js';
import { makeGrid } from '../../core/shapes/index.js';
import type { Pixels } from '../../core/formats/picture/pixels.js';
import { silhouetteOf } from '../../core/shapes/silhouette.js';
import { claim } from '../../element/controllers/keys.js';
import { notify } from '../../element/session/commands.js';
import { input } from '../../element/panels/fields.js';
import { hasRings, reshape } from '../shapes/reshape.js';
import { Slice, Command } from '../../element/session/command.js';
import { button } from '../../element/panels/button.js';
import { isGiven } from '../../element/session/queries.js';
import type { State } from '../../element/session/state.js';
import type { View } from '../../element/view.js';
import { spanOf } from '../../view/shapes/cell-geometry.js';
import { chooseFile } from './intake.js';
import { pixelsOfPicture, pixelsOfWord } from './outline-pixels.js';

const [LEAST_ROWS, MOST_ROWS] = [5, 150];
const LONGEST_WORD = 40;

/** What the reader last asked for. It is spoken of only while `mask` is as that left it. */
const requests = new Slice<{ rows: number; last?: { word: string; pixels: Pixels; pieces?: number; mask?: string } }>({
  rows: 20,
});

function lastOf(state: State) {
  const { last } = requests.of(state);
  return last?.mask === state.values.mask ? last : undefined;
}

const shapeOf = ({ source, values }: State): ShapeName => source?.given?.maze.shape ?? values.shape;

/** How much taller than wide a square of symbols is drawn. */
function tallnessOf(shape: ShapeName): number {
  const { rows, cols } = spanOf(makeGrid(1, 1, 1, { shape, mask: `${'#'.repeat(60)}\n`.repeat(60) }));
  return rows / cols;
}

/** An outline that is not in one piece leaves the maze as it is. */
const takeOutline = (pixels: Pixels, word = '') =>
  new Command('prepared', (state) => {
    const shape = shapeOf(state);
    const mask = silhouetteOf(pixels, requests.of(state).rows, tallnessOf(shape));
    if (typeof mask === 'number')
      return requests.change({ last: { word, pixels, pieces: mask, mask: state.values.mask } });
    return [requests.change({ last: { word, pixels, mask } }), reshape(shape, mask)];
  });

const setRows = (text: string) =>
  new Command('now', (state) => {
    const last = lastOf(state);
    const rows = Math.min(MOST_ROWS, Math.max(LEAST_ROWS, Math.round(Number(text))));
    return [requests.change({ rows }), last && takeOutline(last.pixels, last.word)];
  });

const removeOutline = new Command('prepared', (state) => [
  requests.change({ last: undefined }),
  reshape(shapeOf(state), undefined),
]);

export function outlinePanel({ state, t, dispatch }: View) {
  if (hasRings(shapeOf(state))) return nothing;
  const { word = '', pieces } = lastOf(state) ?? {};
  const maze = state.shown?.maze;
  const hasOutline = isGiven(state) ? maze && maze.cellCount < maze.rows * maze.cols : state.values.mask;
  const onWord = (typed: string) => {
    const text = [...typed.trim()].slice(0, LONGEST_WORD).join('');
    if (text) dispatch(takeOutline(pixelsOfWord(text), text));
  };
  const open = (file: File) =>
    pixelsOfPicture(file).then(
      (pixels) => dispatch(takeOutline(pixels)),
      (error: MazeError) => dispatch(notify(error)),
    );
  // Anywhere else in the element, a picture is read as a maze.
  const onFile = (event: DragEvent | ClipboardEvent) => {
    const file = ('dataTransfer' in event ? event.dataTransfer : event.clipboardData)?.files[0];
    if (!file) return;
    claim(event);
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
        value: String(requests.of(state).rows),
        onChange: (rows) => dispatch(setRows(rows)),
      },
      [LEAST_ROWS, MOST_ROWS, 1],
    )}
    <div class="row wide">
      ${button({ name: 'outline-picture', label: t('outlinePicture'), onClick: () => chooseFile(open, 'image/*') })}
      ${button({ name: 'remove-outline', label: t('outlineRemove'), isIdle: !hasOutline, onClick: () => dispatch(removeOutline) })}
    </div>
    <p class="wide fault" role="status">
      ${pieces === undefined ? '' : pieces ? t('outlinePieces', { count: pieces }) : t('outlineEmpty')}
    </p>
  </div>`;
}
