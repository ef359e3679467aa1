export { type Exercise, exerciseOf } from './exercise.js';
export { entryOf, type MistakeKind } from './mistakes.js';
export { type Answered, isPossible, markTrace, type Progress, progressOf } from './progress.js';
export { cellAnswer, cellOf, FOUND, MAX_COST, NOTHING, type Question, type Way } from './question.js';
export { countsCost, type Rules, TRACED_SOLVERS } from './rules.js';
