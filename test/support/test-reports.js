// Made-up reports of testing a program, and their result codes.
import { parseMaze } from '../../src/core/formats/parse.js';
import { answersOf } from '../../src/judge/homework/program-exercise/result.js';
import { codeOf } from '../../src/judge/homework/result-code.js';

export const PROGRAM_TASK = { exercise: 'program', 'program-call': 'solve(grid, start, goal)', solver: 'bfs' };

export const failureOn = (text, kind, more) => ({ test: { maze: parseMaze(text) }, kind, got: null, ...more });

/** A report in which the groups named in `failed` show this failure. */
export const reportOf = (failure, failed = failure ? ['loops'] : []) => ({
  groups: ['teacher', 'small', 'noPath', 'loops'].map((name) => ({
    name,
    mazeCount: 20,
    failure: failed.includes(name) ? failure : undefined,
  })),
  failure,
});

export const programCode = (student, report, task = PROGRAM_TASK) =>
  codeOf({ task, student, number: 1, answers: answersOf(report) });
