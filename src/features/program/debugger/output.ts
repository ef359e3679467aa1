/** @csspart output - What the program printed. */
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import type { View } from '../../../element/view.js';
import type { Moment } from '../../../judge/program/record.js';
import { lastRunOf } from '../state.js';
import { cursorOf } from './cursor.js';

const outputs = new WeakMap<readonly Moment[], { text: string; lengths: Int32Array }>();

/** All that a run printed, and how much of it was printed by each moment. */
function outputOf(moments: readonly Moment[]) {
  if (!outputs.has(moments)) {
    let text = '';
    const lengths = Int32Array.from(moments, ({ output = '' }) => (text += output).length);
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

function printedText({ state, t }: View) {
  const run = lastRunOf(state);
  if (!run) return nothing;
  const { moments, ending } = run.record;
  const { text: all, lengths } = outputOf(moments);
  // A search has what was printed until the next one began.
  const lengthBefore = (index: number) => (index === 0 ? 0 : (lengths[run.searches[index]?.from] ?? all.length));
  const from = lengthBefore(run.searchIndex);
  const text = all.slice(from, lengthBefore(run.searchIndex + 1));
  const length = Math.max(0, lengths[cursorOf(state)?.moment ?? moments.length - 1] - from);
  const printed = () =>
    html`${text.slice(0, length)}<span
        class=${length < text.length ? 'later' : ''}
        data-label=${t('debugPrintedLater')}
        ${ref((span) => revealEnd(span))}
        >${text.slice(length)}</span
      >`;
  // An error that results from an earlier fault is not a finding, so its message is shown with the output.
  const isReported = run.findings.some(({ kind }) => kind === 'error');
  return html`${text ? html`<pre part="output">${guard([moments, from, length, t], printed)}</pre>` : html`<p class="note">${t('programNoOutput')}</p>`}
  ${ending.message && !isReported ? html`<pre>${ending.message}</pre>` : nothing}`;
}

/** The output pane. `content`, such as a question for the student, is shown in place of the last run's output. */
export const outputPane = (view: View, content?: unknown) =>
  html`<section class="program-output">
    <p class="head">${view.t('programOutput')}</p>
    <div class="scroller" tabindex="0" role="group" aria-label=${view.t('programOutput')}>
      ${content ?? printedText(view)}
    </div>
  </section>`;
