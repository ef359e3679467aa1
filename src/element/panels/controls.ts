/**
 * @csspart controls - The row of buttons.
 * @csspart randomize - The Randomize checkbox.
 * @csspart number - The maze number.
 */
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { setByControl } from '../session/commands.js';
import { build, goToDefaultPosition, reset, solve, toggleSolution } from '../session/player.js';
import { canBuild, hasButton, isGiven, stepOf } from '../session/queries.js';
import type { BUTTONS } from '../settings/table.js';
import type { View } from '../view.js';
import { button } from './button.js';

export function controlsPanel({ state, activity, t, dispatch }: View, host: Element) {
  const { values } = state;
  // The solution is hidden during a search, which draws its own path. The button then leaves the search to show it again.
  const isCovered = values.showSolution && state.target.phase === 'solve' && stepOf(state) > 0;
  const isFull = host.matches(':fullscreen');
  const fullscreen = button({
    name: 'fullscreen',
    icon: 'fit',
    look: 'icon',
    label: t('fullscreen'),
    isPressed: isFull,
    onClick: () => void (isFull ? document.exitFullscreen() : host.requestFullscreen()),
  });
  const controls: Partial<Record<(typeof BUTTONS)[number], unknown>> = {
    build: !canBuild(state)
      ? nothing
      : button({ name: 'build', icon: 'build', label: t('build'), onClick: () => dispatch(build) }),
    solve: button({ name: 'solve', icon: 'solve', look: 'primary', label: t('solve'), onClick: () => dispatch(solve) }),
    solution: button({
      name: 'solution',
      icon: 'solution',
      label: t('viewSolution'),
      isPressed: values.showSolution && !isCovered,
      isDisabled: activity.conceals.has('solution'),
      onClick: () => dispatch(isCovered ? goToDefaultPosition : toggleSolution),
    }),
    reset: button({ name: 'reset', icon: 'reset', label: t('reset'), onClick: () => dispatch(reset) }),
    randomize: html`<label class="check" part="randomize">
      <input
        type="checkbox"
        ?disabled=${activity.conceals.has('solution')}
        .checked=${live(values.randomize)}
        @change=${() => dispatch(setByControl({ randomize: !values.randomize }))}
      />
      ${t('randomize')}
    </label>`,
  };
  const seed = state.source?.seed ?? values.seed ?? state.autoSeed.seed;
  const number = t(values.randomize ? 'mazeNumberAndRun' : 'mazeNumber', { seed, run: values.run });
  return html`<div class="controls" part="controls">
    ${Object.entries(controls).map(([name, control]) => (hasButton(state, name) ? control : nothing))}
    ${isGiven(state) ? nothing : html`<span class="number" part="number" title=${number}>${number}</span>`}
    ${document.fullscreenEnabled && hasButton(state, 'fullscreen') ? fullscreen : nothing}
  </div>`;
}
