/** @csspart need - What a run needs, or why it cannot run. */
import { css, html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import { button } from '../../../element/panels/button.js';
import { Command, focusOn, setByControl } from '../../../element/session/commands.js';
import type { View } from '../../../element/view.js';
import type { RunController } from '../run-controller.js';
import { isRunCurrent } from '../source.js';
import { type AnalyzedRun, lastRunOf, panelState } from '../state.js';
import { testErrorOf } from '../testing/state.js';
import { requestRun } from '../timeline.js';
import { ownFileOf } from '../page-run.js';
import { promptOf, withAnswer, withPress } from './answers.js';
import { isCallGuessed, mayChooseCall, setCall, studentCallOf } from './call.js';
import { needText, showsSearch } from './need.js';

interface Form {
  name: string;
  label: string;
  value?: string;
  action: string;
  onSubmit(text: string): void;
  onChange?(text: string): void;
  onShow?(field: Element | undefined): void;
}

/** A field that may hold several lines. Enter or the button submits it, and Shift+Enter begins a new line. */
function form({ name, label, value = '', action, onSubmit, onChange, onShow }: Form, ...buttons: unknown[]) {
  let field: HTMLTextAreaElement;
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== 'Enter' || event.shiftKey || event.ctrlKey || event.metaKey || event.isComposing) return;
    event.preventDefault();
    onSubmit(field.value);
  };
  return html`<div class="ask-form">
    <textarea
      part="field ${name}-field"
      rows="1"
      spellcheck="false"
      autocapitalize="off"
      aria-label=${label}
      .value=${value}
      ${ref((element) => (field = (element as HTMLTextAreaElement) ?? field))}
      ${ref(onShow)}
      @keydown=${onKeyDown}
      @input=${() => (field.rows = field.value.split('\n').length)}
      @change=${() => onChange?.(field.value)}
      @paste=${(event: Event) => event.stopPropagation()}
    ></textarea>
    ${button({ name, label: action, look: 'primary', onClick: () => onSubmit(field.value) })}${buttons}
  </div>`;
}

const focused = new WeakSet<Element>();

/** The field at the end of the output, while the program waits for input. */
export function answerForm({ state, t, dispatch }: View, controller: RunController) {
  const run = lastRunOf(state);
  const input = run?.need?.input;
  if (!run || !input) return nothing;
  const send = (text?: string) => {
    if (panelState.of(state).busy) return;
    // The field goes away, and the focus must not be lost with it.
    dispatch(focusOn('.program-output .scroller'));
    controller.resume(run, withAnswer(run, text));
  };
  const onShow = (field: Element | undefined) => {
    if (!(field instanceof HTMLElement) || focused.has(field)) return;
    focused.add(field);
    // The page stays on the maze while a search is played.
    queueMicrotask(() => field.focus({ preventScroll: showsSearch(run) }));
  };
  const label = (input === 'prompt' && promptOf(run)) || t('needAnswer');
  const hasMaze = input !== 'instead' && run.programRun.task.mazeText !== undefined;
  return keyed(
    run.record,
    form(
      { name: 'answer', label, action: t('needSend'), onSubmit: send, onShow },
      hasMaze ? button({ name: 'send-maze', label: t('needSendMaze'), onClick: () => send() }) : nothing,
    ),
  );
}

/** The student's call, or else the suggested ones. */
function callForm({ state, t, dispatch }: View, run: AnalyzedRun | undefined) {
  const chosen = studentCallOf(state);
  const [value, ...others] = chosen ? [chosen] : (mayChooseCall(state) && run?.need?.calls) || [];
  if (!value) return nothing;
  const keep = (text: string) => (text.trim() === chosen ? undefined : setCall(text, text.trim() !== value));
  const runWith = (command: Command | undefined) => dispatch(new Command('now', () => [command, requestRun]));
  const choose = (call: string) =>
    button({
      name: 'other-call',
      label: `${/(\w+)\((?!.*\)\.\w+\()/.exec(call)![1]}(…)`,
      onClick: () => dispatch(setCall(call)),
    });
  const isDoubted = isCallGuessed(state) && (run?.need?.key === 'needCheckCall' || testErrorOf(state));
  return form(
    {
      name: 'call',
      label: t('needCallField'),
      value,
      action: t('needRunCall'),
      onSubmit: (text) => runWith(keep(text)),
      onChange: (text) => dispatch(new Command('now', () => keep(text))),
    },
    isDoubted
      ? button({ name: 'confirm-call', label: t('needConfirmCall'), onClick: () => runWith(setCall(value, true)) })
      : nothing,
    chosen
      ? button({ name: 'remove-call', label: t('needRemoveCall'), onClick: () => dispatch(setCall('')) })
      : others.map(choose),
  );
}

/** What the last run needs, and the student's call, which stays in sight while Run uses it. */
export function needCard(view: View, controller: RunController) {
  const { state, t, dispatch } = view;
  const run = lastRunOf(state);
  // The suggested calls name functions that the editor may no longer hold.
  if (!run?.need || (run.need.calls?.length && !isRunCurrent(state, run)))
    return studentCallOf(state) ? html`<div class="need">${callForm(view, undefined)}</div>` : nothing;
  const { controls = [], wantsArguments, key } = run.need;
  const { message, line, file } = run.record.ending;
  const press = (label: string) =>
    button({
      name: 'press',
      label: t('needPress', { label }),
      onClick: () => controller.resume(run, withPress(run, label)),
    });
  const onSubmit = (programArgs: string) =>
    dispatch(new Command('now', () => [setByControl({ programArgs }), requestRun]));
  const args = state.values.programArgs || `${ownFileOf(run.programRun.task) ?? 'maze.txt'} `;
  // The student's call is in the field below, and the student has never seen the name of the attribute.
  const error = studentCallOf(state) ? message?.replace(/^program-call=".*?": /s, '') : message;
  const isError = error && !['needWaiting', 'needLibrary', 'programOtherLanguage'].includes(key);
  return html`<div class="need" part="need">
    <p>${needText(t, run)}</p>
    ${isError ? html`<p class="note"><code>${error}</code> ${file} ${line && t('programAtLine', { line })}</p>` : nothing}
    ${controls.length > 0 ? html`<div class="ask-form">${controls.map(press)}</div>` : nothing}
    ${wantsArguments ? form({ name: 'arguments', label: t('programArgs'), value: args, action: t('programRun'), onSubmit }) : nothing}
    ${callForm(view, run)}
  </div>`;
}

export const askStyles = css`
  .need {
    display: grid;
    gap: 0.4em;
    padding-inline-start: 0.6em;
    border-inline-start: 3px solid var(--_accent);
    overflow-wrap: anywhere;
  }
  .ask-form {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 0.4em;
  }
  .ask-form textarea {
    flex: 1 1 5em;
    width: 5em;
    min-height: 2.2em;
    max-height: 6em;
    padding: 0.35em 0.5em;
    border: 1px solid var(--_muted);
    border-radius: 0.4em;
    background: var(--_background);
    color: inherit;
    font: 0.95em / 1.35 var(--mono);
    direction: ltr;
    resize: vertical;
  }
  .need textarea {
    flex-basis: 100%;
    min-height: 3.6em;
  }
  .program-output:has(.ask-form) pre {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .program-output .ask-form {
    padding-block: 0.25em;
  }
`;
