// Turns a stored record into the run that the analysis reads.
import type { Grid } from '../../core/maze/grid.js';
import type { RecordedRun } from './analyze.js';
import type { RecordFile } from './record-file.js';
import { writeJson } from '../../core/formats/json.js';
import type { Failure } from '../testing/report.js';

/** The program was never given `maze`, which only stands in if the record shows no maze of the program's own. */
export function storedRunOf(
  { main, files: { [main]: source, ...files }, record }: RecordFile,
  maze: Grid,
): RecordedRun {
  // A note of a read says that the program took the page's maze.
  const notes = record.notes.filter(({ kind }) => kind !== 'read');
  return { task: { source, files }, maze, record: { ...record, notes } };
}

/** The record of a run on the maze of a failure. */
export const withTestMaze = (file: RecordFile, { test, kind }: Pick<Failure, 'test' | 'kind'>): RecordFile => ({
  ...file,
  test: { maze: writeJson(test.maze.plain), mistake: kind },
});

/** Whether a program was seen to take the maze that it was given, or to hold a table with the same walls. */
export function usesGivenMaze({ record }: RecordFile, maze: Grid): boolean {
  function hasSameWalls(rows: string[][] = []): boolean {
    if (rows.length !== maze.rows || rows.some((row) => row.length !== maze.cols)) return false;
    const symbols = rows.flat();
    const walls = new Set(symbols.filter((_, cell) => maze.isSolid(cell)));
    return symbols.every((symbol, cell) => maze.isSolid(cell) || !walls.has(symbol));
  }
  return (
    record.notes.some(({ kind }) => kind === 'read') ||
    [...record.tables, ...record.grids].some(({ rows }) => hasSameWalls(rows))
  );
}
