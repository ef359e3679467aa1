import { CONTROL_STRINGS } from './strings/controls.js';
import { EDIT_STRINGS } from './strings/edit.js';
import { LOG_STRINGS } from './strings/log.js';
import { PANEL_STRINGS } from './strings/panels.js';
import { QUIZ_STRINGS } from './strings/quiz.js';
import { SENTENCE_STRINGS } from './strings/sentences.js';
import type { Phrase, Slots } from './strings/phrase.js';
import { STEP_STRINGS } from './strings/steps.js';

const STRINGS = {
  ...CONTROL_STRINGS,
  ...LOG_STRINGS,
  ...SENTENCE_STRINGS,
  ...PANEL_STRINGS,
  ...QUIZ_STRINGS,
  ...STEP_STRINGS,
  ...EDIT_STRINGS,
};

export type StringKey = keyof typeof STRINGS;
/** Every text that the element shows or speaks. */
export type Strings = Record<StringKey, Phrase>;
export type Translate = (key: StringKey, slots?: Slots) => string;

export function translator(overrides: Partial<Strings> = {}): Translate {
  return (key, slots = {}) => {
    try {
      return fill(overrides[key] ?? STRINGS[key], slots);
    } catch {
      // A page's faulty phrase must not stop the lesson.
      return fill(STRINGS[key], slots);
    }
  };
}

function fill(phrase: Phrase, slots: Slots): string {
  if (typeof phrase === 'function') return String(phrase(slots));
  return phrase.replace(/\{(\w+)\}/g, (slot, name: string) => String(slots[name] ?? slot));
}
