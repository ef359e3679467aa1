import type { Reason, WorkPart } from '../homework/saved-work.js';
import { type Draft, DRAFT_SETTINGS, type StoredWork } from '../homework/storage.js';
import { givenDraftOf, starterOf } from '../homework/work-key.js';
import { openedLink } from '../links/link.js';
import { showTemporaryMaze } from './temporary-maze.js';
import { Command } from '../../element/session/command.js';
import { setAll } from '../../element/session/commands.js';
import type { State } from '../../element/session/state.js';
import type { Store } from '../../element/view.js';
import { isProgramExercise, exerciseState } from './exercise/state.js';
import { panelState } from './state.js';

/** The settings in which the panel differs from what it was given. A choice of language alone is no draft. */
function draftOf(state: State): Draft | undefined {
  const { values } = state;
  const given = givenDraftOf(state);
  const isChanged = (name: keyof Draft) =>
    name === 'program' ? ![undefined, starterOf(state)].includes(values.program) : values[name] !== given[name];
  const names = DRAFT_SETTINGS.filter(isChanged);
  if (names.every((name) => name === 'programLanguage')) return undefined;
  return Object.fromEntries(names.map((name) => [name, values[name] ?? '']));
}

/** A run, a test and Undo all hold a program's text or its output. */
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
  exerciseState.change({ results: undefined, opened: undefined }),
  state.loan && showTemporaryMaze(undefined),
]);

/** Has the program, the printed trace and the program's input saved, and puts saved ones in the panel. */
export class DraftSaver implements WorkPart {
  readonly field = 'draft';
  /** What the page or a link gave when work was last shown. */
  #given: { starter: string | undefined; link: unknown } | undefined;
  /** The settings that need no saving. */
  #unchanged: Draft = {};

  constructor(
    private readonly store: Store,
    private readonly cancelRun: () => void,
  ) {}

  changes(): StoredWork | undefined {
    const { state } = this.store;
    if (!this.#isGivenSame() || DRAFT_SETTINGS.every((name) => state.values[name] === this.#unchanged[name])) return;
    this.#unchanged = state.values;
    return { draft: draftOf(state) };
  }

  show({ draft, savedAt }: StoredWork & { savedAt?: number }, reason: Reason): void {
    const { state, dispatch } = this.store;
    const isFirst = !this.#given;
    // A reader who changes the maze or the solver of a quiz takes the program along.
    if (reason === 'task' && !draft && !isProgramExercise(state) && this.#isGivenSame()) {
      if (draftOf(state)) this.#unchanged = {};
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
    this.#unchanged = this.store.state.values;
  }

  /** When the page or a link replaces the program, that is no change by the student. */
  #isGivenSame(): boolean {
    const { state } = this.store;
    const given = this.#given;
    return given !== undefined && given.starter === starterOf(state) && given.link === openedLink.of(state).link;
  }
}
