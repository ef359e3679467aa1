// Gathers batches into a record. A program shares its worker with the tracer, so nothing that comes from there is trusted.
import type { Outcome } from './outcome.js';
import type {
  Batch,
  Ending,
  Moment,
  Note,
  ProgramRecord,
  RecordedGrid,
  RecordedPath,
  RecordedTable,
  Value,
} from './record.js';
import { PROGRAM_LIMITS } from './task.js';

/**
 * Lengths in characters of JSON. The limit on a batch keeps the page responsive, and the limit on a record bounds its
 * memory.
 */
const MAX_BATCH_LENGTH = 16_000_000;
export const MAX_RECORD_LENGTH = 200_000_000;
const MAX_MESSAGE_LENGTH = 2000;

type Check = (value: unknown) => boolean;

const text: Check = (value) => typeof value === 'string';
const flag: Check = (value) => typeof value === 'boolean';
const number: Check = Number.isFinite;
const count: Check = (value) => Number.isInteger(value) && (value as number) >= 0;
const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function optional(check: Check): Check {
  return (value) => value === undefined || check(value);
}
function oneOf(words: string): Check {
  const known: unknown[] = words.split(' ');
  return (value) => known.includes(value);
}
function listOf(check: Check): Check {
  return (value) => Array.isArray(value) && value.every(check);
}
function tableOf(check: Check): Check {
  return (value) => {
    if (!isObject(value)) return false;
    for (const name in value) if (!check(value[name])) return false;
    return true;
  };
}
function shape<Type>(fields: Record<keyof Type, Check>): Check {
  const checks = new Map(Object.entries<Check>(fields));
  const required = [...checks.keys()].filter((name) => !checks.get(name)!(undefined));
  // Most fields of a moment are absent, so it is quicker to go through those that are there.
  return (value) => {
    if (!isObject(value)) return false;
    for (const name in value) if (checks.get(name)?.(value[name]) === false) return false;
    for (const name of required) if (value[name] === undefined) return false;
    return true;
  };
}

const value: Check = shape<Value>({
  text,
  numbers: optional(tableOf(number)),
  size: optional(count),
  parts: optional(listOf((part) => part === null || tuple(text, value)(part))),
  rows: optional(listOf(listOf(text))),
});
const changes = optional(tableOf((each) => each === null || value(each)));
function tuple(...checks: Check[]): Check {
  return (value) => Array.isArray(value) && checks.every((check, index) => check(value[index]));
}
const orNull =
  (check: Check): Check =>
  (value) =>
    value === null || check(value);
const isLookup = tuple(oneOf('read write'), count, Number.isInteger, orNull(Number.isInteger), orNull(text));
const isListChange = tuple(oneOf('add take'), count, tableOf(number));
const table = shape<RecordedTable>({
  id: count,
  name: text,
  moment: count,
  rows: optional(listOf(listOf(text))),
  entries: optional(listOf(tuple(Number.isInteger, Number.isInteger, text))),
});
const moment = shape<Moment>({
  kind: oneOf('call line return raise'),
  line: count,
  file: optional(text),
  name: optional(text),
  changes,
  outer: changes,
  value: optional(value),
  output: optional(text),
  accesses: optional(listOf((access) => isLookup(access) || isListChange(access))),
});
const NOTES: Record<Note['kind'], Record<string, Check>> = {
  skipped: { module: text },
  guessed: { isImage: flag },
  controls: { labels: listOf(text) },
  'input-ended': {},
  read: { from: oneOf('file input names'), name: optional(text) },
  uncalled: { functions: listOf(text) },
};
const notes = Object.entries(NOTES).map(([kind, fields]) => shape({ kind: oneOf(kind), ...fields }));
const isBatch = shape<Batch>({
  moments: optional(listOf(moment)),
  tables: optional(listOf(table)),
  grids: optional(listOf(shape<RecordedGrid>({ name: text, moment: count, rows: listOf(listOf(text)) }))),
  paths: optional(
    listOf(shape<RecordedPath>({ name: text, moment: count, isReturned: flag, places: listOf(listOf(number)) })),
  ),
  notes: optional(listOf((note) => notes.some((check) => check(note)))),
  ending: optional(
    shape<Ending>({
      kind: oneOf(
        'finished syntax-error exception too-deep out-of-memory missing-module needs-input waiting needs-squares timeout too-long too-loud stopped',
      ),
      message: optional(text),
      line: optional(count),
      file: optional(text),
    }),
  ),
});

