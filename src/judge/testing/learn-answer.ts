// Learns how a program says whether there is a path, where `program-answer` is unset.
import type { Data } from '../program/outcome.js';
import { type Line, parseLine, saysInWords, saysPlainly, textOf } from './answer-text.js';
import type { Assignment } from './assignment.js';
import { learnPathAndLength, type LinesOf } from './learn-path.js';
import { type AnswerReader, bestOf, isFinished, shareOf, type TestRun } from './reader.js';
import type { AnswerSource } from './report.js';

/** A place where a program's answer may be. */
interface Place {
  source: AnswerSource;
  /** Whether this is the call's value or the last line, which a program means as its answer if it has one. */
  isFinal?: boolean;
  got(run: TestRun): Data;
}

interface Meaning {
  place: Place;
  /** How well the place tells solvable mazes from the others, up to 1. It is higher for a place that is surely the answer. */
  score: number;
  hasPath(line: Line): boolean | undefined;
}

const SURE = 2;
/** With more forms than this, a form that is seen only on mazes with no path may be so by chance. */
const MAX_FORMS = 6;
const LINES_FROM_END = [1, 2, 3, 4];
/** The errors that a language raises by itself. */
const CRASH = /\b(Index|Key|Type|Attribute|Name|UnboundLocal|Range|Reference)Error|NullPointer|OutOfBounds/;
const RAISED = parseLine('false');

const isSolvable = ({ truth }: TestRun) => truth.best !== undefined;
const parted = (runs: TestRun[]) => [runs.filter(isSolvable), runs.filter((run) => !isSolvable(run))];
const errorOf = ({ outcome: { ending } }: TestRun) =>
  ending.kind === 'exception' ? parseLine(ending.message ?? '') : undefined;

/** The forms of the exceptions by which the program says that there is no path. */
function exceptionsForNo(runs: TestRun[]): Set<string> {
  const [solvable, unsolvable] = parted(runs);
  const errors = new Map(runs.map((run) => [run, errorOf(run)]));
  const forms = new Set<string>();
  for (const error of errors.values()) {
    if (!error || !solvable.some(isFinished)) continue;
    const raises = (run: TestRun) => errors.get(run)?.form === error.form;
    const isCrash = CRASH.test(error.text);
    const isUsual = shareOf(unsolvable, raises) > 0.5 && !(isCrash && solvable.some(raises));
    if (isUsual || (!isCrash && saysInWords(error) === false)) forms.add(error.form);
  }
  return forms;
}

/** The forms of the lines that a program prints again and again, which report its progress and not its answer. */
function repeatedForms(runs: TestRun[]): Set<string> {
  const forms = new Set<string>();
  for (const { lines } of runs) {
    const counts = new Map<string, number>();
    for (const { form } of lines) if (counts.set(form, (counts.get(form) ?? 0) + 1).get(form)! > 2) forms.add(form);
  }
  return forms;
}

/** Finds the form by which the program says no: the one that is most typical of the mazes that have no path. */
function meaningOf(place: Place, lines: Map<TestRun, Line>, key: 'form' | 'signedForm'): Meaning | undefined {
  const [solvable, unsolvable] = parted([...lines.keys()]).map((runs) => runs.map((run) => lines.get(run)!));
  const examples = new Map([...lines.values()].map((line) => [line[key], line]));
  const share = (among: Line[], line: Line) => shareOf(among, (each) => each[key] === line[key]);
  const lead = (line: Line) => share(unsolvable, line) - share(solvable, line);
  const no = bestOf(examples.values(), lead)!;
  const yes = bestOf(examples.values(), (line) => -lead(line))!;
  const [saysNo, saysYes] = [saysPlainly(no) === false, saysPlainly(yes)];
  const isReversed = saysPlainly(no) === true && saysYes === false;
  // A program that misses most paths still says no wherever there is none.
  const isAlwaysNo = share(unsolvable, no) === 1 && lead(no) > (place.isFinal ? 0 : 0.25);
  if (isReversed || solvable.length === 0 || !(isAlwaysNo || lead(no) >= 0.5)) return undefined;

  function hasPath(line: Line): boolean | undefined {
    if (line[key] === no[key]) return false;
    const says = saysPlainly(line);
    if (line[key] === yes[key]) return !(saysNo && says === false);
    if (says !== undefined || !line.text || !examples.has(line[key])) return says;
    return examples.size > MAX_FORMS || share(solvable, line) > 0;
  }
  const score = shareOf(solvable, hasPath) - shareOf(unsolvable, hasPath);
  const isSure = place.isFinal && (key === 'form' || saysNo);
  return score > 0 ? { place, hasPath, score: score + (isSure ? SURE : 0) } : undefined;
}

