import type { Phrases } from './phrase.js';

export const EDIT_STRINGS = {
  tools: 'Tools',
  toolEnds: 'Set ends',
  toolStart: 'Move S',
  toolGoal: 'Move T',
  hintEnds: 'Click for S, right-click for T. Keys: Enter, Shift+Enter.',
  hintStart: 'Tap a cell for S, or go to it and press Enter.',
  hintGoal: 'Tap a cell for T, or go to it and press Enter.',
} satisfies Phrases;
