// A rule that never fires looks just like a clean tree.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, test } from 'node:test';
import { ESLint } from 'eslint';
import config from '../../eslint.config.js';

const scratch = mkdtempSync(join(tmpdir(), 'maze-lint-'));
after(() => rmSync(scratch, { recursive: true }));

/** What the project's rules on imports say of the first file of a src/ that holds just these. */
async function complaintsOf(files) {
  const cwd = mkdtempSync(join(scratch, 'project-'));
  const paths = Object.entries(files).map(([name, code]) => {
    const path = join(cwd, 'src', name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, code);
    return path;
  });
  const [{ messages }] = await new ESLint({ cwd, overrideConfigFile: true, baseConfig: config }).lintFiles(paths[0]);
  return messages
    .filter(({ ruleId }) => !ruleId || ruleId.startsWith('imports/'))
    .map(({ message }) => message)
    .join('\n');
}

const FORMS = [
  (name) => `import { b } from '${name}';`,
  (name) => `import type { B } from '${name}';`,
  (name) => `export * from '${name}';`,
  (name) => `export type { B } from '${name}';`,
  (name) => `export type A = import('${name}').B;`,
  (name) => `export const a = () => import('${name}');`,
];

test('a layer imports itself and those below, and none above', async () => {
  const layers = ['core', 'view', 'element', 'features', 'entries'];
  for (const [rank, from] of layers.entries()) {
    for (const [toRank, to] of layers.entries()) {
      const complaints = await complaintsOf({ [`${from}/x/a.ts`]: `import '../../${to}/x/b.js';` });
      assert.match(complaints, toRank > rank ? new RegExp(`^${from} may not import ${to}`) : /^$/);
    }
  }
});

test("only an entry imports the sandbox's code, which knows only the core", async () => {
  assert.equal(await complaintsOf({ 'entries/a.ts': "import '../sandbox/b.js';" }), '');
  assert.equal(await complaintsOf({ 'sandbox/a.ts': "import '../core/b.js';" }), '');
  assert.match(await complaintsOf({ 'features/x/a.ts': "import '../../sandbox/b.js';" }), /may not import sandbox/);
  assert.match(await complaintsOf({ 'sandbox/a.ts': "import '../view/b.js';" }), /may not import view/);
});

test('the top index is an entry', async () => {
  assert.equal(await complaintsOf({ 'index.ts': "export * from './entries/index.js';" }), '');
  assert.match(await complaintsOf({ 'element/a.ts': "import '../index.js';" }), /may not import entries/);
});

test('the core and the view know no Lit', async () => {
  for (const name of ['lit', 'lit/directives/ref.js', 'lit-html', '@lit/reactive-element']) {
    for (const layer of ['core', 'view'])
      assert.match(await complaintsOf({ [`${layer}/a.ts`]: `import '${name}';` }), /may not import Lit/);
    assert.equal(await complaintsOf({ 'element/a.ts': `import '${name}';` }), '');
  }
});

test('a feature imports no other feature, in any form', async () => {
  for (const form of FORMS)
    assert.match(await complaintsOf({ 'features/quiz/a.ts': form('../stack/b.js') }), /quiz may not import stack/);
});

test('a circle is refused, in any form, and a diamond is not', async () => {
  for (const form of FORMS) {
    const files = { 'entries/a.ts': form('./b.js'), 'entries/b.ts': form('./c.js'), 'entries/c.ts': form('./a.js') };
    assert.equal(
      await complaintsOf(files),
      'A circle of imports: entries/a.ts → entries/b.ts → entries/c.ts → entries/a.ts',
    );
    assert.equal(
      await complaintsOf({ ...files, 'entries/a.ts': form('./b.js') + form('./c.js'), 'entries/c.ts': '' }),
      '',
    );
  }
});
