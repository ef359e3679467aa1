import assert from 'node:assert/strict';
import { test } from 'node:test';
import alea from 'seedrandom/lib/alea.js';
import { Grid } from '../../src/core/maze/grid.js';
import { CostedSearchTree } from '../../src/core/collections/search-tree.js';
import { Frontier } from '../../src/core/collections/frontier.js';

/** The plain way: an array that is sorted after every put. */
class SortedArray {
  entries = [];
  arrivals = 0;

  constructor(order) {
    this.order = order;
  }

  put(cell, priority, way) {
    const { isRanked, tiesGoTo, isNewestFirst, keepsRepeats } = this.order;
    if (!keepsRepeats) this.remove(cell);
    this.entries.push({ cell, priority, ...way, arrival: this.arrivals++ * (isNewestFirst ? -1 : 1) });
    this.entries.sort(
      (a, b) => (isRanked && (a.priority - b.priority || a[tiesGoTo] - b[tiesGoTo])) || a.arrival - b.arrival,
    );
  }

  remove(cell) {
    this.entries = this.entries.filter((entry) => entry.cell !== cell);
  }
}

const both = [false, true];
const orders = both.flatMap((isRanked) =>
  ['estimate', 'cost', 'arrival'].flatMap((tiesGoTo) =>
    both.flatMap((isNewestFirst) => both.map((keepsRepeats) => ({ isRanked, tiesGoTo, isNewestFirst, keepsRepeats }))),
  ),
);

/** Each gives a priority and a tiebreak, from the last priority taken. `below(n)` draws a whole number. */
const NUMBERS = {
  'many ties': (last, below) => [last + below(3), below(3)],
  'wide tiebreaks': (last, below) => [last + below(2), below(100)],
  'long strides': (last, below) => [last + below(128), below(2)],
  'strides a little too long': (last, below) => [last + 126 * below(2) + below(4), below(2)],
  'falling priorities': (last, below) => [last + below(5) - 3, below(3)],
  fractions: (last, below) => [below(20) / 4, below(4) / 2],
  'a rare misfit': (last, below) => {
    const misfits = [last - 1, last + 0.5, -1, 101, 2 ** 31 - 1, 2 ** 32 + 1, Infinity];
    const misfit = (usual) => (below(150) ? usual : misfits[below(misfits.length)]);
    return [misfit(last + below(3)), misfit(below(3))];
  },
};

const maze = new Grid(50, 50);

for (const [kind, numbers] of Object.entries(NUMBERS)) {
  test(`every order of frontier agrees with a sorted array: ${kind}`, () => {
    for (const order of orders) {
      for (const cells of [4, 40, maze.cellCount]) {
        const random = alea(JSON.stringify([kind, order, cells]));
        const below = (limit) => Math.floor(random() * limit);
        const [frontier, plain] = [new Frontier(maze, order), new SortedArray(order)];
        let last = 1000;
        // It grows, hovers, and then is often empty.
        for (let turn = 0; turn < 600 || plain.entries.length > 0; turn++) {
          const cell = below(cells);
          if (random() < 0.85 - turn / 800) {
            const [priority, tiebreak] = numbers(last, below);
            const way = { cost: below(9), estimate: below(9), from: below(3) ? below(cells) : null };
            if (order.tiesGoTo !== 'arrival') way[order.tiesGoTo] = tiebreak;
            for (const each of [frontier, plain]) each.put(cell, priority, way);
          } else if (!order.keepsRepeats && below(8) === 0) {
            for (const each of [frontier, plain]) each.remove(cell);
          } else {
            const next = plain.entries.shift();
            const where = `${JSON.stringify(order)}, ${cells} cells, turn ${turn}`;
            if (!next || below(2)) assert.equal(frontier.isEmpty, !next, where);
            if (order.isRanked && below(2)) assert.equal(frontier.lowest, next?.priority ?? Infinity, where);
            if (!next) continue;
            assert.equal(frontier.take(), next.cell, where);
            if (order.keepsRepeats)
              assert.deepEqual([frontier.takenFrom, frontier.takenCost], [next.from, next.cost], where);
            last = next.priority;
          }
        }
        assert.ok(frontier.isEmpty);
      }
    }
  });
}

test('a trail gives back every cost exactly, whatever it replaces', () => {
  const costs = [0, 7, 0.1, 2 ** 31 - 1, 2 ** 31, 2 ** 32 + 5, 1e300];
  const trail = new CostedSearchTree(maze);
  const last = maze.cellCount - 1;
  for (const cost of costs.flatMap((one) => costs.flatMap((other) => [one, other]))) {
    trail.add(0, null, cost);
    trail.add(last, 0, cost + 1);
    assert.deepEqual(
      [0, last].map((cell) => trail.costTo(cell)),
      [cost, cost + 1],
    );
    assert.ok(trail.isCheaper(1, cost) && !trail.isCheaper(0, cost));
    assert.deepEqual(trail.pathTo(last), [0, last]);
  }
});
