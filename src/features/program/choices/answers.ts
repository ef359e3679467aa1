// Keeps what the student has said about a run, and decides how much of it still holds for another run or search.
// An answer that has gone out of date would lead to a false finding, so a doubtful one is dropped and asked for again.
import type { Position } from '../../../core/maze/maze.js';
import type { Choices } from '../../../judge/program/analyze.js';
import type { AnyRun, RunAnalysis } from '../program-run.js';

const PARTS = ['roles', 'start', 'goals', 'position'] as const;
type Part = (typeof PARTS)[number];

/** What the analysis makes of one search without the student's help. */
export interface Evidence {
  /** For each part, what it is about, such as the maze's rows, and the guess. */
  parts: Record<Part, { subject: string; guess: string; isSure: boolean }>;
  /** The whole numbers in each variable when the search began, which may be its ends. */
  numbers: ReadonlyMap<string, string>;
}

/** What the menu says of a search. Only what is sure is given. */
export interface SearchSummary {
  start?: Position;
  goal?: Position;
  claim?: string;
}

export interface Answer {
  choices: Choices;
  evidence: Evidence;
}

export const wallsIn = (roles: Choices['roles']): string[] =>
  [...(roles ?? [])].flatMap(([symbol, role]) => (role === 'wall' ? [symbol] : []));

const textOf = (part: Part, choices: Choices): string =>
  JSON.stringify(part === 'roles' ? wallsIn(choices.roles).sort() : choices[part]);

export function evidenceOf({ record }: AnyRun, { own, inferred, searches, searchIndex }: RunAnalysis): Evidence {
  const { from = 0, name } = searches[searchIndex] ?? {};
  const numbers = new Map<string, string>();
  for (const { changes, outer } of record.moments.slice(0, from + 1))
    for (const [variable, value] of Object.entries({ ...outer, ...changes }))
      if (value?.numbers) numbers.set(variable, JSON.stringify(value.numbers));
  const guesses = { ...own, position: inferred.position?.id };
  const part = (which: Part, subject: unknown, isSure = false) => ({
    subject: JSON.stringify(subject),
    guess: textOf(which, guesses),
    isSure,
  });
  const parts = {
    roles: part('roles', own && [own.name, [...own.roles.keys()].sort()], own?.sure.walls),
    start: part('start', own?.rows, own?.sure.start),
    goals: part('goals', own?.rows, own?.sure.goals),
    position: part('position', name, inferred.isSure),
  };
  return { parts, numbers };
}

function stillFits(part: Part, { choices, evidence }: Answer, { parts, numbers }: Evidence): boolean {
  const [before, now] = [evidence.parts[part], parts[part]];
  if (!choices[part] || before.subject !== now.subject) return false;
  if (now.guess === textOf(part, choices)) return true;
  if (now.guess !== before.guess || (now.isSure && !before.isSure)) return false;
  const isEnd = part === 'start' || part === 'goals';
  return !isEnd || [...numbers].every(([name, value]) => (evidence.numbers.get(name) ?? value) === value);
}

/** For each part, the newest answer that fits. The newest of `answers` comes first. */
export const fittingChoices = (answers: readonly Answer[], evidence: Evidence): Choices =>
  Object.fromEntries(
    PARTS.flatMap((part) => {
      const answer = answers.find((each) => stillFits(part, each, evidence));
      return answer ? [[part, answer.choices[part]]] : [];
    }),
  );
