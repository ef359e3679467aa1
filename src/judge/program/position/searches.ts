// A variable may do several jobs in one run. This file keeps only the places that it holds while the program searches,
// and splits them into separate searches.
import type { Maze } from '../../../core/maze/maze.js';
import { hasSquareMoves, movesApart } from '../../positions.js';
import { groupBy } from '../../group-by.js';
import { isTrue } from './reported-result.js';
import type { Frame, Period, Timeline } from './timeline.js';
import { furthestLinesOf, gapBetween, keyOf, type Sample } from './variable-groups.js';

export interface Search {
  /** `calls` has a nested call for each place, `loop` one call for all, and `helper` a short call for each. */
  shape: 'calls' | 'loop' | 'helper';
  samples: Sample[];
  /** For the shape `calls`: the index of each sample's caller, or -1. */
  callers: number[];
  /** The moment at which the next search by the same variables begins. */
  until: number;
  /** For the shape `calls`: whether the search stops at a limit, as each round of iterative deepening does. */
  hasLimit?: boolean;
}

/**
 * The row is taken to be first, as in the cells that we provide. On squares, the order does not change a move's length.
 */
const placeIn = ({ numbers: [row, col] }: Sample) => ({ row, col, level: 0 });

const movesBetween = (one: Sample, other: Sample, maze: Maze): number =>
  one.numbers.length === 2 ? movesApart(placeIn(one), placeIn(other), maze) : gapBetween(one, other);

/** Whether the two samples could be two different moves out of the start. */
function areSiblings(one: Sample, other: Sample, maze: Maze): boolean {
  if (hasSquareMoves(maze) || one.numbers.length !== 2) return gapBetween(one, other) === 2;
  const isBesideStart = (sample: Sample) => movesApart(placeIn(sample), maze.position(maze.start), maze) === 1;
  return gapBetween(one, other) > 0 && isBesideStart(one) && isBesideStart(other);
}

/** Drops an ending in which new lines go over old places, as `cell = parent[cell]` does. */
function withoutRetracing(samples: Sample[]): Sample[] {
  const seen = new Set<number>();
  const sites = new Set<number>();
  const lastNew = samples.reduce((last, sample, index) => (seen.size < seen.add(keyOf(sample)).size ? index : last), 0);
  for (let index = 0; index <= lastNew; index++) sites.add(samples[index].site);
  const end = samples.findLastIndex(({ site }) => sites.has(site)) + 1;
  // A program that is stuck going to and fro may also do that on new lines.
  return samples.length - end > 2 * seen.size + 2 ? samples : samples.slice(0, end);
}

/** Drops what a variable holds on the way to its choice, as in `if node.f < best.f: best = node`. */
function withoutInterimChoices(samples: Sample[], timeline: Timeline): Sample[] {
  const sites = [...new Set(samples.slice(1).map(({ site }) => site))];
  if (sites.length !== 2 || Math.abs(sites[0] - sites[1]) > 6) return samples;
  const choiceEnds = Math.max(...sites) + 2;
  const furthestLines = furthestLinesOf(samples, timeline);
  if (furthestLines[0] <= choiceEnds + 2) return samples;
  return samples.filter((_, index) => furthestLines[index] > choiceEnds || index === samples.length - 1);
}

/** Drops a first value that is left from before the search, or only declares the variables, as `x = y = 0` does. */
function withoutPlaceholder(samples: Sample[], from: number): Sample[] {
  const [first, second] = samples;
  if (samples.length < 3 || gapBetween(first, second) <= 1) return samples;
  const isZero = first.numbers.length > 1 && first.numbers.every((number) => number <= 0);
  return first.moment < from || (isZero && first.site > 0 && first.site !== second.site) ? samples.slice(1) : samples;
}

const withoutRepeats = (samples: Sample[]): Sample[] =>
  samples.filter((sample, index) => index === 0 || gapBetween(sample, samples[index - 1]) > 0);

function callersOf(samples: Sample[]): number[] {
  const open: number[] = [];
  return samples.map(({ moment }, index) => {
    while (open.length && (samples[open.at(-1)!].frame.ended ?? Infinity) < moment) open.pop();
    const caller = open.at(-1) ?? -1;
    open.push(index);
    return caller;
  });
}

/** Cuts the samples before each one that begins a search. */
function split(samples: Sample[], begins: (index: number) => boolean): { part: Sample[]; until: number }[] {
  const starts = [...samples.keys()].filter((index) => index === 0 || begins(index));
  return starts.map((start, index) => ({
    part: samples.slice(start, starts.at(index + 1)),
    until: index + 1 < starts.length ? samples[starts[index + 1]].moment : Infinity,
  }));
}

/** Whether a call repeats one that did not succeed, from the same place, with a higher number among its arguments. */
function isNextRound(earlier: Sample, later: Sample, { moments }: Timeline): boolean {
  const { began, ended } = earlier.frame;
  if (gapBetween(earlier, later) > 0 || ended === undefined || isTrue(moments[ended].value)) return false;
  const before = moments[began].changes ?? {};
  return Object.entries(moments[later.frame.began].changes ?? {}).some(
    ([name, value]) => Number(value?.text) > Number(before[name]?.text),
  );
}

