// Python reaches JavaScript only through the functions that its WebAssembly imports, so they are watched here.
import { PROGRAM_LIMITS } from '../../judge/program/task.js';

type Imports = Record<string, Record<string, unknown>>;
type HostFunction = (...args: unknown[]) => unknown;

export interface ModuleSettings {
  instantiateWasm(imports: Imports, done: unknown): unknown;
}

/** These change nothing but the memory and the files, which a snapshot restores. */
const RESTORABLE = new RegExp(
  `^(${[
    'fd_\\w+|_try_fcntl64|__syscall_(openat|ioctl|fcntl64|dup3?|f?chdir|getcwd|getdents64|getuid32_js|faccessat)',
    '__syscall_([fl]?stat64|newfstatat|f?truncate64|f?chmod|rmdir|(mkdir|unlink|rename|readlink|symlink|utimens)at)',
    'clock_\\w+|emscripten_(date|get)_now|_(tzset|timegm|mktime|localtime|gmtime)_js|random_get',
    'emscripten_(resize_heap|get_heap_max)|_PyEM_TrampolineCall_JS|_Py_CheckEmscriptenSignals_Helper',
  ].join('|')})$`,
);

export class HostCalls {
  /** Python did something that no snapshot undoes, such as using a JavaScript object or setting a timer. */
  hasOutsideEffects = false;
  /** Python asked for more memory than it may have, or than the browser would give. */
  wasRefusedMemory = false;

  clear(): void {
    this.hasOutsideEffects = this.wasRefusedMemory = false;
  }

  /** The same settings for Pyodide's module, with its imports watched. */
  watching(settings: ModuleSettings): ModuleSettings {
    const { instantiateWasm } = settings;
    // Pyodide reads its own settings object again later, so that object is changed and not copied.
    settings.instantiateWasm = (imports, done) => {
      const env = Object.fromEntries(
        Object.entries(imports.env).map(([name, value]) => [
          name,
          typeof value === 'function' ? this.#watched(name, value as HostFunction) : value,
        ]),
      );
      return instantiateWasm({ ...imports, env, wasi_snapshot_preview1: env }, done);
    };
    return settings;
  }

  #watched(name: string, call: HostFunction): HostFunction {
    if (name === 'emscripten_resize_heap') {
      return (size) => {
        const hasGrown = (size as number) >>> 0 <= PROGRAM_LIMITS.pythonBytes && call(size);
        this.wasRefusedMemory ||= !hasGrown;
        return hasGrown;
      };
    }
    if (RESTORABLE.test(name)) return call;
    return (...args) => {
      this.hasOutsideEffects = true;
      return call(...args);
    };
  }
}
