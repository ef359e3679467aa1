// What `attempt-code` asks for.
import { attempt as tryTo, MazeError, quoted } from '../../core/errors.js';
import type { Attempt } from '../../judge/homework/attempt.js';
import { readCode } from '../../judge/homework/code.js';
import { inHand } from '../../element/kit/homework/attempt.js';
import { taskNames } from '../../element/kit/homework/task.js';
import { Command } from '../../element/session/command.js';
import { Slice } from '../../element/kit/slice.js';
import { setAll } from '../../element/session/commands.js';
import type { State } from '../../element/session/state.js';
import { attributeOf } from '../../element/settings/setting.js';
import type { SettingName } from '../../element/settings/values.js';

/** The code last read. Its attempt waits here until the element shows its task. */
export const givenCode = new Slice<{ text?: string; waiting?: Attempt; error?: MazeError }>({});

function attemptIn({ table }: State, code: string): Attempt {
  const attempt = readCode(code);
  const known = taskNames(table).map(attributeOf);
  const stray = Object.keys(attempt.task).find((name) => !known.includes(name));
  if (stray === undefined) return attempt;
  throw new MazeError('unsupported', `This result code sets ${quoted(stray)}, which is no part of a task here.`);
}

/** Sets all that a replay decides. */
function setWork({ table }: State, valueOf: (name: SettingName) => unknown): Command[] {
  const names: SettingName[] = [...taskNames(table), 'student', 'src'];
  return setAll(Object.fromEntries(names.map((name) => [name, valueOf(name)])));
}

const replay = (state: State, { task, student }: Attempt) => [
  setWork(state, (name) => (name === 'student' ? student : task[attributeOf(name)])),
  { ignoresChild: true },
  inHand.change({ attempt: undefined, isReplay: true }),
];

const endReplay = (state: State) =>
  inHand.of(state).isReplay && [
    setWork(state, (name) => state.fromPage[name]),
    { ignoresChild: false },
    inHand.change({ attempt: undefined, isReplay: false }),
  ];

/** A page that sets work of its own resumes the code. Any other replays it. */
export const readGivenCode = new Command('now', (state) => {
  const { values, fromPage } = state;
  const text = values.attemptCode;
  if (text === givenCode.of(state).text) return;
  const read = text ? tryTo(() => attemptIn(state, text)) : undefined;
  const [waiting, error] = read instanceof MazeError ? [undefined, read] : [read, undefined];
  const setsWork = fromPage.quiz || fromPage.exercise;
  return [givenCode.change({ text, waiting, error }), waiting && !setsWork ? replay(state, waiting) : endReplay(state)];
});
