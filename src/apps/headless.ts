// Runs the element's session with no element, for the command and the builder.
import { setByPage } from '../element/session/commands.js';
import type { Session } from '../element/session/session.js';
import { attributeOf } from '../element/settings/setting.js';
import { SETTING_NAMES, SETTINGS } from '../element/settings/table.js';

export function setAttributes(session: Session, attributes: Readonly<Record<string, string>>): void {
  for (const name of SETTING_NAMES) {
    const text = attributes[attributeOf(name)];
    if (text !== undefined) session.dispatch(setByPage(name, text === '' ? (SETTINGS[name].whenBare ?? text) : text));
  }
}

/** Waits until the maze and its runs are ready. */
export async function settle(session: Session): Promise<void> {
  do {
    session.prepare();
    await session.srcFetched;
    await session.jobs.idle();
  } while (session.state.dirty);
}
