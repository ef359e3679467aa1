// The teacher's builder, builder.html. Its keys are separate from those of the element.
import type { Phrases } from '../phrase.js';

export const builder = {
  // The page and its gallery.
  title: 'Make a maze lesson',

  // Adjusting a lesson.
  adjustHeading: 'Adjust',

  // A programming assignment.
  assignmentHeading: 'The assignment',

  // Taking a lesson away, and opening it again.
  outputHeading: 'Take it away',
} satisfies Phrases;
