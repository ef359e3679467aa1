// A maze's text or picture that is pasted, dropped or opened. None of it leaves the page.
import { featureErrorMessage } from '../../lang/en/feature-errors.js';
import { MazeError } from '../../core/errors.js';
import { claim, TYPED_INTO } from '../../element/controllers/keys.js';
import { redo, undo } from '../../element/undo/history.js';
import { markKept } from '../../element/undo/unsaved.js';
import { notify, openTab } from '../../element/session/commands.js';
import { hasPanel } from '../../element/session/queries.js';
import type { Store } from '../../element/view.js';
import { textOfFile } from './file-text.js';
import { putDown } from './hand.js';
import { isNewMaze, loadPasted } from './pasting.js';

export function chooseFile(open: (file: File) => unknown, accept = ''): void {
  const picker = Object.assign(document.createElement('input'), { type: 'file', accept });
  picker.onchange = () => picker.files?.[0] && open(picker.files[0]);
  picker.click();
}

export class Intake {
  #latest: File | undefined;

  constructor(private readonly store: Store) {}

  async open(file: File | undefined): Promise<void> {
    if (!file) return;
    this.#latest = file;
    try {
      const text = await textOfFile(file);
      if (this.#latest !== file) return;
      this.#load(text);
      // The file itself keeps it.
      if (!this.store.state.refusedMaze) this.store.dispatch(markKept);
    } catch (error) {
      if (this.#latest !== file) return;
      this.store.dispatch(
        notify(
          error instanceof MazeError ? error : new MazeError('load-failed', featureErrorMessage('fileUnreadable')),
        ),
      );
    }
  }

  /** For `paste`, `dragover`, `drop` Escape and the keys of undo, anywhere in the element. */
  handleEvent(event: ClipboardEvent | DragEvent | KeyboardEvent): void {
    const { state, dispatch } = this.store;
    const isTyped = (event.target as Element).matches(TYPED_INTO);
    if (!hasPanel(state, 'edit')) return;
    if ('key' in event) {
      if (event.key === 'Escape' && !isTyped) dispatch(putDown);
      if (isTyped || !(event.ctrlKey || event.metaKey) || !/^[zy]$/i.test(event.key)) return;
      dispatch(event.shiftKey || event.key.toLowerCase() === 'y' ? redo : undo);
    } else if (event.type !== 'dragover') {
      const data = 'dataTransfer' in event ? event.dataTransfer : event.clipboardData;
      const text = data && textIn(data, event.type);
      if (text && isTyped && !isNewMaze(text, event.target as HTMLTextAreaElement, state)) return;
      if (text) this.#load(text);
      else void this.open(data?.files[0]);
    }
    claim(event);
  }

  #load(text: string): void {
    this.#latest = undefined;
    this.store.dispatch(loadPasted(text || ' '));
    this.store.dispatch(openTab('edit'));
  }
}

/** A spreadsheet copies its cells both as text and as a picture; a copied file comes with only its name for text. */
function textIn(data: DataTransfer, type: string): string {
  const text = data.getData('text/plain');
  return data.files.length > 0 && (type === 'drop' || !/[\t\n]/.test(text.trim())) ? '' : text;
}
