// Every one-edit mutant of a right program that can give a wrong answer must lose marks, and no other may.
// MUTANTS=all tries them all. By default every third is tried.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { mark, summaryOf, WITHOUT_SHRINKING } from '../support/marking.js';
import { mutantsOf } from '../support/mutants.js';
import { isPath, verdictsOf } from '../support/oracle.js';

const EVERY = process.env.MUTANTS === 'all' ? 1 : 3;

const hasPath = ({ best }) => best < Infinity;
const says =
  (yes, no) =>
  ({ answer }, maze) =>
    answer === (hasPath(maze) ? yes : no);
const isNothing = (answer) => [null, false, -1, '-1', ''].includes(answer) || answer?.length === 0;
const givesFound = ({ answer }, maze) => (hasPath(maze) ? answer === true : isNothing(answer));
const givesBest = ({ answer }, maze) => (hasPath(maze) ? `${answer}` === `${maze.best}` : isNothing(answer));
const givesPath =
  (mustBeBest) =>
  ({ answer }, maze) => {
    if (!hasPath(maze)) return isNothing(answer);
    const cells = (answer ?? []).map((cell) => (Array.isArray(cell) ? cell : [cell.row, cell.col]));
    return isPath(cells, maze) && (!mustBeBest || cells.length === maze.best + 1);
  };
/** With no `program-answer`, a program may instead raise an error wherever there is no path. */
const orRaises = (check) => [check, (result, maze) => (hasPath(maze) ? check(result, maze) : result.isError)];
/** With no `program-answer`, a program may count moves or cells. */
const saysLength = (more) => (result, maze) => says(`Der Weg ist ${maze.best + more} lang`, 'Kein Weg')(result, maze);

const PROGRAMS = {
  'recursive-call.py': { call: 'solve(grid, *start)', answer: 'found', checks: [givesFound] },
  'queue-input.py': { answer: 'moves', minimizes: 'moves', checks: [givesBest] },
  'class-file.py': {
    checks: [
      says('There is a path', 'There is no path'),
      says('', 'There is no path'),
      says('There is a path', ''),
    ].flatMap(orRaises),
  },
  'dijkstra-names.py': { call: 'cheapest()', answer: 'moves', minimizes: 'cost', checks: [givesBest] },
  'recursive-path.js': { call: 'solve(grid, ...start, [])', answer: 'path', checks: [givesPath(false)] },
  'queue-file.js': { minimizes: 'moves', checks: [saysLength(0), saysLength(1)].flatMap(orRaises) },
  'astar-class.js': {
    call: 'new Search(grid, goal).from(...start)',
    answer: 'path',
    minimizes: 'moves',
    checks: [givesPath(true)],
  },
  'stack-names.js': { checks: orRaises(says('yes', 'no')) },
};

const counts = { wrong: 0, right: 0, slow: 0, invalid: 0 };

for (const [name, { checks, ...stated }] of Object.entries(PROGRAMS)) {
  test(`${name} gets full marks, and its mutants get the marks that they deserve`, async () => {
    const source = readFileSync(new URL(`../solvers/${name}`, import.meta.url), 'utf8');
    const program = { ...stated, language: name.endsWith('.py') ? 'python' : 'javascript' };
    const mutants = [{ source, edit: 'no edit' }, ...mutantsOf(source).filter((_, index) => index % EVERY === 0)];
    const verdicts = verdictsOf(
      { ...program, checks },
      mutants.map((mutant) => mutant.source),
    );
    assert.equal(verdicts[0], 'right');
    const faults = [];
    for (const [index, verdict] of verdicts.entries()) {
      if (index > 0) counts[verdict]++;
      if (verdict !== 'wrong' && verdict !== 'right') continue;
      const report = await mark({ ...program, source: mutants[index].source }, WITHOUT_SHRINKING);
      if ((report.score === report.outOf) !== (verdict === 'right'))
        faults.push(`${mutants[index].edit} is ${verdict}, and gets ${summaryOf(report)}`);
    }
    assert.deepEqual(faults, []);
  });
}

test('at least 100 of the mutants can give a wrong answer', (context) => {
  context.diagnostic(JSON.stringify(counts));
  assert.ok(counts.wrong >= 100 && counts.right >= 10);
});
