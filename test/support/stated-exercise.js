// A program exercise with a call, a helper file and the teacher's tests, and a student who works on it.
import { randomBytes } from 'node:crypto';
import { chord } from './saved-work.js';
import { onMaze, partOf, settled, untilPart } from './site.js';

export const CALL = 'fewest(grid, start, goal)';
/** The walls are X here, so only a page that has these tests gives mazes which the helper file can read. */
export const TESTS = ['S..X\nXX.X\nT...', 'S.X\nXX.\nT..'];
/** A file that does not compress, and so would not fit into a result code. */
const NOTES = { 'data/notes.txt': randomBytes(6000).toString('hex') };

export const LANGUAGES = {
  python: {
    files: {
      ...NOTES,
      'moves.py': `def neighbours(grid, row, col):
    for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
        if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] != "X":
            yield r, c`,
    },
    right: `from moves import neighbours
def fewest(grid, start, goal):
    depth, queue = {tuple(start): 0}, [tuple(start)]
    while queue:
        cell = queue.pop(0)
        for other in neighbours(grid, *cell):
            if other not in depth:
                depth[other] = depth[cell] + 1
                queue.append(other)
    return depth.get(tuple(goal), -1)`,
  },
  javascript: {
    files: {
      ...NOTES,
      'moves.js': `exports.neighbours = (grid, [row, col]) =>
  [[row - 1, col], [row + 1, col], [row, col - 1], [row, col + 1]].filter(([r, c]) => (grid[r]?.[c] ?? 'X') !== 'X');`,
    },
    right: `const { neighbours } = require('./moves.js');
function fewest(grid, start, goal) {
  const [depth, queue] = [{ [start]: 0 }, [start]];
  while (queue.length > 0) {
    const cell = queue.shift();
    for (const other of neighbours(grid, cell)) {
      if (other in depth) continue;
      depth[other] = depth[cell] + 1;
      queue.push(other);
    }
  }
  return depth[goal] ?? -1;
}`,
  },
};

/** A stack in place of the queue. */
export const withStack = (source) => source.replace(/pop\(0\)|shift\(\)/, 'pop()');

export const attributesFor = (language) => ({
  exercise: 'program',
  solver: 'bfs',
  'program-language': language,
  'program-call': CALL,
  'program-answer': 'moves',
  'program-tests': JSON.stringify(TESTS),
  'program-files': JSON.stringify(LANGUAGES[language].files),
});

export const shadowTextOf = (frame) => onMaze(frame, ({ shadowRoot }) => shadowRoot.textContent);

/** Tests a program and hands it in. Gives the detail of `maze-result`. */
export async function handIn(frame, program) {
  await untilPart(frame, 'test-all-button');
  await frame.evaluate(() => addEventListener('maze-result', ({ detail }) => (window.result = detail)));
  await frame.waitForFunction(() => document.querySelector('maze-animator').shadowRoot.querySelector('.cm-content'));
  await frame.focus('maze-animator >>> .cm-content');
  await chord(frame.page(), 'a');
  await frame.page().keyboard.sendCharacter(program);
  await settled(frame);
  await (await frame.$(partOf('test-all-button'))).press('Enter');
  const button = await frame.$(partOf('hand-in-button'));
  await frame.waitForFunction((node) => node.ariaDisabled !== 'true', { timeout: 120_000 }, button);
  await button.press('Enter');
  await settled(frame);
  return frame.evaluate(() => window.result);
}
