// Tests the teacher's model solution as a student's program would be tested.
import { html, nothing } from 'lit';
import type { MazeAnimator } from '../../../element/maze-animator.js';
import type { TestSummary } from '../../../element/session/state.js';
import { headOf } from '../../../features/program/exercise/starter.js';
import { literal } from '../../../features/program/testing/answer-text.js';
import { guessLanguage, languageOfFile } from '../../../judge/program/languages.js';
import type { Data } from '../../../judge/program/outcome.js';
import type { Files } from '../../../judge/program/program-files.js';
import { LessonPart } from '../lesson-part.js';
import { type Lesson, withAttributes } from '../lesson.js';
import { fileNameOf } from '../output/ways.js';
import { t } from '../strings.js';
import { fileList, openButton, valueOf, without } from './controls.js';
import { outlineOf } from './files.js';
import { helperFilesOf, settingOf, withHelperFiles } from './settings.js';
import { elementWords, errorNote } from './words.js';

interface Check {
  /** The attributes that were tested, as JSON. */
  key: string;
  element: MazeAnimator;
  result?: TestSummary | Error;
}

/** The first file of a solution is its main one. */
const mainOf = ({ solution = {} }: Lesson): [name: string, source: string] =>
  Object.entries(solution)[0] ?? ['main', ''];

const languageOf = (lesson: Lesson) => settingOf(lesson, 'programLanguage') ?? guessLanguage(mainOf(lesson)[1]);

/** Puts first the file that defines the called function, or else a source file that no other one names. */
function withMainFirst(files: Files, call = ''): Files {
  const sources = Object.entries(files).filter(([name]) => languageOfFile(name));
  const defines = new RegExp(`(def|function|const|let) ${headOf(call)?.name ?? 'main'}\\b`);
  const isImported = (name: string) =>
    sources.some(([other, text]) => other !== name && text.includes(name.replace(/.*\/|\.\w+$/g, '')));
  const main = sources.find(([, text]) => defines.test(text)) ?? sources.find(([name]) => !isImported(name));
  return main ? { [main[0]]: main[1], ...files } : files;
}

/**
 * The element that tests the solution has no exercise, student or program panel. It therefore saves nothing in the
 * browser, where a student's page could find it. An empty list of tests is enough to state the assignment.
 */
function testAttributesOf(lesson: Lesson) {
  const [name, program] = mainOf(lesson);
  const files = { ...without(lesson.solution ?? {}, name), ...helperFilesOf(lesson) };
  return withAttributes(withHelperFiles(lesson, files), {
    exercise: undefined,
    student: undefined,
    layout: undefined,
    autoplay: undefined,
    panels: 'timeline',
    program,
    'program-language': languageOf(lesson),
    'program-tests': lesson.attributes['program-tests'] ?? '[]',
  }).attributes;
}

export class AssignmentSolution extends LessonPart {
  #check: Check | undefined;
  #error: Error | undefined;

  #set(solution: Files): void {
    this.#error = undefined;
    this.change({ ...this.lesson, solution });
  }

  readonly #run = async (): Promise<void> => {
    const attributes = testAttributesOf(this.lesson);
    const element = document.createElement('maze-animator');
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    const check: Check = (this.#check = { key: JSON.stringify(attributes), element });
    this.requestUpdate();
    await this.updateComplete;
    check.result = await element.testProgram().catch((error: Error) => error);
    this.requestUpdate();
  };

  /** A result says nothing of another assignment or solution. Removing the element also stops its test. */
  protected override willUpdate(): void {
    if (this.#check && this.#check.key !== JSON.stringify(testAttributesOf(this.lesson))) this.#check = undefined;
  }

  #verdict({ result }: Check) {
    if (!result) return html`<p class="quiet">${t('assignmentTesting')}</p>`;
    if (result instanceof Error) return errorNote(result);
    const { score, outOf, failure } = result;
    if (score === outOf) return html`<p class="passed">${t('assignmentFullMarks', { score, outOf })}</p>`;
    const answer = (label: 'testExpected' | 'testGot', value: unknown) =>
      value === undefined
        ? nothing
        : html`<p>${elementWords()(label)} <code>${literal(value as Data, languageOf(this.lesson))}</code></p>`;
    return html`<p class="warning">${t('assignmentLostMarks', { score, outOf })}</p>
      ${
        failure
          ? html`<p>${t('assignmentFailsOn')}</p>
              <pre tabindex="0">${failure.maze}</pre>
              ${answer('testExpected', failure.expected)} ${answer('testGot', failure.got)}`
          : nothing
      }`;
  }

  #tester() {
    const { lesson } = this;
    const { solution = {} } = lesson;
    const [name, source] = mainOf(lesson);
    const check = this.#check;
    const hasFailed = check?.result && 'score' in check.result && check.result.score < check.result.outOf;
    const fail = (error: Error) => {
      this.#error = error;
      this.requestUpdate();
    };
    return html`<label class="field">
        <span class="quiet">${t('assignmentSolutionNote')}</span>
        <textarea
          name="solution"
          rows="8"
          wrap="off"
          spellcheck="false"
          placeholder=${outlineOf(lesson)}
          .value=${source}
          @input=${(event: Event) => this.#set({ ...solution, [name]: valueOf(event) })}
        ></textarea>
      </label>
      ${fileList(Object.keys(solution).slice(1), (each) => this.#set(without(solution, each)))}
      ${errorNote(this.#error)}
      <div class="buttons">
        <button type="button" class="primary" data-action="run" ?disabled=${!source.trim()} @click=${this.#run}>
          ${t('assignmentRun')}
        </button>
        ${openButton('solution', (files) => this.#set(withMainFirst(files, settingOf(lesson, 'programCall'))), fail)}
      </div>
      <div class="stack verdict" role="status">${check && this.#verdict(check)}</div>
      <details data-section="why" ?hidden=${!hasFailed}>
        <summary>${t('assignmentSeeWhy')}</summary>
        ${check?.element}
      </details>`;
  }

  protected override render() {
    const java = () =>
      html`<p class="quiet">${t('assignmentJava')}</p>
        <code class="command">maze-animator mark ${fileNameOf(this.lesson, 'file')} Solver.java --out marks</code>`;
    return html`<details data-section="solution">
      <summary>${t('assignmentSolution')}</summary>
      <div class="stack">${languageOf(this.lesson) === 'java' ? java() : this.#tester()}</div>
    </details>`;
  }
}

customElements.define('assignment-solution', AssignmentSolution);
