/**
 * @csspart program - The program panel.
 * @csspart program-report - The findings and notes about a run.
 * @csspart editor - The box for the program or printed trace.
 */
import { html, nothing, type ReactiveElement } from 'lit';
import { consumeEvent } from '../../../element/controllers/keys.js';
import { button } from '../../../element/panels/button.js';
import { input, select } from '../../../element/panels/fields.js';
import { setByControl } from '../../../element/session/commands.js';
import { goTo } from '../../../element/session/player.js';
import type { Store, View } from '../../../element/view.js';
import { PROGRAM_LANGUAGES, SOURCE_LANGUAGES, sourceLanguageOfFile } from '../../../judge/program/languages.js';
import { needsName } from '../../homework/task.js';
import { answerForm, needCard } from '../ask/view.js';
import { outputPane } from '../debugger/output.js';
import { debuggerView } from '../debugger/view.js';
import { EditorLoader } from '../editor/loader.js';
import { handedInOf, isProgramExercise } from '../exercise/state.js';
import { droppedItems, openFiles } from '../files/open.js';
import { isLocked } from '../files/state.js';
import { editFile, mainNameOf, openFileOf } from '../files/tabs.js';
import { addFileButton, fileBar, openButton } from '../files/view.js';
import { printedTraceOf } from '../printed-trace.js';
import type { RunController } from '../run-controller.js';
import { preload } from '../runner.js';
import { canUndo, isJavaExercise, isStarter, languageOf, resetToStarter, undoReplacing } from '../source.js';
import { panelState, type PanelTab, tabOf } from '../state.js';
import { spokenTest, testResults } from '../testing/results.js';
import { testState } from '../testing/state.js';
import { openTab, requestRun, requestTest } from '../timeline.js';
import { errorLine } from './findings.js';
import { traceBox, traceReport } from './printed-trace.js';
import { progressLine, stageText } from './progress.js';
import { runReport, summaryOf } from './report.js';
import type { State } from '../../../element/session/state.js';
import { javaSteps, saveSourceButton } from '../java/view.js';
import { currentRecordOf, playRecordAgain, showsPageRecord } from '../record/play.js';

const playTrace = goTo('solve', 0, true);

/** The edit feature would read any paste or drop that reaches the element as a maze. */
const stopPropagation = (event: Event) => event.stopPropagation();

const runsHere = (state: State): boolean => languageOf(state) !== 'java' && !showsPageRecord(state);

export class ProgramPanel {
  readonly #editor: EditorLoader;
  /** Python is a large download, so it waits until the student has touched the editor. */
  #isTouched = false;

  constructor(
    private readonly host: ReactiveElement,
    store: Store,
    private readonly controller: RunController,
  ) {
    this.#editor = new EditorLoader(host, (file, source) => store.dispatch(editFile(file, source)));
  }

