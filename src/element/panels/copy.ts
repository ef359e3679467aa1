import { html, nothing } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { Context } from '../context.js';

/** Copies text on behalf of a panel. Where the clipboard is refused, that panel shows the text instead. */
export async function copy(context: Context, panel: string, text: string): Promise<void> {
  let isCopied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    isCopied = false;
  }
  context.attend({ copied: { panel, text, isCopied }, spoken: context.t(isCopied ? 'copied' : 'copyByHand') });
}

export function copyNotice({ attention: { copied }, t }: Context, panel: string) {
  if (copied?.panel !== panel) return nothing;
  if (copied.isCopied) return html`<span class="note">${t('copied')}</span>`;
  const selectAll = (event: Event) => (event.target as HTMLTextAreaElement).select();
  return html`<label class="field wide">
    <span>${t('copyByHand')}</span>
    <textarea part="copy-text" readonly rows="2" .value=${copied.text} @focus=${selectAll} ${ref(focusSoon)}></textarea>
  </label>`;
}

function focusSoon(field: Element | undefined): void {
  queueMicrotask(() => (field as HTMLElement | undefined)?.focus());
}
