/** @csspart field - Every input in a panel. Each is also `<name>-field`. */
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';

export interface Field {
  /** The field's CSS part is `<name>-field`. */
  name: string;
  label: string;
  value: string;
  onChange: (value: string) => void;
}

const valueOf = (event: Event) => (event.target as HTMLInputElement).value;

export function select({
  name,
  label,
  value,
  choices,
  onChange,
}: Field & { choices: [value: string, label: string][] }) {
  return html`<label class="field">
    <span>${label}</span>
    <select part="field ${name}-field" @change=${(event: Event) => onChange(valueOf(event))}>
      ${choices.map(([choice, text]) => html`<option value=${choice} .selected=${live(choice === value)}>${text}</option>`)}
    </select>
  </label>`;
}

/** An input that reports its value on Enter, or when the focus leaves it. */
export function input(
  { name, label, value, onChange }: Field,
  range?: readonly [min: number, max: number, step: number],
) {
  return html`<label class="field">
    <span>${label}</span>
    <input
      part="field ${name}-field"
      type=${range ? 'number' : 'text'}
      min=${range?.[0] ?? nothing}
      max=${range?.[1] ?? nothing}
      step=${range?.[2] ?? nothing}
      autocomplete="off"
      .value=${value}
      @change=${(event: Event) => onChange(valueOf(event))}
    />
  </label>`;
}

/** The scrolling body of a side panel that holds figures or fields. */
export const panelBody = (part: string, label: string, content: unknown) =>
  html`<div class="scroller panel-body" part=${part} role="group" tabindex="0" aria-label=${label}>${content}</div>`;

/** For `ref`: scrolls a panel until a notice in it is visible. The page itself does not scroll. */
export function scrollIntoPanel(notice: Element | undefined): void {
  queueMicrotask(() => {
    const panel = notice?.closest('.panel-body');
    if (!notice || !panel) return;
    const [inner, outer] = [notice.getBoundingClientRect(), panel.getBoundingClientRect()];
    const hidden = inner.bottom + parseFloat(getComputedStyle(panel).paddingBottom) - outer.bottom;
    // A notice that is taller than the panel is shown from its first line.
    if (hidden > 0) panel.scrollTop += Math.min(hidden, inner.top - outer.top);
  });
}
