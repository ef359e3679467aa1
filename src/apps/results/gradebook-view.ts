// The section in which the teacher's gradebook is filled and saved.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { personKey } from '../../judge/homework/name.js';
import type { Layout } from '../../judge/class-list/table-layout.js';
import { saveFile } from '../../element/save-file.js';
import { inputOf, fileButton, menu, layoutView } from './fields.js';
import { type Entry, filledText, type Filling, fillingOf } from './fill-gradebook.js';
import { gradeColumnsOf, type GradeColumns, numberIn } from './grade-columns.js';
import { isMarked, isWarning, type MarkedRow, type Row } from './rows.js';
import type { Submission } from './submissions.js';
import type { OpenedTable } from './inbox.js';
import { asText } from './spreadsheet.js';
import { t } from './strings.js';
import { anyOrderKey, sharedNamesOf } from './students.js';
import { truncated, nameOf, noteText, personText, placeText } from './words.js';

/** Each unmatched student gets a menu of the whole class, so a gradebook of another class would make the page huge. */
const MAX_MENUS = 30;

/** What the teacher chose for one gradebook. */
interface Choices {
  column?: number;
  heading?: string;
  maximum?: number;
  keepsMarks?: boolean;
  /** The gradebook row that the teacher chose for each unmatched submission. */
  rows: Map<Submission, number>;
}

export interface GradebookProps {
  gradebooks: readonly OpenedTable[];
  rows: readonly Row[];
  isMarking: boolean;
  open(files: FileList): void;
  changeLayout(file: OpenedTable, layout: Layout): void;
}

const differs = ({ before, mark }: Entry) => before !== '' && mark !== undefined && numberIn(before) !== numberIn(mark);

function list(name: string, heading: string, items: unknown[]) {
  if (items.length === 0) return nothing;
  return html`<div class=${name}>
    <h3>${heading}</h3>
    <ul tabindex="0" aria-label=${heading}>
      ${items.map((item) => html`<li>${item}</li>`)}
    </ul>
  </div>`;
}

const warningsOn = (row: Row) =>
  row.notes.filter(isWarning).map((note) => html`<p class="warning">${noteText(note, row)}</p>`);

function markLine(entry: Entry, name: string) {
  const { counted, before, mark, isWritten } = entry;
  return html`<bdi>${name}</bdi
    ><b>${isWritten ? mark : truncated(before)}</b>
    ${differs(entry) ? html`<p class="warning">${isWritten ? t('replaces', { before }) : t('kept', { mark: mark! })}</p>` : nothing}
    ${warningsOn(counted!)}`;
}

export class GradebookView {
  readonly #redraw: () => void;
  readonly #choices = new WeakMap<OpenedTable, Choices>();
  /** The teacher's choice among several gradebooks holds until another is opened or removed. */
  #chosen?: { file: OpenedTable; among: readonly OpenedTable[] };

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  render(props: GradebookProps): TemplateResult {
    const { gradebooks, open } = props;
    const file = this.#chosen?.among === gradebooks ? this.#chosen.file : gradebooks.at(-1);
    return html`<section aria-labelledby="gradebook">
      <div class="heading">
        <h2 id="gradebook">${t('gradebookHeading')}</h2>
        ${fileButton('open-gradebook', t('openGradebook'), open)}
      </div>
      ${file ? this.#card(file, props) : html`<div class="drop"><p>${t('gradebookHint')}</p></div>`}
    </section>`;
  }

