// Takes the README's pictures, each of one of its examples. It needs a build, and the type is the system's.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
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

const STEP_MS = 400;
const LAST_STEP_MS = 3000;

/** Longer than the ring takes to glide to the next cell. */
const SETTLE_MS = 300;

async function screenshotOf(maze, options) {
  await maze.evaluate((element) => element.updateComplete);
  await delay(SETTLE_MS);
  return maze.screenshot(options);
}

/** A screenshot of each step, joined by the export panel's own GIF writer. */
async function gifOf(maze) {
  const frames = [];
  const stepCount = await maze.evaluate((element) => element.stepCount);
  for (let step = 1; step <= stepCount; step++) {
    await maze.evaluate((element, step) => element.seek(step), step);
    const png = await screenshotOf(maze, { encoding: 'base64' });
    frames.push({ png, duration: step === stepCount ? LAST_STEP_MS : STEP_MS });
  }
  const { outputFiles } = await build({
    entryPoints: ['src/features/export/slides/gif-writer.ts'],
    bundle: true,
    globalName: 'gif',
    write: false,
  });
  await maze.frame.addScriptTag({ content: outputFiles[0].text });
  const bytes = await maze.frame.evaluate(async (frames) => {
    const writer = new globalThis.gif.GifWriter();
    for (const { png, duration } of frames) {
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      writer.add(context.getImageData(0, 0, image.width, image.height), duration);
    }
    return [...new Uint8Array(await writer.finish().arrayBuffer())];
  }, frames);
  return Buffer.from(bytes);
}

/** What a reader does to reach each picture, in the order of the README's examples. */
const SCENES = {
  'watch.gif': gifOf,
  async 'predict.png'(maze) {
    await maze.evaluate((element) => element.solve());
    await partOf(maze, 'question');
    return screenshotOf(maze);
  },
  async 'program.png'(maze) {
    await maze.evaluate((element, program) => Object.assign(element, { program }).runProgram(), FORGETFUL_PROGRAM);
    const finding = await partOf(maze, 'finding');
    await finding.click();
    await maze.frame.page().mouse.move(0, 899);
    return screenshotOf(maze);
  },
};

const examples = readFileSync('README.md', 'utf8').match(/^<maze-animator .*/gm);
const script = `<script src="${pathToFileURL('dist/maze-animator.js')}"></script>`;
const folder = mkdtempSync(join(tmpdir(), 'maze-pictures-'));
const browser = await puppeteer.launch({
  executablePath: await chromePath(),
  args: [...CHROME_ARGS, '--disable-lcd-text'],
});
try {
  for (const [index, [name, take]] of Object.entries(SCENES).entries()) {
    const file = join(folder, `${name}.html`);
    writeFileSync(file, `<!doctype html><meta charset="utf-8">${script}<body style="margin: 0">${examples[index]}`);
    const page = await browser.newPage();
    await page.setViewport({ width: 900, height: 900, deviceScaleFactor: 1 });
    await page.goto(pathToFileURL(file).href);
    const maze = await page.$('maze-animator');
    await partOf(maze, 'maze');
    writeFileSync(`docs/pictures/${name}`, await take(maze));
    await page.close();
  }
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
