// The import rules are run on a src/ that breaks them, because a rule that never fires looks just like a clean tree.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { test } from 'node:test';

const HIGHER = 'no-import-from-a-higher-layer';

/** Each file, its code, and the rule that it breaks. */
const FILES = [
  ['core/plain.ts', "import '../lang/plain.js';"],
  ['lang/plain.ts', ''],
  ['view/plain.ts', "import '../core/plain.js';"],
  ['sandbox/plain.ts', "import '../core/plain.js';"],
  ['element/plain.ts', "import 'lit'; import '../view/plain.js';"],
  ['features/one/plain.ts', "import '../../element/plain.js';"],
  ['features/four/plain.ts', ''],
  ['features/two/plain.ts', "import '../one/plain.js';"],
  ['entries/plain.ts', "import '../sandbox/plain.js'; import '../features/two/plain.js';"],
  ['index.ts', "import './entries/plain.js';"],
  ['core/value.ts', "import { a } from '../view/plain.js';", HIGHER],
  ['judge/type.ts', "import type { A } from '../view/plain.js';", HIGHER],
  ['view/export.ts', "export type { A } from '../element/plain.js';", HIGHER],
  ['element/inline.ts', "export type A = import('../features/four/plain.js').A;", HIGHER],
  ['features/three/dynamic.ts', "export const a = () => import('../../index.js');", HIGHER],
  ['features/three/sandbox.ts', "import '../../sandbox/plain.js';", 'only-entries-import-the-sandbox'],
  ['sandbox/view.ts', "import '../view/plain.js';", 'the-sandbox-imports-no-view'],
  ['view/lit.ts', "import 'lit/directives/ref.js';", 'no-lit-below-the-element'],
  ['core/first.ts', "import type { A } from './second.js';", 'no-circle'],
  ['core/second.ts', "import type { A } from './first.js';"],
];

test('each rule on imports refuses what it should, in any form, and nothing else', (context) => {
  const cwd = mkdtempSync(join(tmpdir(), 'maze-imports-'));
  context.after(() => rmSync(cwd, { recursive: true }));
  symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'), 'junction');
  const circleOfFeatures = [
    ['features/left/a.ts', "import '../right/b.js';"],
    ['features/left/b.ts', ''],
    ['features/right/a.ts', "import '../left/b.js';"],
    ['features/right/b.ts', ''],
  ];
  for (const [name, code] of [...FILES, ...circleOfFeatures]) {
    mkdirSync(dirname(join(cwd, 'src', name)), { recursive: true });
    writeFileSync(join(cwd, 'src', name), code);
  }

  const command = ['node_modules/dependency-cruiser/bin/dependency-cruise.mjs', 'src', '--output-type', 'json'];
  const { stdout } = spawnSync(process.execPath, [...command, '--config', resolve('.dependency-cruiser.js')], { cwd });
  const broken = JSON.parse(stdout).summary.violations.map(({ from, rule }) => `${from} ${rule.name}`);
  const expected = FILES.flatMap(([name, , rule]) => (rule ? `src/${name} ${rule}` : []));
  assert.deepEqual(
    broken.sort(),
    [...expected, 'src/features/left no-circle-of-features', 'src/features/right no-circle-of-features'].sort(),
  );
});
