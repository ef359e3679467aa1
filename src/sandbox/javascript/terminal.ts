// A program's standard input. sandbox/python/terminal.py follows the same rules.
//
// A prompt with no answer ends the run as `waiting`. The next run has one more of `Task.answers`, or of `Task.presses`
// for a window's button. Answers stay out of the recorded output, where they could be taken for a result.
import type { Answer, Task } from '../../judge/program/task.js';
import type { Monitor } from './monitor.js';

/** Output that ends like this is a question: an open line, or a line that asks for something. */
const QUESTION = /(\S[ \t]*|[?:>？：]\s*|\b(enter|type|input|choose|press)\b.*\s*)$/i;
const MAX_QUESTION_LENGTH = 200;

/** Gives the task's input, or else the maze. If the task has `answers`, a read with a prompt waits for the student. */
export class Terminal {
  readonly asks: boolean;
  hasPrompt = false;
  readonly #answers: Answer[];
  #rest: string | undefined;
  #isMadeUp = false;
  /** The end of the output since the last read. */
  #printed = '';

  constructor(
    task: Task,
    private readonly supplyMaze: () => string,
    private readonly monitor: Monitor,
  ) {
    this.asks = task.answers !== undefined;
    this.#answers = [...(task.answers ?? [])];
    this.#rest = task.input;
  }

  notePrinted(text: string): string {
    if (this.asks) this.#printed = (this.#printed + text).slice(-MAX_QUESTION_LENGTH);
    return text;
  }

  /** The next part of the input, which is empty at its end. A run that asks gets one line, as each may have a prompt. */
  read(): string {
    const isPrompted = this.asks && (this.hasPrompt || QUESTION.test(this.#printed));
    if (isPrompted && (this.#isMadeUp || this.#rest === undefined)) [this.#rest, this.#isMadeUp] = ['', false];
    else if (this.#rest === undefined) [this.#rest, this.#isMadeUp] = [this.supplyMaze(), true];
    if (!this.#rest && this.#answers.length > 0 && (isPrompted || !this.#answers[0].isForPrompt))
      [this.#rest, this.#isMadeUp] = [this.#answers.shift()!.text ?? this.supplyMaze(), false];
    if (isPrompted && !this.#rest) this.monitor.halt({ kind: 'waiting' });
    if (isPrompted && /[^\n]$/.test(this.#printed)) this.monitor.print('\n');
    if (this.asks && !this.#rest && !this.#isMadeUp) this.monitor.note({ kind: 'input-ended' });
    [this.#printed, this.hasPrompt] = ['', false];
    const part = this.#rest.slice(0, (this.asks && this.#rest.indexOf('\n') + 1) || undefined);
    this.#rest = this.#rest.slice(part.length);
    return part;
  }
}
