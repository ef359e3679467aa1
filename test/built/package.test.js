import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

const script = readFileSync('dist/maze-animator.js');

// The goal is 80 kB: see docs/performance.md. Lower this as the script shrinks.
const SIZE_CEILING = 92_000;

test('the classic script has not grown, and keeps its licence notices', () => {
  assert.ok(gzipSync(script).length <= SIZE_CEILING, `${gzipSync(script).length} bytes gzipped`);
  assert.match(script.toString(), /Google LLC[^]*Johannes Baagøe/);
});

test('the core pulls in no Lit', async () => {
  const stdin = { contents: 'export { generateMaze } from "maze-animator/core"', resolveDir: '.' };
  const inputs = Object.keys((await build({ stdin, bundle: true, write: false, metafile: true })).metafile.inputs);
  assert.deepEqual(
    inputs.filter((file) => /node_modules|element|view/.test(file)),
    ['node_modules/seedrandom/lib/alea.js'],
  );
});

test('the exports are these, and import without a DOM', async () => {
  assert.deepEqual(Object.keys(await import('maze-animator')), ['MazeAnimator']);
  assert.equal(
    Object.keys(await import('maze-animator/core')).join(' '),
    'MazeError buildSteps formatMaze generateMaze parseMaze recurse registerGenerator registerSolver solveMaze solveSteps',
  );
});
