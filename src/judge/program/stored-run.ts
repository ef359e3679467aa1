// Turns a stored record into the run that the analysis reads.
import type { Grid } from '../../core/maze/grid.js';
import type { RecordedRun } from './analyze.js';
import type { RecordFile } from './record-file.js';

/** The program was never given `maze`, which only stands in if the record shows no maze of the program's own. */
export function storedRunOf(
  { main, files: { [main]: source, ...files }, record }: RecordFile,
  maze: Grid,
): RecordedRun {
  // A note of a read says that the program took the page's maze.
  const notes = record.notes.filter(({ kind }) => kind !== 'read');
  return { task: { source, files }, maze, record: { ...record, notes } };
}