/** Parsed JSON is `Data` if its numbers are finite. The limit on depth protects the code that reads it. */
const data = (value: unknown, depth = 0): boolean =>
  typeof value === 'object'
    ? depth < 2 * PROGRAM_LIMITS.dataDepth && Object.values(value ?? []).every((part) => data(part, depth + 1))
    : typeof value !== 'number' || number(value);
const isOutcome = shape<Outcome>({
  // `isBatch` has checked the form of the ending and the notes.
  ending: isObject,
  notes: Array.isArray,
  output: text,
  value: data,
  returned: listOf(shape({ name: text, value: (value) => value !== undefined && data(value) })),
  work: count,
});

function parse(json: string): Batch {
  try {
    const batch = JSON.parse(json) as Batch;
    if (isBatch(batch)) {
      if (batch.ending?.message) batch.ending.message = batch.ending.message.slice(0, MAX_MESSAGE_LENGTH);
      return batch;
    }
  } catch {
    // Text that is not JSON is no batch either.
  }
  return { ending: { kind: 'exception' } };
}

/** The outcome of a run that gave nothing but its ending. */
export const emptyOutcome = (ending: Ending): Outcome => ({ ending, output: '', returned: [], notes: [], work: 0 });

/** Reads the one message that a worker sends for an untraced run. */
export function readOutcome(message: unknown): Outcome {
  const batch = parse(typeof message === 'string' && message.length <= MAX_BATCH_LENGTH ? message : '');
  // A worker whose interpreter has failed sends only a message.
  return isOutcome(batch) ? (batch as Outcome) : emptyOutcome({ kind: 'exception', message: batch.ending?.message });
}

/** Checks a whole record that was stored, and cuts it at the limits of a run. Returns undefined if it is damaged. */
export function checkedRecord(stored: unknown): ProgramRecord | undefined {
  if (!isBatch(stored)) return undefined;
  const { moments, ending } = stored as Batch;
  if (!moments || !ending) return undefined;
  const recording = new Recording();
  const last = recording.addBatch(stored as Batch).ending!;
  return recording.end(last.message ? { ...last, message: last.message.slice(0, MAX_MESSAGE_LENGTH) } : last);
}

export class Recording {
  readonly #record: Omit<ProgramRecord, 'ending'> = { moments: [], tables: [], grids: [], paths: [], notes: [] };
  #length = 0;
  #outputLength = 0;

  /**
   * Adds a message from the worker, and returns the part that was kept. If that part has an ending, the run is over.
   */
  add(message: unknown): Batch {
    const json = typeof message === 'string' ? message : '';
    this.#length += json.length;
    if (json.length > MAX_BATCH_LENGTH || this.#length > MAX_RECORD_LENGTH) return { ending: { kind: 'too-long' } };
    return this.addBatch(parse(json));
  }

  /** Like `add`, for a batch whose form has been checked. */
  addBatch({ moments = [], tables = [], grids = [], paths = [], notes = [], ending }: Batch): Batch {
    const before = this.#record.moments.length;
    const limit = this.#addMoments(moments);
    for (const table of tables) this.#record.tables.push(table);
    for (const grid of grids) this.#record.grids.push(grid);
    for (const path of paths) this.#record.paths.push(path);
    for (const note of notes) this.#record.notes.push(note);
    return { moments: this.#record.moments.slice(before), tables, grids, paths, notes, ending: limit ?? ending };
  }

  /** Returns an ending if the moments pass a limit. */
  #addMoments(moments: Moment[]): Ending | undefined {
    const kept = this.#record.moments;
    for (const moment of moments) {
      if (kept.length === PROGRAM_LIMITS.moments) return { kind: 'too-long', line: moment.line };
      kept.push(moment);
      const room = PROGRAM_LIMITS.outputLength - this.#outputLength;
      this.#outputLength += moment.output?.length ?? 0;
      if (this.#outputLength <= PROGRAM_LIMITS.outputLength) continue;
      moment.output = moment.output!.slice(0, room);
      return { kind: 'too-loud', line: moment.line };
    }
  }

  end(ending: Ending): ProgramRecord {
    const { moments, tables, grids, paths, notes } = this.#record;
    const isWithin = ({ moment }: { moment: number }) => moment <= moments.length;
    return {
      moments,
      tables: tables.filter(isWithin),
      grids: grids.filter(isWithin),
      paths: paths.filter(isWithin),
      notes,
      ending,
    };
  }
}
