// What `attempt-code` asks for.
import { featureErrorMessage } from '../../lang/en/feature-errors.js';
import { resultOrError as tryTo, MazeError, quoted } from '../../core/errors.js';
import type { Attempt } from '../../judge/homework/attempt.js';
import { readCode } from '../../judge/homework/code.js';
import { inHand } from './attempt.js';
import { TASK_SETTINGS } from './task.js';
import { Command, Slice } from '../../element/session/command.js';
import { setAll } from '../../element/session/commands.js';
import type { State } from '../../element/session/state.js';
import { attributeOf } from '../../element/settings/setting.js';
import type { SettingName } from '../../element/settings/values.js';

/** The code last read. Its attempt waits here until the element shows its task. */
export const givenCode = new Slice<{ text?: string; waiting?: Attempt; error?: MazeError }>({});

function attemptIn(code: string): Attempt {
  const attempt = readCode(code);
  const known = TASK_SETTINGS.map(attributeOf);
  const stray = Object.keys(attempt.task).find((name) => !known.includes(name));
  if (stray === undefined) return attempt;
  throw new MazeError('unsupported', featureErrorMessage('resultCodeStraySetting', { name: quoted(stray) }));
}

/** Sets all that a replay decides. */
function setWork(valueOf: (name: SettingName) => unknown): Command[] {
  const names: SettingName[] = [...TASK_SETTINGS, 'student', 'src'];
  return setAll(Object.fromEntries(names.map((name) => [name, valueOf(name)])));
}

const replay = ({ task, student }: Attempt) => [
  setWork((name) => (name === 'student' ? student : task[attributeOf(name)])),
  { ignoresChild: true },
  inHand.change({ attempt: undefined, isReplay: true }),
];

const endReplay = (state: State) =>
  inHand.of(state).isReplay && [
    setWork((name) => state.fromPage[name]),
    { ignoresChild: false },
    inHand.change({ attempt: undefined, isReplay: false }),
  ];

/** A page that sets work of its own resumes the code. Any other replays it. */
export const readGivenCode = new Command('now', (state) => {
  const { values, fromPage } = state;
  const text = values.attemptCode;
  if (text === givenCode.of(state).text) return;
  const read = text ? tryTo(() => attemptIn(text)) : undefined;
  const [waiting, error] = read instanceof MazeError ? [undefined, read] : [read, undefined];
  const setsWork = fromPage.quiz || fromPage.exercise;
  return [givenCode.change({ text, waiting, error }), waiting && !setsWork ? replay(waiting) : endReplay(state)];
});
