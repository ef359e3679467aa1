/**
 * @csspart copy-text - Text to copy by hand.
 * @csspart copy-warning - The warning that a link may not work elsewhere.
 */
import { html, nothing } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { type Dispatch, Slice, setInteraction } from '../session/commands.js';
import type { State } from '../session/state.js';
import type { StringKey } from '../text/translator.js';
import type { View } from '../view.js';
import { scrollIntoPanel } from './fields.js';

export interface Copied {
  text: string;
  /** What the reader should know before they paste the text. */
  warning?: StringKey;
}

/** `tabs` holds the tabs that were open at the time of copying. Opening another tab removes the notice. */
const copying = new Slice<{ last?: Copied & { panel: string; isCopied: boolean; tabs: State['tabs'] } }>({});

export const forgetCopy = copying.change({ last: undefined });

/** Copies text for a panel, and returns whether that worked. If not, the panel shows the text instead. */
export async function copy(
  { state: { tabs }, dispatch }: { state: State; dispatch: Dispatch },
  panel: string,
  text: string,
  warning?: StringKey,
): Promise<boolean> {
  let isCopied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    isCopied = false;
  }
  dispatch(copying.change({ last: { panel, text, warning, isCopied, tabs } }));
  dispatch(setInteraction({ spoken: isCopied ? (warning ?? 'copied') : 'copyByHand' }));
  return isCopied;
}

export function copyNotice({ state, t }: View, panel: string) {
  const { last } = copying.of(state);
  if (last?.panel !== panel || last.tabs !== state.tabs) return nothing;
  const warning = last.warning
    ? html`<span class="wide" part="copy-warning" ${ref(scrollIntoPanel)}>${t(last.warning)}</span>`
    : nothing;
  if (last.isCopied) return html`<span class="note" ${ref(scrollIntoPanel)}>${t('copied')}</span>${warning}`;
  const selectAll = (event: Event) => (event.target as HTMLTextAreaElement).select();
  return html`<label class="field wide">
      <span>${t('copyByHand')}</span>
      <textarea
        part="copy-text"
        readonly
        rows="2"
        .value=${last.text}
        @focus=${selectAll}
        ${ref(focusSoon)}
      ></textarea></label
    >${warning}`;
}

function focusSoon(field: Element | undefined): void {
  queueMicrotask(() => (field as HTMLElement | undefined)?.focus());
}
