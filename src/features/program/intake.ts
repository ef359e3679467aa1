// A file that is opened or dropped on the panel. None of it leaves the page.
import { MazeError } from '../../core/errors.js';
import { MAX_TRACE_LENGTH } from '../../judge/printed/read-trace.js';
import { languageOfFile } from '../../judge/program/languages.js';
import { PROGRAM_LIMITS } from '../../judge/program/task.js';
import type { View } from '../../element/view.js';
import { featureErrorMessage } from '../../lang/en/feature-errors.js';
import { grouped } from '../../lang/message.js';
import { giveTrace, openWay } from './commands.js';
import { openSource } from './source.js';
import { desk, wayOf } from './state.js';

/** Windows PowerShell redirects a program's output to UTF-16. */
async function textOf(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const text = new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8').decode(bytes);
  return text.replace(/\r\n?/g, '\n');
}

export async function openFile({ state, dispatch }: View, file: File | undefined): Promise<void> {
  if (!file) return;
  const language = languageOfFile(file.name);
  const isTrace = wayOf(state) === 'trace' && !language;
  try {
    const limit = isTrace ? MAX_TRACE_LENGTH : PROGRAM_LIMITS.sourceLength;
    if (file.size > limit)
      throw new MazeError('too-large', featureErrorMessage('programFileTooLarge', { limit: grouped(limit) }));
    const text = await textOf(file);
    if (text.includes('\0')) throw new MazeError('load-failed', featureErrorMessage('programNotText'));
    dispatch(isTrace ? giveTrace(text) : openSource(text, language));
    if (!isTrace) dispatch(openWay('program'));
  } catch (error) {
    const refusal =
      error instanceof MazeError ? error : new MazeError('load-failed', featureErrorMessage('programNotText'));
    dispatch(desk.change({ refusal }));
  }
}
