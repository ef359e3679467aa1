import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Layout } from '../../judge/homework/table-layout.js';
import { download } from '../../element/save-file.js';
import {
  attemptIn,
  isMarked,
  type MarkedRow,
  needsLook,
  POLICIES,
  type Policy,
  type Row,
  rowsOf,
  tasksOf,
  taskText,
} from './gradebook.js';
import { fieldOf, fileButton } from './fields.js';
import { GradebookView } from './gradebook-view.js';
import { Inbox, type OpenedTable } from './inbox.js';
import { layoutView } from './layout-view.js';
import { Marker } from './marker.js';
import { overview } from './overview.js';
import { sheetOf } from './sheet.js';
import { slipText } from './slips.js';
import { t } from './strings.js';
import { sharedNamesOf } from './students.js';
import { type Order, replayTitle, sorted, table } from './table.js';
import { clipped } from './words.js';

/** While marks come in, the table is drawn no oftener than this. */
const REDRAW_MS = 400;
/** A long table grows by so many rows a frame. */
const ROWS_A_FRAME = 100;

export class ResultsPage extends LitElement {
  readonly #inbox = new Inbox();
  readonly #marker = new Marker(() => this.#redrawSoon());
  readonly #gradebook = new GradebookView(() => this.requestUpdate());
  #tasks: ReturnType<typeof tasksOf> = [];
  #chosenTask?: string;
  #policy: Policy = 'first';
  #order?: Order;
  #showsOnlyToCheck = false;
  #replayed?: MarkedRow;
  #rowLimit = ROWS_A_FRAME;
  #redraw?: number;

  /** The one chosen, or else the commonest. */
  get #task(): string {
    return (this.#tasks.find(({ text }) => text === this.#chosenTask) ?? this.#tasks[0])?.text ?? '';
  }

  /** The page's own sheet styles it. */
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  async open(files: FileList, isGradebook = false): Promise<void> {
    const { gradebooks } = this.#inbox;
    await this.#inbox.open([...files], isGradebook);
    this.#mark();
    await this.updateComplete;
    // What came of a file may be far from where it was dropped.
    const hasNewGradebook = this.#inbox.gradebooks !== gradebooks;
    const news = this.querySelector('[role=alert] p') ?? (hasNewGradebook ? this.querySelector('.filling') : null);
    news?.scrollIntoView({ block: 'nearest' });
  }

