import { assert } from '@open-wc/testing';
import { emulateMedia } from '@web/test-runner-commands';
import { frames, mount } from '../support/element.js';

const MAZE = 'rows="5" cols="5" seed="3" loops="0.3" phase="solve" step="1"';

const ringOf = (element) => element.shadowRoot.querySelector('.head-ring');

/** Goes to each step, and returns how far the ring moved and where its glide began, in cells. */
async function movesOf(attributes, steps) {
  const element = await mount(`${MAZE} ${attributes}`);
  await frames(3);
  const ring = ringOf(element);
  const place = () => {
    const { x, y } = ring.getBoundingClientRect();
    return [x, y].map((length) => length / parseFloat(ring.style.getPropertyValue('--cell')));
  };
  const moves = [];
  for (const step of steps) {
    const before = place();
    const away = () => Math.round(100 * Math.hypot(...place().map((length, axis) => length - before[axis]))) / 100;
    await Object.assign(element, { step }).updateComplete;
    const [glide] = ring.getAnimations();
    const began = away();
    glide?.finish();
    moves.push({ glides: glide !== undefined, began, ended: away() });
  }
  return moves.filter(({ ended }) => ended > 0);
}

const ONE_BY_ONE = [2, 3, 4, 5, 6, 7, 8, 9, 10, 9, 8];

describe('the ring around the head', () => {
  afterEach(() => emulateMedia({ reducedMotion: 'no-preference' }));

  it('glides from a cell to its neighbour, forwards and backwards', async () => {
    const moves = await movesOf('', ONE_BY_ONE);
    assert.isAbove(moves.length, 5);
    for (const move of moves) assert.deepEqual(move, { glides: true, began: 0, ended: 1 });
  });

  for (const [name, attributes, steps, reducedMotion = 'no-preference'] of [
    ['in a search with a frontier', 'solver="bfs"', ONE_BY_ONE],
    ['on a seek', '', [4, 9, 2]],
    ['under reduced motion', '', ONE_BY_ONE, 'reduce'],
  ])
    it(`jumps ${name}`, async () => {
      await emulateMedia({ reducedMotion });
      const moves = await movesOf(attributes, steps);
      assert.isNotEmpty(moves);
      assert.isEmpty(moves.filter(({ glides }) => glides));
    });
});
