import { html, nothing } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { State } from '../../../element/session/state.js';
import type { Translate } from '../../../element/text/translator.js';
import { SOURCE_LANGUAGES } from '../../../judge/program/languages.js';
import { languageOf } from '../source.js';
import { panelState } from '../state.js';

const STAGE_LABELS = {
  loading: 'programLoading',
  running: 'programRunning',
  testing: 'testRunning',
  shrinking: 'testShrinking',
  reading: 'programReading',
} as const;

/** A new run's progress and findings are at the top of the report, which the student may have scrolled. */
const scrollToTop = (element: Element | undefined) => queueMicrotask(() => element?.closest('.report')?.scrollTo(0, 0));

export function stageText(state: State, t: Translate): string {
  const { busy } = panelState.of(state);
  return busy ? t(STAGE_LABELS[busy.stage], { language: SOURCE_LANGUAGES[languageOf(state)].title }) : '';
}

export function progressLine(state: State, t: Translate) {
  const share = panelState.of(state).busy?.share;
  return html`<label class="busy" ${ref(scrollToTop)}
    >${stageText(state, t)}<progress value=${share ?? nothing}></progress
  ></label>`;
}
