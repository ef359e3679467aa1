// Encodes pictures as a looping GIF. This is a separate file of dist/, which is fetched on first use.
import { GIFEncoder, nearestColorIndex } from 'gifenc';

/** A frame has 256 colours, and the first marks a pixel that has not changed. */
const MAX_COLORS = 255;
const UNCHANGED = 0;
const KEEP_LAST_FRAME = 1;

const channelsOf = (pixel: number) => [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];

/** A frame holds only the pixels that have changed, which keeps the file small. */
export class GifWriter {
  readonly #encoder = GIFEncoder();
  #previous: Uint32Array | undefined;

  /** `delay` is in milliseconds. */
  add({ data, width, height }: ImageData, delay: number): void {
    const pixels = new Uint32Array(data.buffer);
    const previous = this.#previous;
    const changed: number[] = [];
    const counts = new Map<number, number>();
    for (let at = 0; at < pixels.length; at++) {
      if (previous && pixels[at] === previous[at]) continue;
      changed.push(at);
      counts.set(pixels[at], (counts.get(pixels[at]) ?? 0) + 1);
    }

    // The most common colours stay exact, whereas a quantizer would average them. The others are only antialiasing.
    const colors = [...counts.keys()].sort((a, b) => counts.get(b)! - counts.get(a)!);
    const kept = colors.slice(0, MAX_COLORS).map(channelsOf);
    const places = new Map(
      colors.map((color, rank) => [color, rank < MAX_COLORS ? rank : nearestColorIndex(kept, channelsOf(color))]),
    );
    const indices = new Uint8Array(pixels.length);
    for (const at of changed) indices[at] = 1 + places.get(pixels[at])!;

    this.#encoder.writeFrame(indices, width, height, {
      palette: [kept[0] ?? [0, 0, 0], ...kept],
      delay,
      transparent: previous !== undefined,
      transparentIndex: UNCHANGED,
      dispose: KEEP_LAST_FRAME,
    });
    this.#previous = pixels;
  }

  finish(): Blob {
    this.#encoder.finish();
    return new Blob([this.#encoder.bytes()], { type: 'image/gif' });
  }
}
