// Takes a snapshot of a value, at a cost that does not grow with its size, and without running its getters.
import type { Value } from '../../judge/program/record.js';
import { PROGRAM_LIMITS } from '../../judge/program/task.js';
import { PlacedCell } from './provided.js';

const { valueLength } = PROGRAM_LIMITS;
/** More items than this never fit in a value's text. */
const MAX_ITEMS = 28;
const MAX_FIELDS = 12;
const FEW = 4;
const NUMBERS_DEPTH = 3;
const MAX_NUMBERS = 48;
const GETTER = Symbol('getter');

export const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;
export const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && !(value instanceof DataView));

export function fieldOf(holder: unknown, key: string): unknown {
  const field = isObject(holder) ? Object.getOwnPropertyDescriptor(holder, key) : undefined;
  return field?.get ? GETTER : field?.value;
}

const manyKeys = new WeakMap<object, { keys: string[]; usesLeft: number }>();

/** Listing keys costs as much as there are keys, so a large object's first keys are listed that much less often. */
export function firstKeys(object: object): string[] {
  const known = manyKeys.get(object);
  if (known && known.usesLeft-- > 0) return known.keys;
  const all = Object.keys(object);
  if (all.length <= MAX_FIELDS) return all;
  const keys = all.slice(0, MAX_FIELDS + 1);
  manyKeys.set(object, { keys, usesLeft: all.length * 4 });
  return keys;
}

/** The first items of an object, and the last of a list. */
interface ShallowCopy {
  object: object;
  size: number;
  keys: unknown[];
  items: unknown[];
  last?: unknown;
}

function shallowCopyOf(object: object): ShallowCopy {
  const copy: ShallowCopy = { object, size: 0, keys: [], items: [] };
  if (isList(object)) {
    copy.size = object.length;
    copy.last = object[object.length - 1];
    for (let index = 0; index < Math.min(copy.size, MAX_ITEMS); index++) copy.items.push(object[index]);
  } else if (object instanceof Map || object instanceof Set) {
    copy.size = object.size;
    for (const [key, item] of object.entries()) {
      copy.items.push(item);
      if (copy.keys.push(key) > MAX_FIELDS * 2) break;
    }
  } else {
    const keys = (copy.keys = firstKeys(object));
    copy.size = keys.length;
    copy.items = keys.map((key) => fieldOf(object, key));
  }
  return copy;
}

function startsWith(list: ArrayLike<unknown>, items: unknown[]): boolean {
  for (let index = 0; index < items.length; index++) if (list[index] !== items[index]) return false;
  return true;
}

function isUnchanged({ object, size, keys, items, last }: ShallowCopy): boolean {
  if (isList(object))
    return object.length === size && (!size || object[size - 1] === last) && startsWith(object, items);
  if (object instanceof Set) {
    let index = 0;
    for (const item of object) {
      if (index === items.length) break;
      if (item !== items[index++]) return false;
    }
    return object.size === size;
  }
  const now = shallowCopyOf(object);
  return now.size === size && startsWith(now.keys, keys) && startsWith(now.items, items);
}

function primitiveText(value: unknown): string {
  if (typeof value === 'string') return `'${JSON.stringify(value.slice(0, valueLength)).slice(1, -1)}'`;
  if (typeof value === 'function') return '[Function]';
  if (typeof value === 'bigint') return `${value}n`;
  return value === GETTER ? '[Getter]' : String(value);
}

/** The whole numbers of a text such as "2,3" or "(2, 3)". */
export function numbersInText(text: string): number[] | undefined {
  const found = text.length <= 24 && /^[([]?(-?\d+)(?:, ?|[ :;_|x-])(-?\d+)(?:, ?(-?\d+))?[)\]]?$/.exec(text);
  return found ? found.slice(1).filter(Boolean).map(Number) : undefined;
}

const INDEX_PATHS = Array.from({ length: FEW }, (_, index) => `[${index}]`);

function isShortPlace(value: unknown): value is number[] {
  if (!Array.isArray(value) || value.length < 2 || value.length > FEW) return false;
  for (let index = 0; index < value.length; index++) if (!Number.isInteger(value[index])) return false;
  return Object.getPrototypeOf(value) === Array.prototype;
}

/** A value's text and numbers, with copies of all that was read, so that a change can be detected cheaply. */
class ValueSnapshot {
  readonly copies: ShallowCopy[] = [];
  value: Value;
  #text = '';
  #numbers: Record<string, number> | undefined;

