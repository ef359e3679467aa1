import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { MazeError } from '../../../core/errors.js';
import { button } from '../../../element/panels/button.js';
import { select } from '../../../element/panels/fields.js';
import type { Translate } from '../../../element/text/translator.js';
import type { View } from '../../../element/view.js';
import {
  MAX_TRACE_LENGTH,
  type TraceReading,
  type ReadTrace,
  traceTooLong,
} from '../../../judge/printed/read-trace.js';
import { capitalized } from '../../../lang/phrase.js';
import { checkedTraceOf, chooseReading } from '../printed-trace.js';
import { panelState } from '../state.js';
import { setTrace } from '../timeline.js';
import { errorLine, findingList } from './findings.js';

function readingName(t: Translate, { first, countFrom, reversed }: TraceReading): string {
  const reading = t(first === 'row' ? 'traceRowFirst' : 'traceColumnFirst', { from: countFrom });
  return reversed ? t('traceReversed', { reading }) : reading;
}

function readingMenu({ t, dispatch }: View, { reading, alternatives, isSure }: ReadTrace) {
  const readings = new Map([reading, ...alternatives].map((each) => [readingName(t, each), each]));
  return html`<div class="row choice">
    ${
      readings.size === 1
        ? nothing
        : select({
            name: 'reading',
            label: t('traceReading'),
            value: readingName(t, reading),
            choices: [...readings.keys()].sort().map((name) => [name, name]),
            onChange: (name) => dispatch(chooseReading(readings.get(name)!)),
          })
    }
    ${isSure ? nothing : button({ name: 'confirm', label: t('programConfirm'), onClick: () => dispatch(chooseReading(reading)) })}
  </div>`;
}

/** A browser takes seconds to lay out a text that is over the limit, so the box never holds one. */
export function traceBox({ state, t, dispatch }: View) {
  const { trace = '' } = state.values;
  function refuseTooLong(event: InputEvent): void {
    const { value, selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
    if (value.length - (selectionEnd - selectionStart) + (event.data?.length ?? 0) <= MAX_TRACE_LENGTH) return;
    event.preventDefault();
    dispatch(panelState.change({ failure: traceTooLong() }));
  }
  return html`<textarea
    part="field trace-field"
    aria-label=${t('traceLabel')}
    placeholder=${t('traceLabel')}
    spellcheck="false"
    wrap="off"
    .value=${live(trace.length > MAX_TRACE_LENGTH ? '' : trace.replace(/\r\n?/g, '\n'))}
    @beforeinput=${refuseTooLong}
    @input=${(event: Event) => dispatch(setTrace((event.target as HTMLTextAreaElement).value))}
  ></textarea>`;
}

export function traceReport(view: View) {
  const { state, t } = view;
  const printed = checkedTraceOf(state);
  if (!printed) return html`<p>${t('traceWelcome')}</p>`;
  const { read } = printed;
  if (read instanceof MazeError) return errorLine(t, read);
  return html`${findingList(view, printed, read.isSure ? t('programNoFault') : undefined)}
    ${read.isSure ? nothing : html`<p>${t('traceUnsure')}</p>`}
    <p class="note">${t(`trace${capitalized(read.form)}`)}</p>
    ${readingMenu(view, read)}`;
}
