// Reads each printed line as something that the program did, by the words around its numbers.
import type { Step } from '../../core/trace/steps.js';
import { type Pair, pairsIn, type PairsInLine } from './coordinates.js';
import { PATH_WORDS, withoutRemarks } from './remarks.js';

export type Verb =
  | 'visit'
  | 'back'
  | 'back-to'
  | 'true'
  | 'all-true'
  | 'add'
  | 'probe'
  | 'fill'
  | 'circle'
  | 'cutoff'
  | 'round'
  | 'stop';

export interface PrintedEvent<Place = Pair> {
  verb: Verb;
  place?: Place;
  /** Lines are counted from 1. */
  line: number;
  limit?: number;
}

export interface ParsedOutput {
  events: PrintedEvent[];
  /** The path that the program printed as its answer. */
  path: PrintedEvent[];
  style: PairsInLine['style'];
  isLog: boolean;
  /** Whether the printed words say that these are the cells visited, and not just a path. */
  namesVisits: boolean;
}

const LOG_VERBS: Record<string, Verb | undefined> = {
  TRY: 'visit',
  BACK: 'back',
  TRUE: 'true',
  ADD: 'add',
  REFUSE: 'probe',
  FILL: 'fill',
  CIRCLE: 'circle',
  CUTOFF: 'cutoff',
  ROUND: 'round',
  STOP: 'stop',
  CALL: 'stop',
};

