// The maze JSON inside our SVG and PNG files.
//
// In an SVG, it is the text of `<metadata id="maze-animator">`. In a PNG, it is a `tEXt` chunk with the keyword
// `maze-animator`, which is written after `IHDR` and read anywhere. A wrong CRC makes the file damaged. The JSON is one
// line of ASCII: other characters, and `<`, `>`, `&` and `'`, are written as `\uXXXX`. Its `version` is the only
// version.
import { strFromU8, strToU8 } from 'fflate';
import { readerMessage } from '../../lang/en/readers.js';
import { crc32 } from '../crc.js';
import { MazeError, resultOrError } from '../errors.js';
import type { Grid } from '../maze/grid.js';
import { isMazeJson, readJson, writeJson } from './json.js';

const NAME = 'maze-animator';
const SVG_START = /^\s*<(?:\?xml|!--|!doctype svg|svg)/i;
const SVG_METADATA = new RegExp(String.raw`<metadata\s[^<>]{0,200}?\bid=["']${NAME}["'][^<>]{0,200}>([^<]*)`);

const PNG_SIGNATURE = '\x89PNG\r\n\x1a\n';
/** A chunk is its length, its type, its data and a CRC. All but the data take four bytes each. */
const CHUNK_OVERHEAD = 12;
/** The header chunk comes first, and always has 13 bytes of data. */
const PNG_HEADER_END = PNG_SIGNATURE.length + CHUNK_OVERHEAD + 13;
/** The type and the keyword of the chunk that holds the maze. */
const CHUNK_START = `tEXt${NAME}\0`;

/** The JSON in printable ASCII with no character that XML would escape, so that both formats hold it as it is. */
const asciiJson = (maze: Grid) =>
  writeJson(maze)
    .trimEnd()
    .replace(/[^ -~]|[<>&']/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);

const damaged = () => new MazeError('bad-maze', readerMessage('embeddedMazeIsDamaged'));

/** Throws if the JSON is damaged, so that it is never read as another notation. */
function checked(json: string): string {
  if (!isMazeJson(json)) throw damaged();
  const reading = resultOrError(() => readJson(json));
  if (reading instanceof MazeError) throw reading.code === 'bad-maze' ? damaged() : reading;
  return `${json}\n`;
}

export const svgMetadataOf = (maze: Grid): string => `<metadata id="${NAME}">${asciiJson(maze)}</metadata>`;

/** The maze JSON in an SVG. Undefined if the text is not an SVG, or holds no maze. */
export function jsonInSvg(text: string): string | undefined {
  const json = SVG_START.test(text) ? SVG_METADATA.exec(text)?.[1] : undefined;
  // A drawing program that saves the file again may escape the quotation marks.
  return json === undefined ? undefined : checked(json.replace(/&(?:quot|#34|#x22);/g, '"').trim());
}

/** A copy of a PNG file that carries the maze. */
export function pngWithMaze(png: Uint8Array, maze: Grid): Uint8Array<ArrayBuffer> {
  const typeAndData = strToU8(CHUNK_START + asciiJson(maze));
  const crcAt = PNG_HEADER_END + 4 + typeAndData.length;
  const file = new Uint8Array(png.length + typeAndData.length + 8);
  const view = new DataView(file.buffer);
  file.set(png.subarray(0, PNG_HEADER_END));
  view.setUint32(PNG_HEADER_END, typeAndData.length - 4);
  file.set(typeAndData, PNG_HEADER_END + 4);
  view.setUint32(crcAt, crc32(typeAndData));
  file.set(png.subarray(PNG_HEADER_END), crcAt + 4);
  return file;
}

/** The maze JSON in a PNG. Undefined if the file is not a PNG, or holds no maze. */
export function jsonInPng(file: Uint8Array): string | undefined {
  const has = (text: string, at: number) => strFromU8(file.subarray(at, at + text.length), true) === text;
  if (!has(PNG_SIGNATURE, 0)) return undefined;
  const view = new DataView(file.buffer, file.byteOffset, file.byteLength);
  for (let at = PNG_SIGNATURE.length; at + CHUNK_OVERHEAD <= file.length; at += CHUNK_OVERHEAD + view.getUint32(at)) {
    if (!has(CHUNK_START, at + 4)) continue;
    const crcAt = at + 8 + view.getUint32(at);
    const typeAndData = file.subarray(at + 4, crcAt);
    if (crcAt + 4 > file.length || view.getUint32(crcAt) !== crc32(typeAndData)) throw damaged();
    return checked(strFromU8(typeAndData.subarray(CHUNK_START.length)));
  }
  return undefined;
}
