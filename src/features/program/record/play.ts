// Decides which record is played. A record is played only while the editor holds the files that it was made from.
import { readMaze } from '../../../core/formats/parse.js';
import { Command, reapplySettings } from '../../../element/session/commands.js';
import { goToDefaultPosition } from '../../../element/session/player.js';
import { pageSourceOf } from '../../../element/session/queries.js';
import type { State } from '../../../element/session/state.js';
import type { RecordFile } from '../../../judge/program/record-file.js';
import { storedRunOf } from '../../../judge/program/stored-run.js';
import { isLocked, otherFilesOf } from '../files/state.js';
import type { StoredRun } from '../program-run.js';
import { sourceOf } from '../source.js';
import { panelState } from '../state.js';
import { showTemporaryMaze } from '../temporary-maze.js';
import { pageRecordOf, recordState } from './state.js';

function isInEditor(state: State, { main, files }: RecordFile): boolean {
  const others = otherFilesOf(state);
  return Object.entries(files).every(([name, text]) =>
    name === main ? text === sourceOf(state) : text === others[name] || isLocked(state, name),
  );
}

export const currentRecordOf = (state: State): RecordFile | undefined =>
  [recordState.of(state).opened, pageRecordOf(state)].find((file) => file && isInEditor(state, file));

/** Whether the panel is a player of the page's record, which may be in a page that can run nothing. */
export const showsPageRecord = (state: State): boolean =>
  pageRecordOf(state) !== undefined && currentRecordOf(state) === pageRecordOf(state);

/** Throws a `MazeError` if the record's test maze cannot be read. */
export function runOfRecord(state: State, stored: RecordFile): StoredRun {
  const pageMaze = pageSourceOf(state)!.recordings.maze;
  const { test } = stored;
  return {
    ...storedRunOf(stored, test ? readMaze(test.maze, {}).maze : pageMaze),
    stored,
    pageMaze,
    failure: test?.mistake && { kind: test.mistake },
  };
}

export const removeRecordedRun = new Command('now', (state) => [
  panelState.of(state).run?.programRun.stored && [
    panelState.change({ run: undefined, onTimeline: undefined, selected: undefined }),
    state.temporaryMaze ? showTemporaryMaze(undefined) : reapplySettings,
    goToDefaultPosition,
  ],
]);

export const playRecordAgain = recordState.change({ played: undefined });
