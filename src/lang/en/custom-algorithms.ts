// Errors about an algorithm that a page registers.
import { messageMaker } from '../message.js';

export const customAlgorithms = {
  nameTaken: 'The name {name} is already used. Choose another.',
  takesGeneratorFunction: 'a generator function',
  badAlgorithmName: 'The name takes one word, such as "my-dfs", not {name}.',
  unprintableValue: 'an object',
  algorithmThrew: '{name} stopped at step {step}: it threw {error}',
  invalidStep: '{name} stopped at step {step}: it {problem}.',
  stepNotFromGenerator: 'is not a generator. Write it as function*',
  stepHasNoType: 'yields a value that is not a step. A recursive call needs yield*',
  stepNotAllowed: 'may not yield {type} here',
  stepHasNoFrom: 'yields {type} with no from',
  stepHasBadCost: 'gives a cost that is not a number',
  stepOutsideMaze: 'names the cell {cell}, which is not in the maze',
  stepJumpsTo: 'jumps to {cell}',
  stepJumps: 'jumps from {from} to {to}',
  stepThroughWall: 'walks through a wall from {from} to {to}',
  stepAddsWallTwice: 'adds a second wall from {from} to {to}',
  stepCarvesTwice: 'carves a second time from {from} to {to}',
  stepHasNoDirection: 'refuses a call with no direction',
  stepHasBadDirection: 'calls in a direction that {cell} does not have',
  stepPathNotFromStart: 'gives a path that does not begin at the start',
  stepPathNotToGoal: 'finds a path that does not end at a goal',
  stepRoundHasNoLimit: 'begins a round with no limit',
  stepRoundInsideCall: 'begins a round before its calls have returned',
  stepSkipsUnqueued: 'skips {cell}, which it never added to the queue',
  stepRecursesForever: 'calls itself forever. Check that it skips visited cells',
} as const;

export const customAlgorithmMessage = messageMaker(customAlgorithms);
