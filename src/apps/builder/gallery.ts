// The first step: the starting points, the teacher's earlier lessons, and the way to open one that was taken away.
import { css, html, nothing, type TemplateResult } from 'lit';
import type { Lesson } from './lesson.js';
import { pictureOf } from './pictures.js';
import type { SavedLesson, SavedLessons } from './saved-lessons.js';
import { AS_HOMEWORK, FOR_A_COURSE, IN_CLASS, type StartingPoint } from './starting-points.js';
import { t } from './strings.js';

/** How many earlier lessons are listed until the teacher asks for all. */
const SHORT_LIST = 4;

interface Host {
  saved: SavedLessons;
  start(start: StartingPoint): void;
  resume(saved: SavedLesson): void;
  /** Opens a link, a tag or a file. */
  open(source: string | File): void;
  /** Renders again, and then moves the focus. */
  refresh(focus: string): void;
}

const titleOf = ({ title }: Lesson): string => title.trim() || t('savedUntitled');

export class Gallery {
  #showsAll = false;
  #removed?: SavedLesson;

  constructor(private readonly host: Host) {}

  /** `problem` says why a lesson could not be opened. */
  render(problem: string): TemplateResult {
    return html`<main class="gallery">
      <h2 id="step-heading" tabindex="-1">${t('galleryHeading')}</h2>
      <p class="lead">${t('lead')}</p>
      ${this.#savedLessons()}
      <section class="four">
        <h3>${t('galleryClass')}</h3>
        ${this.#cards(IN_CLASS)}
      </section>
      <section class="four">
        <h3>${t('galleryHomework')}</h3>
        ${this.#cards(AS_HOMEWORK)}
      </section>
      <section class="three">
        <h3>${t('galleryCourses')}</h3>
        ${this.#cards(FOR_A_COURSE)}
      </section>
      ${this.#opener(problem)}
    </main>`;
  }

