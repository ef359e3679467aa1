// A family of solvers may keep its accounts, and the sentences that only it uses, in one file of `families/`.
// It exports any of: SOLVERS, as in `solvers.js`; VARIANTS, for each solver a list of further settings to run it with;
// CLAIMS, BEGINNINGS, ENDINGS and LOG_LINES, as in `claims.js`; and the functions slots(w, m), variables(w, m, line)
// and logLine(w, m, action), whose results take the place of the usual ones.
// In all of these files, `w` is the Witness of `witness.js`, and `m` is one moment (one step) that it has noted.
// The list is written out because the element's tests load this file in a browser.
import * as frontier from './families/frontier.js';
import * as jumps from './families/jumps.js';
import * as rounds from './families/rounds.js';

export const FAMILIES = [frontier, jumps, rounds];

/** One table of what `pick` finds in each family. */
export const gathered = (pick) => Object.assign({}, ...FAMILIES.map(pick));
