import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

const script = readFileSync('dist/maze-animator.js');

// The target is 300 kB, and docs/performance.md says why it is missed. This ceiling shows any further growth.
const SIZE_CEILING = 365_000;

test('the classic script is under its ceiling, and keeps its licence notices', () => {
  assert.ok(gzipSync(script).length <= SIZE_CEILING, `${gzipSync(script).length} bytes gzipped`);
  const [notice] = /^\/\*![^]*?\*\//.exec(script.toString());
  for (const author of ['Google LLC', 'Johannes Baagøe', 'Arjun Barrett', 'Mike Bostock'])
    assert.ok(notice.includes(author), author);
});

test('past its notices the classic script is ASCII, since a page on disk may not name its encoding', () => {
  assert.equal(
    script
      .toString()
      .replace(/^\/\*![^]*?\*\//, '')
      .match(/[^\0-\x7f]/g),
    null,
  );
});

test('the core pulls in no Lit', async () => {
  const stdin = { contents: 'export { generateMaze } from "maze-animator/core"', resolveDir: '.' };
  const inputs = Object.keys((await build({ stdin, bundle: true, write: false, metafile: true })).metafile.inputs);
  assert.deepEqual(inputs.filter((file) => /node_modules|element|view/.test(file)).sort(), [
    'node_modules/fflate/esm/browser.js',
    'node_modules/seedrandom/lib/alea.js',
  ]);
});

test('the exports are these, and import without a DOM', async () => {
  assert.deepEqual(Object.keys(await import('maze-animator')), ['MazeAnimator', 'registerTranslation']);
  assert.equal(
    Object.keys(await import('maze-animator/core')).join(' '),
    'MazeError buildSteps checkRun formatMaze generateMaze parseMaze parseTrace recurse registerGenerator registerSolver solveMaze solveSteps',
  );
});
