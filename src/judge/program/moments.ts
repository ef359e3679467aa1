// Helpers for the long lists that the analysis makes from a record, whose items are in the order of their moments.

export const MOMENTS_PER_YIELD = 4096;

export const momentOf = ({ moment }: { moment: number }): number => moment;
export const byMoment = (a: { moment: number }, b: { moment: number }): number => a.moment - b.moment;

/** The index of the first item at or after a moment. */
export function indexAt<Item>(items: Item[], moment: number, timeOf: (item: Item) => number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (timeOf(items[middle]) < moment) low = middle + 1;
    else high = middle;
  }
  return low;
}

export const between = <Item>(items: Item[], from: number, to: number, timeOf: (item: Item) => number): Item[] =>
  items.slice(indexAt(items, from, timeOf), indexAt(items, to + 1, timeOf));

export function addTo<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): Item {
  if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  return item;
}
