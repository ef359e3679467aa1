// The class as a whole: its figures, its spread of scores and its most common mistakes.
import { html, nothing, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { isMarked, type MarkedRow, mistakesOf, hasWarning, type Row, scoreFraction } from './rows.js';
import { mistakeText, percent } from './words.js';
import { t } from './strings.js';
import { testCards } from './test-results.js';
import { bar, exampleButton } from './widgets.js';

const BANDS = 10;
const MAX_MISTAKES = 6;

function figures(rows: readonly Row[], counted: MarkedRow[]) {
  const fractions = counted.map(({ marking }) => scoreFraction(marking)).sort((a, b) => a - b);
  const { length } = fractions;
  const values = [
    ['students', length],
    ['mean', percent(fractions.reduce((sum, fraction) => sum + fraction) / length)],
    ['median', percent((fractions[(length - 1) >> 1] + fractions[length >> 1]) / 2)],
    ['toCheck', rows.filter(hasWarning).length],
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

/** The chart has a column for each score if there are few scores, and otherwise one for each ten per cent. */
function bandsOf(counted: MarkedRow[]): { label: string; band: string; count: number }[] {
  const { outOf } = counted[0].marking;
  const isByScore = outOf <= BANDS && counted.every(({ marking }) => marking.outOf === outOf);
  const bands = counted.map(({ marking }) =>
    isByScore ? marking.score : Math.floor(Math.round(100 * scoreFraction(marking)) / BANDS),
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
          <span class="column" style=${styleMap({ '--fraction': count / most })}></span>
          <small aria-hidden="true">${label}</small>
        </li>`,
    )}
  </ol>`;
}

function mistakes(counted: MarkedRow[], replay: (row: MarkedRow) => void) {
  const mostCommon = mistakesOf(counted).slice(0, MAX_MISTAKES);
  if (mostCommon.length === 0) return html`<p class="quiet">${t('noMistakes')}</p>`;
  return html`<ol class="mistakes">
    ${mostCommon.map(
      ({ kind, students, times, example }) =>
        html`<li>
          <div>
            <span>${mistakeText(kind)}</span>${bar(students / counted.length)}
            <small>${t('mistakeCount', { students, times, all: counted.length })}</small>
          </div>
          ${exampleButton(mistakeText(kind), () => replay(example))}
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
    ${testCards(counted, replay)}
  </div>`;
}
