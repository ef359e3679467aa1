import { assert } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import { generateMaze, solveMaze } from '../../src/entries/core.ts';
import {
  all,
  clickCell,
  downloadBy,
  hasColor,
  keys,
  LIGHT,
  listen,
  middleOf,
  mount,
  part,
  pixelsApart,
  press,
  solveLog,
  statsOf,
  textOf,
  twinOf,
} from '../support/element.js';

const KNOWN = 'rows="2" cols="3" seed="3" build-from="random"';
const TRAPPED = 'rows="15" cols="20" seed="4" loops="0.3" traps="0.15"';
const trapped = generateMaze({ rows: 15, cols: 20, seed: 4, loops: 0.3, traps: 0.15 });
const lastLine = (element) => element.logText().split('\n').at(-1);

describe('queue-based solvers', () => {
  it('log in their own terms, and show their queue', async () => {
    const element = await mount(`${KNOWN} solver="bfs" step="4" panels="stack log"`);
    assert.deepEqual(solveLog(element).slice(1), [
      'ADD (0, 0) — cost 0, queue 1',
      'TRY (0, 0) — cost 0, queue 0',
      'ADD (1, 0) — cost 1, queue 1',
      'ADD (0, 1) — cost 1, queue 2',
    ]);
    assert.deepEqual(all(element, '.call').map(textOf), ['(1, 0)distance 1 next', '(0, 1)distance 1']);
    Object.assign(element, { solver: 'astar', step: 4 });
    await element.updateComplete;
    assert.equal(textOf(all(element, '.call')[0]), '(1, 0)g 1 + h 2 = f 3 next');
  });

  it('are the same solver to the legend and the settings, however the name is written', async () => {
    const shown = async (solver) => {
      const element = await mount(`${KNOWN} solver="${solver}" generator="Scatter" panels="legend settings"`);
      return [
        textOf(part(element, 'legend')),
        part(element, 'solver-field').value,
        !!part(element, 'wall-count-field'),
      ];
    };
    assert.deepEqual(await shown('BFS'), [(await shown('bfs'))[0], 'bfs', true]);
    assert.notInclude((await shown('BFS'))[0], 'Backtrack');
  });

  it('have a legend for each phase, and the same height in both', async () => {
    const element = await mount('seed="1" generator="kruskal" loops="0.2" phase="build" step="5" style="width: 360px"');
    const names = () => all(element, '.legend ul:not(.unseen) li').map(textOf);
    const [built, height] = [names(), part(element, 'legend').offsetHeight];
    await Object.assign(element, { phase: 'solve', step: 3 }).updateComplete;
    assert.notInclude(built, 'Backtrack');
    assert.include(names(), 'Backtrack');
    assert.equal(part(element, 'legend').offsetHeight, height);
  });

  it('ask which cell leaves next, without showing it', async () => {
    const element = await mount(`${KNOWN} solver="bfs" quiz step="end" panels="stack"`);
    assert.deepEqual(all(element, '.place').map(textOf), ['(0, 1)', '(1, 0)']);
    await clickCell(element, 0, 1);
    assert.include(textOf(part(element, 'feedback')), 'first in, first out');
  });

  it('end in NO PATH when the goal is sealed', async () => {
    assert.equal(
      lastLine(await mount('generator="scatter" wall-count="180" solver="astar" step="end"')),
      '── NO PATH ──',
    );
  });
});

describe('traps', () => {
  it('get a hint in a perfect maze, and none with loops', async () => {
    assert.include(textOf(part(await mount('traps="0.2"'), 'hint')), 'loops');
    assert.isNull(part(await mount(TRAPPED), 'hint'));
  });

  it('make View Solution show the cheapest path, and fill the stats', async () => {
    const element = await mount(`${TRAPPED} panels="controls stats"`);
    await press(element, 'solution');
    const [cheapest, fewest] = ['dijkstra', 'bfs'].map((solver) => solveMaze(trapped, { solver }));
    const traps = ({ path }) => path.filter((cell) => trapped.cost(cell) > 1).length;
    assert.equal(lastLine(element), `Cheapest path: ${cheapest.path.length - 1} moves, cost ${cheapest.cost}`);
    assert.include(statsOf(element), {
      Cost: cheapest.cost,
      'Traps crossed': traps(cheapest),
      'Traps avoided': traps(fewest) - traps(cheapest),
    });
    assert.include(statsOf(await mount(`${KNOWN} panels="stats" step="end"`)), {
      'Path length': 3,
      'Cells tried': 6,
      Backtracks: 2,
      'Greatest depth': 4,
    });
  });
});

