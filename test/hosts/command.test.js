// The command as a teacher gets it: packed, installed outside the checkout, and run with the machine's real tools.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { LESSON, neverNorth, SOLVERS, writeFiles } from '../support/class.js';
import { untilPart, useSite } from '../support/site.js';
import { needs } from '../support/tools.js';

describe('the command, installed from a pack', needs('bwrap', 'javac', 'gcc', 'g++'), () => {
  const site = useSite();
  const project = mkdtempSync(join(tmpdir(), 'maze-command-'));
  const run = (cwd, command, ...rest) => execFileSync(command, rest, { cwd, encoding: 'utf8', stdio: 'pipe' });
  const command = (...args) => JSON.parse(run(project, join(project, 'node_modules/.bin/maze-animator'), ...args));

  before(() => {
    writeFiles(project, { 'package.json': '{}', 'lesson.html': LESSON });
    const pack = run('.', 'npm', 'pack', '--ignore-scripts', '--pack-destination', project).trim().split('\n').at(-1);
    run(project, 'npm', 'install', '--prefer-offline', `./${pack}`);
  });
  after(() => rmSync(project, { recursive: true }));

  async function assertPlays(file) {
    const page = await site.visit(pathToFileURL(join(project, file)).href);
    await untilPart(page, 'maze');
    await page.waitForFunction(() => {
      const { phase, stepCount } = document.querySelector('maze-animator');
      return phase === 'solve' && stepCount > 0;
    });
  }

  test('marks a class in five languages, confined', async () => {
    for (const [name, source] of Object.entries(SOLVERS))
      writeFiles(project, {
        [`class/right ${name}/${name}`]: source,
        [`class/wrong ${name}/${name}`]: neverNorth(source),
      });
    const rows = command('mark', 'lesson.html', 'class', '--out', 'marks', '--json');
    const [{ outOf }, { score: partial }] = [rows[0], rows.at(-1)];
    const csv = readFileSync(join(project, 'marks/marks.csv'), 'utf8');
    assert.ok(partial !== null && partial < outOf, csv);
    // One mistake costs the same in every language.
    assert.deepEqual(
      rows.map(({ score }) => score),
      [...Array(5).fill(outOf), ...Array(5).fill(partial)],
      csv,
    );
    for (const name of ['Solver.java', 'solver.py', 'solver.js'])
      await assertPlays(`marks/feedback/wrong ${name}.html`);
  });

  test('records Java', async () => {
    writeFiles(project, { 'Solver.java': SOLVERS['Solver.java'], 'maze.txt': 'S#T.\n.##.\n....\n' });
    const { visits, findings, output } = command(
      'record',
      'Solver.java',
      '--json',
      '--out',
      'run.html',
      '--',
      'maze.txt',
    );
    assert.equal(visits.join(' '), '0,0 1,0 2,0 2,1 2,2 2,3 1,3 0,3 0,2');
    assert.deepEqual([findings, output], [[], '8\n']);
    await assertPlays('run.html');
  });
});
