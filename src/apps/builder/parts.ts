// The parts that the page shows for a lesson, with their styles.
import { type CSSResult, html, nothing } from 'lit';
import { styles as adjustStyles } from './adjust/index.js';
import { assignmentStyles } from './assignment/index.js';
import type { Lesson } from './lesson.js';
import { outputStyles } from './output/index.js';

export const partStyles: CSSResult[] = [
  // Adjusting a lesson.
  adjustStyles,

  // A programming assignment.
  assignmentStyles,

  // Taking a lesson away.
  outputStyles,
];

/** The choices of step 2. They stand in a column about 24rem wide, under the lesson's title. */
export const adjustPart = (lesson: Lesson): unknown => html`<builder-adjust .lesson=${lesson}></builder-adjust>`;

export const assignmentPart = (lesson: Lesson): unknown =>
  lesson.purpose === 'program' ? html`<builder-assignment .lesson=${lesson}></builder-assignment>` : nothing;

/** Step 3. It takes the place of the choices, in the same column. */
export const outputPart = (lesson: Lesson): unknown => html`<builder-output .lesson=${lesson}></builder-output>`;
