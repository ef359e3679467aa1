import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { strFromU8, unzipSync } from 'fflate';
import { strings as german } from '../../src/lang/de/strings.ts';
import { results } from '../../src/lang/de/results.ts';
import { results as englishResults } from '../../src/lang/en/results.ts';
import { strings as english } from '../../src/lang/en/strings.ts';
import { fill } from '../../src/lang/phrase.ts';
import { copiedBy, messageOf, onMaze, pageOf, partOf, SCRIPT, settled, untilPart, useSite } from '../support/site.js';

const site = useSite();
const LANGUAGES = ['de', 'es', 'fr', 'zh'];
const TEMPLATE = readFileSync('dist/lang/template.js', 'utf8');
const LAZY = '<script type="module" src="/dist/lazy/maze-animator.js"></script>';
const scriptOf = (lang) => `<script src="/dist/lang/${lang}.js"></script>`;
const GERMAN = '<maze-animator lang="de" seed="1"></maze-animator>';

const untilSolveSays = (page, words) =>
  page.waitForFunction(
    (words) =>
      (window.lesson ?? document.querySelector('maze-animator'))?.shadowRoot
        ?.querySelector('[part~=solve-button]')
        ?.textContent.trim() === words,
    { timeout: 10_000 },
    words,
  );

test('a language works before or after the script, and with the lazy entry', async () => {
  for (const head of [scriptOf('de') + SCRIPT, SCRIPT + scriptOf('de'), LAZY + scriptOf('de')])
    await untilSolveSays(await site.open(pageOf(GERMAN, head)), german.solve);
});

test('copied embed code and iframe code stay German on an English page', async () => {
  const lesson = '<div lang="de"><maze-animator panels="controls export"></maze-animator></div>';
  const page = await site.open(pageOf(lesson, SCRIPT + scriptOf('de')));
  const [tag, iframe] = [await copiedBy(page, 'embed'), await copiedBy(page, 'iframe')];
  await untilSolveSays(await site.open(pageOf(tag, '')), german.solve);
  await untilSolveSays((await site.open(pageOf(iframe, ''))).frames()[1], german.solve);
});

test('the nearest lang chooses, live and through shadow roots, and strings wins', async () => {
  const page = await site.open(pageOf('<div></div>', SCRIPT + LANGUAGES.map(scriptOf).join('')));
  await page.evaluate(() => {
    const root = document.querySelector('div').attachShadow({ mode: 'open' });
    root.innerHTML = '<p><maze-animator></maze-animator></p>';
    window.lesson = root.querySelector('maze-animator');
  });
  await untilSolveSays(page, 'Solve Maze');
  for (const lang of LANGUAGES) {
    await page.evaluate((lang) => void (document.documentElement.lang = lang), lang);
    await untilSolveSays(page, (await import(`../../src/lang/${lang}/strings.ts`)).strings.solve);
  }
  await page.evaluate(() => void (window.lesson.parentNode.lang = 'de-CH'));
  await untilSolveSays(page, german.solve);
  await page.evaluate(() => window.MazeAnimator.registerTranslation('de-CH', { solve: 'Löse' }));
  await untilSolveSays(page, 'Löse');
  assert.equal(await page.$eval(partOf('reset-button', 'div'), (button) => button.textContent.trim()), german.reset);
  await page.evaluate(() => void (window.lesson.strings = { solve: 'Los' }));
  await untilSolveSays(page, 'Los');
  await page.evaluate(() => void Object.assign(window.lesson, { strings: undefined, lang: 'it' }));
  await untilSolveSays(page, 'Solve Maze');
});

test('an unknown key is warned of once, and the key of a feature not yet fetched is not', async () => {
  const lesson = `<maze-animator strings='{"pseudocode":"P","slove":"S"}'></maze-animator>`;
  for (const head of [SCRIPT, LAZY]) {
    const page = await site.open(pageOf(lesson + lesson, head));
    for (let tries = 0; tries < 300 && site.complaints.length === 0; tries++) await settled(page);
    await settled(page);
    assert.match(site.complaints.splice(0).join('\n'), /^[^\n]*unknown key "slove"[^\n]*$/);
  }
});

test('the template has all the English, and makes a language once it is edited', async () => {
  const tables = runInNewContext(`${TEMPLATE.split('// Leave the rest')[0]} return { strings, results } })()`);
  const slots = new Proxy({}, { get: (_, name) => `<${name}>` });
  const filled = (table) => Object.entries(table).map(([key, phrase]) => [key, fill(phrase, slots)]);
  assert.deepEqual([filled(tables.strings), filled(tables.results)], [filled(english), filled(englishResults)]);
  site.routes.set('/dist/lang/it.js', TEMPLATE.replace("'xx'", "'it'").replace("'Solve Maze'", "'Risolvi, è ora'"));
  await untilSolveSays(await site.visit('/dist/embed.html#lang=it'), 'Risolvi, è ora');
});

