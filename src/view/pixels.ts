import type { Picture } from './cell-painter.js';
import { Look, stylesFor } from './looks.js';
import { channels, type Color, mix } from './palette.js';

export const SHADES = 16;

const pixelOf = (color: Color): number => new Uint32Array(Uint8Array.of(...channels(color), 255).buffer)[0];

/** A picture in memory, and the colours that cells too small for shapes are painted in. */
export class Pixels {
  protected readonly image: ImageData;
  protected readonly pixels: Uint32Array;
  protected readonly flat: number[];
  /** From open floor to solid wall, for cells whose walls cannot be drawn. */
  protected readonly shades: number[];
  protected readonly wall: number;
  protected readonly trap: number;
  #dirty = [Infinity, Infinity, 0, 0];

  constructor({ layout, palette }: Picture) {
    this.image = new ImageData(layout.width, layout.height);
    this.pixels = new Uint32Array(this.image.data.buffer).fill(pixelOf(palette.background));
    this.flat = stylesFor(palette).map(({ flat }) => pixelOf(flat));
    this.flat[Look.Path] = pixelOf(mix(palette.path, palette['path-edge'], 0.25));
    this.shades = Array.from({ length: SHADES + 1 }, (_, shade) =>
      pixelOf(mix(palette.floor, palette.wall, shade / SHADES)),
    );
    this.wall = pixelOf(layout.pitch < 5 * layout.ratio ? mix(palette.floor, palette.wall, 0.7) : palette.wall);
    this.trap = pixelOf(mix(palette.floor, palette.trap, 0.4));
  }

  /** Copies what was painted since the last time to the canvas. */
  flush(context: CanvasRenderingContext2D): void {
    const [left, top, right, bottom] = this.#dirty;
    if (right > left) context.putImageData(this.image, 0, 0, left, top, right - left, bottom - top);
    this.#dirty = [Infinity, Infinity, 0, 0];
  }

  /** Notes where something was painted. */
  protected touch(left: number, top: number, right: number, bottom: number): void {
    if (left >= right || top >= bottom) return;
    const dirty = this.#dirty;
    if (left < dirty[0]) dirty[0] = left;
    if (top < dirty[1]) dirty[1] = top;
    if (right > dirty[2]) dirty[2] = right;
    if (bottom > dirty[3]) dirty[3] = bottom;
  }
}
