// An attempt as few bytes. docs/formats.md describes them; they are stored, so they may never change.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import type { Attempt } from './attempt.js';

const MAX_BYTES = 2_000_000;

/** No byte of DEFLATE stands for more than this many. */
const BEST_RATIO = 1032;

/** What most tasks say, and so need not spell out. */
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

/** Undefined if it is too large. */
export function pack({ student, number, task, answers }: Attempt): Uint8Array | undefined {
  const head = strToU8(JSON.stringify([student, number, task], Object.keys(task).sort()));
  if (head.length >= MAX_BYTES) return undefined;
  const bytes = Uint8Array.from([...head, 0, ...answers.flatMap(bytesOf)]);
  return bytes.length > MAX_BYTES ? undefined : deflateSync(bytes, { level: 9, dictionary });
}

const isText = (value: unknown) => typeof value === 'string';

/** Undefined if `pack` could not have made these bytes. */
export function unpack(packed: Uint8Array): Attempt | undefined {
  try {
    const out = new Uint8Array(Math.min(packed.length * BEST_RATIO, MAX_BYTES) + 1);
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
