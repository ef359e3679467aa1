// Our own listings are right programs, so neither a test nor a watched run may find fault with them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generateMaze } from '../../src/core/build.ts';
import { withDiagonals } from '../../src/core/diagonals/grid.ts';
import { listingsOf } from '../../src/core/listings/index.ts';
import { solvers } from '../../src/core/solvers/index.ts';
import { assignmentOf } from '../../src/features/program/assignment.ts';
import { review } from '../../src/judge/checks/check-run.ts';
import { inferSearch } from '../../src/judge/program/infer-search.ts';
import { taskFor } from '../../src/judge/program/task-for.ts';
import { planFor } from '../../src/judge/testing/plan-for.ts';
import { runTests } from '../../src/judge/testing/run-tests.ts';
import { outcomeOf, recordOf } from '../support/record-of.js';
import { sessionWith } from '../support/session.js';

function finish(job) {
  for (let next = job.next(); ; next = job.next()) if (next.done) return next.value;
}

function listing(solver, language = 'javascript', options = {}) {
  const algorithm = solvers.get(solver);
  const { code } = listingsOf(algorithm.vary?.(options) ?? algorithm)[language];
  const call = `${/^(def|function) search\(/m.test(code) ? 'search' : 'solve'}(start)`;
  return { language, source: `${code}\n${language === 'python' ? 'print' : 'console.log'}(${call})\n` };
}

/** The deepening searches return only true or false. Their last limit is the length that an exercise asks for. */
const withLength = (source) => source.replace(/(solve\(start, 0, limit, cut\)\)?:? return) true/i, '$1 limit');

const CHOICES = {
  mark: ['push', 'pop'],
  goalTest: ['push', 'pop'],
  ties: ['estimate', 'fifo', 'lifo'],
};
const STEERINGS = [{ weight: 2.5 }, { heuristic: 'chebyshev' }];

/** The defaults, every combination of the options that change a listing's lines, other estimates, and diagonal moves. */
function variationsOf({ options }) {
  const combinations = Object.entries(CHOICES)
    .filter(([name]) => options.includes(name))
    .reduce((all, [name, values]) => all.flatMap((some) => values.map((value) => ({ ...some, [name]: value }))), [{}]);
  return [
    {},
    { diagonals: 'safe' },
    { diagonals: 'any' },
    ...(combinations.length > 1 ? combinations : []),
    ...(options.includes('heuristic') ? STEERINGS : []),
  ];
}

/** These listings return only whether there is a path. */
const GIVE_NO_PATH = ['iddfs', 'ida-star'];

/** The groups that a program fails in an exercise with these settings, each with its mistake. */
async function mistakesOf(program, search, shape = 'square') {
  const programAnswer = GIVE_NO_PATH.includes(search.solver) ? 'found' : undefined;
  const assignment = assignmentOf(sessionWith({ ...search, programAnswer, shape, seed: 1 }).state);
  const run = ({ maze, text, rows }, workLimit) =>
    outcomeOf(
      taskFor(maze, { ...program, source: withLength(program.source), mazeText: text, rows }, search),
      workLimit,
    );
  const { groups } = await runTests(assignment, planFor(assignment), run);
  return groups.flatMap(({ name, failure }) => (failure ? `${name} ${failure.kind}` : []));
}

for (const [solver, algorithm] of solvers) {
  for (const language of listingsOf(algorithm).python ? ['javascript', 'python'] : []) {
    test(`each ${language} listing of ${solver} passes its own check, and gets full marks`, async () => {
      const faults = [];
      for (const [seed, options] of variationsOf(algorithm).entries()) {
        const search = { solver, ...options };
        const program = listing(solver, language, options);
        const maze = withDiagonals(generateMaze({ rows: 4, cols: 4, loops: 0.2, traps: 0.2, seed }), search);
        const record = await recordOf(taskFor(maze, program, search));
        const { steps, isSure } = finish(inferSearch(record, maze));
        const { findings, remark } = finish(review(maze, steps, search));
        const found = [...findings.map(({ message }) => message), ...(await mistakesOf(program, search))];
        if (!isSure || remark || found.length > 0) faults.push(JSON.stringify({ options, isSure, remark, found }));
      }
      assert.deepEqual(faults, []);
    });
  }
}

for (const shape of ['hex', 'triangle', 'circle']) {
  test(`on ${shape}, the listings get full marks, and one that always finds a path does not`, async () => {
    for (const [solver, algorithm] of solvers)
      if (listingsOf(algorithm).python)
        assert.deepEqual(await mistakesOf(listing(solver), { solver }, shape), [], solver);
    const source = listing('dfs').source.replace(/solve\(start\)\)\n$/, 'true)');
    assert.ok(
      (await mistakesOf({ language: 'javascript', source }, { solver: 'dfs' }, shape)).includes('noPath false-path'),
    );
  });
}
