// The timeline of a race, and its sentences and log.
import type { Playhead } from '../../core/trace/playhead.js';
import type { Trace } from '../../core/trace/trace.js';
import type { MovableTimeline, Timeline } from '../../element/session/timeline.js';
import { endSentence, verdictLines } from '../../element/text/sentence.js';
import { fixed, lineAt, type LogLine, type Section } from '../../element/text/log.js';
import type { Translate } from '../../element/text/translator.js';
import { titleOf } from '../../element/text/words.js';

const turnCount = (trace: Trace): number => trace.count('SOLVE_TRY') + trace.count('SOLVE_FILL');

const knownTurns = new WeakMap<Trace, Int32Array>();

/** The indices of the steps that count as a turn in a race: the steps that try or fill a cell. */
export function turnsOf(trace: Trace): Int32Array {
  if (trace.count('SOLVE_FILL') === 0) return trace.visits;
  let turns = knownTurns.get(trace);
  if (turns?.length === turnCount(trace)) return turns;
  knownTurns.set(trace, (turns = new Int32Array(turnCount(trace))));
  for (let index = 0, found = 0; found < turns.length; index++) {
    if (trace.enters(index) || trace.type(index) === 'SOLVE_FILL') turns[found++] = index;
  }
  return turns;
}

/** Several runs that advance together. In one step of the race, each run tries or fills one more cell. */
export class Race implements MovableTimeline {
  readonly isSideBySide = true;
  step = 0;

  constructor(readonly lanes: readonly Playhead[]) {}

  get length(): number {
    return Math.max(...this.lanes.map(({ trace }) => turnCount(trace)));
  }

  get verdictAt(): number {
    return this.length;
  }

  seek(step: number): void {
    this.step = Math.max(0, Math.min(step, this.length));
    for (const lane of this.lanes) {
      const turns = turnsOf(lane.trace);
      if (this.step === 0) lane.seek(0);
      else lane.seek(this.step >= turns.length ? Infinity : turns[this.step - 1] + 1);
    }
  }
}

export const raceOf = (lanes: readonly Playhead[]) => new Race(lanes);

export function raceSentence(t: Translate, lane: Playhead): string {
  const slots = { name: titleOf(t, lane.trace.run), tried: lane.count('SOLVE_TRY'), filled: lane.count('SOLVE_FILL') };
  const key = slots.filled > 0 ? 'sayRaceFilling' : 'sayRace';
  return lane.isAtEnd ? t(`${key}Over`, { ...slots, sentence: endSentence(t, lane) }) : t(key, slots);
}

/** A solver's closing log lines. The summary also counts filled cells, if there are any. */
function raceVerdict(t: Translate, trace: Trace): string[] {
  const filled = trace.count('SOLVE_FILL');
  return verdictLines(t, trace).map((line, index) =>
    index > 0 && filled > 0 ? t('logWithFilled', { filled, line }) : line,
  );
}

/** The log of a race: for each step a line from every solver still running, and each solver's result where it finishes. */
export function raceSections(t: Translate, { lanes, step }: Timeline): Section[] {
  const sections = [fixed([{ kind: 'heading', text: t('logSolveStarted'), target: { phase: 'solve', step: 0 } }])];
  const named = ({ run }: Trace, line: string) => t('logInRace', { name: run.lane?.name ?? run.name, line });
  const traces = lanes.map(({ trace }) => trace);
  const finishes = [...new Set(traces.map((trace) => turnsOf(trace).length))].sort((a, b) => a - b);
  finishes.forEach((finish, place) => {
    const from = finishes[place - 1] ?? 0;
    const running = traces.filter((trace) => turnsOf(trace).length >= finish);
    const line = (index: number): LogLine => {
      const [trace, turn] = [running[index % running.length], from + Math.floor(index / running.length)];
      const { text, ...rest } = lineAt(t, trace, turnsOf(trace)[turn], 0);
      return { ...rest, text: named(trace, text), target: { phase: 'solve', step: turn + 1 } };
    };
    const verdicts = running
      .filter((trace) => turnsOf(trace).length === finish && finish <= step && step > 0)
      .flatMap((trace) => raceVerdict(t, trace).map((text) => named(trace, text)));
    sections.push(
      { length: Math.max(0, Math.min(finish, step) - from) * running.length, line },
      fixed(verdicts.map((text) => ({ text, kind: 'summary', target: { phase: 'solve', step: finish } }))),
    );
  });
  return sections;
}
