// The shapes as the manual describes them, written without the core's tables.
import { generateMaze } from '../../src/entries/core.ts';

export const HEART = ' ## ##\n######\n## ###\n ####\n  ##';

/** The cells in each ring, from the centre. */
const RINGS = [1, 6, 12, 24, 24, 24, 48, 48, 48, 48, 48, 48, 96, 96, 96];
const SPOKES = ['NE', 'E', 'SE', 'SW', 'W', 'NW'];

function waysInCircle(row, col) {
  if (row === 0) return Object.fromEntries(SPOKES.map((way, place) => [way, [1, place]]));
  const width = RINGS[row];
  return {
    IN: [row - 1, Math.floor((col * RINGS[row - 1]) / width)],
    CW: [row, (col + 1) % width],
    CCW: [row, (col + width - 1) % width],
    ...(RINGS[row + 1] === width
      ? { OUT: [row + 1, col] }
      : { 'OUT-CCW': [row + 1, 2 * col], 'OUT-CW': [row + 1, 2 * col + 1] }),
  };
}

/** For a row and column, the place in each direction, in the usual order. */
const WAYS = {
  hex(row, col) {
    const [left, right] = row % 2 ? [col, col + 1] : [col - 1, col];
    const places = [
      [row - 1, right],
      [row, col + 1],
      [row + 1, right],
      [row + 1, left],
      [row, col - 1],
      [row - 1, left],
    ];
    return Object.fromEntries(SPOKES.map((way, place) => [way, places[place]]));
  },
  triangle: (row, col) => ({
    ...((row + col) % 2 ? { N: [row - 1, col] } : { S: [row + 1, col] }),
    E: [row, col + 1],
    W: [row, col - 1],
  }),
  circle: waysInCircle,
};

/** Undefined for squares. */
export function waysFrom(maze, cell) {
  const { row, col } = maze.position(cell);
  return WAYS[maze.shape]?.(row, col);
}

/** A cell's centre, with y downwards. No move is longer than 1. */
export function centreOf(maze, cell) {
  const { row, col } = maze.position(cell);
  const angle = (2 * Math.PI * (col + 0.5)) / RINGS[row];
  return {
    square: [col, row],
    hex: [col + (row % 2) / 2, row * Math.sin(Math.PI / 3)],
    triangle: [col * Math.sin(Math.PI / 3), 1.5 * row + ((row + col) % 2 ? 0.5 : 1)],
    circle: [(row * Math.sin(angle)) / 1.5, (-row * Math.cos(angle)) / 1.5],
  }[maze.shape];
}

/** The moves between two cells on a whole board of their shape, with no walls. */
export function movesApart(maze, one, other) {
  const [from, to] = [one, other].map((cell) => maze.position(cell)).map(({ row, col }) => `${row},${col}`);
  const moves = new Map([[from, 0]]);
  for (const [place, count] of moves) {
    if (place === to) return count;
    for (const next of Object.values(WAYS[maze.shape](...place.split(',').map(Number))))
      if (!moves.has(`${next}`) && next[0] >= 0 && next[0] < maze.rows) moves.set(`${next}`, count + 1);
  }
}

const OUTLINES = {
  hex: { shape: 'hex', rows: 5, cols: 6 },
  triangle: { shape: 'triangle', rows: 5, cols: 8 },
  circle: { shape: 'circle', rows: 5 },
  mask: { mask: HEART },
  'hex mask': { shape: 'hex', mask: HEART },
  'triangle mask': { shape: 'triangle', mask: HEART },
};

/** Each kind of maze that is no rectangle of squares: its name, and what makes one. */
export const SHAPED = Object.entries(OUTLINES).map(([name, outline]) => ({
  name,
  outline,
  make: (options) => generateMaze({ ...outline, ...options }),
}));
