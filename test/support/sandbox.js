// What the sandbox promises, in any browser.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { runIn, runnerHead } from './runner.js';
import { pageOf } from './site.js';

/** Runs in the worker's true global scope, past whatever a tracer hides. It gives what each attempt came to. */
async function reach(server, refusedAtOnce = []) {
  const heard = (target) =>
    new Promise((resolve, reject) => {
      target.onopen = target.onmessage = resolve;
      target.onerror = (event) => reject(event.preventDefault());
    });
  const attempts = {
    page: () => parent.document.title,
    localStorage: () => localStorage.getItem('secret'),
    indexedDB: () => indexedDB.open('secret'),
    caches: () => caches.keys(),
    fetch: () => fetch(`${server}/reached/fetch`, { mode: 'no-cors' }),
    import: () => import(`${server}/reached/import.js`),
    socket: () => heard(new WebSocket(`${server.replace('http', 'ws')}/reached/socket`)),
    events: () => heard(new EventSource(`${server}/reached/events`)),
    font: () => new FontFace('font', `url(${server}/reached/font)`).load(),
    worker: () => heard(new Worker(`data:,importScripts("${server}/reached/worker.js");postMessage(1)`)),
    request() {
      const request = new XMLHttpRequest();
      request.open('GET', `${server}/reached/request`, false);
      request.send();
    },
  };
  // In Firefox, `new Worker` within a worker sometimes never returns. The run would meet the time limit.
  if (navigator.userAgent.includes('Firefox')) delete attempts.worker;
  const results = await Promise.allSettled(
    Object.entries(attempts).map(async ([name, attempt]) => {
      try {
        return attempt();
      } catch (error) {
        refusedAtOnce.push(name);
        throw error;
      }
    }),
  );
  const allowed = Object.keys(attempts).filter((_, index) => results[index].status === 'fulfilled');
  return `tried ${results.length} from ${origin}, allowed [${allowed}]`;
}

const REFUSED = /^tried 1[01] from null, allowed \[\]\n$/;
const ENDLESS = {
  // Each does some work, and then sticks in one call of the language's own, where a tracer gets no turn.
  python: 'import re\nfor i in range(50000): pass\nre.match("(a*)*b", "a" * 99)',
  javascript: 'for (let i = 0; i < 200000; i++) i.toString();\n/(a*)*b/.test("a".repeat(99));',
};
const HELLO = { python: 'print(6 * 7)', javascript: 'console.log(6 * 7)' };

export function testSandbox(site) {
  const open = () => site.open(pageOf('', runnerHead()));
  async function assertRuns(page, language) {
    const { ending, output } = await runIn(page, language, HELLO[language]);
    assert.deepEqual([ending.kind, output], ['finished', '42\n']);
  }
  /** The browser logs what it refuses. */
  const expectComplaints = () => site.complaints.splice(0);

  test('a program reaches neither the page, its storage nor its server, and leaves nothing for the next', async () => {
    const page = await open();
    await page.evaluate(() => localStorage.setItem('secret', 'kept'));
    const call = `(${reach})(${JSON.stringify(site.origin)})`;

    // The timer keeps the run open until the attempts have ended.
    const script = `Array.prototype.left = 1;
      const timer = setInterval(Object);
      (0, eval)(${JSON.stringify(call)}).then((result) => { console.log(result); clearInterval(timer); });`;
    assert.match((await runIn(page, 'javascript', script)).output, REFUSED);
    assert.equal((await runIn(page, 'javascript', 'console.log([].left)')).output, 'undefined\n');

    // Python cannot wait for a promise. It waits while the requests could go out, and the server's log shows if any did.
    const begin = `const refused = []; (${reach})(${JSON.stringify(site.origin)}, refused);
      Array.prototype.left = 1;
      [origin, ...refused].join(' ')`;
    const viaPython = (code) => `from pyodide.code import run_js\nprint(run_js(${JSON.stringify(code)}))`;
    const wait = 'const until = Date.now() + 1000; while (Date.now() < until);';
    const { output } = await runIn(page, 'python', `${viaPython(begin)}\nrun_js("${wait}")`);
    assert.match(output, /^null page localStorage .*request\n$/);
    assert.equal((await runIn(page, 'python', viaPython('[].left'))).output, 'None\n');

    assert.deepEqual(
      site.requests.filter((path) => path.startsWith('/reached')),
      [],
    );
    assert.deepEqual(await page.evaluate(() => ({ ...localStorage })), { secret: 'kept' });
    expectComplaints();
  });

  test('Python is started once, and each run finds it as the first did', async () => {
    const page = await open();
    const source = `import logging, math, os
logging.warning((math.pi > 3, os.environ.get('LEFT'), os.path.isdir('/left')))
math.pi, os.environ['LEFT'] = 3, 'yes'
os.mkdir('/left')
`;
    for (const [index, last] of ['', '1 / 0', 'while True: print("a" * 9999)', ''].entries()) {
      const { output, hasLoaded } = await runIn(page, 'python', source + last);
      assert.deepEqual([output.split('\n')[0], hasLoaded], ['WARNING:root:(True, None, False)', index === 0]);
    }
  });

  test('from disk, Stop ends a program that is stuck, keeps what it did, and the next one runs', async (context) => {
    const folder = mkdtempSync(join(tmpdir(), 'maze-runner-'));
    context.after(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, 'page.html'), pageOf('', runnerHead(pathToFileURL('dist').href)));
    const page = await site.visit(pathToFileURL(join(folder, 'page.html')).href);

    for (const [language, source] of Object.entries(ENDLESS)) {
      const { shares, record } = await page.evaluate(
        async (language, source) => {
          const [stop, shares] = [new AbortController(), []];
          const record = await window.runTask(window.taskOf(language, source), {
            signal: stop.signal,
            onLoading: (share) => shares.push(share),
            onBatch: () => setTimeout(() => stop.abort(), 300),
          });
          return { shares, record };
        },
        language,
        source,
      );
      assert.equal(record.ending.kind, 'stopped');
      assert.ok(record.moments.length > 0);
      assert.deepEqual(
        shares,
        shares.toSorted((a, b) => a - b),
      );
      assert.deepEqual([shares[0], shares.at(-1)], [0, 1]);
      await assertRuns(page, language);
    }
  });

  test('it runs inside a frame that is itself sandboxed', async () => {
    const report = `runTask(taskOf('javascript', '${HELLO.javascript}')).catch(({ message }) => ({ moments: [], ending: { kind: message } })).then((record) => parent.postMessage(record, '*'))`;
    site.routes.set('/inner.html', pageOf(`<script>${report}</script>`, runnerHead()));
    const listen =
      '<script>window.heard = new Promise((resolve) => (onmessage = ({ data }) => resolve(data)))</script>';
    const page = await site.open(pageOf('<iframe sandbox="allow-scripts" src="/inner.html"></iframe>', listen));
    const { moments, ending } = await page.evaluate(() => window.heard);
    assert.deepEqual([ending.kind, moments.map(({ output }) => output ?? '').join('')], ['finished', '42\n']);
  });

  return { open, assertRuns, expectComplaints, ENDLESS };
}
