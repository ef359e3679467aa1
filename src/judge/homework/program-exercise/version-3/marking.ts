// Marks result codes up to version 3 as their release did: by looking for a fault in the moves on each maze.
import { type DetailedFinding, review } from '../../../checks/check-run.js';
import type { FindingKind } from '../../../checks/finding.js';
import type { Step } from '../../../../core/trace/steps.js';
import type { Marking, Work } from '../../attempt.js';
import { runsIn, type TestRun } from './answers.js';
import { isTrivial } from './test-mazes.js';

interface Failure {
  kind: FindingKind | NonNullable<TestRun['ambiguity']> | 'noSearch';
  finding?: DetailedFinding;
}

export interface OldResult {
  marking: Marking;
  runs: TestRun[];
  failures: (Failure | undefined)[];
}

const isTry = ({ type }: Step) => type === 'SOLVE_TRY';

/**
 * The first fault in a run. Any order of search is accepted. The task's solver only sets how short the path must be: as
 * short as that solver's path, which with a weight or another variation need not be a shortest one.
 */
function firstFinding({ maze, steps }: TestRun, { search }: Work): DetailedFinding | undefined {
  const job = review(maze, steps, { ...search, maxDepth: undefined, diagonals: maze.diagonals });
  let progress = job.next();
  while (!progress.done) progress = job.next();
  return progress.value.findings.find(({ kind }) => kind !== 'diverges');
}

/** For each run, why it fails, if it does. */
function failuresOf(runs: readonly TestRun[], work: Work): (Failure | undefined)[] {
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
export function oldResultIn(work: Work, answers: readonly number[]): OldResult {
  const runs = runsIn(work, answers);
  const failures = failuresOf(runs, work);
  const mistakes = failures.flatMap((failure, index) =>
    failure ? { kind: camelCase(`program-${failure.kind}`), question: index + 1 } : [],
  );
  const marking = { score: runs.length - mistakes.length, outOf: runs.length, isFinished: true, mistakes };
  return { marking, runs, failures };
}
