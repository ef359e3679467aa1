// The <maze-results> element, which is the whole of the teacher's results page.
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Layout } from '../../judge/class-list/table-layout.js';
import { saveFile } from '../../element/save-file.js';
import {
  attemptIn,
  isMarked,
  type MarkedRow,
  hasWarning,
  POLICIES,
  type Policy,
  type Row,
  rowsOf,
  tasksOf,
  taskText,
} from './rows.js';
import { inputOf, fileButton, layoutView } from './fields.js';
import { GradebookView } from './gradebook-view.js';
import { Inbox, type OpenedTable } from './inbox.js';
import { Marker } from './marker.js';
import { overview } from './overview.js';
import { marksCsv } from './marks-csv.js';
import { mistakeText, taskName } from './words.js';
import { t } from './strings.js';
import { sharedNamesOf } from './students.js';
import { testResultOf } from './test-results.js';
import { type Order, replayTitle, sorted, attemptsTable } from './attempts-table.js';

/** While marks come in, the table is drawn at most once in this time. */
const REDRAW_MS = 400;
/** A long table is drawn in parts, with this many more rows in each frame. */
const ROWS_PER_FRAME = 100;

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
  #rowLimit = ROWS_PER_FRAME;
  #redraw?: number;

  /** The task that the teacher chose, or else the most common one. */
  get #task(): string {
    return (this.#tasks.find(({ text }) => text === this.#chosenTask) ?? this.#tasks[0])?.text ?? '';
  }

  /** There is no shadow root, so that the styles of index.html apply. */
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  async open(files: FileList, isGradebook = false): Promise<void> {
    const { gradebooks } = this.#inbox;
    await this.#inbox.open([...files], isGradebook);
    this.#mark();
    await this.updateComplete;
    // The warning or the gradebook that a file brings may be far from where the file was dropped.
    const hasNewGradebook = this.#inbox.gradebooks !== gradebooks;
    const outcome = this.querySelector('[role=alert] p') ?? (hasNewGradebook ? this.querySelector('.filling') : null);
    outcome?.scrollIntoView({ block: 'nearest' });
  }

  #changeLayout(file: OpenedTable, layout: Layout): void {
    this.#inbox.changeLayout(file, layout);
    this.#mark();
  }

  #mark(): void {
    const { submissions } = this.#inbox;
    this.#tasks = tasksOf(submissions);
    this.#marker.setQueue(
      submissions.flatMap((submission) => {
        const attempt = attemptIn(submission);
        return attempt && taskText(attempt.task) === this.#task ? [[submission.code, attempt] as const] : [];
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
    this.#rowLimit = drawn + ROWS_PER_FRAME;
    if (isCut) requestAnimationFrame(() => setTimeout(() => this.requestUpdate()));
  }

  protected override render(): TemplateResult {
    const rows = rowsOf(this.#inbox.submissions, this.#task, this.#marker.verdicts, this.#policy);
    return html`<header>
        <h1>${t('title')}</h1>
        <p class="lead">${t('lead')}</p>
        <p class="caveat"><strong>${t('caveatTitle')}</strong> ${t('caveat')}</p>
      </header>
      ${this.#codesSection(rows)} ${this.#tasks.length > 0 ? this.#classSection(rows) : nothing}
      ${this.#tasks.length > 0 || this.#inbox.gradebooks.length > 0 ? this.#gradebookSection(rows) : nothing}
      ${rows.length > 0 ? this.#attemptsSection(rows) : nothing}
      ${this.#replayed ? this.#dialog(this.#replayed) : nothing}`;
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
    const found = rows.filter(({ submission }) => submission.code).length;
    if (this.#marker.waitingCount > 0) return t('marking', { count: this.#marker.waitingCount });
    if (found > 0) return t('marked', { found, marked: rows.filter(isMarked).length });
    return this.#inbox.isEmpty ? '' : t('nothingFound');
  }

  #codesSection(rows: Row[]) {
    const inbox = this.#inbox;
    // A gradebook's layout is shown in its own section.
    const tables = inbox.tablesOfSubmissions.filter((file) => !inbox.gradebooks.includes(file));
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
            @input=${this.#changing((event: Event) => inbox.paste(inputOf(event).value))}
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

  #classSection(rows: Row[]) {
    const { length } = this.#tasks;
    return html`<section aria-labelledby="class">
      <h2 id="class">${t('classHeading')}</h2>
      <div class="choices">
        <label class="field">
          ${t('task')}
          <select id="task" @change=${this.#changing((event: Event) => (this.#chosenTask = inputOf(event).value))}>
            ${this.#tasks.map(
              ({ text, task, count }) =>
                html`<option value=${text} .selected=${live(text === this.#task)}>
                  ${t('taskChoice', { count, task: taskName(task) })}
                </option>`,
            )}
          </select>
        </label>
        <label class="field">
          ${t('policy')}
          <select
            id="policy"
            @change=${this.#changing((event: Event) => (this.#policy = inputOf(event).value as Policy))}
          >
            ${POLICIES.map((policy) => html`<option value=${policy} ?selected=${policy === this.#policy}>${t(policy)}</option>`)}
          </select>
        </label>
      </div>
      ${length > 1 ? html`<p class="quiet">${t('tasksHint', { count: length })}</p>` : nothing}
      ${overview(rows, this.#replay)}
    </section>`;
  }

  #attemptsSection(unsorted: Row[]) {
    const rows = sorted(unsorted, this.#order);
    return html`<section aria-labelledby="attempts">
      <div class="heading">
        <h2 id="attempts">${t('attemptsHeading')}</h2>
        <label>
          <input
            type="checkbox"
            .checked=${this.#showsOnlyToCheck}
            @change=${this.#changing((event: Event) => (this.#showsOnlyToCheck = inputOf(event).checked))}
          />
          ${t('onlyToCheck')}
        </label>
        <button
          id="save"
          class="primary"
          ?disabled=${this.#marker.waitingCount > 0}
          @click=${() => saveFile(t('fileName'), marksCsv(rows))}
        >
          ${t('save')}
        </button>
      </div>
      ${attemptsTable({
        rows: (this.#showsOnlyToCheck ? rows.filter(hasWarning) : rows).slice(0, this.#rowLimit),
        hasLmsNames: rows.some(({ submission }) => submission.lmsName || submission.lmsId),
        sharedNames: sharedNamesOf(rows.map(({ student }) => student)),
        order: this.#order,
        sort: this.#changing((order: Order) => (this.#order = order)),
        replay: this.#replay,
      })}
    </section>`;
  }

  #dialog(row: MarkedRow) {
    const { score, outOf } = row.marking;
    // A tested program has no questions, and its replay lists its groups.
    const mistakes = testResultOf(row) ? [] : row.marking.mistakes;
    return html`<dialog aria-labelledby="replayed" @close=${() => this.#replay(undefined)}>
      <form method="dialog" class="heading">
        <h2 id="replayed">${replayTitle(row)}</h2>
        <span>${t('scoreOf', { score, outOf })}</span>
        <button>${t('close')}</button>
      </form>
      <maze-animator attempt-code=${row.submission.code}></maze-animator>
      <ul class="slips">
        ${mistakes.map(({ kind, question }) => html`<li>${t('slipAt', { question, mistake: mistakeText(kind) })}</li>`)}
      </ul>
    </dialog>`;
  }
}
