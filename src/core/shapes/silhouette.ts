// Turns the pixels of a letter or a picture into the text of a mask.
import type { Pixels } from '../formats/picture/pixels.js';

/** A picture with more than this share of clear pixels is a cut-out. */
const CLEAR_SHARE = 0.05;
/** A picture whose brightness varies less than this has no drawing in it. */
const MIN_CONTRAST = 24;
/** How much of a cell must be inked, in the order tried. Lower shares thicken thin strokes until they hold together. */
const COVERAGES = [0.5, 0.25, 0.05];
/** A piece with less than this share of the largest one's cells is dirt, or the tip of a stroke. The dot of an i has more. */
const SPECK_SHARE = 0.03;
const MAX_COLS = 400;

/** 1 for each pixel that is inside: the opaque ones of a cut-out, and else the dark ones. */
function inkOf({ width, height, data }: Pixels): Uint8Array {
  const opaque = new Uint8Array(width * height).map((_, at) => Number(data[4 * at + 3] > 127));
  if (opaque.filter((isOpaque) => !isOpaque).length > CLEAR_SHARE * opaque.length) return opaque;
  const light = opaque.map((isOpaque, at) =>
    isOpaque ? (data[4 * at] + data[4 * at + 1] + data[4 * at + 2]) / 3 : 255,
  );
  const [darkest, lightest] = [light.reduce((a, b) => Math.min(a, b)), light.reduce((a, b) => Math.max(a, b))];
  return light.map((value) => Number(lightest - darkest >= MIN_CONTRAST && 2 * value < darkest + lightest));
}

/** The inked share of each cell, row by row, once the margins are cut away. */
function coverageOf(pixels: Pixels, wantedRows: number, tallness: number): number[][] {
  const ink = inkOf(pixels);
  const { width } = pixels;
  if (!ink.includes(1)) return [];
  const [top, bottom] = [ink.indexOf(1), ink.lastIndexOf(1)].map((at) => Math.floor(at / width));
  let [left, right] = [width, 0];
  ink.forEach((isInk, at) => isInk && ([left, right] = [Math.min(left, at % width), Math.max(right, at % width)]));
  const [inkWidth, inkHeight] = [right - left + 1, bottom - top + 1];
  const colsPerRow = (inkWidth / inkHeight) * tallness;
  const rows = Math.min(wantedRows, Math.ceil(MAX_COLS / colsPerRow));
  const cols = Math.ceil(rows * colsPerRow - 0.5) || 1;
  const spanOf = (index: number, count: number, from: number, length: number) =>
    [Math.floor((index * length) / count), Math.ceil(((index + 1) * length) / count)].map((edge) => from + edge);
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => {
      const [[y0, y1], [x0, x1]] = [spanOf(row, rows, top, inkHeight), spanOf(col, cols, left, inkWidth)];
      let inked = 0;
      for (let y = y0; y < y1; y++) for (let x = x0; x < x1; x++) inked += ink[y * width + x];
      return inked / ((y1 - y0) * (x1 - x0));
    }),
  );
}

/** The connected pieces that are more than specks. A place is `row * stride + col`. */
function piecesOf(places: number[], stride: number): Set<number>[] {
  const left = new Set(places);
  const pieces: Set<number>[] = [];
  for (const first of left) {
    const piece = new Set([first]);
    for (const place of piece) {
      left.delete(place);
      for (const next of [place - 1, place + 1, place - stride, place + stride]) if (left.has(next)) piece.add(next);
    }
    pieces.push(piece);
  }
  const largest = pieces.reduce((most, { size }) => Math.max(most, size), 0);
  return pieces.filter(({ size }) => size >= SPECK_SHARE * largest);
}

/** Returns a mask, or the number of pieces if that is not one. `tallness` is a row's height over a symbol's width. */
export function silhouetteOf(pixels: Pixels, rows: number, tallness: number): string | number {
  const coverage = coverageOf(pixels, rows, tallness);
  // With a spare column, the end of one row is not beside the beginning of the next.
  const stride = (coverage[0]?.length ?? 0) + 1;
  const inkedPlaces = (least: number) =>
    coverage.flatMap((shares, row) => shares.flatMap((share, col) => (share >= least ? row * stride + col : [])));
  const touched = inkedPlaces(COVERAGES.at(-1)!).length;
  let count = 0;
  for (const least of COVERAGES) {
    const pieces = piecesOf(inkedPlaces(least), stride);
    count = pieces.length;
    // In a line drawing, a high share keeps only the thickest spot, so a lower share is tried.
    if (count !== 1 || (least > COVERAGES.at(-1)! && 2 * pieces[0].size < touched)) continue;
    const lines = coverage.map((shares, row) =>
      shares.map((_, col) => (pieces[0].has(row * stride + col) ? '#' : '.')),
    );
    return lines.map((line) => line.join('')).join('\n');
  }
  return count;
}
