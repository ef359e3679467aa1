/** A problem that the user can put right. The command prints the message, with no stack trace, and exits with 2. */
export class CommandError extends Error {}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** A student's text or file name must not be able to steer the teacher's terminal. */
export const printable = (line: string): string => line.replace(/\p{Cc}/gu, ' ');
