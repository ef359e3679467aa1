// The <builder-output> element: the step "Take it away".
import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { MazeError } from '../../../core/errors.js';
import { isLocal } from '../../../features/export/markup.js';
import { render } from '../../../lang/message.js';
import { languageOf, translationOf } from '../../../lang/registry.js';
import { LessonPart } from '../lesson-part.js';
import type { Lesson } from '../lesson.js';
import { type BuilderKey, t } from '../strings.js';
import { folderAt, ownFolder, rememberAddress, rememberedAddress } from './hosted-copy.js';
import { isTask } from './markup.js';
import {
  download,
  fileNameOf,
  isForReading,
  isJava,
  type Printing,
  printWorksheet,
  textOf,
  type Way,
  waysWithoutSite,
} from './ways.js';

const SHEET_COUNTS = [1, 2, 4, 6, 10, 20, 30];

/** What happened after the last press of a button. `text` is what was to be copied. */
interface Outcome {
  way: Way | 'command';
  message: () => string;
  isTrouble?: boolean;
  text?: string;
}

const valueOf = ({ target }: Event) => (target as HTMLInputElement).value;

/** A line never breaks inside a word of a command, where `--` and `out` would look like two words. */
const code = (command: string) =>
  html`<code>${command.split(' ').map((word, index) => html`${index > 0 ? ' ' : ''}<span>${word}</span>`)}</code>`;

function withCode(key: BuilderKey, command: string): TemplateResult {
  const [before, after] = t(key, { command }).split(command);
  return html`${before}${code(command)}${after}`;
}

export class BuilderOutput extends LessonPart {
  #address = rememberedAddress();
  #printing: Printing = { count: 4, task: 'path' };
  #outcome: Outcome | undefined;
  #isBusy = false;

  get #folder(): string | undefined {
    return ownFolder() ?? folderAt(this.#address);
  }

  protected override willUpdate(changed: PropertyValues): void {
    // What was copied or saved before a change is another lesson.
    if (changed.has('lesson') && changed.get('lesson') !== this.lesson) this.#outcome = undefined;
  }

