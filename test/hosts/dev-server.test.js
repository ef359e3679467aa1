import assert from 'node:assert/strict';
import { appendFileSync, cpSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { createServer } from 'vite';
import { solveByClick, useSite } from '../support/site.js';

const site = useSite();

test('the dev server shows the site with no build, and reloads it when the source changes', async (context) => {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'maze-dev-')));
  const pages = ['index.html', 'demo', 'docs', 'README.md', 'CHANGELOG.md'];
  for (const name of [...pages, 'src', 'scripts', 'licenses', 'vite.config.ts', 'package.json', 'tsconfig.json'])
    cpSync(name, join(root, name), { recursive: true });
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
  const server = await createServer({ root, logLevel: 'warn', server: { host: '127.0.0.1', port: 0 } });
  context.after(() => server.close().then(() => rmSync(root, { recursive: true })));
  const [origin] = (await server.listen()).resolvedUrls.local;

  const front = await site.visit(origin);
  await front.waitForFunction(() => document.querySelector('maze-animator').playing);
  const links = await front.$$eval('a:not([download])', (all) => all.map(({ href }) => href));
  for (const link of new Set(links)) assert.match(await (await fetch(link)).text(), /<title>/, link);

  await front.goto(`${origin}docs/`);
  await front.type('#search input', 'hexagons');
  await front.waitForSelector('#search a[href*="/docs/mazes.html"]');
  appendFileSync(join(root, 'docs/mazes.md'), '\nA new sentence.\n');
  await front.waitForFunction(async () => (await (await fetch('mazes.html')).text()).includes('A new sentence.'), {
    polling: 200,
  });

  assert.match(await (await fetch(`${origin}docs/examples/mazes-1.html`)).text(), /<maze-animator/);

  await solveByClick(await site.visit(`${origin}dist/embed.html#seed=7`));

  for (const file of ['runner.html', 'editor.js', 'python/pyodide-asm-wasm-1.js'])
    assert.match(await (await fetch(`${origin}dist/program/${file}`)).text(), /default-src 'none'|currentScript/);

  // This page's inline scripts use the global, so it would complain of a script that came late.
  const connected = new Promise((resolve) => server.ws.on('connection', resolve));
  const page = await site.visit(`${origin}demo/algorithms.html`);
  assert.ok(await page.$$eval('maze-animator', (all) => all.length > 0 && all.every(({ maze }) => maze)));
  await connected;
  appendFileSync(join(root, 'src/entries/classic.ts'), "document.title = 'Changed';\n");
  await page.waitForFunction(() => document.title === 'Changed');
});
