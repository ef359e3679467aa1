// The fields for the options in which textbooks' versions of a search differ. An unset field shows the solver's default.
import { findIn, measurable } from '../../core/algorithm.js';
import type { Variation } from '../../core/variation.js';
import { type Field, input, select } from '../../element/panels/fields.js';
import type { Field as Declared } from '../../element/settings/setting.js';
import type { StringKey } from '../../element/text/translator.js';
import type { View } from '../../element/view.js';
import { currentMazeKind } from './shape.js';

type Option = keyof Variation;

const CHOICES: Record<Option, Record<string, StringKey> | undefined> = {
  mark: { push: 'onPush', pop: 'onPop' },
  goalTest: { push: 'onPush', pop: 'onPop' },
  heuristic: {
    manhattan: 'heuristicManhattan',
    euclidean: 'heuristicEuclidean',
    octile: 'heuristicOctile',
    chebyshev: 'heuristicChebyshev',
    zero: 'heuristicZero',
  },
  ties: { estimate: 'tiesEstimate', fifo: 'tiesFifo', lifo: 'tiesLifo' },
  weight: undefined,
};

export const isVariation = (name: string): name is Option => Object.hasOwn(CHOICES, name);

/** The distinct defaults of the chosen solvers for an option. '' stands for a behaviour that no value selects. */
function defaultsOf({ state: { plan, catalog } }: View, name: Option): string[] {
  const solvers = plan.searches.flatMap(({ solver }) => findIn(catalog.solvers, solver) ?? []);
  const withOption = solvers.filter(({ options }) => options.includes(name));
  return [
    ...new Set(
      withOption.map((solver) =>
        String((solver.vary?.({ diagonals: plan.searches[0].diagonals }) ?? solver).variation?.[name] ?? ''),
      ),
    ),
  ];
}

export function variationField(view: View, name: Option, field: Field, range: Declared['range']) {
  const { t, state } = view;
  const defaults = defaultsOf(view, name);
  const usual = defaults.length === 1 ? defaults[0] : undefined;
  const kind = currentMazeKind(state);
  // Only on squares is the count of moves a Manhattan distance.
  const labels: (typeof CHOICES)[Option] =
    name === 'heuristic' && kind.shape !== 'square'
      ? { ...CHOICES[name], manhattan: 'heuristicMoves' as const }
      : CHOICES[name];
  if (!labels) return input({ ...field, value: field.value || (usual ?? '') }, range);

  const usualLabel = usual === '' && name === 'mark' ? 'markIfCheaper' : usual && labels[usual];
  const choices: [string, string][] = [
    ['', usualLabel ? t('usualChoice', { choice: t(usualLabel) }) : t('ownChoice')],
    ...Object.entries(labels)
      .filter(([value]) => value === field.value || !measurable(value)(kind, ''))
      .map(([value, key]): [string, string] => [value, t(key)]),
  ];
  if (typeof (state.values as Variation)[name] !== 'function') return select({ ...field, choices });
  return select({ ...field, choices: [...choices, [field.value, t('heuristicFunction')]] });
}
