import { MazeError, resultOrError } from '../../../core/errors.js';
import { readName } from '../../../judge/homework/name.js';
import { classSeedOf, dealerOf, dealKeyOf, quizSeedOf, studentOf } from './student.js';
import type { AssignedSeed } from '../../../element/session/behaviour.js';
import { isInForce } from '../../../element/session/queries.js';
import type { Picked, State } from '../../../element/session/state.js';

/** Choosing a seed tries hundreds of mazes, so each element's last choice is cached, by its `picked` object. */
const lastSeeds = new WeakMap<Picked, { key: string; seed: string }>();

function remembered(state: State, picked: Picked, who: string[], draw: () => string): string | undefined {
  const key = JSON.stringify([dealKeyOf(state), who]);
  const last = lastSeeds.get(picked);
  if (last?.key === key) return last.seed;
  const seed = resultOrError(draw);
  // The real build or search meets the same refusal, and reports it.
  if (seed instanceof MazeError) return undefined;
  lastSeeds.set(picked, { key, seed });
  return seed;
}

export function assignSeed(state: State, picked: Picked): AssignedSeed | undefined {
  const { student, seed } = state.values;
  if (student) {
    const name = readName(studentOf(state), 'student');
    const classSeed = classSeedOf(state);
    const own = name ? remembered(state, picked, ['student', name], () => dealerOf(state)(name)) : undefined;
    return { seed: own ?? classSeed, classSeed };
  }
  if (seed !== undefined || !isInForce(state, 'quiz')) return undefined;
  return {
    seed: remembered(state, picked, ['quiz', picked.seed], () => quizSeedOf(state, picked.seed)) ?? picked.seed,
  };
}
