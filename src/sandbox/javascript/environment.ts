// The globals and modules that a student's program can use: as much of node and of a web page as homework needs.
import { format, inspect } from 'node-inspect-extracted';
import type { Task } from '../../judge/program/task.js';
import { seededRandom } from '../repeatable.js';
import { consoleFor } from './console.js';
import type { Timers } from './event-loop.js';
import { Emitter, fsFor, LineReader, path, TextStream } from './io.js';
import type { Monitor } from './monitor.js';
import { PageStubs } from './page-stubs.js';
import { Terminal } from './terminal.js';
import { isObject } from './values.js';

export const FILE = '/program.js';
/** The file name that a program gets as its argument, if the user gave no arguments. */
const MAZE_FILE = 'maze.txt';
const COLOUR_MODULES = ['chalk', 'colors/safe', 'kleur', 'picocolors', 'cli-color'];
const PAGE_GLOBALS = ['document', '$', 'jQuery', 'localStorage', 'Image'];
const nothing = () => {};

export interface Environment {
  globals: Record<string, unknown>;
  /** The built-in modules, by name. */
  modules: Record<string, unknown>;
  /** The task's other files, by their whole paths. */
  files: Map<string, string>;
}

export function environmentFor(task: Task, monitor: Monitor, timers: Timers): Environment {
  const { Date, performance } = timers.clocks(monitor, task.seed !== undefined);
  const files = new Map(Object.entries(task.files ?? {}).map(([name, text]) => [path.resolve(name), text]));
  const terminal = new Terminal(task, () => supplyMaze({ from: 'input' }), monitor);
  const printError = (text: unknown) => monitor.printError(terminal.notePrinted(String(text)));
  const print = (text: unknown) => monitor.print(terminal.notePrinted(String(text)));
  const page = new PageStubs(task, monitor, timers);

  function supplyMaze(source: { from: 'file' | 'input'; name?: string }): string {
    const text = task.mazeText ?? monitor.halt({ kind: 'needs-squares' });
    monitor.note({ kind: 'read', ...source });
    return text;
  }
  const openFile = (name: string) => files.get(path.resolve(name)) ?? supplyMaze({ from: 'file', name });
  const stdin = Object.assign(new TextStream(() => terminal.read(), timers), { fd: 0 });
  function prompt(question = ''): string {
    // A prompt is not part of the answer.
    printError(question);
    terminal.hasPrompt = String(question).trim() !== '';
    return stdin.takeLine() ?? monitor.halt({ kind: 'needs-input' });
  }

  const screen = { cursorTo: nothing, moveCursor: nothing, clearLine: nothing, clearScreenDown: nothing };
  const stdout = { ...screen, fd: 1, columns: 80, write: (text: unknown) => (print(text), true) };
  const process = Object.assign(new Emitter(), {
    argv: ['node', FILE, ...(task.args.length > 0 || task.omitsMazeArgument ? task.args : [MAZE_FILE])],
    env: {},
    platform: 'linux',
    stdin,
    stdout,
    stderr: { ...stdout, fd: 2, write: (text: unknown) => (printError(text), true) },
    cwd: () => '/',
    exit: () => monitor.halt({ kind: 'finished' }),
    nextTick: (action: (...args: unknown[]) => void, ...args: unknown[]) =>
      void Promise.resolve().then(() => action(...args)),
    hrtime: Object.assign(
      ([seconds, nanoseconds] = [0, 0]) => {
        const since = Math.round(performance.now() * 1e6) - seconds * 1e9 - nanoseconds;
        return [Math.floor(since / 1e9), since % 1e9];
      },
      { bigint: () => BigInt(Math.round(performance.now() * 1e6)) },
    ),
  });

  function createInterface(options: TextStream | { input: TextStream; prompt?: string }): LineReader {
    const { input, prompt: text } = options instanceof TextStream ? { input: options } : options;
    const reader = new LineReader(input, timers, prompt, terminal.asks ? printError : nothing, text);
    monitor.hidden.add(reader);
    return reader;
  }
  const promisify =
    (action: (...args: unknown[]) => void) =>
    (...args: unknown[]) =>
      action === clock.setTimeout
        ? sleep(args[0] as number)
        : new Promise((resolve, reject) =>
            action(...args, (error: unknown, result: unknown) => (error ? reject(error) : resolve(result))),
          );

  const clock = { ...timers.globals, requestAnimationFrame: page.requestAnimationFrame };
  const sleep = (delay: number) => new Promise((resolve) => clock.setTimeout(resolve, delay));
  const console = consoleFor(print, printError, performance);
  const fs = fsFor(openFile, stdin, monitor, timers);
  const readline = { ...screen, createInterface };
  const modules: Record<string, unknown> = {
    ...{ fs, path, process, console, readline, timers: clock },
    'fs/promises': fs.promises,
    'readline/promises': readline,
    'timers/promises': { setTimeout: sleep },
    'prompt-sync': () => prompt,
    'readline-sync': { question: prompt, questionInt: (question: string) => parseInt(prompt(question)) },
    os: { EOL: '\n' },
    url: {
      fileURLToPath: (url: unknown) => new URL(String(url)).pathname,
      pathToFileURL: (name: string) => new URL(`file://${name}`),
    },
    util: { format, inspect, promisify },
    perf_hooks: { performance },
    events: {
      EventEmitter: Emitter,
      once: (emitter: Emitter, event: string) => new Promise((resolve) => emitter.once(event, resolve)),
    },
    canvas: page.stub('canvas'),
    ...Object.fromEntries(COLOUR_MODULES.map((name) => [name, page.colours(name)])),
  };
  for (const module of [...Object.values(modules), stdin, stdout]) if (isObject(module)) monitor.hidden.add(module);

  const alert = (message: unknown) => print(`${String(message)}\n`);
  const globals = {
    ...clock,
    ...seededGlobals(task.seed),
    ...{ console, process, prompt, alert, Date, performance },
    global: globalThis,
    ...Object.fromEntries(PAGE_GLOBALS.map((name) => [name, page.stub(name)])),
    window: page.stub('window', { ...clock, console, prompt, alert, performance }),
  };
  return { globals, modules, files };
}

function seededGlobals(seed: number | undefined) {
  const random = seededRandom(seed);
  const digit = () => Math.floor(random() * 16).toString(16);
  const fields = { ...Object.getOwnPropertyDescriptors(Math), random: { value: random, writable: true } };
  return {
    Math: Object.defineProperties({}, fields),
    crypto: {
      getRandomValues: (numbers: Uint32Array) => (numbers.set(numbers.map(() => random() * 2 ** 32)), numbers),
      randomUUID: () => 'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, digit),
    },
  };
}
