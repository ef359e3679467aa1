// A run that was recorded outside the page, as it is stored. Users keep these files, so a change needs a new version.
import type { ProgramRecord } from './record.js';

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
}
