// Result codes. docs/formats.md describes them.
import { featureErrorMessage } from '../../lang/en/feature-errors.js';
import { MazeError, resultOrError } from '../../core/errors.js';
import { migrateReading } from '../../core/formats/migrate.js';
import type { Attempt } from './attempt.js';
import { checksumOf, fromDigits, toDigits } from './base32.js';
import { pack, unpack } from './packing.js';

/** A code among other text. */
export interface FoundCode {
  /** Without the line breaks and markup that had come into it. */
  text: string;
  /** Where it begins. */
  index: number;
  attempt: Attempt | MazeError;
}

const VERSION = 3;
const CHECKSUM_LENGTH = 7;
const MAX_DIGITS = 200_000;

/** What editors and mail put into a long word: spaces, invisible breaks, tags, entities, and the > of a quotation. */
const NOISE = /[\s\u00ad\u200b>]|<[^<>]{0,400}>|&#?\w{2,8};/g;
const GAP = `(?:${NOISE.source}){0,40}`;
const START = new RegExp(`${[...'MAZE', '\\d{1,3}', '-'].join(GAP)}`, 'gi');
const WHOLE = /^MAZE(\d+)-([0-9A-Z]*)-END/i;
/** Enough of a code to tell it from a file called maze1-final. */
const HEAD = /^MAZE\d+-[0-9A-Z]{12,}/;
const TAIL = /\b[0-9A-Z]{12,}-END/g;

const damaged = () => new MazeError('bad-code', featureErrorMessage('resultCodeDamaged'));

const tooLarge = () => new MazeError('too-large', featureErrorMessage('resultCodeTooLarge'));

export function codeOf(work: Attempt): string {
  const packed = pack(work);
  if (!packed || packed.length * 8 > (MAX_DIGITS - CHECKSUM_LENGTH) * 5) throw tooLarge();
  const text = `MAZE${VERSION}-${toDigits(packed)}`;
  return `${text}${checksumOf(text)}-END`;
}

export function readCode(text: string): Attempt {
  const code = text.replace(NOISE, '');
  const version = Number(/^MAZE(\d{1,3})-/i.exec(code)?.[1]);
  if (version > VERSION) throw new MazeError('unsupported', featureErrorMessage('resultCodeTooNew', { version }));
  const [whole, , typed] = WHOLE.exec(code) ?? [];
  if (whole !== code || !(version >= 1)) throw damaged();
  if (typed.length > MAX_DIGITS) throw tooLarge();
  const digits = typed.toUpperCase().replace(/O/g, '0').replace(/[IL]/g, '1');
  const body = digits.slice(0, -CHECKSUM_LENGTH);
  const work = digits === body + checksumOf(`MAZE${version}-${body}`) && unpack(fromDigits(body));
  if (!work) throw damaged();
  return version < 3 ? { ...work, task: migrateReading(work.task) } : work;
}

const found = (text: string, index: number): FoundCode => ({
  text,
  index,
  attempt: resultOrError(() => readCode(text)),
});

/** Every code in a text, in order. Those that are miscopied, or have lost their beginning or their end, are among them. */
export function codesIn(text: string): FoundCode[] {
  const starts = [0, ...Array.from(text.matchAll(START), ({ index }) => index)];
  return starts.flatMap((start, place) => {
    const stretch = text.slice(start, starts[place + 1]);
    const joined = stretch.replace(NOISE, '');
    const whole = WHOLE.exec(joined)?.[0];
    const code = whole ?? HEAD.exec(stretch)?.[0] ?? HEAD.exec(joined)?.[0];
    const tails = [...stretch.matchAll(TAIL)];
    // The first tail is the code's own, unless a line break has cut that too short to be seen.
    if (code && (!whole || whole.endsWith(tails[0]?.[0]))) tails.shift();
    return [...(code ? [found(code, start)] : []), ...tails.map((tail) => found(tail[0], start + tail.index))];
  });
}
