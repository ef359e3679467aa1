import { assert } from '@open-wc/testing';
import {
  all,
  click,
  frames,
  hasColor,
  keys,
  LIGHT,
  listen,
  mount,
  part,
  press,
  solveLog,
  textOf,
  until,
} from '../support/element.js';
import { fewestMoves } from '../support/reference.js';

describe('the buttons', () => {
  it('a bare tag opens on a finished maze and its number', async () => {
    const element = await mount();
    assert.deepEqual([element.phase, element.step, element.playing], ['solve', 0, false]);
    assert.isEmpty(all(element, '.line'));
    assert.equal(textOf(part(element, 'number')), `Maze ${element.seed}`);
    assert.match(element.logText(), /^── Build started ──\nCARVE \(0, 0\) — depth 1\n[^]*── Maze complete ──$/);
  });

  for (const [name, act] of Object.entries({
    Play: (element) => press(element, 'play'),
    Space: (element) => click(element, part(element, 'caption')).then(() => keys(element, 'Space')),
    'Step forward': (element) => press(element, 'forward'),
  })) {
    it(`${name} begins the search on arrival, after a build and after Reset`, async () => {
      const element = await mount('seed="7" speed="1"');
      for (const prepare of [() => {}, () => (element.build(), element.seek(Infinity)), () => element.reset()]) {
        await prepare();
        await act(element);
        assert.isTrue(element.phase === 'solve' && (element.playing || element.step === 1));
        assert.equal(textOf(all(element, '.line')[0]), '── Solve started ──');
      }
    });
  }

  it('Play builds again on a page about the build', async () => {
    const element = await mount('phase="build" step="end" speed="1"');
    await press(element, 'play');
    assert.deepEqual([element.phase, element.playing], ['build', true]);
  });

  for (const [name, act] of Object.entries({
    Reset: (element) => press(element, 'reset'),
    'View Solution': (element) => press(element, 'solution'),
    'another generator': (element) => ((element.generator = 'prim'), element.updateComplete),
  })) {
    it(`${name} leaves a page about the build at the end of the build`, async () => {
      const element = await mount('phase="build" step="5" speed="1"');
      await act(element);
      assert.deepEqual([element.phase, element.step], ['build', element.stepCount]);
      await press(element, 'play');
      assert.deepEqual([element.phase, element.playing], ['build', true]);
    });
  }

  it('Build Maze carves a new maze each time, and tells the page', async () => {
    const element = await mount('speed="1"');
    const [changes, built] = [listen(element, 'maze-change'), listen(element, 'maze-built')];
    const first = element.seed;
    await press(element, 'build');
    assert.notEqual(element.seed, first);
    assert.deepEqual(changes, [{ properties: ['seed'] }]);
    assert.isTrue(element.playing && hasColor(element, LIGHT.uncarved));
    element.speed = 5000;
    await until(() => !element.playing);
    assert.deepEqual(built, [{ maze: element.maze, seed: element.seed }]);
  });

  it('Build Maze replays a maze whose seed was given', async () => {
    const element = await mount('seed="7" speed="1"');
    const { maze } = element;
    await press(element, 'build');
    assert.isTrue(element.playing);
    assert.equal(element.maze, maze);
  });

  it('Solve Maze writes the exact log', async () => {
    const element = await mount('rows="2" cols="3" seed="3" build-from="random" speed="100"');
    const solved = listen(element, 'maze-solved');
    await press(element, 'solve');
    await until(() => solved.length > 0);
    assert.deepEqual(solveLog(element), [
      '── Solve started ──',
      'TRY (0, 0) — depth 1',
      'TRY (1, 0) — depth 2',
      'TRY (1, 1) — depth 3',
      'BACK (1, 1) — depth 3',
      'BACK (1, 0) — depth 2',
      'TRY (0, 1) — depth 2',
      'TRY (0, 2) — depth 3',
      'TRY (1, 2) — depth 4',
      '── SOLVED ──',
      '6 cells tried, 2 backtracks, path of 3 moves',
    ]);
    assert.equal(element.stepCount, 12);
    assert.deepEqual(solved, [{ outcome: 'solved', path: [0, 1, 2, 5], cost: 3, tried: 6, backtracks: 2 }]);
    await element.seek(6);
    assert.equal(textOf(part(element, 'caption')), 'North is a wall and south failed, so go east to (0, 1).');
  });

  it('View Solution shows the shortest path, and hides it again', async () => {
    const element = await mount('seed="7"');
    await press(element, 'solution');
    assert.isTrue(hasColor(element, LIGHT.path));
    assert.include(element.logText(), `Shortest path: ${fewestMoves(element.maze)} moves`);
    await press(element, 'solution');
    assert.isFalse(hasColor(element, LIGHT.path));
  });

  it('Reset keeps the maze and clears the search, for good', async () => {
    const element = await mount('seed="7" speed="60"');
    const [log, { maze }] = [element.logText(), element];
    await press(element, 'solve');
    await until(() => element.step > 3);
    await press(element, 'reset');
    await frames(5);
    assert.equal(element.logText(), log);
    assert.equal(element.maze, maze);
    assert.isFalse(hasColor(element, LIGHT.trying));
  });

  for (const name of ['solve', 'solution']) {
    it(`${name} during a build finishes that build first`, async () => {
      const element = await mount('speed="1"');
      const built = listen(element, 'maze-built');
      await press(element, 'build');
      const { seed } = element;
      await press(element, name);
      assert.deepEqual(
        built.map((detail) => detail.seed),
        [seed],
      );
      assert.include(element.logText(), '── Maze complete ──');
      assert.isFalse(hasColor(element, LIGHT.uncarved));
    });
  }

  it('Randomize off repeats the search; on, each solve takes a new run', async () => {
    const element = await mount('seed="7"');
    const solve = async () => {
      await press(element, 'solve');
      await element.seek(Infinity);
      return element.logText();
    };
    let last = await solve();
    assert.equal(await solve(), last);
    await click(element, part(element, 'randomize'));
    for (let count = 0; count < 4; count++) {
      const { run } = element;
      const log = await solve();
      assert.isAbove(element.run, run);
      assert.notEqual(log, last);
      last = log;
    }
    assert.equal((await mount(`seed="7" randomize run="${element.run}" step="end"`)).logText(), last);
  });

  it('never picks a 5×5 maze that is solved without backtracking', async () => {
    const element = await mount('rows="5" cols="5"');
    for (let count = 0; count < 25; count++) {
      element.build();
      element.solve();
      await element.seek(Infinity);
      assert.include(solveLog(element).join(), 'BACK');
    }
  });

  it('offers only the panels and buttons asked for', async () => {
    const element = await mount('buttons="solve reset" panels="controls"');
    assert.deepEqual(all(element, 'button').map(textOf), ['Solve Maze', 'Reset']);
    element.panels = 'none';
    await element.updateComplete;
    assert.isEmpty(all(element, 'button, .caption, .legend, .log'));
  });
});

