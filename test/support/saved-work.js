// For tests of saved work. Nothing here clears storage: a new tab stands for the next person at one computer.
import { onMaze, pageOf, partOf, settled } from './site.js';

export const WALK = 'exercise="walk" text="S.....G"';
export const LAB = 'exercise="program" seed="28" rows="4" cols="4" program-language="javascript"';

export const tagOf = (attributes, starter) =>
  `<maze-animator ${attributes}>${starter ? `<pre slot="program">${starter}</pre>` : ''}</maze-animator>`;

/** Sets what is at an address, and opens it in a new tab. */
export function publish(site, address, body, options) {
  site.routes.set(address.replace(/[?#].*/, ''), pageOf(body));
  return site.visit(address, options);
}

export const has = async (page, part, host) => (await page.$(partOf(part, host))) !== null;
export const textOf = (page, part, host) => page.$eval(partOf(part, host), (node) => node.textContent.trim());
export const reload = async (page) => (await page.bringToFront(), await page.reload(), settled(page));
export const programOf = (page, host = 'maze-animator') => page.$eval(host, ({ program }) => program ?? null);

export async function press(page, name, host) {
  await page.bringToFront();
  await page.click(partOf(`${name}-button`, host));
  await settled(page);
}

export async function set(page, values) {
  await onMaze(page, (element, given) => void Object.assign(element, given), values);
  await settled(page);
}

export async function signIn(page, name, host) {
  await page.bringToFront();
  await page.focus(partOf('student-field', host));
  await page.keyboard.type(`${name}\n`);
  await settled(page);
}

export async function chord(page, key) {
  await page.keyboard.down('Control');
  await page.keyboard.press(key);
  await page.keyboard.up('Control');
}

export async function focusEditor(page, host = 'maze-animator') {
  await page.bringToFront();
  await page.waitForFunction((at) => document.querySelector(at).shadowRoot.querySelector('.cm-content'), {}, host);
  await page.focus(`${host} >>> .cm-content`);
}

/** Adds text at the end of the program. */
export async function type(page, text, host) {
  await focusEditor(page, host);
  await chord(page, 'End');
  await page.keyboard.sendCharacter(text);
  await settled(page);
}

/** The column that a walk along the corridor has reached. */
export async function columnOf(page, host) {
  await page.bringToFront();
  await settled(page);
  return Number(/You go east to \(0, (\d)\)/.exec(await textOf(page, 'walk-news', host))?.[1] ?? 0);
}

export async function walk(page, moves, host) {
  for (let move = 0; move < moves; move++) {
    await page.bringToFront();
    await page.focus(partOf('walk-east-button', host));
    await page.keyboard.press('Enter');
    await settled(page);
  }
}

/** As a tab that the browser has frozen, it hears of no other tab's changes. */
export const ASLEEP = {
  prepare: (page) =>
    page.evaluateOnNewDocument(() => addEventListener('storage', (event) => event.stopImmediatePropagation(), true)),
};
