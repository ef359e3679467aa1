import type { Playhead } from '../../core/trace/playhead.js';
import type { Trace } from '../../core/trace/trace.js';
import { ENGLISH, type Language, render, type Value, type Values } from '../../lang/message.js';
import { AS_IN_CODE, type Numbering } from '../../view/numbering.js';
import { fill, type Phrases, type Slots } from '../../lang/phrase.js';
import { controlStrings } from '../../lang/en/controls.js';
import { stepStrings } from '../../lang/en/steps.js';
import type { StringKey, Strings } from '../../lang/en/strings.js';
import type { Translation } from './translation.js';

export { fill };

export type { StringKey, Strings };

/** The element's voice: the text for a key. */
export interface Translate {
  (key: StringKey, values?: Values): string;
  /** The text of a message, such as an error's `description`. */
  message(message: Value): string;
  /** The sentence for the current step, if a feature has one. */
  explain(playhead: Playhead, slots: Slots): string | undefined;
  /** The same for how a run ended, and for the start of a step's line in the log. */
  explainEnd(playhead: Playhead): string | undefined;
  logAction(trace: Trace, index: number, slots: Slots): string | undefined;
  /** The whole line, whose start is in the slot `action`. */
  logLine(trace: Trace, index: number, slots: Slots): string | undefined;
  numbering: Numbering;
  /** Undefined in English. */
  translation?: Translation;
}

/** What a feature adds to the voice. */
export interface Speaker {
  strings?: Phrases;
  explain?(t: Translate, playhead: Playhead, slots: Slots): string | undefined;
  explainEnd?(t: Translate, playhead: Playhead): string | undefined;
  logLine?(t: Translate, trace: Trace, index: number, slots: Slots): string | undefined;
  logAction?(t: Translate, trace: Trace, index: number, slots: Slots): string | undefined;
}

/** The entry says what to do about a key in a page's `strings` that no table at hand has. */
export const strayKeys: { report?(key: string): void } = {};

export function translator(
  speakers: readonly Speaker[] = [],
  overrides: Partial<Strings> = {},
  numbering = AS_IN_CODE,
  translation?: Translation,
): Translate {
  const strings: Strings = Object.assign(
    {},
    controlStrings,
    stepStrings,
    ...speakers.map((speaker) => speaker.strings),
  );
  for (const key in overrides) if (!(key in strings)) strayKeys.report?.(key);
  const language: Language = {
    phrase: (key) => overrides[key as StringKey] ?? translation?.strings[key],
    count: translation?.count ?? ENGLISH.count,
  };
  const t: Translate = (key, values = {}) => {
    const slots: Slots = {};
    for (const [name, value] of Object.entries(values)) {
      slots[name] = value && typeof value === 'object' ? render(value, language) : value;
    }
    try {
      return fill(overrides[key] ?? translation?.strings[key] ?? strings[key], slots);
    } catch {
      // A page's faulty phrase must not stop the lesson.
      return fill(strings[key] ?? key, slots);
    }
  };
  t.message = (message) => render(message, language);
  t.explain = (playhead, slots) => speakers.map(({ explain }) => explain?.(t, playhead, slots)).find(Boolean);
  t.explainEnd = (playhead) => speakers.map(({ explainEnd }) => explainEnd?.(t, playhead)).find(Boolean);
  t.logAction = (...step) => speakers.map(({ logAction }) => logAction?.(t, ...step)).find(Boolean);
  t.logLine = (...step) => speakers.map(({ logLine }) => logLine?.(t, ...step)).find(Boolean);
  t.numbering = numbering;
  t.translation = translation;
  return t;
}
