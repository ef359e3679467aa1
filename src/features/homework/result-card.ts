/** @csspart result - The result, which holds `result-score` and `result-code`. */
import { html, nothing, css } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import type { Attempt, Marking } from '../../judge/homework/attempt.js';
import { button } from '../../element/panels/button.js';
import { Slice, setInteraction } from '../../element/session/commands.js';
import type { View } from '../../element/view.js';
import { attemptOf, codeFor, isReplay, retake } from './attempt.js';

/**
 * The outcome of the last copy to the clipboard. The attempt is stored too, so that the notice is not shown for the
 * next code.
 */
const copying = new Slice<{ of?: Attempt; outcome?: 'copied' | 'resultCopyByHand' }>({});

const selectAll = ({ target }: Event) => (target as HTMLTextAreaElement).select();

async function copyCode({ dispatch }: View, attempt: Attempt, box: HTMLTextAreaElement): Promise<void> {
  let outcome: 'copied' | 'resultCopyByHand' = 'copied';
  try {
    await navigator.clipboard.writeText(codeFor(attempt));
  } catch {
    outcome = 'resultCopyByHand';
    box.focus();
  }
  dispatch(copying.change({ of: attempt, outcome }));
  dispatch(setInteraction({ spoken: outcome }));
}

export function resultCard(view: View, { score, outOf }: Marking) {
  const { state, t, dispatch } = view;
  const attempt = attemptOf(state);
  const { student, number } = attempt;
  const code = codeFor(attempt);
  const { of, outcome } = copying.of(state);
  const box = createRef<HTMLTextAreaElement>();
  const copy = () => void copyCode(view, attempt, box.value!);
  const codeBox = html`<label class="field">
    <span>${t(isReplay(state) ? 'resultCode' : 'resultCodeToHandIn')}</span>
    <textarea part="result-code" readonly rows="2" .value=${code} @focus=${selectAll} ${ref(box)}></textarea>
  </label>`;
  return html`<div class="result" part="result" role="group" aria-label=${t('result')}>
    <p class="result-head">
      <strong part="result-score">${t('resultScore', { score, outOf })}</strong>
      <span class="note">${t(student ? 'resultAttemptBy' : 'resultAttempt', { number, student })}</span>
    </p>
    ${code ? codeBox : html`<p class="note">${t('resultTooLarge')}</p>`}
    <div class="row">
      ${code ? button({ name: 'copy-result', label: t('resultCopy'), look: 'primary', onClick: copy }) : nothing}
      ${isReplay(state) ? nothing : button({ name: 'retake', label: t('resultRetake'), onClick: () => dispatch(retake) })}
      <span class="note">${of === attempt && outcome ? t(outcome) : nothing}</span>
    </div>
  </div>`;
}

export const resultStyles = css`
  .result {
    display: grid;
    flex-basis: 100%;
    gap: 0.45em;
    min-width: 0;
  }
  .result-head {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.8em;
    overflow-wrap: anywhere;
  }
  .result-head strong {
    font-size: 1.15em;
  }
  .result textarea {
    word-break: break-all;
  }
`;
