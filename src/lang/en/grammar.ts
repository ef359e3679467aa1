// dist/lang/template.js holds the source of these functions, so they may import nothing.

/** "1 move", "3 moves". */
export const counted = (count: string | number, noun: string): string =>
  `${count} ${noun}${Number(count) === 1 ? '' : 's'}`;

/** Where a wall is: between two cells, or in a tile maze on one. */
export const where = ({ from, cell }: Record<string, unknown>) => (from ? `between ${from} and ${cell}` : `at ${cell}`);
