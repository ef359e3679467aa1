// The groups of variables that could be coordinates, and the places that each group passes through.
import { groupBy } from '../../group-by.js';
import { byMoment, indexAt, momentOf } from '../moments.js';
import type { Assignment, Frame, Period, Slot, Timeline } from './timeline.js';

/** One slot for a cell's number, two for a row and a column, or three with a floor. */
export interface VariableGroup {
  within: string;
  slots: Slot[];
  /** Whether their names go together, as `x` and `y` or `[0]` and `[1]` do. */
  hasPairedNames: boolean;
  /** Set if the numbers are those of the items that leave this list, and not of variables. */
  list?: number;
}

/** The numbers that a group of variables held at one moment. */
export interface Sample extends Omit<Assignment, 'number'> {
  numbers: number[];
}

const PARTNERS = ['x y', 'row col', 'row column', 'r c', 'i j', '[0] [1]', '[1] [2]', '[2] [3]'].map((pair) =>
  pair.split(' '),
);

/** `node.state` for `node.state[0]`, and nothing for a plain variable. */
export const ownerOf = (name: string): string =>
  name.slice(0, Math.max(0, name.lastIndexOf('.'), name.lastIndexOf('[')));

function isPartner(first: string, second: string): boolean {
  const [a, b] = [first.toLowerCase(), second.toLowerCase()];
  return PARTNERS.some(([one, other]) => {
    for (let at = a.indexOf(one); at >= 0; at = a.indexOf(one, at + 1)) {
      if (a.slice(0, at) + other + a.slice(at + one.length) === b) return true;
    }
    return false;
  });
}

export function* groupsAmong(within: string, slots: Slot[], hasFloors: boolean): Generator<VariableGroup> {
  for (const siblings of groupBy(slots, ({ name }) => ownerOf(name)).values()) {
    for (const [index, slot] of siblings.entries()) {
      yield { within, slots: [slot], hasPairedNames: false };
      if (hasFloors && siblings[index + 2])
        yield { within, slots: siblings.slice(index, index + 3), hasPairedNames: true };
      for (const other of siblings.slice(index + 1)) {
        const hasPairedNames = isPartner(slot.name, other.name) || isPartner(other.name, slot.name);
        if (hasPairedNames || other === siblings[index + 1]) yield { within, slots: [slot, other], hasPairedNames };
      }
    }
  }
}

/** Functions that call one another, such as one for each direction, hold the position between them. */
function pooledSlots({ scopes, recursive }: Timeline): Slot[] {
  const all = [...recursive].flatMap((name) => [...(scopes.get(name)?.values() ?? [])]);
  return [...groupBy(all, ({ name }) => name)]
    .filter(([, slots]) => slots.length > 1)
    .map(([name, slots]) => ({ name, history: slots.flatMap(({ history }) => history).sort(byMoment) }));
}

export function* groupsOf(timeline: Timeline, hasFloors: boolean): Generator<VariableGroup> {
  for (const [within, slots] of timeline.scopes) yield* groupsAmong(within, [...slots.values()], hasFloors);
  yield* groupsAmong([...timeline.recursive].join(', '), pooledSlots(timeline), hasFloors);
}

/** As in `x = node[0]` and then `y = node[1]`: between the two lines the pair is no place at all. */
const completes = (half: Sample, { linesRun, site }: Assignment): boolean =>
  linesRun - half.linesRun === 1 && half.site > 0 && site > half.site;

/** The index of the first assignment that matters from this moment on. The last one before it may still hold. */
function firstFrom({ history }: Slot, from: number): number {
  const before = indexAt(history, from, momentOf) - 1;
  return before >= 0 && (history[before].frame.ended ?? Infinity) > from ? before : before + 1;
}

/** The first `limit` places that a group of variables holds in a period. */
export function samplesOf({ slots }: VariableGroup, { from, until }: Period, limit = Infinity): Sample[] {
  const samples: Sample[] = [];
  const next = slots.map((slot) => firstFrom(slot, from));
  const held = new Map<Frame, { numbers: (number | undefined)[]; last?: Sample; changed?: number }>();
  while (samples.length < limit) {
    let first: Assignment | undefined;
    for (let axis = 0; axis < slots.length; axis++) {
      const assignment = slots[axis].history.at(next[axis]);
      if (assignment && (!first || assignment.moment < first.moment)) first = assignment;
    }
    if (!first || first.moment >= until) break;
    const { moment, frame, linesRun, site } = first;
    let state = held.get(frame);
    if (!state) held.set(frame, (state = { numbers: slots.map(() => undefined) }));
    let changed = 0;
    for (let axis = 0; axis < slots.length; axis++) {
      if (slots[axis].history.at(next[axis])?.moment !== moment) continue;
      state.numbers[axis] = slots[axis].history[next[axis]++].number;
      changed |= 1 << axis;
    }
    if (state.numbers.includes(undefined)) continue;
    if (state.last && state.last === samples.at(-1) && !(state.changed! & changed) && completes(state.last, first)) {
      samples.pop();
    }
    state.changed = changed;
    state.last = { moment, frame, linesRun, site, numbers: [...state.numbers] as number[] };
    samples.push(state.last);
  }
  return samples;
}

export const keyOf = ({ numbers }: Sample): number => numbers.reduce((key, number) => key * 65_536 + number, 0);

export const gapBetween = (a: Sample, b: Sample): number =>
  a.numbers.reduce((sum, number, axis) => sum + Math.abs(number - b.numbers[axis]), 0);

/** For each sample, the furthest line of its function that runs while the variables hold that place. */
export function furthestLinesOf(samples: Sample[], { moments, frames }: Timeline): number[] {
  return samples.map(({ moment, frame }, index) => {
    const end = Math.min(samples.at(index + 1)?.moment ?? moments.length, frame.ended ?? Infinity);
    let furthestLine = 0;
    for (let at = moment; at < end; at++)
      if (frames[at] === frame) furthestLine = Math.max(furthestLine, moments[at].line);
    return furthestLine;
  });
}