  #changeLayout(file: OpenedTable, layout: Layout): void {
    this.#inbox.changeLayout(file, layout);
    this.#mark();
  }

  #mark(): void {
    const { handIns } = this.#inbox;
    this.#tasks = tasksOf(handIns);
    this.#marker.want(
      handIns.flatMap((handIn) => {
        const attempt = attemptIn(handIn);
        return attempt && taskText(attempt.task) === this.#task ? [[handIn.code, attempt] as const] : [];
      }),
    );
    this.requestUpdate();
  }

  #redrawSoon(): void {
    if (this.#marker.waitingCount === 0) return this.requestUpdate();
    if (this.#redraw !== undefined) return;
    this.#redraw = setTimeout(() => {
      this.#redraw = undefined;
      this.requestUpdate();
    }, REDRAW_MS);
  }

  /** A listener that makes a change, and then brings the marks and the page up to date. */
  #changing<Value>(change: (value: Value) => unknown): (value: Value) => void {
    return (value) => {
      change(value);
      this.#mark();
    };
  }

  readonly #replay = this.#changing((row: MarkedRow | undefined) => (this.#replayed = row));

  protected override updated(): void {
    const dialog = this.querySelector('dialog');
    if (dialog && !dialog.open) dialog.showModal();
    const drawn = this.querySelector('tbody')?.rows.length ?? 0;
    const isCut = drawn >= this.#rowLimit;
    this.#rowLimit = drawn + ROWS_A_FRAME;
    if (isCut) requestAnimationFrame(() => setTimeout(() => this.requestUpdate()));
  }

  protected override render(): TemplateResult {
    const rows = rowsOf(this.#inbox.handIns, this.#task, this.#marker.verdicts, this.#policy);
    return html`<header>
        <h1>${t('title')}</h1>
        <p class="lead">${t('lead')}</p>
        <p class="caveat"><strong>${t('caveatTitle')}</strong> ${t('caveat')}</p>
      </header>
      ${this.#intake(rows)} ${this.#tasks.length > 0 ? this.#class(rows) : nothing}
      ${this.#tasks.length > 0 || this.#inbox.gradebooks.length > 0 ? this.#gradebookSection(rows) : nothing}
      ${rows.length > 0 ? this.#attempts(rows) : nothing} ${this.#replayed ? this.#dialog(this.#replayed) : nothing}`;
  }

  #gradebookSection(rows: Row[]) {
    return this.#gradebook.render({
      gradebooks: this.#inbox.gradebooks,
      rows,
      isMarking: this.#marker.waitingCount > 0,
      open: (files) => void this.open(files, true),
      changeLayout: (file, layout) => this.#changeLayout(file, layout),
    });
  }

  #status(rows: Row[]): string {
    const found = rows.filter(({ handIn }) => handIn.code).length;
    if (this.#marker.waitingCount > 0) return t('marking', { count: this.#marker.waitingCount });
    if (found > 0) return t('marked', { found, marked: rows.filter(isMarked).length });
    return this.#inbox.isEmpty ? '' : t('nothingFound');
  }

  #intake(rows: Row[]) {
    const inbox = this.#inbox;
    // A gradebook's layout is shown in its own section.
    const tables = inbox.tablesOfHandIns.filter((file) => !inbox.gradebooks.includes(file));
    const chip = (file: Inbox['files'][number]) => {
      const remove = this.#changing(() => {
        inbox.remove(file);
        this.querySelector<HTMLElement>('#open')!.focus();
      });
      return html`<li>
        <bdi>${file.name}</bdi><button aria-label=${t('removeFile', { name: file.name })} @click=${remove}>×</button>
      </li>`;
    };
    return html`<section aria-labelledby="codes">
      <h2 id="codes">${t('codesHeading')}</h2>
      <div class="intake">
        <label class="field">
          ${t('pasteLabel')}
          <textarea
            rows="5"
            wrap="off"
            spellcheck="false"
            autocomplete="off"
            @input=${this.#changing((event: Event) => inbox.paste(fieldOf(event).value))}
          ></textarea>
        </label>
        <div class="drop">
          <p>${t('dropHint')}</p>
          ${fileButton('open', t('openFiles'), (files) => void this.open(files))}
          <ul class="files">
            ${inbox.files.map(chip)}
          </ul>
        </div>
      </div>
      <div role="alert">${inbox.problems.map((problem) => html`<p class="warning">${problem}</p>`)}</div>
      <p role="status" class="quiet" aria-busy=${this.#marker.waitingCount > 0}>${this.#status(rows)}</p>
      ${tables.map((file) => layoutView(file, (layout) => this.#changeLayout(file, layout)))}
    </section>`;
  }

  #class(rows: Row[]) {
    const { length } = this.#tasks;
    return html`<section aria-labelledby="class">
      <h2 id="class">${t('classHeading')}</h2>
      <div class="choices">
        <label class="field">
          ${t('task')}
          <select id="task" @change=${this.#changing((event: Event) => (this.#chosenTask = fieldOf(event).value))}>
            ${this.#tasks.map(
              ({ text, count }) =>
                html`<option value=${text} .selected=${live(text === this.#task)}>
                  ${t('taskChoice', { count, task: clipped(text) })}
                </option>`,
            )}
          </select>
        </label>
        <label class="field">
          ${t('policy')}
          <select
            id="policy"
            @change=${this.#changing((event: Event) => (this.#policy = fieldOf(event).value as Policy))}
          >
            ${POLICIES.map((policy) => html`<option value=${policy} ?selected=${policy === this.#policy}>${t(policy)}</option>`)}
          </select>
        </label>
      </div>
      ${length > 1 ? html`<p class="quiet">${t('tasksHint', { count: length })}</p>` : nothing}
      ${overview(rows, this.#replay)}
    </section>`;
  }

  #attempts(unsorted: Row[]) {
    const rows = sorted(unsorted, this.#order);
    return html`<section aria-labelledby="attempts">
      <div class="heading">
        <h2 id="attempts">${t('attemptsHeading')}</h2>
        <label>
          <input
            type="checkbox"
            .checked=${this.#showsOnlyToCheck}
            @change=${this.#changing((event: Event) => (this.#showsOnlyToCheck = fieldOf(event).checked))}
          />
          ${t('onlyToCheck')}
        </label>
        <button
          id="save"
          class="primary"
          ?disabled=${this.#marker.waitingCount > 0}
          @click=${() => download(t('fileName'), sheetOf(rows))}
        >
          ${t('save')}
        </button>
      </div>
      ${table({
        rows: (this.#showsOnlyToCheck ? rows.filter(needsLook) : rows).slice(0, this.#rowLimit),
        hasLmsNames: rows.some(({ handIn }) => handIn.lmsName || handIn.lmsId),
        sharedNames: sharedNamesOf(rows.map(({ student }) => student)),
        order: this.#order,
        sort: this.#changing((order: Order) => (this.#order = order)),
        replay: this.#replay,
      })}
    </section>`;
  }

  #dialog(row: MarkedRow) {
    const { score, outOf, slips } = row.marking;
    return html`<dialog aria-labelledby="replayed" @close=${() => this.#replay(undefined)}>
      <form method="dialog" class="heading">
        <h2 id="replayed">${replayTitle(row)}</h2>
        <span>${t('scoreOf', { score, outOf })}</span>
        <button>${t('close')}</button>
      </form>
      <maze-animator attempt-code=${row.handIn.code}></maze-animator>
      <ul class="slips">
        ${slips.map(({ kind, question }) => html`<li>${t('slipAt', { question, mistake: slipText(kind) })}</li>`)}
      </ul>
    </dialog>`;
  }
}
