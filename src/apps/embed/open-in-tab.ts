// The link that opens a lesson in a new tab, when its frame is too small.
import { html, nothing, render } from 'lit';
import type { MazeAnimator } from '../../element/maze-animator.js';
import { fill } from '../../lang/phrase.js';
import { translationOf } from '../../lang/registry.js';
import { controlStrings } from '../../lang/en/controls.js';

/** Every lesson can be done in a frame of this size. */
const LARGE_ENOUGH = { width: 320, height: 480 };

const bar = document.querySelector('nav')!;
let isRefused = false;

export function hideOpenLink(): void {
  bar.hidden = true;
}

/** Call this when the lesson does not fit. The link appears only in a small frame, where a new tab would give more room. */
export function showOpenLink(element: MazeAnimator): void {
  if (parent === window || (innerWidth >= LARGE_ENOUGH.width && innerHeight >= LARGE_ENOUGH.height)) return;
  const t = (key: keyof typeof controlStrings) =>
    fill(element.strings?.[key] ?? translationOf(element)?.strings[key] ?? controlStrings[key], {});

  // A sandbox that forbids pop-ups ignores a plain link silently, whereas `open` returns null.
  function follow(event: Event): void {
    event.preventDefault();
    isRefused = !open(location.href);
    showOpenLink(element);
    bar.querySelector('input')?.focus();
  }
  const select = ({ target }: Event) => (target as HTMLInputElement).select();
  const addressField = html`<label
    >${t('openWholeByHand')} <input readonly .value=${location.href} @focus=${select}
  /></label>`;

  bar.hidden = false;
  render(
    html`<a href=${location.href} target="_blank" @click=${follow}>${t('openWhole')}</a
      >${isRefused ? addressField : nothing}`,
    bar,
  );
}
