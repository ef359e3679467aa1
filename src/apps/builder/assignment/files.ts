// The starter and the helper files, which students get with the assignment.
import { html, nothing } from 'lit';
import { starterFor } from '../../../features/program/exercise/starter.js';
import { javaStarterFor } from '../../../features/program/java/starter.js';
import { guessSourceLanguage, SOURCE_LANGUAGES } from '../../../judge/program/languages.js';
import type { Files } from '../../../judge/program/program-files.js';
import { LessonPart } from '../lesson-part.js';
import { type Lesson, withAttributes } from '../lesson.js';
import { t } from '../strings.js';
import { fileList, openButton, valueOf, without } from './controls.js';
import { assignmentOf, helperFilesOf, settingOf, withHelperFiles } from './settings.js';
import { errorNote } from './words.js';

/** What students start from if the teacher gives no starter. */
export function outlineOf(lesson: Lesson): string {
  const [assignment, language = 'python'] = [assignmentOf(lesson), settingOf(lesson, 'programLanguage')];
  return language === 'java'
    ? javaStarterFor({ assignment, files: {}, isStated: true, key: '' })
    : starterFor(assignment, language);
}

export class AssignmentFiles extends LessonPart {
  #errors: { starter?: Error; helper?: Error } = {};

  #report(errors: { starter?: Error; helper?: Error }): void {
    this.#errors = errors;
    this.requestUpdate();
  }

  /** The outline is not stored, so that it goes on following the language and the answer. */
  #setStarter(source: string): void {
    this.#report({});
    const isOwn = source.trim() !== '' && source !== outlineOf(this.lesson);
    if (!isOwn) this.querySelector('textarea')!.value = outlineOf(this.lesson);
    this.change(withAttributes(this.lesson, { program: isOwn ? source : undefined }));
  }

  #setHelpers(files: Files): void {
    this.#report({});
    this.change(withHelperFiles(this.lesson, files));
  }

  protected override render() {
    const { lesson } = this;
    const [starter, language] = [settingOf(lesson, 'program'), settingOf(lesson, 'programLanguage')];
    const helpers = helperFilesOf(lesson);
    const names = Object.keys(helpers);
    const isOtherLanguage = starter && language && guessSourceLanguage(starter, language) !== language;
    return html`<details data-section="starter">
        <summary>
          ${t('assignmentStarter')}
          <span class="quiet">${t(starter === undefined ? 'assignmentOutline' : 'assignmentOwnStarter')}</span>
        </summary>
        <div class="stack">
          <label class="field">
            <span class="quiet">${t('assignmentStarterNote')}</span>
            <textarea
              name="starter"
              rows="8"
              wrap="off"
              spellcheck="false"
              .value=${starter ?? outlineOf(lesson)}
              @change=${(event: Event) => this.#setStarter(valueOf(event))}
            ></textarea>
          </label>
          ${errorNote(this.#errors.starter)}
          <div class="buttons">
            ${openButton(
              'starter',
              (files) => {
                const [source, ...others] = Object.values(files);
                if (others.length > 0) throw new Error(t('assignmentOneStarter'));
                this.#setStarter(source);
              },
              (error) => this.#report({ starter: error }),
            )}
            ${
              starter === undefined
                ? nothing
                : html`<button type="button" data-action="outline" @click=${() => this.#setStarter('')}>
                    ${t('assignmentUseOutline')}
                  </button>`
            }
          </div>
        </div>
      </details>
      ${
        isOtherLanguage
          ? html`<p class="warning">
              ${t('assignmentStarterLanguage', { language: SOURCE_LANGUAGES[language].title })}
            </p>`
          : nothing
      }
      <details data-section="helpers">
        <summary>${t('assignmentHelpers')} <span class="quiet">${names.length || ''}</span></summary>
        <div class="stack">
          <p class="quiet">${t('assignmentHelpersNote')}</p>
          ${fileList(names, (name) => this.#setHelpers(without(helpers, name)))} ${errorNote(this.#errors.helper)}
          <div class="buttons">
            ${openButton(
              'helper',
              (files) => this.#setHelpers({ ...helperFilesOf(this.lesson), ...files }),
              (error) => this.#report({ helper: error }),
            )}
          </div>
        </div>
      </details>`;
  }
}

customElements.define('assignment-files', AssignmentFiles);
