// The way out of a frame that is too small for its lesson.
import { html, nothing, render } from 'lit';
import type { MazeAnimator } from '../../element/maze-animator.js';
import { fill } from '../../element/text/strings.js';
import { translationOf } from '../../element/text/translation.js';
import { controlStrings } from '../../lang/en/controls.js';

/** Every lesson fits a frame of this size. */
const ROOMY = { width: 320, height: 480 };

const bar = document.querySelector('nav')!;
let isRefused = false;

export function withdrawOffer(): void {
  bar.hidden = true;
}

/** For a lesson that does not fit. A window of its own would be no larger, so only a small frame makes the offer. */
export function offerWhole(element: MazeAnimator): void {
  if (parent === window || (innerWidth >= ROOMY.width && innerHeight >= ROOMY.height)) return;
  const t = (key: keyof typeof controlStrings) =>
    fill(element.strings?.[key] ?? translationOf(element)?.strings[key] ?? controlStrings[key], {});

  // A sandbox that forbids pop-ups ignores a plain link in silence, whereas `open` tells.
  function follow(event: Event): void {
    event.preventDefault();
    isRefused = !open(location.href);
    offerWhole(element);
    bar.querySelector('input')?.focus();
  }
  const select = ({ target }: Event) => (target as HTMLInputElement).select();
  const byHand = html`<label
    >${t('openWholeByHand')} <input readonly .value=${location.href} @focus=${select}
  /></label>`;

  bar.hidden = false;
  render(
    html`<a href=${location.href} target="_blank" @click=${follow}>${t('openWhole')}</a
      >${isRefused ? byHand : nothing}`,
    bar,
  );
}
