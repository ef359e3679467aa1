// Sets a search's variables beside its reads, to learn where it stood, where it went on from, and what it was given.
import { MOMENTS_PER_YIELD } from '../moments.js';
import { isTrue } from '../position/reported-result.js';
import type { Moment, ProgramRecord, Value } from '../record.js';
import { distance, keyOf, type Pair } from './accesses.js';
import type { SearchSpan } from './searches.js';
import { placeIn } from './tables.js';

/** A place at which the search stood. It went on from there if it then looked at, or moved to, another place. */
interface Stand {
  place: Pair;
  wentOn: boolean;
  returnedTrue: boolean;
}

export interface Trail {
  /** The stands are in order. There are none if no variables follow the reads. */
  stands: Map<number, Stand>;
  /** Whether the search began at the first stand, and nowhere before it. */
  isFromStart: boolean;
  /** Places that variables held, unchanged, all through the search. A whole one is one value, or two arguments. */
  given: { place: Pair; isWhole: boolean }[];
  /** Places that were looked up in some table just before or after the search, and the ends of a returned path. */
  lookedUp: Pair[];
  pathEnds: Pair[];
}

interface Running {
  name: string;
  line: number;
  values: Map<string, Value | null>;
}

/** Two numbers that follow each other in a function's variables. */
interface Slot {
  name: string;
  parts: [variable: string, path: string][];
  /** They are all the numbers of one value, or part of a list, or merely side by side. */
  kind: 'whole' | 'item' | 'loose';
}

/** A slot's numbers may be the indices of the maze in either order, and may count from one more or one less. */
const READINGS = [0, -1, 1].flatMap((shift) => [false, true].map((isSwapped) => ({ shift, isSwapped })));
const SAMPLES = 120;
/** So many calls at the top of the stack are enough to reach past the helpers of a search. */
const MAX_DEPTH = 8;

/** Calls `visit` with the stack at each moment of a span, as it was when that moment's accesses were made. */
function* replay(moments: Moment[], { from, to }: SearchSpan, visit: (stack: Running[], index: number) => void) {
  const stack: Running[] = [{ name: '', line: 0, values: new Map() }];
  for (let index = 0; index <= to && index < moments.length; index++) {
    if (index % MOMENTS_PER_YIELD === 0) yield 0;
    const { kind, line, name = '', changes, outer } = moments[index];
    if (index >= from) visit(stack, index);
    if (kind === 'call' && index > 0) stack.push({ name, line, values: new Map() });
    const running = stack.at(-1)!;
    for (const variable in changes) running.values.set(variable, changes[variable]);
    for (const variable in outer) running.values.set(variable, outer[variable]);
    if (kind === 'line') running.line = line;
    else if (kind !== 'call' && stack.length > 1) stack.pop();
  }
}

