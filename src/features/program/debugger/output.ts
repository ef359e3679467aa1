/** @csspart output - What the program printed. */
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import type { View } from '../../../element/view.js';
import type { Moment } from '../../../judge/program/record.js';
import { withEchoes } from '../ask/answers.js';
import { languageOf } from '../source.js';
import { type AnalyzedRun, lastRunOf } from '../state.js';
import { cursorOf } from './cursor.js';
import { invitation } from '../../../element/panels/invitation.js';

const outputs = new WeakMap<readonly Moment[], { text: string; lengths: Int32Array }>();

/** All that a run printed, and how much of it was printed by each moment. */
function outputOf({ record: { moments }, programRun }: AnalyzedRun) {
  if (!outputs.has(moments)) {
    let text = '';
    const pieces = withEchoes(
      moments.map(({ output = '' }) => output),
      programRun.echoes,
    );
    const lengths = Int32Array.from(pieces, (piece) => (text += piece).length);
    outputs.set(moments, { text, lengths });
  }
  return outputs.get(moments)!;
}

/** Scrolls to the end of what is printed so far, and leaves in view that more follows. */
function revealEnd(later: Element | undefined): void {
  requestAnimationFrame(() => {
    const scroller = later?.closest('.scroller');
    if (later instanceof HTMLElement && scroller)
      scroller.scrollTop = later.offsetTop - scroller.clientHeight * (later.textContent ? 0.7 : 0);
  });
}

function printedText(view: View) {
  const { state, t } = view;
  const run = lastRunOf(state);
  // Java is run on the student's computer, so its page has no Run button.
  if (!run) return invitation(view, 'lines', 'outputInvitation', languageOf(state) === 'java' ? null : 'programRun');
  const { moments, ending } = run.record;
  const { text: all, lengths } = outputOf(run);
  // A search has what was printed until the next one began. A dialogue with the student is shown whole.
  const isWaiting = run.need?.input !== undefined;
  const lengthBefore = (index: number) => (index === 0 ? 0 : (lengths[run.searches[index]?.from] ?? all.length));
  const [from, to] =
    isWaiting || run.programRun.echoes ? [0] : [lengthBefore(run.searchIndex), lengthBefore(run.searchIndex + 1)];
  const text = all.slice(from, to);
  const moment = isWaiting ? undefined : cursorOf(state)?.moment;
  const length = Math.max(0, lengths[moment ?? moments.length - 1] - from);
  const printed = () =>
    html`${text.slice(0, length)}<span
        class=${length < text.length ? 'later' : ''}
        data-label=${t('debugPrintedLater')}
        ${ref((span) => revealEnd(span))}
        >${text.slice(length)}</span
      >`;
  // An error that results from an earlier fault is not a finding, so its message is shown with the output.
  const isReported = run.need || run.findings.some(({ kind }) => kind === 'error');
  return html`${text ? html`<pre part="output">${guard([moments, from, length, t], printed)}</pre>` : html`<p class="note">${t('programNoOutput')}</p>`}
  ${ending.message && !isReported ? html`<pre>${ending.message}</pre>` : nothing}`;
}

/** The output pane. `content`, such as a field for input, follows the last run's output. */
export const outputPane = (view: View, content?: unknown) =>
  html`<section class="program-output">
    <p class="head">${view.t('programOutput')}</p>
    <div class="scroller" tabindex="0" role="group" aria-label=${view.t('programOutput')}>
      ${printedText(view)}${content}
    </div>
  </section>`;
