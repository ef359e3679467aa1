import assert from 'node:assert/strict';
import { test } from 'node:test';
import { colorsOf, onMaze, pageOf, partOf, settled, untilColor, untilPart, useSite } from '../support/site.js';

const site = useSite();
const KNOWN = 'rows="2" cols="3" seed="3" build-from="random"';
const open = (attributes, options) =>
  site.open(pageOf(`<main><h1>Lesson</h1><maze-animator ${attributes}></maze-animator></main>`), options);
const emulating = (name, value) => ({
  async prepare(page) {
    await (await page.createCDPSession()).send('Emulation.setEmulatedMedia', { features: [{ name, value }] });
  },
});
const spoken = (page) =>
  page.$$eval('maze-animator >>> .visually-hidden[role=status]', (regions) =>
    regions.map((region) => region.textContent.trim()),
  );
const focused = (page) =>
  onMaze(page, ({ shadowRoot: { activeElement } }) => activeElement?.getAttribute('part') ?? activeElement?.className);

async function type(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
  await settled(page);
}

async function eachTab(page, visit) {
  await visit();
  const names = await page.$$eval('maze-animator >>> [role=tab]', (tabs) => tabs.map((tab) => tab.part[1]));
  for (const name of names) {
    await page.click(partOf(name));
    await visit();
  }
}

const STATES = [
  'panels="all" seed="7" step="60"',
  'panels="all" seed="7" step="40" solver="astar" traps="0.1" levels="2" view="stacked" order="bad"',
  'panels="all" seed="7" step="end" quiz',
  'panels="log stats" seed="7" step="40" changes="20"',
  'compare="dfs bfs" step="30" rows="200" cols="200"',
  'panels="edit" text="2 1 0&#10;1 3 0"',
];

for (const theme of ['light', 'dark']) {
  test(`axe finds nothing in any panel: ${theme}`, async () => {
    for (const state of STATES) {
      const page = await open(`${state} theme="${theme}"`);
      await page.addScriptTag({ url: '/node_modules/axe-core/axe.min.js' });
      await eachTab(page, async () => {
        const { violations } = await page.evaluate(() =>
          window.axe.run({ rules: { 'target-size': { enabled: true } } }),
        );
        assert.deepEqual(
          violations.flatMap(({ id, nodes }) =>
            nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
          ),
          [],
          state,
        );
      });
    }
  });

  test(`the colours that carry meaning on the canvas have a contrast of 3:1: ${theme}`, async () => {
    const page = await open(`theme="${theme}"`);
    const colors = Object.fromEntries(
      await page.$$eval('maze-animator >>> .probe', (probes) =>
        probes.map((probe) => [probe.style.cssText.match(/--_([\w-]+)/)[1], getComputedStyle(probe).color]),
      ),
    );
    const luminance = (name) =>
      colors[name]
        .match(/\d+/g)
        .map((value) => (value <= 10 ? value / 3294 : ((value / 255 + 0.055) / 1.055) ** 2.4))
        .reduce((sum, value, at) => sum + value * [0.2126, 0.7152, 0.0722][at], 0);
    const contrast = (name) => Math.exp(Math.abs(Math.log((luminance(name) + 0.05) / (luminance('floor') + 0.05))));
    const meaningful = [
      'wall',
      'frontier',
      'carved',
      'trying',
      'backtrack',
      'dead-end',
      'path-edge',
      'start',
      'trap',
      'muted',
    ];
    assert.deepEqual(
      meaningful.filter((name) => !(contrast(name) >= 3)),
      [],
    );
  });
}

test('forced colours reach the canvas', async () => {
  const page = await open('seed="7" step="60"', emulating('forced-colors', 'active'));
  await untilColor(page, '#000000');
  assert.ok(!(await colorsOf(page)).some((color) => ['#222c3a', '#238352'].includes(color)));
});

test('Tab reaches every control, each with a visible focus', async () => {
  const page = await open('panels="all" seed="7" step="60"');
  await page.$eval(partOf('settings-tab'), (tab) => tab.click());
  const count = await page.$$eval(
    'maze-animator >>> :is(button, input, select, textarea, [tabindex]):not([tabindex="-1"])',
    (nodes) => nodes.length,
  );
  assert.ok(count > 35);
  for (let stop = 0; stop < count; stop++) {
    await page.keyboard.press('Tab');
    assert.equal(
      await onMaze(page, ({ shadowRoot }) => getComputedStyle(shadowRoot.activeElement).outlineStyle),
      'solid',
    );
  }
  await page.keyboard.press('Tab');
  assert.equal(await focused(page), undefined);
});

test('the focus survives a button that changes, goes idle or goes', async () => {
  const page = await open(`${KNOWN} step="11" speed="1"`);
  for (const name of ['forward', 'play']) {
    await page.focus(partOf(`${name}-button`));
    await type(page, 'Enter');
    assert.equal(await focused(page), `button ${name}-button`);
  }
  await page.focus(partOf('build-button'));
  await onMaze(page, (element) => Object.assign(element, { text: 'S.T' }).updateComplete);
  assert.equal(await focused(page), 'stage');
});

