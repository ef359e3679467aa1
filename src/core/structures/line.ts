/** Items in order, taken from either end. A take moves nothing, since a search that forgets its visited cells makes very long lists. */
export class Line<Item> {
  readonly #items: Item[] = [];
  #front = 0;

  /** Adds an item behind all those that it is not ahead of. */
  add(item: Item, isAheadOf: (other: Item) => boolean): void {
    let place = this.#items.length;
    while (place > this.#front && isAheadOf(this.#items[place - 1])) place--;
    this.#items.splice(place, 0, item);
  }

  peek(fromBack?: boolean): Item | undefined {
    return this.#front < this.#items.length ? this.#items.at(fromBack ? -1 : this.#front) : undefined;
  }

  take(fromBack?: boolean): void {
    if (fromBack) this.#items.pop();
    else this.#front++;
  }

  all(): Item[] {
    return this.#items.slice(this.#front);
  }
}
