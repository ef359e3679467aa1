// Reads a lane such as "astar(heuristic=euclidean, weight=2)".
import { featureErrorMessage } from '../../lang/en/feature-errors.js';
import type { Message } from '../../lang/message.js';
import { findIn } from '../../core/algorithm.js';
import { MazeError, quoted } from '../../core/errors.js';
import type { Plan } from '../../element/session/plan.js';
import type { State } from '../../element/session/state.js';
import { attributeOf } from '../../element/settings/setting.js';
import { SETTINGS, type SettingName } from '../../element/settings/table.js';

type Search = Plan['searches'][number];

const MAX_LANE_LENGTH = 300;
const LANE = /^([^()= ]+) ?(?:\(([^()]*)\))?$/;
const OPTION = /^([\w-]+)=([^=]+)$/;

const laneError = (message: Message) => new MazeError('bad-option', message);

/** Options may be separated by spaces, commas or semicolons, and a value may be in quotes. */
const optionsIn = (text: string): string[] =>
  text
    .replace(/["']/g, '')
    .replace(/ *[=:] */g, '=')
    // The directions of an `order` are one value, so they are joined before the split.
    .replace(/\border=[\w-]+(?:[ ,]+[\w-]+(?![\w=-]))+/i, (order) => order.replace(/[ ,]+/g, '/'))
    .split(/[ ,;]+/)
    .filter(Boolean);

/** The search settings of a lane: the element's own, overridden by the lane's solver and options. */
export function parseLane(text: string, shared: Search, { catalog }: State): Search {
  // A registered name may have brackets of its own.
  if (findIn(catalog.solvers, text)) return { ...shared, solver: text, lane: { name: text, options: '' } };
  const [, solver, inside = ''] = (text.length <= MAX_LANE_LENGTH && LANE.exec(text)) || [];
  if (!solver) throw laneError(featureErrorMessage('laneMalformed', { lane: quoted(text) }));
  const allowed = findIn(catalog.solvers, solver)?.options.filter((name) => name in SETTINGS) as
    SettingName[] | undefined;
  // An unknown solver is reported as it is for any search.
  if (!allowed) return { ...shared, solver };

  const own: Record<string, unknown> = {};
  for (const option of optionsIn(inside)) {
    const [, written, value] = OPTION.exec(option) ?? [];
    if (!written) throw laneError(featureErrorMessage('laneOptionMalformed', { solver, option: quoted(option) }));
    const name = allowed.find((each) => [each.toLowerCase(), attributeOf(each)].includes(written.toLowerCase()));
    if (!name) {
      const values = { solver, option: quoted(written), options: allowed.map(attributeOf).join(', ') };
      throw laneError(featureErrorMessage(allowed.length > 0 ? 'laneOptionUnknown' : 'laneTakesNoOptions', values));
    }
    if (name in own)
      throw laneError(featureErrorMessage('laneOptionRepeated', { lane: quoted(text), option: attributeOf(name) }));
    own[name] = SETTINGS[name].read(
      value,
      featureErrorMessage('laneOptionName', { option: attributeOf(name), solver }),
    );
  }
  const options = Object.entries(own)
    .map(([name, value]) => `${attributeOf(name)}=${String(value)}`)
    .join(', ');
  return {
    ...shared,
    // A lane that sets an order must follow it, even when Randomize is on.
    ...('order' in own && { randomize: false }),
    ...own,
    solver,
    lane: { name: options ? `${solver}(${options})` : solver, options },
  };
}
