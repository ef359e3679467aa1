// Reads a picture of a maze: separates wall from floor, finds the outer wall, fits a grid, and checks every block of
// that grid.
import { readerMessage } from '../../../lang/en/readers.js';
import { MazeError, resultOrError } from '../../errors.js';
import type { Grid } from '../../maze/grid.js';
import type { Cell, Maze } from '../../maze/maze.js';
import { cellUnder, type DetectedMaze, detectTiles, detectWalls, hasPathDrawn, isWithin, takeMarks } from './detect.js';
import { type PixelGrid, pixelGridsOf } from './pixel-grid.js';
import {
  type Box,
  checkPixels,
  type GreyPicture,
  greyPictureOf,
  Hue,
  lengthOf,
  middleOf,
  pictureError,
  type Pixels,
  type Span,
  type Spot,
} from './pixels.js';
import { edgeWallShare, hasBareRing, isWall, outerWall, sideShares, type WallMap, wallMapOf } from './wall-map.js';

export interface PictureReading {
  maze: Maze;
  hasDarkWalls: boolean;
  /** Whether the picture shows both ends. If not, they are the first open cell and the last. */
  showsEnds: boolean;
}

interface Candidate extends DetectedMaze, PictureReading {
  /** For each cell, the number of the connected piece of floor that it is in, from 1. */
  regions: Int32Array;
  regionCount: number;
  hasMargin: boolean;
  /** Whether the maze was read with thin walls, although they are thicker than its passages. */
  hasBroadWalls: boolean;
}

function regionsOf(grid: Grid): Pick<Candidate, 'regions' | 'regionCount'> {
  const regions = new Int32Array(grid.cellCount);
  let regionCount = 0;
  for (let first = 0; first < grid.cellCount; first++) {
    if (regions[first] || grid.isSolid(first)) continue;
    regions[first] = ++regionCount;
    const pending = [first];
    for (let cell = pending.pop(); cell !== undefined; cell = pending.pop()) {
      for (const next of grid.passages(cell)) {
        if (!regions[next]) pending.push(next);
        regions[next] = regionCount;
      }
    }
  }
  return { regions, regionCount };
}

/** Places the ends by marks, else by gaps, else at the first and last open cells. True if the picture showed both. */
function placeEnds({ grid, gaps }: DetectedMaze, pixelGrid: PixelGrid, marks: Spot[], regions: Int32Array): boolean {
  const marked = (hue: Hue): Cell[] =>
    marks.filter((mark) => mark.hue === hue).map((mark) => cellUnder(mark, pixelGrid, grid));
  const [starts, goals] = [marked(Hue.Green), marked(Hue.Warm).sort((a, b) => a - b)];
  const free = gaps.filter((gap) => !starts.includes(gap) && !goals.includes(gap));
  const missing = [starts, goals].filter((cells) => cells.length === 0);
  if (free.length === missing.length) missing.forEach((cells, index) => cells.push(free[index]));
  grid.start = starts.at(0) ?? regions.findIndex(Boolean);
  grid.goals = goals.length > 0 ? goals : [regions.findLastIndex(Boolean)];
  return starts.length > 0 && goals.length > 0;
}

const isWallAt = ({ levels, width }: WallMap, x: Span, y: Span): boolean =>
  isWall(levels[Math.floor(middleOf(y)) * width + Math.floor(middleOf(x))]);

/** Whether every second tile of every second row is wall, as in a maze of thin walls that is drawn in tiles. */
const hasPosts = (pixelGrid: PixelGrid, wallMap: WallMap): boolean =>
  pixelGrid.y.every((y, row) => row % 2 || pixelGrid.x.every((x, col) => col % 2 || isWallAt(wallMap, x, y)));

/** Whether a maze with posts has wall where its cells should be, as when a path is drawn as wide as the passages. */
const hasFilledCells = (pixelGrid: PixelGrid, wallMap: WallMap): boolean =>
  pixelGrid.isTiled &&
  hasPosts(pixelGrid, wallMap) &&
  pixelGrid.y.some((y, row) => row % 2 && pixelGrid.x.some((x, col) => col % 2 && isWallAt(wallMap, x, y)));

/** The grids that are likely to be real. Any picture fits a fine enough grid, so most of its lines must have walls. */
function plausible(pixelGrids: PixelGrid[], wallMap: WallMap, isMarked: boolean): PixelGrid[] {
  const thin = pixelGrids.find(({ isTiled }) => !isTiled);
  return pixelGrids.filter((pixelGrid) => {
    const { isTiled, pitch, usedShare, x } = pixelGrid;
    if (!isTiled) return usedShare > 0.8 || (pixelGrid === thin && (isMarked || usedShare > 0.6));
    if (pitch < 3)
      return usedShare > (hasPosts(pixelGrid, wallMap) ? 0.7 : 0.95) && (pitch >= 2 || wallMap.greyShare < 0.01);
    const isEven = [...x, ...pixelGrid.y].every((band) => Math.abs(lengthOf(band) - pitch) < 1.2 + pitch / 20);
    return (
      isMarked ||
      (isEven &&
        usedShare > (pitch < 6 && !hasPosts(pixelGrid, wallMap) ? 0.9 : 0.5) &&
        x.length <= (thin?.x.length ?? Infinity))
    );
  });
}

