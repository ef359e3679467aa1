import { html } from 'lit';
import { live } from 'lit/directives/live.js';

interface Field {
  /** Its part is `<name>-field`. */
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
