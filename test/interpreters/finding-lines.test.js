// A finding leads to the line of the mistake where the record shows it, and otherwise says that it is only the symptom.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseMaze } from '../../src/entries/core.ts';
import { analyzeRun } from '../../src/features/program/analyze-run.ts';
import { prepareTask } from '../../src/features/program/program-run.ts';
import { PROGRAM_LIMITS } from '../../src/judge/program/task.ts';
import { readPrograms, recordOf } from '../support/programs.js';

// An endless loop is cut short sooner than in a page.
PROGRAM_LIMITS.moments = 30_000;

/** The first finding of a program, with the text of its line. */
async function firstFinding({ source, language = 'python', args = [], given = 'S.#\n#..\n#.G\n' }) {
  const maze = parseMaze(given);
  const task = prepareTask({ source, language, args: args.join(' ') }, maze, given, {});
  const mazeOf = ({ text, options }) => parseMaze(text, options);
  const job = analyzeRun({ task, maze, record: await recordOf(task) }, { reference: {}, mazeOf });
  let next;
  while (!(next = job.next()).done);
  const [finding] = next.value.findings;
  return { ...finding, text: source.split('\n')[finding.line - 1]?.trim() };
}

/** The line that a teacher would mark, for the programs whose record shows it. */
const MISTAKES = {
  'dropped-result.py': ['adviceDropped', 'solve(maze, row, col + 1)'],
  'forgets-to-return.py': ['adviceDropped', 'self.dfs(n)'],
  'for-each-return.js': ['adviceDropped', '[[0, 1], [1, 0], [0, -1], [-1, 0]].forEach(([dr, dc]) => {'],
  'returns-first-try.py': ['adviceLeavesLoop', 'return find_way(lab, r + dr, c + dc)'],
  'misspelt-name.py': ['adviceRaised', 'return parent[here]'],
  'assigns-constant.js': ['adviceRaised', "if (maze[pos[0]][pos[1]] === 'E') best = steps;"],
  'row-undefined.js': ['adviceRaised', "if (maze[nr][nc] === 0 && !seen[nr + ',' + nc] && go(nr, nc)) return true;"],
};

for (const program of readPrograms().filter(({ finding }) => finding)) {
  const mistake = MISTAKES[program.name];
  test(`${program.name} ${mistake ? 'leads to its mistake' : 'shows only a symptom'}`, async () => {
    const { advice, text } = await firstFinding(program);
    if (mistake) assert.deepEqual([...advice, text], mistake);
    else assert.equal(advice[0], 'adviceSymptom');
  });
}

const depthFirst = (loop) => `
maze = ["....",
        "S#.#",
        ".#G#"]
seen = set()
def solve(row, col):
    if maze[row][col] == "G":
        return True
    seen.add((row, col))
    for r, c in ${loop}
    return False
print(solve(1, 0))
`;
const IS_OPEN = '0 <= r < 3 and 0 <= c < 4 and maze[r][c] != "#" and (r, c) not in seen';

test('a dropped result names the call that dropped it, and not the next call that fails', async () => {
  const source = depthFirst(`[(row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)]:
        if ${IS_OPEN}:
            solve(r, c)`).replace('"S#.#"', '"S#.."');
  const { message, text } = await firstFinding({ source });
  assert.match(message, /the call at \(1, 2\)/);
  assert.equal(text, 'solve(r, c)');
});

test('a return in place of a continue is the mistake', async () => {
  const source = depthFirst(`[(row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)]:
        if not (${IS_OPEN}):
            return False  # here
        if solve(r, c):
            return True`);
  const { advice, text } = await firstFinding({ source });
  assert.deepEqual([...advice, text], ['adviceLeavesLoop', 'return False  # here']);
});

test('a return after the loop is not blamed for a direction that is missing', async () => {
  const source = depthFirst(`[(row + 1, col), (row - 1, col), (row, col - 1)]:
        if ${IS_OPEN} and solve(r, c):
            return True`);
  const { kind, advice, line } = await firstFinding({ source });
  assert.deepEqual([kind, advice, line], ['missed-move', ['adviceSymptom', 'adviceMoves'], undefined]);
});

test('a loop that never ends shows only a symptom, and a syntax error needs no advice', async () => {
  assert.deepEqual((await firstFinding({ source: 'while True:\n    pass\n' })).advice, ['adviceSymptom']);
  const { advice, line } = await firstFinding({ source: 'a = 1\nif a\n    pass\n' });
  assert.deepEqual([advice, line], [undefined, 2]);
});
