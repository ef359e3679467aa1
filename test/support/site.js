// For tests of the built files: a server on loopback, and a browser to visit it.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { after, afterEach, before } from 'node:test';
import puppeteer from 'puppeteer-core';
import { CHROME_ARGS, chromePath, firefoxPath } from '../../scripts/browser.js';
import { seedChance } from './chance.js';
import { launchWebKit } from './webkit.js';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.mjs': 'text/javascript', '.css': 'text/css' };

export const SCRIPT = '<script src="/dist/maze-animator.js"></script>';

export const pageOf = (body, head = SCRIPT) =>
  `<!doctype html><html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Lesson</title><link rel="icon" href="data:,">${head}</head><body>${body}</body></html>`;

export async function launch(name = 'chrome', chromeArgs = []) {
  if (name === 'webkit') return launchWebKit();
  if (name === 'firefox') return puppeteer.launch({ browser: 'firefox', executablePath: await firefoxPath() });
  return puppeteer.launch({ executablePath: await chromePath(), args: [...CHROME_ARGS, ...chromeArgs] });
}

/** Serves the project's folder and `routes`. Any test whose page logs an error or a warning fails. */
export function useSite(browserName, chromeArgs) {
  const site = { routes: new Map(), requests: [], complaints: [] };
  const pages = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, site.origin);
    site.requests.push(pathname);
    const route = site.routes.get(pathname);
    if (typeof route === 'function') return route(response);
    const body = route ?? (await readFile(join('.', pathname)).catch(() => undefined));
    response
      .writeHead(body === undefined ? 404 : 200, { 'content-type': TYPES[extname(pathname)] ?? 'text/plain' })
      .end(body);
  });

  before(async () => {
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    site.origin = `http://127.0.0.1:${server.address().port}`;
    site.browser = await launch(browserName, chromeArgs);
  });
  afterEach(async () => {
    for (const page of pages.splice(0)) {
      // Drafts and attempts must not reach the next test. A sandboxed or blank page has no storage.
      await page.evaluate(() => localStorage.clear()).catch(() => {});
      await page.close();
    }
    assert.deepEqual(site.complaints.splice(0), []);
  });
  after(async () => {
    await site.browser.close();
    server.closeAllConnections();
    server.close();
  });

  site.visit = async (url, { viewport = { width: 1100, height: 900 }, prepare } = {}) => {
    const page = await site.browser.newPage();
    pages.push(page);
    page.on('pageerror', (error) => site.complaints.push(error.message));
    page.on('console', (message) => {
      // The tests themselves read the canvas back.
      const isOurs = /willReadFrequently/.test(message.text());
      if (['error', 'warn'].includes(message.type()) && !isOurs) site.complaints.push(message.text());
    });
    await page.setViewport(viewport);
    // The pages of one test differ, so that none shows another's maze by accident.
    await page.evaluateOnNewDocument(seedChance, pages.length);
    await prepare?.(page);
    await page.goto(new URL(url, site.origin).href);
    await settled(page);
    return page;
  };
  site.open = (html, options) => {
    const path = `/page-${site.routes.size}.html`;
    site.routes.set(path, html);
    return site.visit(path, options);
  };
  return site;
}

export const settled = (page) =>
  page.evaluate(async () => {
    await Promise.all([...document.querySelectorAll('maze-animator')].map((element) => element.updateComplete));
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  });

export const partOf = (name, host = 'maze-animator') => `${host} >>> [part~="${name}"]`;

/** Runs a function on the page's first element. */
export const onMaze = (page, action, ...rest) => page.$eval('maze-animator', action, ...rest);

/** Clicks Solve Maze or another button, and waits for the search to play to its end. */
export async function solveByClick(page, button = 'solve') {
  await onMaze(page, (element) => void (element.speed = 5000));
  await page.click(partOf(`${button}-button`));
  await page.waitForFunction(() => {
    const element = document.querySelector('maze-animator');
    return element.phase === 'solve' && !element.playing;
  });
  assert.match(await onMaze(page, (element) => element.logText()), /── SOLVED ──/);
}

export const messageOf = (page, host = 'maze-animator') =>
  page.$eval(host, ({ shadowRoot }) => shadowRoot.querySelector('[part=error]')?.textContent.trim() ?? '');

/** Presses a button of the export panel, and gives the text that it copies. */
export async function copiedBy(page, button, host = 'maze-animator') {
  await page.evaluate(() => void (navigator.clipboard.writeText = async (text) => void (window.copied = text)));
  await page.click(partOf(`${button}-button`, host));
  return page.evaluate(() => window.copied);
}

/** The colours on the first element's canvas, as "#rrggbb". */
export const colorsOf = (page, host = 'maze-animator') =>
  page.$eval(host, ({ shadowRoot }) => {
    const canvas = shadowRoot.querySelector('canvas');
    const pixels = new Uint32Array(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    const hex = (pixel) => [0, 8, 16].map((shift) => ((pixel >> shift) & 255).toString(16).padStart(2, '0')).join('');
    return [...new Set(pixels)].map((pixel) => `#${hex(pixel)}`);
  });

export async function untilColor(page, color, host) {
  for (let tries = 0; !(await colorsOf(page, host)).includes(color); tries++) {
    assert.ok(tries < 300, `${color} never appeared`);
    await settled(page);
  }
}

/** Where the middle of a cell is in the window, going by the outer wall on the canvas. */
export const pointAt = (page, row, col) =>
  onMaze(
    page,
    ({ shadowRoot, maze }, row, col) => {
      const canvas = shadowRoot.querySelector('canvas');
      const { data, width, height } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      const walls = [...new Uint32Array(data.buffer).entries()]
        .filter(([, pixel]) => pixel === 0xff3a2c22)
        .map(([at]) => at);
      const between = (places, share) => {
        places.sort((a, b) => a - b);
        return places[0] + share * (places.at(-1) - places[0]);
      };
      const box = canvas.getBoundingClientRect();
      return [
        box.x +
          (between(
            walls.map((at) => at % width),
            (col + 0.5) / maze.cols,
          ) *
            box.width) /
            width,
        box.y +
          (between(
            walls.map((at) => Math.floor(at / width)),
            (row + 0.5) / maze.rows,
          ) *
            box.height) /
            height,
      ];
    },
    row,
    col,
  );

/** `waitForSelector` sees no change inside a shadow root. */
export const untilPart = (page, name) =>
  page.waitForFunction(
    (name) => document.querySelector('maze-animator')?.shadowRoot?.querySelector(`[part~="${name}"]`),
    {},
    name,
  );
