import { MazeError } from '../../core/errors.js';
import { type Note, type Row, taskText } from './gradebook.js';
import type { HandIn } from './hand-ins.js';
import { t, translation } from './strings.js';

export const PATIENCE_SECONDS = 5;
const LONGEST = 160;

/** A task may hold a whole maze, and a name may be anything. */
export const clipped = (text: string): string => (text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text);

export const percent = (share: number): string =>
  share.toLocaleString(translation()?.lang ?? 'en', { style: 'percent' });

export const placeText = ({ place: { unit, ...slots } }: HandIn): string => t(unit, slots);

export const personText = (name: string, detail: string): string =>
  clipped(name && detail ? t('nameAndPlace', { name, place: detail }) : name || detail);

export const nameOf = ({ handIn, attempt }: Row): string => clipped(handIn.lmsName || attempt?.student || t('unnamed'));

export function noteText(note: Note, { handIn, attempt }: Row): string {
  if ('other' in note) {
    const place = placeText(note.other);
    const name = clipped(note.other.lmsName);
    return t(note.kind, { otherPlace: place, other: name ? t('nameAndPlace', { name, place }) : place });
  }
  const task = attempt ? clipped(taskText(attempt.task)) : '';
  const reason = handIn.attempt instanceof MazeError ? handIn.attempt.description : '';
  return t(note.kind, {
    reason,
    ...note,
    task,
    name: clipped(attempt?.student ?? ''),
    place: placeText(handIn),
    seconds: PATIENCE_SECONDS,
  });
}
