// Records a program on the machine's JDK, with the recorder that a student can also run alone.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RecordFile } from '../../../judge/program/record-file.js';
import { CommandError } from '../command-error.js';
import { DIST } from '../paths.js';
import { findTool } from '../run/tools.js';
import { type Job, type Recorded, runAttached } from './job.js';

export async function recordJava(job: Job): Promise<Recorded> {
  const java = findTool('java');
  if (!java) throw new CommandError('This needs JDK 11 or later, but java was not found. Install it, and try again.');
  const out = join(job.scratch, 'record.json');
  const options = ['--out', out, '--moments', `${job.moments}`];
  const recorder = join(DIST, 'program/MazeRecord.java');
  const exitCode = await runAttached(java.path, [recorder, ...options, ...job.paths, '--', ...job.args], job);
  return { exitCode, ...(existsSync(out) && { file: JSON.parse(readFileSync(out, 'utf8')) as RecordFile }) };
}
