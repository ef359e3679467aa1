// The controls that several sections of the assignment use.
import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { readFiles } from '../../../features/program/files/read.js';
import type { Files } from '../../../judge/program/program-files.js';
import { t } from '../strings.js';

export const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;

/** `options` has the label of each value. */
export function radios<Value extends string>(
  name: string,
  legend: string,
  options: Record<Value, string>,
  chosen: string | undefined,
  onChoose: (value: Value) => void,
) {
  const radio = ([value, label]: [string, unknown]) =>
    html`<label>
      <input
        type="radio"
        name=${name}
        value=${value}
        .checked=${live(value === chosen)}
        @change=${() => onChoose(value as Value)}
      />${label}
    </label>`;
  return html`<fieldset>
    <legend>${legend}</legend>
    <div class="options">${Object.entries(options).map(radio)}</div>
  </fieldset>`;
}

/** Opens text files and zips. `onError` hears of files that are too large or are not text. */
export function openButton(name: string, onOpen: (files: Files) => void, onError: (error: Error) => void) {
  async function open(input: HTMLInputElement) {
    const picked = [...input.files!];
    // The same file can then be opened again.
    input.value = '';
    const { files, skipped, isFolder } = await readFiles(picked);
    if (Object.keys(files).length > 0) onOpen(files);
    if (skipped.length > 0 && !isFolder) throw new Error(t('assignmentNotText', { names: skipped.join(', ') }));
  }
  return html`<button
      type="button"
      data-action="open-${name}"
      @click=${({ currentTarget }: Event) => ((currentTarget as Element).nextElementSibling as HTMLElement).click()}
    >
      ${t('assignmentOpen')}
    </button>
    <input
      type="file"
      name="${name}-files"
      multiple
      hidden
      @change=${({ target }: Event) => void open(target as HTMLInputElement).catch(onError)}
    />`;
}

/** The button disappears with its item, so the focus moves to the section's Open button. */
export function removeButton(name: string, onRemove: () => void) {
  function remove({ currentTarget }: Event) {
    (currentTarget as Element).closest('section, details')!.querySelector<HTMLElement>('[data-action^=open]')!.focus();
    onRemove();
  }
  return html`<button
    type="button"
    class="link"
    data-action="remove"
    aria-label=${t('assignmentRemoveNamed', { name })}
    @click=${remove}
  >
    ${t('assignmentRemove')}
  </button>`;
}

export const fileList = (names: string[], onRemove: (name: string) => void) =>
  names.length > 0
    ? html`<ul class="files">
        ${names.map((name) => html`<li><code>${name}</code>${removeButton(name, () => onRemove(name))}</li>`)}
      </ul>`
    : undefined;

export const without = (files: Files, name: string): Files =>
  Object.fromEntries(Object.entries(files).filter(([each]) => each !== name));
