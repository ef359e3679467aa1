import { assert } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import {
  all,
  canvasOf,
  downloadBy,
  frames,
  hasColor,
  LIGHT,
  middleOf,
  mount,
  pixelsApart,
  pixelsOf,
  press,
  twinOf,
} from '../support/element.js';
import { outlinesOf } from '../support/outlines.js';

const RING = '.####.\n##..##\n##..##\n#####.';
const SHAPES = {
  hexagons: 'shape="hex" rows="5" cols="6"',
  triangles: 'shape="triangle" rows="4" cols="9"',
  'a circle': 'shape="circle" rows="4"',
  'squares in an outline': `mask="${RING}"`,
};

const NEAR = [-2, -1, 0, 1, 2];

async function shown(attributes) {
  const element = await mount(`seed="5" ${attributes}`);
  await frames(2);
  return element;
}

const isWallAt = ({ data, width }, x, y) =>
  [0x22, 0x2c, 0x3a].every(
    (level, channel) => Math.abs(data[4 * (Math.floor(y) * width + Math.floor(x)) + channel] - level) < 20,
  );

/** Where a picture has just this colour. */
function pointsOf({ data, width }, color) {
  const levels = [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
  const points = [];
  for (let at = 0; at < data.length / 4; at++)
    if (data[4 * at] === levels[0] && data[4 * at + 1] === levels[1] && data[4 * at + 2] === levels[2])
      points.push([at % width, Math.floor(at / width)]);
  return points;
}

/** Finds the maze in a picture by its outer wall, which is about three pixels thick. */
function outlinesIn(image, maze) {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (let y = 0; y < image.height; y++) {
    for (let x = 0; x < image.width; x++)
      if (isWallAt(image, x, y))
        [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  return outlinesOf(maze, { x: left + 1.5, y: top + 1.5, width: right - left - 2, height: bottom - top - 2 });
}

async function imageOf(blob, type) {
  const picture = Object.assign(new Image(), { src: URL.createObjectURL(new Blob([blob], { type })) });
  await picture.decode();
  const [width, height] = [600, Math.round((600 * picture.height) / picture.width)];
  const context = new OffscreenCanvas(width, height).getContext('2d');
  context.drawImage(picture, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}

function assertWalls(image, maze) {
  const outlines = outlinesIn(image, maze);
  for (let cell = 0; cell < maze.cellCount; cell++) {
    for (const { next, point } of outlines.bordersOf(cell)) {
      // An end has a door in the outer wall, and a ring's number stands on the top spoke.
      if (next < 0 && (cell === maze.start || maze.goals.includes(cell))) continue;
      const [from, to] = [maze.position(cell), maze.position(Math.max(0, next))];
      if (maze.shape === 'circle' && from.row === to.row && Math.abs(from.col - to.col) > 1) continue;
      const isDrawn = NEAR.some((dx) => NEAR.some((dy) => isWallAt(image, point[0] + dx, point[1] + dy)));
      assert.equal(isDrawn, !maze.passages(cell).includes(next), `between ${cell} and ${next}`);
    }
  }
}

describe('the picture of a shaped maze', () => {
  for (const [name, attributes] of Object.entries(SHAPES)) {
    it(`has a wall wherever there is no passage, on screen and on paper: ${name}`, async () => {
      const element = await shown(`${attributes} panels="export" phase="solve" loops="0.2"`);
      assertWalls(pixelsOf(element), element.maze);
      const saved = async (button, type) => imageOf((await downloadBy(() => press(element, button))).blob, type);
      assertWalls(await saved('svg', 'image/svg+xml'), element.maze);
      if (element.shape === 'circle') assertWalls(await saved('png', 'image/png'), element.maze);
    });

    it(`marks the cell that is clicked: ${name}`, async () => {
      const element = await shown(`${attributes} panels="none" quiz step="end"`);
      const outlines = outlinesIn(pixelsOf(element), element.maze);
      const cell = element.maze.cellCount - 3;
      const { x, y } = canvasOf(element).getBoundingClientRect();
      const [across, down] = outlines.middleOf(cell);
      await sendMouse({ type: 'click', position: [Math.round(x + across), Math.round(y + down)] });
      await element.updateComplete;
      const [markX, markY] = middleOf(all(element, '.marker:is(.wrong, .chosen)')[0]);
      const box = canvasOf(element).getBoundingClientRect();
      assert.equal(outlines.cellAt(markX - box.x, markY - box.y), cell);
    });
  }

  for (const attributes of [
    'shape="hex" rows="9" cols="9" phase="build"',
    'shape="triangle" rows="8" cols="15" phase="solve" solver="astar" loops="0.3" traps="0.1"',
    'shape="circle" rows="7" phase="solve"',
    'shape="circle" rows="6" phase="build" generator="kruskal"',
    'shape="hex" rows="60" cols="60" phase="build"',
    `mask="${RING}" phase="solve" solver="astar" diagonals="any" loops="0.5"`,
    'shape="triangle" rows="40" cols="500" phase="solve" solver="bfs"',
  ]) {
    it(`is the same step by step as all at once: ${attributes}`, async () => {
      const element = await shown(`${attributes} panels="none"`);
      const before = pixelsOf(element).data;
      const last = Math.min(element.stepCount - 1, 80);
      for (const step of [...Array(last >> 3).keys()].map((count) => 8 * count).concat(last, last - 1, last - 9))
        await Object.assign(element, { step }).updateComplete;
      assert.isTrue(pixelsOf(element).data.some((value, at) => value !== before[at]));
      // The smoothing of an arc shifts a little where a repaint cuts it.
      assert.isBelow(pixelsApart(element, await twinOf(element), element.shape === 'circle' ? 72 : 24), 30);
    });
  }

  it('fills a hole in an outline, but not a bay', async () => {
    // Between the floor and the wall.
    const HOLE = '#83888d';
    const areaOf = async (mask) => pointsOf(pixelsOf(await shown(`mask="${mask}" panels="none"`)), HOLE).length;
    const [one, two] = [await areaOf('####\n#.##\n####'), await areaOf('####\n#..#\n####')];
    assert.closeTo(two / one, 2, 0.15);
    assert.isBelow(await areaOf('####\n#...\n####'), one / 20);
  });

  it('draws the maze in each lane of a race, with the search of that lane', async () => {
    const element = await shown(`${SHAPES.hexagons} compare="dfs bfs" panels="none" phase="solve" step="6"`);
    const images = all(element, '.lane canvas').map((canvas) =>
      canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height),
    );
    for (const image of images) assertWalls(image, element.maze);
    // Both have tried the same cells, but only the recursion leaves a solid ribbon. Both have the same head.
    const [deep, broad] = images.map((image) => pointsOf(image, LIGHT.trying).length);
    assert.isTrue(broad > 0 && deep > 2 * broad, `${deep} and ${broad}`);
  });

  for (const attributes of ['shape="hex" rows="70" cols="70"', 'shape="circle" rows="40"']) {
    it(`puts the start under the pointer when zoomed in: ${attributes}`, async () => {
      const element = await shown(`${attributes} panels="edit"`);
      for (const name of ['zoom-in', 'zoom-in', 'ends-tool']) await press(element, name);
      const [x, y] = middleOf(canvasOf(element));
      await sendMouse({ type: 'click', position: [x + 130, y - 70] });
      await element.updateComplete;
      await frames(2);
      const box = canvasOf(element).getBoundingClientRect();
      const disc = pointsOf(pixelsOf(element), LIGHT.start);
      const [across, down] = [0, 1].map((axis) => disc.map((point) => point[axis]));
      const width = Math.max(...across) - Math.min(...across);
      const gap = Math.hypot(
        box.x + Math.min(...across) + width / 2 - x - 130,
        box.y + Math.min(...down) + width / 2 - y + 70,
      );
      assert.isAbove(width, 8);
      assert.isBelow(gap, 1.3 * width);
    });
  }

  it('follows a change of shape or outline that leaves the rows and columns as they were', async () => {
    const element = await shown('rows="4" cols="6" panels="none" phase="solve"');
    for (const change of [
      { shape: 'hex' },
      { mask: RING },
      { mask: RING.split('\n').reverse().join('\n') },
      { shape: 'square' },
    ]) {
      await Object.assign(element, change).updateComplete;
      await frames(2);
      assert.isTrue(hasColor(element, LIGHT.start));
      assert.isBelow(pixelsApart(element, await twinOf(element)), 30);
    }
  });
});
