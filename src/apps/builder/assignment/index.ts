// <builder-assignment>: the choices of a programming assignment.
import { html } from 'lit';
import { LessonPart } from '../lesson-part.js';
import { t } from '../strings.js';
import './files.js';
import './mazes.js';
import './solution.js';
import { taskFields } from './task.js';

export { assignmentStyles } from './styles.js';

export class BuilderAssignment extends LessonPart {
  protected override render() {
    const { lesson } = this;
    return html`<h3 class="unseen">${t('assignmentHeading')}</h3>
      ${taskFields(lesson, (changed) => this.change(changed))}
      <assignment-mazes .lesson=${lesson}></assignment-mazes>
      <assignment-files .lesson=${lesson}></assignment-files>
      <assignment-solution .lesson=${lesson}></assignment-solution>`;
  }
}

customElements.define('builder-assignment', BuilderAssignment);
