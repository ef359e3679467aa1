// A run that was recorded outside the page, as it is stored. Users keep these files, so a change needs a new version.
import { MazeError } from '../../core/errors.js';
import { featureErrorMessage } from '../../lang/en/feature-errors.js';
import { grouped } from '../../lang/message.js';
import { MISTAKE_KINDS, type MistakeKind } from '../testing/report.js';
import { isFileName } from './file-rules.js';
import { SOURCE_LANGUAGE_NAMES } from './languages.js';
import type { ProgramRecord } from './record.js';
import { checkedRecord, MAX_RECORD_LENGTH } from './recording.js';

export interface RecordFile {
  format: 'maze-animator-record';
  version: 1;
  language: 'java' | 'python' | 'javascript';
  /** The name of the main file, in `files`. A moment without a `file` is in this one. */
  main: string;
  /** The program's source files by relative path. */
  files: Record<string, string>;
  args: string[];
  record: ProgramRecord;
  /** Set for a run on a test's maze: that maze as JSON, and the mistake that the test found on it. */
  test?: { maze: string; mistake?: MistakeKind };
}

export const damagedRecord = () => new MazeError('load-failed', featureErrorMessage('recordDamaged'));

export function checkRecordLength(length: number): void {
  if (length <= MAX_RECORD_LENGTH) return;
  throw new MazeError('too-large', featureErrorMessage('programFileTooLarge', { limit: grouped(MAX_RECORD_LENGTH) }));
}

const isText = (value: unknown) => typeof value === 'string';

/** Throws a `MazeError` if the text is too long, damaged, or of a newer version. */
export function readRecordFile(text: string): RecordFile {
  checkRecordLength(text.length);
  let stored: RecordFile;
  let record: ProgramRecord | undefined;
  try {
    stored = JSON.parse(text);
    record = checkedRecord(stored.record);
  } catch {
    throw damagedRecord();
  }
  const { format, version, language, main, args, test } = stored;
  if (format !== 'maze-animator-record') throw damagedRecord();
  if (version > 1) throw new MazeError('unsupported', featureErrorMessage('recordNewer'));
  const files = Object.entries(stored.files ?? {});
  const isWhole =
    version === 1 &&
    SOURCE_LANGUAGE_NAMES.includes(language) &&
    files.some(([name]) => name === main) &&
    files.every(([name, source]) => isFileName(name) && isText(source)) &&
    Array.isArray(args) &&
    args.every(isText) &&
    (!test || (isText(test.maze) && [undefined, ...MISTAKE_KINDS].includes(test.mistake)));
  if (!isWhole || !record) throw damagedRecord();
  // The editor has only one kind of line ending.
  const sources = Object.fromEntries(files.map(([name, source]) => [name, source.replace(/\r\n?/g, '\n')]));
  return { format, version, language, main, files: sources, args, record, ...(test && { test }) };
}
