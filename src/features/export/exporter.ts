// Runs one export at a time, in short slices so that the page stays responsive.
import { MazeError } from '../../core/errors.js';
import type { FeatureContext } from '../../element/feature.js';
import { forgetCopy } from '../../element/panels/copy.js';
import { saveMazeFile } from '../../element/save-file.js';
import { markSaved } from '../../element/undo/unsaved.js';
import { Slice, setInteraction, notify } from '../../element/session/commands.js';
import { type Job, JobRunner, REAL_TIME } from '../../element/session/jobs.js';
import type { State } from '../../element/session/state.js';
import type { Download } from './files.js';
import { isPrinting, print } from './print.js';
import type { Sheet } from './sheets.js';

/** A print or a download that a sandboxed frame may have blocked. */
export interface Blocked {
  message: 'printBlocked' | 'downloadBlocked';
  /** A file's text, unless it is too long for the clipboard. */
  text?: string;
  /** The address of a picture. */
  image?: string;
}

const FEW_CELLS = 900;
const MAX_COPIED_BYTES = 5_000_000;

export const exporting = new Slice<{ progress?: number; blocked?: Blocked }>({});

export class Exporter {
  readonly #runner: JobRunner;
  /** Changes whenever an export is cancelled, so that a cancelled export delivers nothing. */
  #exportId = 0;

  constructor(private readonly context: FeatureContext) {
    this.#runner = new JobRunner(REAL_TIME, (progress) => progress === undefined || this.#update({ progress }));
    context.host.addController({ hostDisconnected: () => this.cancel() });
  }

  /** Cancels the running export, and clears all messages about the last one. */
  cancel(): void {
    const { state, dispatch } = this.context.store;
    const { image } = exporting.of(state).blocked ?? {};
    if (image) URL.revokeObjectURL(image);
    this.#exportId++;
    this.#runner.start((function* () {})());
    this.#update({ progress: undefined, blocked: undefined });
    dispatch(forgetCopy);
  }

  /** `cells` is roughly how many cells the job draws. */
  print(job: Job<Sheet[]>, cells: number): void {
    // A browser that is about to print does not wait, and a small job is best done within the reader's click.
    this.#start(job, isPrinting() || cells <= FEW_CELLS, (sheets) => {
      this.#update({ progress: undefined });
      if (print(sheets)) return;
      this.#block({ message: 'printBlocked' });
      // Some browsers begin to print a little later, and then the message is wrong.
      addEventListener('beforeprint', () => this.#update({ blocked: undefined }), { once: true });
    });
  }

  /** The file is named after the maze in `state`, even if another is on screen when the file is ready. */
  download(state: State, job: Job<Download>): void {
    this.#start(job, false, async ({ ending, content, keepsMaze }) => {
      const exportId = this.#exportId;
      const blob = await content;
      if (exportId !== this.#exportId) return;
      this.#update({ progress: undefined });
      if (saveMazeFile(state, ending, blob))
        return keepsMaze ? this.context.store.dispatch(markSaved(state.shown?.source)) : undefined;
      const message = 'downloadBlocked';
      if (blob.type.startsWith('image/')) return this.#block({ message, image: URL.createObjectURL(blob) });
      const text = blob.size <= MAX_COPIED_BYTES ? await blob.text() : undefined;
      if (exportId === this.#exportId) this.#block({ message, text });
    });
  }

  /** Downloads the result of a job that first needs a file of dist/. That wait can be cancelled too. */
  downloadWhenReady(state: State, pending: Promise<Job<Download>>): void {
    const exportId = this.#exportId;
    this.#update({ progress: 0 });
    pending.then(
      (job) => exportId === this.#exportId && this.download(state, job),
      (error) => exportId === this.#exportId && this.#fail(error),
    );
  }

  #fail(error: unknown): void {
    this.#update({ progress: undefined });
    if (!(error instanceof MazeError)) throw error;
    this.context.store.dispatch(notify(error));
  }

  #start<Result>(job: Job<Result>, isAtOnce: boolean, deliver: (result: Result) => void | Promise<void>): void {
    const fail = (error: unknown) => this.#fail(error);
    function* work(): Job {
      try {
        deliver(yield* job)?.catch(fail);
      } catch (error) {
        fail(error);
      }
    }
    if (isAtOnce) Array.from(work());
    else this.#runner.start(work());
  }

  #block(blocked: Blocked): void {
    this.#update({ blocked });
    this.context.store.dispatch(setInteraction({ spoken: blocked.message }));
  }

  #update(changes: Parameters<typeof exporting.change>[0]): void {
    this.context.store.dispatch(exporting.change(changes));
  }
}
