// Which file the editor shows, and the commands that change one file.
import { MazeError, quoted } from '../../../core/errors.js';
import { Command, focusOn } from '../../../element/session/commands.js';
import type { State } from '../../../element/session/state.js';
import { sourceLanguageOfFile } from '../../../judge/program/languages.js';
import { overlaps } from '../../../judge/program/program-files.js';
import { featureErrorMessage } from '../../../lang/en/feature-errors.js';
import { isFileName } from '../../../judge/program/file-rules.js';
import { cursorOf, momentAt } from '../debugger/cursor.js';
import { edit, isRunCurrent, languageOf, openSource, replaceFiles, sourceOf } from '../source.js';
import { lastRunOf, panelState } from '../state.js';
import { selectedFindingOf } from '../timeline.js';
import { filesState, isLocked, mainFolderOf, otherFilesOf, studentFilesOf } from './state.js';
import { javaFileNameOf } from '../java/starter.js';
import { pageRecordOf } from '../record/state.js';

export function mainNameOf(state: State): string {
  const [named, language] = [studentFilesOf(state).main ?? pageRecordOf(state)?.main, languageOf(state)];
  if (language !== 'java') return named ?? (language === 'python' ? 'program.py' : 'program.js');
  return javaFileNameOf(sourceOf(state), named);
}

/** The line of the selected finding, or else the debugger's. `place` changes with each move, and each click on a finding. */
function currentLineOf(state: State) {
  const [run, finding, cursor] = [lastRunOf(state), selectedFindingOf(state), cursorOf(state)];
  // After an edit, the run's line numbers no longer match the files.
  if (!run || !isRunCurrent(state, run)) return undefined;
  const isFault = finding?.line !== undefined;
  const { line, file } = (isFault ? finding : momentAt(state)) ?? {};
  if (!line) return undefined;
  const others = otherFilesOf(state);
  const name = (file && [mainFolderOf(state) + file, file].find((each) => Object.hasOwn(others, each))) ?? '';
  return {
    name,
    line,
    isFault,
    place: isFault ? panelState.of(state).selected : [run.id, cursor?.moment, cursor?.frame].join(),
  };
}

/** The editor follows the current line, but the student may look at another file until that line moves. */
export function openFileOf(state: State) {
  const [{ chosen }, current, others] = [filesState.of(state), currentLineOf(state), otherFilesOf(state)];
  const wanted = current && current.place !== chosen?.place ? current.name : (chosen?.name ?? '');
  const name = Object.hasOwn(others, wanted) ? wanted : '';
  const { line, isFault = false } = current?.name === name ? current : {};
  return { name, source: name ? others[name] : sourceOf(state), line, isFault };
}

export const showFile = (name: string) =>
  new Command('now', (state) => [
    { isPlaying: false },
    filesState.change({ chosen: { name, place: currentLineOf(state)?.place } }),
  ]);

export const editFile = (name: string, text: string) =>
  new Command('now', (state) => {
    const student = studentFilesOf(state);
    if (name && isLocked(state, name)) return;
    return [
      name ? filesState.change({ student: { ...student, files: { ...student.files, [name]: text } } }) : edit(text),
      filesState.change({ chosen: { name, place: undefined }, skipped: undefined }),
    ];
  });

const focusTab = focusOn('.file-tabs [aria-selected=true], [part~=add-file-button]');

export const addFile = (typed: string) =>
  new Command('now', (state) => {
    const name = typed.trim();
    const taken = [mainNameOf(state), ...Object.keys(otherFilesOf(state))];
    if (!isFileName(name) || isLocked(state, name) || taken.some((each) => overlaps(each, name))) {
      const failure = new MazeError('bad-option', featureErrorMessage('programBadName', { name: quoted(name) }));
      return panelState.change({ failure });
    }
    return [
      editFile(name, ''),
      filesState.change({ isAdding: false }),
      panelState.change({ failure: undefined }),
      focusOn('.editor :is(.cm-content, textarea)'),
    ];
  });

const without = (state: State, name: string) =>
  Object.fromEntries(Object.entries(studentFilesOf(state).files ?? {}).filter(([each]) => each !== name));

/** Removing the student's version of a teacher's file brings the teacher's back. */
export const removeFile = (name: string) =>
  new Command('now', (state) => [replaceFiles({ ...studentFilesOf(state), files: without(state, name) }), focusTab]);

export const makeMain = (main: string) =>
  new Command('now', (state) => {
    const files = { ...without(state, main), [mainNameOf(state)]: sourceOf(state) };
    return [openSource(otherFilesOf(state)[main], sourceLanguageOfFile(main), { main, files }), showFile(''), focusTab];
  });
