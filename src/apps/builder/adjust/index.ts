// The builder's step "Adjust": the choices that matter for the lesson's purpose, and the rest under "More choices".
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import type { MazeError } from '../../../core/errors.js';
import type { Command } from '../../../element/session/commands.js';
import { isGiven, isReady } from '../../../element/session/queries.js';
import type { Session } from '../../../element/session/session.js';
import { attributeOf } from '../../../element/settings/setting.js';
import { type SettingName, SETTINGS, subset, type Values } from '../../../element/settings/table.js';
import { sizeName } from '../../../element/text/words.js';
import type { View } from '../../../element/view.js';
import { applicableSettings, declaredField } from '../../../features/settings/fields.js';
import { LessonPart } from '../lesson-part.js';
import { type Attributes, type Purpose, withAttributes } from '../lesson.js';
import { type BuilderKey, t } from '../strings.js';
import { AUTHOR_FIELDS, isTask } from './author-fields.js';
import {
  anotherMaze,
  attributeChanges,
  GENERATOR_SETTINGS,
  sessionOf,
  translatorFor,
  untilReady,
  withOfferedSolvers,
} from './lesson-session.js';
import { MazeDialog } from './maze-dialog.js';
import { Pauses } from './pauses.js';
import { adjustStyles } from './styles.js';

export const styles = adjustStyles;

/** The choices at first sight, in order. Every other setting that has a field is under "More choices". */
const FIRST: Record<Purpose, readonly SettingName[]> = {
  recursion: ['rows', 'cols', 'solver', 'compare', 'codeLanguage', 'stopAt'],
  race: ['rows', 'cols', 'compare', 'solver', 'loops', 'traps'],
  carve: ['rows', 'cols', 'generator', 'codeLanguage', 'stopAt'],
  quiz: ['rows', 'cols', 'solver', 'quiz', 'student'],
  trace: ['rows', 'cols', 'solver', 'student'],
  program: ['student'],
  worksheet: ['rows', 'cols', 'shape', 'solver'],
  textbook: ['rows', 'cols', 'solver', 'compare', 'heuristic', 'codeLanguage', 'stopAt'],
};

const GROUPS = ['adjustGroupStudents', 'adjustGroupMaze', 'adjustGroupSearch'] as const;

function groupOf(name: SettingName): (typeof GROUPS)[number] {
  const [topic] = SETTINGS[name].decides ?? [];
  return topic === 'build' ? 'adjustGroupMaze' : topic === 'search' ? 'adjustGroupSearch' : 'adjustGroupStudents';
}

const HALF_WIDTH: readonly SettingName[] = ['rows', 'cols'];

export class BuilderAdjust extends LessonPart {
  /** The attributes that the session was made from, and the values that they give. */
  #opened!: { attributes: Attributes; values: Values; errors: string[]; session: Session };
  #isApplying = false;
  /** The last change that was refused. What was typed stays in its field. */
  #refused: { name: SettingName; error: MazeError } | undefined;
  /** A field is made afresh when its refusal is dropped, so that it shows the lesson's value again. */
  readonly #resets = new Map<SettingName, object>();
  /** What the last change removed, and the attributes that bring it back. */
  #removal: { name: SettingName; message: BuilderKey; before: Attributes } | undefined;
  /** How the maze was generated before the teacher gave their own. */
  #generatorValues: Partial<Values> = {};
  readonly #dialog = new MazeDialog(this, (command) => this.#apply(command));
  readonly #pauses = new Pauses(this);

  protected override shouldUpdate(): boolean {
    return !this.#isApplying;
  }

  protected override willUpdate(): void {
    if (JSON.stringify(this.lesson.attributes) === JSON.stringify(this.#opened?.attributes)) return;
    this.#removal = undefined;
    this.#dropRefusal();
    this.#open(this.lesson.attributes);
  }

  #open(attributes: Attributes): void {
    const session = sessionOf(attributes);
    const { values } = session.state;
    this.#opened = { attributes, values, session, errors: session.errors.map(({ message }) => message) };
    if (!isGiven(session.state)) this.#generatorValues = subset(values, GENERATOR_SETTINGS);
    if (!isReady(session.state)) void untilReady(session).then(() => this.requestUpdate());
  }

  #dropRefusal(exceptIn?: SettingName): void {
    if (this.#refused && this.#refused.name !== exceptIn) this.#resets.set(this.#refused.name, {});
    this.#refused = undefined;
  }

  /** Changes the lesson by one of the element's commands. If that causes an error, the lesson stays as it is. */
  async #apply(command: Command, name?: SettingName): Promise<MazeError | undefined> {
    const { session, values, errors } = this.#opened;
    this.#isApplying = true;
    session.dispatch(command);
    await untilReady(session);
    // A change that came during a long job is in the same session, and was stored with the first.
    if (session !== this.#opened.session) return undefined;
    this.#isApplying = false;
    this.#dropRefusal(name);
    this.requestUpdate();

    const before = this.lesson.attributes;
    const error = session.errors.find(({ message }) => !errors.includes(message));
    if (error) {
      if (name) this.#refused = { name, error };
      this.#open(before);
      return error;
    }
    const lesson = withAttributes(this.lesson, attributeChanges(values, session.state));
    const isLost = (attribute: string) => attribute in before && lesson.attributes[attribute] !== before[attribute];
    const lostPauses = name !== 'stopAt' && isLost('stop-at');
    const mazeMessage = lostPauses ? 'adjustBothRemoved' : 'adjustMazeReplaced';
    const message = isLost('text') ? mazeMessage : lostPauses && 'adjustPausesRemoved';
    this.#removal = message ? { name: name ?? 'text', message, before } : undefined;
    this.#open(lesson.attributes);
    this.change((this.lesson = lesson));
    return undefined;
  }

  #viewFor(name: SettingName, words: View['t']): View {
    const { state, activity } = this.#opened.session;
    const dispatch = (command: Command) => void this.#apply(command, name);
    return { state: withOfferedSolvers(state), activity, t: words, dispatch };
  }

