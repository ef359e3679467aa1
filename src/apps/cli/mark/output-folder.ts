// Writes into the folder of `--out`. It lists what it wrote, so that marking again never replaces a teacher's own file.
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { CommandError } from '../command-error.js';
import { isWithin } from '../run/tools.js';

export const [MARKS, FEEDBACK] = ['marks.csv', 'feedback'];
const KEPT = 'kept';
/** Each line has the hash and the name of a file that the command wrote. */
const LIST = '.maze-animator-files';
const MAX_NAME_LENGTH = 60;

const hashOf = (content: string | Buffer) => createHash('sha256').update(content).digest('hex');
const isFolder = (path: string) => fs.existsSync(path) && fs.statSync(path).isDirectory();

/** The path with its links followed, even if its last parts do not exist yet. */
export const realPath = (path: string): string =>
  fs.existsSync(path) ? fs.realpathSync(path) : join(realPath(dirname(resolve(path))), basename(path));

/** Links are not followed, and a folder that cannot be read is left for the marking to report. */
function filesIn(folder: string): string[] {
  try {
    const entries = fs.readdirSync(folder, { withFileTypes: true });
    return entries.flatMap((entry) => (entry.isDirectory() ? filesIn(join(folder, entry.name)) : entry.name));
  } catch {
    return [];
  }
}

function listIn(folder: string): Map<string, string> {
  const text = fs.existsSync(join(folder, LIST)) ? fs.readFileSync(join(folder, LIST), 'utf8') : '';
  return new Map(Array.from(text.matchAll(/^(\w+) (.+)$/gm), ([, hash, name]) => [name, hash]));
}

/** The entries of the submissions' folder that hold marks, from this time or an earlier one. */
export function outputsAmong(submissions: string, out: string | undefined, isSource: (name: string) => boolean) {
  if (!isFolder(submissions)) return [];
  const [folder, target] = [realPath(submissions), out && realPath(out)];
  const holdsSource = (path: string) => filesIn(path).some(isSource);
  const entries = fs.readdirSync(folder).map((name) => join(folder, name));
  const outputs = entries.filter((path) => filesIn(path).includes(LIST) && !holdsSource(path));
  const listed = [...listIn(folder).keys()].map((name) => name.split('/')[0]);
  if (listed.length > 0 || target === folder)
    outputs.push(...[...new Set([MARKS, KEPT, ...listed])].map((name) => join(folder, name)));
  if (!target || target === folder || !isWithin(target, folder)) return outputs;
  const top = join(folder, relative(folder, target).split(sep)[0]);
  if (holdsSource(top)) throw new CommandError(`${top} holds a student’s work. Choose another folder for --out.`);
  return [...outputs, top];
}

/** A name for each student's page that every file system can hold, and that differs from the others in any case. */
export function pageNames(students: readonly string[]): string[] {
  const taken = new Set<string>();
  return students.map((student) => {
    const safe = [...student.replace(/^\.|[\\/:*?"<>|\p{Cc}\p{Zl}\p{Zp}]/gu, '_')].slice(0, MAX_NAME_LENGTH).join('');
    const keyOf = (name: string) => name.normalize().toLowerCase();
    let name = safe;
    for (let count = 2; taken.has(keyOf(name)); count++) name = `${safe}-${count}`;
    taken.add(keyOf(name));
    return `${FEEDBACK}/${name}.html`;
  });
}

export class OutputFolder {
  /** What the teacher should know about files that were there before. */
  readonly notes: string[] = [];
  readonly #hashes: Map<string, string>;

  constructor(readonly path: string) {
    if (fs.existsSync(path) && !isFolder(path)) throw new CommandError(`${path} is a file. --out takes a folder.`);
    fs.mkdirSync(path, { recursive: true });
    // This fails before any marking if the folder cannot be written.
    fs.appendFileSync(join(path, LIST), '');
    this.#hashes = listIn(path);
  }

  #isOurs(name: string): boolean {
    const file = join(this.path, name);
    return fs.lstatSync(file).isFile() && this.#hashes.get(name) === hashOf(fs.readFileSync(file));
  }

  #keep(name: string): void {
    const placeFor = (count: number) => join(this.path, KEPT, String(count), name);
    let count = 1;
    while (fs.existsSync(placeFor(count))) count++;
    fs.mkdirSync(dirname(placeFor(count)), { recursive: true });
    fs.renameSync(join(this.path, name), placeFor(count));
    this.notes.push(`${name} was already there, with other content. That file is now ${placeFor(count)}.`);
  }

  write(name: string, text: string): string {
    const file = join(this.path, name);
    fs.mkdirSync(dirname(file), { recursive: true });
    if (fs.lstatSync(file, { throwIfNoEntry: false }) && !this.#isOurs(name)) this.#keep(name);
    fs.writeFileSync(file, text);
    if (this.#hashes.get(name) !== hashOf(text)) fs.appendFileSync(join(this.path, LIST), `${hashOf(text)} ${name}\n`);
    this.#hashes.set(name, hashOf(text));
    return file;
  }

  /** Removes unchanged pages of an earlier marking, so that no student gets one that the marks do not match. */
  removePagesExcept(current: ReadonlySet<string>): void {
    const folder = join(this.path, FEEDBACK);
    const names = isFolder(folder) ? fs.readdirSync(folder).map((name) => `${FEEDBACK}/${name}`) : [];
    const old = names.filter((name) => !current.has(name) && this.#isOurs(name));
    for (const name of old) fs.rmSync(join(this.path, name));
    if (old.length > 0) this.notes.push(`Pages from an earlier marking that were removed: ${old.length}.`);
  }
}
