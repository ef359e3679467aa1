// Each place in the heap is four numbers in a row. With a library's heap of objects, the heap is most of a search's work.
const PRIORITY = 0;
const TIEBREAK = 1;
const ARRIVAL = 2;
const ENTRY = 3;
const WIDTH = 4;
/** Place 0 holds the entry that is being sifted up or down, and the heap begins after it. */
const MOVING = 0;
const FIRST = 1;

/** A binary heap of numbered entries, by priority, then tiebreak, then arrival. */
export class Heap {
  #places = new Float64Array(64 * WIDTH);
  #last = 0;
  /** The first place is left empty after a drop, since a search often puts an entry that belongs right there. */
  #isFirstEmpty = false;
  #arrival = 0;
  readonly #arrivalStep: number;

  constructor(isNewestFirst: boolean) {
    this.#arrivalStep = isNewestFirst ? -1 : 1;
  }

  /** The priority of the entry that `first` gave. */
  get lowest(): number {
    return this.#places[FIRST * WIDTH + PRIORITY];
  }

  put(entry: number, priority: number, tiebreak: number): void {
    const places = this.#places;
    places[PRIORITY] = priority;
    places[TIEBREAK] = tiebreak;
    places[ARRIVAL] = this.#arrival += this.#arrivalStep;
    places[ENTRY] = entry;
    if (this.#isFirstEmpty) this.#sink();
    else this.#rise();
  }

  /** The entry that leaves next, or 0. */
  first(): number {
    if (this.#isFirstEmpty) {
      move(this.#places, this.#last--, MOVING);
      this.#sink();
    }
    return this.#last < FIRST ? 0 : this.#places[FIRST * WIDTH + ENTRY] | 0;
  }

  /** Drops the entry that `first` gave. */
  drop(): void {
    this.#isFirstEmpty = true;
  }

  #sink(): void {
    const places = this.#places;
    const last = this.#last;
    let gap = FIRST;
    for (let child = 2; child <= last; gap = child, child *= 2) {
      if (child < last && isBefore(places, child + 1, child)) child++;
      if (isBefore(places, MOVING, child)) break;
      move(places, child, gap);
    }
    move(places, MOVING, gap);
    this.#isFirstEmpty = false;
  }

  #rise(): void {
    let places = this.#places;
    let gap = ++this.#last;
    if (gap * WIDTH === places.length) {
      this.#places = new Float64Array(2 * places.length);
      this.#places.set(places);
      places = this.#places;
    }
    for (; gap > FIRST && isBefore(places, MOVING, gap >> 1); gap >>= 1) move(places, gap >> 1, gap);
    move(places, MOVING, gap);
  }
}

function isBefore(places: Float64Array, one: number, other: number): boolean {
  const a = one * WIDTH;
  const b = other * WIDTH;
  if (places[a + PRIORITY] !== places[b + PRIORITY]) return places[a + PRIORITY] < places[b + PRIORITY];
  if (places[a + TIEBREAK] !== places[b + TIEBREAK]) return places[a + TIEBREAK] < places[b + TIEBREAK];
  return places[a + ARRIVAL] < places[b + ARRIVAL];
}

function move(places: Float64Array, from: number, to: number): void {
  const a = from * WIDTH;
  const b = to * WIDTH;
  places[b] = places[a];
  places[b + 1] = places[a + 1];
  places[b + 2] = places[a + 2];
  places[b + 3] = places[a + 3];
}