  render(view: View) {
    const { state, t, dispatch } = view;
    const isProgram = tabOf(state) === 'program';
    const { failure, busy } = panelState.of(state);
    const { isBusy: isTesting, isBeforeRun } = testState.of(state);
    const isExercise = isProgramExercise(state);
    const test = isExercise ? nothing : testResults(view, this.controller);
    const language = languageOf(state);
    const runs = runsHere(state);
    const load = () =>
      isProgram && runs && language !== 'java' && PROGRAM_LANGUAGES[language].isSlowToLoad && preload(language);
    if (this.#isTouched) load();
    // A paste or a drop may change the language, so it is left to the next render.
    const touch = () => (this.#isTouched = true);
    // These listeners use the capture phase, since the editor would handle the same events.
    const onKeyDown = (event: KeyboardEvent) => {
      if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
      consumeEvent(event);
      dispatch(!isProgram ? playTrace : !runs && currentRecordOf(state) ? playRecordAgain : requestRun);
    };
    const onFileDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      consumeEvent(event);
      if (event.type === 'drop' && touch()) void openFiles(view, droppedItems(event.dataTransfer));
    };
    const [keys, drags] = [onKeyDown, onFileDrag].map((handleEvent) => ({ handleEvent, capture: true }));
    const report = html`<div
      class="scroller report"
      part="program-report"
      tabindex="0"
      role="group"
      aria-label=${t('programFindings')}
      ?inert=${needsName(state)}
      @keydown=${keys}
      @dragover=${drags}
      @drop=${drags}
      @paste=${stopPropagation}
    >
      ${failure ? errorLine(t, failure) : nothing} ${busy && !isTesting ? progressLine(state, t) : nothing}
      ${isProgram ? [isBeforeRun ? nothing : test, needCard(view, this.controller), runReport(view), isBeforeRun ? test : nothing, runs ? inputFields(view) : javaSteps(view)] : traceReport(view)}
    </div>`;
    const panel = html`<section
      class="program-panel"
      part="program"
      ?inert=${needsName(state)}
      aria-label=${t('programTab')}
      @keydown=${keys}
      @dragover=${drags}
      @drop=${drags}
      @paste=${stopPropagation}
    >
      <div class="program-tabs">
        ${tabButton(view, 'program')}${tabButton(view, 'trace')}${isProgram && !isJavaExercise(state) && !showsPageRecord(state) ? languageMenu(view) : nothing}
      </div>
      <div class="row tools">${isProgram ? this.#programTools(view) : traceTools(view)}</div>
      <div class="workspace">
        ${isProgram ? fileBar(view) : nothing}
        <div
          class="editor"
          part="editor"
          @focusin=${() => touch() && load()}
          @paste=${touch}
          @dragover=${stopPropagation}
          @drop=${(event: Event) => touch() && stopPropagation(event)}
        >
          ${isProgram ? this.#code(view) : traceBox(view)}
        </div>
        ${isProgram ? debuggerView(view) : nothing}
      </div>
      <div class="visually-hidden" role="status">${isTesting ? '' : stageText(state, t) || summaryOf(state, t)}</div>
      <div class="visually-hidden" role="status">${isExercise ? '' : spokenTest(state, t)}</div>
    </section>`;
    return [report, panel, isProgram ? outputPane(view, answerForm(view, this.controller)) : nothing];
  }

  #code({ state, t }: View) {
    const { name, ...shown } = openFileOf(state);
    return this.#editor.render(t, {
      ...shown,
      file: name,
      language: name ? sourceLanguageOfFile(name) : languageOf(state),
      isReadOnly: name !== '' && isLocked(state, name),
      isRecorded: currentRecordOf(state) !== undefined,
      label: !runsHere(state)
        ? `${name || mainNameOf(state)}. ${t('programLeaveKeys')}`
        : name
          ? `${name}. ${t('programKeys')}`
          : t('programEditor'),
      session: panelState.of(state).editSession,
    });
  }

  #programTools(view: View) {
    const { state, t, dispatch } = view;
    const isUndo = canUndo(state);
    const runButtons = () =>
      html`${button({ name: 'run', icon: 'play', look: 'primary', label: t('programRun'), onClick: () => dispatch(requestRun) })}
      ${testButton(view, this.host)}
      ${button({
        name: 'stop',
        icon: 'stop',
        label: t('programStop'),
        isDisabled: !panelState.of(state).busy,
        onClick: () => this.controller.stop(),
      })}`;
    return html`${runsHere(state) ? runButtons() : saveSourceButton(view)}
      <span class="files">
        ${showsPageRecord(state) ? nothing : addFileButton(view)}${openButton(view)}
        ${button({
          name: 'starter',
          icon: isUndo ? 'backtrack' : undefined,
          label: t(isUndo ? 'undo' : 'programReset'),
          isDisabled: !isUndo && isStarter(state),
          onClick: () => dispatch(isUndo ? undoReplacing : resetToStarter),
        })}
      </span>`;
  }
}

/** An exercise's own Test button is above the maze, which is far from the editor, so the panel has a second one. */
function testButton({ state, t, dispatch }: View, host: ReactiveElement) {
  const onClick = () => dispatch(requestTest);
  if (!isProgramExercise(state)) return button({ name: 'test-all', label: t('testOthers'), onClick });
  const testAndShow = () => {
    onClick();
    host.renderRoot.querySelector('.test-card')?.scrollIntoView({ block: 'nearest' });
  };
  return handedInOf(state) ? nothing : button({ name: 'test-program', label: t('labTest'), onClick: testAndShow });
}

function tabButton({ state, t, dispatch }: View, tab: PanelTab) {
  const isPressed = tabOf(state) === tab;
  return button({ name: `${tab}-way`, label: t(`${tab}Tab`), isPressed, onClick: () => dispatch(openTab(tab)) });
}

const languageMenu = ({ state, t, dispatch }: View) =>
  select({
    name: 'program-language',
    label: t('programLanguage'),
    value: languageOf(state),
    choices: Object.entries(SOURCE_LANGUAGES).map(([name, { title }]) => [name, title]),
    onChange: (programLanguage) => dispatch(setByControl({ programLanguage })),
  });

function traceTools(view: View) {
  const { state, t, dispatch } = view;
  const onClick = () => dispatch(playTrace);
  return html`${button({ name: 'play-trace', icon: 'play', look: 'primary', label: t('play'), isDisabled: !printedTraceOf(state), onClick })}
    <span class="files">${openButton(view)}</span>`;
}

function inputFields({ state: { values }, t, dispatch }: View) {
  return html`<details>
    <summary>${t('programInputs')}</summary>
    ${input({
      name: 'program-args',
      label: t('programArgs'),
      value: values.programArgs ?? '',
      onChange: (programArgs) => dispatch(setByControl({ programArgs })),
    })}
    <label class="field">
      <span>${t('programInput')}</span>
      <textarea
        part="field program-input-field"
        rows="3"
        .value=${values.programInput ?? ''}
        @input=${(event: Event) => dispatch(setByControl({ programInput: (event.target as HTMLTextAreaElement).value }))}
      ></textarea>
    </label>
  </details>`;
}
