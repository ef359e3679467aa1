// Decides where opened files go: in place of the program, beside it, or into the box for a printed trace.
import { MazeError, resultOrError } from '../../../core/errors.js';
import { Command, type Effect } from '../../../element/session/commands.js';
import type { State } from '../../../element/session/state.js';
import type { View } from '../../../element/view.js';
import { MAX_TRACE_LENGTH } from '../../../judge/printed/read-trace.js';
import { textOf } from '../../../judge/program/file-rules.js';
import { isSource, sourceLanguageOfFile } from '../../../judge/program/languages.js';
import { imports, mainFileOf } from '../../../judge/program/program-files.js';
import { PROGRAM_LIMITS } from '../../../judge/program/task.js';
import { featureErrorMessage } from '../../../lang/en/feature-errors.js';
import { grouped } from '../../../lang/message.js';
import { isStarter, languageOf, openSource, replaceFiles, sourceOf } from '../source.js';
import { panelState, tabOf } from '../state.js';
import { openTab, setTrace } from '../timeline.js';
import { bytesOf, checkFileLimits, type OpenedFiles, readFiles } from './read.js';
import { filesState, isLocked, mainFolderOf, otherFilesOf, studentFilesOf } from './state.js';
import { mainNameOf, showFile } from './tabs.js';
import { checkRecordLength, readRecordFile, type RecordFile } from '../../../judge/program/record-file.js';
import { recordState } from '../record/state.js';

