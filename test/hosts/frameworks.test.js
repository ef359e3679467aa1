import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { build } from 'esbuild';
import { onMaze, pageOf, SCRIPT, settled, solveByClick, untilPart, useSite } from '../support/site.js';

const site = useSite();
const FOLDER = 'test/fixtures/frameworks';

async function bundled(contents, options) {
  const { outputFiles } = await build({
    stdin: { contents, loader: 'tsx', resolveDir: FOLDER },
    bundle: true,
    write: false,
    jsx: 'automatic',
    conditions: ['production'],
    ...options,
  });
  return outputFiles[0].text;
}

/** The lesson reports the cost, and then removes its `rows`. */
async function checkLesson(page) {
  await untilPart(page, 'maze');
  await onMaze(page, (element) => Object.assign(element, { speed: 5000 }).solve());
  await page.waitForFunction(() => document.querySelector('output').textContent === '3');
  await settled(page);
  assert.equal(await onMaze(page, ({ maze }) => maze.rows), 10);
}

test('React 19: rendered on a server, then hydrated', async () => {
  const server = await bundled(
    `import { renderToString } from 'react-dom/server'; import { Lesson } from './lesson.tsx'; console.log(renderToString(<Lesson />));`,
    { platform: 'node' },
  );
  const { stdout, stderr } = spawnSync(process.execPath, { input: server, encoding: 'utf8' });
  assert.match(stdout, /<maze-animator rows="2"/, stderr);
  site.routes.set(
    '/react.js',
    await bundled(
      `import { hydrateRoot } from 'react-dom/client'; import { Lesson } from './lesson.tsx'; hydrateRoot(document.querySelector('div'), <Lesson />);`,
    ),
  );
  await solveByClick(await site.open(pageOf(`<div>${stdout.trim()}</div><script src="/react.js"></script>`, '')));
});

test('React 19', async () => {
  const client = `import { createRoot } from 'react-dom/client'; import { Lesson } from './lesson.tsx'; createRoot(document.querySelector('div')).render(<Lesson />);`;
  site.routes.set('/client.js', await bundled(client));
  await checkLesson(await site.open(pageOf('<div></div><script src="/client.js"></script>', '')));
});

test('Vue 3', async () => {
  const template = readFileSync(`${FOLDER}/Lesson.vue`, 'utf8').match(/<template>([^]*)<\/template>/)[1];
  const script = `const app = Vue.createApp({ data: () => ({ cost: null }), template: ${JSON.stringify(template)} });
    app.config.compilerOptions.isCustomElement = (tag) => tag === 'maze-animator';
    app.mount('div');`;
  await checkLesson(
    await site.open(
      pageOf(
        `<div></div><script>${script}</script>`,
        `${SCRIPT}<script src="/node_modules/vue/dist/vue.global.js"></script>`,
      ),
    ),
  );
});

test('the React and Vue lessons type-check, and a wrong property does not', () => {
  const { status, stdout } = spawnSync(process.execPath, ['node_modules/vue-tsc/bin/vue-tsc.js', '-p', FOLDER], {
    encoding: 'utf8',
  });
  assert.deepEqual([status, stdout], [0, '']);
});

test('properties that were set before the script arrived are kept', async () => {
  const early = `<script>Object.assign(document.querySelector('maze-animator'), { step: '4', rows: '2', cols: 3, seed: 3, buildFrom: 'random', randomize: 'false' })</script>`;
  const page = await site.open(pageOf(`<maze-animator rows="9"></maze-animator>${early}${SCRIPT}`, ''));
  assert.match(await onMaze(page, (element) => element.logText()), /BACK \(1, 1\) — depth 3$/);
  await solveByClick(page);
});
