// Pseudocode is translated, so its words are in lang/en/pseudocode.ts. A listing gives their order, indent and marks.
import { pseudocode as english } from '../../lang/en/pseudocode.js';
import { inEnglish, type Values } from '../../lang/message.js';
import { compose, type Listing } from './listing.js';

export type LineKey = keyof typeof english;

/** A line break in place of an indent leaves an empty line above. */
type Indent = '\n' | '' | '  ' | '    ' | '      ' | '        ';

/**
 * An indent, the key of the line's words, and any marks, as in `'  returnFalse @BACKTRACK'`.
 * A mark names the steps that highlight the line: `Listing.lines` in listing.ts lists the marks.
 */
type Line = `${Indent}${LineKey}${'' | ` @${string}`}`;

/** A line that does not apply is written `false`. `values` fill the slots of every line. */
export function pseudocodeListing(keyedLines: (Line | false)[], values: Values = {}): Listing {
  const { code, lines } = compose(keyedLines);
  const rows = code.split('\n');
  const messages = rows.map((row) => {
    const key = row.trim() as LineKey | '';
    return key ? { key, template: english[key], values } : undefined;
  });
  const inWords = rows.map((row, index) => row.replace(/\w+/, () => inEnglish(messages[index]!)));
  return { code: inWords.join('\n'), lines, messages };
}
