// The timeline on which a teacher places pauses, and the list of those pauses.
import { html, nothing, type ReactiveController, type ReactiveElement } from 'lit';
import { live } from 'lit/directives/live.js';
import type { MazeAnimator } from '../../../element/maze-animator.js';
import { setByControl } from '../../../element/session/commands.js';
import { seek } from '../../../element/session/player.js';
import { isReady } from '../../../element/session/queries.js';
import type { Session } from '../../../element/session/session.js';
import { sentenceOf } from '../../../element/text/sentence.js';
import type { Translate } from '../../../element/text/translator.js';
import type { View } from '../../../element/view.js';
import { raceSentence } from '../../../features/race/race.js';
import { t } from '../strings.js';

const previewElement = () => document.querySelector<Element & { element?: MazeAnimator }>('builder-preview')?.element;

/** The sentence that a student reads at this step. */
function captionAt(session: Session, words: Translate, step: number): string {
  if (!isReady(session.state)) return '';
  session.dispatch(seek(step));
  session.prepare();
  const { shown } = session.state;
  if (!shown) return '';
  const { isSideBySide, lanes } = shown.timeline;
  return isSideBySide ? lanes.map((lane) => raceSentence(words, lane)).join(' ') : sentenceOf(words, shown);
}

/** Its slider moves the preview, and follows it. */
export class Pauses implements ReactiveController {
  #step = 0;

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  hostConnected(): void {
    document.addEventListener('maze-step', this.#follow);
  }

  hostDisconnected(): void {
    document.removeEventListener('maze-step', this.#follow);
  }

  readonly #follow = ({ target }: Event): void => {
    const preview = previewElement();
    if (target !== preview || preview.playing) return;
    this.#step = preview.phase === (preview.getAttribute('phase') ?? 'solve') ? preview.step : 0;
    this.host.requestUpdate();
  };

  #goTo(step: number): void {
    this.#step = step;
    const preview = previewElement();
    if (preview) Object.assign(preview, { phase: preview.getAttribute('phase') ?? 'solve', step });
    this.host.requestUpdate();
  }

  render({ state, t: words, dispatch }: View, session: Session) {
    const count = state.shown?.timeline.length ?? 0;
    const step = Math.min(this.#step, count);
    const stops = state.values.stopAt?.split(' ').filter(Boolean).map(Number) ?? [];
    // Play begins at the first step, and stops at the last one anyway.
    const canAdd = (at: number) => at > 0 && at < count && !stops.includes(at);
    const setStops = (next: number[], shownStep: number) => {
      dispatch(setByControl({ stopAt: next.sort((a, b) => a - b).join(' ') }));
      // A changed lesson gets a new preview, which opens at its first step.
      this.host.addEventListener('lesson-change', () => requestAnimationFrame(() => this.#goTo(shownStep)), {
        once: true,
      });
    };
    const add = (at: number) => canAdd(at) && setStops([...stops, at], at);
    const remove = (stop: number) => {
      this.host.querySelector<HTMLElement>('.track input')!.focus();
      setStops(
        stops.filter((each) => each !== stop),
        step,
      );
    };
    const valueOf = ({ target }: Event) => (target as HTMLInputElement).valueAsNumber;
    const caption = captionAt(session, words, step);
    const item = (stop: number) =>
      html`<li>
        <button class="link" @click=${() => this.#goTo(stop)}>${t('adjustStep', { step: stop })}</button>
        <span>${stop <= count ? captionAt(session, words, stop) : t('adjustPauseAfterEnd')}</span>
        <button class="remove" aria-label=${t('adjustRemovePause', { step: stop })} @click=${() => remove(stop)}>
          ×
        </button>
      </li>`;
    return html`<fieldset class="pauses">
      <legend>${t('adjustPauses')}</legend>
      <p class="quiet" id="pauses-help">${t('adjustPausesHelp')}</p>
      <div class="track">
        ${stops.map((stop) => html`<i class="mark" style="--at: ${Math.min(1, stop / count)}"></i>`)}
        <input
          type="range"
          max=${count}
          aria-label=${words('timeline')}
          aria-describedby="pauses-help"
          aria-valuetext="${words('stepSpoken', { step, count })}. ${caption}"
          .value=${live(String(step))}
          @input=${(event: Event) => this.#goTo(valueOf(event))}
          @click=${(event: Event) => add(valueOf(event))}
          @keydown=${(event: KeyboardEvent) => event.key === 'Enter' && add(valueOf(event))}
        />
      </div>
      ${
        canAdd(step)
          ? html`<button name="add-pause" @click=${() => add(step)}>${t('adjustAddPause', { step })}</button>`
          : nothing
      }
      <ol aria-live="polite">
        ${stops.map(item)}
      </ol>
    </fieldset>`;
  }
}
