/**
 * @csspart program-stack - The calls of a student's program.
 * @csspart program-variables - A call's variables.
 */
import { html, nothing } from 'lit';
import { button } from '../../../element/panels/button.js';
import type { IconName } from '../../../element/panels/icons.js';
import type { Translate } from '../../../element/text/translator.js';
import type { View } from '../../../element/view.js';
import type { Moment, Value } from '../../../judge/program/record.js';
import { shownRunOf } from '../state.js';
import { type Calls, endsCall } from './calls.js';
import { chooseFrame, cursorOf, goToMoment } from './cursor.js';
import { variablesView } from './variables.js';

const MAX_FRAMES = 50;
const MAX_SHORT_VALUE_LENGTH = 16;

const isLong = ({ text }: Value) => text.length > MAX_SHORT_VALUE_LENGTH;

function callText(t: Translate, calls: Calls, at: number): string {
  const { name, changes = {} } = calls.moments[calls.callOf(at)];
  if (!name) return t('debugTopLevel');
  // A long argument, such as the maze itself, is shown by its name.
  const given = Object.entries(changes).map(([parameter, value]) => (value && !isLong(value) ? value.text : parameter));
  return `${name}(${given.join(', ')})`;
}

function resultText(t: Translate, calls: Calls, at: number): string | undefined {
  const [now, before] = [calls.moments[at], calls.moments[at - 1]];
  if (now.kind === 'raise') return t('debugRaises');
  if (now.kind === 'return' && calls.depth(at) > 1) return now.value && t('debugReturns', { value: now.value.text });
  const hasReceived = now.kind === 'line' && before && endsCall(before) && before.value;
  return hasReceived ? t('debugReceived', { value: before.value!.text }) : undefined;
}

/** The current line and call, for a screen reader. */
function debuggerSentence({ state, t }: View): string | undefined {
  const cursor = cursorOf(state);
  if (!cursor) return undefined;
  const { calls, moment } = cursor;
  const slots = { line: calls.moments[moment].line, call: callText(t, calls, moment) };
  const result = resultText(t, calls, moment);
  return result ? t('debugSpokenResult', { ...slots, result }) : t('debugSpoken', slots);
}

const placeText = (t: Translate, { line, file }: Moment) =>
  file ? t('debugAtFileLine', { file, line }) : t('debugAtLine', { line });

export function debuggerView(view: View) {
  const { state, t, dispatch } = view;
  const cursor = cursorOf(state);
  if (!cursor) return nothing;
  const { calls, moment, frame } = cursor;
  // Every record begins with a top level, but a Java program's stack begins with `main`.
  const isJava = shownRunOf(state)?.programRun.stored?.language === 'java';
  const count = Math.max(1, calls.depth(moment) - Number(isJava));
  const frames = calls.stackAt(moment, Math.min(count, MAX_FRAMES));
  const hidden = count - frames.length;
  const frameRow = (at: number, place: number) => {
    const result = place === 0 && resultText(t, calls, at);
    // Only the selected frame is a Tab stop, however deep the stack is.
    return html`<li>
      <button
        type="button"
        tabindex=${place === frame ? 0 : -1}
        aria-pressed=${place === frame}
        @click=${() => dispatch(chooseFrame(place))}
      >
        <code>${callText(t, calls, at)}</code>
        ${result ? html`<b>${result}</b>` : nothing}
        <small>${placeText(t, calls.moments[at])}</small>
      </button>
    </li>`;
  };
  function onKeyDown(event: KeyboardEvent) {
    const place = frame + ({ ArrowDown: 1, ArrowUp: -1 }[event.key] ?? NaN);
    const next = (event.currentTarget as Element).querySelectorAll('button')[place];
    if (!next) return;
    event.preventDefault();
    event.stopPropagation();
    next.focus();
    dispatch(chooseFrame(place));
  }
  return html`<div class="debugger">
    ${debuggerButtons(view)}
    <section part="program-stack">
      <p class="head">${t('debugStack')} <small>${t('debugDepth', { count: calls.depth(moment) - 1 })}</small></p>
      <ol class="scroller" aria-label=${t('debugStack')} @keydown=${onKeyDown}>
        ${frames.map(frameRow)}
        ${hidden > 0 ? html`<li class="rest">${t('debugMoreCalls', { count: hidden })}</li>` : nothing}
      </ol>
    </section>
    <section part="program-variables">
      <p class="head">${t('debugVariables')}</p>
      ${variablesView(view)}
    </section>
    <p class="visually-hidden" role="status">${state.isPlaying ? '' : debuggerSentence(view)}</p>
  </div>`;
}

function debuggerButtons({ state, t, dispatch }: View) {
  const cursor = cursorOf(state);
  if (!cursor) return nothing;
  const { calls, moment } = cursor;
  const isAtEnd = moment === calls.moments.length - 1;
  const move = (name: string, label: string, icon: IconName, isDisabled: boolean, destination: () => number) =>
    button({ name, label, icon, isDisabled, onClick: () => dispatch(goToMoment(destination())) });
  return html`<div class="by-line" role="group" aria-label=${t('debugByLine')}>
    ${move('line-back', t('debugLineBack'), 'backtrack', moment === 0, () => moment - 1)}
    ${move('line', t('debugLine'), 'into', isAtEnd, () => moment + 1)}
    ${move('line-over', t('debugOver'), 'over', isAtEnd, () => calls.over(moment))}
    ${move('line-out', t('debugOut'), 'out', isAtEnd || calls.depth(moment) < 2, () => calls.out(moment))}
  </div>`;
}
