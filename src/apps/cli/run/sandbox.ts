// Runs students' programs, and the compilers that read them, with limits and out of reach of the user's files.
import { spawn, spawnSync, type ChildProcessWithoutNullStreams } from 'node:child_process';
import {
  chmodSync,
  chownSync,
  mkdirSync,
  mkdtempSync,
  readlinkSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { rm } from 'node:fs/promises';
import { constants, homedir, release, tmpdir } from 'node:os';
import { delimiter, dirname, isAbsolute, join, resolve } from 'node:path';
import { bubblewrapArgs, DISK_BYTES, isRoot, NOBODY } from './bubblewrap.js';
import { findTool, isWithin, toolFolder } from './tools.js';
import { unlessGone, usageIn, type Usage } from './usage.js';

export interface Folder {
  path: string;
  remove(): Promise<void>;
}

export interface Launch {
  /** The folder of a tool that is given by its full path is readable without being named in `readOnly`. */
  command: string;
  args?: readonly string[];
  /** The current folder. A confined program gets a copy at the same path, which is lost when it ends. */
  folder: string | Folder;
  readOnly?: readonly string[];
  /** Existing files or folders, `folder` too, where what is written stays. Only each file's size is limited there. */
  writable?: readonly string[];
  env?: Record<string, string>;
  cpuSeconds?: number;
  memoryBytes?: number;
}

export interface Run extends Launch {
  input?: string;
  wallSeconds?: number;
  /** The most that it may print, on both streams together. */
  outputBytes?: number;
}

export type Limit = 'cpu' | 'memory' | 'processes' | 'disk' | 'output' | 'wall';

export interface Ending {
  code: number | null;
  signal: NodeJS.Signals | null;
  /** The limit that ended the program, if one did. */
  limit?: Limit;
  /** As last measured, so 0 for a very short run. */
  cpuSeconds: number;
}

export interface Finished extends Ending {
  stdout: string;
  stderr: string;
}

/** `kill()` ends all of its processes. `ended` rejects if it could not be started. */
export type Running = ChildProcessWithoutNullStreams & { ended: Promise<Ending> };

export interface Sandbox {
  isConfined: boolean;
  /** Makes a temporary folder with these files, by relative path. */
  folder(files?: Record<string, string | Uint8Array>): Promise<Folder>;
  /** The caller reads the output, and limits it and the time on the clock. */
  spawn(launch: Launch): Running;
  run(run: Run): Promise<Finished>;
}

export interface SandboxOptions {
  isConfined: boolean;
  /** The lesson, the submissions and the output folder: out of sight even inside a folder that programs may read. */
  hidden?: readonly string[];
}

const CPU_SECONDS = 60;
const WALL_SECONDS = 120;
const MEMORY_BYTES = 2 ** 31;
const OUTPUT_BYTES = 2 ** 24;
const THREADS = 128;
const MEASURE_EVERY_MS = 50;
const IS_WINDOWS = process.platform === 'win32';
/** Before Linux 5.14, the kernel counts all of a user's processes towards the limit. */
const COUNTS_BY_NAMESPACE = release().localeCompare('5.14', 'en', { numeric: true }) >= 0;
/** bubblewrap and shells turn a signal into the exit code 128 + its number. */
const FATAL_SIGNALS = [
  'SIGILL',
  'SIGTRAP',
  'SIGABRT',
  'SIGBUS',
  'SIGFPE',
  'SIGKILL',
  'SIGSEGV',
  'SIGXCPU',
  'SIGXFSZ',
] as const;

/** What is still to be ended or removed when this process exits, the newest last. */
const cleanUps = new Set<() => void>();
let isCleaningUp = false;

function cleanUpAtExit(): void {
  if (isCleaningUp) return;
  isCleaningUp = true;
  process.on('exit', () => [...cleanUps].reverse().forEach(unlessGone));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
}

function makeFolder(files: Record<string, string | Uint8Array> = {}): Folder {
  // Only the user can enter the outer folder. The inner one must be open to the user that the program runs as.
  const outer = realpathSync(mkdtempSync(join(tmpdir(), 'maze-animator-')));
  const path = join(outer, 'work');
  const everything = { recursive: true, force: true, maxRetries: 3 };
  const removeNow = () => rmSync(outer, everything);
  cleanUps.add(removeNow);
  mkdirSync(path);
  chmodSync(path, 0o777);
  for (const [name, content] of Object.entries(files)) {
    const file = resolve(path, name);
    if (!isWithin(file, path)) throw new Error(`The file ${name} would be outside the program's folder.`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content);
    for (let part = file; part !== path; part = dirname(part)) chmodSync(part, 0o777);
  }
  const remove = async () => {
    // A folder that a program has made impossible to remove must not stop the marking.
    await rm(outer, everything).catch(() => undefined);
    cleanUps.delete(removeNow);
  };
  return { path, remove };
}

function environment({ command, env }: Launch, folder: string, isConfined: boolean): NodeJS.ProcessEnv {
  const paths = isConfined ? ['/usr/local/bin', '/usr/bin', '/bin'] : [process.env['PATH'] ?? ''];
  return {
    PATH: [...(isAbsolute(command) ? [dirname(command)] : []), ...paths].join(delimiter),
    HOME: isConfined ? '/tmp' : folder,
    LANG: process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8',
    // Numerical libraries would start a thread for each core, and the C library reserves memory for each thread.
    OMP_NUM_THREADS: '1',
    MALLOC_ARENA_MAX: '2',
    ...(IS_WINDOWS && { SystemRoot: process.env['SystemRoot'], TEMP: folder, TMP: folder }),
    ...env,
  };
}

/** The command that sets the kernel's limits and then becomes the program. */
function limiter(cpuSeconds: number, memoryBytes: number, isConfined: boolean): string[] {
  const cpu = Math.ceil(cpuSeconds);
  if (!isConfined && !findTool('prlimit')) return IS_WINDOWS ? [] : ['sh', '-c', `ulimit -St ${cpu}; exec "$@"`, 'sh'];
  // A limit on address space would stop Java and WebAssembly, which reserve far more than they use.
  const limits = [`--cpu=${cpu}:${cpu + 1}`, `--data=${memoryBytes}`, `--fsize=${DISK_BYTES}`, '--core=0'];
  return ['prlimit', ...limits, ...(isConfined && COUNTS_BY_NAMESPACE ? [`--nproc=${THREADS}`] : []), '--'];
}

function start(launch: Launch, { isConfined, hidden = [] }: SandboxOptions): Running {
  const { command, args = [], writable = [], cpuSeconds = CPU_SECONDS, memoryBytes = MEMORY_BYTES } = launch;
  const folder = typeof launch.folder === 'string' ? launch.folder : launch.folder.path;
  const line = [...limiter(cpuSeconds, memoryBytes, isConfined), command, ...args];
  if (isConfined) {
    const tool = isAbsolute(command) && !isWithin(command, folder) ? [toolFolder(command)] : [];
    const readOnly = [...tool, ...(launch.readOnly ?? [])];
    const view = { folder, readOnly, writable, hidden: [...hidden, homedir(), tmpdir()] };
    line.unshift(findTool('bwrap')?.path ?? 'bwrap', ...bubblewrapArgs(view));
    if (isRoot()) for (const path of writable) chownSync(path, NOBODY, NOBODY);
  }
  const child = spawn(line[0]!, line.slice(1), {
    cwd: folder,
    env: environment(launch, folder, isConfined),
    // A session of its own has no terminal to type into, and can be ended as a whole.
    detached: !IS_WINDOWS,
    stdio: ['pipe', 'pipe', 'pipe', isConfined ? 'pipe' : 'ignore'],
  }) as ChildProcessWithoutNullStreams;
  // A program need not read its input.
  child.stdin.on('error', () => undefined);

  const { pid } = child;
  const kill = () => {
    if (!pid || !cleanUps.has(kill)) return false;
    if (IS_WINDOWS) spawnSync('taskkill', ['/pid', `${pid}`, '/t', '/f']);
    else unlessGone(() => process.kill(-pid, 'SIGKILL'));
    return true;
  };
  cleanUps.add(kill);

  let info = '';
  child.stdio[3]?.on('data', (chunk) => (info += String(chunk)));
  const measure = (): Usage | undefined => {
    if (!isConfined) return usageIn('/proc', pid);
    const proc = `/proc/${/"child-pid": *(\d+)/.exec(info)?.[1]}/root/proc`;
    // Until bubblewrap has changed its root, this is the machine's own /proc, where `self` exists.
    return unlessGone(() => readlinkSync(`${proc}/self`)) ? undefined : usageIn(proc);
  };
  let limit: Limit | undefined;
  let used = 0;
  const timer = setInterval(() => {
    const usage = measure();
    if (!usage) return;
    used = Math.max(used, usage.cpuSeconds);
    if (used > cpuSeconds) limit ??= 'cpu';
    if (usage.memoryBytes > memoryBytes) limit ??= 'memory';
    if (usage.threads > 2 * THREADS) limit ??= 'processes';
    if (limit) kill();
  }, MEASURE_EVERY_MS).unref();

  const ended = new Promise<Ending>((done, fail) => {
    const finish = () => {
      if (!IS_WINDOWS) kill();
      clearInterval(timer);
      cleanUps.delete(kill);
    };
    child.on('error', (error) => {
      finish();
      fail(error);
    });
    child.on('exit', (code, direct) => {
      finish();
      const signal = direct ?? FATAL_SIGNALS.find((name) => code === 128 + constants.signals[name]) ?? null;
      if (signal === 'SIGXCPU') limit ??= 'cpu';
      if (signal === 'SIGXFSZ') limit ??= 'disk';
      done({ code: signal ? null : code, signal, cpuSeconds: used, ...(limit && { limit }) });
    });
  });
  ended.catch(() => undefined);
  return Object.assign(child, { kill, ended });
}

async function runToEnd(run: Run, options: SandboxOptions): Promise<Finished> {
  const { input = '', wallSeconds = WALL_SECONDS, outputBytes = OUTPUT_BYTES } = run;
  const child = start(run, options);
  let limit: Limit | undefined;
  const stop = (reason: Limit) => {
    limit ??= reason;
    child.kill();
    // Without the sandbox, a process that has left the session could hold these open for ever.
    child.stdout.destroy();
    child.stderr.destroy();
  };
  let room = outputBytes;
  const read = (stream: Running['stdout']) =>
    new Promise<string>((done) => {
      const chunks: Buffer[] = [];
      stream.on('data', (chunk: Buffer) => {
        chunks.push(chunk.subarray(0, Math.max(room, 0)));
        room -= chunk.length;
        if (room < 0) stop('output');
      });
      stream.on('close', () => done(Buffer.concat(chunks).toString()));
    });
  const timer = setTimeout(stop, wallSeconds * 1000, 'wall');
  child.stdin.end(input);
  try {
    const [ending, stdout, stderr] = await Promise.all([child.ended, read(child.stdout), read(child.stderr)]);
    return { ...ending, stdout, stderr, ...(limit && { limit }) };
  } finally {
    clearTimeout(timer);
  }
}

async function whyNotConfined(sandbox: Sandbox): Promise<string | undefined> {
  if (process.platform !== 'linux') return 'the sandbox needs Linux';
  if (!findTool('bwrap')) return 'bubblewrap is not installed (on Debian or Ubuntu: sudo apt install bubblewrap)';
  const folder = await sandbox.folder();
  const { code, stderr } = await sandbox.run({ command: 'true', folder }).finally(() => folder.remove());
  return code === 0 ? undefined : `bubblewrap does not work here (${stderr.trim().split('\n')[0]})`;
}

/** Rejects if programs are to be confined and this machine cannot do it. */
export async function openSandbox(options: SandboxOptions): Promise<Sandbox> {
  cleanUpAtExit();
  const sandbox: Sandbox = {
    isConfined: options.isConfined,
    folder: (files) => Promise.resolve(files).then(makeFolder),
    spawn: (launch) => start(launch, options),
    run: (run) => runToEnd(run, options),
  };
  const reason = options.isConfined && (await whyNotConfined(sandbox));
  if (!reason) return sandbox;
  throw new Error(
    `Students' programs cannot be confined, because ${reason}. Nothing was run.\n` +
      'Inside a container or a virtual machine that holds nothing private, add --no-sandbox. ' +
      'The programs can then read and change your files, and use the network.',
  );
}
