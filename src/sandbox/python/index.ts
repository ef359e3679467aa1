// Runs a student's Python. The work is done by the .py files here, which become a package inside Pyodide.
import type { Batch } from '../../judge/program/record.js';
import { momentLimitOf, PROGRAM_LIMITS, type Task } from '../../judge/program/task.js';
import type { Run } from '../serve.js';
import { hasOwnMaze } from '../own-maze.js';
import host from './host.py?raw';
import { HostCalls, type ModuleSettings, takeSnapshot, type WasmModule } from './isolation.js';
import { MODULES } from './package.js';

interface Device {
  read(stream: unknown, memory: Int8Array, offset: number, length: number): number;
  write(stream: unknown, memory: Int8Array, offset: number, length: number): number;
}

/** The parts of Pyodide's Emscripten module that we use. Pyodide's own types would need Node's types. */
interface Python extends WasmModule {
  FS: {
    mkdirTree(path: string): void;
    writeFile(path: string, text: string): void;
    makedev(major: number, minor: number): number;
    registerDevice(number: number, device: Device): void;
    mkdev(path: string, number: number): void;
  };
  stringToNewUTF8(text: string): number;
  _PyRun_SimpleString(code: number): number;
}

type CreateModule = (settings: ModuleSettings) => Promise<Python>;

/** The exports of Pyodide's two scripts. */
export interface PyodideScripts {
  loadPyodide(options: {
    createPyodideModule: CreateModule;
    env: Record<string, string>;
  }): Promise<{ _module: Python }>;
  createModule: CreateModule;
}

const FOLDER = '/opt/maze_animator';
/** A number that none of Emscripten's own devices has. */
const DEVICE_MAJOR = 200;
const SPARE_FRAMES = 2000;
/** WebAssembly never gives memory back, so a Python that has grown past this is not kept. */
const MAX_BYTES_KEPT = 256 * 2 ** 20;

/** Importing one of these takes longer than a test run, and Pyodide does not load them itself. */
const SLOW_IMPORTS =
  /\b(?:import|from) +(?:\w+, *)*?(decimal|doctest|fileinput|fractions|pdb|pprint|statistics|unittest)\b/g;

function slowImportsOf({ source, files = {} }: Task): string {
  const matches = [source, ...Object.values(files)].join('\n').matchAll(SLOW_IMPORTS);
  return [...new Set(Array.from(matches, ([, name]) => name))].sort().join();
}

/**
 * A recursion through a built-in, as in `any(solve(near) for …)`, uses up the browser's own stack, and Pyodide would not
 * survive its overflow. So the tracer asks now and then whether there is room.
 */
function hasStackRoom(): boolean {
  const descend = (frames: number): number => (frames ? descend(frames - 1) + 1 : 0);
  try {
    return descend(SPARE_FRAMES) > 0;
  } catch {
    return false;
  }
}

/** Returns whether the code ran without an error. */
const execute = (python: Python, code: string) => python._PyRun_SimpleString(python.stringToNewUTF8(code)) === 0;

/**
 * Installs the tracer. The tracer communicates through a device file, because Pyodide's proxies keep state that a
 * snapshot does not cover. It writes each batch to the device, and reading the device gives a byte if the stack has
 * room.
 */
function install(python: Python, onBatch: (batch: Batch) => void, isPrepared: boolean): void {
  const { FS } = python;
  FS.mkdirTree(FOLDER);
  for (const [name, text] of Object.entries({ ...MODULES, host })) FS.writeFile(`${FOLDER}/${name}.py`, text);
  const [device, decoder] = [FS.makedev(DEVICE_MAJOR, 0), new TextDecoder()];
  FS.registerDevice(device, {
    read: () => Number(hasStackRoom()),
    write(_, memory, offset, length) {
      onBatch(JSON.parse(decoder.decode(memory.subarray(offset, offset + length))));
      return length;
    },
  });
  FS.mkdev(`${FOLDER}/device`, device);
  const prepare = "import sys; sys.path.append('/opt'); from maze_animator.host import prepare, run; prepare()";
  const reopen = `import os; sys.modules['maze_animator.host'].DEVICE = os.open('${FOLDER}/device', os.O_RDWR)`;
  if (!execute(python, isPrepared ? reopen : prepare)) throw new Error('The tracer could not be installed.');
}

/**
 * Starts Python. Every run begins from the same snapshot of it, so none can see an earlier one. With `isPrepared`, the
 * loader gives a copy of the memory of a Python that this function has started, which lacks only its files.
 */
export async function startPython({ loadPyodide, createModule }: PyodideScripts, isPrepared = false): Promise<Run> {
  const hostCalls = new HostCalls();
  const { _module: python } = await loadPyodide({
    createPyodideModule: (settings) => createModule(hostCalls.withMonitoredImports(settings)),
    // The hashes of strings decide the order of a set.
    env: { PYTHONHASHSEED: '0' },
  });
  let onBatch: (batch: Batch) => void;
  install(python, (batch) => onBatch(batch), isPrepared);
  const restoreFirst = takeSnapshot(python);
  let [imported, restore] = ['', restoreFirst];

  /** Lets runs begin with these modules imported. They are added to the first snapshot, so no earlier run matters. */
  function preload(names: string): void {
    if (names === imported) return;
    restoreFirst();
    hostCalls.clear(python);
    const isLoaded = names && execute(python, `import ${names}`);
    if (!isLoaded) restoreFirst();
    [imported, restore] = [names, isLoaded ? takeSnapshot(python) : restoreFirst];
  }

  return (task, send) => {
    let hasEnded = false;
    onBatch = (batch) => {
      hasEnded ||= batch.ending !== undefined;
      send(batch);
    };
    preload(slowImportsOf(task));
    hostCalls.clear(python, task.seed);
    python.FS.writeFile(
      `${FOLDER}/task.json`,
      JSON.stringify([task, { ...PROGRAM_LIMITS, moments: momentLimitOf(task) }, hasOwnMaze(task.source)]),
    );
    try {
      execute(python, 'run()');
      if (!hasEnded) throw new Error('Python could not finish the record of this run.');
    } catch (error) {
      if (!hostCalls.wasRefusedMemory) throw error;
      // The tracer had no memory left to report the ending itself.
      send({ ending: { kind: 'out-of-memory' } });
      return false;
    }
    if (hostCalls.hasOutsideEffects || python.HEAPU8.length > MAX_BYTES_KEPT) return false;
    restore();
    return true;
  };
}
