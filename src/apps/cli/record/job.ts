// What the recorder of each language is given, and how it runs the user's own program, which is not confined.
import { spawn } from 'node:child_process';
import { constants } from 'node:os';
import type { RecordFile } from '../../../judge/program/record-file.js';

export interface Job {
  /** The files and folders, as the user named them. */
  paths: string[];
  /** The source files among them and in them. The main one is first. */
  sources: string[];
  args: string[];
  moments: number;
  /** Whether standard output is kept for the JSON, so that the program prints to standard error. */
  isJson: boolean;
  /** A temporary folder. */
  scratch: string;
}

export interface Recorded {
  /** Undefined if the program could not be started. Its own tools have then said why. */
  file?: RecordFile;
  exitCode: number;
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** A terminal sends Ctrl+C to the program too, and a second signal could cut its record short. */
const FORWARD_AFTER_MS = 1000;

/** Gives the exit code. A signal ends only the program, so that the record so far can still be written. */
export async function runAttached(command: string, args: string[], { isJson }: Job): Promise<number> {
  const child = spawn(command, args, { stdio: [0, isJson ? 2 : 1, 2] });
  let count = 0;
  function onSignal(signal: NodeJS.Signals): void {
    const next = ++count > 1 ? 'SIGKILL' : signal;
    setTimeout(() => child.kill(next), FORWARD_AFTER_MS).unref();
  }
  for (const signal of SIGNALS) process.on(signal, onSignal);
  try {
    return await new Promise((resolve, reject) => {
      child.on('error', reject);
      child.on('exit', (code, signal) => resolve(code ?? 128 + constants.signals[signal!]));
    });
  } finally {
    for (const signal of SIGNALS) process.off(signal, onSignal);
  }
}