function readWithin(
  picture: GreyPicture,
  wallMap: WallMap,
  box: Box,
  hasDarkWalls: boolean,
  accepts: (pixelGrid: PixelGrid) => boolean,
): Candidate {
  const marks = takeMarks(wallMap, picture.spots, box);
  let firstError: MazeError | undefined;
  for (const pixelGrid of plausible(pixelGridsOf(wallMap, box), wallMap, marks.length > 0).filter(accepts)) {
    const found = resultOrError(() => {
      const detected = (pixelGrid.isTiled ? detectTiles : detectWalls)(wallMap, pixelGrid);
      if (marks.length === 0 && hasPathDrawn(wallMap, pixelGrid)) throw pictureError(readerMessage('pictureIsUnclear'));
      const pieces = regionsOf(detected.grid);
      if (pieces.regionCount === 0) throw pictureError(readerMessage('pictureHasNoContrast'));
      if (marks.length === 0 && pieces.regionCount > 1 && hasFilledCells(pixelGrid, wallMap))
        throw pictureError(readerMessage('pictureIsUnclear'));
      const showsEnds = placeEnds(detected, pixelGrid, marks, pieces.regions);
      const hasBroadWalls = !pixelGrid.isTiled && lengthOf(pixelGrid.x[1]) < 0.45 * pixelGrid.pitch;
      const hasMargin = lengthOf(box.x) < wallMap.width || lengthOf(box.y) < wallMap.height;
      return { ...detected, ...pieces, maze: detected.grid.seal(), showsEnds, hasDarkWalls, hasMargin, hasBroadWalls };
    });
    if (!(found instanceof MazeError)) return found;
    firstError ??= found;
  }
  throw firstError ?? pictureError(readerMessage(wallMap.greyShare > 0.25 ? 'pictureIsShaded' : 'pictureHasNoGrid'));
}

function readWalled(picture: GreyPicture, hasDarkWalls: boolean): Candidate | undefined {
  const wallMap = wallMapOf(picture, hasDarkWalls);
  const box = outerWall(wallMap);
  if (!box) return undefined;
  // Marks in the middle of cells confirm a grid. Without marks, the outer wall must be clean.
  const isMarked = picture.spots.some((spot) => isWithin(spot, box));
  if (!isMarked && (hasBareRing(wallMap, box) || sideShares(wallMap, box, -2).some((share) => share > 0.04)))
    return undefined;
  const found = readWithin(picture, wallMap, box, hasDarkWalls, () => true);
  const { grid, gaps, regionCount, hasMargin } = found;
  const inner = sideShares(wallMap, box, 1);
  const isCropped = sideShares(wallMap, box, 0).some((share, side) => Math.max(share, inner[side]) < 0.85);
  if (isCropped && gaps.length > Math.max(2, grid.goals.length + 1)) return undefined;
  if (isMarked) return found;
  // With dark and light swapped, a page looks like an outer wall with no gap, and its drawings like pieces of floor.
  const isPage = regionCount > 1 && gaps.length === 0 && (!grid.tiled || (!hasMargin && !hasDarkWalls));
  const isInverse = found.hasBroadWalls && (regionCount > 1 || gaps.length !== 2);
  const isSeveral = regionCount > 1 && gaps.length > 2;
  return isPage || isInverse || isSeveral ? undefined : found;
}

/**
 * Reads black tiles that fill the picture. With no outer wall, only a path from start to goal shows them to be a maze.
 */
function readUnwalled(picture: GreyPicture): Candidate {
  const wallMap = wallMapOf(picture, true);
  const box: Box = { x: [0, picture.width], y: [0, picture.height] };
  const isClear = ({ isTiled, pitch, usedShare, x }: PixelGrid) =>
    isTiled && pitch >= 3 && usedShare > 0.8 && x[0][0] === 0;
  const found = resultOrError(() => readWithin(picture, wallMap, box, true, isClear));
  const isOpen = edgeWallShare(wallMap, box) < 0.65 && !hasBareRing(wallMap, box);
  if (!isOpen || found instanceof MazeError || found.regions[found.grid.start] !== found.regions[found.grid.goals[0]]) {
    throw pictureError(readerMessage(wallMap.greyShare > 0.25 ? 'pictureIsShaded' : 'pictureHasNoOuterWall'));
  }
  return found;
}

/** A margin can look like an outer wall and the real walls like passages, but that reading has more separate pieces. */
const likelierFirst = (a: Candidate, b: Candidate) =>
  a.regionCount - b.regionCount ||
  Number(a.gaps.length === 1) - Number(b.gaps.length === 1) ||
  Number(b.hasMargin) - Number(a.hasMargin);

/** Reads a black-and-white picture of a maze of square cells, or refuses it. */
export function readPicture(pixels: Pixels): PictureReading {
  const { width, height, data } = pixels;
  checkPixels(width, height);
  if (![width, height].every((side) => Number.isInteger(side) && side > 0) || data.length !== 4 * width * height) {
    throw new MazeError('bad-option', readerMessage('badPixelData'));
  }
  const picture = greyPictureOf(pixels);
  // The corner has the tone of the margin, if there is one, so the other tone is more likely to be the walls.
  const order = picture.tones[0] < 128 ? [false, true] : [true, false];
  const tries = order.map((hasDarkWalls) => resultOrError(() => readWalled(picture, hasDarkWalls)));
  const found = tries.filter((each): each is Candidate => each !== undefined && !(each instanceof MazeError));
  const best = found.sort(likelierFirst).at(0);
  // A light margin always looks like an outer wall, so the error from that reading would mislead.
  const cause = tries[0] ?? (order[0] ? undefined : tries[1]);
  if (!best && cause instanceof MazeError) throw cause;
  const { maze, hasDarkWalls, showsEnds } = best ?? readUnwalled(picture);
  return { maze, hasDarkWalls, showsEnds };
}
