// The <builder-page> element, which holds the lesson and shows the three steps.
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import type { AssignmentMazes } from './assignment/mazes.js';
import { Gallery } from './gallery.js';
import type { Lesson } from './lesson.js';
import { lessonFrom, lessonFromFile } from './open.js';
import { adjustPart, assignmentPart, outputPart } from './parts.js';
import { newId, savedLanguage, SavedLessons, saveLanguage } from './saved-lessons.js';
import { inLanguage, lessonOf, STARTING_POINTS } from './starting-points.js';
import { LANGUAGE_NAMES, t } from './strings.js';

const STEPS = { gallery: 'galleryStep', adjust: 'adjustHeading', output: 'outputHeading' } as const;
type Step = keyof typeof STEPS;

/** Where a tab is. The browser's history keeps it, so a reload, Back and Forward all return to it. */
interface Place {
  step: Step;
  /** A starting point is saved only once it is changed. Until then it is found here. */
  work?: { id: string; lesson: Lesson };
}

const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;

/** The first of some language tags that the builder has. */
const languageAmong = (tags: readonly (string | null | undefined)[]): string =>
  tags.map((tag) => tag?.split('-')[0] ?? '').find((lang) => Object.hasOwn(LANGUAGE_NAMES, lang)) ?? 'en';

/** A lesson that was opened may be in a language of the teacher's own. */
const languageOptions = (chosen: string) =>
  Object.entries({ ...LANGUAGE_NAMES, [chosen]: LANGUAGE_NAMES[chosen] ?? chosen }).map(
    ([lang, name]) => html`<option value=${lang} lang=${lang} .selected=${live(lang === chosen)}>${name}</option>`,
  );

