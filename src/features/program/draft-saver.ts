import { Command, setAll } from '../../element/session/commands.js';
import type { State } from '../../element/session/state.js';
import type { Store } from '../../element/view.js';
import type { Reason, WorkPart } from '../homework/saved-work.js';
import { type Draft, DRAFT_SETTINGS, type StoredWork, type StudentFiles } from '../homework/storage.js';
import { givenDraftOf, starterOf } from '../homework/work-key.js';
import { openedLink } from '../links/link.js';
import { forgetChoices } from './choices/state.js';
import { isProgramExercise } from './exercise/state.js';
import { filesState, studentFilesOf } from './files/state.js';
import { panelState } from './state.js';
import { showTemporaryMaze } from './temporary-maze.js';
import { testState } from './testing/state.js';
import { recordState } from './record/state.js';

/** The settings and files that the student changed. A change of language alone does not count as a draft. */
function draftOf(state: State): StoredWork['draft'] {
  const { values } = state;
  const given = givenDraftOf(state);
  const isChanged = (name: keyof Draft) =>
    name === 'program' ? ![undefined, starterOf(state)].includes(values.program) : values[name] !== given[name];
  const names = DRAFT_SETTINGS.filter(isChanged);
  const { main, call, files = {} } = studentFilesOf(state);
  const hasFiles = Object.keys(files).length > 0;
  if (!hasFiles && !call && names.every((name) => name === 'programLanguage')) return undefined;
  return {
    ...Object.fromEntries(names.map((name) => [name, values[name] ?? ''])),
    main,
    call,
    ...(hasFiles && { files }),
  };
}

/** Forgets the last run, the last test and Undo, since each holds a program's text or its output. */
const clearRuns = new Command('now', (state) => [
  panelState.change({
    tab: undefined,
    run: undefined,
    onTimeline: undefined,
    failure: undefined,
    selected: undefined,
    replaced: undefined,
    editSession: {},
  }),
  forgetChoices,
  recordState.change({ opened: undefined, played: undefined }),
  filesState.change({ chosen: undefined, skipped: undefined, isAdding: false }),
  testState.change({ test: undefined, error: undefined, opened: undefined }),
  state.temporaryMaze && showTemporaryMaze(undefined),
]);

/** Tells `SavedWork` when the program, its input or the printed trace changes, and restores saved drafts. */
export class DraftSaver implements WorkPart {
  readonly field = 'draft';
  /** The starter and the link at the last call of `show`. */
  #given: { starter: string | undefined; link: unknown } | undefined;
  /** The settings as they were last saved or restored. */
  #unchanged: Draft = {};
  #unchangedFiles: StudentFiles | undefined;

  constructor(
    private readonly store: Store,
    private readonly cancelRun: () => void,
  ) {}

  changes(): StoredWork | undefined {
    const { state } = this.store;
    const areFilesSame = studentFilesOf(state) === this.#unchangedFiles;
    const isSame = areFilesSame && DRAFT_SETTINGS.every((name) => state.values[name] === this.#unchanged[name]);
    if (isSame || !this.#isGivenSame()) return;
    this.#unchanged = state.values;
    this.#unchangedFiles = studentFilesOf(state);
    return { draft: draftOf(state) };
  }

  show({ draft, savedAt }: StoredWork & { savedAt?: number }, reason: Reason): void {
    const { state, dispatch } = this.store;
    const isFirst = !this.#given;
    // A student who changes the maze or the solver of a quiz keeps the program.
    if (reason === 'task' && !draft && !isProgramExercise(state) && this.#isGivenSame()) {
      if (draftOf(state)) this.#unchangedFiles = undefined;
      return;
    }
    this.#given = { starter: starterOf(state), link: openedLink.of(state).link };
    if (!isFirst && reason !== 'update') {
      this.cancelRun();
      dispatch(clearRuns);
    }
    const given = givenDraftOf(state);
    const values = DRAFT_SETTINGS.map((name) => [name, draft?.[name] ?? given[name]] as const);
    const changed = values.filter(([name, value]) => value !== state.values[name]);
    if (draft || !isFirst) for (const command of setAll(Object.fromEntries(changed))) dispatch(command);
    const restored = draft?.program !== undefined && savedAt ? { source: draft.program, savedAt } : undefined;
    dispatch(panelState.change({ restored }));
    this.#unchangedFiles = { main: draft?.main, files: draft?.files, call: draft?.call };
    dispatch(filesState.change({ student: this.#unchangedFiles }));
    this.#unchanged = this.store.state.values;
  }

  /**
   * Whether the starter and the link are unchanged. A program that the page or a link sets is not the student's draft.
   */
  #isGivenSame(): boolean {
    const { state } = this.store;
    const given = this.#given;
    return given !== undefined && given.starter === starterOf(state) && given.link === openedLink.of(state).link;
  }
}
