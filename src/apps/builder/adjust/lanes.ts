// The field for the lanes of a race.
import { html, nothing } from 'lit';
import { suits } from '../../../core/algorithm.js';
import { select } from '../../../element/panels/fields.js';
import { setByControl } from '../../../element/session/commands.js';
import { lanesIn } from '../../../element/settings/readers.js';
import { titleOf } from '../../../element/text/words.js';
import type { View } from '../../../element/view.js';
import { currentMazeKind } from '../../../features/settings/shape.js';
import { t } from '../strings.js';

export function lanesField({ state, t: words, dispatch }: View) {
  const lanes = lanesIn(state.values.compare);
  const setLanes = (next: string[]) => dispatch(setByControl({ compare: next.join(' ') }));
  const { solvers } = state.catalog;
  const suitable = [...solvers].filter(([, solver]) => suits(solver, currentMazeKind(state))).map(([name]) => name);
  const unused = suitable.filter((name) => !lanes.includes(name));

  /** A lane may have options of its own, as in `astar(weight=2)`. */
  function choiceOf(lane: string): [string, string] {
    const [name, options = ''] = lane.split(/[()]/);
    const algorithm = solvers.get(name);
    return [lane, algorithm ? titleOf(words, { name, algorithm, lane: { name: lane, options } }) : lane];
  }
  function remove(index: number, { currentTarget }: Event) {
    // The button may disappear, and the focus must stay in the field.
    (currentTarget as Element).closest('fieldset')!.querySelector('select')!.focus();
    setLanes(lanes.toSpliced(index, 1));
  }
  const row = (lane: string, index: number) =>
    html`<div class="lane">
      ${select({
        name: 'lane',
        label: t('adjustLane', { number: index + 1 }),
        value: lane,
        choices: [...new Set([...suitable, lane])]
          .filter((name) => name === lane || unused.includes(name))
          .map(choiceOf),
        onChange: (name) => setLanes(lanes.with(index, name)),
      })}
      ${
        lanes.length > 2
          ? html`<button
              class="remove"
              aria-label=${t('adjustRemoveLane', { name: choiceOf(lane)[1] })}
              @click=${(event: Event) => remove(index, event)}
            >
              ×
            </button>`
          : nothing
      }
    </div>`;
  const next = ['bfs', 'astar', 'dijkstra', 'greedy'].find((name) => unused.includes(name)) ?? unused[0];
  return html`<fieldset>
    <legend>${t('adjustLanes')}</legend>
    ${lanes.map(row)}
    <button class="link" name="add-lane" ?disabled=${!next} @click=${() => setLanes([...lanes, next])}>
      ${t('adjustAddLane')}
    </button>
  </fieldset>`;
}
