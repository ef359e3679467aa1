// Each guard is tried on files and servers that the test makes. Where it is safe, the same program also runs without it.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { openSandbox } from '../../src/apps/cli/run/sandbox.ts';

const top = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'guards-')));
after(() => fs.rmSync(top, { recursive: true }));
function write(name, text) {
  const path = join(top, name);
  fs.mkdirSync(join(path, '..'), { recursive: true });
  fs.writeFileSync(path, text, { mode: 0o777 });
  return path;
}

const hidden = ['shown/class', 'shown/lesson.html', 'shown/marks'].map((name) => join(top, name));
const confined = await openSandbox({ isConfined: true, hidden });
const open = await openSandbox({ isConfined: false });

async function run(sandbox, launch) {
  const folder = await sandbox.folder({ 'own.txt': 'own' });
  return sandbox.run({ ...launch, folder }).finally(() => folder.remove());
}
const sh = (sandbox, script, more) => run(sandbox, { command: 'sh', args: ['-c', script], ...more });
const node = (sandbox, script, more) => run(sandbox, { command: process.execPath, args: ['-e', script], ...more });

/** A time that tells this test's sleeping processes from all others. */
const SECONDS = `40.${process.pid}`;
function sleepers() {
  const isSleeper = (id) => {
    try {
      return fs.readFileSync(`/proc/${id}/cmdline`, 'utf8') === `sleep\0${SECONDS}\0`;
    } catch {
      return false;
    }
  };
  return fs.readdirSync('/proc').filter(isSleeper).length;
}
async function assertNoneLeft() {
  for (let tries = 0; tries < 100 && sleepers() > 0; tries++) await pause(50);
  assert.equal(sleepers(), 0);
}

test('a server on this machine cannot be reached', async (t) => {
  const server = createServer((socket) => socket.end('reached')).listen(0, '127.0.0.1');
  t.after(() => server.close());
  await once(server, 'listening');
  const script = `net.connect(${server.address().port}, '127.0.0.1').on('error', (e) => console.log(e.code)).pipe(process.stdout)`;
  assert.equal((await node(open, script)).stdout, 'reached');
  assert.match((await node(confined, script)).stdout, /^E[A-Z]+\n$/);
});

test('the lesson, the class and the marks are hidden, even in a folder that is shown', async () => {
  const names = ['shown/tool', 'shown/class/ada.py', 'shown/lesson.html', 'shown/marks/marks.csv', 'elsewhere'];
  const script = `cat ${names.map((name) => write(name, `${name} `)).join(' ')}`;
  const readOnly = [join(top, 'shown')];
  assert.equal((await sh(open, script)).stdout, `${names.join(' ')} `);
  assert.equal((await sh(confined, script, { readOnly })).stdout, 'shown/tool ');
  fs.symlinkSync(readOnly[0], join(top, 'link'));
  const linked = await sh(confined, script.replaceAll('/shown/', '/link/'), { readOnly: [join(top, 'link')] });
  assert.equal(linked.stdout, 'shown/tool ');
});

test("a tool in the home folder shows only its own folder, and not the user's environment", async (t) => {
  const { HOME } = process.env;
  t.after(() => Object.assign(process.env, { HOME }));
  Object.assign(process.env, { HOME: join(top, 'home'), TEST_TOKEN: 'private' });
  const files = [write('home/notes', 'private'), write('home/.sdk/v1/lib', 'library')];
  const script = `#!/bin/sh\ncat ${files.join(' ')}; env`;
  const command = write('home/.sdk/v1/bin/tool', script);
  assert.match((await run(open, { command, args: [] })).stdout, /^privatelibrary/);
  const { stdout } = await run(confined, { command });
  assert.match(stdout, /^library/);
  assert.doesNotMatch(stdout, /private/);
  assert.match(
    (await run(confined, { command: write('home/bin/tool', script) })).stdout,
    /^(?!private|library)[^]*PATH=/,
  );
});

test('what a program writes stays in its run, and has a limit', async () => {
  const target = write('readable/file', 'before');
  const folder = await confined.folder({ 'own.txt': 'own' });
  const script = `cat own.txt; echo changed > own.txt; echo after > ${target}; for d in / /dev /usr; do touch $d/x && echo $d; done`;
  for (let count = 0; count < 2; count++)
    assert.equal(
      (await confined.run({ command: 'sh', args: ['-c', script], folder, readOnly: [target] })).stdout,
      'own',
    );
  await folder.remove();
  assert.equal(fs.readFileSync(target, 'utf8'), 'before');
  await sh(open, `echo after > ${target}`);
  assert.equal(fs.readFileSync(target, 'utf8'), 'after\n');
  const fill = 'head -c 70M /dev/zero > a && head -c 70M /dev/zero > b';
  assert.equal((await sh(open, fill)).code, 0);
  assert.match((await sh(confined, fill)).stderr, /No space left/);
});

