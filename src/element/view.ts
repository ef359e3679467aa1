import type { Activity } from './session/activity.js';
import type { Dispatch } from './session/commands.js';
import type { State } from './session/state.js';
import type { Translate } from './text/translator.js';

/** What a panel is drawn from. It can read, and it can ask for a change, but it cannot make one. */
export interface View {
  state: State;
  activity: Activity;
  t: Translate;
  dispatch: Dispatch;
}

/** What a controller may do with the session. */
export interface Store {
  readonly state: State;
  readonly activity: Activity;
  readonly dispatch: Dispatch;
}
