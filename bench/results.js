// The teacher's page, opened from disk with a class of 500.
import { pathToFileURL } from 'node:url';
import puppeteer from 'puppeteer-core';
import { CHROME_ARGS, chromePath } from '../scripts/browser.js';
import { tracedBy, worksheetOf } from '../test/support/homework-class.js';
import { ms } from './measure.js';

const STUDENTS = 500;
const text = worksheetOf(Array.from({ length: STUDENTS }, (_, n) => [`Student ${n}`, tracedBy(`s${n}`, n % 7)]));

const browser = await puppeteer.launch({ executablePath: await chromePath(), args: CHROME_ARGS });
const page = await browser.newPage();
await page.setViewport({ width: 1280, height: 800 });
await page.goto(pathToFileURL('dist/results.html').href);
const { total, longest } = await page.evaluate(
  async (text, students) => {
    const start = performance.now();
    void document.querySelector('maze-results').open([new File([text], 'class.csv')]);
    let [last, longest] = [start, 0];
    while (document.querySelectorAll('tr.counts').length < students) {
      await new Promise(requestAnimationFrame);
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
    }
    return { total: last - start, longest };
  },
  text,
  STUDENTS,
);
await browser.close();
console.log(
  `The results page marks ${STUDENTS} traces of 5×5 in ${(total / 1000).toFixed(1)} s. Its longest frame meanwhile is ${ms(longest)} ms.`,
);
