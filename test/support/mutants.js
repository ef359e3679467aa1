// Makes every one-edit change of a program that a few general rules allow.

const swap = (...pairs) =>
  Object.fromEntries(
    pairs.flatMap(([a, b]) => [
      [a, b],
      [b, a],
    ]),
  );

const WORDS = {
  ...swap(['and', 'or'], ['True', 'False'], ['true', 'false'], ['break', 'continue']),
  ...swap(['row', 'col'], ['rows', 'cols'], ['r', 'c'], ['shift', 'pop']),
  popleft: 'pop',
  push: 'unshift',
  append: 'appendleft',
  not: '',
};
const OPERATORS = swap(['<', '<='], ['>', '>='], ['==', '!='], ['===', '!=='], ['+', '-'], ['&&', '||']);

/** Each rule is a pattern, and a function that lists what a match may become. */
const RULES = [
  [/\b[a-z]+\b/gi, (word) => (Object.hasOwn(WORDS, word) ? [WORDS[word]] : [])],
  [/(?<= )[-+<>=!&|]+(?= )/g, (operator) => OPERATORS[operator] ?? []],
  [/\b\d+\b/g, (digits) => [Number(digits) + 1, Number(digits) - 1]],
  [/!(?=\w)/g, () => ['']],
  // One half of a condition is left out.
  [/ (and|or|&&|\|\|) [^&|:]+?(?= (and|or|&&|\|\|) |:$|\) (return|continue))/gm, () => ['']],
  // A statement is left out.
  [/(?<=^ +)[^\s}].*[^:{\n]$/gm, (statement) => [statement.endsWith(';') ? ';' : 'pass']],
];

/** Each mutant has its `source`, and its `edit` in words. */
export function mutantsOf(source) {
  return RULES.flatMap(([pattern, changesOf]) =>
    [...source.matchAll(pattern)].flatMap(({ 0: match, index }) =>
      [changesOf(match)].flat().map((change) => {
        const before = source.slice(0, index).split('\n');
        return {
          source: source.slice(0, index) + change + source.slice(index + match.length),
          edit: `${before.length}:${before.at(-1).length + 1} "${match}" to "${change}"`,
        };
      }),
    ),
  );
}
