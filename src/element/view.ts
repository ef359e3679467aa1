import type { Activity } from './session/activity.js';
import type { Dispatch } from './session/commands.js';
import type { State } from './session/state.js';
import type { Translate } from './text/translator.js';

/** Everything that a panel is rendered from. A panel changes the state only by dispatching a command. */
export interface View {
  state: State;
  activity: Activity;
  t: Translate;
  dispatch: Dispatch;
}

/** The part of the session that controllers and features may use. Unlike a `View`, it is always current. */
export interface Store {
  readonly state: State;
  readonly activity: Activity;
  readonly dispatch: Dispatch;
}
