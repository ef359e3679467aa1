// A result code must fit the 4,096 characters that SCORM stores. Marking needs none of a program exercise's texts, so
// its task holds only a checksum of the long ones, which still tells one assignment from another.
import type { Task } from '../attempt.js';
import { checksumOf } from '../base32.js';

/** The longest value that a task holds, for the attributes that have a limit. */
const MAX_LENGTHS = { 'program-tests': 0, 'program-files': 0, 'program-call': 200, text: 1000, mask: 1000 };
/** These attributes mean nothing without the maze's text or mask. */
const ABOUT_MAZE = ['start', 'goal', 'order', 'wall-symbols', 'start-symbols', 'goal-symbols', 'costs'];

/** The element asks for its task on every frame, so the last checksum is cached. */
let last: { texts: string[]; checksum: string } | undefined;

/** A task that is short already, or sets other work, is returned as it is. */
export function shortTask(task: Task): Task {
  const long = Object.entries(MAX_LENGTHS).flatMap(([name, max]) => (task[name]?.length > max ? name : []));
  if (task.exercise !== 'program' || long.length === 0) return task;
  if (long.includes('text') || long.includes('mask')) long.push(...ABOUT_MAZE.filter((name) => name in task));
  const texts = long.flatMap((name) => [name, task[name]]);
  if (last?.texts.length !== texts.length || last.texts.some((text, index) => text !== texts[index]))
    last = { texts, checksum: checksumOf(JSON.stringify(texts)) };
  const kept = Object.entries(task).filter(([name]) => !long.includes(name));
  return { ...Object.fromEntries(kept), checksum: last.checksum };
}
