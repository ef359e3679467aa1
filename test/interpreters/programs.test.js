// Students' programs from end to end: recorded, their maze found, watched with no choice made, and checked.
// Their visits are recorded by scripts/program-visits.js. PROGRAMS names another folder of them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseMaze } from '../../src/entries/core.ts';
import { analyzeRun } from '../../src/features/program/analyze-run.ts';
import { mazeTextFor } from '../../src/judge/program/own-maze.ts';
import { taskFor } from '../../src/judge/program/task-for.ts';
import { PROGRAM_LIMITS } from '../../src/judge/program/task.ts';
import { readPrograms } from '../support/programs.js';
import { recordOf } from '../support/record-of.js';

/** What the element shows before a program that brings its own maze is run. */
const OTHER_MAZE = 'S.#\n#..\n#.G\n';

// An endless loop is cut short sooner than in a page.
PROGRAM_LIMITS.moments = 30_000;

function finish(job) {
  for (;;) {
    const { done, value } = job.next();
    if (done) return value;
  }
}

function placeOf(maze, cell) {
  const { row, col } = maze.position(cell);
  return [row, col];
}

function drawingOf(maze) {
  const symbolAt = (cell) =>
    cell === maze.start ? 'S' : maze.isGoal(cell) ? 'G' : maze.passages(cell).length > 0 ? '.' : '#';
  return Array.from({ length: maze.rows }, (_, row) =>
    Array.from({ length: maze.cols }, (_, col) => symbolAt(maze.cellAt(row, col))).join(''),
  );
}

function visitsOf(maze, steps) {
  return steps.flatMap((step) => {
    if (step.type === 'SOLVE_TRY') return [placeOf(maze, step.cell).join()];
    return step.type === 'SOLVE_OUTSIDE' ? [`${step.row},${step.col}`] : [];
  });
}

/** A run that circles, or leaves the grid, is compared as far as the visit that shows it. */
function comparedLength(visits, finding) {
  if (finding === 'revisit') return visits.findIndex((visit, index) => visits.indexOf(visit) < index) + 1;
  if (finding === 'outside') return visits.findIndex((visit) => visit.includes('-')) + 1;
  return Infinity;
}

for (const program of readPrograms(process.env.PROGRAMS)) {
  test(program.name, async () => {
    const shown = parseMaze(program.given ?? OTHER_MAZE);
    const { language, source, args, given } = program;
    const task = taskFor(shown, { language, source, args, mazeText: mazeTextFor(source, shown, given) });
    const record = await recordOf(task);
    const mazeOf = ({ text, options }) => parseMaze(text, options);
    const analysis = finish(analyzeRun({ task, maze: shown, record }, { reference: {}, mazeOf }));
    const { own, maze, inferred: watched, findings } = analysis;

    const visits = program.visits.split(' ');
    const length = comparedLength(visits, program.finding);
    const seen = {
      maze: drawingOf(maze).join(' '),
      isMazeSure: !own || (own.sure.walls && own.sure.start),
      visits: visitsOf(maze, watched.steps).slice(0, length).join(' '),
      isPositionSure: watched.isSure,
      finding: findings[0]?.kind ?? null,
    };
    const expected = {
      maze: program.maze.join(' '),
      isMazeSure: true,
      visits: visits.slice(0, length).join(' '),
      isPositionSure: true,
      finding: program.finding,
    };
    const wrong = Object.keys(expected)
      .filter((fact) => seen[fact] !== expected[fact])
      .map((fact) => `${fact} is ${String(seen[fact]).slice(0, 200)}, not ${expected[fact]}`);
    const context = [watched.position?.id, record.ending.kind, record.ending.message, findings[0]?.message];
    assert.ok(wrong.length === 0, [...wrong, `(${context.filter(Boolean).join('; ')})`].join('\n'));
  });
}
