import { assert } from '@open-wc/testing';
import { all, mount, part, textOf } from '../support/element.js';

const MAZE = 'rows="6" cols="6" seed="3" loops="0.8" phase="solve"';
const shownIn = (select) => textOf(select.selectedOptions[0]);

async function choose(element, name, value) {
  const field = part(element, `${name}-field`);
  field.value = value;
  field.dispatchEvent(new Event('change'));
  await element.updateComplete;
}

describe('the panel of a frontier', () => {
  it('shows a stack as last in, first out, with its stale entries', async () => {
    const element = await mount(`${MAZE} solver="dfs-stack" step="34" panels="stack"`);
    assert.include(textOf(part(element, 'stack')), 'Last in, first out.');
    assert.deepEqual(all(element, '.queue .aside').map(textOf), ['next', '', '', ...Array(5).fill('stale')]);
  });

  it('shows the weight, rounded estimates, repeats and the rule for ties', async () => {
    const options = 'heuristic="euclidean" weight="1.5" mark="pop" ties="lifo"';
    const element = await mount(`${MAZE} solver="astar" ${options} step="19" panels="stack"`);
    const rows = all(element, '.queue .call').map(textOf);
    // From (3, 2) to (5, 5) is √13, and from (2, 1) it is just 5.
    assert.include(rows[0], 'g 5 + 1.5 × h 3.61 ≈ f 10.41');
    assert.include(rows[1], 'g 3 + 1.5 × h 5 = f 10.5');
    assert.match(rows[5], /^\(1, 0\).*repeat$/);
    assert.include(textOf(part(element, 'stack')), 'the newest entry is removed first');
  });
});

describe('the fields for a search’s options', () => {
  it('show the default of the chosen solver, and only the options that it takes', async () => {
    const element = await mount(`${MAZE} solver="bfs" panels="settings"`);
    assert.equal(shownIn(part(element, 'mark-field')), 'on push (default)');
    assert.notExists(part(element, 'heuristic-field'));
    await choose(element, 'solver', 'dfs-stack');
    assert.equal(shownIn(part(element, 'mark-field')), 'on pop (default)');
    await choose(element, 'solver', 'astar');
    assert.equal(part(element, 'weight-field').value, '1');
  });

  it('set an option, and unset it again', async () => {
    const element = await mount(`${MAZE} solver="astar" panels="settings"`);
    await choose(element, 'ties', 'lifo');
    assert.equal(element.ties, 'lifo');
    await choose(element, 'ties', '');
    assert.isUndefined(element.ties);
    assert.equal(shownIn(part(element, 'ties-field')), 'lower h (default)');
  });

  it('name a heuristic that is a function', async () => {
    const element = await mount(`${MAZE} solver="astar" panels="settings"`);
    element.heuristic = () => 1;
    await element.updateComplete;
    assert.equal(shownIn(part(element, 'heuristic-field')), 'this page’s own');
  });
});
