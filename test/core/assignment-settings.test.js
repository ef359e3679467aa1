import assert from 'node:assert/strict';
import { test } from 'node:test';
import { attributesOf } from '../../src/element/session/attributes.js';
import { setByControl, setByPage, setTextChildren } from '../../src/element/session/commands.js';
import { addAnswers, attemptOf } from '../../src/features/homework/attempt.js';
import { openLink } from '../../src/features/links/link.js';
import { assignmentOf, programFilesOf } from '../../src/features/program/assignment.js';
import { sessionWith } from '../support/session.js';

const pageWith = (values) => sessionWith().do(...Object.entries(values).map((pair) => setByPage(...pair)));
const child = (slot, text, name) => ({ slot, text, data: { name } });
const linkWith = (fields) => openLink({ fields: `${fields}&maze.end=1`, target: '0' }, true);

test('tests and files come as values, as JSON or as children, and the setting outranks the children', () => {
  const [programTests, programFiles] = [['S.T', 'S#T'], { 'util.py': 'x = 1', 'data/a.txt': '' }];
  const children = setTextChildren([
    ...programTests.map((text) => child('test', text)),
    ...Object.entries(programFiles).map(([name, text]) => child('file', text, name)),
  ]);
  for (const { state } of [
    pageWith({ programTests, programFiles }),
    pageWith({ programTests: JSON.stringify(programTests, null, 2), programFiles: JSON.stringify(programFiles) }),
    pageWith({}).do(children),
  ]) {
    assert.deepEqual([assignmentOf(state).mazeTexts, programFilesOf(state)], [programTests, programFiles]);
    const attributes = attributesOf(state);
    assert.deepEqual(JSON.parse(attributes['program-tests']), programTests);
    assert.deepEqual(JSON.parse(attributes['program-files']), programFiles);
    assert.equal(attributes.text, undefined);
  }
  const { state } = pageWith({ text: 'ST', programTests: ['S..T'] }).do(children);
  assert.deepEqual(assignmentOf(state).mazeTexts, ['ST', 'S..T']);
});

test('a bad value is named on the page, and no test can run without it', () => {
  const cases = [
    ...['S.T', '{}', [1], [['S.T']]].map((programTests) => [{ programTests }, /program-tests takes a list of strings/]),
    ...['{', [], { a: 1 }].map((programFiles) => [{ programFiles }, /program-files takes an object of strings/]),
    [{ programAnswer: 'length' }, /program-answer takes one of found, moves, path/],
    [{ programTests: Array(51).fill('ST') }, /at most 50 texts/],
    [{ programFiles: { a: 'x'.repeat(1_000_001) } }, /1,000,000 characters/],
    ...['__proto__', '../x', 'a/../x', '/x', 'a\\b', 'C:x', 'a/', '', 'a\0'].map((name) => [
      { programFiles: `{${JSON.stringify(name)}:""}` },
      /cannot be the name of a file/,
    ]),
    [{ programFiles: { a: '', 'a/b': '' } }, /"a" cannot be/],
    [{ programFiles: { a: '', './a': '' } }, /"a" cannot be/],
  ];
  for (const [values, message] of cases) {
    const page = pageWith({ exercise: 'program', ...values });
    assert.equal(page.messages.length, 1);
    assert.match(page.messages[0], message);
    assert.throws(() => [assignmentOf(page.state), programFilesOf(page.state)], { message });
  }
  for (const children of [[child('file', '')], [child('file', '1', 'a.py'), child('file', '2', 'a.py')]])
    assert.match(pageWith({ exercise: 'program' }).do(setTextChildren(children)).messages[0], /name of its own/);
});

test('an equal list or object keeps the attempt and the maze, and another one makes another task', () => {
  const page = pageWith({ exercise: 'program', programTests: ['S.T'], programFiles: { 'a.py': '' } });
  const { recordings } = page.state.source;
  page.do(addAnswers(2, 1, 0, 1, 0), setByPage('programTests', ['S.T']), setByPage('programFiles', { 'a.py': '' }));
  assert.equal(attemptOf(page.state).answers.length, 5);
  assert.equal(page.state.source.recordings, recordings);
  assert.deepEqual(attemptOf(page.do(setByPage('programTests', ['S..T'])).state).answers, []);
});

test('students have one task in a program exercise, even where the element picks their mazes', () => {
  const [one, other] = [1, 2].map(() => pageWith({ exercise: 'program', programAnswer: 'path' }).state);
  for (const state of [one, other])
    assert.deepEqual(attemptOf(state).task, { exercise: 'program', 'program-answer': 'path' });
});

test('in a graded task no control and no link changes the assignment', () => {
  const page = pageWith({ exercise: 'program', programCall: 'solve()' });
  page.do(setByControl({ programCall: 'True' }), linkWith('maze.v=8&maze.program-call=True'));
  assert.equal(assignmentOf(page.state).call, 'solve()');
});

test('a link states the assignment, but a link older than version 8 leaves that of the page', () => {
  const callAfter = (fields) => pageWith({ programCall: 'solve()' }).do(linkWith(fields)).state.values.programCall;
  assert.deepEqual(['maze.v=8&maze.program-call=go()', 'maze.v=8', 'maze.v=7'].map(callAfter), [
    'go()',
    undefined,
    'solve()',
  ]);
});

test('a program need not find a best path where the solver’s own options can miss it', () => {
  const demandOf = (values) => assignmentOf(pageWith(values).state).minimizes;
  assert.deepEqual(
    [{}, { solver: 'bfs', mark: 'pop' }, { solver: 'astar' }, { solver: 'dijkstra', weight: 2 }].map(demandOf),
    ['nothing', 'moves', 'cost', 'cost'],
  );
  for (const options of [{ weight: 2 }, { mark: 'push' }, { diagonals: 'any', heuristic: 'manhattan' }])
    assert.equal(demandOf({ solver: 'astar', ...options }), 'nothing');
});
