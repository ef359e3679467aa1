/** A problem that the user can put right. The command prints the message, with no stack trace, and exits with 2. */
export class CommandError extends Error {}
