// A session with no page: the test is its clock, its event loop and its network.
import { MazeError } from '../../src/core/errors.ts';
import { setTextChildren, setAll } from '../../src/element/session/commands.ts';
import { Session } from '../../src/element/session/session.ts';
import { FEATURES as TABLE } from '../../src/entries/features.ts';

const IN_ORDER = await Promise.all(TABLE.map(async ({ load }) => (await load()).feature));

export const FEATURES = Object.fromEntries(IN_ORDER.map((feature) => [feature.name, feature]));

/** `msPerRead` is how far the clock moves each time it is read. */
export function sessionWith(values = {}, { features = IN_ORDER, msPerRead = 0 } = {}) {
  const [turns, requests] = [new Set(), new Map()];
  let time = 0;
  const session = new Session(features, {
    now: () => (time += msPerRead),
    later: (callback) => (turns.add(callback), () => turns.delete(callback)),
    fetchText: (address) => new Promise((resolve) => requests.set(address, resolve)),
    changed() {},
  });
  const driver = {
    session,
    get state() {
      session.prepare();
      return session.state;
    },
    get cursor() {
      const { shown, isPlaying } = driver.state;
      return [shown.phase, shown.timeline.step, isPlaying ? 'playing' : 'paused'];
    },
    get messages() {
      session.prepare();
      return session.errors.map(({ message }) => message);
    },
    /** Each is a command, or properties to set. */
    do(...commands) {
      for (const each of commands) for (const command of each.timing ? [each] : setAll(each)) session.dispatch(command);
      return driver;
    },
    /** Lets the page have its turns until no work is left, and counts them. */
    finishWork() {
      let count = 0;
      for (const turn of turns) [turns.delete(turn), turn(), count++];
      return count;
    },
    async reply(address, text) {
      session.prepare();
      requests.get(address)(text ?? new MazeError('load-failed', 'No such file.'));
      await session.srcFetched;
      return driver;
    },
  };
  return driver.do(setTextChildren([]), values);
}
