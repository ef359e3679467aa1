/** @csspart timeline - The timeline, which holds `slider`, `counter` and `speed`. */
import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { isAtMaxStep } from '../session/activity.js';
import { type Command, setByControl } from '../session/commands.js';
import { seek, speedOf, SPEEDS, stepBy, speedIndexOf, togglePlay } from '../session/player.js';
import { isSearchNext, stepOf } from '../session/queries.js';
import type { View } from '../view.js';
import { button } from './button.js';
import type { IconName } from './icons.js';

const valueOf = (event: Event) => (event.target as HTMLInputElement).valueAsNumber;

export function timelinePanel({ state, activity, t, dispatch }: View, moreButtons: unknown) {
  const [step, playing, speed] = [stepOf(state), state.isPlaying, speedOf(state)];
  const count = Math.min(
    state.shown?.timeline.length ?? 0,
    activity.conceals.has('length') ? activity.maxStep : Infinity,
  );
  const move = (name: IconName, label: string, isDisabled: boolean, command: Command) =>
    button({ name, icon: name, look: 'icon', label, isDisabled, onClick: () => dispatch(command) });
  const isAtStart = step <= activity.minStep;
  const isAtEnd = step === count || isAtMaxStep(activity, step);
  const counterWidth = t('stepCounter', { step: count, count }).length;

  return html`<div class="timeline" part="timeline" role="group" aria-label=${t('timeline')}>
    <div class="transport">
      ${move('start', t('toStart'), isAtStart, seek(0))} ${move('back', t('stepBack'), isAtStart, stepBy(-1))}
      ${button({
        name: 'play',
        look: 'icon primary',
        icon: playing ? 'pause' : 'play',
        label: t(playing ? 'pause' : 'play'),
        onClick: () => dispatch(togglePlay),
      })}
      ${move('forward', t('stepForward'), isAtEnd && !isSearchNext(state), stepBy(1))}
      ${move('end', t('toEnd'), isAtEnd, seek(Infinity))}
    </div>
    ${moreButtons}
    <div class="scrubber">
      <input
        type="range"
        part="slider"
        aria-label=${t('step')}
        aria-valuetext=${playing ? t('playing') : t('stepSpoken', { step, count })}
        max=${count}
        .value=${live(String(step))}
        .style=${`--filled: ${(100 * step) / (count || 1)}%`}
        @input=${(event: Event) => dispatch(seek(valueOf(event)))}
      />
      <span class="counter" part="counter" aria-hidden="true" .style=${`min-width: ${counterWidth - 1}ch`}
        >${t('stepCounter', { step, count })}</span
      >
    </div>
    <label class="speed">
      <span>${t('speed')}</span>
      <input
        type="range"
        part="speed"
        aria-valuetext=${t('speedSpoken', { speed })}
        max=${SPEEDS.length - 1}
        .value=${live(String(speedIndexOf(speed)))}
        .style=${`--filled: ${(100 * speedIndexOf(speed)) / (SPEEDS.length - 1)}%`}
        @input=${(event: Event) => dispatch(setByControl({ speed: SPEEDS[valueOf(event)] }))}
      />
      <span class="rate" aria-hidden="true">${t('speedShown', { speed })}</span>
    </label>
  </div>`;
}
