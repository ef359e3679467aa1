// One learner's record in the LMS. The browser keeps only what the LMS has not taken, to send at the next launch.
import { checksumOf } from '../../judge/homework/base32.js';
import type { Status } from '../../features/export/scorm/activity.js';
import { type Lms, MAX_SUSPEND_DATA } from './lms.js';
import { scoreOfCode } from '../score.js';

interface Unsent {
  code: string;
  /** The score, from 0 to 1. It may belong to the attempt before `code`. */
  score?: number;
  /**
   * The fingerprints of the states that the LMS may be in: the last that it confirmed, and each that was sent since.
   * Any other state is a new attempt or work from another computer, and then this copy is out of date.
   */
  states: string[];
}

/** The fingerprint of an attempt that the LMS has only just begun. */
const NEW_ATTEMPT = 'new';

const rawOf = (score: number): string => String(Math.round(10_000 * score) / 100);

export class LearnerRecord {
  readonly learner: string;
  /** Moodle stores what it is sent in any mode, so the page itself must send nothing in these two. */
  readonly mode: 'review' | 'practice' | 'graded';
  /** The result code of the attempt to show, or empty. */
  code: string;
  #unsentScore: number | undefined;
  #isFinished: boolean;
  #hasFailed = false;
  #states: string[];
  readonly #key: string;

  /** `activity` distinguishes this activity from others that share the browser's storage. */
  constructor(
    private readonly lms: Lms,
    activity: string,
  ) {
    const mode = lms.read('core.lesson_mode');
    const isPractice = mode === 'browse' || lms.read('core.credit') === 'no-credit';
    this.mode = mode === 'review' ? 'review' : isPractice ? 'practice' : 'graded';
    this.learner = lms.read('core.student_id');
    this.#key = `maze-animator:unsent:${checksumOf(activity)}:${this.learner}`;

    this.code = lms.read('suspend_data');
    const isUnopened = lms.read('core.entry') === 'ab-initio' || this.#isNotAttempted;
    this.#states = [isUnopened && !this.code && !this.#raw ? NEW_ATTEMPT : this.#fingerprint];
    const stored = this.mode === 'graded' ? this.#load() : undefined;
    const unsent = stored?.states.includes(this.#states[0]) ? stored : undefined;
    this.code = unsent?.code ?? this.code;

    // The LMS may have taken the last answer and not the score that followed it.
    const score = scoreOfCode(this.code);
    this.#isFinished = score !== undefined;
    this.#unsentScore = score !== undefined && rawOf(score) !== this.#raw ? score : unsent?.score;
  }

  get status(): Status | undefined {
    if (this.mode === 'practice') return 'practice';
    if (this.#hasFailed || this.#unsentScore !== undefined) return 'failed';
    if (this.mode === 'review') return this.code ? 'review' : 'practice';
    if (this.#isFinished) return 'saved';
    return this.#fits ? undefined : 'tooLong';
  }

  /** Records the attempt after an answer, with its score if it is finished. */
  update(code: string, score?: number): void {
    if (this.mode !== 'graded') return;
    this.code = code;
    this.#isFinished = score !== undefined;
    this.#unsentScore = score ?? this.#unsentScore;
    this.send();
  }

  send(): void {
    if (this.mode !== 'graded') return;
    const score = this.#unsentScore;
    this.#hasFailed = !this.lms.write({
      ...(this.#isNotAttempted && { 'core.lesson_status': 'incomplete' }),
      ...(score !== undefined && {
        'core.score.min': '0',
        'core.score.max': '100',
        'core.score.raw': rawOf(score),
        'core.lesson_status': 'completed',
      }),
      // A longer code would be cut, so the LMS keeps the last one that fitted.
      ...(this.code && this.#fits && { suspend_data: this.code }),
      'core.exit': 'suspend',
    });
    if (!this.#hasFailed) this.#unsentScore = undefined;
    this.#states = [...new Set([...(this.#hasFailed ? this.#states : []), this.#fingerprint])];
    const isAhead = this.#hasFailed || !this.#fits;
    this.#store(isAhead ? { code: this.code, score: this.#unsentScore, states: this.#states } : undefined);
  }

  get #fits(): boolean {
    return this.code.length <= MAX_SUSPEND_DATA;
  }

  get #isNotAttempted(): boolean {
    return ['', 'not attempted'].includes(this.lms.read('core.lesson_status'));
  }

  /** An LMS may give 100 back as 100.00. */
  get #raw(): string {
    const raw = this.lms.read('core.score.raw');
    return raw && String(Number(raw));
  }

  get #fingerprint(): string {
    return checksumOf(`${this.#raw} ${this.lms.read('suspend_data')}`);
  }

  #load(): Unsent | undefined {
    try {
      const { code, score, states } = JSON.parse(localStorage.getItem(this.#key)!);
      return { code: String(code), score, states: [...states] };
    } catch {
      return undefined;
    }
  }

  #store(unsent: Unsent | undefined): void {
    try {
      // Without an ID, the next learner at this computer would get this work.
      if (unsent && this.learner) localStorage.setItem(this.#key, JSON.stringify(unsent));
      else localStorage.removeItem(this.#key);
    } catch {
      // The status has already told the learner that the LMS lacks this work.
    }
  }
}
