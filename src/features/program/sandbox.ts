// The page's side of the sandbox: one hidden frame for the whole page, and the workers in it.
import { MazeError } from '../../core/errors.js';
import { distFileAddress, heldDistFile, loadDistFile, missingFile } from '../../element/dist-files.js';
import { PROGRAM_LANGUAGES, type ProgramLanguage } from '../../judge/program/languages.js';
import type { FrameCommand, PackedFiles, WorkerBundle } from '../../judge/program/task.js';
import { featureErrorMessage } from '../../lang/en/feature-errors.js';

const PAGE = 'program/runner.html';
/** A frame reports `load` for an error page too, so only its silence shows that the file is missing. */
const ANSWER_TIMEOUT_MS = 4000;
/** The share of the progress bar that stands for fetching. The rest stands for starting the worker. */
const FETCHING_SHARE = 0.8;
const PING_EVERY_MS = 250;

interface Frame {
  frame: HTMLIFrameElement;
  port: Promise<MessagePort>;
}

let current: Frame | undefined;
let lastId = 0;

/** Returns the frame, or opens a new one. A page that rewrites its DOM may have removed the frame and its workers. */
function openFrame(): Frame {
  if (current?.frame.isConnected) return current;
  const srcdoc = heldDistFile<string>(PAGE);
  const frame = Object.assign(document.createElement('iframe'), { hidden: true });
  if (srcdoc) frame.srcdoc = srcdoc;
  else frame.src = distFileAddress(PAGE);
  frame.sandbox = 'allow-scripts';
  const port = new Promise<MessagePort>((resolve, reject) => {
    frame.onload = () => {
      const { port1, port2 } = new MessageChannel();
      const timer = setTimeout(() => {
        frame.remove();
        reject(missingFile(PAGE));
      }, ANSWER_TIMEOUT_MS);
      port1.onmessage = () => {
        clearTimeout(timer);
        resolve(port1);
      };
      frame.contentWindow!.postMessage(null, '*', [port2]);
    };
  });
  document.head.append(frame);
  return (current = { frame, port });
}

const pause = () => new Promise<false>((resolve) => setTimeout(resolve, PING_EVERY_MS, false));

/**
 * Whether the frame still lives. A browser ends the frame's whole process when a worker takes too much memory, and
 * fires no event. So a frame that stays silent is removed, and the next sandbox opens a new one.
 */
async function ping({ frame, port }: Frame): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  const answer = new Promise<true>((resolve) => (port1.onmessage = () => resolve(true)));
  (await port).postMessage({ kind: 'ping' } satisfies FrameCommand, [port2]);
  let hasAnswered = false;
  // Counting pauses, not clock time, keeps a page that was busy or asleep from taking the frame for dead.
  for (let left = ANSWER_TIMEOUT_MS / PING_EVERY_MS; left > 0 && !hasAnswered && frame.isConnected; left--)
    hasAnswered = await Promise.race([answer, pause()]);
  port1.close();
  if (!hasAnswered) frame.remove();
  return hasAnswered;
}

/** Removes the frame if it has crashed since the last run, so that the crash is not reported for the next program. */
export async function removeDeadFrame(): Promise<void> {
  // A frame that could not be loaded has removed itself.
  if (current) await ping(current).catch(() => {});
}

/** The page fetches the worker's files, so the sandbox needs no network access. */
async function fetchWorker(language: ProgramLanguage, onShare: (share: number) => void) {
  const { source, files } = await loadDistFile<WorkerBundle>(PROGRAM_LANGUAGES[language].worker);
  const total = Object.values(files).flat().length;
  let fetched = 0;
  async function fetchPiece(file: string) {
    const { piece } = await loadDistFile<{ piece: string }>(file);
    onShare(++fetched / total);
    return piece;
  }
  const entries = Object.entries(files).map(async ([name, pieces]) => [
    name,
    await Promise.all(pieces.map(fetchPiece)),
  ]);
  return { source, packed: Object.fromEntries(await Promise.all(entries)) as PackedFiles };
}

/** A worker that runs one language. It begins to load when it is made. */
export class Sandbox {
  /** Resolves with the port to which tasks are sent. */
  readonly ready: Promise<MessagePort>;
  /** How much of the loading is done, from 0 to 1. */
  share = 0;
  onLoading: ((share: number) => void) | undefined;
  readonly #id = ++lastId;
  readonly #frame = openFrame();
  readonly #channel = new MessageChannel();
  #isEnded = false;

  constructor(language: ProgramLanguage) {
    this.ready = this.#start(language);
    this.ready.catch(() => this.end());
  }

  get isUsable(): boolean {
    return !this.#isEnded && this.#frame.frame.isConnected;
  }

  /** Resolves if the frame dies before the signal aborts. A frame that never loads is reported by `ready`. */
  untilCrash(signal: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const watch = async () => {
        for (await pause(); !signal.aborted; await pause()) if (!(await ping(this.#frame))) return resolve();
      };
      this.#frame.port.then(watch, () => {});
    });
  }

  /** Ends the worker. This works whatever the program is doing, since the frame runs none of the program's code. */
  end(): void {
    this.#isEnded = true;
    this.#channel.port1.close();
    this.#frame.port.then(
      (frame) => frame.postMessage({ kind: 'end', id: this.#id } satisfies FrameCommand),
      () => {},
    );
  }

  #report(share: number): void {
    this.share = share;
    this.onLoading?.(share);
  }

  async #start(language: ProgramLanguage): Promise<MessagePort> {
    const { port1, port2 } = this.#channel;
    const [{ source, packed }, frame] = await Promise.all([
      fetchWorker(language, (share) => this.#report(share * FETCHING_SHARE)),
      this.#frame.port,
    ]);
    frame.postMessage({ kind: 'start', id: this.#id, source } satisfies FrameCommand, [port2]);
    port1.postMessage(packed);
    // No student's program has run in the worker yet, so this message can be trusted.
    const { data } = await new Promise<MessageEvent<string>>((resolve) => (port1.onmessage = resolve));
    const failure: string | undefined = JSON.parse(data).ending?.message;
    if (failure) throw new MazeError('unsupported', featureErrorMessage('programRunnerFailed', { error: failure }));
    this.#report(1);
    return port1;
  }
}
