// Readers turn what a caller gave, as a value or as text, into a checked value.
import { optionMessage } from '../lang/en/options.js';
import { grouped, type Message } from '../lang/message.js';
import { MazeError, quoted } from './errors.js';
import { DIRECTIONS, type Place } from './maze/maze.js';

/** `name` says in an error where the value came from. */
export type Reader<T> = (value: unknown, name: Message | string) => T;

export function badOption(name: Message | string, takes: Message, value: unknown): MazeError {
  return new MazeError('bad-option', optionMessage('badOption', { name, takes, value: quoted(value) }));
}

function toNumber(value: unknown): number {
  if (typeof value === 'number') return value;
  return typeof value === 'string' && value.trim() ? Number(value) : NaN;
}

function ranged(takes: 'takesWholeNumber' | 'takesNumber', isValid: (number: number) => boolean) {
  return (min: number, max: number) =>
    (value: unknown, name: Message | string): number => {
      const number = toNumber(value);
      if (isValid(number) && number >= min && number <= max) return number;
      throw badOption(name, optionMessage(takes, { min: grouped(min), max: grouped(max) }), value);
    };
}

export const wholeNumber = ranged('takesWholeNumber', Number.isInteger);
export const anyNumber = ranged('takesNumber', Number.isFinite);

export function oneOf<const T extends string>(...choices: T[]): Reader<T> {
  return (value, name) => {
    const word = String(value).trim().toLowerCase();
    const choice = choices.find((candidate) => candidate === word);
    if (choice) return choice;
    throw badOption(name, optionMessage('takesOneOf', { choices: choices.join(', ') }), value);
  };
}

/** The default `order`, which stands for the usual order of any shape. */
export const USUAL_ORDER = 'NSEW';

/**
 * N, S, E and W once each, as one word; U and D may be placed among them. Or the directions of another shape,
 * parted by spaces, which the maze has yet to check.
 */
export const readOrder: Reader<string> = (value, name) => {
  const order = String(value).toUpperCase().replace(/[\s,]/g, '');
  const letters = new Set(order);
  const isKnown = [...letters].every((letter) => DIRECTIONS.some((known) => known === letter));
  const isComplete = [...'NSEW'].every((letter) => letters.has(letter));
  if (isKnown && isComplete && letters.size === order.length) return order;
  const words =
    String(value)
      .toUpperCase()
      .match(/[^\s,/]+/g) ?? [];
  if (words.length > 1 && words.some((word) => word.length > 1)) return words.join(' ');
  throw badOption(name, optionMessage('takesOrderLetters'), value);
};

/** One place or several: `{row, col, level?}`, a list of those, or text such as "2,3; 4,0". */
export const readPlaces: Reader<Place[]> = (value, name) => {
  const given: unknown[] = typeof value === 'string' ? value.split(';') : [value].flat();
  const places = given.map(toPlace);
  if (places.length > 0 && places.every((place) => place !== undefined)) return places;
  const shown = typeof value === 'object' ? JSON.stringify(value) : value;
  throw badOption(name, optionMessage('takesPlace'), shown);
};

function toPlace(value: unknown): Place | undefined {
  const { row, col, level = 0 } = Object(value) as Record<string, unknown>;
  const parts = typeof value === 'string' ? value.replace(/[()]/g, '').split(',') : [row, col, level];
  const numbers = parts.map(toNumber);
  if (numbers.length < 2 || numbers.length > 3 || !numbers.every(Number.isInteger)) return undefined;
  return { row: numbers[0], col: numbers[1], level: numbers[2] ?? 0 };
}
