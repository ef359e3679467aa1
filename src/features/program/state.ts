// The reader's program, its last run, and which of the two ways in is open.
import type { MazeError } from '../../core/errors.js';
import type { ProgramLanguage } from '../../judge/program/languages.js';
import type { ProgramRecord } from '../../judge/program/record.js';
import { isReplay } from '../homework/attempt.js';
import { Slice } from '../../element/session/command.js';
import { namesPanel } from '../../element/session/graded.js';
import { hasPanel, laneOf } from '../../element/session/queries.js';
import type { State } from '../../element/session/state.js';
import type { Found } from './findings.js';
import { isLab } from './lab/state.js';
import { playedIn } from './played.js';
import type { Choices, Judged, Trial } from './trial.js';

export interface ProgramRun extends Judged {
  /** New for each run, and for each choice of position. */
  id: number;
  source: string;
  record: ProgramRecord;
  output: string;
  /** What it takes to read the run again. */
  trial: Trial;
  choices: Pick<Choices, 'position' | 'roles'>;
}

export type Way = 'program' | 'trace';

interface Desk {
  /** The reader's choice holds until a new trace is given. */
  way?: { name: Way; trace: string | undefined };
  /** Set from Run until the run is on the timeline. `share` is how much of Python has loaded. */
  work?: { stage: 'loading' | 'running' | 'reading'; share?: number };
  run?: ProgramRun;
  /** The press of Solve Maze before the run was put on the timeline. The next one takes it off. */
  staged?: { after: State['lastSolve'] };
  /** Why the last Run or Open came to nothing. */
  refusal?: MazeError;
  /** The finding that the reader turned to, and where that put the cursor. */
  chosen?: { finding: Found; step: number };
  /** What Reset or a file took the place of, for as long as `by` is untouched. */
  replaced?: { source: string; language: ProgramLanguage | undefined; by: string };
  /** The source that came back from storage, and when it was saved. */
  restored?: { source: string; savedAt: number };
  /** New whenever the editor is given to someone else, or to another task. Undo does not go back beyond that. */
  editSession?: object;
}

export const desk = new Slice<Desk>({});

/** The panel changes the whole layout, so `all` brings it only where there is something to put in it. */
export function hasDesk(state: State): boolean {
  // A result code does not hold the source.
  if (isLab(state)) return !isReplay(state);
  const { program, trace } = state.values;
  if (!hasPanel(state, 'program')) return false;
  if (namesPanel(state, 'program')) return true;
  const isGiven = (program ?? trace ?? desk.of(state).way) !== undefined;
  return isGiven || Boolean(state.blocks?.some(({ slot }) => slot === 'program'));
}

export function wayOf(state: State): Way {
  const { way } = desk.of(state);
  const { trace } = state.values;
  return way && way.trace === trace ? way.name : trace ? 'trace' : 'program';
}

/** The last run, unless its maze has gone. */
export function lastRunOf(state: State): ProgramRun | undefined {
  const { run } = desk.of(state);
  return run?.maze === state.source?.recordings.maze && wayOf(state) === 'program' ? run : undefined;
}

/** The program's run that is on the timeline now. */
export function runOf(state: State): ProgramRun | undefined {
  const run = lastRunOf(state);
  const lane = laneOf(state);
  return run && lane && playedIn(lane.trace)?.steps === run.inferred.steps ? run : undefined;
}
