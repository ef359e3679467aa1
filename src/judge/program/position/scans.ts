// Loops over the whole grid, which print it or look for its start, and are no part of a search.
import type { Timeline } from './timeline.js';
import { gapBetween, KEY_BASE, keyOf, reachesOf, type Sample } from './tracks.js';

/** Whether the places go row by row, as when a maze is printed or its open cells are listed. */
export function sweepOf(samples: Sample[]): 'whole' | 'with-gaps' | undefined {
  if (samples[0].numbers.length < 2) return undefined;
  for (const fast of [-1, -2]) {
    let [along, wraps, gaps] = [0, 0, 0];
    for (let index = 1; index < samples.length && index - along - wraps < 3 + index / 10; index++) {
      const change = (axis: number) => samples[index].numbers.at(axis)! - samples[index - 1].numbers.at(axis)!;
      const [across, down] = [change(fast), change(-3 - fast)];
      if (down === 0 && across > 0) along++;
      else if ((down === 1 && across < -1) || (down < -1 && across < -1)) wraps++;
      if (down === 0 && across > 1) gaps++;
    }
    if (wraps > 0 && along > wraps && along + wraps >= 0.9 * (samples.length - 1)) return gaps ? 'with-gaps' : 'whole';
  }
  return undefined;
}

/** A heap that breaks ties by row can sweep the open cells too, but it never leaps to one that touches no other. */
function isScan(samples: Sample[]): boolean {
  const sweep = sweepOf(samples);
  if (sweep !== 'with-gaps') return sweep === 'whole';
  const seen = new Set<number>();
  const offsets = [-KEY_BASE, 0, KEY_BASE].flatMap((down) => [down - 1, down, down + 1]);
  return samples.map(keyOf).some((key, index) => {
    const leaps = index > 0 && !offsets.some((offset) => seen.has(key + offset));
    seen.add(key);
    return leaps;
  });
}

/** A flood may sweep the grid again and again, and stop to work at each cell only in its turn. */
function stopsOf(scan: Sample[], timeline: Timeline): Sample[] {
  if (scan.filter((sample) => gapBetween(sample, scan[0]) === 0).length < 3) return [];
  const reaches = reachesOf(scan, timeline);
  const usual = reaches.toSorted((a, b) => a - b)[reaches.length >> 1];
  const stops = scan.filter((_, index) => reaches[index] > usual && scan.at(index + 1)?.frame === scan[index].frame);
  return new Set(stops.map(keyOf)).size === stops.length ? stops : [];
}

/** Rows of one width, each under the last. A `for (;;)` counts after whichever line ends its body, so no one line has them all. */
function fullRows(samples: Sample[]): Set<Sample> {
  const found = new Set<Sample>();
  if (samples[0].numbers.length !== 2) return found;
  for (const fast of [0, 1]) {
    let block: Sample[][] = [];
    const close = () => {
      if (block.filter((row) => row.length > 2).length > 2) for (const sample of block.flat()) found.add(sample);
      block = [];
    };
    for (let from = 0, to = 1; from < samples.length; from = to++) {
      const { numbers } = samples[from];
      const goesAlong = (next: number[]) =>
        next[1 - fast] === numbers[1 - fast] && next[fast] === numbers[fast] + to - from;
      while (to < samples.length && goesAlong(samples[to].numbers)) to++;
      const row = samples.slice(from, to);
      const above = block.findLast(({ length }) => length > 2);
      const isBelow = above && numbers[1 - fast] === above[0].numbers[1 - fast] + 1;
      // With `var`, the row moves on while the column still stands at its end.
      const fits =
        isBelow &&
        (row.length === 1
          ? gapBetween(row[0], above.at(-1)!) === 1
          : numbers[fast] === above[0].numbers[fast] && row.length === above.length);
      if (!fits) close();
      if (fits || row.length > 2) block.push(row);
    }
    close();
  }
  return found;
}

export function withoutScans(samples: Sample[], timeline: Timeline): Sample[] {
  const bySite = new Map<number, Sample[]>();
  for (const sample of samples) {
    if (!bySite.has(sample.site)) bySite.set(sample.site, []);
    bySite.get(sample.site)!.push(sample);
  }
  const scans = new Set([...bySite].filter(([, own]) => isScan(own)).map(([site]) => site));
  if (samples.length === 0) return samples;
  const rows = fullRows(samples);
  const others = samples.filter((sample) => !scans.has(sample.site) && !rows.has(sample));
  return others.length > 0 ? others : stopsOf(samples, timeline);
}
