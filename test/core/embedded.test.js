// The maze JSON inside SVG and PNG files.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { crc32 } from 'node:zlib';
import { jsonInPng, pngWithMaze, svgMetadataOf } from '../../src/core/formats/embedded.ts';
import { formatMaze, generateMaze, parseMaze } from '../../src/entries/core.ts';

const BLANK_PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGP4DwABAQEAsTj2FAAAAABJRU5ErkJggg==',
  'base64',
);
const MAZE = generateMaze({ rows: 3, cols: 4, loops: 1, traps: 0.3, seed: `</metadata>&"'é迷\u0001` });
const svgWith = (metadata) => `<svg xmlns="http://www.w3.org/2000/svg">${metadata}</svg>`;

test('the stored formats open as they were first written', () => {
  const json = JSON.stringify(JSON.parse(readFileSync('test/fixtures/walls-v1.json', 'utf8')));
  const expected = formatMaze(parseMaze(json));
  assert.equal(formatMaze(parseMaze(svgWith(`<metadata id="maze-animator">${json}</metadata>`))), expected);

  // Another program may move the chunk to the end.
  const chunk = Buffer.from(`....tEXtmaze-animator\0${json}....`, 'latin1');
  chunk.writeUInt32BE(chunk.length - 12);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  const png = Buffer.concat([BLANK_PNG.subarray(0, -12), chunk, BLANK_PNG.subarray(-12)]);
  assert.equal(formatMaze(parseMaze(jsonInPng(png))), expected);
});

test('any seed survives both formats, and an SVG that an editor saved again', () => {
  const edited = svgMetadataOf(MAZE)
    .replace(/>.*</, (json) => `>\n  ${json.slice(1, -1).replaceAll('"', '&quot;')}\n<rdf:RDF/><`)
    .replace(' id', '\n    id');
  for (const text of [
    svgWith(svgMetadataOf(MAZE)),
    `<?xml version="1.0"?>\n${svgWith(edited)}`,
    jsonInPng(pngWithMaze(BLANK_PNG, MAZE)),
  ])
    assert.equal(formatMaze(parseMaze(text)), formatMaze(MAZE));
  assert.equal(jsonInPng(BLANK_PNG), undefined);
});

test('a changed or missing byte of the JSON in a PNG is noticed', () => {
  const png = Buffer.from(pngWithMaze(BLANK_PNG, MAZE));
  for (let at = png.indexOf('{'); at <= png.lastIndexOf(']}') + 1; at++) {
    const changed = Buffer.from(png);
    changed[at] ^= 1;
    for (const file of [changed, png.subarray(0, at)]) assert.throws(() => jsonInPng(file), /is damaged/);
  }
});

test('damaged JSON in an SVG is refused, and a later version is named', () => {
  const svg = svgWith(svgMetadataOf(MAZE));
  for (const text of [svg.slice(0, 200), svg.replace('"rows":3', '"rows":4'), svg.replace(/\{.*\}/, 'S..T')])
    assert.throws(() => parseMaze(text), /stored in this picture is damaged/, text);
  assert.throws(() => parseMaze(svg.replace('"version":1', '"version":9')), /newer maze-animator/);
});
