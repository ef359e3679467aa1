// Input and output that exist only in memory: streams, `readline`, `fs` and `path`.
import type { Timers } from './event-loop.js';
import type { Monitor } from './monitor.js';

type Listener = (...args: unknown[]) => unknown;

export class Emitter {
  readonly #listeners = new Map<string, Listener[]>();

  on(event: string, listener: Listener): this {
    this.#listeners.set(event, [...(this.#listeners.get(event) ?? []), listener]);
    return this;
  }

  once(event: string, listener: Listener): this {
    const first: Listener = (...args) => {
      this.off(event, first);
      listener(...args);
    };
    return this.on(event, first);
  }

  off(event: string, listener: Listener): this {
    this.#listeners.set(event, this.#listeners.get(event)?.filter((other) => other !== listener) ?? []);
    return this;
  }

  emit(event: string, ...args: unknown[]): boolean {
    const listeners = this.#listeners.get(event) ?? [];
    for (const listener of listeners) listener(...args);
    return listeners.length > 0;
  }
}

/** A substitute for node's Buffer, which supports only `length` and `toString()`. */
const bufferOf = (text: string) => ({ length: text.length, toString: () => text });

export class TextStream extends Emitter {
  #rest = '';
  #isFlowing = false;
  #isDecoded = false;

  /** `next` gives the next part of the text, and the empty string at its end. */
  constructor(
    private readonly next: () => string,
    private readonly timers: Timers,
  ) {
    super();
  }

  takeAll(): string {
    let text = this.#rest;
    this.#rest = '';
    for (let part; (part = this.next());) text += part;
    return text;
  }

  takeLine(): string | undefined {
    const text = this.#rest || this.next();
    if (!text) return undefined;
    const end = text.includes('\n') ? text.indexOf('\n') : text.length;
    this.#rest = text.slice(end + 1);
    return text.slice(0, end).replace(/\r$/, '');
  }

  read() {
    const text = this.takeAll();
    if (!text) return null;
    return this.#isDecoded ? text : bufferOf(text);
  }

  override on(event: string, listener: Listener): this {
    if (!this.#isFlowing && (event === 'data' || event === 'readable')) {
      this.#isFlowing = true;
      this.timers.add(() => {
        this.emit('readable');
        const chunk = this.read();
        if (chunk) this.emit('data', chunk);
        this.emit('end');
        this.emit('close');
      });
    }
    return super.on(event, listener);
  }

  setEncoding(): this {
    this.#isDecoded = true;
    return this;
  }

  resume = () => this;
  pause = () => this;

  async *[Symbol.asyncIterator]() {
    const chunk = this.read();
    if (chunk) yield chunk;
  }
}

/**
 * A substitute for a `readline` interface. Lines wait until the program asks for them, as if someone typed each answer.
 */
export class LineReader extends Emitter {
  #isClosed = false;
  #isFlowing = false;

  constructor(
    private readonly input: TextStream,
    private readonly timers: Timers,
    private readonly ask: (question: string) => string,
    private readonly showPrompt: (question: string) => void,
    private promptText = '> ',
  ) {
    super();
  }

  override on(event: string, listener: Listener): this {
    if (event === 'line' && !this.#isFlowing) {
      this.#isFlowing = true;
      this.timers.add(() => {
        for (const line of this.#lines()) this.emit('line', line);
      });
    }
    return super.on(event, listener);
  }

  question(question: string, answer?: Listener): Promise<string> | void {
    if (!answer) return new Promise((resolve) => this.timers.add(() => resolve(this.ask(question))));
    this.timers.add(() => answer(this.ask(question)));
  }

  close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.emit('close');
  }

  prompt = () => this.showPrompt(this.promptText);
  setPrompt = (text: string) => void (this.promptText = text);
  pause = () => this;
  resume = () => this;

  *#lines(): Generator<string> {
    while (!this.#isClosed) {
      const line = this.input.takeLine();
      if (line === undefined) this.close();
      else yield line;
    }
  }

  async *[Symbol.asyncIterator]() {
    yield* this.#lines();
  }
}

type Name = string | number;
type Options = string | { encoding?: string } | undefined;

function join(...parts: string[]): string {
  const joined = parts.filter(Boolean).join('/');
  const kept: string[] = [];
  for (const part of joined.split('/')) {
    if (part === '..' && kept.length > 0 && kept.at(-1) !== '..') kept.pop();
    else if (part && part !== '.') kept.push(part);
  }
  return (joined.startsWith('/') ? '/' : '') + kept.join('/') || '.';
}

const basename = (name: string) => name.slice(name.lastIndexOf('/') + 1);

export const path = {
  sep: '/',
  join,
  normalize: join,
  resolve: (...parts: string[]) => parts.reduce((base, part) => join(part.startsWith('/') ? '' : base, part), '/'),
  dirname: (name: string) => join(name, '..'),
  basename: (name: string, ending = '') =>
    ending && name.endsWith(ending) ? basename(name).slice(0, -ending.length) : basename(name),
  extname: (name: string) => /(?<=.)\.[^.]*$/.exec(basename(name))?.[0] ?? '',
  isAbsolute: (name: string) => name.startsWith('/'),
};

/** Makes the `fs` module. `unwritten` returns the text of a file that the program has not written. */
export function fsFor(
  unwritten: (name: string) => string,
  stdin: TextStream,
  output: Pick<Monitor, 'print' | 'printError'>,
  timers: Timers,
) {
  const written = new Map<string, string>();
  const keyOf = (name: Name) => path.resolve(String(name));
  const textOf = (name: Name) =>
    name === 0 || name === '/dev/stdin' ? stdin.takeAll() : (written.get(keyOf(name)) ?? unwritten(String(name)));
  const isDecoded = (options: Options) => typeof options === 'string' || Boolean(options?.encoding);

  function writeFile(name: Name, text: unknown): void {
    if (name === 1 || name === '/dev/stdout') output.print(String(text));
    else if (name === 2) output.printError(String(text));
    else written.set(keyOf(name), String(text));
  }
  const actions = {
    readFile: (name: Name, options?: Options) => (isDecoded(options) ? textOf(name) : bufferOf(textOf(name))),
    writeFile,
    appendFile: (name: Name, text: unknown) => writeFile(name, (written.get(keyOf(name)) ?? '') + String(text)),
    access() {},
    mkdir() {},
  };

  const promises: Record<string, unknown> = {};
  const fs: Record<string, unknown> = {
    promises,
    existsSync: () => true,
    writeSync: actions.appendFile,
    createReadStream(name: Name, options?: Options) {
      let reads = 0;
      const stream = new TextStream(() => (reads++ ? '' : textOf(name)), timers);
      return isDecoded(options) ? stream.setEncoding() : stream;
    },
  };
  for (const [name, action] of Object.entries(actions) as [string, (...args: unknown[]) => unknown][]) {
    fs[`${name}Sync`] = action;
    promises[name] = async (...args: unknown[]) => action(...args);
    fs[name] = (...args: unknown[]) => {
      const done = args.pop() as (error: null, result: unknown) => void;
      timers.add(() => done(null, action(...args)));
    };
  }
  return fs;
}
