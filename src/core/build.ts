import { lookUp } from './algorithm.js';
import { registered } from './custom/registered.js';
import { finish } from './generators/finishing.js';
import { generators } from './generators/index.js';
import type { Maze } from './maze/maze.js';
import { type Build, buildRun, type GenerateOptions } from './runs/build-run.js';
import { makeGrid } from './shapes/index.js';
import { stepsOf } from './trace/run.js';
import type { Step } from './trace/steps.js';

export function startBuild(options: GenerateOptions): Build {
  const name = options.generator ?? 'dfs';
  return buildRun(name, lookUp(new Map([...generators, ...registered.generators]), 'generator', name), options, {
    finish,
    makeGrid,
  });
}

/** The steps that build a maze, made as they are asked for. */
export function buildSteps(options: GenerateOptions = {}): IterableIterator<Step> {
  return stepsOf(startBuild(options));
}

/** The same options always give the same maze. */
export function generateMaze(options: GenerateOptions = {}): Maze {
  const { steps, result } = startBuild(options);
  while (!steps.next().done);
  return result;
}
