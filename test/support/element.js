// For tests that run in the browser.
import { fixture, nextFrame, waitUntil } from '@open-wc/testing';
import { sendKeys, sendMouse } from '@web/test-runner-commands';
import '../../src/index.ts';
import { REAL_TIME } from '../../src/element/session/jobs.ts';
import { seedChance } from './chance.js';

/**
 * Jobs work in slices of time. This gives them a clock that moves only when it is read, so that a busy machine cannot
 * put off a small job whose result a test reads at once.
 */
export function setJobClock(msPerReading) {
  let time = 0;
  REAL_TIME.now = () => (time += msPerReading);
}

beforeEach(() => {
  setJobClock(1);
  seedChance(1);
  localStorage.clear();
});

// The runner hangs when it tries to report an assertion's DOM nodes, so a failure keeps only its message.
afterEach(function () {
  const { err } = this.currentTest;
  const hasNode = (value) => [value].flat().some((each) => each instanceof Node);
  if (err && [err.actual, err.expected].some(hasNode)) Object.assign(err, { actual: undefined, expected: undefined });
});

export async function mount(attributes = '', content = '') {
  const element = await fixture(`<maze-animator ${attributes}>${content}</maze-animator>`);
  await element.updateComplete;
  return element;
}

export const part = (element, name) => element.shadowRoot.querySelector(`[part~="${name}"]`);
export const all = (element, selector) => [...element.shadowRoot.querySelectorAll(selector)];
export const textOf = (node) => node.textContent.replace(/\s+/g, ' ').trim();
export const until = (check) => waitUntil(check, `never came true: ${check}`, { timeout: 40_000, interval: 10 });

export async function frames(count) {
  while (count-- > 0) await nextFrame();
}

export function middleOf(node) {
  node.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = node.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

export async function click(element, node) {
  await sendMouse({ type: 'click', position: middleOf(node) });
  await element.updateComplete;
}

export const press = (element, name) => click(element, part(element, `${name}-button`));

export async function keys(element, ...names) {
  for (const key of names) await sendKeys(typeof key === 'string' ? { press: key } : key);
  await element.updateComplete;
}

export function listen(element, type) {
  const details = [];
  element.addEventListener(type, ({ detail }) => details.push(detail));
  return details;
}

/** The log from the start of the search. */
export const solveLog = (element) =>
  element.logText().split('\n').slice(element.logText().split('\n').indexOf('── Solve started ──'));

export const canvasOf = (element) => element.shadowRoot.querySelector('canvas');

export function pixelsOf(element) {
  const canvas = canvasOf(element);
  return canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
}

const hexAt = ({ data, width }, x, y) =>
  `#${[0, 1, 2].map((channel) => data[(y * width + x) * 4 + channel].toString(16).padStart(2, '0')).join('')}`;

export const LIGHT = {
  wall: '#222c3a',
  floor: '#faf8f3',
  uncarved: '#dedcd8',
  frontier: '#0597b8',
  carved: '#7c8696',
  trying: '#238352',
  backtrack: '#d42323',
  deadEnd: '#a3554f',
  path: '#fcca3d',
  start: '#0f6b32',
  goal: '#f79f1a',
};

/** Finds a flat maze on the canvas by its outer wall, without the element's own geometry. */
export function survey(element, wall = LIGHT.wall) {
  const image = pixelsOf(element);
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(wall.slice(at, at + 2), 16));
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (let at = 0; at < image.data.length; at += 4) {
    if (image.data[at] !== red || image.data[at + 1] !== green || image.data[at + 2] !== blue) continue;
    const [x, y] = [(at / 4) % image.width, Math.floor(at / 4 / image.width)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  const pitch = (right - left - 1) / element.maze.cols;
  const point = (row, col) => [Math.round(left + 1 + col * pitch), Math.round(top + 1 + row * pitch)];
  return {
    /** The colour at a fractional row and column. */
    at: (row, col) => hexAt(image, ...point(row, col)),
    /** The colours inside a cell. */
    colors(row, col) {
      const [[x0, y0], [x1, y1]] = [point(row + 0.15, col + 0.15), point(row + 0.85, col + 0.85)];
      const colors = new Set();
      for (let y = y0; y < y1; y++) for (let x = x0; x < x1; x++) colors.add(hexAt(image, x, y));
      return [...colors];
    },
    /** Where a fractional row and column is in the window. */
    onScreen(row, col) {
      const box = canvasOf(element).getBoundingClientRect();
      const [x, y] = point(row, col);
      return [Math.round(box.x + (x * box.width) / image.width), Math.round(box.y + (y * box.height) / image.height)];
    },
  };
}

export async function clickCell(element, row, col, button = 'left') {
  await sendMouse({ type: 'click', position: survey(element).onScreen(row + 0.5, col + 0.5), button });
  await element.updateComplete;
}

export function hasColor(element, color) {
  const { data } = pixelsOf(element);
  const wanted = new Uint32Array(
    Uint8Array.from([1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16)).concat(255)).buffer,
  );
  return new Uint32Array(data.buffer).includes(wanted[0]);
}

/** How many pixels differ by more than antialiasing can explain. */
export function pixelsApart(one, other, slack = 24) {
  const [a, b] = [pixelsOf(one), pixelsOf(other)];
  if (a.width !== b.width || a.height !== b.height) return Infinity;
  return a.data.filter((value, at) => Math.abs(value - b.data[at]) > slack).length;
}

/** A new element with the same attributes as one that has been used. */
export async function twinOf(element) {
  const twin = await mount();
  for (const [name, value] of Object.entries(element.toAttributes())) twin.setAttribute(name, value);
  twin.style.cssText = element.style.cssText;
  await twin.updateComplete;
  await frames(2);
  return twin;
}

export const statsOf = (element) =>
  Object.fromEntries(all(element, 'dt').map((name) => [textOf(name), parseFloat(textOf(name.nextElementSibling))]));

/** The file that an action offers to save. */
export async function downloadBy(action) {
  const { prototype } = HTMLAnchorElement;
  const offered = new Promise(
    (resolve) =>
      (prototype.click = function () {
        resolve(this);
      }),
  );
  await action();
  const { download, href } = await offered;
  delete prototype.click;
  const blob = await (await fetch(href)).blob();
  return { name: download, blob, text: await blob.text() };
}