test('a language file made from the released template works, before or after one of ours', async () => {
  site.routes.set('/dist/lang/it.js', readFileSync('test/fixtures/released-language.txt', 'utf8'));
  for (const langs of [
    ['it', 'de'],
    ['de', 'it'],
  ]) {
    const page = await site.open(
      pageOf('<maze-animator lang="it"></maze-animator>', langs.map(scriptOf).join('') + SCRIPT),
    );
    await untilSolveSays(page, 'Risolvi');
    await onMaze(page, (element) => void Object.assign(element, { lang: 'de', rows: '10,100' }));
    await untilSolveSays(page, german.solve);
    assert.match(await messageOf(page), /rows erwartet eine ganze Zahl von \d bis \d+\.\d{3}.*"10,100"/);
  }
  const page = await site.visit('/dist/results.html#lang=it');
  await page.waitForFunction(() => document.body.textContent.includes('Incolla i codici'));
});

test('embed.html and results.html fetch their language', async () => {
  await untilSolveSays(await site.visit('/dist/embed.html#lang=de-AT&seed=1'), german.solve);
  const page = await site.visit('/dist/results.html#lang=de');
  await page.waitForFunction((lead) => document.body.textContent.includes(lead), {}, results.lead);
});

test('a SCORM package takes its language along', async () => {
  const lesson = '<maze-animator lang="de-CH" quiz seed="1" panels="timeline export"></maze-animator>';
  const page = await site.open(pageOf(lesson, SCRIPT + scriptOf('de')));
  await page.evaluate(() => {
    const create = URL.createObjectURL;
    URL.createObjectURL = (blob) => create((window.saved = blob));
    HTMLAnchorElement.prototype.click = () => {};
  });
  await untilPart(page, 'scorm-button');
  await page.click(partOf('scorm-button'));
  await page.waitForFunction(() => window.saved);
  const bytes = await page.evaluate(async () => new Uint8Array(await window.saved.arrayBuffer()).join());
  for (const [name, content] of Object.entries(unzipSync(Uint8Array.from(bytes.split(',')))))
    site.routes.set(`/course/${name}`, strFromU8(content));
  const packaged = await site.visit('/course/index.html');
  assert.ok((await wordsIn(packaged)).includes(german.timeline));
});

/** All that is shown or spoken, but for program code. */
const wordsIn = (page) =>
  onMaze(page, ({ shadowRoot }) =>
    [...shadowRoot.querySelectorAll(':not(style, .code ol:not([data-language=pseudocode]) *, .cm-editor *, textarea)')]
      .flatMap((element) => [
        ...[...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data),
        ...['aria-label', 'aria-valuetext', 'aria-roledescription', 'title', 'placeholder'].map(
          (name) => element.getAttribute(name) ?? '',
        ),
      ])
      .join('\n'),
  );

const wordsOf = (...tables) =>
  new Set(
    tables.flatMap(Object.values).flatMap(
      (phrase) =>
        String(phrase)
          .replace(/\{\w+\}/g, ' ')
          .toLowerCase()
          .match(/\p{L}{3,}/gu) ?? [],
    ),
  );
const plain = (table) => Object.values(table).filter((phrase) => typeof phrase === 'string');
/** Solvers' names in attributes, and what a student's program is given. */
const IDENTIFIERS = ['bfs', 'greedy', 'visited', 'goals'];
const GERMAN_WORDS = wordsOf(german, IDENTIFIERS);
const ENGLISH_ONLY = [...wordsOf(plain(english))].filter((word) => !GERMAN_WORDS.has(word));

const LESSONS = [
  'panels="all" step="9" phase="solve" traps="0.2"',
  'panels="all" solver="astar" weight="1.5" step="end" phase="solve"',
  'panels="all" generator="wilson" step="9" phase="build"',
  'panels="all" solver="ida-star" levels="2" step="20" phase="solve"',
  'compare="bfs dfs greedy" step="end" phase="solve"',
  'quiz',
  'exercise="trace"',
  'exercise="walk" student="ask"',
  'exercise="program" program-language="javascript"',
  'panels="program" trace="0,0 3,3"',
];
const REFUSED = [
  'rows="0"',
  'text="S.S"',
  'start="99,99"',
  'exercise="trace" max-depth="3"',
  'attempt-code="MAZE1-X-END" quiz',
];

test('no English is left in German', async () => {
  const page = await site.open(pageOf('<main lang="de"></main>', SCRIPT + scriptOf('de')));
  const left = new Set();
  for (const attributes of [...LESSONS, ...REFUSED]) {
    const lesson = `<maze-animator ${attributes} seed="3" rows="5" cols="5"></maze-animator>`;
    await page.$eval('main', (main, html) => void (main.innerHTML = html), lesson);
    await settled(page);
    if (REFUSED.includes(attributes)) assert.notEqual(await messageOf(page), '', attributes);
    const tabCount = await onMaze(page, ({ shadowRoot }) => shadowRoot.querySelectorAll('[role=tab]').length);
    for (let tab = 0; tab <= tabCount; tab++) {
      const shown = new Set((await wordsIn(page)).toLowerCase().match(/[\p{L}-]+/gu));
      for (const word of ENGLISH_ONLY) if (shown.has(word)) left.add(`${word} (${attributes})`);
      await onMaze(
        page,
        (element, tab) => (element.shadowRoot.querySelectorAll('[role=tab]')[tab]?.click(), element.updateComplete),
        tab,
      );
    }
  }
  assert.deepEqual([...left], []);
});
