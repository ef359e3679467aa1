// The symbol key of a maze that was given as text: what each symbol stands for, and the commands that change that.
import { MazeError, resultOrError } from '../../core/errors.js';
import { type ParseOptions, type SymbolKey, optionsFor, AmbiguityError } from '../../core/formats/symbol-key.js';
import { type Reading, readMaze } from '../../core/formats/parse.js';
import { Command, Slice } from '../../element/session/commands.js';
import { pageSourceOf } from '../../element/session/queries.js';
import type { State } from '../../element/session/state.js';
import { namesFor, subset } from '../../element/settings/table.js';
import { changeText } from '../../element/undo/history.js';
import type { View } from '../../element/view.js';
import { hasCosts, keyTable, type SymbolRole, type Roles, rolesIn, withRole } from './symbol-key.js';

/** The key is at the `top` when the element has to ask, and otherwise in the edit `panel`. */
type KeyPlace = 'top' | 'panel';

interface Choice {
  text: string;
  key: SymbolKey;
  roles: Roles;
  /** The symbol whose role was changed. `before` has the roles before that change. */
  symbol: string;
  before: Roles;
  /** The reading options that the choice led to, as JSON. The choice no longer applies once they change, as by Undo. */
  options: string;
  place: KeyPlace;
  allowsCosts: boolean;
}

const chosen = new Slice<{ last?: Choice }>({});

const optionsOf = ({ values }: State): ParseOptions => subset(values, namesFor('reading'));

const suggestedReadings = new WeakMap<AmbiguityError, Reading | undefined>();

/** The reading that the error's suggestion would give, or undefined if that is refused too. */
function suggestedReading(state: State, ambiguity: AmbiguityError): Reading | undefined {
  if (ambiguity.suggestion && !suggestedReadings.has(ambiguity)) {
    const reading = resultOrError(() =>
      readMaze(state.requestedText!, { ...optionsOf(state), ...ambiguity.suggestion }),
    );
    suggestedReadings.set(ambiguity, reading instanceof MazeError ? undefined : reading);
  }
  return suggestedReadings.get(ambiguity);
}

interface GivenKey {
  key: SymbolKey;
  roles: Roles;
  place: KeyPlace;
  /** Whether the numbers are costs, or were until the reader chose otherwise. */
  allowsCosts: boolean;
  /** Options with which the refused text can be read. */
  suggestion: ParseOptions | undefined;
  /** Whether `roles` come from the suggestion, which the reader has not accepted yet. */
  isSuggested: boolean;
}

/** Undefined unless the latest given text is a grid of symbols. */
export function givenKey(state: State): GivenKey | undefined {
  const { refusedMaze, requestedText } = state;
  const ambiguity = refusedMaze?.error instanceof AmbiguityError ? refusedMaze.error : undefined;
  const { last } = chosen.of(state);
  const choice = last?.text === requestedText && (!refusedMaze || refusedMaze.key) ? last : undefined;
  const read = (refusedMaze ? ambiguity?.key : pageSourceOf(state)?.given?.key) ?? choice?.key;
  if (!read) return undefined;
  const suggested = ambiguity && suggestedReading(state, ambiguity);
  const suggestion = suggested && ambiguity.suggestion;
  if (choice?.options === JSON.stringify(optionsOf(state))) {
    const roles = new Map([...rolesIn(read), ...choice.roles]);
    return { key: read, roles, place: choice.place, allowsCosts: choice.allowsCosts, suggestion, isSuggested: false };
  }
  const suggestedKey = suggested?.key;
  const key = suggestedKey ?? read;
  const place = choice?.place ?? (ambiguity ? 'top' : 'panel');
  const roles = rolesIn(key);
  return { key, roles, place, allowsCosts: hasCosts(roles), suggestion, isSuggested: Boolean(suggestedKey) };
}

/** Gives a symbol a role. `text` is the text whose key was on screen; if that has been replaced, nothing happens. */
const chooseRole = (text: string, symbol: string, role: SymbolRole) =>
  new Command('prepared', (state) => {
    const given = givenKey(state);
    if (!given || text !== state.requestedText) return;
    const { key, place, allowsCosts, suggestion, isSuggested } = given;
    const { last } = chosen.of(state);
    // Arrow keys select Start on their way to another choice, and that must not take the role from another symbol.
    const isSameRow =
      last?.text === text && last.symbol === symbol && last.options === JSON.stringify(optionsOf(state));
    const before = isSameRow ? last.before : given.roles;
    const roles = withRole(before, symbol, role);
    // A start or goal that was placed by hand would override the choice.
    const freed = (role === 'start' || role === 'goal') && { [role]: undefined };
    const unnamed = { wallSymbols: undefined, startSymbols: undefined, goalSymbols: undefined };
    return [
      changeText({ ...(isSuggested && suggestion), ...unnamed, ...optionsFor(key, roles), ...freed }),
      new Command('now', (after) =>
        chosen.change({
          last: { text, key, roles, symbol, before, place, allowsCosts, options: JSON.stringify(optionsOf(after)) },
        }),
      ),
    ];
  });

export const givenKeyTable = ({ state, t, dispatch }: View, given: GivenKey) =>
  keyTable(t, {
    ...given,
    name: given.place,
    onChoose: (symbol, role) => dispatch(chooseRole(state.requestedText!, symbol, role)),
  });

export const closeKey = chosen.change({ last: undefined });

export const acceptSuggestion = (suggestion: ParseOptions) =>
  new Command('now', () => [changeText({ ...suggestion }), closeKey]);
