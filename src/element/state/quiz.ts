import { randomStream } from '../../core/maze/random.js';
import { type Mistake, mistakeIn } from '../../core/quiz/mistakes.js';
import { type Answer, chooseQuestions, momentsOf, type Question } from '../../core/quiz/questions.js';
import type { Playhead } from '../../core/trace/playhead.js';

/** How many a bare `quiz` asks. */
const USUAL_COUNT = 10;

export interface Attempt {
  question: Question;
  /** Counted from 1. */
  number: number;
  /** None if the student asked to be shown. */
  guess: Answer | undefined;
  mistake: Mistake | undefined;
  isCorrect: boolean;
  isFirstTry: boolean;
}

/** A student's way through the questions on one search. Only first tries score. */
export class Quiz {
  readonly questions: Question[];
  /** The half of a two-part answer that has been given. */
  draft: Partial<Answer> = {};
  score = 0;
  #done = 0;
  #last: Attempt | undefined;

  constructor(
    readonly playhead: Playhead,
    readonly size: number | true,
    seed: string,
    isShuffled: boolean,
  ) {
    const count = size === true ? USUAL_COUNT : size;
    this.questions = chooseQuestions(momentsOf(playhead.trace, isShuffled), count, randomStream(seed, 'quiz'));
  }

  /** The number of the question that is open, or comes next. */
  get number(): number {
    return this.#done + 1;
  }

  get isFinished(): boolean {
    return this.#done === this.questions.length;
  }

  /** The cursor may go no further. */
  get limit(): number {
    return this.isFinished ? Infinity : this.questions[this.#done].step;
  }

  get open(): Question | undefined {
    return this.playhead.cursor === this.limit ? this.questions[this.#done] : undefined;
  }

  /** The last attempt, while the cursor is where it was made. */
  get feedback(): Attempt | undefined {
    return this.#last?.question.step === this.playhead.cursor ? this.#last : undefined;
  }

  /** Takes a cell, a value or both, and gives the attempt once the answer is complete. */
  offer(part: Partial<Answer>): Attempt | undefined {
    const question = this.open;
    if (!question) return undefined;
    const { cell, value } = (this.draft = { ...this.draft, ...part });
    if (cell === undefined || (value === undefined) !== (question.answer.value === undefined)) return undefined;
    return this.#judge(question, value === undefined ? { cell } : { cell, value });
  }

  giveUp(): Attempt | undefined {
    return this.open && this.#judge(this.open, undefined);
  }

  #judge(question: Question, guess: Answer | undefined): Attempt {
    const mistake = guess && mistakeIn(guess, question, this.playhead);
    const isCorrect = guess !== undefined && !mistake;
    const isFirstTry = this.#last?.question !== question;
    this.#last = { question, number: this.number, guess, mistake, isCorrect, isFirstTry };
    // Keep the half that was not faulted.
    this.draft = !mistake ? {} : mistake.kind === 'Value' ? { cell: guess.cell } : { value: guess.value };
    if (isCorrect && isFirstTry) this.score++;
    if (!mistake) this.#done++;
    return this.#last;
  }
}
