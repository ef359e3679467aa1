// The screen reader Orca speaks a search, a quiz and a trace exercise. Every key goes through Orca, as a student's does.
import { resolve } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { controlStrings } from '../../dist/lib/lang/en/controls.js';
import { homeworkStrings } from '../../dist/lib/lang/en/homework.js';
import { quizStrings } from '../../dist/lib/lang/en/quiz.js';
import { fill } from '../../dist/lib/lang/phrase.js';
import { Desktop, DESKTOP_PROGRAMS } from '../support/orca.js';
import { partOf, settled } from '../support/site.js';
import { needs } from '../support/tools.js';

const STRINGS = { ...controlStrings, ...homeworkStrings, ...quizStrings };
const t = (key, slots = {}) => fill(STRINGS[key], slots);

const SCRIPT = `<script src="${pathToFileURL(resolve('dist/maze-animator.js'))}"></script>`;
const SMALL = 'rows="2" cols="3" seed="3" build-from="random"';
const MAZE_NAME = t('picture', { rows: 2, cols: 3, levels: 1, start: '(0, 0)', goal: '(1, 2)' });
const FOCUS_MODE = 'Focus mode';

for (const browserName of ['chrome', 'firefox'])
  describe(`Orca in ${browserName}`, needs(...DESKTOP_PROGRAMS), () => {
    const desktop = new Desktop();
    let page;
    before(() => desktop.start(browserName));
    after(() => desktop.stop());

    const textOf = (name) => page.$eval(partOf(name), (node) => node.textContent);

    async function press(key, ...speech) {
      await desktop.press(key);
      await desktop.hear(...speech);
    }

    async function open(attributes) {
      page = await desktop.open(`<maze-animator ${attributes}></maze-animator>`, SCRIPT);
    }

    /** Presses a key that should move the search to a step, and hears the caption of that step. */
    async function stepTo(key, step) {
      await desktop.press(key);
      await page.waitForFunction((step) => document.querySelector('maze-animator').step === step, {}, step);
      await settled(page);
      await desktop.hear(await textOf('caption'));
    }

    test('speaks the maze, each step beside a full log, the speed, the cell cursor and the edge', async () => {
      await open('rows="8" cols="8" seed="28" step="40" speed="4" panels="log stack code stats"');
      await press('Tab', t('pictureKeys'), FOCUS_MODE);
      for (let step = 41; step <= 45; step++) await stepTo('Right', step);
      await press('Up', t('speedSpoken', { speed: 6 }));
      await stepTo('Home', 0);
      await press('Return', '(0, 0)', t('legendStart'));
      await press('Up', t('cursorAtEdge', { direction: 'north', cell: '(0, 0)' }));
      await press('Left', t('cursorAtEdge', { direction: 'west', cell: '(0, 0)' }));
      await press('Down', '(1, 0)', t('stateUnvisited'));
    });

    test('speaks a whole quiz', async () => {
      await open(`${SMALL} quiz phase="solve" speed="60" panels="log"`);
      await press('Tab', MAZE_NAME, FOCUS_MODE);

      async function goOn(key, number, hint) {
        await press(key, t('questionNumber', { number, count: 4 }), t(hint), ...(number > 1 ? [FOCUS_MODE] : []));
        await desktop.hear(await textOf('question'));
      }
      const next = (answer) => t('right', { answer: t('answerNext', { answer }) });
      const returned = (value, answer) => t('right', { answer: t('answerReturn', { value: t(value), answer }) });

      await goOn('space', 1, 'answerHint');
      await press('Down', '(1, 0)');
      await press('Return', t('continue'), next('(1, 0)'));

      // The cell comes first, and then the value.
      await goOn('Return', 2, 'answerBothHint');
      await press('Left', '(1, 0)');
      await press('Return', `${t('true')} toggle button`, t('answerValueNext', { cell: '(1, 0)' }));
      await press('Tab', `${t('false')} toggle button`);
      await press('Return', returned('false', '(1, 0)'));

      await goOn('Return', 3, 'answerHint');
      await press('Up', '(0, 1)');
      await press('Return', t('continue'), next('(0, 1)'));

      // The value comes first, and then the cell.
      await goOn('Return', 4, 'answerBothHint');
      await press('Tab', `${t('true')} toggle button`);
      await press('Return', MAZE_NAME, t('answerCellNext', { value: t('true') }));
      await press('Up', '(0, 2)');
      await press('Return', t('continue'), returned('true', '(0, 2)'));
      await press('Return', t('score', { score: 4, count: 4 }));
    });

    test('speaks a whole trace exercise', async () => {
      await open(`${SMALL} exercise="trace" panels="log"`);
      await press('Tab', t('tracingIntro'));
      await press('Tab', t('tracingBegin'));

      async function answer(key, number) {
        await press(key, t('tracingNumberSpoken', { number }));
        await desktop.hear(await textOf('question'));
      }
      await answer('Return', 1);
      await desktop.hear(FOCUS_MODE);
      await press('Down', '(1, 0)');
      await answer('Return', 2);
      await press('shift+Tab', await textOf('nothing-button'));
      await answer('Return', 3);
      await desktop.hear(FOCUS_MODE);
      await press('Right', '(0, 1)');
      await answer('Return', 4);
      await press('shift+Tab', await textOf('nothing-button'));
      await press('shift+Tab', t('traceFound'));
      await press('Return', t('tracingDone', { score: 4, count: 4 }));
    });
  });
