export { buildSteps, generateMaze, type GenerateOptions } from './build.js';
export { MazeError, type MazeErrorCode } from './errors.js';
export type { Cell, Direction, Maze, Place, Position } from './maze/maze.js';
export { solveMaze, type SolveOptions, solveSteps } from './solve.js';
export { recurse } from './trace/recurse.js';
export type { Step, Steps } from './trace/steps.js';
export type { SolveResult } from './trace/tally.js';
