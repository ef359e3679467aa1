import { type DetailedFinding, review } from '../../checks/check-run.js';
import type { FindingKind } from '../../checks/finding.js';
import type { Step } from '../../../core/trace/steps.js';
import type { MarkFunction, Work } from '../attempt.js';
import { type Observation, runsIn, type TestRun } from './answers.js';
import { isTrivial, TEST_NAMES } from './test-mazes.js';

export interface Failure {
  kind: FindingKind | NonNullable<Observation['ambiguity']> | 'noSearch';
  finding?: DetailedFinding;
}

const isTry = ({ type }: Step) => type === 'SOLVE_TRY';

/**
 * The first fault in a run. Any order of search is accepted. The task's solver only sets how short the path must be: as
 * short as that solver's path, which with a weight or another variation need not be a shortest one.
 */
export function firstFinding({ maze, steps }: TestRun, { search }: Work): DetailedFinding | undefined {
  const job = review(maze, steps, { ...search, maxDepth: undefined, diagonals: maze.diagonals });
  let progress = job.next();
  while (!progress.done) progress = job.next();
  return progress.value.findings.find(({ kind }) => kind !== 'diverges');
}

/** For each run, why it fails, if it does. */
export function failuresOf(runs: readonly TestRun[], work: Work): (Failure | undefined)[] {
  // The trivial maze needs no search, but a program gets its point only if it searches another maze.
  const searches = runs.some((run) => !isTrivial(run) && run.steps.filter(isTry).length > 1);
  return runs.map((run) => {
    if (run.ambiguity) return { kind: run.ambiguity };
    const finding = firstFinding(run, work);
    if (finding) return { kind: finding.kind, finding };
    const isCutShort = run.steps.some((step) => step.type === 'SOLVE_END' && step.failure);
    return searches && run.steps.some(isTry) && !isCutShort ? undefined : { kind: 'noSearch' };
  });
}

const camelCase = (kind: string) => kind.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());

/** Each test maze is worth one point. */
export const markProgram: MarkFunction = (work, answers) => {
  const failures = failuresOf(runsIn(work, answers), work);
  const mistakes = failures.flatMap((failure, index) =>
    failure ? { kind: camelCase(`program-${failure.kind}`), question: index + 1 } : [],
  );
  const outOf = TEST_NAMES.length;
  return { score: failures.length - mistakes.length, outOf, isFinished: failures.length > 0, mistakes };
};
