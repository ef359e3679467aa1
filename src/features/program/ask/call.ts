// The call that a student chose. It is kept with the student's files, since `program-call` states an assignment.
import { MazeError } from '../../../core/errors.js';
import { Command, Slice } from '../../../element/session/commands.js';
import { isGraded } from '../../../element/session/graded.js';
import type { State } from '../../../element/session/state.js';
import { filesState, studentFilesOf } from '../files/state.js';
import { setupOf } from '../testing/state.js';

/** `confirmed` is the call that the student wrote, or said is right. Any other may be our guess. */
const callState = new Slice<{ confirmed?: string }>({});

export function mayChooseCall(state: State): boolean {
  const setup = setupOf(state);
  return !isGraded(state) && !(setup instanceof MazeError) && !setup.isStated;
}

export const studentCallOf = (state: State): string | undefined =>
  mayChooseCall(state) ? studentFilesOf(state).call : undefined;

export const isCallGuessed = (state: State): boolean =>
  ![undefined, callState.of(state).confirmed].includes(studentCallOf(state));

export const setCall = (text: string, isConfirmed = false) =>
  new Command('now', (state) => {
    const call = text.trim() || undefined;
    return [
      call !== studentFilesOf(state).call && filesState.change({ student: { ...studentFilesOf(state), call } }),
      callState.change({ confirmed: isConfirmed ? call : undefined }),
    ];
  });
