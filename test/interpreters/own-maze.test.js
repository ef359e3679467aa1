import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formatMaze, generateMaze, parseMaze } from '../../src/entries/core.ts';
import { mazeTextFor, ownMazeOf, searchesOf } from '../../src/judge/program/own-maze.ts';
import { taskFor } from '../../src/judge/program/task-for.ts';
import { HELD, HELD_IN_JAVASCRIPT, READERS, SEARCHES } from '../support/own-mazes.js';
import { outputOf, recordOf } from '../support/record-of.js';

const GENERATED = generateMaze({ rows: 3, cols: 4, seed: 2 });

function finish(job) {
  for (let next = job.next(); ; next = job.next()) if (next.done) return next.value;
}

async function run(source, { language = 'python', maze = GENERATED, given, choices } = {}) {
  const task = taskFor(maze, { language, source, mazeText: mazeTextFor(source, maze, given), momentLimit: 20_000 });
  const record = await recordOf(task);
  const searches = finish(searchesOf(record));
  const mazes = searches.map((span) => finish(ownMazeOf(record, task, span, choices)));
  return { searches, mazes, own: mazes[0], output: outputOf(record) };
}

const unsureOf = ({ sure }) =>
  Object.keys(sure)
    .filter((part) => !sure[part])
    .join(' ');

const drawingOf = ({ text, options }) =>
  formatMaze(parseMaze(text, options), 'ascii').replaceAll('T', 'G').trim().split('\n');

for (const [language, programs] of Object.entries({ python: HELD, javascript: HELD_IN_JAVASCRIPT })) {
  for (const [name, [maze, source, unsure = '']] of Object.entries(programs)) {
    test(`a maze in the program: ${name}`, async () => {
      const { own } = await run(source, { language });
      assert.deepEqual([drawingOf(own).join(' '), unsureOf(own)], [maze.join(' '), unsure]);
    });
  }
}

for (const [name, [source, ...expected]] of Object.entries(SEARCHES)) {
  test(`the searches of a run: ${name}`, async () => {
    const { searches, mazes } = await run(source);
    assert.deepEqual(
      mazes.map(({ start, goals }, index) => `${searches[index].name} ${start} ${goals}`),
      expected,
    );
    assert.ok(
      searches.every(
        ({ from, to, reads }) => reads.length > 0 && reads.every(({ moment }) => from <= moment && moment <= to),
      ),
    );
    assert.ok(searches.slice(1).every(({ from }, index) => from >= searches[index].to));
    assert.ok(mazes.every(({ sure }) => sure.walls && sure.start));
  });
}

test('each search has the maze as it was when that search began', async () => {
  const [before, source] = HELD['column first, only passed'];
  const { mazes } = await run(`${source}\nmaze[0][3] = 1\nbfs(maze, (2, 0), (1, 4))`);
  assert.deepEqual(mazes.map(drawingOf), [before, before.with(0, '.#S#.#')]);
});

test('a program that takes other walls than the page drew is unsure', async () => {
  const given = 'S#.#\n.#.#\n.##E\n....';
  const source = READERS['S, E and dots'].replace('(".", "S", "E")', '("#", "S", "E")');
  for (const maze of [parseMaze(given), GENERATED]) {
    const { own } = await run(source, { maze, given: maze === GENERATED ? undefined : given });
    assert.equal(own.sure.walls, false);
  }
});

test('walls on the sides of cells are never taken for tiles', async () => {
  const { own } =
    await run(`cells = [[{"N": r == 0 or c < 3, "S": r == 2 or c < 3, "W": c == 0, "E": c == 3} for c in range(4)] for r in range(3)]
met = set()
def go(r, c):
    met.add((r, c))
    for side, a, b in (("N", r - 1, c), ("S", r + 1, c), ("W", r, c - 1), ("E", r, c + 1)):
        if not cells[r][c][side] and (a, b) not in met:
            go(a, b)
go(0, 0)`);
  assert.equal(own.sure.walls, false);
});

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
  const { own, output } = await run(READERS['A and B'], { maze: parseMaze(given), given });
  assert.deepEqual([own, output], [undefined, 'True\n']);
});

test('a program with no maze of its own keeps the element’s', async () => {
  for (const source of ['print(passages(start))', 'ways = [[0, 1], [1, 0], [0, -1], [-1, 0]]', 'def (', '"""A\nB"""'])
    assert.equal((await run(source)).own, undefined, source);
});

test('a list of words or of directions is no maze, beside one that is read', async () => {
  const lists = 'names = ["north", "south", "east", "west"]\nways = [[0, 1, 1], [1, 0, 1], [0, -1, 1], [-1, 0, 1]]\n';
  assert.deepEqual((await run(lists + READERS.commas)).mazes, (await run(READERS.commas)).mazes);
  assert.equal((await run(`${lists}print(start)`)).own, undefined);
});

test('the reader’s choices outrank the evidence', async () => {
  const chosen = new Map(Object.entries({ 0: 'floor', 1: 'wall', 2: 'start', 3: 'goal' }));
  const { own } = await run(HELD['a 3 is the start and a 2 the goal'][1], { choices: { roles: chosen } });
  assert.deepEqual(
    [drawingOf(own), own.roles, own.isSure],
    [['.#G..#', '.#.#..', '...#.#', '#.#...', '#S#.#.'], chosen, true],
  );
});

test('clicked ends outrank the evidence, unless they are outside the maze', async () => {
  const [maze, source] = HELD['no goal at all'];
  const { own } = await run(source, { choices: { start: [2, 0], goals: [[0, 3]] } });
  assert.deepEqual([own.start, own.goals, own.isSure], [[2, 0], [[0, 3]], true]);
  const outside = await run(source, { choices: { start: [9, 0], goals: [[0, 9]] } });
  assert.deepEqual([drawingOf(outside.own), unsureOf(outside.own)], [maze, 'goals']);
});
