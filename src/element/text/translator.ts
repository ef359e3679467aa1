import type { Playhead } from '../../core/trace/playhead.js';
import type { Trace } from '../../core/trace/trace.js';
import { render, translate, type Value, type Values } from '../../lang/message.js';
import { AS_IN_CODE, type Numbering } from '../../view/numbering.js';
import type { Phrases, Slots } from '../../lang/phrase.js';
import { controlStrings } from '../../lang/en/controls.js';
import { stepStrings } from '../../lang/en/steps.js';
import type { StringKey, Strings } from '../../lang/en/strings.js';
import { languageOf, type Translation, LANGUAGES, translationOf } from '../../lang/registry.js';
import type { ReactiveElement } from 'lit';
import type { Lettering } from '../../view/cell-painter.js';

export type { StringKey, Strings };

/** Returns the text for a key, in the element's language. */
export interface Translate {
  (key: StringKey, values?: Values): string;
  /** The text of a message, such as an error's `description`. */
  message(message: Value): string;
  /** The sentence for the current step, if a feature has one. */
  explain(playhead: Playhead, slots: Slots): string | undefined;
  /** The sentence for how a run ended, if a feature has one. */
  explainEnd(playhead: Playhead): string | undefined;
  /** The start of a step's line in the log, if a feature has one. */
  logAction(trace: Trace, index: number, slots: Slots): string | undefined;
  /** A step's whole line in the log, if a feature has one. Its start is in the slot `action`. */
  logLine(trace: Trace, index: number, slots: Slots): string | undefined;
  numbering: Numbering;
  /** Undefined in English. */
  translation?: Translation;
}

/** A feature's English table, and its own sentences for steps. `Translate` says what each hook returns. */
export interface FeatureText {
  strings?: Phrases;
  explain?(t: Translate, playhead: Playhead, slots: Slots): string | undefined;
  explainEnd?(t: Translate, playhead: Playhead): string | undefined;
  logLine?(t: Translate, trace: Trace, index: number, slots: Slots): string | undefined;
  logAction?(t: Translate, trace: Trace, index: number, slots: Slots): string | undefined;
}

const englishOf = (features: readonly FeatureText[]): Phrases =>
  Object.assign({}, controlStrings, stepStrings, ...features.map(({ strings }) => strings));

/** `overrides` are the page's own `strings`. They win over the translation, which wins over the English. */
export function translator(
  features: readonly FeatureText[] = [],
  overrides: Partial<Strings> = {},
  numbering = AS_IN_CODE,
  translation?: Translation,
): Translate {
  const strings = englishOf(features);
  const language = languageOf(translation, overrides);
  const t: Translate = (key, values = {}) => translate(language.phrase(key), strings[key] ?? key, values, language);
  t.message = (message) => render(message, language);
  t.explain = (playhead, slots) => features.map(({ explain }) => explain?.(t, playhead, slots)).find(Boolean);
  t.explainEnd = (playhead) => features.map(({ explainEnd }) => explainEnd?.(t, playhead)).find(Boolean);
  t.logAction = (...step) => features.map(({ logAction }) => logAction?.(t, ...step)).find(Boolean);
  t.logLine = (...step) => features.map(({ logLine }) => logLine?.(t, ...step)).find(Boolean);
  t.numbering = numbering;
  t.translation = translation;
  return t;
}

export const numberingOf = ({ coordinates, countFrom }: { coordinates: string; countFrom: number }) => ({
  first: countFrom,
  isXY: coordinates !== 'row-col',
  isUpward: coordinates === 'x-y-up',
});

export const letteringOf = (t: Translate): Lettering => ({
  start: t('startLetter'),
  goal: t('goalLetter'),
  floor: (level) => t('floor', { level: t.numbering.first + level }),
  numbering: t.numbering,
});

/** Returns the whole English catalogue, which the lazy entry must fetch. */
export type LoadEnglish = () => Promise<{ strings: Phrases }>;

const checkedKeys = new Set<string>();

/** A misspelt key would otherwise change nothing and say nothing. The key may belong to a feature not yet fetched. */
async function warnIfUnknown(key: string, features: readonly FeatureText[], loadEnglish: LoadEnglish): Promise<void> {
  if (checkedKeys.has(key)) return;
  checkedKeys.add(key);
  if (key in englishOf(features)) return;
  const english = await loadEnglish().catch(() => undefined);
  if (!english || key in english.strings) return;
  console.warn(`maze-animator: strings has the unknown key "${key}". See dist/lang/template.js.`);
}

/** Keeps an element's translator until its words change, since new lettering repaints the whole maze. */
export class TranslatorCache {
  #cached: { sources: unknown[]; t: Translate; lettering: Lettering } | undefined;

  constructor(
    private readonly host: ReactiveElement,
    private readonly loadEnglish: LoadEnglish,
  ) {
    const update = () => host.requestUpdate();
    host.addController({
      hostConnected: () => addEventListener(LANGUAGES, update),
      hostDisconnected: () => removeEventListener(LANGUAGES, update),
    });
  }

  get(
    features: readonly FeatureText[],
    overrides: Partial<Strings> | undefined,
    numbering: Numbering | undefined,
  ): { t: Translate; lettering: Lettering } {
    const translation = translationOf(this.host);
    const sources = [features, overrides, translation, JSON.stringify(numbering)];
    if (this.#cached?.sources.every((source, index) => source === sources[index])) return this.#cached;
    for (const key in overrides) void warnIfUnknown(key, features, this.loadEnglish);
    const t = translator(features, overrides, numbering, translation);
    this.#cached = { sources, t, lettering: letteringOf(t) };
    return this.#cached;
  }
}