  #change(choices: Choices, changes: Partial<Choices>): void {
    Object.assign(choices, changes);
    this.#redraw();
  }

  #card(file: OpenedTable, props: GradebookProps) {
    const { gradebooks, rows } = props;
    const { table, layout } = file.parsed;
    if (!this.#choices.has(file)) this.#choices.set(file, { rows: new Map() });
    const choices = this.#choices.get(file)!;
    const grades = gradeColumnsOf(table, layout);
    const isListed = choices.column === table.width || grades.columns.some(({ column }) => column === choices.column);
    const column = isListed ? choices.column : grades.obvious;
    const stated = grades.columns.find((each) => each.column === column)?.maximum;
    const outOf = rows.find(isMarked)?.marking.outOf;
    const maximum = choices.maximum ?? stated ?? outOf;
    const heading = choices.heading || t('newHeading');
    const chosenRows = new Map(
      rows.flatMap(({ submission, student }) =>
        choices.rows.has(submission) ? [[student, choices.rows.get(submission)!]] : [],
      ),
    );
    const filling =
      column !== undefined && maximum !== undefined && outOf !== undefined
        ? fillingOf(table, layout, rows, { ...choices, column, maximum, heading: asText(heading), chosenRows })
        : undefined;
    const chooseFile = (index: number) => {
      this.#chosen = { file: gradebooks[index], among: gradebooks };
      this.#redraw();
    };
    const setMaximum = (event: Event) => {
      const value = inputOf(event).valueAsNumber;
      this.#change(choices, { maximum: value > 0 ? value : undefined });
    };
    const files = gradebooks.map(({ name }, index) => [index, name] as const);
    return html`<div class="card filling">
      ${layoutView(file, (changed) => props.changeLayout(file, changed))}
      <div class="menus">
        ${files.length > 1 ? menu('file', t('fileToFill'), gradebooks.indexOf(file), files, chooseFile) : nothing}
        ${this.#columnMenu(choices, grades, column, table.width)}
        ${
          column === table.width
            ? html`<label class="field">
                ${t('headingOfNew')}
                <input
                  name="heading"
                  .value=${live(heading)}
                  @change=${(event: Event) => this.#change(choices, { heading: inputOf(event).value.trim() })}
                />
              </label>`
            : nothing
        }
        ${
          filling
            ? html`<label class="field">
                ${t('maximum')}
                <input
                  name="maximum"
                  type="number"
                  min="0"
                  step="any"
                  .value=${String(maximum)}
                  @change=${setMaximum}
                />
              </label>`
            : nothing
        }
      </div>
      ${filling && stated === undefined && column !== table.width ? html`<p class="quiet">${t('noMaximum')}</p>` : nothing}
      ${
        filling
          ? html`${this.#lists(filling, choices)} ${this.#saving(file, filling, grades, props)}`
          : html`<p class="quiet">${t(outOf === undefined ? 'needsCodes' : 'needsColumn')}</p>`
      }
    </div>`;
  }

  #columnMenu(choices: Choices, { format, columns }: GradeColumns, column: number | undefined, newColumn: number) {
    const options = columns.map(({ column, heading }): [number, string] => [
      column,
      truncated(heading) || `${column + 1}`,
    ]);
    if (column === undefined) options.unshift([-1, t('choose')]);
    // Moodle reads no other column of its worksheet.
    if (format !== 'moodleWorksheet') options.push([newColumn, t('newColumn')]);
    return menu('column', t('columnToFill'), column ?? -1, options, (chosen) =>
      this.#change(choices, { column: chosen, maximum: undefined }),
    );
  }

  #lists({ entries, unmatched }: Filling, choices: Choices) {
    const marked = entries.filter(({ counted }) => counted);
    const unmarked = entries.filter(({ counted }) => !counted);
    const matchedManually = marked.filter(({ counted }) =>
      counted!.student.submissions.some((each) => choices.rows.has(each)),
    );
    const names = new Set(entries.map(({ person }) => anyOrderKey(person.name)));
    const sharedNames = sharedNamesOf(entries.map(({ person }) => person));
    const nameIn = ({ person: { name, id, row } }: Entry) =>
      personText(name, !name || sharedNames.has(personKey(name)) ? id || t('rowNumber', { number: row + 1 }) : '');
    const matchMenu = (row: MarkedRow, own?: Entry) => {
      const options = [...(own ? [own] : []), ...unmarked].map((entry) => [entry.person.row, nameIn(entry)] as const);
      return menu('match', unmatchedText(row), own?.person.row ?? -1, [[-1, t('chooseRow')], ...options], (chosen) => {
        for (const submission of row.student.submissions) choices.rows.delete(submission);
        if (chosen >= 0) choices.rows.set(row.submission, chosen);
        this.#redraw();
      });
    };
    const unmatchedText = (row: MarkedRow) =>
      personText(nameOf(row), row.submission.lmsId || placeText(row.submission));
    const unmatchedItems = unmatched.map(
      (row, index) =>
        html`${index < MAX_MENUS && unmarked.length > 0 ? matchMenu(row) : unmatchedText(row)}
          <p class="warning">
            ${t(row.student.name && names.has(anyOrderKey(row.student.name)) ? 'namesake' : 'notListed')}
          </p>`,
    );
    const withOldMark = marked.filter((entry) => differs(entry) && numberIn(entry.before) !== undefined);
    // Marks with a warning come first, since a long list scrolls.
    const isPlain = (entry: Entry) => Number(!differs(entry) && !entry.counted!.notes.some(isWarning));
    const hasCode = (entry: Entry) => Number(entry.rows.some(({ submission }) => submission.code));
    return html`<div class="lists">
        ${list(
          'marked',
          t('withMark', { count: marked.length }),
          marked.toSorted((a, b) => isPlain(a) - isPlain(b)).map((entry) => markLine(entry, nameIn(entry))),
        )}
        ${list('unmatched', t('unmatched', { count: unmatched.length }), [
          ...unmatchedItems,
          ...matchedManually.map((entry) => matchMenu(entry.counted!, entry)),
        ])}
        ${list(
          'unmarked',
          t('withoutMark', { count: unmarked.length }),
          unmarked
            .toSorted((a, b) => hasCode(b) - hasCode(a))
            .map((entry) => html`<bdi>${nameIn(entry)}</bdi> ${entry.rows.map(warningsOn)}`),
        )}
      </div>
      ${
        withOldMark.length > 0
          ? html`<label>
              <input
                type="checkbox"
                name="keep"
                .checked=${live(choices.keepsMarks ?? false)}
                @change=${(event: Event) => this.#change(choices, { keepsMarks: inputOf(event).checked })}
              />
              ${t('keepMarks', { count: withOldMark.length })}
            </label>`
          : nothing
      }`;
  }

  #saving(file: OpenedTable, filling: Filling, { format }: GradeColumns, { isMarking }: GradebookProps) {
    const name = file.name.replace(/(\.\w+)?$/, (ending) => `-${t('fileEnding')}${ending}`);
    return html`<div class="saving">
      <button
        id="save-gradebook"
        class="primary"
        ?disabled=${isMarking || !filling.entries.some(({ isWritten }) => isWritten)}
        @click=${() => saveFile(name, filledText(file.parsed.table, filling))}
      >
        ${t('saveGradebook')}
      </button>
      <p class="quiet">${t(`${format}Import`)}</p>
    </div>`;
  }
}
