// The script of embed.html.
import type { MazeAnimator } from '../../element/maze-animator.js';
import { setOrigin } from '../../element/dist-files.js';
import { featureErrorMessage } from '../../lang/en/feature-errors.js';
import { list, type Message, render } from '../../lang/message.js';
import { languageOf, translationOf } from '../../lang/registry.js';
import { fieldsIn } from './address.js';
import { askForHeight, forwardEvents, askForState, connectToSplice } from './host.js';
import { showOpenLink, hideOpenLink } from './open-in-tab.js';
import { fetchLanguage } from '../fetch-language.js';
import '../../entries/global.js';
import '../../entries/index.js';

const FONT_SIZES = [15, 14, 13, 12, 11];
/** The fraction of the frame's shorter side that the maze should have. */
const MIN_MAZE_FRACTION = 0.5;

const main = document.querySelector('main')!;
/** The element is undefined while the page waits for the host's saved state. */
let element: MazeAnimator | undefined;

function readAddress(): void {
  const known = (customElements.get('maze-animator') as typeof MazeAnimator).observedAttributes;
  const attributes: Record<string, string> = {};
  const problems: Message[] = [];
  const notice = new Text();
  const showProblems = () => (notice.data = render(list(problems, ' '), languageOf(translationOf(main))));
  element = undefined;
  main.replaceChildren(notice);
  for (const [name, value] of fieldsIn(location.hash, (problem) => problems.push(problem))) {
    if (name === 'lang' || name === 'dir') document.documentElement[name] = value;
    // Anyone can write an address, so it must not make the page fetch.
    else if (name === 'src') problems.push(featureErrorMessage('embedHasSrc'));
    else if (known.includes(name)) attributes[name] = value;
  }
  showProblems();
  askForState(attributes, show);
  const { lang } = document.documentElement;
  if (lang !== 'en') void fetchLanguage(lang).then(showProblems).then(measure);
}

/** Makes a new element each time, so that nothing of one person's work is left for the next. */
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

/** Shrinks the font until everything fits. If even the smallest is too large, the element scrolls, under a link to a new tab. */
async function fit(): Promise<void> {
  await element?.updateComplete;
  if (!element?.hasUpdated) return;
  const [frame, maze] = ['frame', 'maze'].map((part) => element!.shadowRoot!.querySelector(`[part=${part}]`)!);
  hideOpenLink();
  for (const size of FONT_SIZES) {
    element.style.setProperty('--maze-font-size', `${size}px`);
    if (
      frame.scrollHeight <= frame.clientHeight &&
      maze.clientHeight >= MIN_MAZE_FRACTION * Math.min(innerWidth, innerHeight)
    )
      return;
  }
  showOpenLink(element);
}

forwardEvents();
connectToSplice();
addEventListener('maze-result', measure);
addEventListener('maze-error', fit);
addEventListener('resize', () => (innerWidth === measuredAt ? fit() : measure()));
addEventListener('hashchange', readAddress);
setOrigin({ entry: 'embed', address: location.href });
readAddress();
