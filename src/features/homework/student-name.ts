import { html, nothing, type ReactiveController, type ReactiveElement, css } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { LONGEST_NAME, nameKey, tidyName } from '../../judge/homework/name.js';
import { isReplay } from './attempt.js';
import { ASK, needsName, studentOf, isNamedByCode } from './task.js';
import { button } from '../../element/panels/button.js';
import type { Activity } from '../../element/session/activity.js';
import { Command, Slice, setByControl, focusOn } from '../../element/session/commands.js';
import { pageSourceOf } from '../../element/session/queries.js';
import type { State } from '../../element/session/state.js';
import type { View, Store } from '../../element/view.js';
import { readForTab, writeForTab } from './storage.js';
import { pageAddress } from './work-key.js';

const form = new Slice({ wasEmpty: false });

const resetForm = form.change({ wasEmpty: false });

const FIELD = '[part~=student-field]';

/** Whether all students have the same maze. A temporary maze, such as a program's test maze, is not considered. */
const isMazeShared = (state: State) => Boolean(pageSourceOf(state)?.given);

const askForName = focusOn(FIELD);

/** Asks for a name again. The old name is not shown, since the next person at this computer may be another student. */
const changeName = new Command('now', () => [setByControl({ student: ASK }), askForName]);

const giveName = (typed: string) =>
  new Command('now', () => {
    const name = tidyName(typed);
    if (!nameKey(name)) return [form.change({ wasEmpty: true }), askForName];
    // A student can be called Ask, which must not be read as `student="ask"`.
    return [setByControl({ student: name === ASK ? 'Ask' : name }), resetForm, focusOn('[part~=student-name]')];
  });

function nameForm({ state, t, dispatch }: View) {
  const { wasEmpty } = form.of(state);
  // A program's mark does not depend on the student's own maze.
  const why = state.values.exercise === 'program' ? 'studentForProgram' : 'studentWhy';
  const usual = isMazeShared(state) ? 'studentSameMaze' : why;
  // There is no <form>, because a sandboxed frame may forbid forms.
  const field = createRef<HTMLInputElement>();
  const submit = () => dispatch(giveName(field.value!.value));
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === 'Enter' && !event.isComposing) submit();
  };
  return html`<div class="student" part="student">
    <label class="field">
      <span>${t('studentPrompt')}</span>
      <input
        part="field student-field"
        autocomplete="name"
        spellcheck="false"
        dir="auto"
        maxlength=${LONGEST_NAME}
        aria-required="true"
        aria-invalid=${wasEmpty}
        aria-describedby="student-note"
        ${ref(field)}
        @keydown=${onKeyDown}
      />
    </label>
    ${button({ name: 'give-name', look: 'primary', label: t('studentBegin'), onClick: submit })}
    <span class="note wide" id="student-note" aria-live="polite">${t(wasEmpty ? 'studentEmpty' : usual)}</span>
  </div>`;
}

export function nameCard(view: View) {
  const { state, t, dispatch } = view;
  if (!state.values.student) return nothing;
  const mayChange = state.fromPage.student === ASK && !isReplay(state);
  if (needsName(state)) return nameForm(view);
  return html`<div class="student" part="student">
    <strong part="student-name" tabindex="-1">${t('studentNamed', { name: tidyName(studentOf(state)) })}</strong>
    ${mayChange ? button({ name: 'change-name', label: t('studentChange'), onClick: () => dispatch(changeName) }) : nothing}
    ${isMazeShared(state) ? html`<span class="note">${t('studentSameMaze')}</span>` : nothing}
  </div>`;
}

/** Nothing may be seen or answered until the student has given a name. */
export const WAITING_FOR_NAME: Partial<Activity> = {
  maxStep: 0,
  conceals: new Set(['solution', 'verdict']),
  pointerTool: { name: 'student', choose: () => askForName },
};

const PREFIX = 'maze-animator:name:';
const hosts = new Set<ReactiveElement>();

/**
 * Shares a typed name among the elements of a page, and keeps it over a reload. The name is stored only for the tab, so
 * the next student at this computer is asked for theirs.
 */
export class PageName implements ReactiveController {
  readonly #page = pageAddress();
  /** The storage key, the element's name and the page's name at the last update. */
  #last: { key: string; own: string; shared: string } | undefined;

  constructor(
    private readonly host: ReactiveElement,
    private readonly store: Store,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    hosts.add(this.host);
    addEventListener('storage', this.#onStorage);
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    hosts.delete(this.host);
    removeEventListener('storage', this.#onStorage);
  }

  update(): void {
    const { state, dispatch } = this.store;
    if (state.fromPage.student !== ASK || isReplay(state)) return;
    const key = PREFIX + JSON.stringify([this.#page, state.values.learner]);
    const own = studentOf(state);
    let shared = String(readForTab(state, key) ?? '');
    const last = this.#last;
    const isOtherLearner = last !== undefined && last.key !== key;
    if (!isOtherLearner && own !== (last?.own ?? '')) {
      writeForTab(state, key, (shared = own) || undefined);
      for (const host of hosts) host.requestUpdate();
    } else if (own !== shared && (last ? isOtherLearner || shared !== last.shared : !isNamedByCode(state))) {
      dispatch(setByControl({ student: shared || ASK }));
      dispatch(resetForm);
    }
    this.#last = { key, own: studentOf(this.store.state), shared };
  }

  /** Follows a name that was typed in another frame of this tab, such as a second embed.html on one page. */
  readonly #onStorage = ({ key }: StorageEvent): void => {
    if (key?.startsWith(PREFIX)) this.host.requestUpdate();
  };
}

export const studentStyles = css`
  .student {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3em 0.6em;
  }
  .student:has(input) {
    align-items: end;
  }
  .student .field {
    flex: 1 1 9em;
    max-width: 22em;
  }
  .student .note {
    font-size: 0.9em;
  }
  .student strong {
    font-weight: 600;
    overflow-wrap: anywhere;
  }
`;
