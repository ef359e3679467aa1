// In a narrow column or on a phone, no text is cut and the mazes stay large enough to use.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { messageOf, onMaze, pageOf, partOf, SCRIPT, settled, untilPart, useSite } from '../support/site.js';

const site = useSite();
const TRANSLATIONS = ['de', 'es', 'fr', 'zh'];
const SCRIPTS = SCRIPT + TRANSLATIONS.map((lang) => `<script src="/dist/lang/${lang}.js"></script>`).join('');

const open = (attributes, width = 690) =>
  site.open(pageOf(`<style>body { margin: 0 }</style><maze-animator ${attributes}></maze-animator>`, SCRIPTS), {
    viewport: { width, height: 800 },
  });

async function inEachLanguageAndWidth(attributes, findFaults) {
  const page = await open(attributes);
  for (const width of [360, 690]) {
    await page.setViewport({ width, height: 800 });
    for (const lang of ['en', ...TRANSLATIONS]) {
      await onMaze(page, (element, lang) => void (element.lang = lang), lang);
      await settled(page);
      assert.deepEqual(await onMaze(page, findFaults), [], `${lang} at ${width} px`);
    }
  }
}

function logFaults({ shadowRoot }) {
  const box = shadowRoot.querySelector('[part=log] .scroller').getBoundingClientRect();
  const lines = [...shadowRoot.querySelectorAll('.line')];
  const isWithin = (inner, outer) =>
    ['top', 'left'].every((edge) => inner[edge] > outer[edge] - 1) &&
    ['bottom', 'right'].every((edge) => inner[edge] < outer[edge] + 1);
  const cut = lines.filter((line) => {
    const [row, text] = [line.getBoundingClientRect(), new Range()];
    text.selectNodeContents(line.lastElementChild);
    return !isWithin(text.getBoundingClientRect(), row) || !isWithin(row, box);
  });
  const indents = [...shadowRoot.querySelectorAll('.indent')].map((indent) => ({
    depth: Number(indent.style.getPropertyValue('--depth')),
    width: indent.getBoundingClientRect().width,
  }));
  const isSqueezed = indents.some((one) =>
    indents.some((other) => one.depth > other.depth && one.width <= other.width),
  );
  const unused = box.bottom - lines.at(-1).getBoundingClientRect().bottom;
  return [...cut.map((line) => line.innerText), ...(isSqueezed ? ['indent'] : []), ...(unused > 80 ? ['unused'] : [])];
}

for (const attributes of [
  'step="60"',
  'solver="astar" traps="0.2" step="end" show-solution',
  'solver="ida-star" rows="4" cols="4" step="30"',
  'compare="dfs astar(heuristic=euclidean,weight=2)" step="end"',
]) {
  test(`the log shows whole lines with their indents: ${attributes}`, () =>
    inEachLanguageAndWidth(`seed="3" ${attributes}`, logFaults));
}

test('every wrapped line of the log can be reached by keys, and is then in view', async () => {
  const page = await open('seed="3" lang="de" solver="astar" step="end"');
  await page.focus(`${partOf('log')} .scroller`);
  for (const key of ['PageUp', 'PageUp', 'PageUp', 'ArrowUp', 'PageDown', 'PageDown', 'ArrowDown', 'Home', 'End']) {
    await page.keyboard.press(key);
    await settled(page);
    const [line, box] = await page.$eval(`${partOf('log')} .scroller`, (list) =>
      [list.querySelector(`#${list.getAttribute('aria-activedescendant')}`), list].map((node) =>
        node.getBoundingClientRect().toJSON(),
      ),
    );
    assert.ok(line.top > box.top - 1 && line.bottom < box.bottom + 1, key);
  }
});

