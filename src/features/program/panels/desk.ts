/**
 * @csspart program - The program panel.
 * @csspart editor - The box that holds the program, or the printed trace.
 */
import { html, nothing, type ReactiveElement } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { PROGRAM_LANGUAGES } from '../../../judge/program/languages.js';
import { claim } from '../../../element/controllers/keys.js';
import { input, select } from '../../../element/panels/fields.js';
import { needsName } from '../../homework/student/student.js';
import { button } from '../../../element/panels/button.js';
import { write } from '../../../element/session/commands.js';
import { goTo } from '../../../element/session/player.js';
import type { Store, View } from '../../../element/view.js';
import { chosenOf, openWay, requestRun } from '../commands.js';
import type { Conductor } from '../conductor.js';
import { debuggerView, lineAt } from '../debugger/index.js';
import { EditorHolder } from '../editor/holder.js';
import { openFile } from '../intake.js';
import { traceOf } from '../printed.js';
import { canUndo, edit, isStarter, languageOf, resetToStarter, sourceOf, undoReplacing } from '../source.js';
import { desk, lastRunOf, type Way, wayOf } from '../state.js';
import { runReport, summaryOf } from './report.js';
import { traceBox, traceReport } from './trace.js';

const WORK = { loading: 'programLoading', running: 'programRunning', reading: 'programReading' } as const;

const playTrace = goTo('solve', 0, true);

/** The edit panel takes any paste or drop in the element for a maze. */
const keepHere = (event: Event) => event.stopPropagation();

/** A new run's news is at the top of the report, wherever the reader left the last one. */
const showFromTop = (news: Element | undefined) => queueMicrotask(() => news?.closest('.report')?.scrollTo(0, 0));

export class DeskPanel {
  readonly #editor: EditorHolder;

  constructor(
    host: ReactiveElement,
    store: Store,
    private readonly conductor: Conductor,
  ) {
    this.#editor = new EditorHolder(host, (source) => store.dispatch(edit(source)));
  }

  render(view: View) {
    const { state, t, dispatch } = view;
    const isProgram = wayOf(state) === 'program';
    const { refusal, work } = desk.of(state);
    // These are heard before the editor hears them, since it has uses of its own for both.
    const onKeyDown = (event: KeyboardEvent) => {
      if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
      claim(event);
      dispatch(isProgram ? requestRun : playTrace);
    };
    const onFileDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      claim(event);
      if (event.type === 'drop') void openFile(view, event.dataTransfer.files[0]);
    };
    const [keys, drags] = [onKeyDown, onFileDrag].map((handleEvent) => ({ handleEvent, capture: true }));
    return html`<section
      class="desk"
      part="program"
      ?inert=${needsName(state)}
      aria-label=${t('programTab')}
      @keydown=${keys}
      @dragover=${drags}
      @drop=${drags}
      @paste=${keepHere}
    >
      <div class="ways">
        ${wayButton(view, 'program')}${wayButton(view, 'trace')}${isProgram ? languageMenu(view) : nothing}
      </div>
      <div class="row tools">${isProgram ? this.#programTools(view) : traceTools(view)}</div>
      <div class="editor" part="editor" @dragover=${keepHere} @drop=${keepHere}>
        ${isProgram ? this.#code(view) : traceBox(view)}
      </div>
      <div class="results">
        ${isProgram ? debuggerView(view) : nothing}
        <div class="scroller report" tabindex="0" role="group" aria-label=${t('programFindings')}>
          ${refusal ? html`<p class="errors" role="alert">${t('error', { code: refusal.code, message: refusal.description })}</p>` : nothing}
          ${
            work
              ? html`<label class="work" ${ref(showFromTop)}
                  >${t(WORK[work.stage])}<progress value=${work.stage === 'loading' ? work.share! : nothing}></progress
                ></label>`
              : nothing
          }
          ${isProgram ? [runReport(view, this.conductor), inputFields(view)] : traceReport(view)}
        </div>
      </div>
      <div class="unseen" role="status">${work ? t(WORK[work.stage]) : summaryOf(state, t)}</div>
    </section>`;
  }

  #code({ state, t }: View) {
    const source = sourceOf(state);
    const fault = chosenOf(state)?.line;
    // Once the source is edited, the run's line numbers are no longer its own.
    const line = lastRunOf(state)?.source === source ? (fault ?? lineAt(state)) : undefined;
    const label = t('programEditor');
    const { editSession: session } = desk.of(state);
    return this.#editor.render(t, {
      source,
      language: languageOf(state),
      label,
      line,
      isFault: fault !== undefined,
      session,
    });
  }

  #programTools(view: View) {
    const { state, t, dispatch } = view;
    const isUndo = canUndo(state);
    return html`${button({ name: 'run', icon: 'play', look: 'primary', label: t('programRun'), onClick: () => dispatch(requestRun) })}
      ${button({
        name: 'stop',
        icon: ['', 'M7 7h10v10H7z'],
        label: t('programStop'),
        isIdle: !desk.of(state).work,
        onClick: () => this.conductor.stop(),
      })}
      <span class="files">
        ${openButton(view)}
        ${button({
          name: 'starter',
          icon: isUndo ? 'backtrack' : undefined,
          label: t(isUndo ? 'undo' : 'programReset'),
          isIdle: !isUndo && isStarter(state),
          onClick: () => dispatch(isUndo ? undoReplacing : resetToStarter),
        })}
      </span>`;
  }
}

function wayButton({ state, t, dispatch }: View, way: Way) {
  const isPressed = wayOf(state) === way;
  return button({ name: `${way}-way`, label: t(`${way}Tab`), isPressed, onClick: () => dispatch(openWay(way)) });
}

const languageMenu = ({ state, t, dispatch }: View) =>
  select({
    name: 'program-language',
    label: t('programLanguage'),
    value: languageOf(state),
    choices: Object.entries(PROGRAM_LANGUAGES).map(([name, { title }]) => [name, title]),
    onChange: (programLanguage) => dispatch(write({ programLanguage })),
  });

function traceTools(view: View) {
  const { state, t, dispatch } = view;
  const onClick = () => dispatch(playTrace);
  return html`${button({ name: 'play-trace', icon: 'play', look: 'primary', label: t('play'), isIdle: !traceOf(state), onClick })}
    <span class="files">${openButton(view)}</span>`;
}

function openButton(view: View) {
  const onChange = (event: Event) => {
    const picker = event.target as HTMLInputElement;
    void openFile(view, picker.files?.[0]);
    // The same file may be opened again, once it has been mended.
    picker.value = '';
  };
  const onClick = (event: Event) => ((event.currentTarget as Element).nextElementSibling as HTMLElement).click();
  return html`<button type="button" part="button open-program-button" @click=${onClick}>
      ${view.t('programOpen')}
    </button>
    <input type="file" hidden @change=${onChange} />`;
}

function inputFields({ state: { values }, t, dispatch }: View) {
  return html`<details>
    <summary>${t('programInputs')}</summary>
    ${input({
      name: 'program-args',
      label: t('programArgs'),
      value: values.programArgs ?? '',
      onChange: (programArgs) => dispatch(write({ programArgs })),
    })}
    <label class="field">
      <span>${t('programInput')}</span>
      <textarea
        part="field program-input-field"
        rows="3"
        .value=${values.programInput ?? ''}
        @input=${(event: Event) => dispatch(write({ programInput: (event.target as HTMLTextAreaElement).value }))}
      ></textarea>
    </label>
  </details>`;
}
