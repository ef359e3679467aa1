/** @csspart findings - The findings. Each is a `finding`. */
import { html, nothing } from 'lit';
import type { Maze } from '../../../core/maze/maze.js';
import { icon } from '../../../element/panels/icons.js';
import type { Translate } from '../../../element/text/translator.js';
import type { View } from '../../../element/view.js';
import { chosenOf, turnTo } from '../commands.js';
import { type Found, type Verdict, wordsFor } from '../findings.js';

function whereabouts(t: Translate, { step, line, kind }: Found): string {
  if (!line) return t('programAtStep', { step });
  return t(kind === 'error' && step <= 1 ? 'programAtLine' : 'programAtBoth', { step, line });
}

/** `allClear` is said if there are none. */
export function findingList(view: View, { findings, remark, maze }: Verdict & { maze: Maze }, allClear?: string) {
  const { state, t, dispatch } = view;
  const chosen = chosenOf(state);
  const item = (finding: Found) =>
    html`<li>
      <button
        type="button"
        part="finding"
        data-kind=${finding.kind}
        aria-current=${finding === chosen ? 'true' : nothing}
        @click=${() => dispatch(turnTo(finding))}
      >
        ${icon('warning')}<span>${wordsFor(t, maze, finding)} <small>${whereabouts(t, finding)}</small></span>
      </button>
    </li>`;
  return html`<div class="findings" part="findings">
    ${
      findings.length > 0
        ? html`<ol aria-label=${t('programFindings')}>
            ${findings.map(item)}
          </ol>`
        : nothing
    }
    ${findings.length === 0 && allClear ? html`<p class="all-clear">${icon(['M5 13l4.5 4.5L19 7'])}${allClear}</p>` : nothing}
    ${remark ? html`<p class="note">${wordsFor(t, maze, remark)}</p>` : nothing}
  </div>`;
}
