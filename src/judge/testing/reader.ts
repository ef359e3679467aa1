// What is known of one run, and what a reader of answers makes of it.
import type { Data, Outcome } from '../program/outcome.js';
import type { Line } from './answer-text.js';
import type { Truth } from './best-path.js';
import type { AnswerSource } from './report.js';
import type { TestMaze } from './test-plan.js';

export interface TestRun {
  test: TestMaze;
  outcome: Outcome;
  /** What the program printed. */
  lines: Line[];
  truth: Truth;
}

/** What a program says about one maze. */
export interface Answer {
  /** The value or the line that was read. */
  got: Data;
  /** Undefined if no answer can be read. */
  hasPath?: boolean;
  path?: number[][];
  length?: number;
}

/** Reads every run of one program in the same way. */
export interface AnswerReader {
  /** Undefined if the program gives no answer. */
  source?: AnswerSource;
  givesPath?: boolean;
  givesLength?: boolean;
  /** Returns undefined for a run that ended with an error. */
  read(run: TestRun): Answer | undefined;
}

export const isFinished = ({ outcome }: TestRun): boolean => outcome.ending.kind === 'finished';

/** The share of the items that pass a test, or 0 if there are none. */
export const shareOf = <Item>(items: readonly Item[], passes: (item: Item) => unknown): number =>
  items.filter(passes).length / (items.length || 1);

/** The first of the items with the highest score. */
export function bestOf<Item>(items: Iterable<Item>, scoreOf: (item: Item) => number): Item | undefined {
  let [best, highest]: [Item | undefined, number] = [undefined, -Infinity];
  for (const item of items) {
    const score = scoreOf(item);
    if (score > highest) [best, highest] = [item, score];
  }
  return best;
}
