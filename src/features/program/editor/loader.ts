import { html, type ReactiveController, type ReactiveElement } from 'lit';
import { live } from 'lit/directives/live.js';
import { MazeError } from '../../../core/errors.js';
import { heldDistFile, loadDistFile, origin } from '../../../element/dist-files.js';
import type { Translate } from '../../../element/text/translator.js';
import type { Message } from '../../../lang/message.js';
import type { CodeEditor, Contents } from './code-editor.js';
import { listing } from './listing.js';

const EDITOR = 'program/editor.js';

/** Fetches the editor when it is first rendered, and keeps the editor and its history while the other tab is open. */
export class EditorLoader implements ReactiveController {
  #editor: CodeEditor | undefined;
  #loading: Promise<void> | undefined;
  #contents: Contents | undefined;
  #failure: Message | string | undefined;

  constructor(
    private readonly host: ReactiveElement,
    private readonly onEdit: (file: string, source: string) => void,
  ) {
    host.addController(this);
  }

  render(t: Translate, contents: Contents) {
    this.#contents = contents;
    // A page that has the script inside it, as that of a record does, has no dist/ to ask.
    const isAlone = contents.isRecorded && origin?.entry === 'classic' && !origin.address && !heldDistFile(EDITOR);
    if (!isAlone && !this.#loading) this.#loading = this.#load();
    if (contents.isRecorded && !this.#editor) return listing(contents);
    if (!this.#failure) return this.#editor?.dom;
    // If the editor could not be loaded, the student can still work in a plain text area.
    return html`<p class="hint" role="alert">${t.message(this.#failure)}</p>
      <textarea
        aria-label=${contents.label}
        spellcheck="false"
        wrap="off"
        ?readonly=${contents.isReadOnly}
        .value=${live(contents.source)}
        @input=${(event: Event) => this.onEdit(contents.file, (event.target as HTMLTextAreaElement).value)}
      ></textarea>`;
  }

  hostUpdated(): void {
    if (this.#contents) this.#editor?.show(this.#contents);
  }

  async #load(): Promise<void> {
    try {
      const loaded = await loadDistFile<{ CodeEditor: typeof CodeEditor }>(EDITOR);
      this.#editor = new loaded.CodeEditor(this.host.renderRoot as ShadowRoot, this.onEdit);
    } catch (error) {
      this.#failure = error instanceof MazeError ? error.description : (error as Error).message;
    }
    this.host.requestUpdate();
  }
}
