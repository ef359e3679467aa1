import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseMaze } from '../../src/entries/core.ts';
import { withEchoes } from '../../src/features/program/ask/answers.ts';
import { omitsMazeArgument } from '../../src/features/program/page-run.ts';
import { suggestCalls } from '../../src/features/program/ask/suggest-calls.ts';
import { taskFor } from '../../src/judge/program/task-for.ts';
import { outcomeOf, outputOf, recordOf } from '../support/record-of.js';

const mazeText = 'S.#\n#.T\n';
const typed = (...texts) => texts.map((text) => ({ text: text && `${text}\n`, isForPrompt: true }));
const kindsOf = ({ notes }) => notes.map(({ kind }) => kind);
async function run(language, source, more) {
  const record = await recordOf({ language, source, mazeText, answers: [], ...more });
  return [record.ending.kind, outputOf(record)];
}

const READERS = {
  python: {
    two: 'print(input("Row: ") + input("Col: "))',
    printed: 'print("Which row?")\nprint(input())',
    all: 'import sys\nprint("Solver")\nprint(sys.stdin.read().split())',
    mazeFirst: 'input()\nprint(input("Row: "))',
    allFirst: 'import sys\nsys.stdin.read()\nprint(input("Row: "))',
  },
  javascript: {
    two: `const rl = require('readline').createInterface({ input: process.stdin });
      rl.question('Row: ', (row) => rl.question('Col: ', (col) => console.log(row + col)));`,
    printed: 'console.log("Which row?"); console.log(prompt());',
    all: 'console.log("Solver"); console.log(require("fs").readFileSync(0, "utf8").trim().split("\\n"));',
    mazeFirst: 'prompt(); console.log(prompt("Row: "));',
    allFirst: 'require("fs").readFileSync(0); console.log(prompt("Row: "));',
  },
};

for (const [language, { two, printed, all, mazeFirst, allFirst }] of Object.entries(READERS)) {
  test(`${language}: each prompt waits for its answer`, async () => {
    assert.deepEqual(await run(language, two), ['waiting', 'Row: ']);
    assert.deepEqual(await run(language, two, { answers: typed('1') }), ['waiting', 'Row: \nCol: ']);
    assert.deepEqual(await run(language, two, { answers: typed('1', '2') }), ['finished', 'Row: \nCol: \n12\n']);
    assert.deepEqual(await run(language, two, { answers: typed(undefined) }), ['finished', 'Row: \nCol: \nS.##.T\n']);
    assert.deepEqual(await run(language, printed), ['waiting', 'Which row?\n']);
  });

  test(`${language}: the given input comes before the answers, even without an end to its line`, async () => {
    assert.deepEqual(await run(language, two, { input: '1' }), ['waiting', 'Row: \nCol: ']);
    assert.equal((await run(language, two, { input: '1', answers: typed('2') }))[1], 'Row: \nCol: \n12\n');
  });

  test(`${language}: a read with no prompt gets the maze, and takes no later prompt's answer`, async () => {
    assert.match((await run(language, all))[1], /'S.#', '#.T'/);
    for (const source of [mazeFirst, allFirst]) {
      assert.deepEqual(await run(language, source), ['waiting', 'Row: ']);
      assert.deepEqual(await run(language, source, { answers: typed('7') }), ['finished', 'Row: \n7\n']);
    }
  });

  test(`${language}: a test never asks`, async () => {
    const { ending, output } = await outcomeOf({ language, source: two, mazeText });
    assert.deepEqual([ending.kind, output], ['finished', 'S.##.T\n']);
  });
}

test('answers are shown where a terminal would show them', () => {
  const echoes = [
    { line: -1, text: '\nfirst' },
    { line: 0, text: '1' },
    { line: 1, text: '\n2' },
  ];
  assert.equal(withEchoes(['', 'Row: \nCol?', '\n', 'done\n'], echoes).join(''), 'first\nRow: 1\nCol?\n2\ndone\n');
});

