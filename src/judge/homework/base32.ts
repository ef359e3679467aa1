import { strToU8 } from 'fflate';
import { crc32 } from '../../core/crc.js';

// Crockford's base 32 has no I, L, O or U, so that no two digits look alike, and it ignores case.
const DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** Regroups bits, the highest first. Any bits that are left over are padded with zeros to make a last number. */
function regrouped(numbers: Iterable<number>, from: number, to: number): number[] {
  const groups: number[] = [];
  let [held, count] = [0, 0];
  for (const number of numbers) {
    held = (held << from) | number;
    for (count += from; count >= to; count -= to) groups.push((held >> (count - to)) & (2 ** to - 1));
  }
  return count > 0 ? [...groups, (held << (to - count)) & (2 ** to - 1)] : groups;
}

export const toDigits = (bytes: Iterable<number>): string =>
  regrouped(bytes, 8, 5)
    .map((digit) => DIGITS[digit])
    .join('');

export function fromDigits(digits: string): Uint8Array {
  const numbers = [...digits].map((digit) => DIGITS.indexOf(digit));
  return Uint8Array.from(regrouped(numbers, 5, 8).slice(0, Math.floor((digits.length * 5) / 8)));
}

/** The CRC-32 of a text's UTF-8, as seven digits. */
export function checksumOf(text: string): string {
  const crc = crc32(strToU8(text));
  return toDigits([24, 16, 8, 0].map((shift) => (crc >>> shift) & 0xff));
}