test('a screen reader hears each step, the cell cursor, and only milestones in play', async () => {
  const page = await open(`${KNOWN} step="1" speed="60"`);
  await page.focus('maze-animator >>> .stage');
  await type(page, 'ArrowRight');
  assert.equal((await spoken(page))[0], 'North is a wall, so go south to (1, 0).');
  await type(page, 'Enter', 'ArrowRight');
  assert.equal((await spoken(page))[1], '(1, 1). Open west. Unvisited.');
  const heard = await onMaze(page, async (element) => {
    const region = element.shadowRoot.querySelector('.visually-hidden');
    const texts = [];
    new MutationObserver(() => texts.push(region.textContent)).observe(region, { subtree: true, characterData: true });
    await new Promise((resolve) => (element.addEventListener('maze-solved', resolve), element.solve()));
    return texts;
  });
  assert.deepEqual(heard, ['Solving the maze.', 'Solved: the gold path from S to T takes 3 moves.']);
});

test('the quiz can be answered by keyboard and ear', async () => {
  const page = await open(`${KNOWN} quiz phase="solve" speed="60"`);
  const question = () => untilPart(page, 'show-answer-button');
  await page.focus(partOf('play-button'));
  await type(page, 'Enter');
  await question();
  assert.match((await spoken(page))[0], /Which cell does [a-z ]+ visit next/);
  await type(page, 'ArrowDown', 'Enter');
  assert.equal((await spoken(page))[0], 'Correct. (1, 0) is next.');
  await type(page, 'Enter');
  await question();
  await type(page, 'ArrowLeft', 'Enter');
  while ((await focused(page)) !== 'button false-button') await type(page, 'Tab');
  await type(page, 'Enter');
  assert.deepEqual(
    [(await spoken(page))[0], await focused(page)],
    ['Correct. It returns false to its caller at (1, 0).', 'button continue-button'],
  );
});

test('under reduced motion nothing autoplays or flashes', async () => {
  const page = await open(`${KNOWN} autoplay step="4"`, emulating('prefers-reduced-motion', 'reduce'));
  await settled(page);
  assert.deepEqual(await onMaze(page, ({ playing, step }) => [playing, step]), [false, 4]);
  assert.ok(!(await colorsOf(page)).includes('#d42323'));
});

test('a cell flashes red again when it is left again', async () => {
  const page = await open(
    'rows="4" cols="4" seed="1" loops="0.6" solver="dfs-shortest" phase="solve" panels="none" style="width: 300px"',
  );
  const { most, area } = await onMaze(page, async (element) => {
    const canvas = element.shadowRoot.querySelector('canvas');
    const flashes = new Uint8Array(canvas.width * canvas.height);
    const wasRed = flashes.slice();
    for (let step = 0; step <= element.stepCount; step++) {
      await Object.assign(element, { step }).updateComplete;
      const pixels = new Uint32Array(
        canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer,
      );
      pixels.forEach((pixel, at) => {
        if (pixel === 0xff2323d4 && !wasRed[at]) flashes[at]++;
        wasRed[at] = pixel === 0xff2323d4;
      });
    }
    return { most: flashes.reduce((a, b) => Math.max(a, b)), area: flashes.filter(Boolean).length };
  });
  assert.ok(area > 1000);
  assert.ok(most > 1);
});

test('strings reaches every word that is shown or spoken', async () => {
  for (const state of STATES) {
    const page = await open(state);
    await onMaze(
      page,
      (element) =>
        void (element.strings = new Proxy({}, { get: (_, key) => (typeof key === 'string' ? 'ж' : undefined) })),
    );
    await eachTab(page, async () => {
      const words = await onMaze(page, (element) => {
        const nodes = [...element.shadowRoot.querySelectorAll('*')].filter((node) => !node.closest('code, .variables'));
        const texts = nodes.flatMap((node) => [
          ...[...node.childNodes].filter(({ nodeType }) => nodeType === Node.TEXT_NODE).map(({ data }) => data),
          ...['title', 'aria-label', 'aria-valuetext', 'aria-roledescription'].map(
            (name) => node.getAttribute(name) ?? '',
          ),
        ]);
        return `${texts.join(' ')} ${element.logText()}`.match(/[a-z]+/gi);
      });
      assert.equal(words, null, state);
    });
  }
});

test('a right-to-left page mirrors the layout and not the maze', async () => {
  const look = async (dir) =>
    onMaze(await open(`seed="7" step="30" dir="${dir}"`), ({ shadowRoot }) => ({
      picture: shadowRoot.querySelector('canvas').toDataURL(),
      isLogOnLeft: shadowRoot.querySelector('.side').offsetLeft < shadowRoot.querySelector('.stages').offsetLeft,
    }));
  const [ltr, rtl] = [await look('ltr'), await look('rtl')];
  assert.deepEqual([ltr.isLogOnLeft, rtl.isLogOnLeft, ltr.picture === rtl.picture], [false, true, true]);
});
