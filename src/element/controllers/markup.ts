import type { ReactiveController, ReactiveElement } from 'lit';
import { MazeError } from '../../core/errors.js';
import { dedented, isBlank, linesOf } from '../../core/formats/draft.js';
import type { Listing } from '../../core/listings/listing.js';
import { badOption } from '../../core/options.js';
import { TYPES } from '../../core/trace/effects.js';
import type { Session } from '../state/session.js';

/** A listing that the page supplied. */
export interface OwnListing extends Listing {
  phase: string;
  language: string | undefined;
}

const TEXT_BLOCK = 'pre, script[type="text/plain"]';
const MARKS: readonly string[] = [...TYPES, 'FIRST', 'CALL', 'GOAL', 'OUTSIDE', 'WALL', 'VISITED'];

/** Reads the element's children, and again whenever they change. */
export class Markup implements ReactiveController {
  listings: OwnListing[] = [];
  #observer: MutationObserver | undefined;
  #mayGrow = false;

  constructor(
    private readonly host: ReactiveElement,
    private readonly session: Session,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.#observer = new MutationObserver(this.#read);
    this.#observer.observe(this.host, { childList: true, characterData: true, subtree: true });
    // The parser announces an element before its children. One that a script has made is whole.
    this.#mayGrow = document.readyState === 'loading' && !document.currentScript;
    if (this.#mayGrow) document.addEventListener('readystatechange', this.#read);
    this.#read();
  }

  /** Catches up with children that the observer has yet to report. */
  flush(): void {
    if (this.#observer?.takeRecords().length || this.session.source.child === null) this.#read();
  }

  hostDisconnected(): void {
    document.removeEventListener('readystatechange', this.#read);
    this.#observer?.disconnect();
  }

  readonly #read = (): void => {
    const blocks = [...this.host.querySelectorAll<HTMLElement>(TEXT_BLOCK)];
    this.session.notices.delete('markup');
    try {
      this.listings = blocks.filter(({ slot }) => slot === 'code').map(listingIn);
    } catch (error) {
      if (!(error instanceof MazeError)) throw error;
      this.session.notices.set('markup', error);
    }
    const { source } = this.session;
    const isGrowing = this.#mayGrow && document.readyState === 'loading' && !isFollowed(this.host);
    const child = isGrowing ? null : dedent(blocks.find(({ slot }) => !slot)?.textContent ?? '') || undefined;
    if (child === null && source.child === null) return;
    if (child && source.child && child !== source.child) source.ignoresChild = false;
    source.child = child;
    this.session.invalidate();
  };
}

const isFollowed = (node: Node | null): boolean =>
  node !== null && (node.nextSibling !== null || isFollowed(node.parentNode));

/** A block's text without the indentation of the HTML around it. */
function dedent(text: string): string {
  const lines = linesOf(text.replace(/\r\n?/g, '\n'));
  const kept = lines.slice(
    lines.findIndex((line) => !isBlank(line)),
    lines.findLastIndex((line) => !isBlank(line)) + 1,
  );
  return dedented(kept)
    .map((line) => line.text)
    .join('\n');
}

function listingIn({ textContent, dataset }: HTMLElement): OwnListing {
  const code = dedent(textContent ?? '');
  const count = code.split('\n').length;
  const pairs = (dataset.lines ?? '')
    .replace(/\s*[:=]\s*/g, ':')
    .split(/[\s,;]+/)
    .filter(Boolean);
  const entries = pairs.map((pair) => {
    const [mark, line] = [pair.split(':')[0].toUpperCase(), Number(pair.split(':')[1])];
    if (MARKS.includes(mark) && Number.isInteger(line) && line >= 1 && line <= count) return [mark, line] as const;
    throw badOption('data-lines', `step types with a line from 1 to ${count}, such as "SOLVE_TRY:1"`, pair);
  });
  return { code, lines: Object.fromEntries(entries), phase: dataset.phase ?? 'solve', language: dataset.language };
}
