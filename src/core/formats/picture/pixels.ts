// Turns a picture's pixels into tones of grey and spots of colour.
import { readerMessage } from '../../../lang/en/readers.js';
import { grouped, type Message } from '../../../lang/message.js';
import { MazeError } from '../../errors.js';

/** As an `ImageData`: red, green, blue and alpha for each pixel, row by row. */
export interface Pixels {
  width: number;
  height: number;
  data: ArrayLike<number>;
}

/** The first pixel, and one past the last. */
export type Span = readonly [from: number, to: number];

export interface Box {
  x: Span;
  y: Span;
}

export enum Hue {
  None,
  Green,
  Warm,
  Other,
}

/** Pixels of one hue that touch. */
export interface Spot extends Box {
  hue: Hue;
  area: number;
}

export interface GreyPicture {
  width: number;
  height: number;
  /** From 0 for black to 254 for white, or `COLORED`. */
  tones: Uint8Array;
  /** How many pixels have each tone. */
  histogram: Uint32Array;
  spots: Spot[];
}

export const COLORED = 255;
/** The difference between channels above which a pixel is coloured. A slate wall or a cream page stays below it. */
const MIN_CHROMA = 60;
const MAX_SPOTS = 20_000;

export const lengthOf = ([from, to]: Span): number => to - from;
export const middleOf = ([from, to]: Span): number => (from + to) / 2;

/** The tone that shows through a transparent picture: white, unless all that is drawn is light. */
function backdropOf({ data }: Pixels): number {
  let [dark, light] = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] < 128) continue;
    if (data[at + 1] < 128) dark++;
    else light++;
  }
  return dark * 20 < light ? 0 : 255;
}

function hueOf(red: number, green: number, blue: number): Hue {
  if (green > red && green > blue + 15) return Hue.Green;
  return red >= green && red > blue + 40 ? Hue.Warm : Hue.Other;
}

/** Finds the spots by flood fill, and clears `hues` as it goes. */
function spotsIn(hues: Uint8Array, width: number): Spot[] {
  const spots: Spot[] = [];
  for (let first = 0; first < hues.length; first++) {
    if (!hues[first]) continue;
    const wanted = hues[first];
    let [left, right, top, bottom, area] = [width, 0, Infinity, 0, 0];
    const pending = [first];
    const reach = (at: number) => {
      if (hues[at] !== wanted) return;
      hues[at] = Hue.None;
      pending.push(at);
    };
    hues[first] = Hue.None;
    for (let at = pending.pop(); at !== undefined; at = pending.pop(), area++) {
      const x = at % width;
      const y = (at - x) / width;
      left = Math.min(left, x);
      right = Math.max(right, x + 1);
      top = Math.min(top, y);
      bottom = Math.max(bottom, y + 1);
      for (let line = at - width; line <= at + width; line += width) {
        if (x > 0) reach(line - 1);
        reach(line);
        if (x < width - 1) reach(line + 1);
      }
    }
    if (spots.push({ hue: wanted, area, x: [left, right], y: [top, bottom] }) > MAX_SPOTS)
      throw pictureError(readerMessage('pictureIsShaded'));
  }
  return spots;
}

export function greyPictureOf(pixels: Pixels): GreyPicture {
  const { width, height, data } = pixels;
  const [tones, hues] = [new Uint8Array(width * height), new Uint8Array(width * height)];
  const histogram = new Uint32Array(256);
  let backdrop: number | undefined;
  for (let pixel = 0, at = 0; pixel < tones.length; pixel++, at += 4) {
    const red = data[at];
    const green = data[at + 1];
    const blue = data[at + 2];
    const opacity = data[at + 3] / 255;
    let tone = (77 * red + 150 * green + 29 * blue) >> 8;
    if (opacity < 1) tone = tone * opacity + (backdrop ??= backdropOf(pixels)) * (1 - opacity);
    const isColored = (Math.max(red, green, blue) - Math.min(red, green, blue)) * opacity > MIN_CHROMA;
    if (isColored) hues[pixel] = hueOf(red, green, blue);
    tones[pixel] = isColored ? COLORED : Math.min(tone, COLORED - 1);
    histogram[tones[pixel]]++;
  }
  if (histogram[COLORED] > tones.length / 2) throw pictureError(readerMessage('pictureIsShaded'));
  return { width, height, tones, histogram, spots: spotsIn(hues, width) };
}

const MAX_PIXELS = 25_000_000;

export const pictureError = (reason: Message): MazeError =>
  new MazeError('bad-maze', readerMessage('pictureNotRead', { reason }));

export function checkPixels(width: number, height: number): void {
  if (width * height <= MAX_PIXELS) return;
  throw new MazeError('too-large', readerMessage('tooManyPixels', { width, height, limit: grouped(MAX_PIXELS) }));
}
