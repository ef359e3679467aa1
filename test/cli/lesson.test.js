import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { readLesson } from '../../src/apps/cli/mark/lesson.ts';
import { writeFiles } from '../support/class.js';

const folder = mkdtempSync(join(tmpdir(), 'maze-lesson-'));
after(() => rmSync(folder, { recursive: true }));

const read = (html, choice = '', files = {}) =>
  readLesson(join(writeFiles(folder, { 'lesson.html': html, ...files }), `lesson.html${choice}`));
const tag = (attributes, children = '') => `<maze-animator ${attributes}>${children}</maze-animator>`;

test('children, entities, the title and the language are read as a browser reads them', async () => {
  const children = `
    <pre>
      S.#
      ..T
    </pre>
    <pre slot=test>S&#46;<b>.</b>T</pre>
    <script type="text/plain" slot="file" data-name="util.py">
      def less(a, b):
          return a < b and "&lt;"
    </script>`;
  const attributes = 'EXERCISE=program solver="bfs" diagonals=safe program-call="solve(grid, &quot;a > b&quot;)"';
  const lesson = await read(`<html lang="de"><title>A &amp;\n B</title>${tag(attributes, children)}`);
  const { call, minimizes, diagonals, mazeTexts } = lesson.assignment;
  assert.deepEqual([call, minimizes, diagonals], ['solve(grid, "a > b")', 'moves', 'safe']);
  assert.deepEqual(mazeTexts, ['S.#\n..T', 'S..T']);
  assert.deepEqual(lesson.files, { 'util.py': 'def less(a, b):\n    return a < b and "&lt;"' });
  assert.deepEqual([lesson.title, lesson.lang, lesson.moveRules], ['A & B', 'de', []]);
});

test('src is a file beside the lesson, and never an address on the network', async () => {
  const lesson = await read(tag('exercise="program" src="mazes/a%20b.txt?v=2"'), '', { 'mazes/a b.txt': 'S#\n.T' });
  assert.deepEqual(lesson.assignment.mazeTexts, ['S#\n.T']);
  for (const src of ['gone.txt', 'http://127.0.0.1:1/maze.txt'])
    await assert.rejects(read(tag(`exercise="program" src="${src}"`)), /not a file on this computer/);
});

test('a frame of embed.html, with a link to the same address, is one assignment', async () => {
  const fields = new URLSearchParams({ exercise: 'program', 'program-tests': '["S.\\n#T"]', 'lang.json': '"fr"' });
  const address = `maze/embed.html#${fields}`.replaceAll('&', '&amp;');
  const { assignment, lang } = await read(`<iframe src="${address}"></iframe><a href="${address}">Open</a>`);
  assert.deepEqual([assignment.mazeTexts, lang], [['S.\n#T'], 'fr']);
});

test('a value that the export panel sets by script is read', async () => {
  const setter = 'document.currentScript.previousElementSibling.setAttribute("program-input", "a\\u0000\\"");';
  assert.equal((await read(`${tag('exercise="program"')}\n<script>${setter}</script>`)).input, 'a\0"');
});

test('examples and other tags are passed over, and the teacher chooses among several assignments', async () => {
  const example = tag('exercise="program"');
  const others = `${tag('rows="x"')}<!-- ${example} --><template>${example}</template><textarea>${example}</textarea>`;
  const one = `${others}\n<div id="one">${tag('program-answer="found"')}</div>`;
  assert.equal((await read(one)).assignment.answer, 'found');
  const two = `${one}\n${tag('exercise="program" program-answer="path"')}`;
  await assert.rejects(read(two), /more than one.*\n.*lesson\.html#one +\(line 2\)\n.*lesson\.html#2 +\(line 3\)/);
  assert.equal((await read(two, '#one')).assignment.answer, 'found');
  assert.equal((await read(two, '#2')).assignment.answer, 'path');
  await assert.rejects(read(one, '#three'), /no program assignment at #three/);
  await assert.rejects(read(others), /Add exercise="program"/);
  await assert.rejects(read('<p>Hello'), /has no <maze-animator> tag/);
});

test('a bad setting is refused with the message of the element', async () => {
  for (const [attributes, message] of [
    ['program-answer="length"', /line 1: .*program-answer.*moves/],
    ['exercise="programme"', /exercise.*programme/],
    ['exercise="program" solver="bsf"', /bsf/],
    ['exercise="program" program-tests="[1"', /program-tests/],
    [`exercise="program" program-files='{"../a.py": ""}'`, /\.\.\/a\.py/],
    [`exercise="program" program-tests='["hello"]'`, /test maze/i],
  ])
    await assert.rejects(read(tag(attributes)), message);
});