function slotsOf({ name, values }: Running): Slot[] {
  const parts = [...values].flatMap(([variable, value]) =>
    Object.keys(value?.numbers ?? {}).map((path): [string, string] => [variable, path]),
  );
  const owners = parts.map(([variable, path]) => path && variable + path.replace(/(\[-?\d+\]|\.[^.[]+)$/, ''));
  return parts.slice(1).flatMap((part, at): Slot[] => {
    const owner = owners[at];
    const isAlone = owner !== '' && owners[at - 1] !== owner && owners[at + 2] !== owner;
    const kind = owner.includes('[') || (!isAlone && part[1].endsWith(']')) ? 'item' : isAlone ? 'whole' : 'loose';
    return owner === owners[at + 1] ? [{ name, parts: [parts[at], part], kind }] : [];
  });
}

function numbersIn(stack: Running[], { name, parts }: Slot): Pair | undefined {
  const values = stack.slice(-MAX_DEPTH).findLast((running) => running.name === name)?.values;
  const numbers = parts.map(([variable, path]) => values?.get(variable)?.numbers?.[path]);
  return numbers.includes(undefined) ? undefined : (numbers as Pair);
}

function placeOf({ layout }: SearchSpan, [a, b]: number[], { shift, isSwapped }: (typeof READINGS)[0]): Pair {
  return isSwapped ? placeIn(layout, b + shift, a + shift) : placeIn(layout, a + shift, b + shift);
}

/** Finds the slot that follows the reads, and the slots that never change. */
function* sortSlots(moments: Moment[], span: SearchSpan) {
  const { looks } = span;
  const [first, early] = [looks[0].moment, Math.min(looks.at(-1)!.moment, looks[0].moment + 500)];
  const sampled = looks.filter((_, at) => at < SAMPLES / 2 || at % Math.ceil((2 * looks.length) / SAMPLES) === 0);
  const samples = new Map(sampled.map(({ moment, place }) => [moment, place]));
  const seen = new Map<string, Slot & { held: Pair[]; fits: number[]; moves: number; since: number }>();
  const sightings = new Map<string, number>();
  yield* replay(moments, span, (stack, index) => {
    const read = samples.get(index);
    // The test for the goal may be a function of its own, which reads no table.
    if (!read && !(index > first && index < early && moments[index].kind === 'return')) return;
    const top = stack.slice(-MAX_DEPTH);
    const searching = top.findLastIndex(({ name }) => name === span.name);
    for (const running of new Map(top.slice(Math.max(0, searching)).map((each) => [each.name, each])).values()) {
      sightings.set(running.name, (sightings.get(running.name) ?? 0) + 1);
      for (const slot of slotsOf(running)) {
        const [id, numbers] = [`${slot.name} ${String(slot.parts)}`, numbersIn(stack, slot)!];
        const known = seen.get(id) ?? { ...slot, held: [], fits: READINGS.map(() => 0), moves: 0, since: index };
        if (distance(known.held.at(-1) ?? numbers, numbers) > 0) known.moves++;
        seen.set(id, known).get(id)!.held.push(numbers);
        for (const [at, reading] of read ? READINGS.entries() : []) {
          const [down, across] = placeOf(span, numbers, reading).map((number, axis) => Math.abs(number - read![axis]));
          const fit = (down + across < 2 ? 1 : 0.9) * (reading.shift ? 0.93 : 1);
          if (down <= 1 && across <= 1) known.fits[at] += fit / samples.size;
        }
      }
    }
  });
  const slots = [...seen.values()].map((slot) => ({ ...slot, fit: Math.max(...slot.fits) }));
  const bestFit = Math.max(0.9, ...slots.map(({ fit, moves }) => (moves > 0 ? fit : 0)));
  // The neighbour that is being tested follows the reads too, but changes more often than the place beside it.
  const meritOf = ({ fit, name }: (typeof slots)[0]) => fit + Number(name === span.name);
  const following = slots
    .filter(({ fit, moves }) => moves > 0 && fit >= 0.94 * bestFit)
    .sort((a, b) => a.since - b.since || a.moves - b.moves || meritOf(b) - meritOf(a));
  const constants = slots.filter(
    ({ held, moves, name, kind }) =>
      moves === 0 && kind !== 'item' && held.length === sightings.get(name) && held.length > 2,
  );
  return { here: following.at(0), constants };
}

export function* trailOf({ moments, paths }: ProgramRecord, span: SearchSpan): Generator<number, Trail> {
  const none: Trail = { stands: new Map(), isFromStart: false, given: [], lookedUp: [], pathEnds: [] };
  const { here, constants = [] } = span.looks.length > 0 ? yield* sortSlots(moments, span) : {};
  if (!here) return none;
  const [first, last] = [span.looks[0].moment, span.looks.at(-1)!.moment];
  const reading = READINGS[here.fits.indexOf(here.fit)];
  const placesHeld = (running: Running) =>
    slotsOf(running).flatMap((slot) =>
      slot.kind === 'item' ? [] : [placeOf(span, numbersIn([running], slot)!, reading)],
    );
  const readsAt = ({ accesses = [] }: Moment) =>
    accesses
      .filter(([kind, , , b]) => kind === 'read' && b !== null)
      .map(([, , a, b]) => placeIn(span.layout, a as number, b!));

  const stands = new Map<number, Stand>();
  /** The moment at which each line first made an access. A line that is new at the last place is not searching. */
  const firstUses = new Map<string, number>();
  const [earlier, scans] = [[] as Pair[], new Set<string>()];
  let [stand, arrived, depth, isFromStart] = [undefined as Stand | undefined, 0, 0, false];
  let lookedUpAfter: Pair | undefined;
  let place: Pair | undefined;
  yield* replay(moments, span, (stack, index) => {
    const [running, moment, previous] = [stack.at(-1)!, moments[index], moments[index - 1]];
    // Most lines change no variable, and leave the search where it is.
    if (index === span.from || previous.kind !== 'line' || (previous.changes ?? previous.outer)) {
      const numbers = numbersIn(stack, here);
      place = numbers && placeOf(span, numbers, reading);
    }
    if (index === span.from && running.name !== '') earlier.push(...placesHeld(running));
    if (index < first) return void (place && earlier.push(place));
    const isBeside = (other: Pair) => place !== undefined && distance(other, place) === 1;
    if (place && (!stand || distance(stand.place, place) > 0)) {
      if (stand && stack.length > depth && running.name === here.name) stand.wentOn = true;
      if (index === first) isFromStart = !earlier.some(isBeside) || distance(earlier[0], place) === 0;
      stand = stands.get(keyOf(...place)) ?? { place, wentOn: false, returnedTrue: false };
      stands.set(keyOf(...place), stand);
      arrived = index;
    }
    if (running.name === here.name) depth = stack.length;
    // A search that has another place in its variables may have seen the goal from beside it.
    if (stand?.wentOn === false && running.name === span.name && isTrue(moment.value))
      stand.returnedTrue = placesHeld(running).every((other) => !isBeside(other) || stands.has(keyOf(...other)));
    if (!moment.accesses) return;
    const site = `${running.name} ${running.line}`;
    if (!firstUses.has(site)) firstUses.set(site, index);
    const added = moment.accesses.flatMap(([kind, , item]) => (kind === 'add' ? Object.values(item) : []));
    const others = added.slice(1).map((number, at) => placeOf(span, [added[at], number], reading));
    const reads = readsAt(moment);
    if (place && reads.some((read) => distance(read, place!) > 2)) scans.add(site);
    if (index > last && firstUses.get(site)! >= Math.min(arrived, last)) lookedUpAfter ??= reads[0];
    else if (!scans.has(site) && [...others, ...reads].some(isBeside)) stand!.wentOn = true;
  });

  // Variables that go through the places in any order, as in choosing the nearest, are not where the search stands.
  const places = [...stands.values()].slice(0, SAMPLES).map(({ place }) => place);
  const leaps = places.filter(
    (place, at) => !places.slice(0, at).some((other) => Math.hypot(other[0] - place[0], other[1] - place[1]) < 2),
  );
  if (places.length === 0 || leaps.length > 2) return none;

  // The ends may be written in another order than the place at which the search stands.
  const startsBy = (each: typeof reading) =>
    constants.filter(({ held }) => distance(placeOf(span, held[0], each), places[0]) === 0);
  const ofEnds =
    [reading, { ...reading, isSwapped: !reading.isSwapped }].find((each) => startsBy(each).length > 0) ?? reading;
  const partsOfStart = new Set(startsBy(ofEnds).flatMap(({ name, parts }) => parts.map((part) => name + String(part))));
  const call = (span.name && moments[span.from].kind === 'call' && moments[span.from].changes) || {};
  const given = constants.flatMap(({ held: [numbers], name, parts, kind }) => {
    const isPassed = name === span.name && parts.every(([variable]) => variable in call);
    const isDirection = !isPassed && numbers.every((number) => Math.abs(number) <= 1);
    if (isDirection || parts.some((part) => partsOfStart.has(name + String(part)))) return [];
    return { place: placeOf(span, numbers, ofEnds), isWhole: kind === 'whole' || (isPassed && parts[0][1] === '') };
  });
  const before = moments.slice(Math.max(0, first - 40), first).flatMap(readsAt);
  const after = lookedUpAfter ? [lookedUpAfter] : moments.slice(span.to + 1, span.to + 12).flatMap(readsAt);
  const path = paths.find(({ moment, isReturned }) => isReturned && moment > last && moment <= span.to + 1)?.places;
  const pathEnds = path ? [path[0], path.at(-1)!].map((end) => placeOf(span, end, reading)) : [];
  const lookedUp = [...(before.length < 4 ? before : []), ...after.slice(0, 1)];
  return {
    stands,
    isFromStart: isFromStart && leaps.length === 1 && stands.get(keyOf(...places[0]))!.wentOn,
    given,
    lookedUp,
    pathEnds,
  };
}
