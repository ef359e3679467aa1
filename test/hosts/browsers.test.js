import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { generators } from '../../dist/lib/core/generators/index.js';
import * as core from '../../dist/lib/entries/core.js';
import { monkey } from '../support/monkey.js';
import { onMaze, pageOf, partOf, pointAt, settled, solveByClick, untilColor, useSite } from '../support/site.js';
import { needs } from '../support/tools.js';

function everything(names, { formatMaze, generateMaze, solveSteps } = MazeAnimator) {
  return names.map((generator) => {
    const maze = generateMaze({ generator, seed: 'woche 3 ü', rows: 9, cols: 13, loops: 0.2, traps: 0.1 });
    return (
      formatMaze(maze, 'json') +
      JSON.stringify([...solveSteps(maze, { randomize: true }), ...solveSteps(maze, { solver: 'astar', changes: 20 })])
    );
  });
}

for (const browser of ['chrome', 'firefox', 'webkit']) {
  describe(browser, browser === 'webkit' ? needs('WebKitWebDriver', 'xvfb-run') : {}, () => {
    const site = useSite(browser);

    test('a seed gives the maze and the steps that it gives in Node', async () => {
      const names = [...generators.keys()];
      assert.deepEqual(await (await site.open(pageOf(''))).evaluate(everything, names), everything(names, core));
    });

    test('build, solve, step, view the solution, change the theme', async () => {
      const page = await site.open(pageOf('<maze-animator seed="7" speed="2" theme="light"></maze-animator>'));
      await page.click(partOf('build-button'));
      await untilColor(page, '#0597b8');
      await solveByClick(page);
      for (const key of ['Home', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
      assert.equal(await onMaze(page, ({ step }) => step), 2);
      await page.click(partOf('solution-button'));
      await untilColor(page, '#fcca3d');
      await onMaze(page, (element) => void (element.theme = 'dark'));
      await untilColor(page, '#ccd5e3');
    });

    test('answer a question, then edit a given maze', async () => {
      const page = await site.open(
        pageOf(
          '<maze-animator quiz step="end" panels="all edit" theme="light"><pre>+-+-+-+\n|S    |\n+ +-+ +\n|   |T|\n+-+-+-+</pre></maze-animator>',
        ),
      );
      await page.mouse.click(...(await pointAt(page, 1, 0)));
      assert.match(await page.$eval(partOf('feedback'), (note) => note.textContent), /Correct/);
      await page.click(partOf('reset-button'));
      await page.click(partOf('trap-tool-button'));
      await page.mouse.click(...(await pointAt(page, 0, 1)));
      await settled(page);
      assert.equal(await onMaze(page, ({ maze }) => maze.cost(1)), 10);
    });

    test('a program runs in each language', async () => {
      const page = await site.open(pageOf('<maze-animator seed="7" panels="controls program"></maze-animator>'));
      for (const [programLanguage, program] of [
        ['javascript', 'console.log(6 * 7)'],
        ['python', 'print(6 * 7)'],
      ]) {
        const run = async (element, settings) => {
          let output;
          element.addEventListener('maze-run', ({ detail }) => (output = detail.output));
          await Object.assign(element, settings).runProgram();
          return output;
        };
        assert.equal(await onMaze(page, run, { programLanguage, program }), '42\n');
      }
    });

    test('embed.html, and the monkey', async () => {
      await solveByClick(await site.visit('/dist/embed.html#seed=7'));
      const { used, fresh } = await onMaze(
        await site.open(pageOf('<maze-animator panels="all"></maze-animator>')),
        monkey,
        12_345,
        500,
      );
      assert.deepEqual(used, fresh);
    });
  });
}
