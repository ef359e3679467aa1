// A student's way through the questions on one search. All of it follows from the answers in the attempt.
import { resultOrError as tryTo, MazeError } from '../../core/errors.js';
import type { Attempt, Marking } from '../../judge/homework/attempt.js';
import { type Standing, standingAfter, type Try } from '../../judge/quiz/answers.js';
import { markingOf, questionsOn } from '../../judge/quiz/marking.js';
import { type Mistake, mistakeIn } from '../../judge/quiz/mistakes.js';
import { type Answer, type Question } from '../../judge/quiz/questions.js';
import type { Playhead } from '../../core/trace/playhead.js';
import { attemptOf, workKindOf } from '../homework/attempt.js';
import type { Behaviour } from '../../element/session/behaviour.js';
import { Slice } from '../../element/session/command.js';
import type { State } from '../../element/session/state.js';

/** How many a bare `quiz` asks. */
const USUAL_COUNT = 10;

/** The questions on one search. */
interface Paper {
  playhead: Playhead;
  size: number | boolean;
  questions: readonly Question[];
}

export interface Feedback extends Try {
  mistake: Mistake | undefined;
}

export interface Quiz extends Paper, Standing {
  isFinished: boolean;
  /** The question that the cursor is at. */
  open: Question | undefined;
  /** The half of a two-part answer that has been given. */
  draft: Partial<Answer>;
  /** On the last try, until the cursor moves or another answer is begun. */
  feedback: Feedback | undefined;
}

export const kept = new Slice<{
  paper?: Paper;
  /** It lapses with the list of answers that it was to join. */
  draft?: { answers: Attempt['answers']; half: Partial<Answer> };
}>({});

/** The reader's own program follows no rule that a question could rest on. */
export const isAsking = (state: State): boolean => workKindOf(state) === 'quiz' && !state.plan.isReadersOwn;

/** Chooses the questions for a search that is about to be shown. */
export const setQuestions: Behaviour['precompute'] = function* ({ phase, timeline, source }, state) {
  const { quiz: size, randomize } = state.values;
  const { paper } = kept.of(state);
  const [playhead] = timeline.lanes;
  if (!isAsking(state)) return paper && kept.change({ paper: undefined });
  if (phase !== 'solve' || (paper?.playhead === playhead && paper.size === size)) return undefined;
  yield 1;
  const questions = questionsOn(playhead.trace, randomize, size === true ? USUAL_COUNT : Number(size), source.seed);
  return kept.change({ paper: { playhead, size, questions }, draft: undefined });
};

function paperOf(state: State): Paper | undefined {
  const { paper } = kept.of(state);
  return paper?.playhead === state.shown?.timeline.lanes[0] ? paper : undefined;
}

/** Answers from a code or from storage may not fit. */
const standingOf = (state: State, { questions, playhead }: Paper): Standing | MazeError =>
  tryTo(() => standingAfter(attemptOf(state).answers, questions, playhead.grid.cellCount));

export function misfitsOf(state: State): MazeError[] {
  const paper = paperOf(state);
  const standing = paper && standingOf(state, paper);
  return standing instanceof MazeError ? [standing] : [];
}

/** The quiz on the search that is showing. */
export function quizOf(state: State): Quiz | undefined {
  const paper = paperOf(state);
  const standing = paper && standingOf(state, paper);
  if (!paper || !standing || standing instanceof MazeError) return undefined;
  const { playhead, questions } = paper;
  const { draft } = kept.of(state);
  const half = draft?.answers === attemptOf(state).answers ? draft.half : undefined;
  const last = standing.tries.at(-1);
  const feedback =
    !half && last?.question.step === playhead.cursor
      ? { ...last, mistake: last.guess && mistakeIn(last.guess, last.question, playhead) }
      : undefined;
  return {
    ...paper,
    ...standing,
    isFinished: standing.done === questions.length,
    open: questions[standing.done]?.step === playhead.cursor ? questions[standing.done] : undefined,
    draft: half ?? unfaultedHalf(feedback),
    feedback,
  };
}

function unfaultedHalf({ guess, mistake }: Partial<Feedback> = {}): Partial<Answer> {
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
  const { paper } = kept.of(state);
  if (!paper || attemptOf(state).answers.length === 0) return false;
  const standing = standingOf(state, paper);
  return !(standing instanceof MazeError) && standing.done < paper.questions.length;
}
