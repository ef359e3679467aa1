// Builds and runs C and C++ programs with the machine's compiler.
import { join, posix } from 'node:path';
import { type Files, filesAround } from '../../../judge/program/program-files.js';
import type { Ending } from '../../../judge/program/record.js';
import { bestOf } from '../../../judge/testing/reader.js';
import { withLocalPaths } from './maze-files.js';
import {
  allowedFiles,
  bareCode,
  filesWhere,
  mainScore,
  notCompiling,
  runnerOf,
  settingsFor,
  signalMessage,
  toolFailure,
} from './process-program.js';
import type { Finished, Folder, Sandbox } from './sandbox.js';
import type { BuiltProgram, RunSettings, Toolchain } from './toolchain.js';
import { findTool, type Tool } from './tools.js';

interface Language extends Pick<Toolchain, 'title' | 'extension'> {
  /** The first that the machine has is used. */
  compilers: string[];
  /** The flags of each attempt. A program that one version of the language accepts is not at fault. */
  attempts: string[][];
}

const C: Language = {
  title: 'C',
  extension: /\.c$/i,
  compilers: ['gcc', 'clang', 'cc'],
  attempts: [['-std=gnu17', '-fcommon'], ['-std=gnu2x']],
};
const CPP: Language = {
  title: 'C++',
  extension: /\.(cpp|cc|cxx|c\+\+)$/i,
  compilers: ['g++', 'clang++', 'c++'],
  attempts: [['-std=gnu++17'], ['-std=gnu++2a']],
};

