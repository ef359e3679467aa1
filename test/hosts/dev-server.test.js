import assert from 'node:assert/strict';
import { appendFileSync, cpSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { createServer } from 'vite';
import { solveByClick, useSite } from '../support/site.js';

const site = useSite();

test('the dev server shows the demo with no build, and reloads it when the source changes', async (context) => {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'maze-dev-')));
  for (const name of ['src', 'demo', 'scripts', 'licenses', 'vite.config.ts', 'package.json', 'tsconfig.json'])
    cpSync(name, join(root, name), { recursive: true });
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
  const server = await createServer({ root, logLevel: 'warn', server: { host: '127.0.0.1', port: 0 } });
  context.after(() => server.close().then(() => rmSync(root, { recursive: true })));
  const [origin] = (await server.listen()).resolvedUrls.local;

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
