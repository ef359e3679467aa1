/** Work that yields its progress, from 0 to 1, wherever it can be paused. */
export type Job<Result = void> = Generator<number, Result>;

/** Small jobs end within the first slice, and so never show a progress bar. */
const FIRST_SLICE_MS = 25;
const SLICE_MS = 14;

/** Runs one job at a time, in slices, so that the page keeps answering. A new job drops the old one. */
export class JobRunner {
  /** Undefined when idle. */
  progress: number | undefined;
  #job: Job | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isSuspended = false;
  #waiting: (() => void)[] = [];

  constructor(private readonly onProgress: () => void) {}

  /** `spent` is the time that the page has been kept waiting already. */
  start(job: Job, spent = 0): void {
    this.#job = job;
    this.#work(FIRST_SLICE_MS - spent);
  }

  get isWorking(): boolean {
    return this.#job !== undefined && !this.#isSuspended;
  }

  /** Resolves when the job is done, or cannot go on for now. */
  idle(): Promise<void> {
    return this.isWorking ? new Promise((resolve) => this.#waiting.push(resolve)) : Promise.resolve();
  }

  suspend(): void {
    this.#isSuspended = true;
    clearTimeout(this.#timer);
    this.#release();
  }

  resume(): void {
    this.#isSuspended = false;
    if (this.#job) this.#work(SLICE_MS);
  }

  #work(budget: number): void {
    clearTimeout(this.#timer);
    const deadline = performance.now() + budget;
    let next: IteratorResult<number, void> | undefined;
    do next = this.#job?.next();
    while (next && !next.done && performance.now() < deadline);
    this.progress = next?.value ?? undefined;
    if (this.progress === undefined) {
      this.#job = undefined;
      this.#release();
    } else if (!this.#isSuspended) {
      this.#timer = setTimeout(() => this.#work(SLICE_MS));
    }
    this.onProgress();
  }

  #release(): void {
    for (const resolve of this.#waiting.splice(0)) resolve();
  }
}
