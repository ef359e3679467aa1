// The teacher's mazes. Each is shown as the tests read it, and a new one joins only when it can be read.
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { MazeError, resultOrError } from '../../../core/errors.js';
import type { ParseOptions } from '../../../core/formats/symbol-key.js';
import type { Files } from '../../../judge/program/program-files.js';
import { mazeKey, movesFromStart } from '../../../judge/testing/grids.js';
import { factsOf } from '../../../judge/testing/plan-for.js';
import { readTeacherMazes, type TeacherMaze } from '../../../judge/testing/teacher-mazes.js';
import { mazePictures } from '../../maze-pictures.js';
import { LessonPart } from '../lesson-part.js';
import { t } from '../strings.js';
import { openButton, removeButton, valueOf } from './controls.js';
import { askAbout, type Question, questionFields } from './question.js';
import { assignmentOf, withMazes } from './settings.js';
import { elementWords, errorNote } from './words.js';

const wallsOf = ({ key }: TeacherMaze) =>
  key?.entries.filter(({ role }) => role === 'wall').map(({ symbol }) => symbol);

/** Students are told the symbols of the first maze only. */
function hasOtherSymbols(first: TeacherMaze, other: TeacherMaze): boolean {
  const [known, walls] = [wallsOf(first), wallsOf(other)];
  const differs = (end: 'start' | 'goal') => Boolean(first[end] && other[end] && first[end] !== other[end]);
  const hasNewWall = Boolean(known?.length && walls?.some((symbol) => !known.includes(symbol)));
  return first.notation !== other.notation || hasNewWall || differs('start') || differs('goal');
}

function picture({ maze }: TeacherMaze, name: string) {
  const [light, dark] = mazePictures(maze, elementWords());
  return html`<picture>
    <source srcset=${dark} media="(prefers-color-scheme: dark)" />
    <img src=${light} alt=${name} />
  </picture>`;
}

/** A maze with no path is a fair test, but is also the usual sign that its walls were misread. */
function summary({ maze }: TeacherMaze) {
  const hasPath = [...movesFromStart(maze).keys()].some((cell) => maze.isGoal(cell));
  return html`<span class="quiet">${maze.rows}×${maze.cols}${hasPath ? '' : ` · ${t('assignmentNoPath')}`}</span>`;
}

export class AssignmentMazes extends LessonPart {
  /** The text in the box, which is not a part of the lesson yet. */
  #typed = '';
  /** Opened mazes that wait for the one in the box to be added or discarded. */
  #waiting: string[] = [];
  #question: Question | undefined;
  #error: Error | undefined;