describe('the timeline', () => {
  it('steps by button and by slider', async () => {
    const element = await mount('seed="7" step="10"');
    const steps = [];
    for (const name of ['forward', 'back', 'back', 'end', 'start']) {
      await press(element, name);
      steps.push(element.step);
    }
    assert.deepEqual(steps, [11, 10, 9, element.stepCount, 0]);
    await click(element, part(element, 'slider'));
    assert.closeTo(element.step, element.stepCount / 2, 2);
  });

  it('takes its keys while focus is inside, until Escape', async () => {
    const element = await mount('seed="7" speed="1"');
    const leaked = [];
    element.parentElement.addEventListener('keydown', ({ key }) => leaked.push(key));
    await press(element, 'solve');
    await keys(element, 'Space');
    assert.isFalse(element.playing);
    await keys(element, 'End', 'ArrowLeft');
    assert.equal(element.step, element.stepCount - 1);
    await keys(element, 'Home', 'ArrowRight', 'ArrowRight', 'ArrowUp', 'x', 'Escape', 'ArrowRight');
    assert.deepEqual([element.step, element.speed, leaked], [2, 2, ['x']]);
  });

  it('autoplay builds and then solves', async () => {
    const element = await mount('rows="3" cols="3" autoplay speed="500"');
    const [built, solved] = [listen(element, 'maze-built'), listen(element, 'maze-solved')];
    await until(() => solved.length > 0);
    assert.lengthOf(built, 1);
  });
});
