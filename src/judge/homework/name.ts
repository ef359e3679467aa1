import { badOption, type Reader } from '../../core/options.js';
import { optionMessage } from '../../lang/en/options.js';

export const LONGEST_NAME = 200;

/** A name as it is shown: on one line, with single spaces. */
export const tidyName = (name: string): string =>
  name
    .toWellFormed()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();

export const readName: Reader<string> = (value, name) => {
  const tidy = tidyName(String(value));
  if (tidy.length > LONGEST_NAME)
    throw badOption(name, optionMessage('takesStudentName', { limit: LONGEST_NAME }), value);
  return tidy;
};

/** Equal for all the ways of typing one name. Students' mazes are derived from this key, so it must never change. */
export function nameKey(name: string): string {
  const plain = name.normalize('NFKC').replace(/[\s\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069]/g, '');
  const parts = plain.split(',');
  // A gradebook writes "Lovelace, Ada".
  const inOrder = parts.length === 2 ? parts[1] + parts[0] : plain;
  // Converting to upper case and back makes ß equal to SS, and ı equal to I.
  const folded = inOrder.toLowerCase().toUpperCase().toLowerCase().replaceAll('i\u0307', 'i');
  return folded
    .replace(/[‘’ʼ`]/g, "'")
    .replace(/[\u2010-\u2015]/g, '-')
    .normalize('NFKC');
}

/**
 * Equal for all spellings of one person's name. Unlike `nameKey`, which cannot change, this key also accepts the signs
 * that some keyboards give for an apostrophe. So names with one `nameKey` are one person, but one person can have two
 * mazes.
 */
export const personKey = (name: string): string => nameKey(name.replace(/[´′‛]/g, "'"));
