import type { Message } from '../../lang/message.js';

export const LANGUAGES = ['pseudocode', 'python', 'java', 'javascript'] as const;
export type Language = (typeof LANGUAGES)[number];

export interface Listing {
  code: string;
  /**
   * The line, counted from 1, that each step type marks. These more specific marks win where they apply:
   * - GOAL: the base case returns true. OUTSIDE, WALL and VISITED: a call is refused.
   * - NORTH and SOUTH: a carve in that direction. JOIN: a carve into the cell just scanned.
   * - FIRST: the first step of the run. CALL: the line where a caller waits and resumes.
   * - START_IS_GOAL: a path is found before any cell is tried.
   * - TOP: where a loop with its own stack resumes. PATH_TOP: the same, while the loop collects the path.
   */
  lines: Readonly<Record<string, number>>;
  /** Built-in pseudocode has a message for each line that is not empty. Its `code` is their English. */
  messages?: readonly (Message | undefined)[];
}

export type Listings = Partial<Record<Language, Listing>>;

type Lines = string | false | undefined | Lines[];

const flatten = (lines: Lines): string[] => (Array.isArray(lines) ? lines.flatMap(flatten) : lines ? [lines] : []);

/** Makes a listing from lines that end in their marks, as in `return false @BACKTRACK`. A `false` line is left out. */
export function compose(...written: Lines[]): Listing {
  const lines: Record<string, number> = {};
  const code = flatten(written)
    .join('\n')
    .trim()
    .split('\n')
    .map((line, index) => {
      const [text, ...marks] = line.split(' @');
      for (const mark of marks) lines[mark] = index + 1;
      return text;
    })
    .join('\n');
  return { code, lines };
}

/** The template tag for a listing that no option changes. */
export const listing = ([text]: TemplateStringsArray): Listing => compose(text);

export const commaList = (...items: Lines[]): string => flatten(items).join(', ');
