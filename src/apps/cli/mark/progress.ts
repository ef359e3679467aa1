// What the terminal shows of the marking.
import { printable } from '../command-error.js';
import type { MarkedSubmission } from './submission.js';

/** In a log, a large class gets about this many lines. */
const LOG_LINES = 50;

/** Returns the function to call after each submission. A terminal has one line that changes. */
export function startProgress(total: number): () => void {
  const { stderr } = process;
  let done = 0;
  const show = () => {
    const line = `Marked ${done} of ${total}`;
    if (stderr.isTTY) stderr.write(`\r${line}${done === total ? '\n' : ''}`);
    else if (done === total || done % Math.ceil(total / LOG_LINES) === 0) stderr.write(`${line}\n`);
  };
  show();
  return () => {
    done++;
    show();
  };
}

export function marksTable(marked: readonly MarkedSubmission[]): string {
  const width = marked.reduce((most, { student }) => Math.max(most, Math.min(student.length, 40)), 0);
  const rows = marked.map(({ student, report, outOf, remark }) => {
    const mark = report ? `${report.score} / ${outOf}` : 'no mark';
    return printable(`${student.padEnd(width)}  ${mark.padStart(7)}  ${remark}`).trimEnd();
  });
  return rows.join('\n');
}