for (const attributes of ['solver="astar"', 'solver="dfs-stack" generator="growing-tree"']) {
  test(`Settings cuts none of its choices: ${attributes}`, () =>
    inEachLanguageAndWidth(`panels="settings" ${attributes}`, ({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll('[part=settings] select')].flatMap((menu) => {
        const [{ width }, { selectedIndex }] = [menu.getBoundingClientRect(), menu];
        const context = new OffscreenCanvas(1, 1).getContext('2d');
        const { fontSize, fontFamily } = getComputedStyle(menu);
        context.font = `${fontSize} ${fontFamily}`;
        const cut = [...menu.options].filter(({ text, index }) => {
          menu.selectedIndex = index;
          const isWrapped = menu.offsetHeight > 2.4 * parseFloat(fontSize);
          // The arrow and the padding take about 30 px.
          return context.measureText(text).width > width - 30 && !isWrapped;
        });
        menu.selectedIndex = selectedIndex;
        return cut.map(({ text }) => text);
      }),
    ));
}

test('Settings shows and takes the direction letters of the language', async () => {
  const page = await open('panels="settings"');
  async function enter(text) {
    await page.$eval(partOf('order-field'), (field) => field.select());
    await page.type(partOf('order-field'), `${text}\n`);
    await settled(page);
  }
  for (const [settings, usual, typed, order] of [
    [{ lang: 'de' }, 'NSOW', 'oswn', 'ESWN'],
    [{ lang: 'fr' }, 'NSEO', 'O S E N', 'WSEN'],
    [{ lang: 'es' }, 'NSEO', 'ONSE', 'WNSE'],
    [{ lang: 'zh' }, '北南东西', '西东南北', 'WESN'],
    [{ lang: 'fr', levels: 2 }, 'NSEO', 'HBONSE', 'UDWNSE'],
    [{ lang: 'de', levels: 1, diagonals: 'any' }, 'N S O W NO NW SO SW', 'SO O S NO SW N W NW', 'SE E S NE SW N W NW'],
    [{ lang: 'de', diagonals: 'none', shape: 'circle' }, 'ein ↻ ↺ aus', 'aus CW ↺ ein', 'OUT CW CCW IN'],
  ]) {
    await onMaze(page, (element, settings) => void Object.assign(element, { order: 'NSEW' }, settings), settings);
    await settled(page);
    assert.equal(await page.$eval(partOf('order-field'), ({ value }) => value), usual);
    await enter(typed);
    assert.deepEqual([await onMaze(page, (element) => element.order), await messageOf(page)], [order, '']);
  }
  await enter('NSOW');
  assert.match(await messageOf(page), /ein ↻ ↺ aus/);
  assert.equal(await onMaze(page, (element) => element.order), 'OUT CW CCW IN');
});

const boxesOf = (page, selector) =>
  page.$$eval(`maze-animator >>> ${selector}`, (nodes) => nodes.map((node) => node.getBoundingClientRect().toJSON()));

test('on a phone, each lane of a race shows its numbers', async () => {
  const page = await open('rows="6" cols="8" seed="5" compare="astar astar(weight=3) bfs" labels="total"', 360);
  const pictures = async (labels) => {
    await onMaze(page, (element, labels) => void Object.assign(element, { labels }).seek(9), labels);
    await settled(page);
    return page.$$eval('maze-animator >>> canvas', (canvases) => canvases.map((canvas) => canvas.toDataURL()));
  };
  await page.click(partOf('solve-button'));
  await onMaze(page, (element) => element.pause());
  const [costs, orders] = [await pictures('cost'), await pictures('order')];
  assert.deepEqual(
    costs.map((picture, lane) => picture !== orders[lane]),
    [true, true, true],
  );
  for (const { width, height } of await boxesOf(page, '.stage')) assert.ok(width > 300 && height > 220);
});

test('the zoom buttons cover no lane', async () => {
  const page = await open('rows="30" cols="40" seed="4" compare="dfs bfs dijkstra astar" step="9"', 360);
  await page.click(partOf('zoom-in-button'));
  await settled(page);
  const [[buttons], lanes] = [await boxesOf(page, '.view-buttons'), await boxesOf(page, '.lane')];
  assert.equal(lanes.length, 4);
  for (const lane of lanes) assert.ok(lane.bottom <= buttons.top);
});

test('in a frame of 320×480, a quiz has a large maze, and its question and Play in view', async () => {
  for (const lang of ['en', 'de']) {
    const address = `/dist/embed.html#seed=7&quiz=5&step=end&lang=${lang}`;
    const page = await site.visit(address, { viewport: { width: 320, height: 480 } });
    await untilPart(page, 'question');
    await page.waitForNetworkIdle({ idleTime: 50 });
    await settled(page);
    const [maze] = await boxesOf(page, '.stage');
    assert.ok(Math.min(maze.width, maze.height) >= 240, `${maze.height} px`);
    for (const { bottom } of await boxesOf(page, ':is(.quiz, [part~=play-button])')) assert.ok(bottom <= 480, lang);
  }
});
