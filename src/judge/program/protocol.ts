// What the page, the sandboxed frame and its workers say to each other.

/** The files of Python, by name: gzipped, in base 64, and cut into pieces. */
export type Packed = Record<string, string[]>;

/** The exports of a worker's bundle. */
export interface WorkerBundle {
  source: string;
  /** For each file that the worker needs, the scripts that export its pieces, as `piece`. */
  files: Record<string, string[]>;
}

/**
 * To the frame. `start` and `ping` come with a port. A ping is answered over its port.
 *
 * `start` makes a worker from `source` and hands it the port. Over that port the worker is sent `Packed`, and answers
 * with an empty batch when it is ready. Then it answers each `Task` with batches, and after them with `true` if it is
 * clean and can take another task, or else `false`. Batches travel as JSON, whose length can be checked before any time
 * is spent on it.
 */
export type Order = { kind: 'start'; id: number; source: string } | { kind: 'end'; id: number } | { kind: 'ping' };
