// What marking needs from a language: a way to build a student's program, and to run it on a maze.
//
// sandbox.ts starts every process.
// - Python and JavaScript run on the page's own interpreters, in one confined process for each student. ../python/ runs
//   the same tracer on a real Python, for libraries and for `record`.
// - Java, C and C++ get a process for each maze, and their CPU time counts as work.
// - sandbox/java/MazeRecord.java compiles a program in memory, inserts probes without adding lines, and runs that copy.
//   The debugger's interface is too slow, and sees no reads of arrays. Values are read by reflection, never by the
//   program's `toString`. It is one file so that a student can run it with only a JDK.
import type { SolveOptions } from '../../../core/runs/search-run.js';
import type { RecordFile } from '../../../judge/program/record-file.js';
import type { Assignment } from '../../../judge/testing/assignment.js';
import type { RunProgram } from '../../../judge/testing/run-tests.js';
import type { TestMaze } from '../../../judge/testing/test-plan.js';

/** What the lesson's tag says about running a program. */
export interface RunSettings {
  assignment: Assignment;
  /** The teacher's files. No file of a student replaces one of these. */
  files: Record<string, string>;
  /** `program-args`, as typed in a shell. */
  args?: string;
  input?: string;
  search: SolveOptions;
}

export interface BuiltProgram {
  /** A program that does not compile has a `syntax-error` on every maze. */
  run: RunProgram;
  /** Runs the program again with its tracer. Only Java, Python and JavaScript have one. */
  record?(test: TestMaze, momentLimit?: number): Promise<RecordFile>;
  /** Ends the program's processes, and removes its folder. */
  close(): Promise<void>;
}

export interface Toolchain {
  /** The language's name, as a teacher writes it. */
  title: string;
  /** Matches the name of a source file. */
  extension: RegExp;
  /** The commands that this machine lacks, such as `javac`. */
  missingTools(): string[];
  /** `files` are the student's, by relative path. Rejects only if the fault is not the student's. */
  build(files: Record<string, string>, settings: RunSettings): Promise<BuiltProgram>;
}
