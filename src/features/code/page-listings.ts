import { type MazeError, resultOrError } from '../../core/errors.js';
import type { Listing } from '../../core/listings/listing.js';
import { badOption } from '../../core/options.js';
import { TYPES } from '../../core/trace/effects.js';
import type { TextChild, State } from '../../element/session/state.js';
import { optionMessage } from '../../lang/en/options.js';

/** A listing that the page supplied. */
interface PageListing extends Listing {
  phase: string;
  language: string | undefined;
}

const MARKS: readonly string[] = [...TYPES, 'FIRST', 'CALL', 'GOAL', 'OUTSIDE', 'WALL', 'VISITED'];

export const pageListings = ({ textChildren = [] }: State): (PageListing | MazeError)[] =>
  textChildren.filter(({ slot }) => slot === 'code').map((block) => resultOrError(() => listingIn(block)));

function listingIn({ text: code, data }: TextChild): PageListing {
  const count = code.split('\n').length;
  const pairs = (data.lines ?? '')
    .replace(/\s*[:=]\s*/g, ':')
    .split(/[\s,;]+/)
    .filter(Boolean);
  const entries = pairs.map((pair) => {
    const [mark, line] = [pair.split(':')[0].toUpperCase(), Number(pair.split(':')[1])];
    if (MARKS.includes(mark) && Number.isInteger(line) && line >= 1 && line <= count) return [mark, line] as const;
    throw badOption('data-lines', optionMessage('takesStepLines', { lines: count }), pair);
  });
  return { code, lines: Object.fromEntries(entries), phase: data.phase ?? 'solve', language: data.language };
}
