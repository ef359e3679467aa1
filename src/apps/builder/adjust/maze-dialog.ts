// The dialog in which a teacher pastes, opens or draws a maze. It holds an element with the `edit` panel.
import { html, nothing, type ReactiveElement } from 'lit';
import type { MazeError } from '../../../core/errors.js';
import { AmbiguityError } from '../../../core/formats/symbol-key.js';
import type { MazeAnimator } from '../../../element/maze-animator.js';
import type { Command } from '../../../element/session/commands.js';
import { type Changes, namesFor, subset, type Values } from '../../../element/settings/table.js';
import { changeText } from '../../../element/undo/history.js';
import { t } from '../strings.js';

const MAZE_SETTINGS = [...namesFor('build', 'reading'), 'text', 'src'] as const;

export class MazeDialog {
  /** It outlasts Escape, which also puts a drawing tool down, so that a second press loses no drawing. */
  #editor: MazeAnimator | undefined;
  /** The lesson's maze when the editor was made, as JSON. */
  #original = '';
  #error: MazeError | undefined;

  /** `apply` runs a command on the lesson, and resolves to the error if that is refused. */
  constructor(
    private readonly host: ReactiveElement,
    private readonly apply: (command: Command) => Promise<MazeError | undefined>,
  ) {}

  get #dialog(): HTMLDialogElement {
    return this.host.querySelector('dialog')!;
  }

  async open(values: Values): Promise<void> {
    const maze = subset(values, MAZE_SETTINGS);
    if (!this.#editor || this.#original !== JSON.stringify(maze)) {
      const look = {
        panels: 'edit',
        buttons: 'none',
        ...subset(values, ['coordinates', 'countFrom']),
      };
      this.#editor = Object.assign(document.createElement('maze-animator'), maze, look);
      this.#original = JSON.stringify(maze);
    }
    const editor = this.#editor;
    this.#show(undefined);
    await this.host.updateComplete;
    this.#dialog.showModal();
    await editor.updateComplete;
    // The teacher can paste at once.
    editor.shadowRoot!.querySelector<HTMLElement>('[part~=text-field]')?.focus();
  }

  #show(error: MazeError | undefined): void {
    this.#error = error;
    this.host.requestUpdate();
  }

  #close(): void {
    this.#dialog.close();
    this.#editor = undefined;
    this.#show(undefined);
  }

  async #use(): Promise<void> {
    const editor = this.#editor!;
    await editor.updateComplete;
    // `toAttributes()` describes the last maze that could be read, but a text that could not must be refused.
    const changes: Changes = Object.fromEntries(MAZE_SETTINGS.map((name) => [name, editor[name]]));
    changes.trapCost = editor.toAttributes()['trap-cost'];
    if (editor.text !== undefined) changes.seed = undefined;
    const error = await this.apply(changeText(changes));
    if (!error) return this.#close();
    this.#show(error);
    // The question about the symbols is at the top.
    editor.parentElement!.scrollTop = 0;
  }

  #clear(): void {
    Object.assign(this.#editor!, { generator: 'scatter', wallCount: 0, loops: 0, traps: 0 });
  }

  render(messageOf: (error: MazeError) => string) {
    const error = this.#error;
    const isAsked = error instanceof AmbiguityError && error.key;
    const message = error && (isAsked ? t('adjustSettleSymbols') : messageOf(error));
    return html`<dialog aria-labelledby="maze-dialog-title" @maze-change=${() => this.#show(undefined)}>
      <h2 id="maze-dialog-title">${t('adjustOwnMaze')}</h2>
      <p class="quiet">${t('adjustOwnMazeHelp')}</p>
      <div class="editor">${this.#editor ?? nothing}</div>
      <p class="warning" role="alert" ?hidden=${!message}>${message}</p>
      <div class="buttons">
        <button class="primary" name="use-maze" @click=${() => this.#use()}>${t('adjustUseMaze')}</button>
        <button name="cancel" @click=${() => this.#close()}>${t('adjustCancel')}</button>
        <button
          class="link"
          name="empty-grid"
          ?hidden=${this.#editor?.text !== undefined}
          @click=${() => this.#clear()}
        >
          ${t('adjustEmptyGrid')}
        </button>
      </div>
    </dialog>`;
  }
}
