import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Grid } from '../../src/core/maze/grid.ts';
import { generate, loadText, redo, undo, unsavedMazes } from '../../src/element/undo/history.ts';
import { openLink } from '../../src/features/links/link.ts';
import { isUnsaved, markCurrentSaved, markSaved } from '../../src/element/undo/unsaved.ts';
import { goTo } from '../../src/element/session/player.ts';
import { edit, moveEnd } from '../../src/features/edit/commands.ts';
import { SquareWallTracker } from '../../src/features/edit/wall-tracker.ts';
import { cellPointOn } from '../../src/view/geometry.ts';
import { sessionWith } from '../support/session.js';

test('a straight stroke within 8 px of a line means its walls and no others', () => {
  const grid = new Grid(9, 9, 1);
  for (const pitch of [18, 21, 30, 60])
    for (let off = -8; off <= 8; off++)
      for (const isDown of [false, true])
        for (const way of [1, -1]) {
          const tracker = new SquareWallTracker(grid, 10 / pitch, false);
          const walls = new Set();
          for (let pixels = 0; pixels <= 4 * pitch; pixels += 2) {
            // The hand wavers more once it is under way.
            const waver = Math.sin(pixels / 7) * Math.min(3, pixels / 25);
            const [along, beside] = [4 + way * (pixels / pitch - 2), 3 + (off + waver) / pitch];
            const spot = isDown ? cellPointOn(grid, along, beside, 0) : cellPointOn(grid, beside, along, 0);
            for (const { cell, side } of tracker.moveTo(spot)) walls.add(`${grid.beside(cell, side)}|${cell}`);
          }
          const meant = [2, 3, 4, 5].map((at) => (isDown ? `${at * 9 + 2}|${at * 9 + 3}` : `${18 + at}|${27 + at}`));
          assert.deepEqual([...walls].sort(), meant.sort(), `cells of ${pitch} px, ${off} px off`);
        }
});

test('a maze is unsaved from when it is drawn until that very maze is kept', () => {
  const driver = sessionWith({ rows: 4, cols: 4, seed: 1, panels: 'edit' });
  const after = (...commands) => isUnsaved(driver.do(...commands).state);
  assert.equal(after(edit('trap', [{ cell: 5 }])), true);
  assert.equal(after(markCurrentSaved), false);
  assert.equal(after(moveEnd('goal', 9)), true);
  assert.equal(after(undo), false);
  assert.equal(after(edit('trap', [{ cell: 6 }])), true);
  assert.equal(after({ text: 'S..T' }), false);
});

test('Undo and Redo each return to the step that was left, and announce no end again', () => {
  const driver = sessionWith({ rows: 4, cols: 4, seed: 1, panels: 'edit', step: 'end' });
  const before = driver.cursor;
  driver.do(loadText('S....T'), goTo('solve', 2), undo);
  assert.deepEqual(driver.cursor, before);
  assert.deepEqual(
    driver.state.pendingEvents.filter(({ type }) => type === 'maze-solved'),
    [],
  );
  assert.deepEqual(driver.do(redo).cursor, ['solve', 2, 'paused']);
});

test('a maze that was replaced counts as unsaved, and the strokes that led to a saved one do not', () => {
  const page = sessionWith({ panels: 'edit', text: 'S...\n...T' });
  const wall = (cell) => edit('trap', [{ cell }]);
  const unsaved = () => unsavedMazes(page.state).map(({ text }) => text);
  page.do(wall(1), wall(2), moveEnd('start', 4), markCurrentSaved);
  assert.deepEqual(unsaved(), []);
  page.do(generate({ seed: 1 }));
  assert.deepEqual(unsaved(), []);

  page.do(undo, wall(3));
  const { text } = page.state.values;
  // A change that failed comes between the drawing and the new maze.
  page.do(moveEnd('goal', 5), loadText('S?'), generate({ seed: 2 }));
  for (let seed = 0; seed < 210; seed++) page.do(generate({ seed }));
  assert.deepEqual(unsaved(), [text]);
  for (let count = 0; count < 201; count++) page.do(undo);
  assert.equal(page.state.values.text, text);
  page.do(redo);
  assert.deepEqual(unsaved(), [text]);
  page.do(undo, markCurrentSaved, redo);
  assert.deepEqual(unsaved(), []);
});

test('a download that ends after the next edit does not count as saving that edit', () => {
  const page = sessionWith({ panels: 'edit' }).do(loadText('S...\n...T'));
  const { source } = page.state;
  assert.equal(isUnsaved(page.do(edit('trap', [{ cell: 1 }]), markSaved(source)).state), true);
});

test('Undo takes back the exercise and the student that a link set', () => {
  const page = sessionWith({ panels: 'edit' }).do(loadText('S...\n...T'));
  page.do(openLink({ fields: 'maze.v=5&maze.exercise=trace&maze.student=Ada&maze.end=1', target: '0' }));
  assert.equal(page.state.values.exercise, 'trace');
  const { text, exercise, student } = page.do(undo).state.values;
  assert.deepEqual([text, exercise, student], ['S...\n...T', undefined, undefined]);
});
