import type { builder as english } from '../en/builder.js';
import type { Translated } from '../phrase.js';

export const builder = {
  title: 'Eine Labyrinth-Lektion erstellen',

  adjustHeading: 'Anpassen',

  assignmentHeading: 'Die Aufgabe',

  outputHeading: 'Mitnehmen',
} satisfies Translated<typeof english>;
