// Saves an element's attempt and draft under one key, and decides which saved copy it opens.
import type { ReactiveController, ReactiveElement } from 'lit';
import type { State } from '../../element/session/state.js';
import type { Store } from '../../element/view.js';
import { openedLink } from '../links/link.js';
import { isReplay } from './attempt.js';
import { oldAttempt, oldDraft } from './old-storage.js';
import { type Copy, type Draft, readCopies, readForTab, type StoredWork, writeCopies, writeForTab } from './storage.js';
import { needsName, workKindOf } from './task.js';
import * as keys from './work-key.js';

/**
 * Why other work is shown: the owner or the task changed, or the reader requested a copy. An `update` is a change in
 * another tab, or to what the page or a link gives.
 */
export type Reason = 'owner' | 'task' | 'request' | 'update';

/** Connects one field of the stored work, the attempt or the draft, to the feature that edits it. */
export interface WorkPart {
  readonly field: keyof StoredWork;
  /** What the student has changed since the last call, or since `show`. */
  changes(): StoredWork | undefined;
  show(work: StoredWork & { savedAt?: number }, reason: Reason): void;
}

/** The work on screen. With an `id` it is a stored copy, as this tab last read or wrote it at `savedAt`. */
interface OpenWork extends StoredWork, Partial<Pick<Copy, 'id' | 'savedAt' | 'outdated'>> {
  isUnsaved?: boolean;
}

/** The IDs of the copies that this tab has opened, and of the copies that it must not offer again. */
interface TabChoices {
  opened: string[];
  declined: string[];
}

interface Target {
  key: string;
  owner: string;
  starter: string | undefined;
  link: unknown;
  tags: ReturnType<typeof keys.tagsOf>;
}

/** The limit for one element and owner. At a shared computer, each visitor to a task with no name adds a copy. */
const MAX_COPIES = 30;
const OLD_ATTEMPT = 'old-attempt';
const OLD_DRAFT = 'old-draft';

const newId = () => crypto.getRandomValues(new Uint32Array(2)).join('-');

const instances = new WeakMap<Element, SavedWork>();

export class SavedWork implements ReactiveController {
  /** The copies that open only if the reader asks. */
  otherCopies: Copy[] = [];
  readonly #parts = new Set<WorkPart>();
  /** Where the work is saved. Undefined before a name is given, and in a replay. */
  #target: Target | undefined;
  #open: OpenWork = {};
  #oldDraft: Draft | undefined;
  /** The IDs and times of the key's copies when the work was opened. */
  #seen = '';
  /** Work that could not be stored, by key. It is kept here so that a change of name does not lose it. */
  readonly #unsaved = new Map<string, OpenWork>();
  /**
   * The task of an element that sets no homework. It is fixed at first use, even if the page later changes the maze.
   */
  #lessonTask: unknown;
  /** The values that the key was last computed from. They save computing it on every frame of an animation. */
  #inputs: unknown[] = [];

  /** The features that save work share one `SavedWork` for each element. */
  static of(host: ReactiveElement, store: Store): SavedWork {
    if (!instances.has(host)) instances.set(host, new SavedWork(host, store));
    return instances.get(host)!;
  }

  private constructor(
    private readonly host: ReactiveElement,
    private readonly store: Store,
  ) {
    host.addController(this);
  }

  get problem(): 'unsaved' | 'outdated' | undefined {
    return this.#open.isUnsaved ? 'unsaved' : this.#open.outdated ? 'outdated' : undefined;
  }

  get hasOldDraft(): boolean {
    return this.#hasEditor && this.#oldDraft !== undefined && !this.#open.draft;
  }

  get #hasEditor(): boolean {
    return [...this.#parts].some(({ field }) => field === 'draft');
  }

