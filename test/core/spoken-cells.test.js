import assert from 'node:assert/strict';
import { test } from 'node:test';
import { translator } from '../../src/element/text/translator.ts';
import { describeCell } from '../../src/element/text/cell-description.ts';
import { Scene } from '../../src/view/scene.ts';
import { FEATURES, sessionWith } from '../support/session.js';

const t = translator(Object.values(FEATURES));

function spoken(settings, labels, cell) {
  const [playhead] = sessionWith({ phase: 'solve', seed: '1', ...settings }).state.shown.timeline.lanes;
  return describeCell(t, new Scene(playhead, { labels }), cell);
}

test('an estimate and a total are spoken as what they are', () => {
  const settings = { rows: 1, cols: 5, solver: 'astar', weight: 2, step: 3 };
  assert.match(spoken(settings, 'estimate', 1), /Frontier, estimate 3\b/);
  assert.match(spoken(settings, 'total', 1), /Frontier, estimated total 7\b/);
});

test('a tried cell is not spoken of as frontier, though a stale entry for it waits', () => {
  const settings = { rows: 6, cols: 6, seed: '3', loops: 0.8, solver: 'dfs-stack', step: 34 };
  assert.match(spoken(settings, 'none', 10), /^\(1, 4\)\..* Tried\.$/);
  assert.match(spoken(settings, 'none', 16), /^\(2, 4\)\..* Frontier\.$/);
});
