type Numbers = Uint8Array | Int32Array | Float64Array;

/** One field of every step, in a typed array that grows, and widens for a number that does not fit. */
export class Column {
  /** Empty until first written. */
  data: Numbers;

  /** `expected` is the room to start with. Room that is never written costs nothing, and copying a long column does. */
  constructor(
    private Kind: new (length: number) => Numbers,
    private readonly expected: number,
  ) {
    this.data = new Kind(0);
  }

  at(index: number): number {
    return index < this.data.length ? this.data[index] : 0;
  }

  set(index: number, value: number): void {
    if (index >= this.data.length) this.resize(Math.max(this.expected, index * 2), index);
    this.data[index] = value;
    if (this.data[index] === value || this.Kind === Float64Array) return;
    this.Kind = Float64Array;
    this.resize(this.data.length, index);
    this.data[index] = value;
  }

  /** Frees the room that was kept for growing. */
  trim(length: number): void {
    if (this.data.length > length) this.resize(length, length);
  }

  private resize(length: number, used: number): void {
    const data = new this.Kind(length);
    data.set(this.data.subarray(0, used));
    this.data = data;
  }
}
