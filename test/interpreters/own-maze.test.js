import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formatMaze, generateMaze, parseMaze } from '../../src/entries/core.ts';
import { mazeTextFor, ownMazeOf } from '../../src/judge/program/own-maze.ts';
import { taskFor } from '../../src/judge/program/task-for.ts';
import { HELD, HELD_IN_JAVASCRIPT, READERS } from '../support/own-mazes.js';
import { outputOf, recordOf } from '../support/record-of.js';

const GENERATED = generateMaze({ rows: 3, cols: 4, seed: 2 });

async function run(source, { language = 'python', maze = GENERATED, given, chosen } = {}) {
  const task = taskFor(maze, { language, source, mazeText: mazeTextFor(source, maze, given) });
  const record = await recordOf(task);
  const job = ownMazeOf(record, task, undefined, { roles: chosen });
  for (;;) {
    const { done, value } = job.next();
    if (done) return { own: value, output: outputOf(record) };
  }
}

const drawingOf = ({ text, options }) =>
  formatMaze(parseMaze(text, options), 'ascii').replaceAll('T', 'G').trim().split('\n');

for (const [language, programs] of Object.entries({ python: HELD, javascript: HELD_IN_JAVASCRIPT })) {
  for (const [name, [maze, source, doubt]] of Object.entries(programs)) {
    test(`a maze in the program: ${name}`, async () => {
      const { own } = await run(source, { language });
      assert.deepEqual([drawingOf(own), own.isSure], [maze, !doubt]);
    });
  }
}

for (const [name, source] of Object.entries(READERS)) {
  test(`a generated maze is handed over as tiles, and those are shown: ${name}`, async () => {
    const { own, output } = await run(source);
    const tiles = drawingOf({ text: formatMaze(GENERATED, 'matrix') });
    const borderless = tiles.slice(1, -1).map((row) => row.slice(1, -1));
    const drawing = drawingOf(own);
    assert.deepEqual([output, drawing, own.isSure], ['True\n', drawing[0][0] === 'S' ? borderless : tiles, true]);
  });
}

test('a given maze is handed over as written, and stays the one shown', async () => {
  const given = '#####\r\n#A B#\r\n#####';
  assert.equal(mazeTextFor(READERS.commas, parseMaze(given), given), given);
  assert.deepEqual(await run(READERS['A and B'], { maze: parseMaze(given), given }), {
    own: undefined,
    output: 'True\n',
  });
});

test('a program with no maze of its own keeps the element’s', async () => {
  for (const source of ['print(passages(start))', 'ways = [[0, 1], [1, 0], [0, -1], [-1, 0]]', 'def (', '"""A\nB"""'])
    assert.equal((await run(source)).own, undefined, source);
});

test('a list of words or of directions is no maze, beside one that is read', async () => {
  const lists = 'names = ["north", "south", "east", "west"]\nways = [[0, 1, 1], [1, 0, 1], [0, -1, 1], [-1, 0, 1]]\n';
  assert.deepEqual(await run(lists + READERS.commas), await run(READERS.commas));
  assert.equal((await run(`${lists}print(start)`)).own, undefined);
});

test('the reader’s choices outrank the evidence', async () => {
  const chosen = new Map(Object.entries({ 0: 'floor', 1: 'wall', 2: 'start', 3: 'goal' }));
  const { own } = await run(HELD['a 3 is the start and a 2 the goal'][1], { chosen });
  assert.deepEqual(
    [drawingOf(own), own.roles, own.isSure],
    [['.#G..#', '.#.#..', '...#.#', '#.#...', '#S#.#.'], chosen, true],
  );
});

test('a row that is all floor and written as spaces is part of the maze', async () => {
  const { own } = await run(`yard = [list(row) for row in ["S #  ", "     ", "### #", "    E", "     "]]
seen = set()
def go(r, c):
    if not (0 <= r < 5 and 0 <= c < 5) or yard[r][c] == "#" or (r, c) in seen:
        return False
    seen.add((r, c))
    return yard[r][c] == "E" or go(r, c + 1) or go(r + 1, c) or go(r, c - 1) or go(r - 1, c)
print(go(0, 0))`);
  const { rows, cols } = parseMaze(own.text, own.options);
  assert.deepEqual([rows, cols, own.isSure], [5, 5, true]);
});
