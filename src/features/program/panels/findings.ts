/** @csspart findings - The findings. Each is a `finding`. */
import { html, nothing } from 'lit';
import type { MazeError } from '../../../core/errors.js';
import type { Maze } from '../../../core/maze/maze.js';
import { icon } from '../../../element/panels/icons.js';
import type { Translate } from '../../../element/text/translator.js';
import type { View } from '../../../element/view.js';
import { type ProgramFinding, type CheckResult, findingText } from '../findings.js';
import { selectedFindingOf, goToFinding } from '../timeline.js';
import { withUnbrokenCells } from '../../../element/panels/caption.js';

function locationText(t: Translate, { step, line, file, kind }: ProgramFinding): string {
  if (!line) return t('programAtStep', { step });
  const place = t(kind === 'error' && step <= 1 ? 'programAtLine' : 'programAtBoth', { step, line });
  return file ? t('programInFile', { place, file }) : place;
}

function adviceText(t: Translate, { advice = [], line }: ProgramFinding) {
  // That sentence speaks of "another line".
  const keys = advice.filter((key) => line || key !== 'adviceSymptom');
  return keys.length > 0 ? html` <span class="advice">${keys.map((key) => t(key)).join(' ')}</span>` : nothing;
}

/** The text `noFault` is shown if there are no findings. */
export function findingList(view: View, { findings, remark, maze }: CheckResult & { maze: Maze }, noFault?: string) {
  const { state, t, dispatch } = view;
  const selected = selectedFindingOf(state);
  const item = (finding: ProgramFinding) =>
    html`<li>
      <button
        type="button"
        part="finding"
        data-kind=${finding.kind}
        aria-current=${finding === selected ? 'true' : nothing}
        @click=${() => dispatch(goToFinding(finding))}
      >
        ${icon('warning')}<span
          ><span class="message">${withUnbrokenCells(findingText(t, maze, finding))}</span>
          <small>${locationText(t, finding)}</small>${adviceText(t, finding)}</span
        >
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
    ${findings.length === 0 && noFault ? html`<p class="no-fault">${icon('check')}${noFault}</p>` : nothing}
    ${remark ? html`<p class="note">${withUnbrokenCells(findingText(t, maze, remark))}</p>` : nothing}
  </div>`;
}

export const errorLine = (t: Translate, { code, description }: MazeError) =>
  html`<p class="errors" role="alert">${t('error', { code, message: description })}</p>`;
