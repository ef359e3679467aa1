const READS_TEXT = /\b(input|open|prompt|readFile(Sync)?|read_text)\s*\(|\bstdin\b/;
const ROWS_OF_LITERAL = /\b(maze|grid|board|lab)\w*\s*=\s*(\[\s*(\[\s*)?(\d\s*,|(["'`])[^\n"'`]*\5\s*,)|"""|'''|`)/i;

/**
 * Whether a program seems to read or hold a maze of its own. If such a program uses `grid` and no other provided name,
 * it has forgotten to define `grid`, and should get the usual error.
 */
export const hasOwnMaze = (source: string): boolean => {
  const code = source.replace(/^\s*(#|\/\/) .*/gm, '');
  return READS_TEXT.test(code) || ROWS_OF_LITERAL.test(code);
};
