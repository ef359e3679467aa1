// Turns a value into Data (judge/program/outcome.ts) of a bounded size.
import type { Data } from '../../judge/program/outcome.js';
import { PROGRAM_LIMITS } from '../../judge/program/task.js';
import { fieldOf, isList, isObject } from './values.js';

const CHARACTERS_PER_ITEM = 4;

export function dataOf(root: unknown): Data {
  const { dataDepth } = PROGRAM_LIMITS;
  let room: number = PROGRAM_LIMITS.dataItems;
  const opened = new Set<object>();

  function* whileRoom<T>(items: Iterable<T>): Generator<T> {
    for (const item of items) {
      if (room <= 0) return;
      yield item;
    }
  }

  function convert(value: unknown, depth: number): Data {
    room--;
    if (typeof value === 'bigint') value = Number(value);
    if (typeof value === 'boolean') return value;
    if (typeof value === 'number') return Number.isFinite(value) ? value : String(value);
    if (typeof value === 'string') {
      const text = value.slice(0, Math.max(room, 0) * CHARACTERS_PER_ITEM);
      room -= Math.floor(text.length / CHARACTERS_PER_ITEM);
      return text;
    }
    if (!isObject(value) || depth >= dataDepth) return null;
    // A value that is met again gives only its nearest parts, such as the place of a node. So a cycle ends.
    const inner = (opened.has(value) ? Math.max(depth, dataDepth - 2) : depth) + 1;
    opened.add(value);
    if (isList(value) || value instanceof Set)
      return Array.from(whileRoom(value as Iterable<unknown>), (item) => convert(item, inner));
    const entries: Iterable<[unknown, unknown]> =
      value instanceof Map ? value : Object.keys(value).map((key) => [key, fieldOf(value, key)]);
    return Object.fromEntries(
      Array.from(whileRoom(entries), ([key, item]) => [String(convert(key, inner)), convert(item, inner)]),
    );
  }

  try {
    return convert(root, 0);
  } catch {
    // A proxy or a collection class of the program's own may fail when it is read.
    return null;
  }
}
