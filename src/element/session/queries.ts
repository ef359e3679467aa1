// Facts that are derived from the state.
import type { Cell } from '../../core/maze/maze.js';
import { includesWord, conflictsOf, type SettingName, type Values } from '../settings/table.js';
import { isHiddenWhileGraded } from './graded.js';
import {
  type CursorPosition,
  END_OF_BUILD,
  type Source,
  START_OF_SEARCH,
  type State,
  type TextChild,
} from './state.js';
import type { Playhead } from '../../core/trace/playhead.js';

/** Whether `shown` is up to date. */
export const isReady = ({ dirty, progress }: State): boolean => dirty === undefined && progress === undefined;

export const isGiven = ({ source }: State): boolean => source?.given !== undefined;

/** The maze that the settings give, even while a temporary maze is shown. */
export const pageSourceOf = ({ source }: State): Source | undefined => source?.pageSource ?? source;

export const canBuild = (state: State): boolean => !pageSourceOf(state)?.given;

export const stepOf = ({ shown }: State): number => shown?.timeline.step ?? 0;

export const hasPanel = (state: State, name: string): boolean =>
  includesWord(state.values.panels, name) && !isHiddenWhileGraded(state, name);

export const isOnSlide = ({ values, isFullScreen = false }: State): boolean =>
  isFullScreen || values.layout === 'slide';

export const hasButton = ({ values }: State, name: string): boolean => includesWord(values.buttons, name);

/** A page that sets `phase="build"` stays in the build until somebody asks for the search. */
const staysInBuild = (state: State): boolean => state.fromPage.phase === 'build';

/** Whether the build is over, so that the search comes next. */
export const isSearchNext = (state: State): boolean =>
  state.target.phase === 'build' && !staysInBuild(state) && stepOf(state) === state.shown?.timeline.length;

/** Where Reset or a new maze leaves the cursor. Both positions show the finished maze. */
export const defaultPositionOf = (state: State): CursorPosition =>
  staysInBuild(state) && !isGiven(state) && !state.plan.skipsBuild ? END_OF_BUILD : START_OF_SEARCH;

export const childTextIn = (textChildren: readonly TextChild[] | undefined): string | undefined =>
  textChildren?.find(({ slot }) => !slot)?.text || undefined;

type Given = { values: Partial<Values>; textChildren?: readonly TextChild[] };

/** The teacher's tests and files as JSON: from their settings, or else from the element's children. */
export function testsAndFilesOf({ values, textChildren = [] }: Given): Pick<Values, 'programTests' | 'programFiles'> {
  const [tests, files] = ['test', 'file'].map((name) => textChildren.filter(({ slot }) => slot === name));
  const named = Object.fromEntries(files.map(({ data, text }) => [data.name ?? '', text]));
  return {
    programTests: values.programTests ?? (tests[0] && JSON.stringify(tests.map(({ text }) => text))),
    programFiles: values.programFiles ?? (files[0] && JSON.stringify(named)),
  };
}

export const recordTextOf = ({ values, textChildren }: Given): string | undefined =>
  values.programRecord ?? textChildren?.find(({ slot }) => slot === 'record')?.text;

export const asksForText = ({ values, textChildren }: State): boolean =>
  (values.text ?? values.src ?? childTextIn(textChildren)) !== undefined;

/** The cell cursor, unless the maze has become too small to contain it. */
export const cellCursorOf = ({ cellCursor, shown }: State): Cell | undefined =>
  cellCursor !== undefined && cellCursor < (shown?.maze.cellCount ?? 0) ? cellCursor : undefined;

/** The run on screen. In a race, the one that the user follows. */
export const laneOf = ({ shown, lane = 0 }: State): Playhead | undefined =>
  shown?.timeline.lanes[lane] ?? shown?.timeline.lanes[0];

/** Whether a setting is on, and no other setting disables it. */
export const isActive = ({ values }: State, name: SettingName): boolean =>
  Boolean(values[name]) && conflictsOf(values, name).length === 0;
