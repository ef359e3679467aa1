/** Long work. It yields its progress, from 0 to 1, wherever it can be paused. */
export type Job<Result = void> = Generator<number, Result>;

export interface Time {
  /** In milliseconds. */
  now(): number;
  /** Calls back after the browser has handled other tasks. Returns a function that cancels the call. */
  later(callback: () => void): () => void;
}

export const REAL_TIME: Time = {
  now: () => performance.now(),
  later(callback) {
    const timer = setTimeout(callback);
    return () => clearTimeout(timer);
  },
};

/** Small jobs end within the first slice, and so never show a progress bar. */
const FIRST_SLICE_MS = 25;
const SLICE_MS = 14;

/** Runs one job at a time, in short slices, so that the page stays responsive. A new job cancels the old one. */
export class JobRunner {
  #job: Job | undefined;
  #cancelSlice: (() => void) | undefined;
  #isSuspended = false;
  #waiting: (() => void)[] = [];

  /** `onProgress` is called with undefined when the job is done. */
  constructor(
    private readonly time: Time,
    private readonly onProgress: (progress: number | undefined) => void,
  ) {}

  /** `spent` is how many milliseconds the page has already been blocked. The first slice is shorter by that much. */
  start(job: Job, spent = 0): void {
    this.#job = job;
    this.#work(FIRST_SLICE_MS - spent);
  }

  get isWorking(): boolean {
    return this.#job !== undefined && !this.#isSuspended;
  }

  /** Resolves when the job is done or suspended. */
  idle(): Promise<void> {
    return this.isWorking ? new Promise((resolve) => this.#waiting.push(resolve)) : Promise.resolve();
  }

  suspend(): void {
    this.#isSuspended = true;
    this.#cancelSlice?.();
    this.#release();
  }

  resume(): void {
    this.#isSuspended = false;
    if (this.#job) this.#work(SLICE_MS);
  }

  #work(budget: number): void {
    this.#cancelSlice?.();
    const deadline = this.time.now() + budget;
    let next: IteratorResult<number, void> | undefined;
    do next = this.#job?.next();
    while (next && !next.done && this.time.now() < deadline);
    const progress = next?.value ?? undefined;
    if (progress === undefined) {
      this.#job = undefined;
      this.#release();
    } else if (!this.#isSuspended) {
      this.#cancelSlice = this.time.later(() => this.#work(SLICE_MS));
    }
    this.onProgress(progress);
  }

  #release(): void {
    for (const resolve of this.#waiting.splice(0)) resolve();
  }
}
