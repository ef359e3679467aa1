// The <builder-preview> element, which shows what a student gets.
import { css, html, type TemplateResult } from 'lit';
import type { MazeAnimator } from '../../element/maze-animator.js';
import { LessonPart } from './lesson-part.js';

export const previewStyles = css`
  builder-preview {
    display: block;
  }
`;

export class BuilderPreview extends LessonPart {
  /** The live element. A change of the lesson replaces it, so listen for its events on the preview or the document. */
  element!: MazeAnimator;
  #shown?: string;

  protected override willUpdate(): void {
    const { attributes } = this.lesson;
    if (this.#shown === JSON.stringify(attributes)) return;
    this.#shown = JSON.stringify(attributes);
    this.element = document.createElement('maze-animator');
    for (const [name, value] of Object.entries(attributes)) this.element.setAttribute(name, value);
  }

  protected override render(): TemplateResult {
    return html`<div lang=${this.lesson.lang}>${this.element}</div>`;
  }
}

customElements.define('builder-preview', BuilderPreview);

declare global {
  interface HTMLElementTagNameMap {
    'builder-preview': BuilderPreview;
  }
}
