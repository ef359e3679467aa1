// Writes and reads result codes: an attempt, compressed and written in base 32.
// Users have stored these codes, so every version must stay readable.
//
// A code has four parts:
// - `MAZE3-` gives the version: 4 for a program exercise (program-exercise/test-result.ts), and 3 for other work.
//   Versions 1 and 2 have the same layout.
// - The body is raw DEFLATE with the preset dictionary below, in Crockford's base 32. Inflated, it is the JSON
//   `[student, attempt, task]`, a zero byte, and the answers as unsigned LEB128.
// - The last seven digits are the CRC-32 of all the text before them.
// - `-END` shows that the code was not cut.
//
// The task is the maze and solver attributes that are not at their defaults, with `quiz` or `exercise`. A generated
// maze has its `seed`, and a given one its `text`.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import type { Attempt } from './attempt.js';
import { featureErrorMessage } from '../../lang/en/feature-errors.js';
import { MazeError, resultOrError } from '../../core/errors.js';
import { migrateReading } from '../../core/formats/migrate.js';
import { checksumOf, fromDigits, toDigits } from './base32.js';
import { hasOldForm } from './program-exercise/test-result.js';

const MAX_BYTES = 2_000_000;

/** One byte of DEFLATE expands to at most this many bytes. */
const MAX_RATIO = 1032;

/** DEFLATE's preset dictionary: the text that most tasks contain. It is part of the format, and must never change. */
const dictionary = strToU8(
  '"changes":"costs":"goal":"goal-test":"heuristic":"levels":"mark":"max-depth":"order":"randomize":"","start":"text":"ties":"traps":"0.' +
    '"exercise":"program","exercise":"walk","exercise":"trace","generator":"loops":"0."solver":"dijkstra","solver":"astar","solver":"bfs"' +
    '",1,{"cols":"5","quiz":"5","rows":"5","seed":"',
);

/** Seven bits a byte, the lowest first. The top bit says that more follow. */
function bytesOf(answer: number): number[] {
  if (!Number.isSafeInteger(answer) || answer < 0) throw new RangeError(`${answer} is not a whole number from 0.`);
  return answer < 128 ? [answer] : [128 + (answer % 128), ...bytesOf(Math.floor(answer / 128))];
}

function answersIn(bytes: Uint8Array): number[] | undefined {
  const answers: number[] = [];
  let [answer, weight] = [0, 1];
  for (const byte of bytes) {
    answer += (byte % 128) * weight;
    weight *= 128;
    if (byte >= 128) continue;
    answers.push(answer);
    [answer, weight] = [0, 1];
  }
  return weight === 1 && answers.every(Number.isSafeInteger) ? answers : undefined;
}

/** Undefined if the attempt is too large. */
function pack({ student, number, task, answers }: Attempt): Uint8Array | undefined {
  const head = strToU8(JSON.stringify([student, number, task], Object.keys(task).sort()));
  if (head.length >= MAX_BYTES) return undefined;
  const bytes = Uint8Array.from([...head, 0, ...answers.flatMap(bytesOf)]);
  return bytes.length > MAX_BYTES ? undefined : deflateSync(bytes, { level: 9, dictionary });
}

const isText = (value: unknown) => typeof value === 'string';

/** Undefined if `pack` could not have made these bytes. */
function unpack(packed: Uint8Array): Attempt | undefined {
  try {
    const out = new Uint8Array(Math.min(packed.length * MAX_RATIO, MAX_BYTES) + 1);
    const bytes = inflateSync(packed, { dictionary, out });
    const end = bytes.indexOf(0);
    if (end < 0 || bytes.length > MAX_BYTES) return undefined;
    const [student, number, task] = JSON.parse(strFromU8(bytes.subarray(0, end)));
    const answers = answersIn(bytes.subarray(end + 1));
    const isTask = Object.getPrototypeOf(task) === Object.prototype && Object.values(task).every(isText);
    const isNumber = Number.isSafeInteger(number) && number >= 1;
    return isText(student) && isNumber && isTask && answers ? { task, student, number, answers } : undefined;
  } catch {
    return undefined;
  }
}