/** Takes an answer at its word where nothing can be learnt: it is always the same, or it is mostly wrong. */
function plainMeaning(place: Place, lines: Map<TestRun, Line>, runs: TestRun[]): Meaning | undefined {
  const all = [...lines.values()].filter((line) => line !== RAISED);
  // A count, or the None of `print(solve())`, is not an answer unless other mazes get a different one.
  const isVaried = all.some(saysPlainly) && all.some((line) => saysPlainly(line) === false && line.signedForm !== '0');
  const isAnswer = place.source.from === 'call' || isVaried || all.some((line) => saysInWords(line) !== undefined);
  if (place.isFinal && isAnswer && shareOf(all, (line) => saysPlainly(line) !== undefined) > 0.5)
    return { place, hasPath: saysPlainly, score: SURE };
  if (![...lines.keys()].every(isSolvable) || !(place.isFinal || all.some(saysPlainly))) return undefined;
  // No run without a path has ended. If there was such a run, to end at all is to say yes.
  const isYes = !runs.every(isSolvable);
  const hasPath = (line: Line) => saysPlainly(line) ?? (isYes || /[@#]/.test(line.form) || undefined);
  return all.some(hasPath) ? { place, hasPath, score: 0 } : undefined;
}

export function learntReader(assignment: Assignment, runs: TestRun[], isLengthRequired: boolean): AnswerReader {
  const finished = runs.filter(isFinished);
  const exceptions = exceptionsForNo(runs);
  const raisesNo = (run: TestRun) => exceptions.has(errorOf(run)?.form as string);
  const repeated = repeatedForms(runs);
  const written = ({ lines }: TestRun) => lines.filter(({ form, drawing }) => !drawing && !repeated.has(form));
  const names = new Set(finished.flatMap(({ outcome }) => outcome.returned.map(({ name }) => name).reverse()));
  const returns = [...names].map((name): Place => ({
    source: { from: 'return', name },
    got: ({ outcome }) => outcome.returned.findLast((each) => each.name === name)?.value ?? null,
  }));
  const output = { from: 'output' } as const;
  const lastLine: Place = {
    source: output,
    got: ({ lines }) => (lines.at(-1)?.drawing ? '▦' : (lines.at(-1)?.text ?? '')),
  };
  const places: Place[] = [
    { source: { from: 'call' }, isFinal: true, got: ({ outcome }) => outcome.value ?? null },
    ...LINES_FROM_END.map((count) => ({
      source: output,
      isFinal: count === 1,
      got: (run: TestRun) => written(run).at(-count)?.text ?? '',
    })),
    ...returns,
    lastLine,
  ];

  const lineAt = (place: Place, run: TestRun) => (isFinished(run) ? parseLine(textOf(place.got(run))) : RAISED);
  const answered = runs.filter((run) => isFinished(run) || raisesNo(run));
  // One fixed picture passes for a drawing of some mazes and not of others, which must not be taken for an answer.
  const isFixed =
    answered.length === finished.length && new Set(finished.map(({ outcome }) => outcome.output)).size === 1;
  const meanings = places
    .filter(({ got }) => finished.some((run) => (got(run) ?? '') !== ''))
    .flatMap((place) => {
      const lines = new Map(answered.map((run) => [run, lineAt(place, run)]));
      const keys = isFixed && place.source === output ? [] : (['form', 'signedForm'] as const);
      const learnt = keys.flatMap((key) => meaningOf(place, lines, key) ?? []);
      return learnt.length > 0 ? learnt : (plainMeaning(place, lines, runs) ?? []);
    });
  if (exceptions.size > 0)
    meanings.push({ place: { source: { from: 'exception' }, got: () => '' }, hasPath: ({ text }) => !text, score: 0 });
  const ofCall = meanings.filter(({ place }) => place.source.from === 'call');
  const meaning = bestOf(ofCall.length > 0 ? ofCall : meanings, ({ score }) => score);
  if (!meaning) {
    const got = ({ outcome, lines }: TestRun) => outcome.value ?? lines.at(-1)?.text ?? null;
    return { read: (run) => (isFinished(run) ? { got: got(run) } : undefined) };
  }

  const { place, hasPath } = meaning;
  const valueLines = ({ got }: Place): LinesOf => {
    const known = new Map<TestRun, Line[]>();
    return (run) => known.get(run) ?? known.set(run, [parseLine(textOf(got(run)))]).get(run)!;
  };
  const printed: LinesOf[] = [
    written,
    ({ lines }) => lines.slice(-1),
    ...[...repeated].slice(0, MAX_FORMS).map((form): LinesOf => ({ lines }) => {
      // A path may be printed with one cell or move on each line.
      const steps = lines.filter((line) => line.form === form);
      const list = steps.flatMap(({ lists }): unknown[] => lists.at(-1) ?? []) as number[][];
      return list.length > 0 && list.length === steps.length
        ? [{ ...steps[0], numbers: [], lists: [list] }]
        : steps.slice(-1);
    }),
  ];
  const own = place.source.from === 'output' ? [] : [valueLines(place)];
  const { read, ...gives } = learnPathAndLength(
    assignment,
    finished.filter((run) => isSolvable(run) && hasPath(lineAt(place, run))),
    ofCall.length > 0 ? own : [...printed, ...own],
    [...printed, ...returns.map(valueLines)],
    isLengthRequired,
  );
  return {
    source: place.source,
    ...gives,
    read(run) {
      if (!isFinished(run))
        return raisesNo(run) ? { got: run.outcome.ending.message ?? '', hasPath: false } : undefined;
      const answer = { got: place.got(run), hasPath: hasPath(lineAt(place, run)) };
      return answer.hasPath ? { ...answer, ...read(run) } : answer;
    },
  };
}
