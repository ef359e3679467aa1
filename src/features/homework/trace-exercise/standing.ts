// Where the student stands. It follows from the exercise, the answers so far and the cursor.
import { MazeError, resultOrError } from '../../../core/errors.js';
import type { Attempt } from '../../../judge/homework/attempt.js';
import {
  type Answered,
  type Exercise,
  exerciseOf,
  type Progress,
  progressOf,
} from '../../../judge/homework/trace/index.js';
import type { Grid } from '../../../core/maze/grid.js';
import { attemptOf, isReplay, workKindOf } from '../attempt.js';
import type { Behaviour } from '../../../element/session/behaviour.js';
import { Slice } from '../../../element/session/command.js';
import { keyOf } from '../../../element/session/plan-key.js';
import type { State } from '../../../element/session/state.js';

export interface Numbered extends Answered {
  /** Counted from 1. */
  number: number;
}

export interface Standing extends Progress {
  exercise: Exercise;
  /** The number of the open question. */
  number: number;
  slips: readonly Numbered[];
  /** `past` is any step before the furthest. `result` is the furthest, once no more can be answered. */
  scene: 'rules' | 'question' | 'past' | 'result';
  /** The slip that was made at the cursor, in the scene `past`. */
  reviewed: Numbered | undefined;
}

const prepared = new Slice<{ maze?: Grid; search?: string; exercise?: Exercise | MazeError }>({});

/** What the student has chosen to look at. It lapses with the attempt that it was chosen in. */
export const looking = new Slice<{ during?: Attempt; showsRules?: boolean; slip?: number }>({});

export const isTracing = (state: State): boolean => workKindOf(state) === 'trace' && !state.plan.isReadersOwn;

export const setExercise: NonNullable<Behaviour['precompute']> = function* ({ maze }, state) {
  const [search] = state.plan.searches;
  const old = prepared.of(state);
  if (!isTracing(state) || (old.maze === maze && old.search === keyOf(search))) return undefined;
  yield 1;
  return prepared.change({ maze, search: keyOf(search), exercise: resultOrError(() => exerciseOf({ maze, search })) });
};

function exerciseIn(state: State): Exercise | MazeError | undefined {
  const { maze, exercise } = prepared.of(state);
  return isTracing(state) && !state.refusedSearch && maze === state.shown?.maze ? exercise : undefined;
}

type Judged = Progress & Pick<Standing, 'slips'>;

function judge(exercise: Exercise, answers: readonly number[]): Judged {
  const progress = progressOf(exercise, answers);
  const slips = progress.marking.slips.map(({ question: number }) => ({
    number,
    ...progressOf(exercise, answers.slice(0, number)).last!,
  }));
  return { ...progress, slips };
}

const lastJudged = new WeakMap<Exercise, { answers: readonly number[]; judged: Judged | MazeError }>();

/** The answers are marked afresh only when they change. Stored ones may not fit the exercise. */
function judgedIn(state: State): Judged | MazeError | undefined {
  const exercise = exerciseIn(state);
  if (!exercise || exercise instanceof MazeError) return exercise;
  const { answers } = attemptOf(state);
  if (lastJudged.get(exercise)?.answers !== answers)
    lastJudged.set(exercise, { answers, judged: resultOrError(() => judge(exercise, answers)) });
  return lastJudged.get(exercise)!.judged;
}

/** A maze that is too large has been refused already, even if it is still on screen. */
export const errorsOf = (state: State): MazeError[] =>
  state.refusedMaze ? [] : [judgedIn(state)].filter((each) => each instanceof MazeError);

/** The exercise is sound, but the answers in hand are not to it. */
export const hasStrayAnswers = (state: State): boolean =>
  judgedIn(state) instanceof MazeError && !(exerciseIn(state) instanceof MazeError);

export function standingOf(state: State): Standing | undefined {
  const judged = judgedIn(state);
  if (!judged || judged instanceof MazeError) return undefined;
  const inHand = attemptOf(state);
  const chosen = looking.of(state).during === inHand ? looking.of(state) : {};
  const { phase, timeline } = state.shown!;
  const step = phase === 'solve' ? timeline.step : -1;
  // Several questions may be asked at one step.
  const slipsHere = judged.slips.filter(({ question }) => question.cursor === step);
  const picked = slipsHere.find(({ number }) => number === chosen.slip);

  let scene: Standing['scene'] = judged.open && !isReplay(state) ? 'question' : 'result';
  if (picked || step < judged.cursor) scene = 'past';
  if (chosen.showsRules ?? (inHand.answers.length === 0 && !isReplay(state))) scene = 'rules';
  return {
    ...judged,
    exercise: exerciseIn(state) as Exercise,
    number: inHand.answers.length + 1,
    scene,
    reviewed: scene === 'past' ? (picked ?? slipsHere[0]) : undefined,
  };
}
