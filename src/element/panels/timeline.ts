import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { nextBacktrack, stepOut, stepOver } from '../../core/trace/debugger.js';
import type { Context } from '../context.js';
import { SPEEDS, stopOf } from '../state/player.js';
import { button } from './button.js';
import type { IconName } from './icons.js';

const valueOf = (event: Event) => (event.target as HTMLInputElement).valueAsNumber;

export function timelinePanel({ session, player, t }: Context) {
  const { step, playing } = session;
  const count = session.shown?.timeline.length ?? 0;
  const { speed } = player;
  const move = (name: IconName, label: string, isIdle: boolean, onClick: () => void) =>
    button({ name, icon: name, look: 'icon', label, isIdle, onClick });
  const isAtEnd = step === count || Boolean(session.quiz?.open);
  const playhead = session.shown?.timeline.isRace ? undefined : session.shown?.timeline.lanes[0];
  const isStuck = isAtEnd || playhead?.trace.structure !== 'stack';
  const isPastBacktracks = playhead?.count('BACKTRACK') === playhead?.trace.count('BACKTRACK');
  const debug = () =>
    html`<div class="transport">
      ${move('over', t('stepOver'), isStuck, () => player.seek(stepOver(playhead!)))}
      ${move('out', t('stepOut'), isStuck || step === 0, () => player.seek(stepOut(playhead!)))}
      ${move('backtrack', t('nextBacktrack'), isStuck || isPastBacktracks, () => player.seek(nextBacktrack(playhead!)))}
    </div>`;
  const counterWidth = t('stepCounter', { step: count, count }).length;

  return html`<div class="timeline" part="timeline" role="group" aria-label=${t('timeline')}>
    <div class="transport">
      ${move('start', t('toStart'), step === 0, () => player.seek(0))}
      ${move('back', t('stepBack'), step === 0, () => player.stepBy(-1))}
      ${button({
        name: 'play',
        look: 'icon primary',
        icon: playing ? 'pause' : 'play',
        label: t(playing ? 'pause' : 'play'),
        onClick: () => player.toggle(),
      })}
      ${move('forward', t('stepForward'), isAtEnd, () => player.stepBy(1))}
      ${move('end', t('toEnd'), isAtEnd, () => player.seek(Infinity))}
    </div>
    ${session.settings.lists('panels', 'stack') ? debug() : nothing}
    <div class="scrubber">
      <input
        type="range"
        part="slider"
        aria-label=${t('step')}
        aria-valuetext=${playing ? t('playing') : t('stepSpoken', { step, count })}
        max=${count}
        .value=${live(String(step))}
        .style=${`--filled: ${(100 * step) / (count || 1)}%`}
        @input=${(event: Event) => player.seek(valueOf(event))}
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
        .value=${live(String(stopOf(speed)))}
        .style=${`--filled: ${(100 * stopOf(speed)) / (SPEEDS.length - 1)}%`}
        @input=${(event: Event) => session.write({ speed: SPEEDS[valueOf(event)] })}
      />
      <span class="rate" aria-hidden="true">${t('speedShown', { speed })}</span>
    </label>
  </div>`;
}
