// Stand-ins for a web page and for the modules that draw or colour, so that a program that uses them still runs.
import type { Task } from '../../judge/program/task.js';
import type { Timers } from './event-loop.js';
import type { Monitor } from './monitor.js';

type Listener = (event: unknown) => unknown;

const LOAD_EVENT = /^(load|DOMContentLoaded|ready)$/;
const USER_EVENT = /^(click|submit|change|key(down|up|press))$/;
const SIZE = /(width|height)$/i;
const PLAUSIBLE_SIZE = 600;
const ABSENT: unknown[] = ['then', 'firstChild', 'lastChild'];
/** A press comes after this long, so that the page has been drawn. */
const PRESS_AFTER_MS = 60_000;
/** An animation has ended if this many frames in a row have done the same amount of work. */
const IDLE_FRAMES = 300;

export class PageStubs {
  readonly #controls = new Map<string, Listener>();
  readonly #stubs = new WeakSet<object>();
  readonly #isTraced: boolean;
  #frame = { work: 0, last: 0, repeats: 0 };

  constructor(
    task: Task,
    private readonly monitor: Monitor,
    private readonly timers: Timers,
  ) {
    this.#isTraced = task.workLimit === undefined;
    task.presses?.forEach((label, index) =>
      timers.add(() => this.#controls.get(label)?.(this.stub('document')), PRESS_AFTER_MS * (index + 1)),
    );
  }

  readonly requestAnimationFrame = (action: (...args: unknown[]) => unknown): number => {
    const { work } = this.monitor;
    const last = work - this.#frame.work;
    this.#frame = { work, last, repeats: last === this.#frame.last ? this.#frame.repeats + 1 : 0 };
    return this.#isTraced && this.#frame.repeats > IDLE_FRAMES ? 0 : this.timers.globals.requestAnimationFrame(action);
  };

  /** `name` is the text by which the program found the element, such as its id. */
  #listen(event: unknown, listener: unknown, name: string): void {
    if (typeof event !== 'string' || typeof listener !== 'function' || this.#stubs.has(listener)) return;
    if (LOAD_EVENT.test(event)) this.timers.add(() => listener(this.stub('document')));
    if (!USER_EVENT.test(event) || !this.#isTraced) return;
    const label = name || listener.name || event;
    this.#controls.set(label, listener as Listener);
    this.monitor.note({ kind: 'controls', labels: [label] });
  }

  /** A stand-in that accepts any call and any field. `key` is the field that holds it. */
  stub(module: string, fields: Record<PropertyKey, unknown> = {}, key = '', name = ''): object {
    const guessed = <T>(value: T) => (this.#isTraced && this.monitor.note({ kind: 'guessed', isImage: false }), value);
    const use = () => this.monitor.note({ kind: 'skipped', module });
    // The target is not an arrow function, because the program may call the stub with `new`.
    const stub = new Proxy(function () {}, {
      get: (_, field) => {
        if (field in fields) return fields[field];
        if (field === Symbol.toPrimitive) return () => guessed(SIZE.test(key) ? PLAUSIBLE_SIZE : '');
        if (field === Symbol.iterator) return () => guessed([].values());
        if (typeof field === 'symbol' || ABSENT.includes(field)) return undefined;
        use();
        return (fields[field] = this.stub(module, {}, field, name));
      },
      set: (_, field, value) => {
        this.#listen(String(field).match(/^on(.+)/)?.[1], value, name);
        fields[field] = value;
        return true;
      },
      apply: (_, __, [first, second]) => {
        use();
        // jQuery takes `$(action)` and `element.click(action)`.
        if (typeof first === 'function') this.#listen(key || 'ready', first, name);
        else this.#listen(first, second, name);
        return this.stub(module, {}, key, name || (typeof first === 'string' && !second ? first : ''));
      },
      construct: () => this.stub(module),
    });
    this.#stubs.add(stub);
    return stub;
  }

  /** A stand-in for a module such as chalk, whose every function gives its text back. */
  colours(module: string): object {
    const plain: object = new Proxy(() => {}, {
      get: (_, field) => (typeof field === 'symbol' || field === 'then' ? undefined : plain),
      apply: (_, __, texts) => (this.monitor.note({ kind: 'skipped', module }), texts.join(' ')),
    });
    return plain;
  }
}
