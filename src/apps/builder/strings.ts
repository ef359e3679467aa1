// The builder has all five languages inside it, so that the teacher can switch between them.
import { builder as de } from '../../lang/de/builder.js';
import { builder as en } from '../../lang/en/builder.js';
import { builder as es } from '../../lang/es/builder.js';
import { builder as fr } from '../../lang/fr/builder.js';
import { translate, type Values } from '../../lang/message.js';
import type { Translated } from '../../lang/phrase.js';
import { languageOf, translationOf } from '../../lang/registry.js';
import { builder as zh } from '../../lang/zh/builder.js';

export type BuilderKey = keyof typeof en;

const TABLES: Record<string, Translated<typeof en> | undefined> = { de, es, fr, zh };

export function t(key: BuilderKey, values: Values = {}): string {
  const root = document.documentElement;
  return translate(TABLES[root.lang]?.[key], en[key], values, languageOf(translationOf(root)));
}

/** A phrase without slots, in the students' language. */
export const phraseIn = (lang: string, key: BuilderKey): string => String(TABLES[lang]?.[key] ?? en[key]);

/** Each language's own name for itself. */
export const LANGUAGE_NAMES: Readonly<Record<string, string>> = {
  en: 'English',
  de: 'Deutsch',
  es: 'Español',
  fr: 'Français',
  zh: '中文',
};
