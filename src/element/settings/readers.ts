// Functions that read and check the value of a setting. The core has those for its own options.
import { errorMessage } from '../../lang/en/errors.js';
import { MazeError } from '../../core/errors.js';
import { MAX_STEPS } from '../../core/limits.js';
import { badOption, type Reader, readPlaces, wholeNumber } from '../../core/options.js';
import { readDiagonals } from '../../core/runs/search-run.js';
import { optionMessage } from '../../lang/en/options.js';
import type { Strings } from '../text/translator.js';

export const readText: Reader<string> = (value) => String(value).trim();

/** For text in which white space has a meaning, such as a maze or a program. */
export const readVerbatim: Reader<string> = String;

export const readBoolean: Reader<boolean> = (value) =>
  typeof value === 'string' ? !/^\s*(false|off|no|0)\s*$/i.test(value) : Boolean(value);

/** Splits a value at spaces and commas. An array works too. */
const itemsOf = (value: unknown): string[] =>
  String(value)
    .split(/[\s,]+/)
    .filter(Boolean);

export function wordsOf(choices: readonly string[]): Reader<string> {
  return (value, name) => {
    const words = itemsOf(value).map((word) => word.toLowerCase());
    const unknown = words.find((word) => !choices.includes(word) && word !== 'all' && word !== 'none');
    if (unknown) throw badOption(name, optionMessage('takesAnyOf', { choices: choices.join(', ') }), unknown);
    return words.join(' ') || 'none';
  };
}

export const readStep: Reader<number> = (value, name) => {
  if (/^\s*(end|infinity)\s*$/i.test(String(value))) return Infinity;
  const step = Number(value);
  if (Number.isInteger(step) && step >= 0) return step;
  throw badOption(name, optionMessage('takesStep'), value);
};

export const readStepList: Reader<string> = (value, name) =>
  itemsOf(value)
    .map((item) => wholeNumber(0, MAX_STEPS)(item, name))
    .join(' ');

/** A list or an object, which may be given as JSON. Undefined for any other value. */
function collectionIn(value: unknown, isList: boolean): object | undefined {
  try {
    const data: unknown = typeof value === 'string' ? JSON.parse(value) : value;
    return data && typeof data === 'object' && Array.isArray(data) === isList ? data : undefined;
  } catch {
    return undefined;
  }
}

export const readStrings: Reader<Partial<Strings>> = (value, name) => {
  const strings = collectionIn(value, false);
  if (strings) return strings;
  throw badOption(name, optionMessage('takesStrings'), value);
};

/**
 * Reads a list or an object of texts, and returns its JSON. So equal values compare as equal, and attributes and links
 * can hold them.
 */
export const textsIn =
  (kind: 'list' | 'object'): Reader<string> =>
  (value, name) => {
    const texts = collectionIn(value, kind === 'list');
    const json = typeof value === 'string' ? value : JSON.stringify(value);
    if (!texts || Object.values(texts).some((text) => typeof text !== 'string'))
      throw badOption(name, optionMessage(kind === 'list' ? 'takesTextList' : 'takesStrings'), json);
    return JSON.stringify(texts);
  };

/** Reads `start` or `goal`, and returns it as the text of an attribute. */
export const readEnds: Reader<string> = (value, name) =>
  readPlaces(value, name)
    .map(({ row, col, level }) => (level ? [row, col, level] : [row, col]).join())
    .join(';');

/** The `diagonals` attribute looks like a switch, but there are two rules to choose from. */
export const readDiagonalsRule: typeof readDiagonals = (value, name) => {
  if (value === true) throw new MazeError('bad-option', errorMessage('diagonalsNeedsValue'));
  return readDiagonals(value, name);
};

/** Reads a number of questions, or a boolean. */
export const readQuiz: Reader<number | boolean> = (value, name) => {
  if (typeof value === 'boolean' || /^(|true|false|quiz)$/.test(String(value))) return readBoolean(value, name);
  return wholeNumber(0, 100)(value, name) || false;
};

const MAX_COMPARED = 12;

/** Splits the value of `compare` at spaces and commas, except inside a lane's brackets. */
export const lanesIn = (value: unknown): string[] =>
  String(value)
    .replace(/\s+/g, ' ')
    .replaceAll(' (', '(')
    .match(/(?:[^ ,(]|\([^)]*\)?)+/g) ?? [];

export const readSolverNames: Reader<string | undefined> = (value, name) => {
  const names = [...new Set(lanesIn(value))];
  if (names.length > MAX_COMPARED)
    throw badOption(name, optionMessage('takesSolverNames', { limit: MAX_COMPARED }), value);
  return names.join(' ') || undefined;
};
