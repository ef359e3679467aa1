// One student's hand-in, and the result of marking it.
import type { RecordFile } from '../../../judge/program/record-file.js';
import type { Ending } from '../../../judge/program/record.js';
import type { TestReport } from '../../../judge/testing/report.js';

export interface Submission {
  /** The name of the file or subfolder that holds the work. No two submissions have the same. */
  student: string;
  /** What the name of a download from Canvas or Moodle says about the student. */
  person?: { name: string; id: string; service: 'canvas' | 'moodle' };
  /** Gives the text files by relative path, or rejects with the reason why they cannot be read. */
  read(): Promise<Record<string, string>>;
}

export interface MarkedSubmission extends Pick<Submission, 'student' | 'person'> {
  /** The language's title, if one was found. */
  language?: string;
  /** Undefined if there is no mark, which is not the same as a mark of 0. */
  report?: TestReport;
  outOf: number;
  /** One sentence for the teacher: the first mistake, or why there is no mark. Empty for full marks. */
  remark: string;
  /** Set if the program does not compile. `source` is the text of the file that has the line. */
  compileError?: Pick<Ending, 'message' | 'line' | 'file'> & { source?: string };
  /** The run on the report's smallest failing maze. */
  run?: RecordFile;
}
