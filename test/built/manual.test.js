import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import * as core from 'maze-animator/core';
import { messageOf, onMaze, pageOf, SCRIPT, untilPart, useSite } from '../support/site.js';

const site = useSite();
site.routes.set('/maze-animator.js', readFileSync('dist/maze-animator.js'));
site.routes.set('/embed.html', readFileSync('dist/embed.html'));

const RUNNERS = {
  async html(example) {
    const code = example.replaceAll('https://example.edu/maze', site.origin);
    const page = await site.open(pageOf(code, code.includes('maze-animator.js') ? '' : SCRIPT));
    const frame = page.frames().at(-1);
    await untilPart(frame, 'maze');
    assert.equal(await messageOf(frame), '');
    await onMaze(
      frame,
      (element) => Object.assign(element, { quiz: false, exercise: null, student: null, step: 'end' }).updateComplete,
    );
    assert.match(
      await onMaze(frame, (element) => element.logText()),
      code.includes('lang/de.js') ? /GELÖST/ : /SOLVED/,
    );
  },
  /** Each `console.log` is followed by a comment with what it prints. */
  js(code) {
    const printed = execFileSync(process.execPath, ['--input-type=module'], { input: code, encoding: 'utf8' });
    assert.deepEqual(
      printed.trim().split('\n'),
      [...code.matchAll(/; \/\/ (.*)/g)].map(([, line]) => line),
    );
  },
  json(code) {
    const maze = core.parseMaze(code);
    assert.deepEqual(JSON.parse(core.formatMaze(maze, 'json')), JSON.parse(code));
    assert.equal(core.solveMaze(maze).outcome, 'solved');
  },
};

/** The anchors that GitHub gives a page's headings. */
const anchorsOf = (file) =>
  [...readFileSync(file, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replaceAll(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

const files = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
for (const file of files) {
  const text = readFileSync(file, 'utf8');
  [...text.matchAll(/^```(html|js|json)\n([^]*?)^```/gm)].forEach(([, language, code], index) => {
    test(`example ${index + 1} of ${file} works`, () => RUNNERS[language](code));
  });
  test(`the links of ${file} lead somewhere`, () => {
    const isBroken = (link) => {
      const [path, anchor] = link.split('#');
      const target = path ? join(dirname(file), path) : file;
      return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
    };
    assert.deepEqual([...text.matchAll(/\]\(([^)]+)/g)].map(([, link]) => link).filter(isBroken), []);
  });
}

test('the table of BFS against Dijkstra is what its command prints', () => {
  const tight = (text) => text.replaceAll(/[\s-]/g, '');
  assert.ok(
    tight(readFileSync('docs/algorithms.md', 'utf8')).includes(
      tight(execFileSync(process.execPath, ['scripts/traps-table.js'], { encoding: 'utf8' })),
    ),
  );
});
