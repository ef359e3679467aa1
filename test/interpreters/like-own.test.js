import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generateMaze } from '../../src/entries/core.ts';
import { tilesOf } from '../../src/judge/testing/like-own/tiles.ts';
import { readPrograms } from '../support/programs.js';
import { tryOtherMazes } from '../support/try-other-mazes.js';

const MAZE = `maze = [
    [0, 0, 1, 0, 0],
    [0, 0, 0, 0, 0],
    [0, 0, 0, 1, 0],
    [1, 1, 0, 1, 0],
    [0, 0, 0, 0, 0],
]`;
const FOUR = '[(1, 0), (0, 1), (-1, 0), (0, -1)]';
const EIGHT = '[(a, b) for a in (1, 0, -1) for b in (1, 0, -1) if a or b]';

/** A right breadth-first search, in which each part can be replaced. */
const search = ({
  maze = MAZE,
  moves = FOUR,
  isGoal = '(r, c) == (4, 4)',
  step = 'nr, nc = r + dr, c + dc',
  loop = 'while queue:',
  main = 'print("found" if solve(maze, 0, 0) else "no path")',
} = {}) => `${maze}
def free(r, c):
    return 0 <= r < len(maze) and 0 <= c < len(maze[0]) and maze[r][c] != 1
def solve(maze, r0, c0):
    queue, seen = [(r0, c0)], {(r0, c0)}
    ${loop}
        r, c = queue.pop(0)
        if ${isGoal}:
            return True
        for dr, dc in ${moves}:
            ${step}
            if free(nr, nc) and (nr, nc) not in seen:
                seen.add((nr, nc))
                queue.append((nr, nc))
    return False
${main}
`;

const everyPath = (moves) => `${MAZE}
def count(r, c):
    if not (0 <= r < 5 and 0 <= c < 5) or maze[r][c]:
        return 0
    if (r, c) == (4, 4):
        return 1
    maze[r][c] = 2
    total = sum(count(r + dr, c + dc) for dr, dc in ${moves})
    maze[r][c] = 0
    return total
print("found" if count(0, 0) else "no path")
`;

const summary = ({ refusal, failure, moves }) => refusal ?? failure?.kind ?? moves;

const RIGHT_FOR_ITS_TASK = {
  'four directions': [search(), 'assignment'],
  'down and right': [search({ moves: '[(1, 0), (0, 1)]' }), 'down-and-right'],
  'eight directions': [search({ moves: EIGHT }), 'eight-way'],
  'the last cell': [search({ isGoal: 'r == len(maze) - 1 and c == len(maze[0]) - 1' }), 'assignment'],
  'every path': [everyPath(FOUR), 'assignment'],
  'a crash without a path': [search({ loop: 'while True:' }), 'assignment'],
  'a knight': [search({ moves: '[(1, 2), (2, 1), (-1, 2), (2, -1), (1, -2), (-2, 1), (-1, -2), (-2, -1)]' })],
  'a rolling ball': [
    search({ step: 'nr, nc = r, c\n            while free(nr + dr, nc + dc): nr, nc = nr + dr, nc + dc' }),
  ],
  'jumps of one or two': [search({ moves: '[(1, 0), (0, 1), (2, 0), (0, 2)]' })],
  'jumps by value': [
    search({
      maze: MAZE.replace('[0, 0, 0, 1', '[2, 0, 2, 1'),
      step: 'nr, nc = r + dr * maze[r][c], c + dc * maze[r][c]',
    }).replace('[0, 0, 1', '[2, 0, 1'),
  ],
  'edges that wrap around': [search({ step: 'nr, nc = (r + dr) % 5, (c + dc) % 5', isGoal: '(r, c) == (4, 2)' })],
  'any cell of the last row': [search({ isGoal: 'r == 4' })],
  'any cell of the last row or column': [search({ isGoal: 'r == 4 or c == 4' })],
  'any start in the first row': [search({ main: 'print(any(solve(maze, 0, c) for c in range(5) if free(0, c)))' })],
  'two queries': [search({ main: 'print(solve(maze, 0, 0))\nprint(solve(maze, 4, 0))' })],
  'two mazes': [search({ main: 'print(solve(maze, 0, 0))\nmaze = [[0, 1], [1, 0]]\nprint(solve(maze, 0, 0))' })],
  'a wall that is added later': [search({ maze: `${MAZE}\nfor i in range(3): maze[1 + i][1] = 1` })],
  'every path in eight directions': [everyPath(EIGHT).replace('[0, 0, 0, 0, 0]', '[1, 1, 0, 1, 1]')],
};

