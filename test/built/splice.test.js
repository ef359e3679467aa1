// embed.html against an imitation of a SPLICE host. No test clears the browser's storage between its launches.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { codeOf, readCode } from '../../src/judge/homework/result-code.js';
import { onMaze, pageOf, partOf, settled, untilPart, useSite } from '../support/site.js';
import { attributesFor, handIn, LANGUAGES, withStack } from '../support/stated-exercise.js';

const site = useSite();
/** A corridor that three moves east finish, for 10 of 10. */
const WALK = 'exercise=walk&text=S..G';

/** The host gives `answer` at once. With none, it is silent until `answerLate`. */
async function launch(answer, { fragment = WALK, frameAttributes = '' } = {}) {
  const page = await site.open(
    pageOf(
      `<iframe title="Maze" ${frameAttributes} width="900" height="300" src="/dist/embed.html#${fragment}"></iframe>`,
      `<script>reports = []; addEventListener('message', ({ source, data }) => {
        if (data.subject === 'lti.frameResize') document.querySelector('iframe').height = data.height;
        if (data.subject === 'SPLICE.reportScoreAndState') reports.push(data);
        if (data.subject !== 'SPLICE.getState') return;
        respond = (answer) => source.postMessage({ subject: 'SPLICE.getState.response', message_id: data.message_id, ...answer }, '*');
        ${answer ? `respond(${JSON.stringify(answer)})` : ''}
      })</script>`,
    ),
  );
  const frame = await (await page.$('iframe')).contentFrame();
  async function shown() {
    await untilPart(frame, 'maze');
    await frame.waitForFunction(() => innerHeight > 300);
    await settled(frame);
  }
  await shown();
  return {
    frame,
    async reload() {
      await page.bringToFront();
      await frame.goto('about:blank');
      await frame.goto(`${site.origin}/dist/embed.html#${fragment}`);
      await shown();
    },
    async answerLate(late) {
      await page.evaluate((late) => window.respond(late), late);
      await frame.waitForFunction(() => document.querySelector('maze-animator').hasAttribute('learner'));
      await shown();
    },
    async walk(moves) {
      for (let move = 0; move < moves; move++) {
        await frame.click(partOf('walk-east-button'));
        await settled(frame);
      }
    },
    shownScore: () => onMaze(frame, ({ shadowRoot }) => shadowRoot.querySelector('[part=result-score]')?.textContent),
    /** Each report's score and number of answers, and the last state. */
    async reports() {
      await settled(frame);
      await settled(page);
      const reports = await page.evaluate(() => window.reports);
      assert.ok(reports.every(({ message_id }) => message_id));
      const sent = reports.map(({ score, state }) => [score, readCode(state.code).answers.length]);
      return { sent, state: reports.at(-1)?.state };
    },
  };
}

test('in a sandbox, progress has no score, resumes from the host, and ends in one report of the result', async () => {
  const options = { frameAttributes: 'sandbox="allow-scripts"' };
  const first = await launch({ state: null }, options);
  await first.walk(1);
  const { sent, state } = await first.reports();
  assert.deepEqual(sent, [[undefined, 1]]);

  const second = await launch({ state }, options);
  await second.walk(2);
  await second.frame.click(partOf('retake-button'));
  assert.deepEqual((await second.reports()).sent, [
    [undefined, 2],
    [1, 3],
    [1, 0],
  ]);
});

for (const [ada, bob] of [
  [{ user_id: 'ada' }, { user_id: 'bob' }],
  [{}, {}],
]) {
  test(`two users ${ada.user_id ? 'with' : 'without'} IDs in one browser each have their own attempt`, async () => {
    const first = await launch(ada);
    await first.walk(2);
    const { state } = await first.reports();

    const other = await launch(bob);
    await other.walk(1);
    assert.deepEqual((await other.reports()).sent, [[undefined, 1]]);

    const back = await launch({ ...ada, state });
    await back.walk(1);
    assert.deepEqual((await back.reports()).sent, [[1, 3]]);
  });
}

test('a state of version 1.0 loses its 0 if it is unfinished, and gets its score if it is finished', async () => {
  const first = await launch({});
  await first.walk(3);
  const finished = readCode((await first.reports()).state.code);

  const begun = await launch({
    state: { code: codeOf({ ...finished, answers: finished.answers.slice(0, 1) }), score: 0 },
  });
  await begun.walk(1);
  assert.deepEqual((await begun.reports()).sent, [[undefined, 2]]);
  assert.deepEqual((await (await launch({ state: { code: codeOf(finished), score: 0 } })).reports()).sent, [[1, 3]]);
  assert.deepEqual((await (await launch({ state: { code: codeOf(finished), score: 1 } })).reports()).sent, []);
});

test('with no answer the browser keeps the work, which is not reported before or after a late answer', async () => {
  const host = await launch();
  await host.walk(2);
  await host.reload();
  await host.walk(1);
  assert.equal(await host.shownScore(), 'Score: 10 of 10');

  await host.answerLate({ user_id: 'bob', state: null });
  assert.equal(await host.shownScore(), undefined);
  await host.walk(1);
  assert.deepEqual((await host.reports()).sent, [[undefined, 1]]);
});

test('a host that never answers still gets the result of an attempt that was all made in this launch', async () => {
  const host = await launch();
  await host.walk(3);
  assert.deepEqual((await host.reports()).sent, [[1, 3]]);
});

test('a late answer brings the host’s attempt, and keeps this launch’s if the host has none', async () => {
  const first = await launch();
  await first.walk(1);
  await first.answerLate({ user_id: 'ada' });
  await first.walk(1);
  const { sent, state } = await first.reports();
  assert.deepEqual(sent, [
    [undefined, 1],
    [undefined, 2],
  ]);

  const second = await launch();
  await second.answerLate({ user_id: 'ada', state });
  await second.walk(1);
  assert.deepEqual((await second.reports()).sent, [[1, 3]]);
});

test('a program exercise with a call, tests and files is marked, reported and resumed', async () => {
  const fragment = String(new URLSearchParams(attributesFor('javascript')));
  const { right } = LANGUAGES.javascript;
  const first = await launch({ user_id: 'ada' }, { fragment });
  const { score, outOf, code } = await handIn(first.frame, withStack(right));
  assert.ok(score > 0 && score < outOf);
  const { state } = await first.reports();
  assert.deepEqual(state, { code, score: score / outOf });

  const second = await launch({ user_id: 'ada', state }, { fragment });
  assert.equal(await second.shownScore(), `Score: ${score} of ${outOf}`);
  await second.frame.click(partOf('retake-button'));
  await handIn(second.frame, right);
  assert.equal((await second.reports()).state.score, 1);
});
