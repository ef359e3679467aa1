import type { ProgramLanguage } from '../../../judge/program/record.js';

/** It runs, and leaves the search to be written. */
export const LAB_STARTERS: Record<ProgramLanguage, string> = {
  python: `# start           the cell to begin at
# goals           the set of cells to reach
# passages(cell)  the cells one move away
# visited         an empty set

def solve(cell):
    # Return True if a goal can be reached.
    return False

print(solve(start))
`,
  javascript: `// start           the cell to begin at
// goals           the Set of cells to reach
// passages(cell)  the cells one move away
// visited         an empty Set

function solve(cell) {
  // Return true if a goal can be reached.
  return false;
}

console.log(solve(start));
`,
};
