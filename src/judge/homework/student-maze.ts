// A maze for each student, version 1. This is a stored format: result codes are marked on the mazes that it gives.
// A survey of the seed's mazes finds a typical one. Each name then draws maze numbers until one is like it.
import { randomIndex, randomStream } from '../../core/maze/random.js';
import { type Assignment, type Difficulty, Examiner, type Starters } from './difficulty.js';
import { nameKey } from './name.js';

/** The seed of a class that was given none. */
export const CLASS_SEED = '1';

/** Larger mazes are not matched. */
const MOST_MATCHED_CELLS = 2500;
const SURVEY = { mazes: 160, steps: 200_000 };
const DRAW = { mazes: 600, steps: 400_000 };
/** A number of questions is asked for only if this share of mazes have it, or else too many students would share one. */
const LEAST_SHARE = 0.1;

function* numbers(key: string, purpose: string, count: number): Generator<string> {
  const random = randomStream(key, purpose);
  for (let drawn = 0; drawn < count; drawn++) yield String(10_000_000 + randomIndex(90_000_000, random));
}

/** Up to 1 is a match: steps within 5 % and backtracks within 10 %, or either within one. It may stop short at `toBeat`. */
function distance(maze: Difficulty, model: Difficulty, toBeat = Infinity): number {
  const gap = (figure: 'steps' | 'backtracks', share: number) =>
    Math.abs(maze[figure] - model[figure]) / Math.max(1, share * model[figure]) / model.slack;
  const widest = Math.max(gap('steps', 0.05), gap('backtracks', 0.1));
  if (widest >= toBeat) return widest;
  const faults =
    4 * Number(maze.hasPath !== model.hasPath) +
    2 * Math.abs(maze.questions - model.questions) +
    Number(maze.backtracks === 0 && model.backtracks > 0);
  return 1000 * faults + widest;
}

/** Those that pass, if any do. */
function preferring(mazes: Difficulty[], passes: (maze: Difficulty) => boolean): Difficulty[] {
  return mazes.some(passes) ? mazes.filter(passes) : mazes;
}

/** Of the instructive mazes with a middling number of backtracks, the one that most others match. */
function typicalOf(survey: Difficulty[], { isTraced }: Assignment): Difficulty | undefined {
  if (survey.length === 0) return undefined;
  const solvable = preferring(survey, ({ hasPath }) => hasPath);
  const instructive = preferring(solvable, ({ backtracks }) => backtracks > 0);
  const counts = instructive.map(({ questions }) => questions).sort((a, b) => b - a);
  const wanted = counts[Math.floor(LEAST_SHARE * counts.length)];
  const fit = instructive
    .filter(({ questions }) => isTraced || questions === wanted)
    .sort((a, b) => a.backtracks - b.backtracks);
  const quarter = Math.floor(fit.length / 4);
  const middling = fit.slice(quarter, fit.length - quarter);
  const matches = middling.map((model) => fit.filter((maze) => distance(maze, model) <= 1).length);
  return middling[matches.indexOf(Math.max(...matches))];
}

const isTooLarge = ({ maze: { rows = 10, cols = 10, levels = 1 } }: Assignment) =>
  rows * cols * levels > MOST_MATCHED_CELLS;

function survey(assignment: Assignment, start: Starters, seed: string): Difficulty[] {
  const examiner = new Examiner(assignment, start, SURVEY.steps);
  const found: Difficulty[] = [];
  for (const number of numbers(seed, 'class', SURVEY.mazes)) {
    const difficulty = examiner.measure(number);
    if (!difficulty) break;
    found.push(difficulty);
  }
  return found;
}

/** The first number that misses by no more than 1, or else the nearest. */
function bestOf(
  candidates: string[],
  examiner: Examiner,
  missOf: (maze: Difficulty, toBeat: number) => number,
): string {
  let best = { number: candidates[0], miss: Infinity };
  for (const number of candidates) {
    const difficulty = examiner.measure(number);
    if (!difficulty) break;
    const miss = missOf(difficulty, best.miss);
    if (miss < best.miss) best = { number, miss };
    if (best.miss <= 1) break;
  }
  return best.number;
}

/** Gives each name its maze number. The survey is made once, so keep this for a whole class. */
export function dealerFor(given: Assignment, start: Starters, classSeed: string): (student: string) => string {
  // Solve Maze moves on to another run, and that must not change the maze.
  const assignment = { ...given, search: { ...given.search, run: 1 } };
  const seed = classSeed.trim();
  const model = isTooLarge(assignment) ? undefined : typicalOf(survey(assignment, start, seed), assignment);
  return (student) => {
    const candidates = [...numbers(JSON.stringify([seed, nameKey(student)]), 'student', model ? DRAW.mazes : 1)];
    if (!model) return candidates[0];
    return bestOf(candidates, new Examiner(assignment, start, DRAW.steps), (maze, toBeat) =>
      distance(maze, model, toBeat),
    );
  };
}

/** For a quiz that was given no seed: `first` if its maze has all the questions, or else a number whose maze does. */
export function seedWithQuestions(assignment: Assignment, start: Starters, first: string): string {
  if (isTooLarge(assignment)) return first;
  const random = randomStream(first, 'questions');
  const others = Array.from({ length: DRAW.mazes }, () => String(10_000 + randomIndex(90_000, random)));
  const lack = ({ questions }: Difficulty) => 2 * (assignment.questionCount - questions);
  return bestOf([first, ...others], new Examiner(assignment, start, SURVEY.steps), lack);
}