  constructor(value: unknown) {
    if (isShortPlace(value)) this.#writePlace(value);
    else {
      this.#write(value, 0);
      this.#findNumbers(value);
    }
    const text = this.#text.length > valueLength ? `${this.#text.slice(0, valueLength - 1)}…` : this.#text;
    this.value = { text };
    if (this.#numbers) this.value.numbers = this.#numbers;
    if (isList(value) || value instanceof Map || value instanceof Set) this.value.size = this.#copyOf(value).size;
  }

  /** A large set of visited cells grows at every step, while the items that its text shows stay the same. */
  hasOnlyGrown(set: object): boolean {
    if (!(set instanceof Set)) return false;
    const [own, ...items] = this.copies;
    if (own.size <= MAX_ITEMS || String(own.size).length !== String(set.size).length) return false;
    const { text, size } = this.value;
    if (!isUnchanged({ ...own, size: set.size }) || !items.every(isUnchanged) || set.size <= own.size) return false;
    own.size = set.size;
    this.value = { ...this.value, text: text.replace(`(${size})`, `(${set.size})`), size: set.size };
    return true;
  }

  #copyOf(object: object): ShallowCopy {
    for (const known of this.copies) if (known.object === object) return known;
    const copy = shallowCopyOf(object);
    this.copies.push(copy);
    return copy;
  }

  /** Gives what `#write` and `#findNumbers` would, much faster, for the commonest object of a search. */
  #writePlace(place: number[]): void {
    const numbers: Record<string, number> = (this.#numbers = {});
    for (let index = 0; index < place.length; index++) {
      numbers[INDEX_PATHS[index]] = place[index];
      this.#text += `${index ? ',' : '['} ${place[index]}`;
    }
    this.#text += ' ]';
  }

  #write(value: unknown, depth: number): void {
    if (!isObject(value)) return void (this.#text += primitiveText(value));
    if (value instanceof PlacedCell || value instanceof RegExp) return void (this.#text += String(value));
    if (value instanceof Error) return void (this.#text += `Error: ${primitiveText(fieldOf(value, 'message'))}`);
    const maker = fieldOf(Object.getPrototypeOf(value), 'constructor');
    const kind = typeof maker === 'function' ? maker.name : 'Object';
    if (depth > 2) return void (this.#text += `[${kind}]`);

    const { size, keys, items } = this.#copyOf(value);
    const isListed = isList(value);
    const isCounted = isListed || value instanceof Map || value instanceof Set;
    if (kind !== 'Object' && kind !== 'Array') this.#text += isCounted ? `${kind}(${size}) ` : `${kind} `;
    this.#text += isListed ? '[' : '{';
    for (let index = 0; index < items.length && this.#text.length <= valueLength; index++) {
      const key = keys[index];
      this.#text += index ? ', ' : ' ';
      if (value instanceof Map) {
        this.#write(key, depth + 1);
        this.#text += ' => ';
      } else if (!isCounted) this.#text += `${/^[a-z_$][\w$]*$/i.test(String(key)) ? key : primitiveText(key)}: `;
      this.#write(items[index], depth + 1);
    }
    if (size > (isCounted ? items.length : MAX_FIELDS)) this.#text += ', …';
    this.#text += (size ? ' ' : '') + (isListed ? ']' : '}');
  }

  /** Breadth first, so that what is nearest is kept when there is too much. */
  #findNumbers(root: unknown): void {
    const queue: [unknown, string, number][] = [[root, '', 0]];
    for (const [value, accessPath, depth] of queue) {
      if (Number.isInteger(value)) (this.#numbers ??= {})[accessPath] = (value as number) + 0;
      if (depth === NUMBERS_DEPTH || queue.length > MAX_NUMBERS) continue;
      const add = (item: unknown, step: string) => queue.push([item, accessPath + step, depth + 1]);
      if (typeof value === 'string') numbersInText(value)?.forEach((item, index) => add(item, `[${index}]`));
      else if (value instanceof PlacedCell) value.place.forEach((item, index) => add(item, `[${index}]`));
      else if (isObject(value) && !(value instanceof Map)) {
        const { size, keys, items, last } = this.#copyOf(value);
        if (!isList(value) && !(value instanceof Set)) {
          if (size <= MAX_FIELDS) items.forEach((item, index) => add(item, `.${keys[index]}`));
        } else if (size <= FEW) items.forEach((item, index) => add(item, `[${index}]`));
        else add(last, '[-1]');
      }
    }
  }
}

const snapshots = new WeakMap<object, ValueSnapshot>();

/** Returns the identical `Value` again for an object that has not changed. */
export function valueOf(value: unknown): Value {
  if (Number.isInteger(value)) return { text: String(value), numbers: { '': (value as number) + 0 } };
  if (!isObject(value)) return new ValueSnapshot(value).value;
  const known = snapshots.get(value);
  if (known?.copies.every(isUnchanged) || known?.hasOnlyGrown(value)) return known.value;
  const snapshot = new ValueSnapshot(value);
  if (
    known?.value.text === snapshot.value.text &&
    known.value.size === snapshot.value.size &&
    JSON.stringify(known.value) === JSON.stringify(snapshot.value)
  )
    Object.assign(snapshot, { value: known.value });
  snapshots.set(value, snapshot);
  return snapshot.value;
}