  /** The settings that have a field in this lesson. */
  #applicable(view: View): SettingName[] {
    const { values } = view.state;
    // The other choices of an assignment are in its own part. A Java program is not run in the page, and needs no name.
    if (this.lesson.purpose === 'program') return values.programLanguage === 'java' ? [] : ['student'];
    const declared = applicableSettings(view.state).filter(
      (name) => !(name === 'solver' && values.compare) && !(name === 'changes' && isTask(values)),
    );
    const own = Object.entries(AUTHOR_FIELDS).filter(([, field]) => field.applies?.(view) ?? true);
    // Step numbers mean something only if every student sees the same steps.
    const hasPauses = !isTask(values) && !values.student && !values.randomize;
    return [...own.map(([name]) => name as SettingName), ...(hasPauses ? ['stopAt' as const] : []), ...declared];
  }

  #field(name: SettingName, words: View['t']) {
    const view = this.#viewFor(name, words);
    const field =
      name === 'stopAt'
        ? this.#pauses.render(view, this.#opened.session)
        : (AUTHOR_FIELDS[name]?.render(view) ?? declaredField(view, name));
    return html`<div class="choice ${HALF_WIDTH.includes(name) ? 'half' : ''}" data-setting=${name}>
        ${keyed(this.#resets.get(name), field)}
      </div>
      ${this.#messageAt(name, words)}`;
  }

  /** The element's message names the attribute, which the teacher knows only by its label. */
  #refusal(name: SettingName, { description }: MazeError, words: View['t']) {
    const label = this.querySelector(`[data-setting=${name}] :is(legend, .field > span)`)?.textContent;
    const isNamed = label && description.values?.name === attributeOf(name);
    const message = isNamed ? { ...description, values: { ...description.values, name: label } } : description;
    return html`<p class="warning" role="alert" id="adjust-refusal">
      ${words.message(message)} ${t('adjustUnchanged')}
    </p>`;
  }

  protected override updated(): void {
    for (const control of this.querySelectorAll('.choice .field input')) {
      const isRefused = control.closest<HTMLElement>('.choice')!.dataset.setting === this.#refused?.name;
      control.setAttribute('aria-invalid', String(isRefused));
      if (isRefused) control.setAttribute('aria-describedby', 'adjust-refusal');
      else control.removeAttribute('aria-describedby');
    }
  }

  #mazeButtons({ state }: View) {
    const given = state.source?.given;
    return html`<div class="buttons">
      ${given ? html`<p class="quiet">${t('adjustGivenMaze', { size: sizeName(given.maze) })}</p>` : nothing}
      <button name="another-maze" @click=${() => this.#apply(anotherMaze(this.#generatorValues), 'text')}>
        ${t(given ? 'adjustRandomMaze' : 'adjustAnotherMaze')}
      </button>
      ${
        // A given maze is not carved.
        state.values.phase === 'build'
          ? nothing
          : html`<button name="own-maze" aria-haspopup="dialog" @click=${() => this.#dialog.open(state.values)}>
              ${t(given ? 'adjustEditMaze' : 'adjustPasteOrDraw')}
            </button>`
      }
    </div>`;
  }

  /** A message stands by the control that caused it, where the teacher is looking. */
  #messageAt(name: SettingName, words: View['t']) {
    if (this.#refused?.name === name) return this.#refusal(name, this.#refused.error, words);
    if (this.#removal?.name !== name) return nothing;
    const { message, before } = this.#removal;
    const undo = () => {
      this.querySelector<HTMLElement>(
        name === 'text' ? 'button' : `[data-setting=${name}] :is(input, select, textarea)`,
      )?.focus();
      this.change({ ...this.lesson, attributes: before });
    };
    return html`<p class="removal" role="alert">
      ${t(message)} <button class="link" name="undo" @click=${undo}>${t('adjustUndo')}</button>
    </p>`;
  }

  protected override render() {
    const { purpose } = this.lesson;
    const words = translatorFor(this.#opened.values);
    const view = this.#viewFor('text', words);
    const applicable = this.#applicable(view);
    const first = FIRST[purpose].filter((name) => applicable.includes(name));
    const more = applicable.filter((name) => !first.includes(name));
    const fields = (names: SettingName[]) =>
      html`<div class="choices">${repeat(names, String, (name) => this.#field(name, words))}</div>`;
    if (purpose === 'program') return fields(first);
    return html`${this.#mazeButtons(view)} ${this.#messageAt('text', words)} ${fields(first)}
      <details>
        <summary>${t('adjustMore')}</summary>
        ${GROUPS.map((group) => {
          const names = more.filter((name) => groupOf(name) === group);
          return names.length > 0
            ? html`<h3>${t(group)}</h3>
                ${fields(names)}`
            : nothing;
        })}
      </details>
      ${this.#dialog.render((error) => words.message(error.description))}`;
  }
}

customElements.define('builder-adjust', BuilderAdjust);