test('a file that the standard library opens for itself is not the maze', async () => {
  const source = `import linecache, pathlib, traceback
try: 1 / 0
except ZeroDivisionError: print("S.#" in traceback.format_exc())
print(pathlib.Path("a.txt").read_text()[:3])`;
  const record = await recordOf({ source, mazeText });
  assert.equal(outputOf(record), 'False\nS.#\n');
  assert.deepEqual(record.notes, [{ kind: 'read', from: 'file', name: 'a.txt' }]);
});

test('a missing library ends the run only when the program needs it', async () => {
  for (const [language, source, ...expected] of [
    ['python', '!pip install pandas\nimport pandas as pd\nprint(1)', 'finished', '1\n'],
    ['python', 'import numpy, pylab\npylab.imshow(numpy.array([1]))\nprint(1)', 'finished', '1\n'],
    ['python', 'try: import numpy\nexcept ImportError: print(1)', 'finished', '1\n'],
    ['python', 'import numpy\nif numpy.zeros(2)[0] == 0: print(1)', 'missing-module', ''],
    ['python', 'import util\ntry: util.mark()\nexcept: pass\nprint(1)', 'missing-module', ''],
    ['python', 'from tqdm import tqdm\nfor n in tqdm([1, 2]): print(n)', 'finished', '1\n2\n'],
    ['python', 'from rich.console import Console\nConsole().print("a")', 'finished', 'a\n'],
    ['javascript', 'const _ = require("lodash"); console.log(require("chalk").red.bold("a"))', 'finished', 'a\n'],
    ['javascript', 'const { range } = require("lodash"); range(2); console.log(1)', 'missing-module', ''],
  ])
    assert.deepEqual(await run(language, source), expected, source);
});

test('stand-ins are true, have sizes, keep a turtle, and run their timers in order', async () => {
  for (const [language, source, output] of [
    [
      'python',
      'import pygame\ns = pygame.Surface()\nprint(bool(s), int(s.get_width()), bool(pygame.key.get_pressed()[1]))',
      'True 600 False\n',
    ],
    [
      'python',
      'import turtle\nclass P(turtle.Turtle): pass\np, q = P(), P()\np.goto(1, 2); p.left(90); p.forward(3)\nprint(p.pos(), q.xcor())',
      '(1.0, 5.0) 0\n',
    ],
    [
      'python',
      'from tkinter import *\nw = Tk()\ndef f(n): print(n)\ndef tick(): w.after(5, tick)\nw.after(2, f, 2); w.after(1, f, 1); tick()\nw.mainloop()',
      '1\n2\n',
    ],
    [
      'javascript',
      'function draw() { requestAnimationFrame(draw); } draw(); $(() => console.log(+window.innerWidth));',
      '600\n',
    ],
  ])
    assert.deepEqual(await run(language, source), ['finished', output], source);
});

test('a window names its buttons and keys, and a press runs one', async () => {
  const keys = `import pygame, sys
while True:
  for e in pygame.event.get():
    if e.type == pygame.QUIT: sys.exit()
    if e.type == pygame.KEYDOWN and e.key == pygame.K_SPACE: print(1)`;
  for (const [language, source, label] of [
    ['python', 'import tkinter as tk\ntk.Button(text="Go", command=lambda: print(1))\ntk.mainloop()', 'Go'],
    ['python', 'import turtle\nturtle.onkey(lambda: print(1), "space")\nturtle.done()', 'space'],
    ['python', keys, 'SPACE'],
    ['javascript', 'document.getElementById("go").addEventListener("click", () => console.log(1))', 'go'],
  ]) {
    const record = await recordOf({ language, source });
    assert.deepEqual([outputOf(record), record.notes.at(-1)], ['', { kind: 'controls', labels: [label] }], source);
    assert.deepEqual(await run(language, source, { presses: [label] }), ['finished', '1\n'], source);
  }
});

