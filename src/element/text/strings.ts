import type { Playhead } from '../../core/trace/playhead.js';
import type { Trace } from '../../core/trace/trace.js';
import { render, translate, type Value, type Values } from '../../lang/message.js';
import { AS_IN_CODE, type Numbering } from '../../view/numbering.js';
import { fill, type Phrases, type Slots } from '../../lang/phrase.js';
import { controlStrings } from '../../lang/en/controls.js';
import { stepStrings } from '../../lang/en/steps.js';
import type { StringKey, Strings } from '../../lang/en/strings.js';
import { languageOf, type Translation } from '../../lang/registry.js';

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

const checkedKeys = new Set<string>();

/** A misspelt key would otherwise change nothing and say nothing. The key may be that of a feature not yet fetched. */
async function warnIfUnknown(key: string): Promise<void> {
  if (checkedKeys.has(key)) return;
  checkedKeys.add(key);
  const english = await import('../../lang/en/strings.js').catch(() => undefined);
  if (!english || key in english.strings) return;
  console.warn(`maze-animator: strings has the unknown key "${key}". See dist/lang/template.js.`);
}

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
  for (const key in overrides) if (!(key in strings)) void warnIfUnknown(key);
  const language = languageOf(translation, overrides);
  const t: Translate = (key, values = {}) => translate(language.phrase(key), strings[key] ?? key, values, language);
  t.message = (message) => render(message, language);
  t.explain = (playhead, slots) => speakers.map(({ explain }) => explain?.(t, playhead, slots)).find(Boolean);
  t.explainEnd = (playhead) => speakers.map(({ explainEnd }) => explainEnd?.(t, playhead)).find(Boolean);
  t.logAction = (...step) => speakers.map(({ logAction }) => logAction?.(t, ...step)).find(Boolean);
  t.logLine = (...step) => speakers.map(({ logLine }) => logLine?.(t, ...step)).find(Boolean);
  t.numbering = numbering;
  t.translation = translation;
  return t;
}