const RECORD_START = /^\s*{\s*"format":\s*"maze-animator-record"/;

const tooLarge = (limit: number) =>
  new MazeError('too-large', featureErrorMessage('programFileTooLarge', { limit: grouped(limit) }));
const notText = () => new MazeError('load-failed', featureErrorMessage('programNotText'));

/** A program's own folder is not part of its paths, but a folder of data is. Single files go beside the main one. */
function placed(state: State, { files, isFolder }: OpenedFiles): [name: string, text: string][] {
  let entries = Object.entries(files).sort(([one], [other]) => (one < other ? -1 : 1));
  if (!isFolder) return entries.map(([name, text]) => [mainFolderOf(state) + name, text]);
  while (entries.some(([name]) => sourceLanguageOfFile(name))) {
    const top = /^[^/]*\//.exec(entries[0][0])?.[0];
    if (!top || !entries.every(([name]) => name.startsWith(top))) break;
    entries = entries.map(([name, text]) => [name.slice(top.length), text]);
  }
  return entries;
}

function effectOfOpening(state: State, opened: OpenedFiles): Effect {
  // The recorder and its records are often in the program's folder, but are no part of the program.
  const entries = placed(state, opened).filter(([name]) => !/(^|\/)MazeRecord\.java$|\.record\.json$/.test(name));
  if (entries.length === 0) throw notText();
  const locked = entries.map(([name]) => name).filter((name) => isLocked(state, name));
  const incoming = Object.fromEntries(entries.filter(([name]) => !locked.includes(name)));
  const names = Object.keys(incoming);
  const [student, others, oldMain] = [studentFilesOf(state), otherFilesOf(state), mainNameOf(state)];
  const isKnown = (name: string) =>
    Object.hasOwn(others, name) || [sourceOf(state), ...Object.values(others)].some((text) => imports(text, name));
  let sources = names.filter(sourceLanguageOfFile);
  // A program may be saved as .txt. If it is in another language, Run tells the student what to do.
  if (sources.length === 0) sources = names.filter((name) => isSource(incoming[name]));
  // A Java program starts at its `main` method, wherever that is.
  const startable = sources.filter((name) => name.endsWith('.java') && /\bvoid\s+main\s*\(/.test(incoming[name]));
  const isJavaPart =
    languageOf(state) === 'java' &&
    !isStarter(state) &&
    startable.length === 0 &&
    /\bvoid\s+main\s*\(/.test(sourceOf(state));
  if (startable.length > 0) sources = startable;
  const isAddition = sources.every(
    (name) => !opened.isFolder && (isKnown(name) || (isJavaPart && name.endsWith('.java'))),
  );
  const main = names.includes(oldMain) ? oldMain : isAddition ? undefined : mainFileOf(incoming, sources);
  const all = { ...(opened.isFolder && main ? {} : student.files), ...incoming };
  // A module that was opened first has been the main file until now.
  if (main && !opened.isFolder && student.main && imports(incoming[main], oldMain)) all[oldMain] ??= sourceOf(state);
  checkFileLimits(Object.keys(all).length, Object.values(all).join('').length);
  const done = [openTab('program'), filesState.change({ skipped: [...locked, ...opened.skipped], isAdding: false })];
  if (!main) return [replaceFiles({ ...student, files: all }), showFile(names[0] ?? ''), done];
  const { [main]: source, ...files } = all;
  if (source.length > PROGRAM_LIMITS.sourceLength) throw tooLarge(PROGRAM_LIMITS.sourceLength);
  return [openSource(source, sourceLanguageOfFile(main), { main, files }), showFile(''), done];
}

/** The record's files take the place of the editor's, which Undo brings back. Files that are not source stay. */
function effectOfRecord(state: State, opened: RecordFile): Effect {
  const {
    main,
    language,
    files: { [main]: source, ...sources },
  } = opened;
  const data = Object.entries(studentFilesOf(state).files ?? {}).filter(([name]) => !sourceLanguageOfFile(name));
  const files = { ...Object.fromEntries(data), ...sources };
  checkFileLimits(Object.keys(files).length, [source, ...Object.values(files)].join('').length);
  return [
    openSource(source, language, { main, files }),
    recordState.change({ opened, played: undefined }),
    openTab('program'),
  ];
}

/** A record is known by its name or by its beginning, since a browser or a student may have renamed it. */
async function recordAmong(items: (File | FileSystemDirectoryEntry)[]): Promise<File | undefined> {
  for (const item of items) {
    if (!(item instanceof File) || item.webkitRelativePath) continue;
    if (/\.record\.json$/i.test(item.name) || RECORD_START.test(await item.slice(0, 100).text())) return item;
  }
}

async function readRecord(file: File): Promise<Effect> {
  checkRecordLength(file.size);
  const record = readRecordFile(await file.text());
  return new Command('now', (now) => orFailure(resultOrError(() => effectOfRecord(now, record))));
}

async function readTrace(file: File): Promise<Effect> {
  if (file.size > MAX_TRACE_LENGTH) throw tooLarge(MAX_TRACE_LENGTH);
  const text = textOf(await bytesOf(file));
  if (text === undefined) throw notText();
  return setTrace(text);
}

/** If anything is refused, nothing changes. */
export async function openFiles({ state, dispatch }: View, items: (File | FileSystemDirectoryEntry)[]): Promise<void> {
  const [first] = items;
  if (!first) return;
  const isTrace =
    tabOf(state) === 'trace' && items.length === 1 && !sourceLanguageOfFile(first.name) && !/\.zip$/i.test(first.name);
  const read = (record: File | undefined) =>
    record
      ? readRecord(record)
      : isTrace && first instanceof File
        ? readTrace(first)
        : readFiles(items).then(
            (opened) => new Command('now', (now) => orFailure(resultOrError(() => effectOfOpening(now, opened)))),
          );
  const effect = await recordAmong(items)
    .then(read)
    .catch((error) =>
      orFailure(
        error instanceof MazeError ? error : new MazeError('load-failed', featureErrorMessage('programUnreadable')),
      ),
    );
  // Another student may have taken over while the files were read.
  const { editSession } = panelState.of(state);
  dispatch(new Command('now', (now) => panelState.of(now).editSession === editSession && effect));
}

const orFailure = (result: Effect | MazeError): Effect =>
  result instanceof MazeError ? panelState.change({ failure: result }) : result;

/** A drop's items can be read only while its event is being handled. */
export const droppedItems = ({ items }: DataTransfer) =>
  [...items].flatMap((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? (entry as FileSystemDirectoryEntry) : (item.getAsFile() ?? []);
  });
