// Reads attempts and drafts that earlier releases stored under separate keys. These entries are never changed.
import { MazeError, resultOrError } from '../../core/errors.js';
import type { Attempt } from '../../judge/homework/attempt.js';
import { checksumOf } from '../../judge/homework/base32.js';
import { readCode } from '../../judge/homework/result-code.js';
import { nameKey } from '../../judge/homework/name.js';
import type { State } from '../../element/session/state.js';
import { nameInLinks } from '../links/link.js';
import { isBehind } from './attempt.js';
import { type Draft, keysStartingWith, readItem, type StoredWork } from './storage.js';
import { picksOwnMaze, studentOf, taskOf } from './task.js';
import { sortedFields, starterOf } from './work-key.js';

const ATTEMPT_PREFIX = 'maze-animator:attempt:';

/** Each spelling of a name had a key of its own, so all are read, and the attempt that got furthest is taken. */
export function oldAttempt(state: State, host: Element): StoredWork['attempt'] {
  const [task, student] = [taskOf(state), studentOf(state)];
  const place = picksOwnMaze(state) ? `${location.pathname}#${nameInLinks(host)}` : undefined;
  const fields = sortedFields({ ...task, ...(place && { seed: '' }) });
  const keyFor = (name: string) => ATTEMPT_PREFIX + checksumOf(JSON.stringify([name, place, fields]));
  let best: { attempt: Attempt; stored: StoredWork['attempt'] } | undefined;
  for (const key of keysStartingWith(student ? ATTEMPT_PREFIX : keyFor(''))) {
    const stored = readItem<StoredWork['attempt']>('localStorage', key);
    const attempt = resultOrError(() => readCode(String(stored?.code)));
    if (attempt instanceof MazeError || nameKey(attempt.student) !== nameKey(student)) continue;
    if (key === keyFor(attempt.student) && (!best || isBehind(best.attempt, attempt))) best = { attempt, stored };
  }
  return best?.stored;
}

const digestOf = (text: string): string =>
  [...text].reduce((hash, char) => (Math.imul(hash, 31) + char.codePointAt(0)!) >>> 0, 0).toString(36);

/**
 * An old draft's key names no owner. Since it was saved, the starter program may have been corrected or the element
 * moved.
 */
export function oldDraft(state: State, host: Element): Draft | undefined {
  const page = ['maze-animator', location.pathname, ''].join(' ');
  const [place, starter] = [`${page}${nameInLinks(host)} `, starterOf(state)];
  const digest = digestOf(starter ?? '');
  const keys = keysStartingWith(page);
  const key =
    keys.find((each) => each === place + digest) ??
    keys.find((each) => starter && each.endsWith(` ${digest}`)) ??
    keys.find((each) => each.startsWith(place));
  const draft = key ? readItem<Draft>('localStorage', key) : undefined;
  return typeof draft?.program === 'string' ? draft : undefined;
}
