// Runs the program and its other files as modules, in node's way and in the standard way alike.
import type { Ending } from '../../judge/program/record.js';
import { DeepCalls } from './deep-calls.js';
import { type Environment, FILE } from './environment.js';
import { type Detail, HOOKS, instrument, type Instrumented, type ParseError, type Placement } from './instrument.js';
import { path } from './io.js';
import type { Monitor } from './monitor.js';
import { PROVIDED_VARIABLES } from './provided.js';

interface Module {
  exports: Record<string, unknown>;
}

const ENDINGS = ['', '.js', '.mjs', '.cjs', '.json', '/index.js'];
const MAX_CACHED = 64;
const cache = new Map<string, Instrumented>();

/** Like `instrument`, but a test's many runs of one source share the result. */
export function instrumented(source: string, detail: Detail, placement: Placement): Instrumented {
  const key = `${detail} ${JSON.stringify(placement)} ${source}`;
  if (cache.size > MAX_CACHED) cache.clear();
  if (!cache.has(key)) cache.set(key, instrument(source, detail, PROVIDED_VARIABLES, placement));
  return cache.get(key)!;
}

/** A library that is not here ends the run only when the program uses it. */
function missingLibrary(refuse: () => never): Module['exports'] {
  const library: object = new Proxy(function () {}, {
    get: (_, key) =>
      key === Symbol.toPrimitive || key === Symbol.iterator ? refuse : key === 'then' ? undefined : library,
    apply: refuse,
    construct: refuse,
  });
  return library as Module['exports'];
}

export function syntaxEnding(error: ParseError): Ending {
  const message = `SyntaxError: ${error.message.replace(/ \(\d+:\d+\)$/, '')}`;
  return { kind: 'syntax-error', message, line: error.loc?.line };
}

export class Modules {
  readonly main: Module = { exports: {} };
  readonly #loaded = new Map<string, Module>([[FILE, this.main]]);
  /** The exports of the files that use `import` or `export`. */
  readonly #standard = new WeakSet<object>();
  readonly #deepCalls = new DeepCalls();

  /** If `isImported` is true, the program runs as if another file had imported it. */
  constructor(
    private readonly environment: Environment,
    private readonly monitor: Monitor,
    private readonly isImported: boolean,
    private readonly isTraced: boolean,
  ) {}

  /**
   * Runs a file as a function inside another that takes the globals, so that the file may declare the same names.
   * `lastLine` is code to run at the end, in the file's scope.
   */
  run({ code, isModule, scopes }: Instrumented, file: string, names: object = {}, lastLine = ''): unknown {
    const module = this.#loaded.get(file)!;
    if (isModule) this.#standard.add(module.exports);
    const globals = {
      ...Object.fromEntries([...scopes.implicit].map((name) => [name, undefined])),
      ...this.environment.globals,
      ...this.#globalsOf(module, file),
      ...names,
    };
    // Only the program itself may wait at its top level.
    const kind = isModule && file === FILE ? 'async function' : 'function';
    const enclose = new Function(...Object.keys(globals), `return ${kind}(){${code}\n;${lastLine}}`);
    return enclose(...Object.values(globals)).call(isModule ? undefined : module.exports);
  }

  #globalsOf(module: Module, file: string) {
    const folder = path.dirname(file);
    const load = (name: string, line?: number) => this.#load(name, folder, line);
    const defaultOf = (exports: Module['exports']) => (this.#standard.has(exports) ? exports.default : exports);
    const define = (name: string, get: () => unknown) =>
      Object.defineProperty(module.exports, name, { get, enumerable: true, configurable: true });
    return {
      module,
      exports: module.exports,
      require: Object.assign((name: string) => load(name), { main: this.isImported ? {} : this.main }),
      __filename: file,
      __dirname: folder,
      [HOOKS.tracer]: this.monitor,
      [HOOKS.probes]: this.monitor.probes,
      [HOOKS.deep]: this.#deepCalls,
      [HOOKS.load]: Object.assign(load, {
        defaultOf,
        exports: module.exports,
        export: define,
        exportAll(other: Module['exports']) {
          for (const name of Object.keys(other)) if (name !== 'default') define(name, () => other[name]);
        },
        later: async (name: string) => ({ ...load(name), default: defaultOf(load(name)) }),
        meta: { url: `file://${file}`, filename: file, dirname: folder, main: file === FILE && !this.isImported },
      }),
    };
  }

  #load(name: string, folder: string, line: number | undefined): Module['exports'] {
    const { modules, files } = this.environment;
    const key = name.replace(/^node:/, '');
    if (Object.hasOwn(modules, key)) return modules[key] as Module['exports'];
    const file = ENDINGS.map((ending) => path.resolve(folder, name) + ending).find((each) => files.has(each));
    const refuse = () => this.monitor.halt({ kind: 'missing-module', message: name, ...(line && { line }) });
    if (!file) return name.startsWith('.') ? refuse() : missingLibrary(refuse);
    if (!this.#loaded.has(file)) {
      const text = files.get(file)!;
      const isJson = file.endsWith('.json');
      this.#loaded.set(file, { exports: isJson ? JSON.parse(text) : {} });
      if (!isJson) this.monitor.runFile(() => this.run(this.#parse(text, file.slice(1)), file));
    }
    const { exports } = this.#loaded.get(file)!;
    if (this.#standard.has(exports)) this.monitor.hidden.add(exports);
    return exports;
  }

  #parse(text: string, file: string): Instrumented {
    try {
      const { monitor } = this;
      return monitor.addFile(instrumented(text, this.isTraced ? 'variables' : 'work', monitor.placementOf(file)));
    } catch (error) {
      if (this.isTraced && error instanceof SyntaxError)
        this.monitor.halt({ ...syntaxEnding(error as ParseError), file });
      throw new SyntaxError(`${file}: ${(error as Error).message}`);
    }
  }
}