/** The first pattern that matches decides a line's verb. */
const VERBS: [RegExp, Verb][] = [
  [/\bback\w* (?:up )?to\b|\breturn\w* to\b/i, 'back-to'],
  [/\breturn\w* true/i, 'true'],
  [/\bback|\bdead.?end|\bleav(?:e|ing)\b|\bun(?:mark|do|visit)|\breturn|\bretreat|\bstuck|\bexiting/i, 'back'],
  [/\bwall|\bblocked|\bout of|\boutside|\binvalid|\balready|\bskip|\bcan'?t|\bcannot|\bnot (?:safe|valid)/i, 'probe'],
  [/\b(?:add|push|enqueu|queued|queueing|discover)/i, 'add'],
];

const VISIT_WORDS = /\b(?:visit|explor|expand|tr(?:y|ie)|enter|check|dequeu|pop|order)/i;
const IN_PROGRESS = /\b(?:finding|searching|solving|looking|current|so far|finder)\b/i;
/** After one of these labels, a line lists a collection of cells, and not the program's position. */
const COLLECTION_LABEL =
  /\b(?:queue|stack|frontier|heap|neighbou?rs?|open|closed|parent|(?:current path|path so far))(?: is| now| list| set)? ?[:=[]/i;
const PREAMBLE =
  /^\W*(?:the )?(?:start\w*|goal|end|exit|target|source|destination|finish|entrance)\b|\b(?:size|dimensions?|rows|width|enter (?:the|start|goal|end))\b|\d ?[x×] ?\d|\b(?:solving|searching|path) from\b|\d:\d\d:\d\d/i;
/** In "Path from (0, 0) to (4, 5): …", the two cells are not part of the list. */
const PATH_ENDS = /\b(path|route)(?: found)? from [-\d, ()[\]]{3,20} to [-\d, ()[\]]{3,20}(?=:| is)/i;
const ARRIVAL = /\b(?:reached|found)\b/i;
const CRASH = /Exception\b|[a-z]Error\b|^Error\b|Segmentation fault|stack overflow|panicked/;
const FAILURE =
  /\bno (?:\w+ )?(?:path|solution|route|way|exit)|\bnot (?:be )?(?:found|solv|reach|exist|find)|n't (?:be )?(?:exist|find|solve|reach)|\bun(?:solvable|reachable)|(?:^|[:=?] ?)false$/i;
const SUCCESS = /\b(?:found|solved|reached|success)|(?:^|[:=?] ?)true$/i;

const shapeOf = (line: string) => line.replace(/-?\d+/g, '0');

/** How the program ended, according to the last line from `after` on that says so. */
export function endingOf(lines: readonly string[], after: number): Extract<Step, { type: 'SOLVE_END' }> {
  const message = lines.find((line) => CRASH.test(line));
  if (message) return { type: 'SOLVE_END', failure: 'error', message: message.slice(0, 200) };
  const verdict = lines
    .slice(after)
    .filter((line) => FAILURE.test(line) || SUCCESS.test(line))
    .at(-1);
  if (!verdict) return { type: 'SOLVE_END' };
  return { type: 'SOLVE_END', claim: FAILURE.test(verdict) ? 'not-found' : 'found' };
}

function readLog(lines: readonly string[]): ParsedOutput | undefined {
  if (!lines.some((line) => /^\W*TRY \(.*— (?:depth|cost|distance|length)|── Solve started/.test(line)))
    return undefined;
  const begin = lines.findIndex((line) => line.includes('── Solve started'));
  const events = lines.flatMap((text, index): PrintedEvent[] => {
    const isWayBack = /^\W*\d+ (?:calls? returned true|cells? traced back)$/.test(text);
    const verb = isWayBack ? 'all-true' : LOG_VERBS[/^[^A-Za-z]*([A-Z]+)\b/.exec(text)?.[1] ?? ''];
    if (!verb || index < begin) return [];
    const limit = Number(/limit (?:f )?([\d.]+)/.exec(text)?.[1] ?? 0);
    return [{ verb, place: pairsIn(text.split('—')[0])?.pairs[0], line: index + 1, limit }];
  });
  return { events, path: [], style: 'plain', isLog: true, namesVisits: true };
}

/** Where a program prints only pushes and pops, they are either a frontier's, or entering and leaving. */
function resolvePushesAndPops(events: PrintedEvent[], lines: readonly string[]): void {
  const visits = events.filter(({ verb }) => verb === 'visit');
  const pops = visits.filter(({ line }) => /\bpop/i.test(lines[line - 1]));
  const adds = events.filter(({ verb }) => verb === 'add');
  const isStackOfCalls =
    pops.length >= visits.length - 1 && adds.length > 1 && (pops[0]?.line ?? Infinity) > adds[1].line;
  if (!isStackOfCalls) return;
  for (const event of pops) event.verb = 'back';
  for (const event of adds) event.verb = 'visit';
}

export function readEvents(lines: readonly string[]): ParsedOutput {
  const log = readLog(lines);
  if (log) return log;
  const output: ParsedOutput = { events: [], path: [], style: 'plain', isLog: false, namesVisits: false };
  const shapes = new Map<string, number>();
  for (const shape of lines.map(shapeOf)) shapes.set(shape, (shapes.get(shape) ?? 0) + 1);

  let isUnderPathHeading = false;
  for (const [index, whole] of lines.entries()) {
    if (!whole) continue;
    const [beforeCollection] = whole.replace(PATH_ENDS, '$1').split(COLLECTION_LABEL);
    if (CRASH.test(beforeCollection)) break;
    const text = withoutRemarks(beforeCollection);
    const isUnique = shapes.get(shapeOf(whole)) === 1 && /[a-z]{2}/i.test(text);
    const verb = VERBS.find(([words]) => words.test(text))?.[1] ?? 'visit';
    const namesVisits = VISIT_WORDS.test(text);
    const namesPath = verb === 'visit' && PATH_WORDS.test(text) && !IN_PROGRESS.test(text) && !FAILURE.test(text);
    const found = pairsIn(text);
    const isList = (found?.pairs.length ?? 0) > 2;
    const isPreamble = isUnique && !isList && PREAMBLE.test(text) && (namesPath || !ARRIVAL.test(text));
    const line = index + 1;

    if (
      !found ||
      isPreamble ||
      (found.style === 'bare' && isUnique && !isList && !/^\W*(?:visit|try)\w* \d+ \d+$/i.test(text))
    ) {
      if (!found && verb === 'back' && /^\W*(?:going |go |step )?back(?:track\w*)?\W*$/i.test(text))
        output.events.push({ verb, line });
      else if (namesPath || namesVisits) isUnderPathHeading = namesPath;
      if (namesVisits && !found && text.endsWith(':') && !/^enter/i.test(text)) output.namesVisits = true;
      continue;
    }
    if (found.style === 'row-col' || found.style === 'x-y') output.style = found.style;
    const { pairs } = found;
    const at = (place: Pair, as: Verb = verb): PrintedEvent => ({ verb: as, place, line });

    if (verb !== 'visit' || namesVisits) isUnderPathHeading = false;
    if (verb === 'visit' && !namesVisits && (namesPath || isUnderPathHeading)) {
      // Of several whole paths, the last is the answer.
      const { first, second } = output.path[0]?.place ?? {};
      if (isList && (namesPath || (pairs[0].first === first && pairs[0].second === second))) output.path = [];
      isUnderPathHeading ||= isList;
      for (const pair of pairs) output.path.push(at(pair));
    } else if (pairs.length === 2 && /\bfrom\b|\bto\b|->|→/.test(text)) {
      const isFromLast = /\d.*\bfrom\b/.test(text.slice(0, 200));
      const [from, to] = isFromLast ? [pairs[1], pairs[0]] : pairs;
      output.events.push(verb === 'back' || verb === 'back-to' ? at(to, 'back-to') : at(verb === 'true' ? from : to));
    } else {
      output.namesVisits ||= namesVisits;
      // "Visiting (1, 2), path: [...]" goes on to list something else.
      const listsMore = !isUnique || /\d\W+[a-z]{3,}\W+\d/i.test(text.slice(0, 200));
      for (const pair of listsMore && /[a-z]{3}/i.test(text) ? pairs.slice(0, 1) : pairs) output.events.push(at(pair));
    }
  }
  resolvePushesAndPops(output.events, lines);
  return output;
}
