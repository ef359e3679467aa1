// The texts that the results page makes of names, places, notes and mistakes.
import { MazeError } from '../../core/errors.js';
import { type Note, type Row, taskText } from './rows.js';
import type { Submission } from './submissions.js';
import { messageText, t, translation } from './strings.js';
import { EXERCISES, type Task } from '../../judge/homework/attempt.js';
import type { MistakeKind } from '../../judge/homework/trace-exercise/marking.js';
import type { Mistake } from '../../judge/quiz/mistakes.js';
import { MISTAKE_KINDS } from '../../judge/testing/report.js';
import { mistakeTitle } from '../../judge/testing/wording.js';
import { fill, capitalized, type Phrases } from '../../lang/phrase.js';
import { homeworkStrings } from '../../lang/en/homework.js';
import { quizStrings } from '../../lang/en/quiz.js';
import { results as englishResults } from '../../lang/en/results.js';

export const MARKING_TIMEOUT_SECONDS = 5;
const MAX_TEXT_LENGTH = 160;

/** Shortens a text for display, because a task may hold a whole maze and a name may be of any length. */
export const truncated = (text: string): string =>
  text.length > MAX_TEXT_LENGTH ? `${text.slice(0, MAX_TEXT_LENGTH)}…` : text;

export const percent = (fraction: number): string =>
  fraction.toLocaleString(translation()?.lang ?? 'en', { style: 'percent' });

export const placeText = ({ place: { unit, ...slots } }: Submission): string => t(unit, slots);

export const personText = (name: string, detail: string): string =>
  truncated(name && detail ? t('nameAndPlace', { name, place: detail }) : name || detail);

export const nameOf = ({ submission, attempt }: Row): string =>
  truncated(submission.lmsName || attempt?.student || t('unnamed'));

/** The kind of work comes first. The attributes after it tell two tasks of one kind apart. */
export function taskName(task: Task): string {
  const kind = EXERCISES.find((each) => each === task.exercise) ?? 'quiz';
  return truncated(`${t(`task${capitalized(kind)}`)} (${taskText(task)})`);
}

export function noteText(note: Note, { submission, attempt }: Row): string {
  if ('other' in note) {
    const place = placeText(note.other);
    const name = truncated(note.other.lmsName);
    return t(note.kind, { otherPlace: place, other: name ? t('nameAndPlace', { name, place }) : place });
  }
  const task = attempt ? taskName(attempt.task) : '';
  const reason = submission.attempt instanceof MazeError ? submission.attempt.description : '';
  return t(note.kind, {
    reason,
    ...note,
    task,
    name: truncated(attempt?.student ?? ''),
    place: placeText(submission),
    seconds: MARKING_TIMEOUT_SECONDS,
  });
}

// Each kind of work names its mistakes in its own strings. The compiler checks that no kind of mistake lacks a name.
const PHRASES: Phrases = { ...englishResults, ...quizStrings, ...homeworkStrings } satisfies Record<
  `slipQuiz${Mistake['kind'] | 'Shown'}` | `slipTrace${MistakeKind}`,
  string
>;

export function mistakeText(kind: string): string {
  const ofProgram = MISTAKE_KINDS.find((each) => each === kind);
  if (ofProgram) return messageText(mistakeTitle(ofProgram));
  const key = `slip${capitalized(kind)}`;
  const { results, strings } = translation() ?? {};
  return fill(results?.[key] ?? strings?.[key] ?? PHRASES[key] ?? kind, {});
}
