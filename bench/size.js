// The gzipped size of the classic script, and of the files of the lazy entry that a tag with no attributes fetches.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import puppeteer from 'puppeteer-core';
import { CHROME_ARGS, chromePath } from '../scripts/browser.js';

const kilobytes = (files) =>
  (files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0) / 1000).toFixed(1);

// Without this flag, a page on disk cannot import a module.
const args = [...CHROME_ARGS, '--allow-file-access-from-files'];
const browser = await puppeteer.launch({ executablePath: await chromePath(), args });
const fetched = [];
try {
  const page = await browser.newPage();
  await page.goto(pathToFileURL('dist/lazy/').href);
  page.on('request', (request) => request.url().endsWith('.js') && fetched.push(new URL(request.url())));
  await page.evaluate(async (address) => {
    await import(address);
    await document.body.appendChild(document.createElement('maze-animator')).solve();
  }, pathToFileURL('dist/lazy/maze-animator.js').href);
} finally {
  await browser.close();
}
console.log(
  `Gzipped, \`maze-animator.js\` is ${kilobytes(['dist/maze-animator.js'])} kB. With the lazy script, a tag with no attributes fetches ${kilobytes(fetched)} kB.`,
);