/** The first round of IDA* may succeed, and then only the name of an argument shows that there is a limit. */
const takesLimit = ({ frame }: Sample, { moments }: Timeline): boolean =>
  Object.keys(moments[frame.began].changes ?? {}).some((name) => /^(f_?)?(limit|bound|threshold)$/i.test(name));

function recursiveSearches(firsts: Sample[], callers: number[], timeline: Timeline, maze: Maze): Search[] {
  const outermost = firsts.filter((_, index) => callers[index] < 0);
  const laterRounds = new Set(
    outermost.slice(1).filter((call, index) => isNextRound(outermost[index], call, timeline)),
  );
  // A solver may be called once for each way out of the start, or for each round. Those calls make one search.
  const begins = (index: number) =>
    callers[index] < 0 &&
    !areSiblings(firsts[index], firsts[0], maze) &&
    !laterRounds.has(firsts[index]) &&
    callers[index + 1] === index;
  return split(firsts, begins).map(({ part, until }) => ({
    shape: 'calls',
    samples: part,
    callers: callersOf(part),
    until,
    hasLimit: part.some((call) => laterRounds.has(call)) || takesLimit(part[0], timeline),
  }));
}

export function searchesIn(all: Sample[], timeline: Timeline, { from, to }: Period, maze: Maze): Search[] {
  // After the search, only the lines that moved the position during it can still be part of it.
  const sites = new Set(all.filter(({ moment }) => moment <= to).map(({ site }) => site));
  const own = all.filter(({ site }) => sites.has(site));
  // Only squares come as a table to loop over, and a search round a circle's rings would pass for such a loop.
  const samples = maze.shape === 'square' ? withoutScans(own, timeline) : own;
  const frames = new Set<Frame>();
  const firsts = samples.filter(({ frame }) => frames.size < frames.add(frame).size);
  const callers = callersOf(firsts);
  const isNested = callers.some((caller) => caller >= 0);
  if (isNested) {
    // A function that takes the next cell off a queue and calls itself is a loop in all but form.
    const jumps = firsts.filter(
      (sample, index) => callers[index] >= 0 && movesBetween(sample, firsts[callers[index]], maze) > 1,
    );
    const isChain = callers.every((caller, index) => caller === index - 1);
    if (!isChain || jumps.length === 0 || firsts[0].numbers.length === 1)
      return recursiveSearches(firsts, callers, timeline, maze);
    return [{ shape: 'loop', samples: firsts, callers: [], until: Infinity }];
  }
  if (firsts.length > 1 && samples.length < 3 * firsts.length) {
    return [{ shape: 'helper', samples: withoutRepeats(samples), callers: [], until: Infinity }];
  }
  // Many calls that each go on where the last left off are the rounds of one search.
  const begins = (index: number) =>
    samples[index].frame !== samples[index - 1].frame &&
    (firsts.length <= 4 || gapBetween(samples[index], samples[0]) === 0);
  return split(samples, begins).map(({ part, until }) => ({
    shape: 'loop',
    samples: withoutRepeats(withoutInterimChoices(withoutRetracing(withoutPlaceholder(part, from)), timeline)),
    callers: [],
    until,
  }));
}

/** Whether the places go row by row without a gap, as when a maze is printed. */
export function isSweep(samples: Sample[]): boolean {
  if (samples[0].numbers.length < 2) return false;
  return [-1, -2].some((fast) => {
    let [along, wraps] = [0, 0];
    for (let index = 1; index < samples.length && index - along - wraps < 3 + index / 10; index++) {
      const change = (axis: number) => samples[index].numbers.at(axis)! - samples[index - 1].numbers.at(axis)!;
      const [across, down] = [change(fast), change(-3 - fast)];
      if (down === 0 && across === 1) along++;
      else if ((down === 1 || down < -1) && across < -1) wraps++;
    }
    return wraps > 0 && along > wraps && along + wraps >= 0.9 * (samples.length - 1);
  });
}

/** A flood fill may sweep the grid again and again. Returns the samples at which the loop stops to work on a cell. */
function stopsOf(scan: Sample[], timeline: Timeline): Sample[] {
  if (scan.filter((sample) => gapBetween(sample, scan[0]) === 0).length < 3) return [];
  const furthestLines = furthestLinesOf(scan, timeline);
  const usual = furthestLines.toSorted((a, b) => a - b)[furthestLines.length >> 1];
  const stops = scan.filter(
    (_, index) => furthestLines[index] > usual && scan.at(index + 1)?.frame === scan[index].frame,
  );
  return new Set(stops.map(keyOf)).size === stops.length ? stops : [];
}

/** Drops loops over the whole grid, which print it or look for its start, and are not part of a search. */
function withoutScans(samples: Sample[], timeline: Timeline): Sample[] {
  const bySite = groupBy(samples, ({ site }) => site);
  const scans = new Set([...bySite].filter(([, own]) => isSweep(own)).map(([site]) => site));
  if (scans.size === 0) return samples;
  // The first place of each row may come from another line.
  const leadsIn = (sample: Sample, next?: Sample) => next && scans.has(next.site) && gapBetween(sample, next) === 1;
  const others = samples.filter((sample, index) => !scans.has(sample.site) && !leadsIn(sample, samples[index + 1]));
  return others.length > 0 ? others : stopsOf(samples, timeline);
}
