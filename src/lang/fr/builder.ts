import type { builder as english } from '../en/builder.js';
import type { Translated } from '../phrase.js';

export const builder = {
  title: 'Créer une leçon de labyrinthe',

  adjustHeading: 'Ajuster',

  assignmentHeading: 'Le devoir',

  outputHeading: 'Emporter',
} satisfies Translated<typeof english>;
