// Whose work an element shows, at which task, and which saved copies belong to it.
import type { Task } from '../../judge/homework/attempt.js';
import { checksumOf } from '../../judge/homework/base32.js';
import { nameKey } from '../../judge/homework/name.js';
import type { State } from '../../element/session/state.js';
import { attributeOf } from '../../element/settings/setting.js';
import { openedLink, isLinkField, LINK_PREFIX } from '../links/link.js';
import { type Copy, type Draft, DRAFT_SETTINGS, type Tag } from './storage.js';
import { assignmentFieldsOf, picksOwnMaze, studentOf, TASK_SETTINGS, taskOf } from './task.js';
import { recordTextOf } from '../../element/session/queries.js';

/** The page's path and query, without a share link's fields. */
export function pageAddress(): string {
  const query = location.search.slice(1).split('&');
  return `${location.pathname}?${query.filter((pair) => !isLinkField(pair)).join('&')}`;
}

/**
 * Who the work belongs to. Names are compared by `nameKey`, which also chooses the maze, so two names with different
 * mazes never share an attempt.
 */
export function ownerOf(state: State): string {
  const { learner } = state.values;
  return JSON.stringify(learner ? [learner] : [learner ?? null, nameKey(studentOf(state))]);
}

export const isOwnerKnown = (state: State): boolean => Boolean(state.values.learner ?? studentOf(state));

/** The program panel's settings as the share link, or else the page, gave them. */
export function givenDraftOf(state: State): Draft {
  const { link } = openedLink.of(state);
  const fields = link && new URLSearchParams(link.fields);
  const valueOf = (name: keyof Draft) => (fields ? fields.get(LINK_PREFIX + attributeOf(name)) : state.fromPage[name]);
  return Object.fromEntries(DRAFT_SETTINGS.map((name) => [name, valueOf(name) ?? undefined]));
}

export const starterOf = (state: State): string | undefined =>
  givenDraftOf(state).program ??
  state.fromPage.program ??
  state.textChildren?.find(({ slot }) => slot === 'program')?.text ??
  recordKeyOf(state);

/** A record holds the starter too. It may have many megabytes, so its length and its beginning stand for it. */
function recordKeyOf(state: State): string | undefined {
  const text = recordTextOf(state);
  return text && `${text.length} ${text.slice(0, 10_000)}`;
}

export const sortedFields = (task: Task) => Object.entries(task).sort();

/**
 * The task as it goes into the key. An element that picks its own maze has another on each visit, so the page's address
 * replaces the seed.
 */
export const homeworkTaskOf = (state: State): unknown =>
  picksOwnMaze(state) ? [pageAddress(), sortedFields({ ...taskOf(state), seed: '' })] : sortedFields(taskOf(state));

/** Outside homework the reader may change the maze, so only what the page sets counts. */
export function lessonTaskOf({ fromPage }: State, host: Element): unknown {
  const names = [...TASK_SETTINGS, 'src' as const].filter((name) => fromPage[name] !== undefined).sort();
  return [pageAddress(), host.id || [names.map((name) => [name, String(fromPage[name])]), childText(host)]];
}

export const keyOf = (task: unknown, owner: string): string =>
  `maze-animator:work:${checksumOf(JSON.stringify(task))}:${checksumOf(owner)}`;

const childText = (element: Element, slot = ''): string =>
  [...element.children].find((child) => child.slot === slot && child.matches(':is(pre,script)'))?.textContent ?? '';

/** The original starter program of each element, whose `program` property may by now hold a draft. */
const starters = new WeakMap<Element, string>();

/** Undefined if the page states no assignment. */
export function assignmentChecksumOf(state: State): string | undefined {
  const fields = Object.entries(assignmentFieldsOf(state));
  return fields.length > 0 ? checksumOf(JSON.stringify(fields)) : undefined;
}

const starterChecksum = (text: string) => checksumOf(text.replace(/\s/g, ''));

/** The tag of the element, and those of all elements on the page that set the same maze and work, itself included. */
export function tagsOf(state: State, host: Element): { own: Tag; all: Tag[] } {
  starters.set(host, starterOf(state) ?? '');
  const attributes = [...TASK_SETTINGS, 'src', 'student'].map(attributeOf);
  const describe = (element: Element) =>
    JSON.stringify([
      attributes.map((name) => element.getAttribute(name)),
      childText(element),
      element.hasAttribute('exercise') || /program|all/.test(element.getAttribute('panels') ?? ''),
    ]);
  const similar = [...(host.getRootNode() as Document).querySelectorAll<Element & Draft>(host.localName)].filter(
    (element) => describe(element) === describe(host),
  );
  const checksums = similar.map((element) =>
    starterChecksum(starters.get(element) ?? element.program ?? childText(element, 'program')),
  );
  // Two frames of embed.html can differ only in the starter program in their address. Neither is a correction of the
  // other.
  const isInAddress = !state.values.exercise && /[#&]program[.=]/.test(location.hash);
  const all = similar.map(({ id }, index) => ({
    page: pageAddress() + (isInAddress ? `#${checksums[index]}` : ''),
    id,
    starter: checksums[index],
    index,
    repeat: checksums.slice(0, index).filter((checksum) => checksum === checksums[index]).length,
  }));
  return { own: { ...all[similar.indexOf(host)], assignment: assignmentChecksumOf(state) }, all };
}

const isSameElement = (one: Tag, other: Tag): boolean =>
  one.starter === other.starter && (one.id && other.id ? one.id === other.id : one.repeat === other.repeat);

/** Two assignments may have one key and one starter program. Work on one must not overwrite work on the other. */
export const isSameTag = (one: Tag, other: Tag): boolean =>
  isSameElement(one, other) && one.assignment === other.assignment;

/**
 * Sorts a key's copies for one element. The element saved the `exact` copies under its present tag. No element on the
 * page saved the `unclaimed` copies. The `corrected` copies are the unclaimed ones that this element saved under an
 * earlier starter program or assignment.
 */
export function copiesFor(copies: Copy[], { own, all }: ReturnType<typeof tagsOf>) {
  // The element that a copy belongs to may be in the part of the page that is still to come.
  const isPageLoaded = document.readyState !== 'loading';
  const unclaimed = copies.filter(({ tag }) =>
    isSameElement(tag, own) ? !isSameTag(tag, own) : isPageLoaded && !all.some((each) => isSameElement(each, tag)),
  );
  const isInPlace = ({ tag }: Copy) =>
    isSameElement(tag, own) ||
    (tag.page === own.page && (tag.id && own.id ? tag.id === own.id : tag.index === own.index));
  return { exact: copies.filter(({ tag }) => isSameTag(tag, own)), unclaimed, corrected: unclaimed.filter(isInPlace) };
}
