import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { copiedBy, onMaze, pageOf, partOf, settled, solveByClick, untilPart, useSite } from '../support/site.js';

const site = useSite();
const LISTENER =
  '<script>messages = []; addEventListener("message", ({ data }) => data.source && data.type !== "maze-result" && messages.push(data))</script>';

async function framed(markup) {
  const page = await site.open(pageOf(markup, LISTENER), { viewport: { width: 1300, height: 1000 } });
  const frame = await (await page.$('iframe')).contentFrame();
  await untilPart(frame, 'maze');
  await settled(frame);
  return { page, frame };
}
const sandboxed = (fragment, [width, height] = [900, 700]) =>
  framed(
    `<iframe sandbox="allow-scripts" src="/dist/embed.html#${fragment}" width="${width}" height="${height}"></iframe>`,
  );

test('the demo and embed.html work from disk, offline', async () => {
  for (const file of ['demo/index.html', 'dist/embed.html']) {
    await solveByClick(await site.visit(pathToFileURL(file).href, { prepare: (page) => page.setOfflineMode(true) }));
  }
});

test('in a sandbox, it passes answers and results to its parent', async () => {
  const { page, frame } = await sandboxed('rows=2&cols=3&seed=3&build-from=random&quiz=1&step=end');
  await frame.click(partOf('show-answer-button'));
  await frame.click(partOf('end-button'));
  await page.waitForFunction(() => window.messages.length === 2);
  const [answer, solved] = await page.evaluate(() => window.messages);
  assert.deepEqual([answer.type, answer.detail.correct], ['maze-answer', false]);
  assert.deepEqual(solved, {
    source: 'maze-animator',
    type: 'maze-solved',
    detail: { path: [0, 1, 2, 5], cost: 3, tried: 6, backtracks: 2, outcome: 'solved' },
  });
});

test('it fits any frame from 320×480 up, with every button in reach', async () => {
  for (const fragment of [
    '',
    'quiz&step=end',
    'panels=controls+timeline+stack+code&step=9',
    'compare=dfs+bfs+astar',
    'panels=all',
  ]) {
    for (const size of [
      [320, 480],
      [360, 640],
      [600, 480],
      [640, 480],
      [1200, 480],
      [800, 900],
    ]) {
      const { page, frame } = await sandboxed(fragment, size);
      // In the smallest frame, a quiz or a race leaves the legend and the panels to be scrolled to.
      const mayScroll = size[0] === 320 && /quiz|compare/.test(fragment);
      const faults = await onMaze(
        frame,
        ({ shadowRoot }, mayScroll) =>
          [
            ...shadowRoot.querySelectorAll(
              '.frame > *, .card, .stage, .top button, .timeline button, .quiz button, [role=tab]',
            ),
          ]
            .filter((node) => !(mayScroll && node.closest('.legend, .side')))
            .filter((node) => {
              const { left, top, right, bottom } = node.getBoundingClientRect();
              const isCovered =
                node.matches('button') &&
                !node.contains(shadowRoot.elementFromPoint((left + right) / 2, (top + bottom) / 2));
              return isCovered || left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
            })
            .map((node) => node.className),
        mayScroll,
      );
      assert.deepEqual(faults, [], `${fragment} in ${size}`);
      await page.goto('about:blank');
    }
  }
});

test('its address sets the element’s own attributes, and nothing else', async () => {
  const { frame } = await sandboxed('rows=3&onclick=alert(1)&style=display:none&src=/secret');
  assert.deepEqual(await onMaze(frame, (element) => element.getAttributeNames()), ['rows', 'style']);
  assert.ok(!site.requests.includes('/secret'));
});

test('what is wrong with its address is said in the address’s language', async () => {
  const { frame } = await sandboxed('lang=de&rows=3&src=maze.txt&seed.json=7x');
  await frame.waitForFunction(() => /lädt kein Labyrinth aus src/.test(document.querySelector('main').textContent));
  assert.match(await frame.$eval('main', (main) => main.textContent), /seed\.json .* kein gültiges JSON/);
});

test('the export panel’s iframe code shows the same again', async () => {
  const page = await site.open(
    pageOf('<maze-animator panels="export" step="3"><pre>+-+-+\n|S  |\n+ +-+\n|  T|\n+-+-+</pre></maze-animator>'),
  );
  const [code, log] = [await copiedBy(page, 'iframe'), await onMaze(page, (element) => element.logText())];
  // The code leaves out the export panel, which is put back to try copying where there is no clipboard.
  const withExport = code.replace('panels=none', 'panels=export');
  assert.notEqual(withExport, code);
  const { frame } = await framed(
    withExport.replace('<iframe', '<iframe sandbox="allow-scripts"').replace(/ allow=".*?"/, ''),
  );
  assert.equal(await onMaze(frame, (element) => element.logText()), log);
  await frame.click(partOf('share-button'));
  await untilPart(frame, 'copy-text');
  site.complaints.splice(0, Infinity, ...site.complaints.filter((text) => !/clipboard/i.test(text)));
});

/** What Moodle's editor saves of some markup. The settings are those of its lib/editor/tiny that bear on content. */
async function savedByMoodle(markup) {
  const page = await site.open(
    pageOf('<textarea></textarea>', '<script src="/node_modules/tinymce/tinymce.min.js"></script>'),
  );
  return page.evaluate(async (markup) => {
    const [editor] = await window.tinymce.init({
      selector: 'textarea',
      license_key: 'gpl',
      plugins: 'code media',
      convert_urls: false,
      entity_encoding: 'raw',
      extended_valid_elements: 'script[*],p[*],i[*]',
      xss_sanitization: false,
      sandbox_iframes: false,
    });
    editor.setContent(markup);
    // A page is saved again whenever the teacher edits it.
    editor.setContent(editor.getContent());
    return editor.getContent();
  }, markup);
}

const recipeUnder = (heading) =>
  readFileSync('docs/embedding.md', 'utf8')
    .split(`## ${heading}`)[1]
    .match(/```html\n([^]*?)```/)[1];

test('the manual’s recipe for Moodle works after its editor has saved it, and the tag would not', async () => {
  const recipe = recipeUnder('Canvas, Moodle').replace('https://example.edu/maze', `${site.origin}/dist`);
  const { frame } = await framed(await savedByMoodle(recipe));
  assert.deepEqual(await onMaze(frame, ({ maze, seed, quiz }) => [maze.rows, maze.cols, seed, quiz]), [8, 8, '7', 5]);

  const tag = await savedByMoodle(recipeUnder('A plain page'));
  assert.match(tag, /<script/);
  assert.doesNotMatch(tag, /<maze-animator/);
});

test('the export panel’s iframe code keeps a given maze through Moodle’s editor', async () => {
  const page = await site.open(
    pageOf('<maze-animator panels="export" step="3"><pre>#####\n#S..#\n#.#T#\n#####</pre></maze-animator>'),
  );
  const [code, log] = [await copiedBy(page, 'iframe'), await onMaze(page, (element) => element.logText())];
  const { frame } = await framed(await savedByMoodle(code));
  assert.equal(await onMaze(frame, (element) => element.logText()), log);
});
