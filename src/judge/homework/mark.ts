import type { Attempt, Marker, Marking, WorkKind } from './attempt.js';
import { markProgram } from './program/mark.js';
import { markQuiz } from './quiz.js';
import { markTrace } from './trace/index.js';
import { markWalk } from './walk.js';
import { workOf } from './work.js';

const MARKERS: Record<WorkKind, Marker> = { quiz: markQuiz, trace: markTrace, walk: markWalk, program: markProgram };

/** Marks an attempt afresh. Throws a `MazeError` on a task that cannot be set, or answers that nobody could give. */
export function markAttempt({ task, student, answers }: Attempt): Marking {
  const work = workOf(task, student);
  return MARKERS[work.kind](work, answers);
}
