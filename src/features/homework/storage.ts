// Reads and writes the browser's storage. docs/formats.md says what a task and an owner are.
//
// A `localStorage` key is `maze-animator:work:<task>:<owner>`, where both parts are a CRC-32, as in a result code. The
// value is `{version: 2, copies}`, and the types below describe a copy. Its `id` is random, and `savedAt` is in
// milliseconds since 1970. Version 1 lacks `files`, `main` and `call`, and is read as it is. The key does not depend on
// the assignment: if the tag's `assignment` differs, the draft opens and is then saved as a new copy.
//
// `sessionStorage` records under the same key which copy a tab has open, and a typed name under `maze-animator:name:`.
// Older entries, under `maze-animator:attempt:<checksum>` and `maze-animator <path> <element> <hash>`, are read and
// never changed. The second kind is a draft, and names no owner.
import type { State } from '../../element/session/state.js';

export const DRAFT_SETTINGS = ['program', 'programLanguage', 'programArgs', 'programInput', 'trace'] as const;

/** What the student has changed in the program panel. */
export type Draft = Partial<Record<(typeof DRAFT_SETTINGS)[number], string>>;

/** The files that the student added or changed, by name, and the name of the main file, whose text is `program`. */
export interface StudentFiles {
  files?: Readonly<Record<string, string>>;
  main?: string;
  /** The call that the student chose for a program that makes none. */
  call?: string;
}

export interface StoredWork {
  attempt?: { code: string; isHandedIn: boolean };
  draft?: Draft & StudentFiles;
}

/** Tells apart the elements that have one key, such as two with one maze and different starter programs. */
export interface Tag {
  page: string;
  id: string;
  /** The checksum of the starter program. */
  starter: string;
  /** The checksum of the program's call, kind of answer, tests and files, if the page gives any. */
  assignment?: string;
  /** How many similar elements come before this element on the page. */
  index: number;
  /** How many of those earlier elements have the same starter program. */
  repeat: number;
}

/** A key holds several copies if several people or tabs have worked under it, so that none overwrites another's. */
export interface Copy extends StoredWork {
  id: string;
  tag: Tag;
  savedAt: number;
  /** 1 if a later change could not be saved. It is a digit so that it can be set when storage is full. */
  outdated: 0 | 1;
}

type Area = 'localStorage' | 'sessionStorage';

/** Where work is saved. */
let areas: Record<Area, Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>> = globalThis;

/** Saves all work on this page somewhere else. The builder does, so that a student never resumes a teacher's trial. */
export function setStorage(replacement: typeof areas): void {
  areas = replacement;
}

/** Undefined if nothing readable is there, or if the browser refuses storage. */
export function readItem<Value>(area: Area, key: string): Value | undefined {
  try {
    return JSON.parse(areas[area].getItem(key)!) ?? undefined;
  } catch {
    return undefined;
  }
}

/** False if storage is full or refused. */
function writeItem(area: Area, key: string, value: unknown): boolean {
  try {
    if (value === undefined) areas[area].removeItem(key);
    else areas[area].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** Holds the values that cannot or must not go into `sessionStorage`, until the page is left. */
const pageMemory = new Map<string, unknown>();

export const readForTab = <Value>({ values }: State, key: string): Value | undefined =>
  pageMemory.has(key) || values.learner === '' ? (pageMemory.get(key) as Value) : readItem('sessionStorage', key);

/**
 * An empty `learner` means a host that does not identify its user. The next learner may use the same tab, so values are
 * then kept only in memory.
 */
export function writeForTab({ values }: State, key: string, value: unknown): void {
  if (values.learner !== '' && writeItem('sessionStorage', key, value)) pageMemory.delete(key);
  else pageMemory.set(key, value);
}

export function keysStartingWith(prefix: string): string[] {
  try {
    return Object.keys(areas.localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

export function readCopies(key: string): Copy[] {
  const copies = readItem<{ copies?: Copy[] }>('localStorage', key)?.copies;
  return Array.isArray(copies) ? copies.filter((copy) => copy?.id && copy.tag) : [];
}

/** Version 2 added `files`, `main` and `call` to a draft, so a copy of version 1 is read as it is. */
export const writeCopies = (key: string, copies: Copy[]): boolean =>
  writeItem('localStorage', key, { version: 2, copies });
