// Findings as the panel keeps them: not yet worded, so that they follow the language and the numbering.
import type { Finding } from '../../judge/checks/finding.js';
import { type FindingMessage, formatSlots } from '../../judge/checks/wording.js';
import { featureErrorMessage } from '../../lang/en/feature-errors.js';
import { grouped } from '../../lang/message.js';
import type { Maze } from '../../core/maze/maze.js';
import { isOtherLanguage } from '../../judge/program/languages.js';
import type { Ending, ProgramRecord } from '../../judge/program/record.js';
import { PROGRAM_LIMITS } from '../../judge/program/task.js';
import type { StringKey, Translate } from '../../element/text/translator.js';
import { placeName, sideName } from '../../element/text/words.js';

interface FindingText {
  key: StringKey;
  slots: FindingMessage['slots'];
}

export interface ProgramFinding extends Omit<Finding, 'message'>, FindingText {
  /** Of the program, or of what it printed. */
  line?: number;
}

export interface CheckResult {
  findings: readonly ProgramFinding[];
  /** Something that differs from the reference, and is no fault. */
  remark?: FindingText;
}

export const findingText = (t: Translate, maze: Maze, { key, slots }: FindingText): string =>
  t(key, formatSlots(slots, { place: (place) => placeName(t, maze, place), side: (side) => sideName(t, side) }));

const FAILURES: Partial<Record<Ending['kind'], [kind: Finding['kind'], key: StringKey, limit?: number]>> = {
  'syntax-error': ['error', 'programSyntaxError'],
  exception: ['error', 'programException'],
  'too-deep': ['error', 'programTooDeep'],
  'out-of-memory': ['error', 'programOutOfMemory'],
  'missing-module': ['error', 'programMissingModule'],
  'needs-input': ['error', 'programNeedsInput'],
  'needs-squares': ['error', 'programNeedsSquares'],
  timeout: ['timeout', 'programTimeout', PROGRAM_LIMITS.seconds],
  'too-long': ['timeout', 'programTooLong', PROGRAM_LIMITS.moments],
  'too-loud': ['timeout', 'programTooLoud', PROGRAM_LIMITS.outputLength],
};

/** The failure that ended a run at `step`, if one did. */
export function endingFindings(source: string, { ending, moments }: ProgramRecord, step: number): ProgramFinding[] {
  const failure = FAILURES[ending.kind];
  if (!failure) return [];
  const [kind, key, limit = 0] = failure;
  const isWrongLanguage = ending.kind === 'syntax-error' && isOtherLanguage(source);
  const message = ending.message ?? (ending.kind === 'exception' ? featureErrorMessage('recordUnreadable') : '');
  const slots = { message, limit: grouped(limit) };
  const line = ending.line ?? moments.at(-1)?.line;
  return [{ kind, step, cells: [], line, key: isWrongLanguage ? 'programOtherLanguage' : key, slots }];
}