for (const [name, [source, moves]] of Object.entries(RIGHT_FOR_ITS_TASK)) {
  test(`a program that is right for its own task is not accused: ${name}`, async () => {
    const result = await tryOtherMazes({ source });
    assert.equal(result.failure?.kind, undefined);
    if (moves) assert.equal(summary(result), moves);
  });
}

const NEVER_UP = '[(1, 0), (0, 1), (0, -1)]';
const ON_TEXT = (rows) => `rows = ${rows}
def find(sign):
    return next((r, c) for r, line in enumerate(rows) for c, each in enumerate(line) if each == sign)
def solve(r, c, seen):
    if not (0 <= r < len(rows) and 0 <= c < len(rows[0])) or rows[r][c] == "#" or (r, c) in seen:
        return False
    seen.add((r, c))
    if rows[r][c] == "T":
        return True
    for dr, dc in MOVES:
        if solve(r + dr, c + dc, seen):
            return True
    return False
first = find("S")
print(solve(*first, set()))
`;
const SMALL = ['S..#', '.#..', '.#.#', '...T'];
const PLACES = {
  'a list of strings': { source: ON_TEXT(JSON.stringify(SMALL).replaceAll(',', ',  # a row\n')) },
  'one string': { source: ON_TEXT(`"""\n    ${SMALL.join('\n    ')}\n""".split()`) },
  'a file': { source: ON_TEXT('open("maze.txt").read().split()') },
  'a file of a generated maze': {
    source: ON_TEXT('open("maze.txt").read().splitlines()'),
    maze: generateMaze({ rows: 5, cols: 6, seed: 1 }),
  },
  'its input, after a size': {
    source: ON_TEXT('[input() for _ in range(int(input().split()[0]))]'),
    input: `4 4\n${SMALL.join('\n')}`,
  },
};

for (const [name, program] of Object.entries(PLACES)) {
  test(`a program gets other mazes in ${name}`, async () => {
    const withMoves = (moves) => ({ ...program, source: program.source.replace('MOVES', moves) });
    assert.equal(summary(await tryOtherMazes(withMoves(FOUR))), 'assignment');

    const wrong = withMoves(NEVER_UP);
    const result = await tryOtherMazes(wrong);
    assert.equal(summary(result), 'missed-path');
    assert.ok(result.failure.test.maze.cellCount <= 49, tilesOf(result.failure.test.maze).join('\n'));
    const lineOfSolve = (source) => source.split('\n').findIndex((line) => line.startsWith('def solve'));
    for (const { source = wrong.source } of result.tried) assert.equal(lineOfSolve(source), lineOfSolve(wrong.source));
  });
}

test('a size that the source states is kept', async () => {
  const { failure, tried } = await tryOtherMazes({ source: search({ moves: NEVER_UP }) });
  assert.equal(failure.kind, 'missed-path');
  assert.deepEqual(new Set(tried.map(({ maze }) => `${maze.rows}x${maze.cols}`)), new Set(['5x5']));
});

test('a maze that is computed is refused', async () => {
  const maze = 'maze = [[int(r % 2 and c % 3 == 1) for c in range(5)] for r in range(5)]';
  assert.equal(summary(await tryOtherMazes({ source: search({ maze }) })), 'likeNotWritten');
});

test('a program is not accused for a crash on a text that was only a guess at its format', async () => {
  const source = ON_TEXT('open("maze.txt").read().splitlines()').replace('MOVES', FOUR).replace('"S"', 'chr(83)');
  const { refusal } = await tryOtherMazes({ source, maze: generateMaze({ rows: 5, cols: 6, seed: 1 }) });
  assert.match(refusal, /^like/);
});

test('a program that prints one picture on every maze is not said to miss a path', async () => {
  const main = 'solve(maze, 0, 0)\nfor row in ["1 0 0 0 0"] * 4 + ["1 1 1 1 1"]: print(row)';
  const { failure } = await tryOtherMazes({ source: search({ main }).replace(' and maze[r][c] != 1', '') });
  assert.match(failure.kind, /^(false-path|no-answer)$/);
});

/** Its output has no form that tells a maze without a path. */
const REFUSED = ['namedtuple-greedy.py'];
/** Its list of cells is no path, but it may be meant as the order of visits. */
const NOT_FOUND = ['never-pops.py'];

for (const program of readPrograms()) {
  const isFaulty = program.finding !== null && !NOT_FOUND.includes(program.name);
  test(`${program.name} ${isFaulty ? 'fails' : 'is not accused'} on mazes like its own`, async () => {
    const { failure, refusal } = await tryOtherMazes(program);
    assert.equal(refusal, REFUSED.includes(program.name) ? 'likeAnswer' : undefined);
    assert.equal(failure !== undefined, isFaulty);
  });
}
