// Keeps one run of Python from affecting the next. A snapshot restores the WebAssembly memory and the file system, and
// `HostCalls` detects anything else that a run has changed.
//
// A new worker would take seconds to start. The worker is replaced only if it was stopped, does not answer, has grown
// past 256 MB, or has called JavaScript for anything but files, the clock and random bytes.
import { PROGRAM_LIMITS } from '../../judge/program/task.js';
import { CLOCK_START_MS, CLOCK_STEP_MS, seededRandom } from '../repeatable.js';

// A copy of all that a Python program can change: the WebAssembly memory, and the file system, which is JavaScript objects.

/** As much of Pyodide's Emscripten module as a snapshot needs. */
export interface WasmModule {
  HEAPU8: Uint8Array;
  FS: object;
  /** Called with 0, this returns the end of the memory that is in use. */
  _sbrk(increment: number): number;
}

/** Copies every object that can be reached from `root`. Returns a function that writes the copies back in place. */
function snapshotObjects(root: object): () => void {
  const objects = new Set([root]);
  const restorers: (() => void)[] = [];
  for (const object of objects) {
    if (object instanceof Uint8Array || object instanceof Int8Array) {
      const bytes = object.slice();
      restorers.push(() => object.set(bytes));
      continue;
    }
    const fields = { ...object };
    for (const value of Object.values(fields)) if (typeof value === 'object' && value !== null) objects.add(value);
    restorers.push(() => {
      for (const key of Object.keys(object)) if (!Object.hasOwn(fields, key)) Reflect.deleteProperty(object, key);
      Object.assign(object, fields);
    });
  }
  return () => restorers.forEach((restore) => restore());
}

/** Returns a function that restores Python to its present state. Neither function may be called while Python runs. */
export function takeSnapshot(module: WasmModule): () => void {
  const memory = module.HEAPU8.slice(0, module._sbrk(0));
  const restoreFiles = snapshotObjects(module.FS);
  return () => {
    module.HEAPU8.fill(0, memory.length, module._sbrk(0));
    module.HEAPU8.set(memory);
    restoreFiles();
  };
}

type Imports = Record<string, Record<string, unknown>>;
type HostFunction = (...args: unknown[]) => unknown;

export interface ModuleSettings {
  instantiateWasm(imports: Imports, done: unknown): unknown;
}

/** The imported functions that change only the memory and the files, which a snapshot restores. */
const RESTORABLE = new RegExp(
  `^(${[
    'fd_\\w+|_try_fcntl64|__syscall_(openat|ioctl|fcntl64|dup3?|f?chdir|getcwd|getdents64|getuid32_js|faccessat)',
    '__syscall_([fl]?stat64|newfstatat|f?truncate64|f?chmod|rmdir|(mkdir|unlink|rename|readlink|symlink|utimens)at)',
    'clock_\\w+|emscripten_(date|get)_now|_(tzset|timegm|mktime|localtime|gmtime)_js|random_get',
    'emscripten_(resize_heap|get_heap_max)|_PyEM_TrampolineCall_JS|_Py_CheckEmscriptenSignals_Helper',
  ].join('|')})$`,
);

const TIME_OF_DAY = 0;

/** Monitors the functions that the WebAssembly imports, which are Python's only way to reach JavaScript. */
export class HostCalls {
  /** Python did something that no snapshot undoes, such as using a JavaScript object or setting a timer. */
  hasOutsideEffects = false;
  /** Python asked for more memory than it may have, or than the browser would give. */
  wasRefusedMemory = false;

  /** Substitutes for the imported functions that would make one run differ from the next. */
  #substitutes: Record<string, ((...args: number[]) => number | undefined) | undefined> = {};

  /** Prepares for a run. Without a seed, Python gets the same random bytes and times of day in every run. */
  clear(python: WasmModule, seed?: number): void {
    this.hasOutsideEffects = this.wasRefusedMemory = false;
    const random = seededRandom(seed);
    let now = CLOCK_START_MS;
    this.#substitutes = {
      random_get(address, length) {
        for (let index = 0; index < length; index++) python.HEAPU8[address + index] = random() * 256;
        return 0;
      },
      clock_time_get(clock, _precision, address) {
        // The tracer measures its time limit on the monotonic clock, which environment.py hides from the program.
        if (clock !== TIME_OF_DAY || seed !== undefined) return undefined;
        now += CLOCK_STEP_MS;
        new DataView(python.HEAPU8.buffer).setBigInt64(address, BigInt(Math.round(now * 1e3)) * 1000n, true);
        return 0;
      },
    };
  }

  withMonitoredImports(settings: ModuleSettings): ModuleSettings {
    const { instantiateWasm } = settings;
    // Pyodide reads its own settings object again later, so that object is changed and not copied.
    settings.instantiateWasm = (imports, done) => {
      const env = Object.fromEntries(
        Object.entries(imports.env).map(([name, value]) => [
          name,
          typeof value === 'function' ? this.#monitored(name, value as HostFunction) : value,
        ]),
      );
      return instantiateWasm({ ...imports, env, wasi_snapshot_preview1: env }, done);
    };
    return settings;
  }

  #monitored(name: string, call: HostFunction): HostFunction {
    if (name === 'emscripten_resize_heap') {
      return (size) => {
        const hasGrown = (size as number) >>> 0 <= PROGRAM_LIMITS.pythonBytes && call(size);
        this.wasRefusedMemory ||= !hasGrown;
        return hasGrown;
      };
    }
    if (name === 'random_get' || name === 'clock_time_get')
      return (...args) => this.#substitutes[name]?.(...(args as number[])) ?? call(...args);
    if (RESTORABLE.test(name)) return call;
    return (...args) => {
      this.hasOutsideEffects = true;
      return call(...args);
    };
  }
}
