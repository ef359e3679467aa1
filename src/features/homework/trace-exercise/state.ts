// The state and the commands of the trace exercise. The state is computed from the exercise, the answers and the
// cursor.
import { MazeError, resultOrError } from '../../../core/errors.js';
import type { Attempt } from '../../../judge/homework/attempt.js';
import {
  type Answered,
  type Progress,
  progressOf,
  isPossible,
} from '../../../judge/homework/trace-exercise/marking.js';
import { type Exercise, exerciseOf } from '../../../judge/homework/trace-exercise/exercise.js';
import type { Grid } from '../../../core/maze/grid.js';
import { attemptOf, isReplay, addAnswers, handIn } from '../attempt.js';
import { workKindOf } from '../task.js';
import type { SessionFeature } from '../../../element/session/features.js';
import { Slice, Command, setInteraction, focusOn } from '../../../element/session/commands.js';
import { cacheKeyOf } from '../../../element/session/plan.js';
import type { State } from '../../../element/session/state.js';
import { cellAnswer, cellOf } from '../../../judge/homework/trace-exercise/questions.js';
import type { Cell } from '../../../core/maze/maze.js';
import type { Activity, Secret } from '../../../element/session/activity.js';
import { goTo } from '../../../element/session/player.js';

export interface ExerciseState extends Progress {
  exercise: Exercise;
  /** The number of the open question. */
  number: number;
  /**
   * `past` is shown at any step before the latest. `result` is shown at the latest step, once nothing more can be
   * answered.
   */
  screen: 'rules' | 'question' | 'past' | 'result';
  /** On the screen `past`: the wrong answer that was given at the cursor. */
  reviewed: Answered | undefined;
}

const prepared = new Slice<{ maze?: Grid; search?: string; exercise?: Exercise | MazeError }>({});

/** What the student has chosen to look at. The choice holds only while `during` is the current attempt. */
const viewChoice = new Slice<{ during?: Attempt; showsRules?: boolean; mistake?: number }>({});

export const isTraceExercise = (state: State): boolean => workKindOf(state) === 'trace' && !state.plan.hasUserSteps;

export const prepareExercise: NonNullable<SessionFeature['precompute']> = function* ({ maze }, state) {
  const [search] = state.plan.searches;
  const old = prepared.of(state);
  if (!isTraceExercise(state) || (old.maze === maze && old.search === cacheKeyOf(search))) return undefined;
  yield 1;
  return prepared.change({
    maze,
    search: cacheKeyOf(search),
    exercise: resultOrError(() => exerciseOf({ maze, search })),
  });
};

function exerciseIn(state: State): Exercise | MazeError | undefined {
  const { maze, exercise } = prepared.of(state);
  return isTraceExercise(state) && !state.refusedSearch && maze === state.shown?.maze ? exercise : undefined;
}

const lastProgress = new WeakMap<Exercise, { answers: readonly number[]; progress: Progress | MazeError }>();

/**
 * The answers are marked again only when they change. Stored answers may not fit the exercise, which gives an error.
 */
function progressIn(state: State): Progress | MazeError | undefined {
  const exercise = exerciseIn(state);
  if (!exercise || exercise instanceof MazeError) return exercise;
  const { answers } = attemptOf(state);
  if (lastProgress.get(exercise)?.answers !== answers)
    lastProgress.set(exercise, { answers, progress: resultOrError(() => progressOf(exercise, answers)) });
  return lastProgress.get(exercise)!.progress;
}

/** `refuseMaze` has already reported a maze that is too large, even if that maze is still on screen. */
export const traceErrors = (state: State): MazeError[] =>
  state.refusedMaze ? [] : [progressIn(state)].filter((each) => each instanceof MazeError);

/** Whether the exercise is valid, but the attempt's answers do not fit it. */
export const hasInvalidAnswers = (state: State): boolean =>
  progressIn(state) instanceof MazeError && !(exerciseIn(state) instanceof MazeError);

