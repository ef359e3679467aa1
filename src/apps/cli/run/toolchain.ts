// What marking needs from a language: a way to build a student's program, and to run it on a maze.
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
