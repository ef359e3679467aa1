// The teacher's lessons in the browser's storage. Each has a key of its own, so that two tabs never overwrite each other.
import { type Lesson, PURPOSES } from './lesson.js';

const PREFIX = 'maze-animator:builder:lesson:';
const LANGUAGE_KEY = 'maze-animator:builder:language';

export interface SavedLesson {
  id: string;
  lesson: Lesson;
  savedAt: number;
}

/** Undefined if storage is blocked or full, or holds something unreadable. */
function tryStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export const savedLanguage = (): string | null | undefined => tryStorage((storage) => storage.getItem(LANGUAGE_KEY));
export const saveLanguage = (lang: string): void => tryStorage((storage) => storage.setItem(LANGUAGE_KEY, lang));

export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

function read(id: string): SavedLesson | undefined {
  return tryStorage((storage) => {
    const { lesson, savedAt } = JSON.parse(storage.getItem(PREFIX + id)!);
    const texts = [lesson.title, lesson.lang, ...Object.values(lesson.attributes)];
    const isLesson = PURPOSES.includes(lesson.purpose) && texts.every((text) => typeof text === 'string');
    return isLesson && Number.isFinite(savedAt) ? { id, lesson, savedAt } : undefined;
  });
}

export class SavedLessons {
  /** The lessons that storage refused. They last until the page is left. */
  readonly #unsaved = new Map<string, SavedLesson>();

  get hasUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  get(id: string): SavedLesson | undefined {
    return this.#unsaved.get(id) ?? read(id);
  }

  /** The latest comes first. */
  all(): SavedLesson[] {
    const keys = tryStorage(Object.keys)?.filter((key) => key.startsWith(PREFIX)) ?? [];
    const ids = new Set([...this.#unsaved.keys(), ...keys.map((key) => key.slice(PREFIX.length))]);
    return [...ids].flatMap((id) => this.get(id) ?? []).sort((one, other) => other.savedAt - one.savedAt);
  }

  save(id: string, lesson: Lesson, savedAt = Date.now()): void {
    this.#unsaved.set(id, { id, lesson, savedAt });
    tryStorage((storage) => {
      storage.setItem(PREFIX + id, JSON.stringify({ version: 1, lesson, savedAt }));
      this.#unsaved.delete(id);
    });
  }

  remove(id: string): void {
    this.#unsaved.delete(id);
    tryStorage((storage) => storage.removeItem(PREFIX + id));
  }
}
