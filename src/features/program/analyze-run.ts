// Analyzes the record of a run, and withholds what a test contradicts or what may be our own fault.
import type { Job } from '../../element/session/jobs.js';
import { type AnalysisOptions, analyze } from '../../judge/program/analyze.js';
import { endingFindings } from '../../judge/program/ending-findings.js';
import type { MistakeKind } from '../../judge/testing/report.js';
import { needOfAnalysis, needOfEnding } from './ask/need.js';
import type { ProgramFinding } from './findings.js';
import type { AnyRun, RunAnalysis } from './program-run.js';
import { usesGivenMaze } from '../../judge/program/stored-run.js';

/** The findings that can explain each mistake. An illegal move or an error can lead to any of them. */
const EXPLANATIONS: Record<MistakeKind, RegExp> = {
  'no-answer': /Dropped/,
  'same-answer': /^$/,
  'missed-path': /Missed|Dropped|Denied/,
  'false-path': /FalseSuccess|Path/,
  'wrong-length': /Missed|NotShortest|NotCheapest/,
  'not-shortest': /Missed|NotShortest|NotCheapest/,
  'broken-path': /Path/,
  'no-length': /^$/,
  error: /Loop|Stuck|program/,
  'too-much-work': /Loop|Stuck|program/,
};

/** What is inferred from one run must not contradict what a test has shown. */
function fitsTest({ kind, key }: ProgramFinding, { failure, moves }: AnyRun): boolean {
  if (moves === 'down-and-right' && /missed|shortest|diverges/.test(kind)) return false;
  if (moves === 'eight-way' && /jump|wall|result|diverges/.test(kind)) return false;
  return !failure || /wall|outside|jump|error/.test(kind) || EXPLANATIONS[failure.kind].test(key);
}

/** Analyzes a run, and keeps only what agrees with the test that the run is to explain. */
function* analyzeRecord(programRun: AnyRun, options: AnalysisOptions): Job<RunAnalysis> {
  const { record, test, failure, stored, maze } = programRun;
  const hasTestMaze = stored?.test
    ? usesGivenMaze(stored, maze)
    : test && ((test.source ?? test.files) !== undefined || record.notes.some(({ kind }) => kind === 'read'));
  // The sentence about a failure names the test's maze, so no other is shown beside it.
  const givenMaze = hasTestMaze ? 'sure' : (failure ?? stored?.test) && 'unsure';
  const position = options.position ?? programRun.position;
  const analysis = yield* analyze(programRun, { ...options, position, givenMaze });
  let { inferred } = analysis;
  // Steps that are only a guess could contradict the test, so such a run is shown line by line only.
  if (failure && !inferred.isSure)
    inferred = { ...inferred, hasCalls: false, steps: inferred.steps.slice(-1), moments: inferred.moments.slice(-1) };
  const ending = analysis.reportsEnding ? endingFindings(record, inferred.steps.length) : [];
  const findings = [...analysis.findings, ...ending].filter((found) => fitsTest(found, programRun));
  return { ...analysis, inferred, findings, remark: failure ? undefined : analysis.remark };
}

/** Analyzes a run. One that waits for the student, or whose failure may be ours, counts as stopped where it ended. */
export function* analyzeRun(run: AnyRun, options: AnalysisOptions): Job<RunAnalysis> {
  // Nothing was imitated or made up for a stored run, and it cannot go on.
  if (run.stored) return yield* analyzeRecord(run, options);
  let need = needOfEnding(run);
  let analysis: RunAnalysis | undefined;
  if (!need) {
    analysis = yield* analyzeRecord(run, options);
    need = needOfAnalysis(run, analysis);
  }
  if (!analysis || (need && run.record.ending.kind !== 'finished'))
    analysis = yield* analyzeRecord({ ...run, record: { ...run.record, ending: { kind: 'stopped' } } }, options);
  return need?.hidesFindings ? { ...analysis, need, findings: [], remark: undefined } : { ...analysis, need };
}
