import { nameInLinks } from '../../element/kit/link.js';
import { ASK, isNamedByCode, studentOf } from '../../element/kit/homework/student.js';
import { write } from '../../element/session/commands.js';
import type { Store } from '../../element/view.js';

/** Keeps a typed name over a reload. It goes with the tab, so the next student at this computer is asked for theirs. */
export class NameKeeper {
  /** Undefined until storage has been read. */
  #kept: string | undefined;

  constructor(
    private readonly host: Element,
    private readonly store: Store,
  ) {}

  update(): void {
    const { state, dispatch } = this.store;
    if (state.fromPage.student !== ASK || state.isWaiting) return;
    const [name, isFirst] = [studentOf(state), this.#kept === undefined];
    if (name === this.#kept) return;
    this.#kept = name;
    const stored = this.#exchange(name);
    if (!isFirst || name || !stored || isNamedByCode(state)) return;
    dispatch(write({ student: stored }));
    this.update();
  }

  /** Stores a name, and gives the one that was there. */
  #exchange(name: string): string | null {
    const key = `maze-animator:student:${location.pathname}#${nameInLinks(this.host)}`;
    try {
      const stored = sessionStorage.getItem(key);
      if (name) sessionStorage.setItem(key, name);
      else sessionStorage.removeItem(key);
      return stored;
    } catch {
      // Where storage is refused, the student is asked again.
      return null;
    }
  }
}
