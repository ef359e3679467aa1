import assert from 'node:assert/strict';
import { test } from 'node:test';
import { markWalk } from '../../src/judge/homework/walk-exercise.ts';
import { generateMaze, parseMaze } from '../../src/entries/core.ts';
import { walkDepthFirst } from '../support/blind-walker.js';

const ANSWER_OF = { N: 0, S: 1, E: 2, W: 3, U: 4, D: 5, none: 6 };
const mark = (maze, moves) =>
  markWalk(
    { maze },
    [...moves].map((move) => ANSWER_OF[move]),
  );
const FULL = { score: 10, outOf: 10, isFinished: true, mistakes: [] };
const HOOK = parseMaze('#######\n#S..#G#\n#.#.#.#\n#.#...#\n#######');

test('a depth-first walker scores full marks, whichever way it turns', () => {
  let unsolvable = 0;
  for (let seed = 0; seed < 240; seed++) {
    const size = { rows: 2 + (seed % 7), cols: 2 + (seed % 5), levels: seed % 3 ? 1 : 3 };
    const maze = generateMaze({ ...size, seed, loops: [0, 0.2, 0.5, 1][seed % 4] }).copy();
    if (seed % 11 < 3)
      for (const side of maze.sides) if (maze.isOpen(maze.goals[0], side)) maze.setPassage(maze.goals[0], side, false);
    for (const order of ['NSEWUD', 'DUWESN', 'EUNDWS'])
      for (const peeks of [true, false]) {
        const moves = walkDepthFirst(maze, { order, peeks });
        if (moves.at(-1) === 'none') unsolvable++;
        assert.deepEqual(mark(maze, moves), FULL, `seed ${seed}, ${order}`);
      }
  }
  assert.ok(unsolvable > 100);
});

test('golden: what stored answers mean', () => {
  assert.deepEqual(markWalk({ maze: HOOK }, [1, 1, 0, 0, 6, 2, 2, 3, 3, 2, 2, 1, 1, 2, 2, 0, 0]), {
    ...FULL,
    score: 8,
    mistakes: [
      { kind: 'EarlyNoPath', question: 5 },
      { kind: 'Retraced', question: 10 },
    ],
  });
  const tower = generateMaze({ rows: 2, cols: 2, levels: 2, seed: 1, loops: 1 });
  assert.deepEqual(markWalk({ maze: tower }, [4, 5, 1, 2, 4]), FULL);
});

test('"no path" is right as soon as the walls seen prove it, and no sooner', () => {
  const maze = parseMaze('..S.#G\n....#.');
  assert.deepEqual(mark(maze, ['E', 'none']).mistakes, [{ kind: 'EarlyNoPath', question: 2 }]);
  assert.deepEqual(mark(maze, ['E', 'S', 'none']), FULL);
});

test('a walk that is unfinished, or out of moves, earns nothing', () => {
  assert.deepEqual(mark(HOOK, 'EE'), { ...FULL, score: 0, isFinished: false });
  const { score, isFinished, mistakes } = mark(HOOK, 'EW'.repeat(2 * HOOK.cellCount));
  assert.deepEqual([score, isFinished, mistakes.map(({ kind }) => kind)], [0, true, ['Retraced', 'OutOfMoves']]);
});

test('answers that nobody could give, and too large a maze, are refused', () => {
  for (const answers of [[0], [4], [7], [34], [2, 2, 1, 1, 2, 2, 0, 0, 1]])
    assert.throws(() => markWalk({ maze: HOOK }, answers), { name: 'MazeError', message: /cannot be made/ });
  assert.throws(() => mark(generateMaze({ rows: 33, cols: 32 }), ''), { code: 'too-large' });
});
