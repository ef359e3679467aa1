// Analyzes a run with those of the student's choices that fit it, and names its searches for the menu.
import { readMaze } from '../../../core/formats/parse.js';
import type { Job } from '../../../element/session/jobs.js';
import type { State } from '../../../element/session/state.js';
import type { Choices } from '../../../judge/program/analyze.js';
import { analyzeRun } from '../analyze-run.js';
import { type AnyRun, type RunAnalysis } from '../program-run.js';
import { type Evidence, evidenceOf, fittingChoices, type SearchSummary } from './answers.js';
import { choicesState } from './state.js';

interface Unaided {
  evidence: Evidence;
  summary: SearchSummary;
  names: string;
  searchIndex: number;
}

/** Each summary costs an analysis, so in a long run the later searches are named by their function alone. */
const MOMENTS_FOR_SUMMARIES = 500_000;
const MAX_SUMMARIES = 20;

export const namesOf = ({ searches }: RunAnalysis): string => searches.map(({ name }) => name).join();

function summaryOf({ maze, own, inferred, isSure }: RunAnalysis): SearchSummary {
  const last = inferred.steps.at(-1);
  const hasGoal = own ? own.sure.goals && own.goals.length === 1 : isSure && maze.goals.length === 1;
  return {
    start: (own?.sure.start ?? isSure) ? maze.position(maze.start) : undefined,
    goal: hasGoal ? maze.position(maze.goals[0]) : undefined,
    claim: isSure && last?.type === 'SOLVE_END' && !last.failure ? last.claim : undefined,
  };
}

const known = new WeakMap<AnyRun, Map<number | undefined, Unaided>>();

/** What the analysis makes of a search without the student's help. */
export function* unaided(run: AnyRun, search: number | undefined): Job<Unaided> {
  if (!known.has(run)) known.set(run, new Map());
  const bySearch = known.get(run)!;
  if (!bySearch.has(search)) {
    const analysis = yield* analyzeRun(run, {
      search,
      keepsOwn: true,
      reference: {},
      mazeOf: (own) => readMaze(own.text, own.options).maze,
    });
    const { searchIndex } = analysis;
    const result = {
      evidence: evidenceOf(run, analysis),
      summary: summaryOf(analysis),
      names: namesOf(analysis),
      searchIndex,
    };
    bySearch.set(search, result).set(searchIndex, result);
  }
  return bySearch.get(search)!;
}

export function* choicesFor(state: State, run: AnyRun): Job<Choices> {
  const { answers, keepsOwn, search: picked } = choicesState.of(state);
  const search = picked && picked.names === (yield* unaided(run, undefined)).names ? picked.index : undefined;
  if (answers.length === 0) return { search, keepsOwn };
  const { searchIndex, evidence } = yield* unaided(run, search);
  return { search: searchIndex, keepsOwn, ...fittingChoices(answers, evidence) };
}

export function* summariesOf(run: AnyRun, shown: RunAnalysis): Job<SearchSummary[]> {
  const count = Math.min(MAX_SUMMARIES, MOMENTS_FOR_SUMMARIES / run.record.moments.length);
  const summaries = [];
  for (const index of shown.searches.keys()) {
    if (index === shown.searchIndex) summaries.push(summaryOf(shown));
    else summaries.push(index < count ? (yield* unaided(run, index)).summary : {});
  }
  return summaries;
}
