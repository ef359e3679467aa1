// Takes the README's pictures, each of the markup that stands above it. It needs a build.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import puppeteer from 'puppeteer-core';
import { CHROME_ARGS, chromePath } from './browser.js';

const FORGETFUL_PROGRAM = `visited = set()

def solve(cell):
    if cell in goals:
        return True
    visited.add(cell)
    for nxt in passages(cell):
        if nxt not in visited:
            solve(nxt)
    return False

print(solve(start))`;

const partOf = (maze, name) =>
  maze.frame.waitForFunction(({ shadowRoot }, name) => shadowRoot.querySelector(`[part~=${name}]`), {}, maze, name);

/** What a reader does to reach each picture. */
const SCENES = {
  watch: (maze) => maze.evaluate((element) => Object.assign(element, { step: 16 }).updateComplete),
  async predict(maze) {
    await maze.evaluate((element) => element.solve());
    await partOf(maze, 'question');
  },
  async program(maze) {
    await maze.evaluate((element, program) => Object.assign(element, { program }).runProgram(), FORGETFUL_PROGRAM);
    const finding = await partOf(maze, 'finding');
    await finding.click();
  },
};

const EXAMPLE_AND_PICTURE = /```html\n([^`]*)```\n\n!\[.*\]\((docs\/pictures\/(\w+)\.png)\)/g;
const script = `<script src="${pathToFileURL('dist/maze-animator.js')}"></script>`;
const folder = mkdtempSync(join(tmpdir(), 'maze-pictures-'));
const browser = await puppeteer.launch({
  executablePath: await chromePath(),
  args: [...CHROME_ARGS, '--disable-lcd-text'],
});
try {
  for (const [, markup, path, name] of readFileSync('README.md', 'utf8').matchAll(EXAMPLE_AND_PICTURE)) {
    const file = join(folder, `${name}.html`);
    writeFileSync(file, `<!doctype html><meta charset="utf-8">${script}<body style="margin: 0">${markup}`);
    const page = await browser.newPage();
    await page.setViewport({ width: 900, height: 900, deviceScaleFactor: 1 });
    await page.goto(pathToFileURL(file).href);
    const maze = await page.$('maze-animator');
    await SCENES[name](maze);
    await page.mouse.move(0, 899);
    await maze.evaluate((element) => element.updateComplete.then(() => new Promise(requestAnimationFrame)));
    await maze.screenshot({ path });
  }
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