export function exerciseStateOf(state: State): ExerciseState | undefined {
  const progress = progressIn(state);
  if (!progress || progress instanceof MazeError) return undefined;
  const attempt = attemptOf(state);
  const chosen = viewChoice.of(state).during === attempt ? viewChoice.of(state) : {};
  const { phase, timeline } = state.shown!;
  const step = phase === 'solve' ? timeline.step : -1;
  // Several questions may be asked at one step.
  const mistakesHere = progress.wrongAnswers.filter(({ question }) => question.cursor === step);
  const picked = mistakesHere.find(({ number }) => number === chosen.mistake);

  let screen: ExerciseState['screen'] = progress.openQuestion && !isReplay(state) ? 'question' : 'result';
  if (picked || step < progress.cursor) screen = 'past';
  if (chosen.showsRules ?? (attempt.answers.length === 0 && !isReplay(state))) screen = 'rules';
  return {
    ...progress,
    exercise: exerciseIn(state) as Exercise,
    number: attempt.answers.length + 1,
    screen,
    reviewed: screen === 'past' ? (picked ?? mistakesHere[0]) : undefined,
  };
}

/** The secrets hold at earlier steps too, since the order of an earlier queue would reveal which cell leaves now. */
const SECRETS = new Set<Secret>(['solution', 'verdict', 'next', 'length']);

const chooseView = (at: { showsRules?: boolean; mistake?: number }) =>
  new Command('now', (state) =>
    viewChoice.change({ during: attemptOf(state), showsRules: false, mistake: undefined, ...at }),
  );

export const showRules = new Command('now', () => [chooseView({ showsRules: true }), focusOn('[part~=begin-button]')]);

export const review = ({ number, question }: Answered) =>
  new Command('loaded', () => [chooseView({ mistake: number }), goTo('solve', question.cursor)]);

/** Goes to the open question, or to the result, and puts the focus where the student acts next. */
export const goToLatest = new Command('loaded', (state) => {
  const current = exerciseStateOf(state);
  if (!current) return;
  const { openQuestion, cursor } = current;
  return [
    chooseView({}),
    goTo('solve', cursor),
    setInteraction({ spoken: undefined, cellCursor: state.cellCursor === undefined ? undefined : openQuestion?.cell }),
    focusOn(!openQuestion ? '.tracing .words' : openQuestion.kind === 'cost' ? '[part~=cost-field]' : '.stage'),
  ];
});

const handInIfFinished = new Command('prepared', (state) => {
  const current = exerciseStateOf(state);
  return current && handIn(current.marking);
});

export const answer = (given: number) =>
  new Command('prepared', (state) => {
    const current = exerciseStateOf(state);
    const isAccepted = current?.screen === 'question' && isPossible(current.exercise, current.openQuestion!, given);
    return isAccepted && [addAnswers(given), goToLatest, handInIfFinished];
  });

/** Marks the cell that a question is about, and any cell that was wrongly chosen. */
function marksOf({ screen, openQuestion, last, reviewed }: ExerciseState): Activity['marks'] {
  const [question, answered] = screen === 'question' ? [openQuestion, last] : [reviewed?.question, reviewed];
  const mark = (kind: 'chosen' | 'wrong', cell: Cell | undefined) => (cell === undefined ? [] : [{ kind, cell }]);
  const subject =
    question?.kind === 'cost' ? question.joining : question?.kind === 'leave' ? undefined : question?.cell;
  const wrong = answered?.mistake && answered.question.kind !== 'cost' ? cellOf(answered.given) : undefined;
  return [...mark('chosen', subject), ...mark('wrong', wrong)];
}

export function traceActivity(state: State): Partial<Activity> | undefined {
  const current = exerciseStateOf(state);
  if (!current) return undefined;
  const { openQuestion, screen, cursor } = current;
  const marks = marksOf(current);
  if (!openQuestion) return { marks };
  const takesCell = screen === 'question' && openQuestion.kind !== 'cost';
  return {
    maxStep: state.shown!.phase === 'solve' ? cursor : undefined,
    conceals: SECRETS,
    pointerTool: takesCell
      ? { name: 'answer', takesArrows: true, choose: ({ cell }) => answer(cellAnswer(cell)) }
      : undefined,
    marks,
  };
}
