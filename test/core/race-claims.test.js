// At every step of a race, its table, log and sentences are held against an independent account of each lane.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { combineActivities } from '../../src/element/session/activity.ts';
import { endSentence } from '../../src/element/text/sentence.ts';
import { translator } from '../../src/element/text/translator.ts';
import { titleOf } from '../../src/element/text/words.ts';
import { raceTable } from '../../src/features/race/panels.ts';
import { raceSections, raceSentence } from '../../src/features/race/race.ts';
import { costOf, logLineAt, unfounded } from '../support/accounts/claims.js';
import { gathered } from '../support/accounts/families.js';
import { accountOfSearch, SOLVERS as PLAIN_SOLVERS } from '../support/accounts/solvers.js';
import { leastWith } from '../support/diagonals.js';
import { stateAtStart } from '../support/painting.js';
import { cheapestCost } from '../support/reference.js';
import { FEATURES } from '../support/session.js';

const t = translator(Object.values(FEATURES));
const SOLVERS = { ...PLAIN_SOLVERS, ...gathered((family) => family.SOLVERS) };
const rounded = (number, { diagonals }) => Number(number.toFixed(diagonals ? 2 : 6));
const isTurn = ({ type }) => type === 'SOLVE_TRY' || type === 'SOLVE_FILL';

const markupOf = (value) =>
  value?.strings
    ? value.strings.map((text, at) => text + markupOf(value.values[at] ?? '')).join('')
    : Array.isArray(value)
      ? value.map(markupOf).join('')
      : String(value);

function tableOf(state) {
  const markup = markupOf(raceTable({ state, t, activity: combineActivities([]) }));
  const rows = markup.split('<tbody').at(-1).split('</tr>').slice(0, -1);
  return rows.map((row) => [...row.matchAll(/<td[^>]*>(.*?)<\/td>/gs)].map(([, figure]) => figure.trim()));
}

/** The figures of a lane's row, once `moments` have passed. */
function rowOf(w, moments, least) {
  const none = t('noFigure');
  const { path, isCircling, hasOverflowed } = w.facts;
  const isOver = moments.length === w.moments.length;
  const failure = t(isCircling ? 'gaveUp' : hasOverflowed ? 'overflowed' : 'noPath');
  const [cost, excess] = path ? [costOf(w), costOf(w) - least].map((number) => rounded(number, w.settings)) : [];
  const sizeAt = ({ stack, queue }) => stack.length + queue.length;
  return [
    moments.filter(isTurn).length,
    !isOver ? none : path ? path.length - 1 : failure,
    !isOver || !path ? none : excess > 1e-5 ? t('costAboveLeast', { cost, excess }) : cost,
    w.moments.some(sizeAt) ? Math.max(0, ...moments.map(sizeAt)) : none,
  ].map(String);
}

function checkRace(names, settings) {
  const state = stateAtStart({ ...settings, compare: names.join(' '), phase: 'solve' });
  const { maze, timeline } = state.shown;
  const accounts = names.map((name, lane) => {
    const { options } = timeline.lanes[lane].trace.run.algorithm;
    const maxDepth = options.includes('maxDepth') ? settings.maxDepth : undefined;
    return accountOfSearch(SOLVERS[name], maze, { ...settings, maxDepth });
  });
  const turns = accounts.map(({ moments }) => moments.filter(isTurn));
  const least = settings.diagonals ? leastWith(maze, settings.diagonals) : cheapestCost(maze);
  assert.equal(timeline.length, Math.max(...turns.map(({ length }) => length)));
  const lines = [];

  for (let step = 1; step <= timeline.length; step++) {
    timeline.seek(step);
    const table = tableOf(state);
    accounts.forEach((w, lane) => {
      const about = `${names[lane]} at step ${step} of ${JSON.stringify(settings)}`;
      const playhead = timeline.lanes[lane];
      const turn = turns[lane][step - 1];
      const isOver = step >= turns[lane].length;
      const moments = isOver ? w.moments : w.moments.slice(0, w.moments.indexOf(turn) + 1);
      assert.deepEqual(table[lane], rowOf(w, moments, least), about);
      if (turn) lines.push(t('logInRace', { name: names[lane], line: logLineAt(w, turn) }));

      const [tried, filled] = ['SOLVE_TRY', 'SOLVE_FILL'].map((type) => moments.filter((m) => m.type === type).length);
      const sentence = isOver ? endSentence(t, playhead) : '';
      if (isOver) assert.equal(unfounded(sentence, w, w.moments.length), '', about);
      const key = `sayRace${filled ? 'Filling' : ''}${isOver ? 'Over' : ''}`;
      const name = titleOf(t, playhead.trace.run);
      assert.equal(raceSentence(t, playhead), t(key, { name, tried, filled, sentence }), about);
    });
  }

  const log = raceSections(t, timeline).flatMap(({ length, line }) => Array.from({ length }, (_, at) => line(at)));
  assert.deepEqual(
    log.filter(({ kind }) => kind !== 'heading' && kind !== 'summary').map(({ text }) => text),
    lines,
  );
}

const MAZES = [
  { rows: 4, cols: 4, seed: '1' },
  { rows: 3, cols: 4, seed: '2', loops: 0.5, traps: 0.3, trapCost: 4 },
  { rows: 4, cols: 4, seed: '3', loops: 0.3, traps: 0.2, goal: '0,3; 3,0; 2,2' },
  { rows: 4, cols: 4, seed: '2', generator: 'scatter', wallCount: 13 },
  { rows: 4, cols: 4, seed: '1', loops: 0.2, maxDepth: 5 },
  { rows: 1, cols: 1, seed: '1' },
];

const NAMES = Object.keys(SOLVERS).filter((name) => name !== 'jps');
for (let first = 0; first < NAMES.length; first += 3) {
  const names = [...NAMES, ...NAMES].slice(first, first + 3);
  test(`all that is said of a race of ${names.join(', ')} is true`, () => {
    for (const settings of MAZES) checkRace(names, settings);
  });
}

test('all that is said of a race with diagonal moves is true', () => {
  for (const seed of ['1', '2', '3'])
    checkRace(['bfs', 'astar', 'greedy', 'jps'], { rows: 5, cols: 5, seed, loops: 0.8, diagonals: 'safe' });
});
