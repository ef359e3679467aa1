// Records a program on the machine's own Python.
import { createReadStream, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import type { Ending } from '../../../judge/program/record.js';
import { Recording } from '../../../judge/program/recording.js';
import { PROGRAM_LIMITS } from '../../../judge/program/task.js';
import { findPython } from '../python/find-python.js';
import { PYTHON_FILES } from '../python/package.js';
import { type Job, type Recorded, runAttached } from './job.js';
import { nameIn, rootOf } from './sources.js';

/** When the record is full and nobody is at a terminal to stop an endless loop, the program gets this much longer. */
const SECONDS_AFTER_LIMIT = 10;
const SOURCE = 'source ';

export async function recordPython(job: Job): Promise<Recorded> {
  const { sources, args, moments, scratch } = job;
  const { executable } = findPython();
  const [root, path, settingsPath] = [rootOf(sources), join(scratch, 'record.txt'), join(scratch, 'job.json')];
  const main = nameIn(root, sources[0]);
  const settings = {
    main: resolve(sources[0]),
    name: main,
    root,
    argv: [sources[0], ...args],
    record: path,
    limits: { ...PROGRAM_LIMITS, moments },
    secondsAfterLimit: process.stdin.isTTY ? undefined : SECONDS_AFTER_LIMIT,
  };
  mkdirSync(join(scratch, 'maze_animator'));
  for (const [name, text] of Object.entries(PYTHON_FILES)) writeFileSync(join(scratch, name), text);
  writeFileSync(settingsPath, JSON.stringify(settings));
  const exitCode = await runAttached(executable, [join(scratch, 'start.py'), 'record', settingsPath], job);
  if (!existsSync(path)) return { exitCode };

  const [recording, files] = [new Recording(), new Map<string, string>()];
  let ending: Ending | undefined;
  for await (const line of createInterface({ input: createReadStream(path) })) {
    if (line.startsWith(SOURCE)) files.set(...(JSON.parse(line.slice(SOURCE.length)) as [string, string]));
    // A program that was killed may have written only a part of its last line.
    else if (line.endsWith('}')) ending ??= recording.add(line).ending;
  }
  if (!files.has(main)) return { exitCode };
  const record = recording.end(ending ?? { kind: 'stopped' });
  return {
    file: {
      format: 'maze-animator-record',
      version: 1,
      language: 'python',
      main,
      files: Object.fromEntries(files),
      args,
      record,
    },
    exitCode,
  };
}
