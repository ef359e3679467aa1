// The key of the maze that the element was given as text, and the commands that change it.
import { MazeError, resultOrError } from '../../../core/errors.js';
import { type ParseOptions, type SymbolKey, optionsFor, AmbiguityError } from '../../../core/formats/symbol-key.js';
import { type Reading, readMaze } from '../../../core/formats/parse.js';
import { Command, Slice } from '../../../element/session/command.js';
import { pageSourceOf } from '../../../element/session/queries.js';
import type { State } from '../../../element/session/state.js';
import { namesFor, subset } from '../../../element/settings/values.js';
import { reread } from '../../../element/undo/history.js';
import { hasCosts, type Meaning, type Roles, rolesIn, withRole } from './table.js';

/** Above the maze, where the element asks, or in a panel, where the reader came unasked. */
export type KeyPlace = 'top' | 'panel';

interface Choice {
  text: string;
  key: SymbolKey;
  roles: Roles;
  /** The symbol that was changed, and the roles until then. */
  symbol: string;
  before: Roles;
  /** The options that it led to. It lapses when they change, as by Undo. */
  options: string;
  place: KeyPlace;
  offersCosts: boolean;
}

const chosen = new Slice<{ last?: Choice }>({});

const optionsOf = ({ values }: State): ParseOptions => subset(values, namesFor('reading'));

const advisedReadings = new WeakMap<AmbiguityError, Reading | undefined>();

/** What following the advice would give. Undefined if that is another refusal. */
function advisedReading(state: State, question: AmbiguityError): Reading | undefined {
  if (question.suggestion && !advisedReadings.has(question)) {
    const reading = resultOrError(() => readMaze(state.offeredText!, { ...optionsOf(state), ...question.suggestion }));
    advisedReadings.set(question, reading instanceof MazeError ? undefined : reading);
  }
  return advisedReadings.get(question);
}

export interface GivenKey {
  key: SymbolKey;
  roles: Roles;
  place: KeyPlace;
  /** Whether the numbers are costs, or were until the reader chose otherwise. */
  offersCosts: boolean;
  /** Options that would read a text which is refused. */
  advice: ParseOptions | undefined;
  /** Whether `roles` are those of the advice, which has yet to be followed. */
  isAdvised: boolean;
}

/** Undefined unless the text last offered is a grid of symbols. */
export function givenKey(state: State): GivenKey | undefined {
  const { refusedMaze, offeredText } = state;
  const question = refusedMaze?.error instanceof AmbiguityError ? refusedMaze.error : undefined;
  const { last } = chosen.of(state);
  const choice = last?.text === offeredText && (!refusedMaze || refusedMaze.key) ? last : undefined;
  const read = (refusedMaze ? question?.key : pageSourceOf(state)?.given?.key) ?? choice?.key;
  if (!read) return undefined;
  const followed = question && advisedReading(state, question);
  const advice = followed && question.suggestion;
  if (choice?.options === JSON.stringify(optionsOf(state))) {
    const roles = new Map([...rolesIn(read), ...choice.roles]);
    return { key: read, roles, place: choice.place, offersCosts: choice.offersCosts, advice, isAdvised: false };
  }
  const advised = followed?.key;
  const key = advised ?? read;
  const place = choice?.place ?? (question ? 'top' : 'panel');
  const roles = rolesIn(key);
  return { key, roles, place, offersCosts: hasCosts(roles), advice, isAdvised: Boolean(advised) };
}

/** `text` is the one whose key was on screen. */
export const chooseRole = (text: string, symbol: string, role: Meaning) =>
  new Command('prepared', (state) => {
    const given = givenKey(state);
    if (!given || text !== state.offeredText) return;
    const { key, place, offersCosts, advice, isAdvised } = given;
    const { last } = chosen.of(state);
    // Arrow keys pass through Start on their way, which must not cost another symbol its role.
    const isSameRow =
      last?.text === text && last.symbol === symbol && last.options === JSON.stringify(optionsOf(state));
    const before = isSameRow ? last.before : given.roles;
    const roles = withRole(before, symbol, role);
    // An end that was placed by hand would hide the choice.
    const freed = (role === 'start' || role === 'goal') && { [role]: undefined };
    const unnamed = { wallSymbols: undefined, startSymbols: undefined, goalSymbols: undefined };
    return [
      reread({ ...(isAdvised && advice), ...unnamed, ...optionsFor(key, roles), ...freed }),
      new Command('now', (after) =>
        chosen.change({
          last: { text, key, roles, symbol, before, place, offersCosts, options: JSON.stringify(optionsOf(after)) },
        }),
      ),
    ];
  });

export const closeKey = chosen.change({ last: undefined });

export const followAdvice = (advice: ParseOptions) => new Command('now', () => [reread({ ...advice }), closeKey]);
