// "Try other mazes" as the panel does it, in this process: one traced run, and then the test on mazes like its own.
import { MazeError } from '../../src/core/errors.ts';
import { readMaze } from '../../src/core/formats/parse.ts';
import { analyzeRun } from '../../src/features/program/analyze-run.ts';
import { prepareTask } from '../../src/features/program/program-run.ts';
import { taskFor } from '../../src/judge/program/task-for.ts';
import { testLike } from '../../src/judge/testing/like-own.ts';
import { outcomeOf, recordOf } from './record-of.js';

const PAGE = 'S..#..\n.#.#.#\n.#....\n##.##.\n...#.T\n';
const NO_ASSIGNMENT = { shape: 'square', minimizes: 'nothing', mazeTexts: [], reading: {} };

function finish(job) {
  for (let next = job.next(); ; next = job.next()) if (next.done) return next.value;
}

/** Resolves to the report and the mazes that were tried, or to the key of the reason for a refusal. */
export async function tryOtherMazes({ source, language = 'python', args = [], input, given, maze: page }) {
  const text = page?.cellCount ? undefined : (given ?? PAGE);
  const maze = text ? readMaze(text).maze : page;
  const task = prepareTask({ source, language, args: args.join(' '), input }, maze, text, {});
  const record = await recordOf({ ...task, momentLimit: 50_000 });
  const mazeOf = (own) => readMaze(own.text, own.options).maze;
  const analysis = finish(analyzeRun({ task, maze, record }, { reference: {}, mazeOf }));
  const tried = [];
  const run = (test, workLimit) => {
    tried.push(test);
    const program = { language, args, source: test.source ?? source, input: test.input ?? input, rows: test.rows };
    return outcomeOf(taskFor(test.maze, { ...program, mazeText: test.text }), workLimit);
  };
  try {
    return { ...(await testLike({ ...analysis, task, record }, NO_ASSIGNMENT, run)), tried };
  } catch (error) {
    if (error instanceof MazeError) return { refusal: error.description.key, tried };
    throw error;
  }
}
