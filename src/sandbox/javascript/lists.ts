// Records the places that join and leave a program's stacks, queues and heaps, which are all arrays.
import type { Log } from './tables.js';
import { valueOf } from './values.js';

/** No more items than this are recorded for one call, or for what a list holds when it is first seen. */
const MAX_ITEMS = 1000;

interface List {
  id: number;
  /** How many items have been read in order by an index, and how many of those are recorded as taken. */
  head: number;
  taken: number;
  /** This is false once the list has been used in a way in which a queue with a head index is not. */
  mayHaveHead: boolean;
  popped?: unknown;
}

function numbersOf(item: unknown): Record<string, number> | undefined {
  if (typeof item !== 'object' && typeof item !== 'string') return undefined;
  const { numbers } = valueOf(item);
  return numbers && Object.keys(numbers).length >= 2 ? numbers : undefined;
}

export class Lists {
  readonly #lists = new WeakMap<object, List>();
  #count = 0;

  constructor(private readonly log: Log) {}

  add(array: unknown[], items: unknown[]): void {
    const list = this.#listOf(array, items[0]);
    if (!list) return;
    // Only a list that grows while it is read is a queue. Any other is merely looked through.
    if (list.mayHaveHead) this.#takeToHead(array, list);
    this.#record('add', list, items);
  }

  remove(array: unknown[], items: unknown[]): void {
    const list = this.#listOf(array, items[0]);
    if (!list) return;
    list.mayHaveHead = false;
    list.popped = items[0];
    this.#record('take', list, items);
  }

  /** Follows the head of a queue from which the program removes nothing. */
  read(array: unknown[], index: number): void {
    const list = this.#lists.get(array);
    if (!list) return void (index === 0 && this.#lists.set(array, { id: -1, head: 1, taken: 0, mayHaveHead: true }));
    if (!list.mayHaveHead || index === list.head - 1) return;
    if (index !== list.head) list.mayHaveHead = false;
    else if (++list.head && list.taken > 0) this.#takeToHead(array, list);
  }

  /** A heap may pop its last item and write it over its first. It is the first that has then left. */
  overwrite(array: unknown[], before: unknown, item: unknown): void {
    const list = this.#lists.get(array);
    if (!list?.popped || list.popped !== item || before === item) return;
    list.popped = undefined;
    this.#record('add', list, [item]);
    this.#record('take', list, [before]);
  }

  /** A list is recorded from the first item with numbers that joins or leaves it. */
  #listOf(array: unknown[], item: unknown): List | undefined {
    let list = this.#lists.get(array);
    if (list && list.id >= 0) return list;
    if (!numbersOf(item)) return undefined;
    this.#lists.set(array, (list ??= { id: -1, head: 0, taken: 0, mayHaveHead: true }));
    list.id = this.#count++;
    this.#record('add', list, array);
    return list;
  }

  #takeToHead(array: unknown[], list: List): void {
    while (list.taken < list.head) this.#record('take', list, [array[list.taken++]]);
  }

  #record(kind: 'add' | 'take', { id }: List, items: unknown[]): void {
    for (let index = 0; index < items.length && index < MAX_ITEMS; index++) {
      const numbers = numbersOf(items[index]);
      if (numbers) this.log.addAccess([kind, id, numbers]);
    }
  }
}
