// The built command against the built element in a browser.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { countsDouble, neverNorth, runCommand, SOLVERS, writeFiles } from '../support/class.js';
import { onMaze, pageOf, useSite } from '../support/site.js';
import { needs } from '../support/tools.js';

const site = useSite();
const scratch = mkdtempSync(join(tmpdir(), 'maze-same-'));
after(() => rmSync(scratch, { recursive: true }));

const [python, javascript] = [SOLVERS['solver.py'], SOLVERS['solver.js']];
const CALL = 'program-call="solve(grid, start, goal)"';
const downAndRight = (source) => neverNorth(source).replace('col - 1', 'col + 1');

const LESSONS = {
  'a call, with the teacher’s mazes and file': [
    `<maze-animator exercise="program" student="Ada" solver="bfs" ${CALL} program-answer="moves">
      <pre slot="test">
        S..&num;
        .#..
        ...T
      </pre>
      <pre slot="file" data-name="walls.py">WALL = &quot;#&quot;</pre>
    </maze-animator>`,
    {
      'right.py': `from walls import WALL\n${python.replace('"#"', 'WALL')}`,
      'stack.py': python.replace('popleft', 'pop'),
      'right.js': javascript,
      'endless.js': javascript.replace('.shift()', '[0]'),
    },
  ],
  'a whole program, with the page’s maze and a learnt answer': [
    `<maze-animator exercise="program" solver="bfs" text="#####&#10;#S#T#&#10;#...#&#10;#####"
      program-tests='["#####\\n#S..#\\n##T.#\\n#####"]'></maze-animator>`,
    { 'north.py': neverNorth(python), 'right.js': javascript, 'double.js': countsDouble(javascript) },
  ],
  'practice, in which other moves are allowed': [
    `<maze-animator panels="program" ${CALL} program-answer="found"></maze-animator>`,
    {
      'right.js': downAndRight(javascript).replace('return moves', 'return true').replace('return -1', 'return false'),
      'yes.js': 'const solve = () => true;',
      'broken.js': 'function solve( {',
    },
  ],
};

for (const [name, [tag, programs]] of Object.entries(LESSONS)) {
  test(`the page and the command give the same marks for ${name}`, needs('bwrap'), async () => {
    const folder = writeFiles(mkdtempSync(join(scratch, 'class-')), { 'lesson.html': pageOf(tag), ...programs });
    const { stdout, stderr } = await runCommand(folder, ['mark', 'lesson.html', '.', '--json']);
    const page = await site.open(pageOf(tag));
    const inPage = [];
    for (const student of Object.keys(programs).sort()) {
      const settings = {
        program: programs[student],
        programLanguage: student.endsWith('py') ? 'python' : 'javascript',
      };
      const { score, outOf } = await onMaze(page, (maze, all) => Object.assign(maze, all).testProgram(), settings);
      assert.equal(score === outOf, student.startsWith('right'), student);
      inPage.push({ student, score, outOf });
    }
    assert.deepEqual(JSON.parse(stdout), inPage, stderr);
  });
}
