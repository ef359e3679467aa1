// Shows a maze for a while, leaving the page's own maze and its attributes as they are.
import { writeJson } from '../../core/formats/json.js';
import { readMaze } from '../../core/formats/parse.js';
import type { ParseOptions } from '../../core/formats/symbol-key.js';
import type { Grid } from '../../core/maze/grid.js';
import { Command } from '../../element/session/commands.js';
import { pageSourceOf } from '../../element/session/queries.js';
import { Recordings } from '../../element/session/recordings.js';
import type { TemporaryMaze, State } from '../../element/session/state.js';
import { namesFor, subset, type Values } from '../../element/settings/table.js';

/** Reads the maze without showing it, so that a run can be analyzed on it first. */
export function readTemporaryMaze(
  state: State,
  { text, options }: { text: string; options: ParseOptions },
): TemporaryMaze {
  const given = { ...readMaze(text, options), text };
  const reading = subset(options as Partial<Values>, namesFor('reading'));
  return {
    recordings: new Recordings(given.maze),
    given,
    values: { ...reading, text, src: undefined },
    pageRecordings: pageSourceOf(state)?.recordings,
  };
}

/** Passing undefined shows the page's maze again. */
export const showTemporaryMaze = (temporaryMaze: TemporaryMaze | undefined) =>
  new Command('now', () => ({ temporaryMaze, dirty: 'settings' }));

export const temporaryTestMaze = (state: State, maze: Grid) =>
  readTemporaryMaze(state, { text: writeJson(maze.plain), options: {} });
