// The records of runs that were made outside the page: the one that the page gives, and one that the student opened.
import { MazeError, resultOrError } from '../../../core/errors.js';
import { Slice } from '../../../element/session/commands.js';
import { recordTextOf } from '../../../element/session/queries.js';
import type { State } from '../../../element/session/state.js';
import { readRecordFile, type RecordFile } from '../../../judge/program/record-file.js';

/** `played` is the last record that was sent to the timeline. A record is too large to be saved with a draft. */
export const recordState = new Slice<{ opened?: RecordFile; played?: RecordFile }>({});

type Read = { text: string; result: RecordFile | MazeError };

/** A long record is slow to read, so it is read again only when its text changes. */
const pageRecord = new Slice<{ read?: Read }>({});

/** The command that reads the page's record, if that is new. */
export function readNewPageRecord(state: State) {
  const text = recordTextOf(state) || undefined;
  if (text === pageRecord.of(state).read?.text) return undefined;
  return pageRecord.change({ read: text ? { text, result: resultOrError(() => readRecordFile(text)) } : undefined });
}

export function pageRecordOf(state: State): RecordFile | undefined {
  const result = pageRecord.of(state).read?.result;
  return result instanceof MazeError ? undefined : result;
}

export const recordErrorsOf = (state: State): MazeError[] =>
  [pageRecord.of(state).read?.result].filter((result) => result instanceof MazeError);