  #report(outcome: Outcome | undefined): void {
    this.#outcome = outcome;
    this.requestUpdate();
  }

  async #copy(way: Outcome['way'], text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.#report({ way, text, message: () => t('outputCopied') });
    } catch {
      this.#report({ way, text, message: () => t('outputCopyByHand'), isTrouble: true });
      await this.updateComplete;
      this.querySelector('textarea')?.select();
    }
  }

  /** A second press while a file is being made does nothing, so that a double click saves one file. */
  async #make(way: Way, work: (lesson: Lesson) => Promise<void>, message: () => string): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    this.#report({ way, message: () => t('outputWorking') });
    try {
      await work(this.lesson);
      this.#report({ way, message });
    } catch (error) {
      const reason = error instanceof MazeError ? error.description : String(error);
      this.#report({ way, message: () => render(reason, languageOf(translationOf(this))), isTrouble: true });
    }
    this.#isBusy = false;
  }

  #take(way: Exclude<Way, 'print'>): void {
    if (way !== 'file' && way !== 'scorm') return void this.#copy(way, textOf(way, this.lesson, this.#folder));
    const file = fileNameOf(this.lesson, way);
    void this.#make(
      way,
      (lesson) => download(way, lesson),
      () => t('outputSaved', { file }),
    );
  }

  #status(way: Outcome['way']): TemplateResult {
    const { message, isTrouble, text } = this.#outcome?.way === way ? this.#outcome : ({} as Partial<Outcome>);
    const rows = way === 'tag' ? 8 : 3;
    return html`<p role="status" class=${isTrouble ? 'warning' : 'done'}>${message?.()}</p>
      ${
        text && (isTrouble || way !== 'command')
          ? html`<textarea readonly rows=${rows} aria-label=${t('outputText')} .value=${text}></textarea>`
          : nothing
      }`;
  }

  #printControls(): TemplateResult {
    const { count, task } = this.#printing;
    const print = (hasAnswers: boolean) => () =>
      this.#make(
        'print',
        (lesson) => printWorksheet(lesson, this.#printing, hasAnswers),
        () => '',
      );
    return html`<div class="choices">
        <label class="field">
          ${t('outputSheetTask')}
          <select name="task" @change=${(event: Event) => (this.#printing.task = valueOf(event) as Printing['task'])}>
            <option value="path" ?selected=${task === 'path'}>${t('outputSheetPath')}</option>
            <option value="trace" ?selected=${task === 'trace'}>${t('outputSheetTrace')}</option>
          </select>
        </label>
        <label class="field" ?hidden=${'text' in this.lesson.attributes}>
          ${t('outputSheetCount')}
          <select name="count" @change=${(event: Event) => (this.#printing.count = Number(valueOf(event)))}>
            ${SHEET_COUNTS.map((each) => html`<option ?selected=${each === count}>${each}</option>`)}
          </select>
        </label>
      </div>
      <button class="primary" name="print" @click=${print(false)}>${t('outputPrint')}</button>
      <button name="print-answers" @click=${print(true)}>${t('outputPrintAnswers')}</button>`;
  }

  #way(way: Way, isFirst = false): TemplateResult {
    const { lesson } = this;
    const [label, sentence] = WORDS[way];
    const button = (chosen: Exclude<Way, 'print'>) =>
      html`<button
        name=${chosen}
        class=${isFirst ? 'primary' : ''}
        aria-describedby="output-${chosen}"
        ?disabled=${(chosen === 'link' || chosen === 'iframe') && !this.#folder}
        @click=${() => this.#take(chosen)}
      >
        ${t(label)}
      </button>`;
    const isSlide = way === 'file' && lesson.attributes.layout === 'slide';
    const isKey = way === 'file' && lesson.purpose === 'worksheet';
    const isUnhosted = way === 'tag' && !this.#folder;
    return html`<li class=${isFirst ? 'first' : ''}>
      ${way === 'print' ? this.#printControls() : button(way)}
      <p class="quiet" id="output-${way}">
        ${t(isKey ? 'outputFileWorksheet' : isSlide ? 'outputFileSlide' : sentence)}
        ${isUnhosted ? t('outputTagFiles') : nothing}
      </p>
      ${this.#status(way)}
    </li>`;
  }

  #addressField(): TemplateResult {
    const folder = this.#folder;
    const change = (event: Event) => {
      rememberAddress((this.#address = valueOf(event)));
      this.#report(undefined);
    };
    const isWorking = folder && !isLocal(folder);
    const problem = !folder && this.#address.trim() ? 'outputBadAddress' : 'outputLocal';
    return html`<p class=${isWorking ? 'quiet' : 'warning'} id="output-address">
        ${
          isWorking
            ? html`<a href=${textOf('link', this.lesson, folder)} target="_blank" rel="noopener"
                >${t('outputTryLink')}</a
              >`
            : t(problem)
        }
      </p>
      <label class="field">
        ${t('outputAddress')}
        <input
          name="address"
          inputmode="url"
          spellcheck="false"
          placeholder="https://example.edu/maze/dist/"
          aria-describedby="output-address"
          .value=${this.#address}
          @input=${change}
        />
      </label>`;
  }

  #javaMarking(): TemplateResult {
    const command = `maze-animator mark ${fileNameOf(this.lesson, 'file')} submissions.zip --out marks`;
    return html`<p>${t('outputJavaHandIn')}</p>
      <p class="command">${code(command)}</p>
      <button name="command" @click=${() => this.#copy('command', command)}>${t('outputCopyCommand')}</button>
      ${this.#status('command')}
      <p>${withCode('outputJavaGradebook', '--gradebook grades.csv')}</p>
      <p class="quiet">${withCode('outputJavaNeeds', 'npm install -g ./maze-animator.tgz')}</p>
      <p class="quiet">${withCode('outputJavaUninstalled', 'node dist/cli/maze-animator.js')}</p>`;
  }

  #marking(): TemplateResult {
    const results = `results.html#lang=${document.documentElement.lang}`;
    return html`<section class="marking">
      <h3>${t('outputMarksHeading')}</h3>
      ${
        isJava(this.lesson)
          ? this.#javaMarking()
          : html`<p>${t('outputHandIn')}</p>
              <p><a href=${results} target="_blank">${t('outputResults')}</a></p>`
      }
    </section>`;
  }

  protected override render(): TemplateResult {
    const { lesson } = this;
    const online: Way[] = ['link', 'iframe', 'tag'];
    const isOnlineFirst = ownFolder() && isForReading(lesson);
    const first = [...(isOnlineFirst ? online : []), ...waysWithoutSite(lesson)];
    const isHomework =
      isTask(lesson.attributes) && (lesson.attributes.layout !== 'slide' || 'student' in lesson.attributes);
    return html` <ul>
        ${first.map((way, index) => this.#way(way, index === 0))}
      </ul>
      ${isHomework ? this.#marking() : nothing}
      ${
        isOnlineFirst
          ? nothing
          : html`<section>
              <h3>${t('outputOnlineHeading')}</h3>
              ${ownFolder() ? nothing : this.#addressField()}
              <ul>
                ${online.map((way) => this.#way(way))}
              </ul>
            </section>`
      }
      <p class="quiet">${t('outputReopen')}</p>`;
  }
}

/** The button of each way, and the sentence on where its result goes. */
const WORDS = {
  print: ['outputPrint', 'outputPrintUse'],
  file: ['outputFile', 'outputFileUse'],
  scorm: ['outputScorm', 'outputScormUse'],
  link: ['outputLink', 'outputLinkUse'],
  iframe: ['outputIframe', 'outputIframeUse'],
  tag: ['outputTag', 'outputTagUse'],
} as const;

export const outputStyles = css`
  builder-output {
    display: block;
  }
  builder-output ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.9rem;
    margin: 0.9rem 0;
    padding: 0;
    list-style: none;
  }
  builder-output li p {
    margin: 0.35rem 0 0;
    font-size: 0.875rem;
  }
  builder-output p[role='status']:empty {
    margin: 0;
  }
  builder-output .first {
    padding: 0.9rem;
    border-radius: 0.6rem;
    background: var(--tint);
  }
  builder-output .first .quiet {
    color: inherit;
  }
  builder-output .first button {
    margin-bottom: 0.2rem;
  }
  builder-output .done {
    color: var(--accent);
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  builder-output section {
    margin-top: 1.1rem;
    padding-top: 1rem;
    border-top: 1px solid var(--border);
  }
  builder-output .choices {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.6rem;
    margin-bottom: 0.7rem;
  }
  builder-output .choices .field:last-child {
    min-width: 5rem;
  }
  builder-output textarea {
    display: block;
    width: 100%;
    margin-top: 0.35rem;
    font-size: 0.75rem;
  }
  builder-output code span {
    display: inline-block;
  }
  builder-output .command {
    padding: 0.5rem 0.7rem;
    border-radius: 0.45rem;
    background: var(--tint);
    font-size: 0.85rem;
    overflow-wrap: anywhere;
  }
`;

customElements.define('builder-output', BuilderOutput);
