// The <builder-page> element, which holds the lesson and shows the three steps.
import { css, html, LitElement, type TemplateResult } from 'lit';
import { type Lesson, PURPOSES } from './lesson.js';
import { adjustPart, assignmentPart, outputPart } from './parts.js';
import { t } from './strings.js';

export const pageStyles = css`
  .workbench {
    display: grid;
    grid-template-columns: 25rem minmax(0, 1fr);
    gap: 1.5rem;
    padding: 1.5rem;
  }
`;

const purpose = PURPOSES.find((each) => location.hash === `#purpose=${each}`) ?? 'recursion';
const OWN: Partial<Record<Lesson['purpose'], object>> = {
  quiz: { quiz: '5' },
  race: { compare: 'bfs astar' },
  trace: { exercise: 'trace' },
  program: { exercise: 'program' },
  carve: { phase: 'build' },
};

export class BuilderPage extends LitElement {
  lesson: Lesson = { purpose, title: t('title'), lang: 'en', attributes: { seed: '8', ...OWN[purpose] } };

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  #change({ detail }: CustomEvent<Lesson>): void {
    this.lesson = detail;
    this.requestUpdate();
  }

  protected override render(): TemplateResult {
    const { lesson } = this;
    return html`<main class="workbench" @lesson-change=${this.#change}>
      <div>${assignmentPart(lesson)} ${adjustPart(lesson)} ${outputPart(lesson)}</div>
      <builder-preview .lesson=${lesson}></builder-preview>
    </main>`;
  }
}
