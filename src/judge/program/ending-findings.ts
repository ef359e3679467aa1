// The finding for the error or the limit that ended a run.
import { featureErrorMessage } from '../../lang/en/feature-errors.js';
import type { programStrings } from '../../lang/en/program.js';
import { grouped, type Values } from '../../lang/message.js';
import type { FindingLine } from '../checks/finding-line.js';
import type { Finding } from '../checks/finding.js';
import type { FindingMessage } from '../checks/wording.js';
import type { Ending, ProgramRecord } from './record.js';
import { PROGRAM_LIMITS } from './task.js';

export interface EndingFinding extends Omit<Finding, 'message'>, Partial<FindingLine> {
  key: keyof typeof programStrings;
  slots: FindingMessage['slots'] & Values;
}

const FAILURES: Partial<Record<Ending['kind'], [kind: Finding['kind'], key: EndingFinding['key'], limit?: number]>> = {
  'syntax-error': ['error', 'programSyntaxError'],
  exception: ['error', 'programException'],
  'too-deep': ['error', 'programTooDeep'],
  'out-of-memory': ['error', 'programOutOfMemory'],
  'needs-input': ['error', 'programNeedsInput'],
  'needs-squares': ['error', 'programNeedsSquares'],
  timeout: ['timeout', 'programTimeout', PROGRAM_LIMITS.seconds],
  'too-long': ['timeout', 'programTooLong'],
  'too-loud': ['timeout', 'programTooLoud', PROGRAM_LIMITS.outputLength],
};

/** A run that meets a limit stops at whichever line is running. The other endings name the line at fault. */
const ADVICE: Partial<Record<Ending['kind'], FindingLine['advice']>> = {
  exception: ['adviceRaised'],
  'too-deep': ['adviceSymptom'],
  'out-of-memory': ['adviceSymptom'],
};

/** The finding for the failure that ended a run at `step`, or no finding if the run did not fail. */
export function endingFindings({ ending, moments }: ProgramRecord, step: number): EndingFinding[] {
  const failure = FAILURES[ending.kind];
  if (!failure) return [];
  const [kind, key, limit = 0] = failure;
  const message = ending.message ?? (ending.kind === 'exception' ? featureErrorMessage('recordUnreadable') : '');
  const slots = {
    message,
    limit: grouped(ending.kind === 'too-long' ? Math.ceil(moments.length / 1000) * 1000 : limit),
  };
  const { line, file } = ending.line === undefined ? (moments.at(-1) ?? {}) : ending;
  const advice: FindingLine['advice'] | undefined = kind === 'timeout' ? ['adviceSymptom'] : ADVICE[ending.kind];
  return [{ kind, step, cells: [], line, file, advice, key, slots }];
}
