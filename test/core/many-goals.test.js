import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generateMaze, parseMaze, solveSteps } from '../../src/entries/core.ts';
import { movesToGoal } from '../../src/core/solvers/estimates.ts';

const apart = (a, b) => Math.abs(a.row - b.row) + Math.abs(a.col - b.col) + Math.abs(a.level - b.level);

test('the estimate is the distance to the nearest goal, however many there are', () => {
  for (const [rows, cols, levels] of [
    [13, 17, 1],
    [5, 7, 6],
    [1, 200, 1],
    [200, 1, 1],
    [1, 1, 200],
  ]) {
    const plain = generateMaze({ rows, cols, levels, seed: 1 });
    for (const count of [1, 8, 9, 30]) {
      const goal = Array.from({ length: count }, (_, index) =>
        plain.position((index * index * 37 + index + 50) % plain.cellCount),
      );
      const maze = generateMaze({ rows, cols, levels, seed: 1, goal });
      const movesFrom = movesToGoal(maze);
      // The second round is answered from the table.
      for (let asked = 0; asked < 2 * maze.cellCount; asked++) {
        const cell = asked % maze.cellCount;
        const nearest = Math.min(...goal.map((place) => apart(place, maze.position(cell))));
        assert.deepEqual([movesFrom(cell), maze.isGoal(cell)], [nearest, nearest === 0]);
      }
    }
  }
});

test('a search with half the cells goals does work in proportion to the cells', (context) => {
  const line = (symbol) => `${symbol.repeat(40)}\n`;
  const maze = parseMaze(`S${line('.').repeat(19).slice(1)}${line('#')}${line('T').repeat(20)}`);
  const differences = context.mock.method(Math, 'abs');
  for (const solver of ['astar', 'greedy']) {
    differences.mock.resetCalls();
    assert.ok([...solveSteps(maze, { solver })].length > 19 * 40);
    assert.ok(differences.mock.callCount() < 40 * maze.cellCount);
  }
});

test('a copy that is given other goals forgets the old ones', () => {
  const copy = parseMaze('STT.').copy();
  assert.ok(copy.isGoal(1));
  copy.goals = [2, 3];
  assert.deepEqual(
    [1, 2, 3].map((cell) => copy.isGoal(cell)),
    [false, true, true],
  );
});
