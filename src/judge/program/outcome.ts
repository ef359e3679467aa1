// What a program gave on one maze when it was run without tracing, in any language. A mark rests on nothing else.
import type { Ending, Note } from './record.js';

/**
 * A value of the program, as JSON. Tuples, sets and other collections are lists, an object is its fields, and `None`
 * and `undefined` are null. A number that JSON lacks is its name, such as "Infinity".
 */
export type Data = null | boolean | number | string | Data[] | { [field: string]: Data };

export interface Outcome {
  /**
   * `too-long` means that the program passed its limit of counted work, which is the same on every machine. `timeout`
   * and `stopped` come from the clock and the user, so they say nothing about the program.
   */
  ending: Ending;
  /** The end of what the program printed to standard output. */
  output: string;
  /** The value of the task's `call`, if there is one and it ended. */
  value?: Data;
  /** The last value of each function that the top level, or its `main`, called. The latest is last. */
  returned: { name: string; value: Data }[];
  notes: Note[];
  /** How much work was counted: one for each call, and one for each round of a loop. */
  work: number;
}
