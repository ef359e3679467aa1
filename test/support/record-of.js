// Runs a Task in this process, with the tracers that the sandbox uses. As there, Python is kept while it is clean.
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { readOutcome } from '../../src/judge/program/recording.ts';
import { PROGRAM_LIMITS } from '../../src/judge/program/task.ts';

/** Node cannot import a .py file as text, so the tracer is bundled first. */
export async function loadPython() {
  const { loadPyodide } = await import('pyodide');
  const { default: createModule } = await import('pyodide/pyodide.asm.mjs');
  const resolveDir = fileURLToPath(new URL('../../src/sandbox/python', import.meta.url));
  const contents = `export * from './index.ts'; export * from '../../judge/program/task.ts';`;
  const options = {
    stdin: { contents, resolveDir },
    bundle: true,
    write: false,
    format: 'esm',
    loader: { '.py': 'text' },
  };
  const { outputFiles } = await build(options);
  const bundle = await import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString('base64')}`);
  const run = await bundle.startPython({ loadPyodide, createModule });
  return (task, send) => {
    // The bundle has its own copy of the limits, which a test may have lowered.
    Object.assign(bundle.PROGRAM_LIMITS, PROGRAM_LIMITS);
    const isReusable = run(task, send);
    if (!isReusable) python = undefined;
    return isReusable;
  };
}

let python;
const RUNNERS = {
  python: () => (python ??= loadPython()),
  javascript: async () => (await import('../../src/sandbox/javascript/index.ts')).runJavaScript,
};

const DEFAULTS = {
  language: 'python',
  args: [],
  input: undefined,
  mazeText: '',
  world: { places: [[0, 0]], passages: [[]], costs: [1], start: 0, goals: [0] },
};

let queue = Promise.resolve();

/** Runs wait for each other, as they do in a worker. */
function execute(given) {
  const task = { ...DEFAULTS, ...given };
  const result = queue.then(async () => {
    const batches = [];
    const run = await RUNNERS[task.language]();
    // Node's test runner would take a promise that the program rejects for a failure of the test.
    const listeners = process.listeners('unhandledRejection');
    process.removeAllListeners('unhandledRejection');
    try {
      return { batches, isReusable: await run(task, (batch) => batches.push(batch)) };
    } finally {
      for (const listener of listeners) process.on('unhandledRejection', listener);
    }
  });
  queue = result.catch(() => {});
  return result;
}

/** The Outcome of an untraced run of a task, of which only `source` must be given. */
export async function outcomeOf(given, workLimit = 200_000) {
  const { batches } = await execute({ ...given, workLimit, seed: undefined });
  return readOutcome(JSON.stringify(batches[0]));
}

/** The ProgramRecord of a task, of which only `source` must be given. */
export async function recordOf(given) {
  const { batches, isReusable } = await execute(given);
  const lists = ['moments', 'tables', 'grids', 'paths', 'notes'].map((key) => [
    key,
    batches.flatMap((each) => each[key] ?? []),
  ]);
  return { ...Object.fromEntries(lists), ending: batches.at(-1).ending, isReusable };
}

/** All that a run printed. */
export const outputOf = ({ moments }) => moments.map(({ output }) => output ?? '').join('');