  #cards(starts: readonly StartingPoint[]) {
    const card = (start: StartingPoint) =>
      html`<li>
        <button class="start" id="start-${start.name.toLowerCase()}" @click=${() => this.host.start(start)}>
          <span class="frame">${pictureOf(start)}</span>
          <span class="words"><strong>${t(`start${start.name}`)}</strong> ${t(`start${start.name}About`)}</span>
        </button>
      </li>`;
    return html`<ul>
      ${starts.map(card)}
    </ul>`;
  }

  #remove(saved: SavedLesson): void {
    this.host.saved.remove(saved.id);
    this.#removed = saved;
    this.host.refresh('#undo-remove');
  }

  #undo({ id, lesson, savedAt }: SavedLesson): void {
    this.host.saved.save(id, lesson, savedAt);
    this.#removed = undefined;
    this.host.refresh('.resume');
  }

  #showAll(): void {
    this.#showsAll = true;
    this.host.refresh(`.saved li:nth-child(${SHORT_LIST + 1}) .resume`);
  }

  #savedLessons() {
    const all = this.host.saved.all();
    const listed = this.#showsAll ? all : all.slice(0, SHORT_LIST);
    const removed = all.some(({ id }) => id === this.#removed?.id) ? undefined : this.#removed;
    if (all.length === 0 && !removed) return nothing;
    const time = (savedAt: number) =>
      new Date(savedAt).toLocaleString(document.documentElement.lang, { dateStyle: 'medium', timeStyle: 'short' });
    const row = (saved: SavedLesson) =>
      html`<li>
        <button class="resume" @click=${() => this.host.resume(saved)}>
          <bdi>${titleOf(saved.lesson)}</bdi> <small>${time(saved.savedAt)}</small>
        </button>
        <button
          class="remove"
          aria-label=${t('savedRemove', { title: titleOf(saved.lesson) })}
          @click=${() => this.#remove(saved)}
        >
          ×
        </button>
      </li>`;
    return html`<section class="saved">
      <h3>${t('savedHeading')}</h3>
      <ul>
        ${listed.map(row)}
      </ul>
      ${listed.length < all.length ? html`<p><button class="link" @click=${() => this.#showAll()}>${t('savedAll', { count: all.length })}</button></p>` : nothing}
      ${
        removed
          ? html`<p>
              <span id="removed">${t('savedRemoved', { title: titleOf(removed.lesson) })}</span>
              <button id="undo-remove" class="link" aria-describedby="removed" @click=${() => this.#undo(removed)}>
                ${t('savedUndo')}
              </button>
            </p>`
          : nothing
      }
    </section>`;
  }

  #opener(problem: string) {
    const submit = (event: SubmitEvent) => {
      event.preventDefault();
      this.host.open((event.target as HTMLFormElement).querySelector('textarea')!.value);
    };
    const showPicker = ({ target }: Event) => ((target as Element).nextElementSibling as HTMLElement).click();
    const pick = (event: Event) => {
      const input = event.target as HTMLInputElement;
      if (input.files?.[0]) this.host.open(input.files[0]);
      // Otherwise the same file could not be chosen again.
      input.value = '';
    };
    return html`<section class="reopen">
      <h3>${t('reopenHeading')}</h3>
      <form @submit=${submit}>
        <label class="field">
          <span class="quiet">${t('reopenLabel')}</span>
          <textarea id="pasted-lesson" rows="2" required spellcheck="false" aria-describedby="open-problem"></textarea>
        </label>
        <button id="open-pasted">${t('reopenButton')}</button>
        <p class="quiet">${t('reopenDrop')}</p>
        <button type="button" @click=${showPicker}>${t('reopenFile')}</button>
        <input id="lesson-file" type="file" hidden @change=${pick} />
      </form>
      <div id="open-problem" role="alert">${problem ? html`<p class="warning">${problem}</p>` : nothing}</div>
    </section>`;
  }
}

export const galleryStyles = css`
  .gallery {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0 1rem;
    max-width: 76rem;
    margin: auto;
    padding: clamp(1.2rem, 3vw, 2rem) var(--margin) 3rem;
  }
  .gallery > * {
    grid-column: 1 / -1;
  }
  .gallery h2 {
    margin: 0;
    font-size: clamp(1.6rem, 4vw, 2.2rem);
  }
  .gallery .lead {
    margin-bottom: 0;
    color: var(--muted);
    font-size: 1.05rem;
  }
  .gallery section {
    display: flex;
    flex-direction: column;
    margin-top: 1.5rem;
  }
  .gallery ul {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(var(--columns, 4), minmax(0, 1fr));
    gap: 1rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .gallery .start {
    display: flex;
    flex-direction: column;
    align-items: stretch;
    width: 100%;
    height: 100%;
    padding: 0;
    overflow: hidden;
    border-color: var(--border);
    border-radius: 0.7rem;
    background: var(--card);
    text-align: start;
  }
  .gallery .start:hover {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }
  .start .frame {
    display: block;
    flex: none;
    container-type: inline-size;
  }
  .start .words {
    min-width: 0;
    padding: 0.7rem 0.9rem 0.85rem;
    color: var(--muted);
    font-size: 0.875rem;
    line-height: 1.4;
  }
  .start strong {
    display: block;
    margin-bottom: 0.2rem;
    color: var(--text);
    font: 600 1.15rem/1.25 var(--serif);
  }

  .gallery .saved li {
    display: flex;
    border: 1px solid var(--border);
    border-radius: 0.7rem;
    background: var(--card);
  }
  .gallery .saved li button {
    border: 0;
    border-radius: inherit;
  }
  .gallery .resume {
    flex: 1;
    min-width: 0;
    text-align: start;
  }
  .gallery .resume > * {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .gallery .resume bdi {
    color: var(--accent);
    font-weight: 600;
  }

  .reopen form {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.5rem;
    padding: 0.8rem 0.9rem 0.9rem;
    border: 1.5px dashed var(--edge);
    border-radius: 0.7rem;
  }
  .reopen p.quiet {
    margin: auto 0 0;
  }
  .dropping .reopen form {
    border-color: var(--accent);
    background: var(--tint);
  }

  @media (min-width: 58rem) {
    .gallery .three {
      --columns: 3;
      grid-column: 1 / 4;
    }
    .gallery .reopen {
      grid-column: 4;
    }
  }
  @media (width < 58rem) {
    .gallery {
      --columns: 3;
    }
    .gallery :is(.four, .saved) {
      --columns: 2;
    }
  }
  @media (width < 38rem) {
    .gallery section ul {
      --columns: 1;
      gap: 0.6rem;
    }
    .gallery .start {
      flex-direction: row;
    }
    .start .frame {
      display: grid;
      width: 42%;
    }
    .start .picture {
      height: 100%;
      min-height: 56cqw;
    }
    .start .words {
      padding: 0.55rem 0.7rem;
      font-size: 0.8rem;
    }
    .start strong {
      font-size: 1.05rem;
    }
  }
`;