/** A result code that was found in a longer text. */
export interface FoundCode {
  /** The code, without any line breaks and markup that were inside it. */
  text: string;
  /** Where the code begins in the text. */
  index: number;
  attempt: Attempt | MazeError;
}

const VERSION = 4;
const CHECKSUM_LENGTH = 7;
const MAX_DIGITS = 200_000;

/**
 * What editors and mail programs insert into a long word: spaces, invisible breaks, tags, entities, and the > of a
 * quotation.
 */
const NOISE = /[\s\u00ad\u200b>]|<[^<>]{0,400}>|&#?\w{2,8};/g;
const GAP = `(?:${NOISE.source}){0,40}`;
const START = new RegExp(`${[...'MAZE', '\\d{1,3}', '-'].join(GAP)}`, 'gi');
const WHOLE = /^MAZE(\d+)-([0-9A-Z]*)-END/i;
/** Enough of a code to tell it from a file called maze1-final. */
const HEAD = /^MAZE\d+-[0-9A-Z]{12,}/;
const TAIL = /\b[0-9A-Z]{12,}-END/g;

const damagedError = () => new MazeError('bad-code', featureErrorMessage('resultCodeDamaged'));

const tooLargeError = () => new MazeError('too-large', featureErrorMessage('resultCodeTooLarge'));

export function codeOf(attempt: Attempt): string {
  const packed = pack(attempt);
  if (!packed || packed.length * 8 > (MAX_DIGITS - CHECKSUM_LENGTH) * 5) throw tooLargeError();
  // Version 4 changed only the program exercise. Other work keeps its code, which an older results page can read too.
  const version = attempt.task.exercise === 'program' && !hasOldForm(attempt.answers) ? VERSION : 3;
  const text = `MAZE${version}-${toDigits(packed)}`;
  return `${text}${checksumOf(text)}-END`;
}

export function readCode(text: string): Attempt {
  const code = text.replace(NOISE, '');
  const version = Number(/^MAZE(\d{1,3})-/i.exec(code)?.[1]);
  if (version > VERSION) throw new MazeError('unsupported', featureErrorMessage('resultCodeTooNew', { version }));
  const [whole, , typed] = WHOLE.exec(code) ?? [];
  if (whole !== code || !(version >= 1)) throw damagedError();
  if (typed.length > MAX_DIGITS) throw tooLargeError();
  const digits = typed.toUpperCase().replace(/O/g, '0').replace(/[IL]/g, '1');
  const body = digits.slice(0, -CHECKSUM_LENGTH);
  const attempt = digits === body + checksumOf(`MAZE${version}-${body}`) && unpack(fromDigits(body));
  if (!attempt) throw damagedError();
  return version < 3 ? { ...attempt, task: migrateReading(attempt.task) } : attempt;
}

const found = (text: string, index: number): FoundCode => ({
  text,
  index,
  attempt: resultOrError(() => readCode(text)),
});

/** Every code in a text, in order, including codes that are miscopied or have lost their beginning or their end. */
export function codesIn(text: string): FoundCode[] {
  const starts = [0, ...Array.from(text.matchAll(START), ({ index }) => index)];
  return starts.flatMap((start, position) => {
    const section = text.slice(start, starts[position + 1]);
    const joined = section.replace(NOISE, '');
    const whole = WHOLE.exec(joined)?.[0];
    const code = whole ?? HEAD.exec(section)?.[0] ?? HEAD.exec(joined)?.[0];
    const tails = [...section.matchAll(TAIL)];
    // The first ending belongs to this code, unless a line break has left the code's ending too short to match `TAIL`.
    if (code && (!whole || whole.endsWith(tails[0]?.[0]))) tails.shift();
    return [...(code ? [found(code, start)] : []), ...tails.map((tail) => found(tail[0], start + tail.index))];
  });
}
