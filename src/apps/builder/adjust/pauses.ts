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

const previewElement = () => document.querySelector('builder-preview')?.element;

const phaseOfPauses = (preview: MazeAnimator) => preview.getAttribute('phase') ?? 'solve';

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

  readonly #follow = (): void => {
    const preview = previewElement();
    if (!preview || preview.playing) return;
    const step = preview.phase === phaseOfPauses(preview) ? preview.step : 0;
    if (step !== this.#step) this.host.requestUpdate();
    this.#step = step;
  };

  /** A changed lesson may get a new preview, which is made after this rendering. */
  hostUpdated(): void {
    requestAnimationFrame(this.#follow);
  }

  #goTo(step: number): void {
    this.#step = step;
    const preview = previewElement();
    if (preview) Object.assign(preview, { phase: phaseOfPauses(preview), step });
    this.host.requestUpdate();
  }

  render({ state, t: words, dispatch }: View, session: Session) {
    const count = state.shown?.timeline.length ?? 0;
    const step = Math.min(this.#step, count);
    const stops = state.values.stopAt?.split(' ').filter(Boolean).map(Number) ?? [];
    // Play begins at the first step, and stops at the last one anyway.
    const canAdd = (at: number) => at > 0 && at < count && !stops.includes(at);
    const setStops = (next: number[]) => {
      dispatch(setByControl({ stopAt: next.sort((a, b) => a - b).join(' ') }));
      // The button that was pressed disappears.
      this.host.querySelector<HTMLElement>('.track input')!.focus();
    };
    const add = (at: number) => canAdd(at) && setStops([...stops, at]);
    const remove = (stop: number) => setStops(stops.toSpliced(stops.indexOf(stop), 1));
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
