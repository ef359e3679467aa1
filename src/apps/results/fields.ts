// The form controls that several sections of the page have.
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

export const fieldOf = ({ target }: Event) => target as HTMLInputElement;

export function menu(
  name: string,
  label: string,
  value: number,
  choices: readonly (readonly [number, string])[],
  onChange: (value: number) => void,
): TemplateResult {
  return html`<label class="field">
    ${label}
    <select name=${name} @change=${(event: Event) => onChange(Number(fieldOf(event).value))}>
      ${choices.map(([choice, text]) => html`<option value=${choice} .selected=${live(choice === value)}>${text}</option>`)}
    </select>
  </label>`;
}

export function fileButton(id: string, label: string, open: (files: FileList) => void): TemplateResult {
  const pick = (event: Event) => {
    open(fieldOf(event).files!);
    // Otherwise a file that was removed could not be chosen again.
    fieldOf(event).value = '';
  };
  const showPicker = (event: Event) => (fieldOf(event).nextElementSibling as HTMLElement).click();
  return html`<button id=${id} @click=${showPicker}>${label}</button>
    <input type="file" multiple hidden @change=${pick} />`;
}
