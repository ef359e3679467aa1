// Turns a value into Data (judge/program/outcome.ts) of a bounded size.
import type { Data } from '../../judge/program/outcome.js';
import { PROGRAM_LIMITS } from '../../judge/program/task.js';
import { fieldOf, isList, isObject } from './values.js';

const CHARACTERS_PER_ITEM = 4;
const PLACE_FIELDS = ['row', 'col', 'x', 'y'];

function fieldsIn(value: object): Iterable<[unknown, unknown]> {
  if (value instanceof Map) return value;
  // A cell may keep its place in private fields.
  const getters = PLACE_FIELDS.filter((key) => key in value && !Object.hasOwn(value, key));
  return [
    ...getters.map((key): [string, unknown] => [key, Reflect.get(value, key)]),
    ...Object.keys(value).map((key): [string, unknown] => [key, fieldOf(value, key)]),
  ];
}

/** Works from the outside in, so that a path is whole even if each of its cells leads to the whole maze. */
export function dataOf(root: unknown): Data {
  const { dataDepth } = PROGRAM_LIMITS;
  let room: number = PROGRAM_LIMITS.dataItems;
  const opened = new Set<object>();
  const unfilled: [value: object, data: Data[] | Record<string, Data>, depth: number][] = [];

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
    const data = isList(value) || value instanceof Set ? [] : Object.create(null);
    // A value that is met again gives only its nearest parts, such as the place of a node. So a cycle ends.
    unfilled.push([value, data, (opened.has(value) ? Math.max(depth, dataDepth - 2) : depth) + 1]);
    opened.add(value);
    return data;
  }

  function fill(value: object, data: Data[] | Record<string, Data>, depth: number): void {
    if (Array.isArray(data)) {
      for (const item of value as Iterable<unknown>) {
        if (room <= 0) return;
        data.push(convert(item, depth));
      }
      return;
    }
    for (const [key, item] of fieldsIn(value)) {
      if (room <= 0) return;
      data[String(isList(key) ? key : convert(key, dataDepth))] = convert(item, depth);
    }
  }

  try {
    const result = convert(root, 0);
    for (const each of unfilled) if (room > 0) fill(...each);
    return result;
  } catch {
    // A proxy or a collection class of the program's own may fail when it is read.
    return null;
  }
}
