// The class as a whole: its figures, its spread of scores and its commonest mistakes.
import { html, nothing, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { isMarked, type MarkedRow, mistakesOf, needsLook, type Row, shareOf } from './gradebook.js';
import { slipText } from './slips.js';
import { t } from './strings.js';
import { percent } from './words.js';

const BANDS = 10;
const MOST_MISTAKES = 6;

export const bar = (share: number): TemplateResult =>
  html`<span class="bar" style=${styleMap({ '--share': share })}></span>`;

function figures(rows: readonly Row[], counted: MarkedRow[]) {
  const shares = counted.map(({ marking }) => shareOf(marking)).sort((a, b) => a - b);
  const { length } = shares;
  const values = [
    ['students', length],
    ['mean', percent(shares.reduce((sum, share) => sum + share) / length)],
    ['median', percent((shares[(length - 1) >> 1] + shares[length >> 1]) / 2)],
    ['toCheck', rows.filter(needsLook).length],
  ] as const;
  return html`<dl class="figures">
    ${values.map(
      ([key, value]) =>
        html`<div>
          <dt>${t(key)}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;
}

/** A column for each score where there are few, and else for each ten per cent. */
function bandsOf(counted: MarkedRow[]): { label: string; band: string; count: number }[] {
  const { outOf } = counted[0].marking;
  const isByScore = outOf <= BANDS && counted.every(({ marking }) => marking.outOf === outOf);
  const bands = counted.map(({ marking }) =>
    isByScore ? marking.score : Math.floor(Math.round(100 * shareOf(marking)) / BANDS),
  );
  return Array.from({ length: (isByScore ? outOf : BANDS) + 1 }, (_, index) => {
    const count = bands.filter((band) => band === index).length;
    if (isByScore) return { label: String(index), band: t('scoreOf', { score: index, outOf }), count };
    const [from, to] = [percent(index / BANDS), percent((index + 1) / BANDS - 0.01)];
    return { label: from, band: index === BANDS ? from : t('band', { from, to }), count };
  });
}

function spread(counted: MarkedRow[]) {
  const bands = bandsOf(counted);
  const most = Math.max(...bands.map(({ count }) => count));
  return html`<ol class="spread">
    ${bands.map(
      ({ label, band, count }) =>
        html`<li title=${t('bandCount', { band, count })}>
          <span class="unseen">${t('bandCount', { band, count })}</span>
          <b aria-hidden="true">${count || nothing}</b>
          <span class="column" style=${styleMap({ '--share': count / most })}></span>
          <small aria-hidden="true">${label}</small>
        </li>`,
    )}
  </ol>`;
}

function mistakes(counted: MarkedRow[], replay: (row: MarkedRow) => void) {
  const commonest = mistakesOf(counted).slice(0, MOST_MISTAKES);
  if (commonest.length === 0) return html`<p class="quiet">${t('noMistakes')}</p>`;
  return html`<ol class="mistakes">
    ${commonest.map(
      ({ kind, students, times, example }) =>
        html`<li>
          <div>
            <span>${slipText(kind)}</span>${bar(students / counted.length)}
            <small>${t('mistakeCount', { students, times, all: counted.length })}</small>
          </div>
          <button
            class="link"
            aria-label=${t('exampleOf', { mistake: slipText(kind) })}
            @click=${() => replay(example)}
          >
            ${t('example')}
          </button>
        </li>`,
    )}
  </ol>`;
}

export function overview(rows: readonly Row[], replay: (row: MarkedRow) => void): TemplateResult | typeof nothing {
  const counted = rows.filter(isMarked).filter(({ counts }) => counts);
  if (counted.length === 0) return nothing;
  return html`<div class="overview">
    <div class="card">
      ${figures(rows, counted)}
      <h3>${t('spreadHeading')}</h3>
      ${spread(counted)}
    </div>
    <div class="card">
      <h3>${t('mistakesHeading')}</h3>
      ${mistakes(counted, replay)}
    </div>
  </div>`;
}
