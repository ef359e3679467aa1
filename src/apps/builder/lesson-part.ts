import { LitElement } from 'lit';
import type { Lesson } from './lesson.js';

/** A part of the builder's page. It shows `lesson`, and the page stores each change and passes it back down. */
export class LessonPart extends LitElement {
  // The page sets `lesson` on every rendering, so that a part also follows a change of the builder's language.
  static override properties = { lesson: { attribute: false, hasChanged: () => true } };

  declare lesson: Lesson;

  /** There is no shadow root, so that the page's styles apply. */
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected change(lesson: Lesson): void {
    this.dispatchEvent(new CustomEvent('lesson-change', { detail: lesson, bubbles: true }));
  }
}
