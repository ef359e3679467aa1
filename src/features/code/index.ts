/**
 * The algorithm's listing, with the current line and its variables.
 *
 * @csspart code - The listing and its variables.
 */
import { html, nothing } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { LANGUAGES, type Listing } from '../../core/listings/listing.js';
import { listingsOf } from '../../core/listings/index.js';
import { markedLines } from '../../core/listings/marks.js';
import type { Playhead } from '../../core/trace/playhead.js';
import type { View } from '../../element/view.js';
import { setByControl } from '../../element/session/commands.js';
import { pageListings } from './page-listings.js';
import { variablesAt } from './variables.js';
import { select } from '../../element/panels/fields.js';
import { MazeError } from '../../core/errors.js';
import type { Feature } from '../../element/feature.js';
import { laneOf } from '../../element/session/queries.js';
import { panelStrings } from '../../lang/en/panels.js';
import { styles } from './styles.js';

const KEYWORDS =
  /\b(def|function|if|else|for each|for|while|repeat|until|return|break|continue|const|let|void|boolean|true|false|True|False)\b/;

/**
 * Matches a translation's list of keywords. `\b` is not used: it knows only ASCII, and Chinese has no spaces between
 * words.
 */
function keywordsIn(list: string): RegExp {
  const words = list
    .split(/[,，]/)
    .map((word) => word.trim().replace(/[^\p{L} ’']/gu, ''))
    .filter(Boolean);
  const choice = words.sort((a, b) => b.length - a.length).join('|') || '$^';
  return new RegExp(`(?<!\\p{sc=Latin})(${choice})(?!\\p{sc=Latin})`, 'u');
}

/** The room that the note on a waiting caller's line takes. */
const CALLER_NOTE_COLUMNS = 11;

interface Version {
  /** Empty for a page's listing in a language that has no built-in listings. */
  language: string;
  label: string;
  listing: Listing;
}

/** The page's listings come first, and replace the built-in ones in the same language. */
function versionsOf({ t, state }: View, { trace }: Playhead): Version[] {
  const own = pageListings(state)
    .flatMap((listing) => ('phase' in listing && listing.phase === trace.run.phase ? listing : []))
    .map((listing) => {
      const known = LANGUAGES.find((language) => language === listing.language?.toLowerCase());
      return { language: known ?? '', label: known ? t(known) : (listing.language ?? t('ownListing')), listing };
    });
  const builtIn = LANGUAGES.flatMap((language) => {
    const listing = listingsOf(trace.run.algorithm)[language];
    return listing && !own.some((version) => version.language === language)
      ? [{ language, label: t(language), listing }]
      : [];
  });
  return [...own, ...builtIn];
}

const chosen = ({ state }: View, versions: Version[]) =>
  versions.find(({ language }) => language === state.values.codeLanguage) ?? versions.at(0);

function languageSwitch(view: View, playhead: Playhead) {
  const versions = versionsOf(view, playhead);
  if (versions.length < 2) return nothing;
  return select({
    name: 'language',
    label: view.t('language'),
    value: chosen(view, versions)!.language,
    choices: versions.map(({ language, label }) => [language, label]),
    onChange: (codeLanguage) => view.dispatch(setByControl({ codeLanguage })),
  });
}

function codePanel(view: View, playhead: Playhead) {
  const { t } = view;
  const { isResumed } = view.state;
  const { listing, language } = chosen(view, versionsOf(view, playhead)) ?? {};
  if (!listing) return html`<div part="code"><p class="empty">${t('noListing')}</p></div>`;
  const { current, caller } = markedLines(listing, playhead, isResumed);
  const keywords = listing.messages && t.translation ? keywordsIn(t('pseudocodeKeywords')) : KEYWORDS;
  const indentOf = (text: string) => text.search(/\S|$/);
  const lines = listing.code.split('\n').map((text, index) => {
    const message = listing.messages?.[index];
    return message ? ' '.repeat(indentOf(text)) + t.message(message) : text;
  });
  // A slide sizes the type by these. A Chinese character is about two columns wide.
  const columnsOf = (text: string, index: number) =>
    text.replace(/\p{sc=Han}/gu, '  ').length + (index + 1 === listing.lines.CALL ? CALLER_NOTE_COLUMNS : 0);
  const longest = Math.max(...lines.map(columnsOf));
  const line = (text: string, index: number) => {
    const isCurrent = index + 1 === current;
    const indent = indentOf(text);
    const words = text.split(keywords).map((piece, place) => (place % 2 ? html`<b>${piece}</b>` : piece));
    return html`<li aria-current=${isCurrent ? 'step' : nothing} ${ref(isCurrent ? scrollToLine : undefined)}>
      <code .style=${`--indent: ${indent}`}>${words}</code
      >${index + 1 === caller ? html`<small>${t('callerWaits')}</small>` : nothing}
    </li>`;
  };
  return html`<div class="code" part="code">
    <div class="scroller" role="group" tabindex="0" aria-label=${t('code')}>
      <ol data-language=${language ?? nothing} .style=${`--lines: ${lines.length}; --longest: ${longest}`}>
        ${lines.map(line)}
      </ol>
    </div>
    <p class="key variables">
      ${(view.activity.conceals.has('callers') ? [] : variablesAt(t, playhead, listing.code, isResumed)).map(([name, value]) => html`<span>${name} <b>${value}</b></span>`)}
    </p>
  </div>`;
}

/** Scrolls the listing to a line. `scrollIntoView` would scroll the page too. */
function scrollToLine(line: Element | undefined): void {
  queueMicrotask(() => {
    const scroller = line?.closest('.scroller');
    if (!scroller) return;
    const { offsetTop, offsetHeight } = line as HTMLElement;
    scroller.scrollTop = Math.max(
      offsetTop + offsetHeight - scroller.clientHeight,
      Math.min(offsetTop, scroller.scrollTop),
    );
  });
}

/** The panel for printing next to a step. */
export const codeForPrint = (view: View) => ({
  title: view.t('code'),
  body: codePanel(view, laneOf(view.state)!),
  styles,
});

export const feature: Feature<'code'> = {
  name: 'code',
  panel: { role: 'listing' },
  strings: panelStrings,
  styles: [styles],
  errors: (state) => pageListings(state).filter((listing) => listing instanceof MazeError),
  mount: () => ({
    tabs(view) {
      const playhead = laneOf(view.state);
      if (!playhead) return [];
      const body = () => codePanel(view, playhead);
      return [{ id: 'code', title: view.t('code'), body, tool: languageSwitch(view, playhead) }];
    },
  }),
};
