// The state of a quiz, which is computed from the questions on one search and the answers in the attempt.
import { MazeError, resultOrError } from '../../core/errors.js';
import type { Attempt, Marking } from '../../judge/homework/attempt.js';
import { questionCountOf } from '../../judge/homework/student-seed.js';
import { type Progress, progressAfter, type Try, markingOf, questionsOn } from '../../judge/quiz/marking.js';
import { type Mistake, mistakeIn } from '../../judge/quiz/mistakes.js';
import type { Answer, Question } from '../../judge/quiz/questions.js';
import type { Playhead } from '../../core/trace/playhead.js';
import { attemptOf } from '../homework/attempt.js';
import { workKindOf } from '../homework/task.js';
import type { SessionFeature } from '../../element/session/features.js';
import { Slice } from '../../element/session/commands.js';
import type { State } from '../../element/session/state.js';

/** The questions on one search. */
interface QuestionSet {
  playhead: Playhead;
  size: number | boolean;
  questions: readonly Question[];
}

export interface Feedback extends Try {
  mistake: Mistake | undefined;
}

export interface Quiz extends QuestionSet, Progress {
  isFinished: boolean;
  /** The question that the cursor is at. */
  openQuestion: Question | undefined;
  /** The half of a two-part answer that has been given. */
  draft: Partial<Answer>;
  /** The feedback on the last try. It lasts until the cursor moves or another answer is begun. */
  feedback: Feedback | undefined;
}

export const quizSlice = new Slice<{
  questionSet?: QuestionSet;
  /** A half-given answer. It holds only while `answers` is still the attempt's list of answers. */
  draft?: { answers: Attempt['answers']; half: Partial<Answer> };
}>({});

/** There is no quiz on the reader's own program, because that program follows no known rules. */
export const isQuiz = (state: State): boolean => workKindOf(state) === 'quiz' && !state.plan.hasUserSteps;

/** Chooses the questions for a search that is about to be shown. */
export const prepareQuestions: SessionFeature['precompute'] = function* ({ phase, timeline, source }, state) {
  const { quiz: size, randomize } = state.values;
  const { questionSet } = quizSlice.of(state);
  const [playhead] = timeline.lanes;
  if (!isQuiz(state)) return questionSet && quizSlice.change({ questionSet: undefined });
  if (phase !== 'solve' || (questionSet?.playhead === playhead && questionSet.size === size)) return undefined;
  yield 1;
  const questions = questionsOn(playhead.trace, randomize, questionCountOf(size), source.seed);
  return quizSlice.change({ questionSet: { playhead, size, questions }, draft: undefined });
};

function questionSetOf(state: State): QuestionSet | undefined {
  const { questionSet } = quizSlice.of(state);
  return questionSet?.playhead === state.shown?.timeline.lanes[0] ? questionSet : undefined;
}

/** An error if answers from a result code or from storage do not fit the questions. */
const progressOf = (state: State, { questions, playhead }: QuestionSet): Progress | MazeError =>
  resultOrError(() => progressAfter(attemptOf(state).answers, questions, playhead.grid.cellCount));

export function quizErrors(state: State): MazeError[] {
  const questionSet = questionSetOf(state);
  const progress = questionSet && progressOf(state, questionSet);
  return progress instanceof MazeError ? [progress] : [];
}

/** The quiz on the search that is showing. */
export function quizOf(state: State): Quiz | undefined {
  const questionSet = questionSetOf(state);
  const progress = questionSet && progressOf(state, questionSet);
  if (!questionSet || !progress || progress instanceof MazeError) return undefined;
  const { playhead, questions } = questionSet;
  const { draft } = quizSlice.of(state);
  const half = draft?.answers === attemptOf(state).answers ? draft.half : undefined;
  const last = progress.tries.at(-1);
  const feedback =
    !half && last?.question.step === playhead.cursor
      ? { ...last, mistake: last.guess && mistakeIn(last.guess, last.question, playhead) }
      : undefined;
  return {
    ...questionSet,
    ...progress,
    isFinished: progress.done === questions.length,
    openQuestion: questions[progress.done]?.step === playhead.cursor ? questions[progress.done] : undefined,
    draft: half ?? correctHalf(feedback),
    feedback,
  };
}

function correctHalf({ guess, mistake }: Partial<Feedback> = {}): Partial<Answer> {
  if (!guess || !mistake) return {};
  return mistake.kind === 'Value' ? { cell: guess.cell } : { value: guess.value };
}

/** Marking replays the search, so it is done once for an attempt and not at each rendering. */
const markings = new WeakMap<Attempt, { questions: readonly Question[]; marking: Marking }>();

export function markingFor(state: State, quiz: Quiz): Marking {
  const [attempt, { questions }] = [attemptOf(state), quiz];
  if (markings.get(attempt)?.questions !== questions)
    markings.set(attempt, { questions, marking: markingOf(quiz.playhead.trace, questions, quiz) });
  return markings.get(attempt)!.marking;
}

/** Whether an attempt is half done, though the maze may have been reset since. */
export function isUnderWay(state: State): boolean {
  const { questionSet } = quizSlice.of(state);
  if (!questionSet || attemptOf(state).answers.length === 0) return false;
  const progress = progressOf(state, questionSet);
  return !(progress instanceof MazeError) && progress.done < questionSet.questions.length;
}
