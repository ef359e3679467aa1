// A copy of all that a Python program can change: the WebAssembly memory, and the file system, which is JavaScript objects.

/** As much of Pyodide's Emscripten module as a snapshot needs. */
export interface Machine {
  HEAPU8: Uint8Array;
  FS: object;
  /** With 0, gives the end of the memory that is in use. */
  _sbrk(increment: number): number;
}

/** Copies every object that can be reached from `root`, and gives the function that writes the copies back in place. */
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

/** Gives the function that puts Python back as it is now. Neither may be called while Python runs. */
export function takeSnapshot(machine: Machine): () => void {
  const memory = machine.HEAPU8.slice(0, machine._sbrk(0));
  const restoreFiles = snapshotObjects(machine.FS);
  return () => {
    machine.HEAPU8.fill(0, memory.length, machine._sbrk(0));
    machine.HEAPU8.set(memory);
    restoreFiles();
  };
}