test('the record says whether a stand-in made up a value', async () => {
  assert.deepEqual(kindsOf(await recordOf({ source: 'import turtle\nturtle.dot(3)' })), ['skipped']);
  const image = await recordOf({ source: 'from PIL import Image\nw, h = Image.open("m.png").size\nrange(w)' });
  assert.deepEqual(image.notes.at(-1), { kind: 'guessed', isImage: true });
});

test('the first suggested call gives the function a maze that it can solve', async () => {
  const walk = (test) => `
  if r < 0 or c < 0 or r >= len(m) or c >= len(m[0]) or ${test}: return False
  m[r][c] = 9
  return GOAL or go(m, r + 1, c, END) or go(m, r, c + 1, END)`;
  const toEnd = (test) => `def go(m, r, c, end):${walk(test)}`.replace('GOAL', '(r, c) == end').replace(/END/g, 'end');
  const toCorner = `def go(m, r, c, n):${walk('m[r][c] == 0')}`.replace('GOAL', 'r == c == n - 1').replace(/END/g, 'n');
  for (const [language, source, call] of [
    ['python', `def show(m): print(m)\n${toEnd('m[r][c] == 1')}`, /^go\(\[\[int\(s == "#"\)/],
    ['python', toEnd('m[(p := (r, c))[0]][c] == 7 or m[p[0]][p[1]] == 1'), /^go\(\[\[int\(s == "#"\)/],
    ['python', toEnd('m[r][c] == 0'), /^go\(\[\[int\(s != "#"\)/],
    ['python', `maze = [[0, 1], [0, 0]]\n${toEnd('m[r][c] == 1')}`, /^go\(maze, 0, 0, /],
    [
      'python',
      `${toCorner}\nclass A:\n  def __init__(self, m): self.m = m\n  def solve(self, n): return go(self.m, 0, 0, n)`,
      /^A\(\[\[1,1,0,1\].*\)\.solve\(4\)$/,
    ],
    [
      'javascript',
      `const solve = (maze, [r, c], goal) => 0, unused = 1;
function findPath(maze, row, col, end) {
  if (!maze[row] || maze[row][col] !== 0) return false;
  return (row === end[0] && col === end[1]) || findPath(maze, row + 1, col, end) || findPath(maze, row, col + 1, end);
}`,
      /^findPath\(grid\.map/,
    ],
  ]) {
    const taskOf = (call) => taskFor(parseMaze(mazeText), { language, source, mazeText, call });
    const [first] = suggestCalls(taskOf(), await recordOf(taskOf()), '#');
    assert.match(first, call);
    assert.equal((await outcomeOf(taskOf(first))).value, true, first);
  }
});

test('a program that has its own maze file is not given maze.txt as an argument', async () => {
  for (const [language, source] of Object.entries({
    python: 'import sys\nprint(open(sys.argv[1] if len(sys.argv) > 1 else "cave.txt").read()[:3])',
    javascript: 'console.log(require("fs").readFileSync(process.argv[2] ?? "cave.txt", "utf8").slice(0, 3))',
  }))
    for (const [name, output] of Object.entries({ 'cave.txt': 'own\n', 'maze.txt': 'own\n', 'README.txt': 'S.#\n' })) {
      const files = { [name]: 'own' };
      const more = { files, omitsMazeArgument: omitsMazeArgument({ source, files }) };
      assert.deepEqual(await run(language, source, more), ['finished', output], `${language} ${name}`);
    }
});

test('the outermost function is suggested before its helpers, with all its arguments', async () => {
  for (const [source, call] of [
    ['def walk(m, r, c): walk(m, r + 1, c)\ndef begin(): walk([[0]], 0, 0)', 'begin()'],
    [
      'def route(parents, at): route(parents, parents[at])\ndef breadth_first(start):\n  while start: pass',
      'breadth_first(start)',
    ],
    ['def solve(board: list[list[str]], origin: tuple[int, int]): pass', 'solve(grid, start)'],
  ]) {
    const task = taskFor(parseMaze(mazeText), { language: 'python', source, mazeText });
    assert.equal(suggestCalls(task, await recordOf(task), '#')[0], call);
  }
});
