// What `npm run site` makes: served under a subpath, and unzipped on a disk.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { parse } from 'parse5';
import { writeSite } from '../../scripts/site/site.js';
import { onMaze, partOf, useSite } from '../support/site.js';

const BASE = '/~teacher/cs%202/';
const site = useSite();
const temp = mkdtempSync(join(tmpdir(), 'maze-site-'));
const [hosted, unzipped] = [join(temp, 'site'), join(temp, 'maze-animator')];
const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile());

before(async () => {
  await writeSite(hosted);
  for (const path of filesIn(hosted)) site.routes.set(BASE + path, readFileSync(join(hosted, path)));
  for (const [path, content] of Object.entries(unzipSync(readFileSync(join(hosted, 'maze-animator.zip'))))) {
    mkdirSync(dirname(join(temp, path)), { recursive: true });
    writeFileSync(join(temp, path), content);
  }
});
after(() => rmSync(temp, { recursive: true }));

/** Opens a page of the site. A request for anything outside the site fails the test. */
const visit = (path, { prepare, viewport } = {}) =>
  site.visit(BASE + path, {
    viewport,
    async prepare(page) {
      page.on('request', (request) => {
        const url = request.url();
        if (!url.startsWith(site.origin + BASE) && !/^(data|blob):/.test(url)) site.complaints.push(`Asked for ${url}`);
      });
      await prepare?.(page);
    },
  });

const attributesIn = ({ attrs = [], childNodes = [] }) => [...attrs, ...childNodes.flatMap(attributesIn)];

/** The links of a folder's pages that lead to no file in it, or to no heading. */
function deadLinks(folder) {
  const files = filesIn(folder);
  const pages = new Map(
    files
      .filter((path) => path.endsWith('.html') && !path.startsWith('dist'))
      .map((path) => [path, attributesIn(parse(readFileSync(join(folder, path), 'utf8')))]),
  );
  assert.ok(pages.size > 30);
  const isDead = (from, { name, value }) => {
    const { protocol, pathname, hash } = new URL(value, `file://${BASE}${from}`);
    if (protocol !== 'file:') return name === 'src' && protocol !== 'data:';
    const path = pathname.slice(BASE.length).replace(/(^|\/)$/, '$1index.html');
    if (!pathname.startsWith(BASE) || !files.includes(path)) return true;
    if (!hash || !path.startsWith('docs/')) return false;
    return !pages.get(path).some((each) => each.name === 'id' && `#${each.value}` === decodeURIComponent(hash));
  };
  return [...pages].flatMap(([from, attributes]) =>
    attributes
      .filter((each) => ['href', 'src'].includes(each.name) && isDead(from, each))
      .map(({ value }) => `${from}: ${value}`),
  );
}

/** Scrolls to the page's first example, and waits for its maze and for its frame to fit it. */
async function runningExample(page) {
  const element = await page.$('.example iframe');
  await element.scrollIntoView();
  await page.waitForFunction((element) => element.style.height, {}, element);
  const frame = await element.contentFrame();
  await frame.waitForFunction(
    () => document.querySelector('maze-animator').maze && Math.abs(innerHeight - document.body.offsetHeight) <= 1,
  );
  return frame;
}

test('every link leads somewhere, on the site and in the zip', () => {
  assert.deepEqual(deadLinks(hosted), []);
  assert.deepEqual(deadLinks(unzipped), []);
});

test("the front page's maze plays and can be paused, and it waits under reduced motion", async () => {
  const page = await visit('index.html');
  await page.waitForFunction(() => document.querySelector('maze-animator').playing);
  await page.click(partOf('play-button'));
  assert.equal(await onMaze(page, ({ playing }) => playing), false);

  const still = await visit('index.html', {
    prepare: (page) => page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]),
  });
  assert.ok(await onMaze(still, (maze) => !maze.playing && maze.step === Number(maze.getAttribute('step'))));
});

test('the sidebar lists every page of the manual once', async () => {
  const page = await visit('docs/index.html');
  assert.deepEqual(
    (await page.$$eval('.contents a', (links) => links.map((link) => link.getAttribute('href')))).sort(),
    readdirSync(join(hosted, 'docs'))
      .filter((name) => name.endsWith('.html'))
      .sort(),
  );
});

test('a search leads to a page whose example runs as its code says', async () => {
  const page = await visit('docs/index.html');
  await page.type('#search input', 'hexagons');
  const result = await page.waitForSelector('#search a[href$="mazes.html"]');
  assert.equal(await result.evaluate(({ pathname }) => pathname), `${BASE}docs/mazes.html`);
  await Promise.all([page.waitForNavigation(), result.evaluate((link) => link.click())]);

  const frame = await runningExample(page);
  const written = await page.$eval(
    '.example pre',
    ({ textContent }) =>
      new DOMParser().parseFromString(textContent, 'text/html').querySelector('maze-animator').outerHTML,
  );
  assert.equal(await frame.$eval('maze-animator', ({ outerHTML }) => outerHTML), written);
});

for (const [scheme, width] of [
  ['light', 1280],
  ['dark', 360],
])
  test(`the front page and the manual pass axe, and fit the window: ${scheme}, ${width} px`, async () => {
    for (const path of ['index.html', 'docs/mazes.html']) {
      const page = await visit(path, {
        viewport: { width, height: 800 },
        prepare: (page) => page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: scheme }]),
      });
      await page.addScriptTag({ path: 'node_modules/axe-core/axe.min.js' });
      const { violations } = await page.evaluate(() => window.axe.run({ iframes: false, preload: false }));
      assert.deepEqual(
        violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${path} ${id} ${target}`)),
        [],
      );
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), path);
    }
  });

test('the zip works from disk', async () => {
  const front = pathToFileURL(join(unzipped, 'index.html')).href;
  const page = await site.visit(front);
  await page.waitForFunction(() => document.querySelector('maze-animator').playing);
  const follow = async (link) => {
    await page.goto(front);
    await Promise.all([page.waitForNavigation(), page.click(`main a[href="${link}"]`)]);
  };
  await follow('demo/index.html');
  await page.waitForFunction(() => document.querySelector('maze-animator').maze);
  // These two pages are empty until their scripts have run.
  for (const link of ['dist/builder.html', 'dist/results.html']) {
    await follow(link);
    await page.waitForSelector('h1');
  }
  await follow('docs/index.html');
  await runningExample(page);
});

test('the zip and the tarball each hold the command', () => {
  execFileSync('tar', ['-xzf', join(hosted, 'maze-animator.tgz'), '-C', temp]);
  for (const folder of [unzipped, join(temp, 'package')]) {
    const printed = execFileSync(process.execPath, [join(folder, 'dist/cli/maze-animator.js'), '--version']);
    assert.ok(String(printed).includes(version));
  }
});
