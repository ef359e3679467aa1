import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { pageOf, solveByClick, useSite } from '../support/site.js';

const site = useSite();
const scratch = mkdtempSync(join(tmpdir(), 'maze-install-'));
after(() => rmSync(scratch, { recursive: true }));

const run = (cwd, command, ...rest) => execFileSync(command, rest, { cwd, encoding: 'utf8', stdio: 'pipe' });

/** A repository of the working tree, so that uncommitted changes are tested too. */
function repository() {
  const folder = join(scratch, 'repository');
  const files = run('.', 'git', 'ls-files', '--cached', '--others', '--exclude-standard').trim().split('\n');
  for (const file of files.filter(existsSync)) cpSync(file, join(folder, file));
  run(folder, 'git', 'init');
  run(folder, 'git', 'add', '.');
  run(folder, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '-m', 'Snapshot');
  return `git+${pathToFileURL(folder)}`;
}

const tarball = () => join(scratch, run('.', 'npm', 'pack', '--pack-destination', scratch).trim().split('\n').at(-1));

for (const source of [tarball, repository]) {
  test(`installed from a ${source.name} in an empty project, it runs`, async () => {
    const project = join(scratch, `from-${source.name}`);
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{"type": "module"}');
    run(project, 'npm', 'install', '--prefer-offline', source());

    const program = `import 'maze-animator';
      import { generateMaze, solveMaze } from 'maze-animator/core';
      console.log(solveMaze(generateMaze({ rows: 1, cols: 3 })).path.join());`;
    writeFileSync(join(project, 'main.js'), program);
    assert.equal(run(project, process.execPath, 'main.js'), '0,1,2\n');

    const lib = { entry: 'main.js', formats: ['es'] };
    const [{ output }] = await build({
      root: project,
      configFile: false,
      logLevel: 'error',
      build: { write: false, lib },
    });
    site.routes.set('/bundled.js', output[0].code);
    site.routes.set('/classic.js', readFileSync(join(project, 'node_modules/maze-animator/dist/maze-animator.js')));
    for (const script of ['<script type="module" src="/bundled.js"></script>', '<script src="/classic.js"></script>']) {
      await solveByClick(await site.open(pageOf('<maze-animator></maze-animator>', script)));
    }
  });
}
