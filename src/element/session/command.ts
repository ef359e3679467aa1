import type { State } from './state.js';

/** Changes to the state, and further commands, each of which sees what those before it did. */
export type Effect = Partial<State> | Command | false | undefined | readonly Effect[];

/**
 * - `now`: it only notes something, so many in a row cost nothing.
 * - `setting`: the same, and it keeps its place among commands that wait.
 * - `prepared`: it looks at the maze, so that is first brought up to date.
 * - `loaded`: the same, and it waits for a maze that is on its way.
 */
export type Timing = 'now' | 'setting' | 'prepared' | 'loaded';

/** The only way in which the state changes. */
export class Command {
  constructor(
    readonly timing: Timing,
    readonly effectOn: (state: State) => Effect,
  ) {}
}

export type Dispatch = (command: Command) => void;

/** A feature's own part of the state. */
export class Slice<Value extends object> {
  constructor(private readonly initial: Value) {}

  of({ slices }: State): Readonly<Value> {
    return (slices.get(this) as Value | undefined) ?? this.initial;
  }

  change(changes: Partial<Value>): Command {
    return new Command('now', (state) => ({
      slices: new Map(state.slices).set(this, { ...this.of(state), ...changes }),
    }));
  }
}
