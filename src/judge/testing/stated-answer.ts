// Reads the kind of answer that `program-answer` asks for.
import { cellListsIn, type Line, parseLine, saysInWords, saysPlainly, textOf } from './answer-text.js';
import type { AnswerKind, Assignment } from './assignment.js';
import { type Answer, type AnswerReader, isFinished, type TestRun } from './reader.js';

type Reading = Omit<Answer, 'got'>;

/** The first list of cells. A cell that stands alone counts only if there is no other. */
function cellsIn(line: Line): number[][] | undefined {
  const lists = cellListsIn(line);
  return lists.find(({ length }) => length > 1) ?? lists[0];
}

const READERS: Record<AnswerKind, (line: Line) => Reading> = {
  found(line) {
    const isYes = cellsIn(line)?.[1] || /\b(found|solved|reached|success)/i.test(line.form);
    const digit = /[:=?] ?([01])$/.exec(line.text)?.[1];
    return { hasPath: saysPlainly(line) ?? (digit ? digit === '1' : isYes ? true : undefined) };
  },
  moves(line) {
    const { numbers, form } = line;
    const says = saysInWords(line);
    if (says === false || (numbers.length === 1 && numbers[0] === -1)) return { hasPath: false };
    if (numbers.length === 1) return { hasPath: true, length: numbers[0] };
    return numbers.length > 0 || form === '@' ? {} : { hasPath: says ?? false };
  },
  path(line) {
    const path = cellsIn(line);
    const says = saysInWords(line);
    // A single cell in a sentence, as in "Nothing leads to (2, 3)", is not a path.
    if (path && says !== false && (path.length > 1 || line.form === '@')) return { hasPath: true, path };
    return { hasPath: says ?? /^[@#]$/.test(line.signedForm) };
  },
};

const DURATION = /\d+([.,]\d+)?(e-\d+)? ?([mnuµ]?s|(milli|micro|nano)?sec(ond)?s?)\b/gi;

/** Many programs print their running time, which is no answer. Returns what else the line says, if anything. */
function withoutDuration(line: Line, kind: AnswerKind): Line[] {
  const text = line.text.replace(DURATION, '');
  if (text === line.text) return [line];
  const rest = { ...parseLine(text), text: line.text };
  const says = kind === 'found' ? READERS.found(rest).hasPath : saysInWords(rest);
  const hasAnswer = says === false || (kind === 'found' ? says : rest.numbers.length + rest.lists.length > 0);
  return hasAnswer ? [rest] : [];
}

/** The last printed line. A path may also be printed with one cell on each line. */
function lastLine({ lines }: TestRun, kind: AnswerKind): Line {
  const written = lines.filter(({ drawing }) => !drawing).flatMap((line) => withoutDuration(line, kind));
  const isCell = ({ form, lists }: Line) => form === '@' && lists.flat().length === 1;
  const cells = kind === 'path' ? written.slice(written.findLastIndex((line) => !isCell(line)) + 1) : [];
  if (cells.length > 1) return parseLine(cells.map(({ lists }) => `(${lists[0][0]})`).join(' '));
  return written.at(-1) ?? parseLine('');
}

export function statedReader({ call }: Assignment, kind: AnswerKind, runs: TestRun[]): AnswerReader {
  const finished = runs.filter(isFinished);
  // A function that never returns a value may print its answer.
  const hasValue = finished.some(({ outcome }) => (outcome.value ?? null) !== null);
  const from = call && (hasValue || finished.every(({ lines }) => lines.length === 0)) ? 'call' : 'output';
  function answerOf(run: TestRun): Answer {
    const value = run.outcome.value ?? null;
    const line = from === 'call' ? parseLine(textOf(value)) : lastLine(run, kind);
    return { got: from === 'call' ? value : line.text, ...READERS[kind](line) };
  }
  // Nothing means "no path" only from a program that gives an answer on some maze.
  const isAnswering = finished.some((run) => {
    const { got, hasPath } = answerOf(run);
    return hasPath || (got !== null && saysPlainly(parseLine(textOf(got))) === false);
  });
  return {
    source: isAnswering ? { from } : undefined,
    givesPath: kind === 'path',
    read: (run) => (!isFinished(run) ? undefined : isAnswering ? answerOf(run) : { got: answerOf(run).got }),
  };
}
