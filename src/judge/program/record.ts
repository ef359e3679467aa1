// The record of one run of a student's program, in any language. Tracers write the record, and all other code only
// reads it.
//
// The record has a moment for each line, call and return, with the variables that changed and the accesses since the
// last moment. An access reads or writes a place in a table, or adds an item to a list or takes one. A table is copied
// before its first access, and again if it changes in a way that was not recorded. Tracers wrap operands in hooks, and
// the program's own code still makes the access. The runs of a test get no hooks.
// - In sandbox/python, rewrite.py inserts the hooks, and accesses.py, views.py and tables.py record. They miss a list's
//   first items, dicts of dicts, class bodies and an imported file's top level. After 4,000,000 copied cells, accesses
//   are left out.
// - In sandbox/javascript, insert-probes.ts inserts them, and probes.ts, lists.ts and tables.ts record. They miss flat
//   tables, rows in an object or Map, nested or destructured fields, and any file that uses `Proxy`. They copy up to
//   2,000,000 cells, and after 2,000,000 accesses the run is too long.

/** A value as it was at one moment. Recording a value costs the same however large it is. */
export interface Value {
  /** The value as its language prints it, cut short with "…". */
  text: string;
  /**
   * The whole numbers in the value, by access path: `''` for a number itself, `[0]`, `.x`, `.state[1]`, to a depth of
   * three. A text such as "2,3" has `[0]` and `[1]`. A collection of more than four items gives only its last, as
   * `[-1]`.
   */
  numbers?: Record<string, number>;
  /** How many items a collection has. */
  size?: number;
  /**
   * Only in a run with `Task.unfold`: the fields or items of an opened value. An item's name is its index or its key,
   * and is empty in a set. Null stands for items that are left out.
   */
  parts?: ([name: string, value: Value] | null)[];
  /** In place of `parts`, for a table of plain values. */
  rows?: string[][];
}

/** Variables by name, with null for one that is gone. */
export type Changes = Record<string, Value | null>;

/**
 * - `call`: a function begins, and `changes` are its arguments, in order. The first moment is the call of the top level.
 * - `line`: this line is about to run.
 * - `return`, `raise`: the running function ends, with `value` or by an exception.
 */
export interface Moment {
  kind: 'call' | 'line' | 'return' | 'raise';
  /** Lines are counted from 1. */
  line: number;
  /** The file of that line, unless it is the main one. */
  file?: string;
  /** For a call: the function's name, which is empty for the top level. */
  name?: string;
  /** The running function's variables that differ from its last moment. Functions, classes and modules are left out. */
  changes?: Changes;
  /**
   * Like `changes`, for the outside variables that the running function uses: global ones, or an enclosing function's.
   */
  outer?: Changes;
  value?: Value;
  /** What was printed since the moment before. */
  output?: string;
  /** What the program did with its tables and lists since the moment before, in order. */
  accesses?: Access[];
}

/**
 * A collection in which the program looks things up by place: rows that are indexed twice, or a map or set whose keys
 * are pairs of whole numbers. A table of objects is one table for each field that holds a plain value, such as
 * `maze.wall`. A table is recorded as it was just before its first access, and again, under the same id, if it has
 * changed other than by recorded writes.
 */
export interface RecordedTable {
  id: number;
  /** The expression by which the program first reached it, such as `self.walls`. */
  name: string;
  /** The index of the moment that holds the next access. */
  moment: number;
  /** A table has either `rows` or `entries`. A symbol is a value's text, and that of a set's member is "true". */
  rows?: string[][];
  entries?: [first: number, second: number, symbol: string][];
}

/**
 * - `read`, `write`: `table[first][second]`, `table[first, second]`, a test for a member, or a field of a table's
 *   object. The indices are as the program gave them, so −1 stays −1. `symbol` is null if nothing is there, and
 *   `second` is null if the row itself is missing. To add to a set, or to remove from one, is a write.
 * - `add`, `take`: an item that holds at least two whole numbers joins or leaves a list, stack, queue or heap. `list`
 *   tells these apart, and `numbers` is as in a `Value`.
 */
export type Access =
  | [kind: 'read' | 'write', table: number, first: number, second: number | null, symbol: string | null]
  | [kind: 'add' | 'take', list: number, numbers: Record<string, number>];

/** A table that a variable held, as it was when first seen whole, before any search could mark it. */
export interface RecordedGrid {
  name: string;
  moment: number;
  rows: string[][];
}

/** A list of coordinates that an outermost call returned, or that a variable held when such a call or the program ended. */
export interface RecordedPath {
  /** The name of the variable, or of the function that returned the list. */
  name: string;
  moment: number;
  isReturned: boolean;
  places: number[][];
}

export interface Ending {
  /** `too-deep` is the language's recursion limit. `timeout`, `too-long` and `too-loud` are ours: time, moments and output. */
  kind:
    | 'finished'
    | 'syntax-error'
    | 'exception'
    | 'too-deep'
    | 'out-of-memory'
    | 'missing-module'
    | 'needs-input'
    | 'waiting'
    | 'needs-squares'
    | 'timeout'
    | 'too-long'
    | 'too-loud'
    | 'stopped';
  /** The language's own words, or the name of the missing module. An exception has none if its record was unreadable. */
  message?: string;
  line?: number;
  /** The file of that line, unless it is the main one. */
  file?: string;
}

export type Note =
  /** Drawing with this module was skipped. */
  | { kind: 'skipped'; module: string }
  /** The program used a value that the stand-in for such a module made up, perhaps in place of an image's. */
  | { kind: 'guessed'; isImage: boolean }
  /** The program's window waits for a click or a key. A task's `presses` can have these labels. */
  | { kind: 'controls'; labels: string[] }
  /** The program read to the end of the input that the student gave. */
  | { kind: 'input-ended' }
  /** The program took the element's maze: from a file, from standard input, or through the provided names. In the
   * last case, `name` is "grid" if the program used that name, and so searched the maze of tiles. */
  | { kind: 'read'; from: 'file' | 'input' | 'names'; name?: string }
  /** The program defined these functions, each written with its parameters, and called none. */
  | { kind: 'uncalled'; functions: string[] };

/** A part of a record. A tracer sends batches as it goes, so that a run that is stopped keeps what came before. */
export interface Batch {
  moments?: Moment[];
  tables?: RecordedTable[];
  grids?: RecordedGrid[];
  paths?: RecordedPath[];
  notes?: Note[];
  /** Only the last batch has an ending. */
  ending?: Ending;
}

export type ProgramRecord = Required<Batch>;
