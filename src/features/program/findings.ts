// The panel keeps a finding as a key and slots, so that its text follows the current language and cell numbering.
import type { Maze } from '../../core/maze/maze.js';
import type { StringKey, Translate } from '../../element/text/translator.js';
import { placeName, sideName } from '../../element/text/words.js';
import type { Finding } from '../../judge/checks/finding.js';
import { type FindingMessage, formatSlots } from '../../judge/checks/wording.js';
import type { Ending, ProgramRecord } from '../../judge/program/record.js';
import { PROGRAM_LIMITS } from '../../judge/program/task.js';
import { featureErrorMessage } from '../../lang/en/feature-errors.js';
import { grouped } from '../../lang/message.js';

interface FindingText {
  key: StringKey;
  slots: FindingMessage['slots'];
}

export interface ProgramFinding extends Omit<Finding, 'message'>, FindingText {
  /** The line of the program, or of the printed trace. */
  line?: number;
  /** The file of that line, unless it is the main one. */
  file?: string;
  /** Sentences that say whether that line is the mistake, and where else to look. */
  advice?: readonly StringKey[];
}

export interface CheckResult {
  findings: readonly ProgramFinding[];
  /** A difference from the reference solver that is not a fault. */
  remark?: FindingText;
}

export const findingText = (t: Translate, maze: Maze, { key, slots }: FindingText): string =>
  t(key, formatSlots(slots, { place: (place) => placeName(t, maze, place), side: (side) => sideName(t, side) }));

const FAILURES: Partial<Record<Ending['kind'], [kind: Finding['kind'], key: StringKey, limit?: number]>> = {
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
const ADVICE: Partial<Record<Ending['kind'], StringKey[]>> = {
  exception: ['adviceRaised'],
  'too-deep': ['adviceSymptom'],
  'out-of-memory': ['adviceSymptom'],
};

/** The finding for the failure that ended a run at `step`, or no finding if the run did not fail. */
export function endingFindings({ ending, moments }: ProgramRecord, step: number): ProgramFinding[] {
  const failure = FAILURES[ending.kind];
  if (!failure) return [];
  const [kind, key, limit = 0] = failure;
  const message = ending.message ?? (ending.kind === 'exception' ? featureErrorMessage('recordUnreadable') : '');
  const slots = {
    message,
    limit: grouped(ending.kind === 'too-long' ? Math.ceil(moments.length / 1000) * 1000 : limit),
  };
  const { line, file } = ending.line === undefined ? (moments.at(-1) ?? {}) : ending;
  const advice: StringKey[] | undefined = kind === 'timeout' ? ['adviceSymptom'] : ADVICE[ending.kind];
  return [{ kind, step, cells: [], line, file, advice, key, slots }];
}
