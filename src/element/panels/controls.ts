import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Context } from '../context.js';
import type { BUTTONS } from '../state/settings.js';
import { button } from './button.js';

export function controlsPanel({ session, player, t }: Context) {
  const { values, settings, source } = session;
  const controls: Record<(typeof BUTTONS)[number], unknown> = {
    build: source.isGiven
      ? nothing
      : button({ name: 'build', icon: 'build', label: t('build'), onClick: () => player.build() }),
    solve: button({ name: 'solve', icon: 'solve', look: 'primary', label: t('solve'), onClick: () => player.solve() }),
    solution: button({
      name: 'solution',
      icon: 'solution',
      label: t('viewSolution'),
      isPressed: values.showSolution,
      isIdle: Boolean(session.quiz?.open),
      onClick: () => player.toggleSolution(),
    }),
    reset: button({ name: 'reset', icon: 'reset', label: t('reset'), onClick: () => player.reset() }),
    randomize: html`<label class="check" part="randomize">
      <input
        type="checkbox"
        .checked=${live(values.randomize)}
        @change=${() => session.write({ randomize: !values.randomize })}
      />
      ${t('randomize')}
    </label>`,
  };
  const number = t(values.randomize ? 'mazeNumberAndRun' : 'mazeNumber', { seed: source.seed, run: values.run });
  return html`<div class="controls" part="controls">
    ${Object.entries(controls).map(([name, control]) => (settings.lists('buttons', name as keyof typeof controls) ? control : nothing))}
    ${source.isGiven ? nothing : html`<span class="number" part="number" title=${number}>${number}</span>`}
  </div>`;
}
