import type { ReactiveElement } from 'lit';
import type { Lettering } from '../../view/cell-painter.js';
import type { Numbering } from '../../view/numbering.js';
import { type Speaker, type Strings, type Translate, translator } from './strings.js';
import { LANGUAGES, translationOf } from '../../lang/registry.js';

export const letteringOf = (t: Translate): Lettering => ({
  start: t('startLetter'),
  goal: t('goalLetter'),
  floor: (level) => t('floor', { level: t.numbering.first + level }),
  numbering: t.numbering,
});

/** Keeps the element's wording for as long as it is the same, since new lettering repaints the whole maze. */
export class Voice {
  #kept: { sources: unknown[]; t: Translate; lettering: Lettering } | undefined;

  constructor(private readonly host: ReactiveElement) {
    const update = () => host.requestUpdate();
    host.addController({
      hostConnected: () => addEventListener(LANGUAGES, update),
      hostDisconnected: () => removeEventListener(LANGUAGES, update),
    });
  }

  for(
    features: readonly Speaker[],
    overrides: Partial<Strings> | undefined,
    numbering: Numbering | undefined,
  ): { t: Translate; lettering: Lettering } {
    const translation = translationOf(this.host);
    const sources = [features, overrides, translation, JSON.stringify(numbering)];
    if (this.#kept?.sources.every((source, index) => source === sources[index])) return this.#kept;
    const t = translator(features, overrides, numbering, translation);
    this.#kept = { sources, t, lettering: letteringOf(t) };
    return this.#kept;
  }
}
