// Gives tasks to the page's Python or JavaScript, in a confined process that serves one student only.
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Outcome } from '../../../judge/program/outcome.js';
import type { Ending, ProgramRecord } from '../../../judge/program/record.js';
import { emptyOutcome, readOutcome, Recording } from '../../../judge/program/recording.js';
import { PROGRAM_LIMITS, type Task } from '../../../judge/program/task.js';
import { DIST } from '../paths.js';
import type { Folder, Launch, Running, Sandbox } from './sandbox.js';

const SCRIPT = join(DIST, 'cli/interpreter.mjs');
/** Longer than the page waits, so that a busy machine does not leave a student with no mark. */
const SECONDS_FOR_TASK = 1.5 * PROGRAM_LIMITS.seconds;
const CPU_SECONDS = 300;
/** The most that a process may send for one task, which is more than a record may have. */
const MAX_BYTES = 2 ** 28;

const launchOf = (folder: Folder, args: string[]): Launch => ({
  command: process.execPath,
  args: [SCRIPT, ...args],
  folder,
  readOnly: [SCRIPT, join(DIST, 'program')],
  cpuSeconds: CPU_SECONDS,
});

const startFailure = (stderr: string) =>
  new Error(`The interpreter could not be started: ${/^\w*Error.*/m.exec(stderr)?.[0] ?? stderr.trim().slice(-300)}`);

/** Python takes seconds to start, and a tenth of that from a copy of its memory. The file lasts until the command ends. */
export async function makePythonSnapshot(sandbox: Sandbox): Promise<string> {
  const folder = await sandbox.folder();
  const file = join(folder.path, 'python.snapshot');
  const { code, stderr } = await sandbox.run({ ...launchOf(folder, ['snapshot', file]), writable: [folder.path] });
  if (code !== 0) throw startFailure(stderr);
  return file;
}

export class InterpreterProcess {
  #started: { child: Running; lines: AsyncIterator<string, undefined> } | undefined;

  /** With a snapshot the language is Python, and without one it is JavaScript. */
  constructor(
    readonly sandbox: Sandbox,
    readonly folder: Folder,
    readonly snapshot?: string,
  ) {}

  protected launch(): Launch {
    const launch = launchOf(this.folder, this.snapshot ? ['python', this.snapshot] : ['javascript']);
    return { ...launch, readOnly: launch.readOnly!.concat(this.snapshot ?? []) };
  }

  protected messageFor(task: Task): unknown {
    return task;
  }

  async #start() {
    const child = this.sandbox.spawn(this.launch());
    let stderr = '';
    child.stderr.on('data', (chunk) => (stderr = (stderr + String(chunk)).slice(-4000)));
    const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
    if (!(await lines.next()).done) return { child, lines };
    await child.ended;
    throw startFailure(stderr);
  }

  /** Passes each line to `read`, until that returns an ending or the process is lost. */
  async #execute(task: Task, read: (line: string) => Ending | undefined): Promise<Ending> {
    const { child, lines } = (this.#started ??= await this.#start());
    let ending: Ending | undefined;
    function interrupt(kind: Ending['kind']): void {
      ending ??= { kind };
      child.kill();
    }
    let bytes = 0;
    const countBytes = ({ length }: Buffer) => (bytes += length) > MAX_BYTES && interrupt('too-long');
    child.stdout.on('data', countBytes);
    const timer = setTimeout(interrupt, SECONDS_FOR_TASK * 1000, 'timeout');
    child.stdin.write(`${JSON.stringify(this.messageFor(task))}\n`);
    let line: string | undefined;
    while ((line = (await lines.next()).value) !== undefined && line !== 'true' && line !== 'false')
      if (!ending) ending = read(line);
    clearTimeout(timer);
    child.stdout.off('data', countBytes);
    if (line !== 'true') this.close();
    // As in the page, a worker that is lost without a word has run out of memory.
    return ending ?? { kind: (await child.ended).limit === 'cpu' ? 'timeout' : 'out-of-memory' };
  }

  async outcomeOf(task: Task, workLimit: number): Promise<Outcome> {
    let outcome: Outcome | undefined;
    const ending = await this.#execute({ ...task, workLimit }, (line) => (outcome = readOutcome(line)).ending);
    return outcome ?? emptyOutcome(ending);
  }

  async recordOf(task: Task): Promise<ProgramRecord> {
    const recording = new Recording();
    return recording.end(await this.#execute(task, (line) => recording.add(line).ending));
  }

  close(): void {
    this.#started?.child.kill();
    this.#started = undefined;
  }
}
