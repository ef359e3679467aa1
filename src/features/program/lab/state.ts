// `exercise="program"`: the last test of the program, and the maze of it that is open.
import type { Examined } from '../../../judge/homework/program/examine.js';
import type { Grid } from '../../../core/maze/grid.js';
import { workKindOf } from '../../homework/attempt.js';
import { Slice } from '../../../element/session/command.js';
import type { State } from '../../../element/session/state.js';
import type { Played } from '../played.js';

/** A program that has been run on every maze. */
export interface Tested {
  /** Of the attempt that it was run for. */
  key: string;
  source: string;
  runs: Examined[];
  answers: number[];
}

interface Lab {
  tested?: Tested;
  /** The maze that the program is on, counted from 0. */
  testing?: number;
  /** The maze last opened. `played` is there if all that is left of the run is the answers. */
  opened?: { index: number; answers: readonly number[]; maze: Grid; played?: Played };
}

export const lab = new Slice<Lab>({});

export const isLab = (state: State): boolean => workKindOf(state) === 'program';

export function openedOf(state: State): Lab['opened'] {
  const { opened } = lab.of(state);
  return opened?.maze === state.source?.recordings.maze ? opened : undefined;
}
