// The element in headless Chromium, with the log and the stack shown. From 3,000 steps a second, where those cannot be
// read, they show every fourth frame. The longest task is the median of three page loads.
import { readFileSync } from 'node:fs';
import { formatMaze, generateMaze } from 'maze-animator/core';
import puppeteer from 'puppeteer-core';
import { CHROME_ARGS, chromePath } from '../scripts/browser.js';
import { detail, median, ms, table } from './measure.js';

const browser = await puppeteer.launch({ executablePath: await chromePath(), args: CHROME_ARGS });
const HUGE = { rows: 1000, cols: 1000, seed: 1, panels: 'controls timeline log stack' };

async function inPage(measure, ...rest) {
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 800 });
  await page.addScriptTag({ content: readFileSync('dist/maze-animator.js', 'utf8') });
  await page.evaluate(() => {
    window.frame = () => new Promise(requestAnimationFrame);
    window.mount = async (properties) => {
      const element = document.body.appendChild(Object.assign(document.createElement('maze-animator'), properties));
      await element.updateComplete;
      for (let count = 0; count < 5; count++) await window.frame();
      return element;
    };
  });
  const result = await page.evaluate(measure, ...rest);
  await page.close();
  return result;
}

async function frameRates(properties) {
  const rate = async () => {
    const start = await window.frame();
    let frames = 1;
    while ((await window.frame()) - start < 4000) frames++;
    return frames / 4;
  };
  const empty = await rate();
  const element = await window.mount({ ...properties, speed: 10_000 });
  await element.play();
  return { empty, playing: await rate(), steps: element.step - properties.step };
}

/** The time from setting the step until that step is laid out and painted. */
async function seekTimes(properties) {
  const element = await window.mount(properties);
  const times = [];
  for (const share of [1, 0, 0.5, 0.1, 0.9, 0.3, 0.999, 0.001, 0.6, 0.59, 0.2]) {
    await window.frame();
    const start = performance.now();
    await Object.assign(element, { step: Math.floor(share * element.stepCount) }).updateComplete;
    element.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times;
}

async function longestTask(properties) {
  let longest = 0;
  new PerformanceObserver(
    (list) => (longest = Math.max(longest, ...list.getEntries().map(({ duration }) => duration))),
  ).observe({ type: 'longtask' });
  const pause = () => new Promise((resolve) => setTimeout(resolve, 400));
  await pause();
  const element = await window.mount(properties);
  for (const command of ['build', 'solve', 'viewSolution']) await element[command]().then(pause);
  return longest;
}

const row = table('work', 'build', 'search', 'target');
const inBothPhases = async (measure) => [await measure('build'), await measure('solve')];

for (const [name, properties] of Object.entries({
  '1000×1000': { ...HUGE, step: 100_000 },
  '300×300 hexagons': { ...HUGE, shape: 'hex', rows: 300, cols: 300, step: 1000 },
})) {
  const shares = await inBothPhases(async (phase) => {
    const { empty, playing, steps } = await inPage(frameRates, { ...properties, phase });
    detail(name, phase, `${playing} fps against ${empty}`, `${steps} steps in 4 s`);
    return `${Math.round((100 * playing) / empty)}%`;
  });
  row(`frame rate, ${name}`, ...shares, '90%');
}
for (const [side, frames] of [
  [40, 1],
  [1000, 6],
]) {
  const seeks = await inBothPhases(async (phase) => {
    const times = await inPage(seekTimes, { ...HUGE, rows: side, cols: side, phase });
    return `${ms(median(times))} (${ms(Math.max(...times))})`;
  });
  row(`seeking, ${side}×${side}, ms`, ...seeks, ms((frames * 1000) / 60));
}

const text = formatMaze(generateMaze({ rows: 500, cols: 500, seed: 1 }), 'matrix');
const longest = [];
for (const properties of [HUGE, { ...HUGE, solver: 'astar', loops: 0.1, traps: 0.1 }, { ...HUGE, text }]) {
  const load = () => inPage(longestTask, properties);
  const time = median([await load(), await load(), await load()]);
  longest.push(time ? `${ms(time)} ms` : 'under 50 ms');
}
console.log(
  `\nAt 1000×1000, the page is blocked for ${longest[0]} at most; ${longest[1]} with A\\*, loops and traps; and ${longest[2]} from CSV. The target is 100 ms.`,
);
await browser.close();
