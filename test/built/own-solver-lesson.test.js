// The lessons' programs go wrong as they say. Their hints mend them, and changes that only suit one maze do not.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseMaze, solveMaze } from 'maze-animator/core';
import { useSite } from '../support/site.js';

const site = useSite();

/** An edit is a text and its replacement. */
const BUGS = {
  'off-the-edge': {
    kind: 'outside',
    output: 'True',
    mend: ['if row >= 4', 'if row < 0 or col < 0 or row >= 4'],
    wrongMends: [
      ['if row >= 4', 'if row < 0 or row >= 4'],
      ['solve(row - 1, col)', 'False'],
    ],
  },
  forgotten: {
    kind: 'wrong-result',
    output: 'False',
    mend: ['solve(neighbour)', 'if solve(neighbour): return True'],
    wrongMends: [
      ['return False', 'return True'],
      ['solve(neighbour)', 'return solve(neighbour)'],
    ],
  },
  'not-taken': {
    kind: 'missed-move',
    output: 'No path',
    mend: ['[1, 0]', '[-1, 0]'],
    wrongMends: [
      ['return false', 'return true'],
      ['[1, 0], [0, -1]', '[-1, 0], [-1, 1]'],
    ],
  },
};

/** Gives the element its starter, with one edit if there is one. */
const setProgram = (page, id, [wrong, right] = ['', '']) =>
  page.$eval(
    `#${id}`,
    (element, wrong, right) => {
      const source = element.querySelector('[slot=program]').textContent.replace(/^ {10}/gm, '');
      if (!source.includes(wrong)) throw new Error(`The starter does not have ${wrong}`);
      element.program = source.replace(wrong, right);
    },
    wrong,
    right,
  );

const run = (page, id) =>
  page.$eval(`#${id}`, async (element) => {
    const ran = new Promise((resolve) => element.addEventListener('maze-run', resolve, { once: true }));
    await element.runProgram();
    const { findings, output } = (await ran).detail;
    return { kinds: findings.map(({ kind }) => kind), output: output.trim() };
  });

const tryOtherMazes = (page, id) => page.$eval(`#${id}`, (element) => element.testProgram());

function assertPasses({ score, outOf, failure }) {
  assert.deepEqual([score, failure], [outOf, undefined]);
  assert.ok(outOf > 0);
}

test('our own solver has no finding, and passes the tests', async () => {
  const page = await site.visit('/demo/program.html');
  assert.deepEqual((await run(page, 'starter')).kinds, []);
  assertPasses(await tryOtherMazes(page, 'starter'));
});

for (const [id, { kind, output, mend, wrongMends }] of Object.entries(BUGS)) {
  test(`${id} fails the tests until it is mended as the hint says`, async () => {
    const page = await site.visit('/demo/program.html');
    assert.deepEqual(await run(page, id), { kinds: [kind], output });
    for (const edit of [undefined, ...wrongMends]) {
      await setProgram(page, id, edit);
      const { score, outOf, failure } = await tryOtherMazes(page, id);
      assert.ok(score < outOf && failure, `${edit ?? 'the starter'} gets ${score} of ${outOf}`);
    }
    await setProgram(page, id, mend);
    assert.deepEqual((await run(page, id)).kinds, []);
    assertPasses(await tryOtherMazes(page, id));
  });
}

test('returning True everywhere is shown a maze with no path', async () => {
  const page = await site.visit('/demo/program.html');
  await setProgram(page, 'forgotten', ['return False', 'return True']);
  const { failure } = await tryOtherMazes(page, 'forgotten');
  assert.notEqual(solveMaze(parseMaze(failure.maze)).outcome, 'solved');
});

const FEWEST_MOVES = `queue, seen = [(*start, 0)], {tuple(start)}
    for row, col, moves in queue:
        if (row, col) == goal:
            return moves
        for r, c in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]:
            if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] != "#" and (r, c) not in seen:
                seen.add((r, c))
                queue.append((r, c, moves + 1))`;

test('the homework gives its starter nothing, and a breadth-first search full marks', async () => {
  const page = await site.visit('/demo/homework.html');
  await page.$eval('#program', (element) => Object.assign(element, { student: 'Ada' }).updateComplete);
  assert.equal((await tryOtherMazes(page, 'program')).score, 0);
  await setProgram(page, 'program', ['row, col = start', FEWEST_MOVES]);
  assertPasses(await tryOtherMazes(page, 'program'));
});
