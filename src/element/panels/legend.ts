import { html } from 'lit';
import type { Context } from '../context.js';
import type { StringKey } from '../text/strings.js';

type Entry = [swatch: string, name: StringKey, isShown?: boolean];

export function legendPanel({ session, t, lettering }: Context) {
  const isBuilt = !session.source.isGiven;
  const entries: Entry[] = [
    ['frontier', 'legendFrontier', isBuilt],
    ['carved', 'legendCarved', isBuilt],
    ['trying', 'legendTrying'],
    ['backtrack', 'legendBacktrack'],
    ['dead-end', 'legendDeadEnd'],
    ['path', 'legendPath'],
    ['start', 'legendStart'],
    ['goal', 'legendGoal'],
  ];
  const glyphs: Record<string, string> = { start: lettering.start, goal: lettering.goal };
  return html`<ul class="legend" part="legend" aria-label=${t('legend')}>
    ${entries
      .filter(([, , isShown = true]) => isShown)
      .map(
        ([swatch, name]) =>
          html`<li><span class="swatch ${swatch}" aria-hidden="true">${glyphs[swatch]}</span>${t(name)}</li>`,
      )}
  </ul>`;
}
