// Carries out one export at a time, in slices.
import { MazeError } from '../../core/errors.js';
import type { FeatureContext } from '../../element/feature.js';
import { forgetCopy } from '../../element/panels/copy.js';
import { save } from '../../element/save-file.js';
import { markSaved } from '../../element/undo/unsaved.js';
import { Slice } from '../../element/session/command.js';
import { attend, notify } from '../../element/session/commands.js';
import { type Job, JobRunner, REAL_TIME } from '../../element/session/jobs.js';
import type { State } from '../../element/session/state.js';
import type { Download } from './files.js';
import { isPrinting, print } from './print.js';
import type { Sheet } from './sheets.js';

/** What a frame may have stopped. */
export interface Blocked {
  message: 'printBlocked' | 'downloadBlocked';
  /** A file's text, unless it is too long for the clipboard. */
  text?: string;
  /** The address of a picture. */
  image?: string;
}

const FEW_CELLS = 900;
const MOST_COPIED_BYTES = 5_000_000;

export const exporting = new Slice<{ progress?: number; blocked?: Blocked }>({});

export class Exporter {
  readonly #runner: JobRunner;
  /** Counts exports, so that one which was dropped delivers nothing. */
  #turn = 0;

  constructor(private readonly context: FeatureContext) {
    this.#runner = new JobRunner(REAL_TIME, (progress) => progress === undefined || this.#note({ progress }));
    context.host.addController({ hostDisconnected: () => this.cancel() });
  }

  /** Drops the export in hand, and all that was said of the last one. */
  cancel(): void {
    const { state, dispatch } = this.context.store;
    const { image } = exporting.of(state).blocked ?? {};
    if (image) URL.revokeObjectURL(image);
    this.#turn++;
    this.#runner.start((function* () {})());
    this.#note({ progress: undefined, blocked: undefined });
    dispatch(forgetCopy);
  }

  /** `cells` is about how many there are to draw. */
  print(job: Job<Sheet[]>, cells: number): void {
    // A browser that is about to print does not wait, and a small job is best done within the reader's click.
    this.#start(job, isPrinting() || cells <= FEW_CELLS, (sheets) => {
      this.#note({ progress: undefined });
      if (print(sheets)) return;
      this.#block({ message: 'printBlocked' });
      // Some browsers only take their time.
      addEventListener('beforeprint', () => this.#note({ blocked: undefined }), { once: true });
    });
  }

  /** The file is named for the maze of `state`, whatever is shown by the time it is ready. */
  download(state: State, job: Job<Download>): void {
    this.#start(job, false, async ({ ending, content, keepsMaze }) => {
      const turn = this.#turn;
      const blob = await content;
      if (turn !== this.#turn) return;
      this.#note({ progress: undefined });
      if (save(state, ending, blob))
        return keepsMaze ? this.context.store.dispatch(markSaved(state.shown?.source)) : undefined;
      const message = 'downloadBlocked';
      if (blob.type.startsWith('image/')) return this.#block({ message, image: URL.createObjectURL(blob) });
      const text = blob.size <= MOST_COPIED_BYTES ? await blob.text() : undefined;
      if (turn === this.#turn) this.#block({ message, text });
    });
  }

  /** For a job that waits for a bundle. The wait can be cancelled too. */
  downloadWhenReady(state: State, coming: Promise<Job<Download>>): void {
    const turn = this.#turn;
    this.#note({ progress: 0 });
    coming.then(
      (job) => turn === this.#turn && this.download(state, job),
      (error) => turn === this.#turn && this.#refuse(error),
    );
  }

  #refuse(error: unknown): void {
    this.#note({ progress: undefined });
    if (!(error instanceof MazeError)) throw error;
    this.context.store.dispatch(notify(error));
  }

  #start<Result>(job: Job<Result>, isAtOnce: boolean, deliver: (result: Result) => void | Promise<void>): void {
    const refuse = (error: unknown) => this.#refuse(error);
    function* work(): Job {
      try {
        deliver(yield* job)?.catch(refuse);
      } catch (error) {
        refuse(error);
      }
    }
    if (isAtOnce) Array.from(work());
    else this.#runner.start(work());
  }

  #block(blocked: Blocked): void {
    this.#note({ blocked });
    this.context.store.dispatch(attend({ spoken: blocked.message }));
  }

  #note(changes: Parameters<typeof exporting.change>[0]): void {
    this.context.store.dispatch(exporting.change(changes));
  }
}
