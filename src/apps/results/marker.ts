import type { Attempt } from '../../judge/homework/attempt.js';
import type { Verdict } from './rows.js';
import MarkingWorker from './marker.worker.js?worker&inline';
import { t } from './strings.js';
import { MARKING_TIMEOUT_SECONDS } from './words.js';

/** Marks codes one at a time in a worker, and keeps the verdicts. */
export class Marker {
  readonly verdicts = new Map<string, Verdict>();
  readonly #onVerdict: () => void;
  #waiting = new Map<string, Attempt>();
  #worker?: Worker;
  #isBusy = false;

  constructor(onVerdict: () => void) {
    this.#onVerdict = onVerdict;
  }

  get waitingCount(): number {
    return this.#waiting.size;
  }

  /** Queues these attempts, each given with its code, in place of any that are still waiting. */
  setQueue(attempts: readonly (readonly [string, Attempt])[]): void {
    this.#waiting = new Map(attempts.filter(([code]) => !this.verdicts.has(code)));
    if (!this.#isBusy) void this.#work();
  }

  async #work(): Promise<void> {
    this.#isBusy = true;
    while (this.#waiting.size > 0) {
      const [[code, attempt]] = this.#waiting;
      this.verdicts.set(code, await this.#mark(attempt).catch(() => ({ refusal: t('workerFailed') })));
      this.#waiting.delete(code);
      this.#onVerdict();
    }
    this.#isBusy = false;
  }

  async #mark(attempt: Attempt): Promise<Verdict> {
    const worker = (this.#worker ??= new MarkingWorker());
    let timer: number | undefined;
    const verdict = await new Promise<Verdict>((resolve) => {
      const giveUp = (verdict: Verdict) => {
        worker.terminate();
        this.#worker = undefined;
        resolve(verdict);
      };
      timer = setTimeout(() => giveUp({ isTooSlow: true }), MARKING_TIMEOUT_SECONDS * 1000);
      worker.onerror = () => giveUp({ refusal: t('workerFailed') });
      worker.onmessage = ({ data }) => resolve(data);
      worker.postMessage(attempt);
    });
    clearTimeout(timer);
    return verdict;
  }
}
