// The script of embed.html.
import type { MazeAnimator } from '../../element/maze-animator.js';
import { noteOrigin } from '../../element/origin.js';
import { askForHeight, forwardEvents } from './host.js';
import { offerWhole, withdrawOffer } from './open-in-tab.js';
import { askForState, connectToSplice } from './splice.js';
import { fetchLanguage } from '../fetch-language.js';
import '../../entries/global.js';
import '../../entries/index.js';

const FONT_SIZES = [15, 14, 13, 12, 11];
/** The share of the frame's shorter side that the maze should have. */
const LEAST_SHARE = 0.5;

const main = document.querySelector('main')!;
/** Undefined while a host is asked for its state. */
let element: MazeAnimator | undefined;

/** `seed.json="…"` carries a value that an address cannot hold as it is. */
function decoded([name, value]: [string, string]): [string, string] {
  try {
    return name.endsWith('.json') ? [name.slice(0, -'.json'.length), String(JSON.parse(value))] : [name, value];
  } catch {
    main.prepend(`${name} is not JSON.`);
    return [name, value];
  }
}

function readAddress(): void {
  const known = (customElements.get('maze-animator') as typeof MazeAnimator).observedAttributes;
  const attributes: Record<string, string> = {};
  element = undefined;
  main.replaceChildren();
  for (const [name, value] of Array.from(new URLSearchParams(location.hash.slice(1)), decoded)) {
    if (name === 'lang' || name === 'dir') document.documentElement[name] = value;
    // Anyone can write an address, so it must not make the page fetch.
    else if (name === 'src') main.prepend('embed.html takes no src. Give the maze as text.');
    else if (known.includes(name)) attributes[name] = value;
  }
  askForState(attributes, show);
  const { lang } = document.documentElement;
  if (lang !== 'en') void fetchLanguage(lang).then(measure);
}

/** It makes a new element each time, so that nothing of one person's work is left for the next. */
function show(attributes: Record<string, string>): void {
  element?.remove();
  element = document.createElement('maze-animator') as MazeAnimator;
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  main.append(element);
  void measure();
}

/** The width at which the height was last asked for. A host that grants it resizes the frame, which must not ask again. */
let measuredAt: number | undefined;

async function measure(): Promise<void> {
  measuredAt = innerWidth;
  await element?.updateComplete;
  if (!element?.hasUpdated) return;
  element.style.setProperty('--maze-font-size', `${FONT_SIZES[0]}px`);
  element.style.flex = 'none';
  askForHeight(element.getBoundingClientRect().height);
  element.style.flex = '';
  await fit();
}

/** Shrinks the type until everything has room. If even the smallest is too large, the element scrolls, and offers a tab. */
async function fit(): Promise<void> {
  await element?.updateComplete;
  if (!element?.hasUpdated) return;
  const [frame, maze] = ['frame', 'maze'].map((part) => element!.shadowRoot!.querySelector(`[part=${part}]`)!);
  withdrawOffer();
  for (const size of FONT_SIZES) {
    element.style.setProperty('--maze-font-size', `${size}px`);
    if (
      frame.scrollHeight <= frame.clientHeight &&
      maze.clientHeight >= LEAST_SHARE * Math.min(innerWidth, innerHeight)
    )
      return;
  }
  offerWhole(element);
}

forwardEvents();
connectToSplice();
addEventListener('maze-result', measure);
addEventListener('maze-error', fit);
addEventListener('resize', () => (innerWidth === measuredAt ? fit() : measure()));
addEventListener('hashchange', readAddress);
noteOrigin({ entry: 'embed', address: location.href });
readAddress();
