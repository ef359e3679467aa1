// A worker cannot wait for the student, so a program that gets an answer is run again from the start with all its answers.
import type { Answer } from '../../../judge/program/task.js';
import type { PlannedRun } from '../page-run.js';
import type { Echo } from '../program-run.js';
import type { AnalyzedRun } from '../state.js';
import type { ProgramRun } from '../program-run.js';

/** A stored run asks for nothing, so a run that is answered is always one that was made here. */
const programRunOf = (run: AnalyzedRun) => run.programRun as ProgramRun;

const ASKS_FOR_FILE = /file|\.txt|path (to|of)|datei|archivo|fichero|arquivo|fichier|文件/i;

export const promptOf = ({ output }: AnalyzedRun): string => output.trimEnd().split('\n').at(-1)!;

/** The run that goes on with this answer. Without a text, the answer is the maze, or the name of a file that holds it. */
export function withAnswer(run: AnalyzedRun, typed?: string): PlannedRun {
  const { task, echoes = [] } = programRunOf(run);
  const { input } = run.need!;
  const fileName = task.files?.['maze.txt'] === undefined ? 'maze.txt' : 'shown-maze.txt';
  const text = typed ?? (input === 'prompt' && ASKS_FOR_FILE.test(promptOf(run)) ? fileName : undefined);
  const answer: Answer = {
    text: text === undefined ? text : text.replace(/\n?$/, '\n'),
    isForPrompt: input === 'prompt',
  };
  const shown = (text ?? task.mazeText ?? '').replace(/\n$/, '');
  if (input === 'instead')
    return {
      ...programRunOf(run),
      task: { ...task, input: '', answers: [answer] },
      echoes: [{ line: -1, text: `\n${shown}` }],
    };
  const lines = run.output.split('\n');
  const echo = lines.at(-1) ? { line: lines.length - 1, text: shown } : { line: lines.length - 2, text: `\n${shown}` };
  return {
    ...programRunOf(run),
    task: { ...task, answers: [...(task.answers ?? []), answer] },
    echoes: [...echoes, echo],
  };
}

export function withPress(run: AnalyzedRun, label: string): PlannedRun {
  const programRun = programRunOf(run);
  const { task } = programRun;
  return { ...programRun, task: { ...task, presses: [...(task.presses ?? []), label] } };
}

/**
 * Puts the answers into the pieces of an output. They are not in the record, where a typed "no" or a row of the maze
 * could be taken for the program's result.
 */
export function withEchoes(pieces: string[], echoes: readonly Echo[] = []): string[] {
  if (echoes.length === 0) return pieces;
  const at = (line: number) => echoes.flatMap((echo) => (echo.line === line ? echo.text : [])).join('');
  let line = 0;
  const [first = '', ...rest] = pieces.map((piece) => piece.replace(/\n/g, () => `${at(line++)}\n`));
  return [`${at(-1)}\n`.slice(1) + first, ...rest];
}
