import { inEnglish, type Message } from '../lang/message.js';

export type MazeErrorCode =
  | 'bad-option'
  | 'bad-maze'
  | 'ambiguous-maze'
  | 'bad-link'
  | 'bad-code'
  | 'load-failed'
  | 'too-large'
  | 'too-many-steps'
  | 'unknown-algorithm'
  | 'name-taken'
  | 'algorithm-failed'
  | 'unsupported';

/** The error for all bad input. `code` is stable; the message says what is wrong and what to do. */
export class MazeError extends Error {
  override readonly name = 'MazeError';
  readonly code: MazeErrorCode;
  /** The message by key and values, for translating. `message` is its English. */
  readonly description: Message;

  constructor(code: MazeErrorCode, description: Message, options?: ErrorOptions) {
    super(inEnglish(description), options);
    this.code = code;
    this.description = description;
  }
}

/** The result of `work`, or the MazeError that it throws. Any other error is a bug, and is not caught. */
export function resultOrError<Result>(work: () => Result): Result | MazeError {
  try {
    return work();
  } catch (error) {
    if (error instanceof MazeError) return error;
    throw error;
  }
}

/** A user's value as it appears in a message: quoted, and short. */
export function quoted(value: unknown): string {
  const text = String(value);
  return `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;
}
