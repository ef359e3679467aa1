// Loads a maze from a text or picture that is pasted, dropped or opened. Nothing is sent to a server.
import { featureErrorMessage } from '../../lang/en/feature-errors.js';
import { MazeError, resultOrError } from '../../core/errors.js';
import { consumeEvent, TEXT_FIELDS } from '../../element/controllers/keys.js';
import { redo, undo, loadText } from '../../element/undo/history.js';
import { markCurrentSaved } from '../../element/undo/unsaved.js';
import { notify, openTab, type Command } from '../../element/session/commands.js';
import { hasPanel } from '../../element/session/queries.js';
import type { Translate } from '../../element/text/translator.js';
import type { Store } from '../../element/view.js';
import { deselectTool } from './tools.js';
import { jsonInSvg, jsonInPng } from '../../core/formats/embedded.js';
import { readMaze } from '../../core/formats/parse.js';
import type { State } from '../../element/session/state.js';
import { type PictureReading, readPicture } from '../../core/formats/picture/index.js';
import { checkPixels } from '../../core/formats/picture/pixels.js';
import { formatMaze } from '../../core/formats/write.js';
import { checkTextLength } from '../../core/limits.js';

export function chooseFile(open: (file: File) => unknown, accept = ''): void {
  const picker = Object.assign(document.createElement('input'), { type: 'file', accept });
  picker.onchange = () => picker.files?.[0] && open(picker.files[0]);
  picker.click();
}

export class MazeImporter {
  #latest: File | undefined;

  constructor(private readonly store: Store) {}

  async open(t: Translate, file: File | undefined): Promise<void> {
    if (!file) return;
    this.#latest = file;
    try {
      const text = await textOfFile(t, file);
      if (this.#latest !== file) return;
      this.#load(text);
      // A maze that came from a file is not unsaved work.
      if (!this.store.state.refusedMaze) this.store.dispatch(markCurrentSaved);
    } catch (error) {
      if (this.#latest !== file) return;
      this.store.dispatch(
        notify(
          error instanceof MazeError ? error : new MazeError('load-failed', featureErrorMessage('fileUnreadable')),
        ),
      );
    }
  }

  /** Handles `paste`, `dragover`, `drop`, Escape and the undo keys, anywhere in the element. */
  handleEvent(t: Translate, event: ClipboardEvent | DragEvent | KeyboardEvent): void {
    const { state, dispatch } = this.store;
    const isTyped = (event.target as Element).matches(TEXT_FIELDS);
    if (!hasPanel(state, 'edit')) return;
    if ('key' in event) {
      if (event.key === 'Escape' && !isTyped) dispatch(deselectTool);
      if (isTyped || !(event.ctrlKey || event.metaKey) || !/^[zy]$/i.test(event.key)) return;
      dispatch(event.shiftKey || event.key.toLowerCase() === 'y' ? redo : undo);
    } else if (event.type !== 'dragover') {
      const data = 'dataTransfer' in event ? event.dataTransfer : event.clipboardData;
      const text = data && textIn(data, event.type);
      if (text && isTyped && !isNewMaze(text, event.target as HTMLTextAreaElement, state)) return;
      if (text) this.#load(text);
      else void this.open(t, data?.files[0]);
    }
    consumeEvent(event);
  }

  #load(text: string): void {
    this.#latest = undefined;
    this.store.dispatch(loadPasted(text || ' '));
    this.store.dispatch(openTab('edit'));
  }
}

/**
 * The text to load, or none if the file is meant. A spreadsheet copies cells as both text and picture, while a copied
 * file has only its name as text.
 */
function textIn(data: DataTransfer, type: string): string {
  const text = data.getData('text/plain');
  return data.files.length > 0 && (type === 'drop' || !/[\t\n]/.test(text.trim())) ? '' : text;
}

const isBracketed = (text: string) => /^\s*(\{|\[\s*\[|<svg)/.test(text);

/** Loads a pasted or dropped text. From an SVG only the embedded maze is loaded, and a damaged SVG changes nothing. */
export function loadPasted(text: string): Command {
  const embedded = resultOrError(() => jsonInSvg(text));
  return embedded instanceof MazeError ? notify(embedded) : loadText(embedded ?? text);
}

function isNewMaze(pasted: string, field: HTMLInputElement | HTMLTextAreaElement, state: State): boolean {
  const { value, selectionStart: from, selectionEnd: to } = field;
  const isMazeBox = field.matches('[part~=text-field]');
  if (isMazeBox && to! - from! === value.length) return true;
  if (!isBracketed(pasted) && !pasted.trim().includes('\n')) return false;
  // A paste may replace the maze only if no typed text is lost by that.
  const isReplaceable = isMazeBox
    ? !state.refusedMaze && value === state.requestedText?.replace(/\r\n?/g, '\n')
    : field.matches('input');
  if (!isReplaceable) return false;
  const reading = resultOrError(() => readMaze(pasted));
  if (reading instanceof MazeError && /^\s*<svg/.test(pasted)) return true;
  if (reading instanceof MazeError) return reading.code === 'ambiguous-maze' || (isMazeBox && value.startsWith('{'));
  // Rows without a start that are pasted between rows of the same width are an edit, not a new maze.
  const width = pasted.split(/\r?\n/).find(Boolean)!.length;
  const isAmongRows =
    from! > 0 && to! < value.trimEnd().length && value.split('\n').some((row) => row.length === width);
  return !isMazeBox || isBracketed(pasted) || Boolean(reading.start) || !isAmongRows;
}

/** The maze's text, under comments that say how the picture was read. */
function textOfPicture(t: Translate, { maze, hasDarkWalls, showsEnds }: PictureReading): string {
  const drawing = resultOrError(() => formatMaze(maze, 'ascii'));
  if (drawing instanceof MazeError) return formatMaze(maze, 'json');
  const notes = [
    t(hasDarkWalls ? 'pictureDarkWalls' : 'pictureLightWalls'),
    ...(showsEnds ? [] : [t('pictureNoEnds')]),
  ];
  return [...notes.map((note) => `// ${note}`), drawing].join('\n');
}

function pixelsOfBitmap(bitmap: ImageBitmap): ImageData {
  const { width, height } = bitmap;
  try {
    checkPixels(width, height);
    const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
    context.drawImage(bitmap, 0, 0);
    return context.getImageData(0, 0, width, height);
  } finally {
    bitmap.close();
  }
}

/**
 * The JSON embedded in an exported picture, the file's own text, or the maze that its pixels show. The content decides,
 * since a file's name and type may be wrong.
 */
async function textOfFile(t: Translate, file: File): Promise<string> {
  checkTextLength(file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = new TextDecoder().decode(bytes);
  const embedded = jsonInPng(bytes) ?? jsonInSvg(text);
  if (embedded) return embedded;
  if (!/[\0\ufffd]/.test(text) && file.type !== 'image/svg+xml') return text;
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new MazeError(
      'bad-maze',
      file.type.startsWith('image/')
        ? featureErrorMessage('pictureUnreadable')
        : featureErrorMessage('mazeFileNotText'),
    );
  });
  return textOfPicture(t, readPicture(pixelsOfBitmap(bitmap)));
}
