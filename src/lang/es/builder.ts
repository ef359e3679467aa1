import type { builder as english } from '../en/builder.js';
import type { Translated } from '../phrase.js';

export const builder = {
  title: 'Crea una lección de laberintos',

  adjustHeading: 'Ajustar',

  assignmentHeading: 'La tarea',

  outputHeading: 'Llévatela',
} satisfies Translated<typeof english>;
