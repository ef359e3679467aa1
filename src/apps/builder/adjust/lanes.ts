// The field for the lanes of a race.
import { html, nothing } from 'lit';
import { findIn, suits } from '../../../core/algorithm.js';
import { MazeError, resultOrError } from '../../../core/errors.js';
import { select } from '../../../element/panels/fields.js';
import { notify, setByControl } from '../../../element/session/commands.js';
import { lanesIn } from '../../../element/settings/readers.js';
import { attributeOf } from '../../../element/settings/setting.js';
import { SETTINGS } from '../../../element/settings/table.js';
import { titleOf } from '../../../element/text/words.js';
import type { View } from '../../../element/view.js';
import { parseLane } from '../../../features/race/lanes.js';
import { currentMazeKind } from '../../../features/settings/shape.js';
import { isVariation, variationField } from '../../../features/settings/variation.js';
import { t } from '../strings.js';

const sameLanes = () => new MazeError('bad-option', { key: 'sameLanes', template: t('adjustSameLanes'), values: {} });

/** Fields for the options that one lane has in place of the lesson's. `onChange` gets the lane with its new options. */
function optionFields(view: View, lane: string, onChange: (lane: string) => void) {
  const { state, t: words } = view;
  const search = resultOrError(() =>
    parseLane(lane, { solver: '', diagonals: state.plan.searches[0].diagonals }, state),
  );
  if (search instanceof MazeError) return nothing;
  const names = findIn(state.catalog.solvers, search.solver)?.options.filter(isVariation) ?? [];
  if (names.length === 0) return nothing;
  const laneView = { ...view, state: { ...state, plan: { ...state.plan, searches: [search] } } };
  const fieldFor = (name: (typeof names)[number]) => {
    const attribute = attributeOf(name);
    const others = search.lane?.options.split(', ').filter((each) => each && !each.startsWith(`${attribute}=`)) ?? [];
    const field = {
      name: `lane-${attribute}`,
      label: words(name),
      value: String(search[name] ?? state.values[name] ?? ''),
      onChange(value: string) {
        const options = [...others, ...(value ? [`${attribute}=${value}`] : [])].join(', ');
        onChange(options ? `${search.solver}(${options})` : search.solver);
      },
    };
    return variationField(laneView, name, field, SETTINGS[name].field?.range);
  };
  return html`<details class="lane-options">
    <summary>${t('adjustLaneOptions')}</summary>
    ${names.map(fieldFor)}
  </details>`;
}

export function lanesField(view: View) {
  const { state, t: words, dispatch } = view;
  const lanes = lanesIn(state.values.compare);
  // The element would show two equal lanes as one.
  const setLanes = (next: string[]) =>
    dispatch(new Set(next).size < next.length ? notify(sameLanes()) : setByControl({ compare: next.join(' ') }));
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
      </div>
      ${optionFields(view, lane, (changed) => setLanes(lanes.with(index, changed)))}`;
  const next = ['bfs', 'astar', 'dijkstra', 'greedy'].find((name) => unused.includes(name)) ?? unused[0];
  return html`<fieldset>
    <legend>${t('adjustLanes')}</legend>
    ${lanes.map(row)}
    <button class="link" name="add-lane" ?disabled=${!next} @click=${() => setLanes([...lanes, next])}>
      ${t('adjustAddLane')}
    </button>
  </fieldset>`;
}