export class BuilderPage extends LitElement {
  readonly #saved = new SavedLessons();
  readonly #gallery = new Gallery({
    saved: this.#saved,
    start: (start) =>
      this.#go({ step: 'adjust', work: { id: newId(), lesson: lessonOf(start, document.documentElement.lang) } }),
    resume: ({ id, lesson }) => this.#go({ step: 'adjust', work: { id, lesson } }),
    open: (source) => void this.open(source),
    refresh: (focus) => void this.#refresh(focus),
  });
  #place: Place = { step: 'gallery' };
  /** Why the last link, tag or file could not be opened. */
  #problem = '';

  get lesson(): Lesson | undefined {
    return this.#place.work?.lesson;
  }

  /** There is no shadow root, so that the page's styles apply. */
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    document.documentElement.lang = languageAmong([savedLanguage(), ...navigator.languages]);
    this.#readAddress();
    addEventListener('popstate', () => {
      this.#readAddress();
      void this.#refresh(this.#problem ? '#pasted-lesson' : '#step-heading', true);
    });
    // Another tab may have changed this lesson, or the list of lessons.
    addEventListener('storage', () => this.#show(this.#place));
  }

  /** Opens a link, a tag or a file as another lesson. The present one stays in the list. */
  async open(source: string | File): Promise<void> {
    try {
      this.#go(this.#placeFor(typeof source === 'string' ? lessonFrom(source) : await lessonFromFile(source)));
    } catch (error) {
      this.#problem = (error as Error).message;
      await this.#refresh('#pasted-lesson');
    }
  }

  /** Saves an opened lesson, unless the list has it already. */
  #placeFor(lesson: Lesson): Place {
    const id = this.#saved.all().find((each) => JSON.stringify(each.lesson) === JSON.stringify(lesson))?.id ?? newId();
    this.#saved.save(id, lesson);
    return { step: 'adjust', work: { id, lesson } };
  }

  /** The address is emptied once it is read, so that a reload keeps the teacher's changes. */
  #readAddress(): void {
    const fields = new URLSearchParams(location.hash.slice(1));
    const root = document.documentElement;
    const start = STARTING_POINTS.find(({ purpose }) => purpose === fields.get('purpose'));
    const holdsLesson = [...fields.keys()].some((name) => name !== 'purpose' && name !== 'lang');
    let place: Place = history.state ?? { step: 'gallery' };
    this.#problem = '';
    try {
      if (holdsLesson) place = this.#placeFor(lessonFrom(location.href));
      else root.lang = languageAmong([fields.get('lang'), root.lang]);
    } catch (error) {
      this.#problem = (error as Error).message;
      void this.#refresh('#pasted-lesson');
    }
    if (start && !holdsLesson) place = { step: 'adjust', work: { id: newId(), lesson: lessonOf(start, root.lang) } };
    history.replaceState(place, '', location.href.split('#')[0]);
    this.#show(place);
  }

  #show({ step, work }: Place): void {
    this.#place = { step, work: work && (this.#saved.get(work.id) ?? work) };
    this.requestUpdate();
  }

  #go(place: Place): void {
    // If the teacher goes back to the gallery, its steps must lead on to the newest lesson.
    if (this.#place.step === 'gallery') history.replaceState({ ...place, step: 'gallery' }, '');
    history.pushState(place, '');
    this.#problem = '';
    this.#show(place);
    scrollTo(0, 0);
    void this.#refresh('#step-heading', true);
  }

  #goTo(step: Step): void {
    // A lesson must not be taken away without a maze that the teacher has typed.
    if (step === 'output' && this.querySelector<AssignmentMazes>('assignment-mazes')?.finish() === false) return;
    if (step !== this.#place.step) this.#go({ ...this.#place, step });
  }

  async #refresh(focus: string, preventScroll = false): Promise<void> {
    this.requestUpdate();
    await this.updateComplete;
    this.querySelector<HTMLElement>(focus)?.focus({ preventScroll });
  }

  #change(lesson: Lesson): void {
    const { step, work } = this.#place;
    this.#saved.save(work!.id, lesson);
    this.#place = { step, work: { id: work!.id, lesson } };
    this.requestUpdate();
  }

  #setLanguage(event: Event): void {
    document.documentElement.lang = valueOf(event);
    saveLanguage(valueOf(event));
    this.requestUpdate();
  }

  protected override updated(): void {
    const { step } = this.#place;
    document.title = step === 'gallery' ? t('title') : `${t(STEPS[step])} · ${t('title')}`;
  }

  protected override render(): TemplateResult {
    const { step, work } = this.#place;
    return html`${this.#header()}
    ${step === 'gallery' || !work ? this.#gallery.render(this.#problem) : keyed(work.id, this.#workbench(work.lesson))}`;
  }

  #header() {
    const { step: current, work } = this.#place;
    const item = (step: Step, index: number) =>
      html`<li>
        <button
          id="to-${step}"
          aria-current=${step === current ? 'step' : nothing}
          ?disabled=${step !== 'gallery' && !work}
          @click=${() => this.#goTo(step)}
        >
          <span class="step-number">${index + 1}</span> ${t(STEPS[step])}
        </button>
      </li>`;
    return html`<header class="top">
      <h1>${t('title')}</h1>
      <nav aria-label=${t('pageSteps')}>
        <ol>
          ${(Object.keys(STEPS) as Step[]).map(item)}
        </ol>
      </nav>
      <select id="page-language" aria-label=${t('pageLanguage')} @change=${this.#setLanguage}>
        ${languageOptions(document.documentElement.lang)}
      </select>
    </header>`;
  }

  /** The choices stay in the page during the last step, so that a trial of a model solution is not lost. */
  #workbench(lesson: Lesson) {
    const isAdjusting = this.#place.step === 'adjust';
    return html`<main class="workbench" @lesson-change=${({ detail }: CustomEvent<Lesson>) => this.#change(detail)}>
      <div class="column">
        <h2 id="step-heading" tabindex="-1">${t(STEPS[this.#place.step])}</h2>
        <div role="alert">${this.#saved.hasUnsaved ? html`<p class="warning">${t('savedFailed')}</p>` : nothing}</div>
        <div class="adjusting" ?hidden=${!isAdjusting}>
          ${this.#naming(lesson)} ${assignmentPart(lesson)} ${adjustPart(lesson)}
        </div>
        ${isAdjusting ? nothing : outputPart(lesson)}
        <div class="onward" ?hidden=${!isAdjusting}>
          <button id="take-away" class="primary" @click=${() => this.#goTo('output')}>
            ${t('outputHeading')} <span aria-hidden="true">→</span>
          </button>
        </div>
      </div>
      <builder-preview .lesson=${lesson}></builder-preview>
    </main>`;
  }

  #naming(lesson: Lesson) {
    return html`<div class="naming">
      <label class="field">
        ${t('lessonTitle')}
        <input
          id="lesson-title"
          autocomplete="off"
          .value=${live(lesson.title)}
          @input=${(event: Event) => this.#change({ ...lesson, title: valueOf(event) })}
        />
      </label>
      <label class="field">
        ${t('lessonLanguage')}
        <select id="lesson-language" @change=${(event: Event) => this.#change(inLanguage(lesson, valueOf(event)))}>
          ${languageOptions(lesson.lang)}
        </select>
      </label>
    </div>`;
  }
}
