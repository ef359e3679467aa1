// The Moving AI Lab's benchmark maps.
import { type Draft, fault, type ParseOptions, placeIn } from './draft.js';
import { dedented, isBlank, type Line } from './lines.js';
import type { Convention } from './roles.js';
import { readTiles } from './tiles.js';

const MOVING_AI: Convention = {
  notation: 'tiles',
  wall: '@',
  isCertain: true,
  roleOf: (symbol) => (/^[.GS]$/.test(symbol) ? 'floor' : 'wall'),
};

export function readMovingAi(all: Line[], options: ParseOptions): Draft | undefined {
  const mapAt = all.slice(0, 20).findIndex(({ text }) => text.trim().toLowerCase() === 'map');
  const fieldOf = (name: string) =>
    all
      .slice(0, mapAt)
      .map(({ text }) => text.trim().toLowerCase().split(/\s+/))
      .find(([key]) => key === name)?.[1];
  if (mapAt < 0 || !fieldOf('height') || !fieldOf('width')) return undefined;
  const [height, width] = [Number(fieldOf('height')), Number(fieldOf('width'))];
  const lines = dedented(all.slice(mapAt + 1).filter((line) => !isBlank(line)));
  const odd =
    lines.find(({ text }) => text.trimEnd().length !== width) ??
    (lines.length === height && height > 0 ? undefined : (lines.at(-1) ?? all[mapAt]));
  if (odd)
    throw fault(
      placeIn(odd),
      `the header promises ${height} rows of ${width} cells, but the map differs here. Is the file whole?`,
    );

  const rows = lines.map((line) => ({ cells: line.text.trimEnd(), placeOf: (index: number) => placeIn(line, index) }));
  const draft = readTiles({ floors: [rows], isPadded: false }, options, MOVING_AI);
  return { ...draft, isOctile: fieldOf('type') === 'octile' };
}