describe('compare', () => {
  const table = (element) => all(element, 'tbody tr').map((row) => [...row.cells].slice(1, 4).map(textOf));

  const least = solveMaze(trapped, { solver: 'dijkstra' }).cost;

  it('runs solvers side by side, a cell tried at each step', async () => {
    const element = await mount(`${TRAPPED} compare="dfs bfs dijkstra astar" step="2"`);
    assert.lengthOf(all(element, 'canvas'), 4);
    assert.deepEqual(table(element), Array(4).fill(['2', '–', '–']));
    assert.deepEqual(
      solveLog(element)
        .slice(5)
        .map((line) => line.split(':')[0]),
      ['dfs', 'bfs', 'dijkstra', 'astar'],
    );
    await element.seek(Infinity);
    const results = ['dfs', 'bfs', 'dijkstra', 'astar'].map((solver) => solveMaze(trapped, { solver }));
    assert.deepEqual(
      table(element),
      results.map(({ tried, path, cost }) =>
        [tried, path.length - 1, cost > least ? `${cost} (+${cost - least})` : cost].map(String),
      ),
    );
    assert.equal(element.stepCount, Math.max(...results.map(({ tried }) => tried)));
    assert.lengthOf(solveLog(element), 1 + results.reduce((sum, { tried }) => sum + tried + 2, 0));
  });

  it('tells an overflow from no path, in the table, the stats and the event', async () => {
    const element = await mount(`${TRAPPED} compare="dfs bfs" max-depth="10" panels="stats"`);
    const ends = listen(element, 'maze-solved');
    await element.seek(Infinity);
    assert.deepEqual([table(element)[0][1], textOf(all(element, 'dd')[0])], ['overflow', 'overflow']);
    assert.deepEqual(
      ends.map(({ outcome }) => outcome),
      ['overflow', 'solved'],
    );
  });

  it('counts the cells that are filled', async () => {
    const element = await mount('seed="3" compare="dead-end-fill bfs" step="5" panels="stats"');
    assert.deepEqual(table(element), Array(2).fill(['5', '–', '–']));
    assert.equal(textOf(all(element, 'thead th')[1]), 'Tried or filled');
    assert.include(statsOf(element), { 'Cells filled': 5, 'Cells tried': 0 });
  });

  it('refuses quiz, changes and an unknown solver with a message', async () => {
    assert.match(
      textOf(part(await mount('compare="dfs bfs" quiz changes="5"'), 'error')),
      /quiz does not.*changes does not/,
    );
    assert.include(textOf(part(await mount('compare="dfs best"'), 'error')), 'not "best"');
  });
});

describe('choosing the ends', () => {
  const OPEN = 'rows="5" cols="5" generator="scatter" wall-count="0"';
  const isMenuBlocked = (element) => {
    const [clientX, clientY] = middleOf(all(element, '.stage')[0]);
    return !all(element, '.stage')[0].dispatchEvent(
      new MouseEvent('contextmenu', { clientX, clientY, cancelable: true }),
    );
  };

  it('works by left and right click, by tool and by keyboard', async () => {
    const element = await mount(`${OPEN} panels="edit log"`);
    const changes = listen(element, 'maze-change');
    await clickCell(element, 1, 1);
    await clickCell(element, 1, 3, 'right');
    assert.deepEqual([element.start, element.goal, lastLine(element)], ['1,1', '1,3', 'Shortest path: 2 moves']);
    assert.isTrue(hasColor(element, LIGHT.path));
    assert.include(changes[1].properties, 'goal');
    await keys(element, 'Enter', 'ArrowDown', 'Enter', 'ArrowDown');
    await keys(element, { down: 'Shift' }, 'Enter', { up: 'Shift' });
    assert.deepEqual([element.start, element.goal], ['2,1', '3,1']);
    await press(element, 'goal-tool');
    await clickCell(element, 4, 4);
    assert.equal(element.goal, '4,4');
  });

  it('shows no path where the solution is withheld', async () => {
    const element = await mount(`${OPEN} panels="edit" buttons="solve"`);
    await clickCell(element, 1, 1);
    assert.deepEqual([element.start, hasColor(element, LIGHT.path)], ['1,1', false]);
  });

  it('leaves clicks and the context menu alone without the panel', async () => {
    const element = await mount(OPEN);
    await clickCell(element, 1, 1);
    assert.isUndefined(element.start);
    assert.isFalse(isMenuBlocked(element));
    assert.isTrue(isMenuBlocked(await mount(`${OPEN} panels="edit"`)));
  });
});

describe('a maze that changes', () => {
  it('rewinds, resets, and gives its figures as CSV', async () => {
    const element = await mount(`${TRAPPED} changes="40" solver="dijkstra" panels="controls stats" step="end"`);
    const { cost } = solveMaze(trapped, { solver: 'dijkstra', changes: 40 });
    assert.include(statsOf(element), { Replans: 40, Cost: cost });
    const { name, text } = await downloadBy(() => press(element, 'csv'));
    assert.equal(name, 'maze-4-changes.csv');
    assert.equal(
      text.split('\r\n')[0],
      'change,step,type,row,col,level,moves,cost,examined,milliseconds,other_row,other_col,other_level,solver',
    );
    assert.lengthOf(text.trim().split('\r\n'), 41);
    for (const step of [50, 51, 52, 53, 54, 55, 56, 57, 58, 57, 56]) await element.seek(step);
    assert.equal(pixelsApart(element, await twinOf(element)), 0);
    await press(element, 'reset');
    assert.equal(pixelsApart(element, await mount(`${TRAPPED} panels="controls stats"`)), 0);
  });
});

describe('floors', () => {
  const CUBE = 'rows="5" cols="5" levels="5" seed="3"';

  it('read (r, c, level)', async () => {
    assert.equal(lastLine(await mount(`${CUBE} step="1"`)), 'TRY (0, 0, 0) — depth 1');
  });

  it('turn by drag and by keys when stacked, and clicks still find their cell', async () => {
    const [element, still] = [
      await mount(`${CUBE} view="stacked" panels="edit"`),
      await mount(`${CUBE} view="stacked" panels="edit"`),
    ];
    const [x, y] = middleOf(all(element, '.stage')[0]);
    await sendMouse({ type: 'move', position: [x, y] });
    await sendMouse({ type: 'down' });
    await sendMouse({ type: 'move', position: [x + 60, y] });
    await sendMouse({ type: 'up' });
    assert.isAbove(pixelsApart(element, still), 1000);
    assert.isUndefined(element.start);
    await keys(element, { down: 'Shift' }, 'ArrowLeft', 'ArrowLeft', { up: 'Shift' });
    assert.isBelow(pixelsApart(element, still), 50);
    await sendMouse({ type: 'click', position: [x, y] });
    assert.equal(element.start, '2,2,2');
  });
});
