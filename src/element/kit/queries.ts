import type { Playhead } from '../../core/trace/playhead.js';
import type { State } from '../session/state.js';
import { overrulersOf, type SettingName } from '../settings/values.js';

/** The run that the reader follows. */
export const laneOf = ({ shown, lane = 0 }: State): Playhead | undefined =>
  shown?.timeline.lanes[lane] ?? shown?.timeline.lanes[0];

/** Whether a setting is on, and no other rules it out. */
export const isInForce = ({ values }: State, name: SettingName): boolean =>
  Boolean(values[name]) && overrulersOf(values, name).length === 0;
