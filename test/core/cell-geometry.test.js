import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { generateMaze } from '../../src/entries/core.ts';
import { centerOf } from '../../src/view/geometry.ts';
import { CellGeometry, layoutOf, spanOf } from '../../src/view/shapes/cell-geometry.ts';
import { outlinesOf } from '../support/outlines.js';

const RING = '.####.\n##..##\n##..##\n#####.';
const randomFrom = (seed) => () => (seed = (seed * 48271 + 11) % 2147483647) / 2147483647;

describe('where cells lie', () => {
  for (const options of [
    { shape: 'hex', rows: 5, cols: 6 },
    { shape: 'hex', rows: 1, cols: 4 },
    { shape: 'triangle', rows: 4, cols: 7 },
    { shape: 'circle', rows: 3 },
    { shape: 'circle', rows: 7 },
    { shape: 'square', mask: RING },
    { shape: 'hex', mask: RING },
    { shape: 'triangle', mask: RING },
  ]) {
    it(`agrees with plain polygons, zoomed or not: ${JSON.stringify(options)}`, () => {
      const maze = generateMaze({ ...options, seed: 1 });
      const random = randomFrom(7);
      for (const zoom of [1, 2.5]) {
        const layout = layoutOf(maze, { width: 900, height: 700, ratio: 1.5 }, { zoom, x: 0.4, y: 0.7 });
        const {
          floors: [floor],
          pitch,
          wall,
        } = layout;
        const { rows, cols } = spanOf(maze);
        const box = { x: floor.x + wall / 2, y: floor.y + wall / 2, width: cols * pitch, height: rows * pitch };
        const [geometry, reference] = [new CellGeometry(maze, layout), outlinesOf(maze, box)];
        assert.ok(Math.abs(reference.aspect - cols / rows) < 1e-6, 'cells are not stretched');

        for (let cell = 0; cell < maze.cellCount; cell++) {
          const { x, y } = centerOf(layout, maze, cell);
          assert.equal(reference.cellAt(x, y), cell);
        }
        const view = { x: box.x + box.width / 3, y: box.y + box.height / 4, width: 2 * pitch, height: pitch };
        const gathered = geometry.addCellsIn(view);
        for (let count = 0; count < 120; count++) {
          const inView = reference.cellAt(view.x + random() * view.width, view.y + random() * view.height);
          assert.ok(inView < 0 || gathered.has(inView));

          const [x, y] = [box.x + (1.1 * random() - 0.05) * box.width, box.y + (1.1 * random() - 0.05) * box.height];
          const [spot, cell] = [geometry.cellPointAt({ x, y }), reference.cellAt(x, y)];
          assert.equal(spot?.cell ?? -1, cell);
          if (!spot) continue;
          const [footX, footY] = reference.nearestTo(cell, x, y);
          const gap = Math.hypot(footX - x, footY - y);
          const [nearest, second] = spot.edges;
          assert.ok(Math.abs(nearest.gap - gap / pitch) < 0.01);
          if (second.gap - nearest.gap < 0.02) continue;
          const beyond = reference.cellAt(footX + (footX - x) / gap / 10, footY + (footY - y) / gap / 10);
          assert.equal(maze.beside(cell, nearest.side) ?? -1, beyond);
        }
      }
    });
  }
});
