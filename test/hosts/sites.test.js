// The manual's recipes in the real Sphinx, MkDocs and Quarto. Each lesson is in a subfolder of a site under a path.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { recipe } from '../support/recipes.js';
import { colorsOf, onMaze, partOf, settled, solveByClick, untilColor, useSite } from '../support/site.js';
import { useBuilt, withoutNetwork } from '../support/static-site.js';
import { needs } from '../support/tools.js';

const site = useSite();
const WALL = { light: '#222c3a', dark: '#ccd5e3' };
/** Without the network a deck has no MathJax, and one of its `<meta>` tags is out of date. */
const QUARTOS_OWN = /MathJax is not defined|apple-mobile-web-app-capable/;

function visit(path, system = 'light') {
  return site.visit(path, {
    viewport: { width: 1366, height: 768 },
    async prepare(page) {
      await withoutNetwork(page);
      await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: system }]);
    },
  });
}

async function assertTheme(page, theme) {
  await untilColor(page, WALL[theme]);
  assert.ok(!(await colorsOf(page)).includes(WALL[theme === 'dark' ? 'light' : 'dark']));
}

/** The editor and the runner are files in dist/program/. */
async function runProgram(page) {
  const run = await onMaze(page, async (element) => {
    let detail;
    element.addEventListener('maze-run', (event) => (detail = event.detail));
    element.setAttribute('program-language', 'javascript');
    element.setAttribute('panels', 'controls program');
    await element.updateComplete;
    await element.runProgram();
    return detail;
  });
  assert.deepEqual(run.findings, []);
  assert.equal(run.visits.at(-1), await onMaze(page, ({ maze }) => maze.rows * maze.cols - 1));
  await page.waitForFunction(() => document.querySelector('maze-animator').shadowRoot.querySelector('.cm-content'));
}

function testLesson(path) {
  test('the maze shows and solves, and a program runs', async () => {
    const page = await visit(path);
    await assertTheme(page, 'light');
    await solveByClick(page);
    await runProgram(page);
  });
}

/** `switches` are pressed in turn, each with the theme that the page has afterwards. */
function testSwitch(path, system, first, switches) {
  test(`under a ${system} system, it follows the page's own switch`, async () => {
    const page = await visit(path, system);
    await assertTheme(page, first);
    for (const [selector, theme] of switches) {
      await page.click(selector);
      await assertTheme(page, theme);
    }
  });
}

function testSlide(path) {
  test('under a heading, the whole element is on the slide, before and after solving', async () => {
    const page = await visit(path);
    const assertFits = async () => {
      await settled(page);
      const bottomOf = (selector) => page.$eval(selector, (node) => node.getBoundingClientRect().bottom);
      const edge = await bottomOf('.slides');
      for (const selector of [partOf('legend'), 'maze-animator']) {
        const bottom = await bottomOf(selector);
        assert.ok(bottom > 0 && bottom <= edge, `${selector} ends at ${bottom}, and the slide at ${edge}`);
      }
    };
    await assertTheme(page, 'light');
    await assertFits();
    await onMaze(page, (element) => element.removeAttribute('stop-at'));
    await solveByClick(page, 'play');
    await assertFits();
    await runProgram(page);
    site.complaints = site.complaints.filter((text) => !QUARTOS_OWN.test(text));
  });
}

describe('Sphinx with furo', needs('sphinx-build'), () => {
  useBuilt(site, {
    files: {
      'conf.py': `html_theme = "furo"\n${recipe('Sphinx', 'python')}`,
      'index.rst': 'Course\n======\n\n.. toctree::\n\n   week3/lesson\n',
      'week3/lesson.rst': `Lesson\n======\n\n${recipe('Sphinx', 'rst')}`,
    },
    maze: '_static/maze',
    command: ['sphinx-build', '--fail-on-warning', '.', '_build'],
    output: '_build',
    prefix: '/sphinx',
  });
  const lesson = '/sphinx/week3/lesson.html';
  const toggle = '.theme-toggle-content .theme-toggle';
  testLesson(lesson);
  testSwitch(lesson, 'light', 'light', [
    [toggle, 'dark'],
    [toggle, 'light'],
  ]);
  testSwitch(lesson, 'dark', 'dark', [
    [toggle, 'light'],
    [toggle, 'dark'],
  ]);
});

describe('MkDocs with Material', needs('mkdocs'), () => {
  const theme = `
site_name: Course
theme:
  name: material
  palette:
    - { scheme: default, toggle: { icon: material/brightness-7, name: Dark } }
    - { scheme: slate, toggle: { icon: material/brightness-4, name: Light } }
`;
  useBuilt(site, {
    files: {
      'mkdocs.yml': theme + recipe('MkDocs', 'yaml'),
      'docs/index.md': '# Course\n',
      'docs/week3/lesson.md': `# Lesson\n\n${recipe('MkDocs', 'md')}`,
    },
    maze: 'docs/maze',
    command: ['mkdocs', 'build', '--strict'],
    output: 'site',
    prefix: '/mkdocs',
  });
  const lesson = '/mkdocs/week3/lesson/index.html';
  testLesson(lesson);
  for (const system of ['light', 'dark'])
    testSwitch(lesson, system, 'light', [
      ['label[title=Dark]', 'dark'],
      ['label[title=Light]', 'light'],
    ]);
});

describe('a Quarto website', needs('quarto'), () => {
  const slide = recipe('Quarto slides', 'md').split('---\n').at(-1);
  useBuilt(site, {
    files: {
      '_quarto.yml': recipe('A Quarto website', 'yaml'),
      'week3/lesson.qmd': `# Lesson\n\n${recipe('A Quarto website', 'md')}`,
      'week3/deck.qmd': `---\nformat: revealjs\n---\n${slide}`,
    },
    maze: 'maze',
    command: ['quarto', 'render'],
    output: '_site',
    prefix: '/quarto',
  });
  testLesson('/quarto/week3/lesson.html');
  testSlide('/quarto/week3/deck.html');
  test('its white page keeps the maze light under a dark system', async () =>
    assertTheme(await visit('/quarto/week3/lesson.html', 'dark'), 'light'));
});

describe('a Quarto deck on its own', needs('quarto'), () => {
  useBuilt(site, {
    files: { 'week3/deck.qmd': recipe('Quarto slides', 'md') },
    maze: 'week3/maze',
    command: ['quarto', 'render', 'week3/deck.qmd'],
    output: '.',
    prefix: '/deck',
  });
  testSlide('/deck/week3/deck.html');
});
