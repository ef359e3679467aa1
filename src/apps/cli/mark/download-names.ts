// Reads the names that Canvas and Moodle give to the files in a download of submissions.
import type { Submission } from './submission.js';

export interface DownloadName {
  /** The start of the name, which all of one student's files share. */
  student: string;
  person: NonNullable<Submission['person']>;
  /** The file's own name. It is empty for a folder, and undefined for text that was typed into the service. */
  file?: string;
}

/** `lovelaceada_LATE_1041_88213_Solver-1.java`, `anon_x7Kq2_88213_Solver.java` or `lovelaceada_1041_text.html`. */
const CANVAS = [
  /^(()(?:LATE_)?(anon_[A-Za-z\d]+))_(?:\d+_(.+)|(?:text|link)\.html)$/,
  /^(([^\s.]*?)_(?:LATE_|late_)?([1-9]\d*))_(?:[1-9]\d*_(.+)|(?:text|link)\.html)$/,
];
/** `Ada Lovelace_90211_assignsubmission_file`, and then `_Solver.java` if there are no folders. A group may have no ID. */
const MOODLE = /^((.*?)(?:_(\d+))?)_assignsubmission_([a-z\d]+)(?:_(.*))?$/;

function moodleName(entry: string): DownloadName | undefined {
  const [, student, name, id = '', plugin, file = ''] = MOODLE.exec(entry) ?? [];
  if (!student) return undefined;
  return { student, person: { name, id, service: 'moodle' }, file: plugin === 'file' ? file : undefined };
}

function canvasName(entry: string): DownloadName | undefined {
  const [, student, name, id, file] = CANVAS[0].exec(entry) ?? CANVAS[1].exec(entry) ?? [];
  return student ? { student, person: { name, id, service: 'canvas' }, file } : undefined;
}

/**
 * What each name in a folder says, if a service gave it. A name such as `hw_3_1041_ada.py` looks like one of Canvas's.
 * So most of the names must fit, and several files must not all have one short number as their student's ID.
 */
export function downloadNames(entries: readonly string[]): (DownloadName | undefined)[] {
  const canvas = entries.map(canvasName);
  const ids = canvas.flatMap((name) => name?.person.id ?? []);
  const sharesPrefix = ids.length > 1 && new Set(ids).size === 1 && ids[0].length < 3;
  const isCanvas = 2 * ids.length >= entries.length && !sharesPrefix;
  return entries.map((entry, index) => moodleName(entry) ?? (isCanvas ? canvas[index] : undefined));
}

/** If a student has used a file's name before, Canvas adds a number to it, and after seven numbers a UUID. */
export const withoutCanvasNumber = (file: string): string =>
  file.replace(/(?<=.)(-\d{1,2}|-[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})+(?=\.\w+$)/, '');
