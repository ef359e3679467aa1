// What a program's processes use together. The kernel's limits count each process alone.
import { readdirSync, readFileSync } from 'node:fs';

export interface Usage {
  cpuSeconds: number;
  memoryBytes: number;
  threads: number;
}

const TICKS_PER_SECOND = 100;

/** Adds up the processes in a /proc folder, or only those of one session. Gives zeros where there is no such folder. */
export function usageIn(proc: string, session?: number): Usage {
  const usage = { cpuSeconds: 0, memoryBytes: 0, threads: 0 };
  for (const id of unlessGone(() => readdirSync(proc)) ?? []) {
    const stat = /^\d+$/.test(id) && unlessGone(() => readFileSync(`${proc}/${id}/stat`, 'latin1'));
    if (!stat) continue;
    const afterName = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    /** Numbered as in the manual page proc_pid_stat(5). */
    const field = (number: number) => Number(afterName[number - 3]);
    if (session !== undefined && field(6) !== session) continue;
    const status = unlessGone(() => readFileSync(`${proc}/${id}/status`, 'latin1')) ?? '';
    usage.cpuSeconds += (field(14) + field(15) + field(16) + field(17)) / TICKS_PER_SECOND;
    usage.memoryBytes += Number(/^VmRSS:\s*(\d+)/m.exec(status)?.[1] ?? 0) * 1024;
    usage.threads += field(20);
  }
  return usage;
}

/** A process can end at any moment, and its files go with it. */
export function unlessGone<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