const CODE = /\.([ch](pp|xx|\+\+)?|cc|hh|tpp)$/i;
const HAS_MAIN = /\bmain\s*\([^)]*\)\s*(try\s*)?\{/;
const IS_LINUX = process.platform === 'linux';
const PROGRAM = '.program.exe';
const SUPPORT_FILE = '.support.c';

/** Linked into each program. Pauses take no time, as in the page, and a crash prints the addresses of its calls. */
const SUPPORT = String.raw`
#ifdef __linux__
#include <signal.h>
#include <stdio.h>
#include <time.h>
#ifdef __cplusplus
extern "C" {
#endif
__attribute__((weak)) unsigned skip_sleep(void) __asm__("sleep");
__attribute__((weak)) int skip_usleep(void) __asm__("usleep");
__attribute__((weak)) int skip_nanosleep(void) __asm__("nanosleep");
unsigned skip_sleep(void) { return 0; }
int skip_usleep(void) { return 0; }
int skip_nanosleep(void) { return 0; }
#ifdef __GLIBC__
int backtrace(void **, int);
static char *stack_top, spare_stack[1 << 16];
static void report(int number, siginfo_t *info, void *context) {
  void *calls[40];
  int count = backtrace(calls, 40);
  long depth = stack_top - (char *)info->si_addr;
  dprintf(2, "\nmaze-animator-crash %d", number == SIGSEGV && depth > 1L << 20 && depth < 1L << 30);
  /* The third is the instruction that failed. Each later one is just after a call. */
  for (int i = 2; i < count; i++) dprintf(2, " %p", (char *)calls[i] - (i > 2));
  raise(number);
}
__attribute__((constructor)) static void watch(void) {
  static const int numbers[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
  static struct sigaction action;
  static stack_t stack;
  void *first;
  backtrace(&first, 1); /* The first call loads a library, which is not safe after a crash. */
  stack_top = (char *)&first;
  stack.ss_sp = spare_stack;
  stack.ss_size = sizeof spare_stack;
  sigaltstack(&stack, 0);
  action.sa_sigaction = report;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
  for (int i = 0; i < 5; i++) sigaction(numbers[i], &action, 0);
}
#endif
#ifdef __cplusplus
}
#endif
#endif
`;

/** The main file, and the files to link with it: those with no `main` of their own, which no other file includes. */
function unitsOf(code: Files, own: Files, { extension }: Language): string[] {
  const includes = Object.values(code).flatMap((text) => [...text.matchAll(/^[ \t]*#\s*include\s*"([^"\n]+)"/gm)]);
  const included = new Set(includes.map(([, name]) => posix.basename(name)));
  const units = Object.keys(code).filter((name) => extension.test(name) && !included.has(posix.basename(name)));
  const mains = units.filter((name) => HAS_MAIN.test(bareCode(code[name])));
  const main = bestOf(mains, (name) => mainScore(name, code[name]) + 20 * Number(name in own));
  return [...(main ? [main] : []), ...units.filter((name) => !mains.includes(name))];
}

/** The compiler's first error. Throws if that is not surely a mistake in the program. */
function firstError(compiled: Finished, { assignment }: RunSettings): Omit<Ending, 'kind'> {
  const { stderr, limit } = compiled;
  const header = /fatal error: '?([^\s:']+)'?(?:: No such file| file not found).*\n.*include\s*</.exec(stderr)?.[1];
  if (header) throw new Error(`The program needs <${header}>, which this machine does not have.`);
  if (assignment.call && /undefined reference to .main'|"_main", referenced/.test(stderr))
    throw new Error(
      'A C or C++ program needs a main function that prints its answer, since program-call cannot call it.',
    );
  const [, file, line, text] = /^(?:\.\/)?(.+?):(\d+):(?:\d+:)? (?:fatal )?error: (.*)/m.exec(stderr) ?? [];
  const message =
    text ??
    /(undefined reference to|multiple definition of|Undefined symbols|duplicate symbol)[^;\n]*/.exec(stderr)?.[0];
  if (limit || !message || file === SUPPORT_FILE) throw toolFailure('The compiler', compiled);
  return { message: message.slice(0, 300), ...(file && { file, line: Number(line) }) };
}

function crashReader(sandbox: Sandbox, folder: Folder, code: Files): (finished: Finished) => Promise<Ending> {
  const addr2line = findTool('addr2line');
  async function placesOf(addresses: string[]): Promise<{ file: string; line: number }[]> {
    if (!addr2line || addresses.length === 0) return [];
    const { stdout } = await sandbox.run({ command: addr2line.path, args: ['-e', PROGRAM, ...addresses], folder });
    return [...stdout.matchAll(/^(.+):(\d+)/gm)]
      .map(([, path, line]) => ({ file: posix.relative(folder.path, path), line: Number(line) }))
      .filter(({ file }) => file in code);
  }
  return async ({ signal, stderr }) => {
    if (!signal) return { kind: 'finished' };
    const [, isTooDeep, addresses = ''] = /^maze-animator-crash (\d)(.*)/m.exec(stderr) ?? [];
    const places = await placesOf(addresses.match(/0x\w+/g) ?? []);
    // Where the stack runs out is chance, so the line is that of a call which repeats.
    if (isTooDeep === '1') {
      const place = bestOf(places.slice(1), ({ line }) => -line);
      return {
        kind: 'too-deep',
        message: 'Stack overflow: the calls went too deep, or a local array is too large.',
        ...place,
      };
    }
    const [, type, what] = /throwing an instance of '(.*)'(?:\n\s*what\(\):\s*(.*))?/.exec(stderr) ?? [];
    if (type === 'std::bad_alloc') return { kind: 'out-of-memory', message: 'The program used too much memory.' };
    const said = type ? [type, what].filter(Boolean).join(': ') : /Assertion .* failed/.exec(stderr)?.[0];
    return { kind: 'exception', message: said?.slice(0, 300) ?? signalMessage(signal), ...places[0] };
  };
}

async function build(
  sandbox: Sandbox,
  language: Language,
  compiler: Tool,
  files: Files,
  settings: RunSettings,
): Promise<BuiltProgram> {
  const own = allowedFiles(files, settings.files);
  const entries = Object.entries(filesWhere({ ...own, ...settings.files }, (name) => CODE.test(name)));
  const code = Object.fromEntries(entries.map(([name, text]) => [name, withLocalPaths(text)]));
  const units = unitsOf(code, own, language);
  const folder = await sandbox.folder({ ...own, ...settings.files, ...code, [SUPPORT_FILE]: SUPPORT });
  const includes = [...new Set(['.', ...Object.keys(code).map(posix.dirname)])].flatMap((path) => [
    '-idirafter',
    `./${path}`,
  ]);
  // Without optimization, a program with undefined behaviour most likely does what its author saw it do.
  const flags = ['-O0', '-g1', '-w', ...(IS_LINUX ? ['-no-pie', '-pthread'] : []), '-o', PROGRAM];
  const compile = (version: string[], names: string[]) => {
    const inputs = ['-x', language === C ? 'c' : 'c++', ...names.map((name) => `./${name}`), SUPPORT_FILE];
    const args = [...version, ...flags, ...includes, ...inputs, '-lm'];
    // clang++ is a link to clang, which then needs to be told to link the C++ library.
    if (language === CPP && /clang[^/]*$/.test(compiler.path)) args.unshift('--driver-mode=g++');
    return sandbox.run({
      command: compiler.path,
      args,
      folder,
      writable: [folder.path],
      env: { LC_ALL: 'C' },
      cpuSeconds: 30,
    });
  };
  try {
    const [usual, newer] = language.attempts;
    const first = await compile(usual, units);
    const works = async (version: string[], names: string[]) =>
      !first.limit && (await compile(version, names)).code === 0;
    // The last attempt leaves out other files, which may be drafts that the program does not use.
    if (first.code !== 0 && !(await works(newer, units)) && !(units.length > 1 && (await works(usual, [units[0]])))) {
      await folder.remove();
      return notCompiling(firstError(first, settings));
    }
  } catch (error) {
    await folder.remove();
    throw error;
  }
  const data = Object.fromEntries(
    filesAround(
      units[0],
      '',
      filesWhere(own, (name) => !CODE.test(name)),
    ),
  );
  const endingOf = crashReader(sandbox, folder, code);
  const program = join(folder.path, PROGRAM);
  const run = runnerOf(sandbox, {
    startSeconds: 0.2,
    settingOn: settingsFor(Object.values(code).join('\n'), data, settings),
    launch: ({ args }) => ({ command: program, args, readOnly: [compiler.folder] }),
    read: async (finished) => ({ ending: await endingOf(finished) }),
  });
  return { run, close: () => folder.remove() };
}

function toolchainOf(sandbox: Sandbox, language: Language): Toolchain {
  const { title, extension, compilers } = language;
  const compiler = compilers.map(findTool).find(Boolean);
  return {
    title,
    extension,
    missingTools: () => (compiler ? [] : [compilers[0]]),
    build: (files, settings) =>
      compiler
        ? build(sandbox, language, compiler, files, settings)
        : Promise.reject(new Error(`${compilers[0]} is not installed.`)),
  };
}

export const cToolchain = (sandbox: Sandbox): Toolchain => toolchainOf(sandbox, C);
export const cppToolchain = (sandbox: Sandbox): Toolchain => toolchainOf(sandbox, CPP);