test('processes are limited for each run by itself, and none is left', async () => {
  const start = (count) => `i=0; while [ $i -lt ${count} ]; do sleep ${SECONDS} & i=$((i+1)); done; echo started`;
  assert.equal((await sh(open, start(200))).stdout, 'started\n');
  assert.match((await sh(confined, start(500))).stderr, /fork/);
  const both = await Promise.all([0, 1].map(() => sh(confined, `${start(100)}; sleep 1`)));
  assert.deepEqual(
    both.map(({ stdout }) => stdout),
    ['started\n', 'started\n'],
  );
  await sh(confined, `setsid sleep ${SECONDS} & sleep 0.2`);
  await assertNoneLeft();
});

for (const [name, sandbox] of Object.entries({ confined, open })) {
  test(`${name}: CPU time, memory, output and the clock have limits`, async () => {
    const count = 'i=0; while [ $i -lt 20000000 ]; do i=$((i+1)); done';
    assert.equal((await sh(sandbox, `(${count}) & wait`, { cpuSeconds: 0.2 })).limit, 'cpu');
    const fill = 'Buffer.alloc(4e8, 1); console.log("filled")';
    assert.equal((await node(sandbox, fill)).stdout, 'filled\n');
    assert.equal((await node(sandbox, fill, { memoryBytes: 3e8 })).stdout, '');
    const shared = 'for i in 1 2 3; do (head -c 60M /dev/zero; sleep 20) | tail -c 60M > /dev/null & done; wait';
    assert.equal((await sh(sandbox, shared, { memoryBytes: 1e8 })).limit, 'memory');
    const loud = await sh(sandbox, 'head -c 10M /dev/zero', { outputBytes: 1000 });
    assert.deepEqual([loud.limit, loud.stdout.length], ['output', 1000]);
    assert.equal((await sh(sandbox, `sleep ${SECONDS} & wait`, { wallSeconds: 0.3 })).limit, 'wall');
    await assertNoneLeft();
  });
}

const SANDBOX = JSON.stringify(new URL('../../src/apps/cli/run/sandbox.ts', import.meta.url));
const nodeArgs = (script) => [
  '--import',
  'tsx',
  '--input-type=module',
  '-e',
  `import { openSandbox } from ${SANDBOX}; ${script}`,
];

test('an interrupted command leaves no process and no folder', async () => {
  for (const isConfined of [true, false]) {
    const child = spawn(
      process.execPath,
      nodeArgs(`const sandbox = await openSandbox({ isConfined: ${isConfined} }), folder = await sandbox.folder();
        sandbox.spawn({ command: 'sh', args: ['-c', 'sleep ${SECONDS} & pwd; wait'], folder }).stdout.pipe(process.stdout);`),
    );
    const folder = String((await once(child.stdout, 'data'))[0]).trim();
    assert.ok(fs.existsSync(folder));
    child.kill('SIGINT');
    await once(child, 'exit');
    assert.ok(!fs.existsSync(folder));
    await assertNoneLeft();
  }
});

test('where bubblewrap is missing or fails, it refuses and names --no-sandbox', () => {
  write('failing/bwrap', '#!/bin/sh\necho "bwrap: No permissions" >&2; exit 1');
  for (const [folder, reason] of [
    ['none', /not installed/],
    ['failing', /No permissions/],
  ]) {
    const env = { ...process.env, PATH: join(top, folder) };
    const { stderr } = spawnSync(process.execPath, nodeArgs('await openSandbox({ isConfined: true })'), {
      env,
      encoding: 'utf8',
    });
    assert.match(stderr, reason);
    assert.match(stderr, /add --no-sandbox/);
  }
});

test('the guards also hold for an ordinary user', () => {
  const env = { ...process.env, HOME: top, TSX_DISABLE_CACHE: '1', NODE_TEST_CONTEXT: undefined };
  // The user changes after the modules are loaded, since that user may be unable to read them.
  const script = `if (process.getuid() === 0) { process.setgid(54321); process.setuid(54321); }
    const sandbox = await openSandbox({ isConfined: true }), folder = await sandbox.folder({ own: 'own' });
    const sh = (script) => sandbox.run({ command: 'sh', args: ['-c', script], folder, cpuSeconds: 0.5 });
    const runs = [await sh('cat own; ls ${top}'), await sh('for i in $(seq 500); do sleep ${SECONDS} & done'), await sh('while :; do :; done')];
    console.log(JSON.stringify(runs));`;
  const { stdout, stderr } = spawnSync(process.execPath, nodeArgs(script), { env, encoding: 'utf8' });
  assert.ok(stdout, stderr);
  const [reading, forking, looping] = JSON.parse(stdout);
  assert.equal(reading.stdout, 'own');
  assert.match(forking.stderr, /fork/);
  assert.equal(looping.limit, 'cpu');
  assert.ok(looping.cpuSeconds > 0.5);
});
