// Builds, runs and records Java programs with the machine's JDK.
import { readFile } from 'node:fs/promises';
import { delimiter, dirname, join, posix } from 'node:path';
import type { Data, Outcome } from '../../../judge/program/outcome.js';
import { type Files, filesAround } from '../../../judge/program/program-files.js';
import type { RecordFile } from '../../../judge/program/record-file.js';
import type { Ending } from '../../../judge/program/record.js';
import { DIST } from '../paths.js';
import { CALLER, callerSource, callOf, type Entry, ordersOf } from './java-call.js';
import { LAUNCHER_CLASS, LAUNCHER_SOURCE, ORDERS_FILE, REPORT_MARK } from './java-launcher.js';
import { type JavaSource, javaSources, neededByFirst } from './java-sources.js';
import {
  allowedFiles,
  filesWhere,
  notCompiling,
  runnerOf,
  type Setting,
  settingsFor,
  signalMessage,
  toolFailure,
} from './process-program.js';
import type { Finished, Folder, Sandbox } from './sandbox.js';
import type { BuiltProgram, RunSettings, Toolchain } from './toolchain.js';
import { findTool } from './tools.js';

/** A quick start with few threads, and the same behaviour on every machine. */
const JVM_FLAGS = [
  ...['-XX:+UseSerialGC', '-XX:TieredStopAtLevel=1', '-XX:-UsePerfData', '-XX:ActiveProcessorCount=1'],
  ...['-Xms16m', '-Xmx512m', '-Xss8m', '-Djava.awt.headless=true', '-Duser.language=en', '-Duser.country=US'],
  ...['file', 'stdout', 'stderr'].map((name) => `-D${name}.encoding=UTF-8`),
];
/** Joining strings in the old way saves each run a third of its start. */
const JAVAC_FLAGS = ['-encoding', 'UTF-8', '-g', '-proc:none', '-nowarn', '-XDstringConcat=inline', '-d', '.'];
const SLEEP =
  /(?<![\w.])(?:(?:java\.lang\.)?Thread(?:\.currentThread\(\))?|(?:java\.util\.concurrent\.)?TimeUnit\.[A-Z]+)\.sleep\(/g;
const LIBRARY = /package ((?:javafx|org|com|edu|acm|stanford|processing)\b\S*) does not exist/;
const RECORD_FILE = 'run.json';

interface Jdk {
  sandbox: Sandbox;
  java: string;
  compile(files: Files, classPath?: string): Promise<{ folder: Folder; compiled: Finished }>;
  launcher(): Promise<string>;
  recorder(): Promise<string>;
}

function jdkOf(sandbox: Sandbox, javac: string): Jdk {
  const compile: Jdk['compile'] = async (files, classPath) => {
    const folder = await sandbox.folder(files);
    const args = [
      ...JVM_FLAGS.map((flag) => `-J${flag}`),
      ...JAVAC_FLAGS,
      '-cp',
      classPath ?? '.',
      ...Object.keys(files),
    ];
    const readOnly = classPath ? [classPath] : [];
    return { folder, compiled: await sandbox.run({ command: javac, args, folder, readOnly, writable: [folder.path] }) };
  };
  /** Our own classes are compiled once for the whole class, and removed when the command ends. */
  function once(name: string, read: () => Promise<string>): () => Promise<string> {
    let path: Promise<string> | undefined;
    return () =>
      (path ??= read().then(async (text) => {
        const { folder, compiled } = await compile({ [name]: text });
        if (compiled.code !== 0) throw toolFailure('javac, which must be version 11 or later,', compiled);
        return folder.path;
      }));
  }
  return {
    sandbox,
    // The `java` on the PATH may be older than the compiler.
    java: join(dirname(javac), 'java'),
    compile,
    launcher: once('Launcher.java', () => Promise.resolve(LAUNCHER_SOURCE)),
    recorder: once('MazeRecord.java', () => readFile(join(DIST, 'program', 'MazeRecord.java'), 'utf8')),
  };
}

/** The compiler's first error. Throws if that is not surely a mistake in the program. */
function firstError(compiled: Finished, sources: JavaSource[]): Omit<Ending, 'kind'> {
  const [, path, line, text, symbol] =
    /^(.+\.java):(\d+): error: (.*)(?:\r?\n.*\r?\n.*\r?\n\s*symbol:\s*(.*))?/m.exec(compiled.stderr) ?? [];
  if (!text || compiled.limit) throw toolFailure('javac', compiled);
  const library = LIBRARY.exec(text)?.[1];
  if (library)
    throw new Error(`The program needs the library ${library}, which is not among its files or the lesson's.`);
  const file = sources.find((source) => source.path === path.replaceAll('\\', '/'))?.name;
  return { message: (symbol ? `${text}: ${symbol}` : text).slice(0, 300), file, line: Number(line) };
}

interface Report {
  /** Null if the program has neither the method nor a `main`. */
  entry?: Entry | null;
  value?: Data;
  error?: [type: string, message: string | null, calls: [owner: string, line: number][]];
}

const reportIn = (stderr: string): Report =>
  Object.assign(
    {},
    ...stderr
      .split('\n')
      .flatMap((line) => (line.startsWith(REPORT_MARK) ? [JSON.parse(line.slice(REPORT_MARK.length)) as Report] : [])),
  ) as Report;

function endingOf([type, said, calls]: NonNullable<Report['error']>, sources: JavaSource[]): Ending {
  const places = calls.flatMap(([owner, line]) => {
    const source = sources.find(({ classes }) => classes.includes(owner.split('$')[0]));
    return source ? [{ file: source.name, line }] : [];
  });
  const message = [type.split(/[.$]/).at(-1), said].filter(Boolean).join(': ').slice(0, 300);
  if (type === 'java.awt.HeadlessException')
    throw new Error('The program opens a window, so it cannot be tested here.');
  if (type === 'java.lang.OutOfMemoryError') return { kind: 'out-of-memory', message };
  if (type !== 'java.lang.StackOverflowError') return { kind: 'exception', message, ...places[0] };
  // Where the stack runs out is chance, so the line is that of a call which repeats.
  return { kind: 'too-deep', message, ...places.slice(10).sort((a, b) => a.line - b.line)[0] };
}

async function build(jdk: Jdk, files: Files, settings: RunSettings): Promise<BuiltProgram> {
  const { sandbox, java } = jdk;
  const { call } = settings.assignment;
  const own = allowedFiles(files, settings.files);
  const launcher = await jdk.launcher();
  const compile = (some: JavaSource[]) =>
    jdk.compile(
      Object.fromEntries(some.map(({ path, text }) => [path, text.replace(SLEEP, `${LAUNCHER_CLASS}.sleep(`)])),
      launcher,
    );

  let sources = javaSources(own, settings.files, /(\w+)\([^()]*\)\s*$/.exec(call ?? '')?.[1]);
  if (sources.length === 0) throw new Error('The Java files are only tests, and hold no program.');
  let { folder, compiled } = await compile(sources);
  // A file that the program does not use, such as a draft, need not compile.
  if (compiled.code !== 0 && neededByFirst(sources).length < sources.length) {
    await folder.remove();
    sources = neededByFirst(sources);
    ({ folder, compiled } = await compile(sources));
  }
  if (compiled.code !== 0) {
    await folder.remove();
    return notCompiling(firstError(compiled, sources));
  }

  const data = Object.fromEntries(
    filesAround(
      sources[0].name,
      '',
      filesWhere(own, (name) => !/\.(java|class)$/i.test(name)),
    ),
  );
  const settingOn = settingsFor(sources.map(({ text }) => text).join('\n'), data, settings);
  const classes = sources.flatMap((source) => source.classes).join(' ');
  let [chosen, canCall]: [Entry | undefined, boolean] = [undefined, false];

  function launch({ task, args }: Setting) {
    const wanted = callOf(task);
    canCall = wanted !== undefined;
    return {
      command: java,
      args: [...JVM_FLAGS, '-cp', [launcher, folder.path, '.'].join(delimiter), LAUNCHER_CLASS, ...args],
      readOnly: [launcher, folder.path],
      files: { [ORDERS_FILE]: `${[classes, ...(wanted ? ordersOf(wanted) : [])].join('\n')}\n` },
    };
  }

  function read(finished: Finished): Pick<Outcome, 'ending' | 'value' | 'notes'> {
    const { entry, value, error } = reportIn(finished.stderr);
    if (entry === undefined) throw toolFailure('java', finished);
    if (entry === null && call && !canCall)
      throw new Error(`The program has no main method, and "${call}" cannot be called in Java.`);
    if (entry === null) {
      const types = 'The grid can be a char[][] or a String[], and a cell is an int[].';
      const message = call
        ? `There is no method for ${call}, and no main method. ${types}`
        : 'There is no main method.';
      return { ending: { kind: 'syntax-error', message }, notes: [] };
    }
    const usesGrid = entry[1] !== 'main' && /\bgrid\b/.test(call ?? '');
    const notes: Outcome['notes'] = usesGrid ? [{ kind: 'read', from: 'names', name: 'grid' }] : [];
    if (error) return { ending: endingOf(error, sources), notes };
    if (finished.signal) return { ending: { kind: 'exception', message: signalMessage(finished.signal) }, notes };
    return { ending: { kind: 'finished' }, value, notes };
  }

  const run = runnerOf(sandbox, {
    startSeconds: 0.7,
    settingOn,
    launch,
    notice: ({ stderr }) => (chosen ??= reportIn(stderr).entry ?? undefined),
    read: (finished) => Promise.resolve(read(finished)),
  });

  const record: BuiltProgram['record'] = async (test, momentLimit) => {
    if (!chosen) await run(test, 1000);
    if (!chosen) throw new Error('The program has nothing to run.');
    const { task, files: given, args, input } = settingOn(test);
    const wanted = chosen[1] === 'main' ? undefined : callOf(task);
    const main = sources.find((source) => source.classes.includes(chosen![0].split('$')[0]))!;
    const code = neededByFirst([main, ...sources]).map(({ path, text }) => [path, text]);
    if (wanted) code.unshift([posix.join(posix.dirname(main.path), `${CALLER}.java`), callerSource(wanted, chosen)]);
    const recorder = await jdk.recorder();
    const [work, out] = await Promise.all([
      sandbox.folder({ ...given, ...Object.fromEntries(code) }),
      sandbox.folder({ [RECORD_FILE]: '' }),
    ]);
    try {
      const file = join(out.path, RECORD_FILE);
      const options = [
        '--out',
        file,
        ...(momentLimit ? ['--moments', `${momentLimit}`] : []),
        ...code.map(([path]) => path),
      ];
      const finished = await sandbox.run({
        command: java,
        args: [...JVM_FLAGS, '-cp', recorder, 'MazeRecord', ...options, '--', ...args],
        folder: work,
        readOnly: [recorder],
        writable: [file],
        input,
        cpuSeconds: 20,
        wallSeconds: 60,
      });
      const text = await readFile(file, 'utf8');
      if (!text) throw toolFailure('The recorder', finished);
      return JSON.parse(text) as RecordFile;
    } finally {
      await Promise.all([work.remove(), out.remove()]);
    }
  };
  return { run, record, close: () => folder.remove() };
}

export function javaToolchain(sandbox: Sandbox): Toolchain {
  const javac = findTool('javac');
  const jdk = javac && jdkOf(sandbox, javac.path);
  return {
    title: 'Java',
    extension: /\.java$/i,
    missingTools: () => (jdk ? [] : ['javac']),
    build: (files, settings) =>
      jdk ? build(jdk, files, settings) : Promise.reject(new Error('javac is not installed.')),
  };
}
