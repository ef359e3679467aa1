type Numbers = Uint8Array | Int32Array | Float64Array;

/** One field of every step, in a typed array that grows. A column never written takes no memory. */
export class Column<Data extends Numbers> {
  data: Data;

  constructor(private readonly Kind: new (length: number) => Data) {
    this.data = new Kind(0);
  }

  at(index: number): number {
    return index < this.data.length ? this.data[index] : 0;
  }

  set(index: number, value: number): void {
    if (index >= this.data.length) this.resize(Math.max(256, index * 2));
    this.data[index] = value;
  }

  /** Gives back the room that was kept for growing. */
  trim(length: number): void {
    if (this.data.length > length) this.resize(length);
  }

  private resize(length: number): void {
    const data = new this.Kind(length);
    data.set(this.data.subarray(0, length));
    this.data = data;
  }
}
