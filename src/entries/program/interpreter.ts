// The process in which the command runs Python or JavaScript: the page's worker, with lines of text in place of
// messages. It answers each task as `FrameCommand` describes, in judge/program/task.ts.
//
//   interpreter.mjs javascript
//   interpreter.mjs python SNAPSHOT
//   interpreter.mjs snapshot SNAPSHOT    writes Python's memory once it has started, which takes seconds
import { Console } from 'node:console';
import { readFileSync, writeFileSync } from 'node:fs';
import process from 'node:process';
import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import type { Batch } from '../../judge/program/record.js';
import type { PackedFiles, Task, WorkerBundle } from '../../judge/program/task.js';
import { runJavaScript } from '../../sandbox/javascript/index.js';
import { type PyodideScripts, startPython } from '../../sandbox/python/index.js';
import { unpackPython } from '../../sandbox/python/unpack.js';
import type { Run } from '../../sandbox/serve.js';

/** A program must find no more of Node here than it does in the page, and Pyodide must load as it does there. */
function becomeWorker(): void {
  // Node loads this class on first use, and needs its own globals for that.
  new Response();
  Reflect.deleteProperty(globalThis, 'process');
  Object.assign(globalThis, {
    self: globalThis,
    WorkerGlobalScope: { [Symbol.hasInstance]: (value: unknown) => value === globalThis },
    location: new URL('about:blank'),
    console: new Console(new Writable({ write: (_text, _encoding, done) => done() })),
  });
}

/** The data that a script of dist/ gives to the page. */
function exportsOf<Data>(file: string): Data {
  const script = readFileSync(new URL(`../${file}`, import.meta.url), 'utf8');
  return JSON.parse(script.slice(script.indexOf('exports={') + 'exports='.length, script.lastIndexOf(';'))) as Data;
}

/** Pyodide, with more options for its loader. */
async function pyodideWith(options: object, onLoad?: (pyodide: unknown) => void): Promise<PyodideScripts> {
  const packed: PackedFiles = {};
  for (const [name, pieces] of Object.entries(exportsOf<WorkerBundle>('program/python.worker.js').files))
    packed[name] = pieces.map((file) => exportsOf<{ piece: string }>(file).piece);
  const scripts = await unpackPython(packed);
  return {
    ...scripts,
    async loadPyodide(usual) {
      const pyodide = await scripts.loadPyodide({ ...usual, ...options });
      onLoad?.(pyodide);
      return pyodide;
    },
  };
}

async function writeSnapshot(file: string): Promise<void> {
  let pyodide!: { makeMemorySnapshot(): Uint8Array };
  await startPython(await pyodideWith({ _makeSnapshot: true }, (loaded) => (pyodide = loaded as typeof pyodide)));
  writeFileSync(file, pyodide.makeMemorySnapshot());
}

async function serveLines(run: Run): Promise<void> {
  // Keep a reference to this function, because a student's program may replace it.
  const { stringify } = JSON;
  const send = (message: Batch | boolean) => void process.stdout.write(`${stringify(message)}\n`);
  // Node needed this class until Python had loaded.
  Reflect.deleteProperty(globalThis, 'Buffer');
  send(true);
  for await (const line of createInterface({ input: process.stdin })) {
    try {
      send(await run(JSON.parse(line) as Task, send));
    } catch (error) {
      send({ ending: { kind: 'exception', message: String(error) } });
      send(false);
    }
  }
}

const [mode, snapshot] = process.argv.slice(2);
becomeWorker();
if (mode === 'snapshot') await writeSnapshot(snapshot);
else if (mode === 'javascript') await serveLines(runJavaScript);
else await serveLines(await startPython(await pyodideWith({ _loadSnapshot: readFileSync(snapshot) }), true));
process.exit();
