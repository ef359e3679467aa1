// Takes the parts of the values that the student has opened in the debugger, without running their getters.
import type { Value } from '../../judge/program/record.js';
import { PROGRAM_LIMITS } from '../../judge/program/task.js';
import { PlacedCell } from './provided.js';
import { fieldOf, isList, isObject, valueOf } from './values.js';

const { unfoldedCells, unfoldedParts, valueLength } = PROGRAM_LIMITS;

const itemsOf = (list: ArrayLike<unknown>) => Array.from({ length: list.length }, (_, at) => fieldOf(list, String(at)));

/** The cells of a table of plain values. Pairs are more likely places than rows. */
function rowsOf(value: object): string[][] | undefined {
  if (!isList(value) || value.length < 2 || value.length > unfoldedCells) return undefined;
  const rows: string[][] = [];
  let count = 0;
  for (const row of itemsOf(value)) {
    const isText = typeof row === 'string' && row.length > 3 && !row.includes(',');
    if (isText ? rows[0] && rows[0].length !== row.length : !isList(row) || row.length < 3) return undefined;
    if ((count += (row as ArrayLike<unknown>).length) > unfoldedCells) return undefined;
    const cells = isText ? row.split('') : itemsOf(row as ArrayLike<unknown>);
    if (cells.some(isObject)) return undefined;
    rows.push(cells.map((cell) => (typeof cell === 'string' ? cell.slice(0, valueLength) : valueOf(cell).text)));
  }
  return rows;
}

/** Names and items. A long collection gives its first and its last items, with null between them. */
function partsOf(value: object): ([string, unknown] | null)[] {
  function cut<Key>(keys: ArrayLike<Key>, partOf: (key: Key, index: number) => [string, unknown]) {
    const isCut = keys.length > unfoldedParts;
    return Array.from({ length: isCut ? unfoldedParts + 1 : keys.length }, (_, place) => {
      const index = isCut && place > unfoldedParts / 2 ? keys.length - 1 - unfoldedParts + place : place;
      return isCut && place === unfoldedParts / 2 ? null : partOf(keys[index], index);
    });
  }
  if (isList(value)) return cut({ length: value.length }, (_, at) => [String(at), fieldOf(value, String(at))]);
  if (value instanceof Set) return cut([...Set.prototype.values.call(value)], (item) => ['', item]);
  if (value instanceof Map)
    return cut([...Map.prototype.entries.call(value)], ([key, item]) => [valueOf(key).text, item]);
  if (value instanceof PlacedCell) return [];
  return cut(Object.keys(value), (key) => [key, fieldOf(value, key)]);
}

/** The paths are those of `Task.unfold`. */
export function unfolded(raw: unknown, path: string, opened: readonly string[]): Value {
  const { text, size } = valueOf(raw);
  if (!isObject(raw) || !opened.includes(path)) return { text, size };
  const rows = rowsOf(raw);
  if (rows) return { text, size, rows };
  const parts = partsOf(raw).map(
    (part, index): [string, Value] | null =>
      part && [part[0], unfolded(part[1], `${path}\n${part[0] || index}`, opened)],
  );
  return { text, size, parts };
}