  hostConnected(): void {
    addEventListener('storage', this.#onStorage);
    document.addEventListener('DOMContentLoaded', this.#refresh);
  }

  hostDisconnected(): void {
    removeEventListener('storage', this.#onStorage);
    document.removeEventListener('DOMContentLoaded', this.#refresh);
  }

  /** The name may have changed after the program panel looked for its draft. */
  hostUpdated(): void {
    if (!workKindOf(this.store.state) && this.#hasEditor) this.update();
  }

  add(part: WorkPart): void {
    if (this.#parts.has(part)) return;
    this.#parts.add(part);
    if (this.#target) part.show(this.#open, 'owner');
  }

  /** Saves any change, and then opens other work if the owner or the task has changed. */
  update(): void {
    this.#saveChanges();
    const { state } = this.store;
    if (!this.host.isConnected) return;
    if (needsName(state) || isReplay(state)) return this.#close();
    if (!state.textChildren || (workKindOf(state) && (state.isWaiting || state.refusedMaze || !state.source))) return;
    const inputs = [state.values, state.fromPage, state.textChildren, state.source, openedLink.of(state)];
    if (this.#target && inputs.every((input, index) => input === this.#inputs[index])) return;
    this.#inputs = inputs;
    const owner = keys.ownerOf(state);
    const now = { key: keys.keyOf(this.#taskOf(state), owner), owner, starter: keys.starterOf(state) };
    const [before, { link }] = [this.#target, openedLink.of(state)];
    const isSameStart = before?.key === now.key && before.starter === now.starter && before.link === link;
    if (isSameStart && before.tags.own.assignment === keys.assignmentChecksumOf(state)) return;
    this.#target = { ...now, link, tags: keys.tagsOf(state, this.host) };
    if (isSameStart) {
      // If the page changes the assignment, the work on screen stays, unless the new assignment has saved work.
      const saved = this.#choose(false);
      return this.#show(saved.id ? saved : { ...this.#open, id: undefined }, 'update');
    }
    if (before?.key === now.key) {
      // If the page replaces the starter program, the new one is shown. The attempt stays.
      const { attempt } = this.#open;
      return this.#show({ ...this.#choose(false), ...(attempt && { attempt }) }, 'update');
    }
    this.#show(this.#unsaved.get(now.key) ?? this.#choose(true), before?.owner === owner ? 'task' : 'owner');
  }

  /** The other copies are still offered afterwards, since the reader may have picked the wrong one. */
  openCopy(copy: Copy): void {
    const { opened, declined } = this.#choices();
    this.#remember({ opened: [copy.id, ...opened.filter((id) => id !== this.#open.id)], declined });
    this.#show(this.#opening(copy), 'request');
    if (!this.#open.id) this.#save({});
  }

  openOldDraft(): void {
    const draft = this.#oldDraft;
    this.#show({ ...this.#open, draft }, 'update');
    this.#save({ draft });
  }

  decline(): void {
    const { opened, declined } = this.#choices();
    this.#remember({ opened, declined: [...declined, ...this.otherCopies.map(({ id }) => id), OLD_DRAFT] });
    this.otherCopies = [];
    this.#oldDraft = undefined;
    this.host.requestUpdate();
  }

  #taskOf(state: State): unknown {
    if (workKindOf(state)) return keys.homeworkTaskOf(state);
    this.#lessonTask ??= keys.lessonTaskOf(state, this.host);
    const linked = openedLink.of(state).link && Object.values(keys.givenDraftOf(state));
    return [this.#lessonTask, linked?.some(Boolean) ? linked : null];
  }

  #choices(): TabChoices {
    return { opened: [], declined: [], ...readForTab<TabChoices>(this.store.state, this.#target!.key) };
  }

  #remember(choices: TabChoices): void {
    writeForTab(this.store.state, this.#target!.key, choices);
  }

  #copies() {
    const { state } = this.store;
    const found = keys.copiesFor(readCopies(this.#target!.key), this.#target!.tags);
    const isSuperseded = keys.isOwnerKnown(state) && found.exact.length > 0;
    // A teacher may take a correction back. Work that was done under the correction is then still offered.
    const isNewer = ({ savedAt }: Copy) => found.exact.every((copy) => copy.savedAt < savedAt);
    if (isSuperseded) return { exact: found.exact, corrected: [], unclaimed: found.corrected.filter(isNewer) };
    const attempt = workKindOf(state) && state.values.learner === undefined && oldAttempt(state, this.host);
    if (attempt) {
      const old: Copy = { id: OLD_ATTEMPT, tag: this.#target!.tags.own, savedAt: 0, outdated: 0, attempt };
      found.corrected.push(old);
      found.unclaimed.push(old);
    }
    return found;
  }

  /**
   * The copy that opens without a question: the one that this tab had open, or else the first copy of a known owner.
   */
  #choose(acceptsCorrected: boolean): OpenWork {
    const { state } = this.store;
    const { exact, corrected } = this.#copies();
    const candidates = acceptsCorrected ? [...exact, ...corrected] : exact;
    const { opened } = this.#choices();
    const copy =
      candidates.find(({ id }) => opened.includes(id)) ?? (keys.isOwnerKnown(state) ? candidates[0] : undefined);
    return copy ? this.#opening(copy) : {};
  }

  /**
   * The work to open for a copy. Changes to another tag's copy are saved as a new copy, since that tag may still be in
   * use.
   */
  #opening(copy: Copy): OpenWork {
    const { id, tag, ...work } = copy;
    if (id !== OLD_ATTEMPT && keys.isSameTag(tag, this.#target!.tags.own)) return { ...work, id };
    const { opened, declined } = this.#choices();
    this.#remember({ opened, declined: [...new Set([...declined, id])] });
    return work;
  }

  #show(work: OpenWork, reason: Reason): void {
    this.#open = work;
    this.#findOtherCopies();
    for (const part of this.#parts) part.show(work, reason);
  }

  #findOtherCopies(): void {
    const { state } = this.store;
    const { exact, unclaimed } = this.#copies();
    const { declined } = this.#choices();
    this.otherCopies = [...exact, ...unclaimed].filter(
      ({ id, attempt, draft }) => (attempt || draft) && id !== this.#open.id && !declined.includes(id),
    );
    this.#oldDraft = declined.includes(OLD_DRAFT) ? undefined : oldDraft(state, this.host);
    this.#seen = versionOf(exact);
    this.host.requestUpdate();
  }

  #close(): void {
    if (!this.#target) return;
    this.#target = this.#oldDraft = undefined;
    this.#open = {};
    this.otherCopies = [];
    for (const part of this.#parts) part.show({}, 'owner');
  }

  #saveChanges(): void {
    if (!this.#target) return;
    const changes = [...this.#parts].flatMap((part) => part.changes() ?? []);
    if (changes.length > 0) this.#save(Object.assign({}, ...changes));
  }

  #save(changes: StoredWork): void {
    const { key, tags } = this.#target!;
    const { attempt, draft, id, savedAt = 0 } = { ...this.#open, ...changes };
    const copies = readCopies(key);
    const exact = copies.filter(({ tag }) => keys.isSameTag(tag, tags.own));
    // A tab that has missed another tab's change starts a copy of its own, placed after the newer one.
    const replaced = exact.find((copy) => copy.id === id && copy.savedAt === savedAt);
    const isStale = !replaced && versionOf(exact) !== this.#seen;
    const time = Math.max(Date.now(), savedAt + 1);
    const copy: Copy = { id: replaced?.id ?? newId(), tag: tags.own, savedAt: time, outdated: 0, attempt, draft };
    const position = replaced ? exact.indexOf(replaced) : Number(isStale);
    const write = (own: Copy) => {
      const kept = exact.filter((each) => each !== replaced).slice(0, MAX_COPIES - 1);
      kept.splice(position, 0, own);
      return writeCopies(key, [...kept, ...copies.filter((each) => !exact.includes(each))]) ? own : undefined;
    };
    // If storage is full, the draft's printed trace is dropped, so that the attempt and the program can still be saved.
    const withoutTrace = () => ({ ...copy, outdated: 1 as const, draft: draft && { ...draft, trace: undefined } });
    const stored = write(copy) ?? write(withoutTrace()) ?? (replaced && write({ ...replaced, outdated: 1 }));
    const isUnsaved = stored !== copy;
    this.#open = { attempt, draft, id: stored?.id ?? id, savedAt: stored?.savedAt ?? savedAt, isUnsaved };
    if (isUnsaved) this.#unsaved.set(key, this.#open);
    else this.#unsaved.delete(key);
    if (!stored || replaced) return;
    const { opened, declined } = this.#choices();
    this.#remember({ opened: [stored.id, ...opened.filter((each) => each !== id)], declined });
    if (isStale) this.#findOtherCopies();
  }

  readonly #onStorage = ({ key }: StorageEvent): void => {
    if (key === this.#target?.key) this.#refresh();
  };

  /**
   * Shows what another tab has saved, and opens copies that could not be matched to an element while the page was
   * loading.
   */
  readonly #refresh = (): void => {
    this.update();
    if (!this.#target || this.#open.isUnsaved) return;
    this.#target.tags = keys.tagsOf(this.store.state, this.host);
    const { id, savedAt } = this.#open;
    const own = id ? this.#copies().exact.find((copy) => copy.id === id) : undefined;
    const work = id ? own && this.#opening(own) : this.#choose(true);
    if (work?.savedAt !== undefined && work.savedAt !== savedAt) this.#show(work, 'update');
    else this.#findOtherCopies();
  };
}

const versionOf = (copies: Copy[]): string => copies.map(({ id, savedAt }) => `${id} ${savedAt}`).join();
