// What the program panel would show for a stored record, as plain data in English.
import { readMaze } from '../../core/formats/parse.js';
import { Grid } from '../../core/maze/grid.js';
import type { Cell } from '../../core/maze/maze.js';
import { programStrings } from '../../lang/en/program.js';
import { ENGLISH, translate } from '../../lang/message.js';
import type { Finding } from '../checks/finding.js';
import { type AnalysisOptions, analyze, type Choices, type Question } from './analyze.js';
import { endingFindings } from './ending-findings.js';
import type { OwnMaze, Pair } from './own-maze.js';
import type { RecordFile } from './record-file.js';
import { storedRunOf } from './stored-run.js';

export interface RecordReport {
  /** The maze that the program searched. Its rows have `#` for a wall, `.` for floor, `S` and `T`. */
  maze: { rows: string[]; start: Pair; goals: Pair[] } | null;
  /** The cells that the search entered, in order. */
  visits: Pair[];
  /** The mistakes, earliest first, and then the error or the limit that ended the run. */
  findings: (Omit<Finding, 'cells'> & { cells: Pair[]; file?: string; line?: number })[];
  /** What the panel would ask the student to confirm. No finding rests on any of it. */
  unsure: Question[];
  /** How many searches the run made, and the index of the one that is reported. */
  searchCount: number;
  searchIndex: number;
  output: string;
}

function finish<Result>(job: Generator<number, Result>): Result {
  for (let next = job.next(); ; next = job.next()) if (next.done) return next.value;
}

function mazeReportOf({ rows, roles, start, goals }: OwnMaze): RecordReport['maze'] {
  const signs = rows.map((row) => row.map((symbol): string => (roles.get(symbol) === 'wall' ? '#' : '.')));
  for (const [row, col] of goals) signs[row][col] = 'T';
  signs[start[0]][start[1]] = 'S';
  return { rows: signs.map((row) => row.join('')), start, goals };
}

export function analyzeRecordFile(file: RecordFile, choices: Choices = {}): RecordReport {
  const run = storedRunOf(file, new Grid(2, 2));
  const mazeOf: AnalysisOptions['mazeOf'] = ({ text, options }) => readMaze(text, options).maze;
  const analysis = finish(analyze(run, { ...choices, reference: {}, mazeOf }));
  const { maze, own, inferred } = analysis;
  const placeOf = (cell: Cell): Pair => [maze.position(cell).row, maze.position(cell).col];
  const ending = (analysis.reportsEnding ? endingFindings(run.record, inferred.steps.length) : []).map((found) => ({
    ...found,
    message: translate(undefined, programStrings[found.key], found.slots, ENGLISH),
  }));
  return {
    maze: own ? mazeReportOf(own) : null,
    visits: inferred.steps.flatMap((step) => (step.type === 'SOLVE_TRY' ? [placeOf(step.cell)] : [])),
    findings: [...analysis.findings, ...ending].map(({ kind, step, message, cells, line, file: name = file.main }) => ({
      kind,
      step,
      message,
      cells: cells.map(placeOf),
      ...(line !== undefined && { file: name, line }),
    })),
    unsure: analysis.unsure,
    searchCount: analysis.searches.length,
    searchIndex: analysis.searchIndex,
    output: run.record.moments.map(({ output = '' }) => output).join(''),
  };
}