  #read(mazeTexts: readonly string[], reading: ParseOptions): TeacherMaze[] | MazeError {
    return resultOrError(() => readTeacherMazes({ ...assignmentOf(this.lesson), mazeTexts, reading }).mazes);
  }

  /** The page passes a change back only at its next rendering, and several mazes may be added before that. */
  #set(mazeTexts: readonly string[], reading: ParseOptions): void {
    this.change((this.lesson = withMazes(this.lesson, mazeTexts, reading)));
  }

  /** The mazes as they would be with the one in the box, and with the teacher's answers. */
  #proposal() {
    const { mazeTexts, reading } = assignmentOf(this.lesson);
    const isNew = this.#typed.trim() !== '' && !mazeTexts.includes(this.#typed);
    const [texts, options] = [
      [...mazeTexts, ...(isNew ? [this.#typed] : [])],
      { ...reading, ...this.#question?.options },
    ];
    const [before, mazes] = [this.#read(mazeTexts, reading), this.#read(texts, options)];
    // One set of options reads all the mazes, so an answer about a new one must leave the others as they are.
    const changesOthers =
      isNew &&
      Array.isArray(before) &&
      Array.isArray(mazes) &&
      before.some(({ maze }, index) => mazeKey(maze.plain) !== mazeKey(mazes[index].maze.plain));
    return { texts, options, isNew, mazes: changesOthers ? new Error(t('assignmentChangesOthers')) : mazes };
  }

  readonly #add = (): void => {
    const { texts, options, mazes } = this.#proposal();
    if (Array.isArray(mazes)) {
      this.#set(texts, options);
      return this.#next();
    }
    this.#question ??= askAbout(mazes.cause, this.#typed, options);
    this.#error = this.#question ? undefined : mazes;
    this.requestUpdate();
  };

  /** Adds the maze that is still in the box. If the teacher must first correct it or answer a question, shows it. */
  finish(): boolean {
    if (this.#typed.trim() && !this.#question) this.#add();
    if (!this.#typed.trim()) return true;
    const box = this.querySelector('textarea')!;
    box.focus();
    void this.updateComplete.then(() => box.scrollIntoView({ block: 'center' }));
    return false;
  }

  readonly #next = (): void => {
    this.#type(this.#waiting.shift() ?? '');
    if (this.#typed) this.#add();
  };

  #type(text: string): void {
    [this.#typed, this.#question, this.#error] = [text, undefined, undefined];
    this.querySelector('textarea')!.value = text;
    this.requestUpdate();
  }

  /** A pasted maze is added at once, so that nobody leaves it in the box by mistake. */
  readonly #onInput = (event: InputEvent): void => {
    const wasEmpty = this.#typed.trim() === '';
    this.#type(valueOf(event));
    if (wasEmpty && ['insertFromPaste', 'insertFromDrop'].includes(event.inputType)) this.#add();
  };

  readonly #open = (files: Files): void => {
    this.#waiting.push(...Object.values(files).filter((text) => text.trim()));
    if (!this.#typed.trim()) this.#next();
  };

  readonly #fail = (error: Error): void => {
    this.#error = error;
    this.requestUpdate();
  };

  #ask(question: Question | undefined): void {
    this.#question = question;
    this.requestUpdate();
  }

  #remove(index: number): void {
    const { mazeTexts, reading } = assignmentOf(this.lesson);
    const rest = mazeTexts.toSpliced(index, 1);
    // Ends that were typed belong to the first maze.
    const unplaced = { ...reading, start: undefined, goal: undefined };
    this.#set(rest, index === 0 && Array.isArray(this.#read(rest, unplaced)) ? unplaced : reading);
    this.#ask(undefined);
  }

  #list() {
    const assignment = assignmentOf(this.lesson);
    const { mazeTexts, reading } = assignment;
    const read = this.#read(mazeTexts, reading);
    const mazes = Array.isArray(read) ? read : [];
    const item = (_: string, index: number) => {
      const [name, each] = [t('assignmentMazeName', { number: index + 1 }), mazes.at(index)];
      return html`<li>
        ${each ? picture(each, name) : nothing}
        <span>${name}</span> ${each && summary(each)} ${removeButton(name, () => this.#remove(index))}
      </li>`;
    };
    const odd = mazes.findIndex((each) => hasOtherSymbols(mazes[0], each));
    const facts = resultOrError(() => factsOf(assignment));
    if (facts instanceof MazeError)
      return [
        html`<ul class="mazes">
          ${mazeTexts.map(item)}
        </ul>`,
        errorNote(facts),
      ];
    const count = facts.mazeCount - mazeTexts.length;
    const note = mazes.length === 0 ? 'assignmentNoMazes' : count > 0 ? 'assignmentOurMazes' : 'assignmentOnlyYours';
    return html`${
        mazes.length > 0
          ? html`<ul class="mazes">
              ${mazeTexts.map(item)}
            </ul>`
          : nothing
      }
      ${odd > 0 ? html`<p class="warning">${t('assignmentOtherSymbols', { number: odd + 1 })}</p>` : nothing}
      <p class="quiet">
        ${t(note, { count })}
        ${
          mazes[0]?.key
            ? html`<button type="button" class="link" data-action="symbols" @click=${() => this.#askAgain(mazes[0])}>
                ${t('assignmentReadWrongly')}
              </button>`
            : nothing
        }
      </p>`;
  }

  #askAgain({ key }: TeacherMaze): void {
    this.#ask({ key, options: {} });
  }

  #questionCard(question: Question) {
    const { mazes, isNew } = this.#proposal();
    const shown = Array.isArray(mazes) ? mazes.at(isNew ? -1 : 0) : undefined;
    const close = (action: () => void) => () => {
      action();
      this.querySelector('textarea')!.focus();
    };
    return html`<div class="question" role="group" aria-label=${t('assignmentQuestion')}>
      ${questionFields(question, (answered) => this.#ask(answered))}
      ${shown ? [picture(shown, t('assignmentAsRead')), summary(shown)] : question.isUnanswered ? nothing : errorNote(mazes as Error)}
      <div class="buttons">
        <button type="button" class="primary" data-action="accept" ?disabled=${!shown} @click=${close(this.#add)}>
          ${elementWords()('keyAccept')}
        </button>
        <button type="button" data-action="discard" @click=${close(this.#next)}>${t('assignmentCancel')}</button>
      </div>
    </div>`;
  }

  protected override render() {
    const assignment = assignmentOf(this.lesson);
    const hasText = this.#typed.trim() !== '';
    return html`<section>
      <h3>${t('assignmentMazes')}</h3>
      <div class="stack" aria-live="polite">
        ${guard([document.documentElement.lang, JSON.stringify(assignment)], () => this.#list())}
      </div>
      <label class="field">
        ${t(assignment.mazeTexts.length > 0 ? 'assignmentPasteAnother' : 'assignmentPaste')}
        <textarea
          name="maze"
          rows=${hasText ? 6 : 3}
          wrap="off"
          spellcheck="false"
          placeholder=${'S..#\n.#..\n...T'}
          @input=${this.#onInput}
        ></textarea>
      </label>
      ${this.#question ? this.#questionCard(this.#question) : nothing} ${errorNote(this.#error)}
      <div class="buttons">
        ${
          hasText && !this.#question
            ? html`<button type="button" class="primary" data-action="add" @click=${this.#add}>
                  ${t('assignmentAddMaze')}
                </button>
                <button type="button" data-action="discard" @click=${this.#next}>${t('assignmentCancel')}</button>`
            : nothing
        }
        ${openButton('maze', this.#open, this.#fail)}
      </div>
    </section>`;
  }
}

customElements.define('assignment-mazes', AssignmentMazes);
