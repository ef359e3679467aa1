// A console that prints as node's does.
import { format, inspect } from 'node-inspect-extracted';
import { isObject } from './values.js';

function tableText(data: object, wanted?: string[]): string {
  const text = (value: unknown) => inspect(value, { depth: 0, maxArrayLength: 3, breakLength: Infinity });
  const entries: [string, unknown][] = Object.entries(data instanceof Set || data instanceof Map ? [...data] : data);
  const keys = wanted ?? Object.keys(Object.assign({}, ...entries.map(([, row]) => row).filter(isObject)));
  const hasPlain = entries.some(([, row]) => !isObject(row));
  const rows = [
    ['(index)', ...keys, ...(hasPlain ? ['Values'] : [])],
    ...entries.map(([index, row]) => [
      index,
      ...keys.map((key) => (isObject(row) && key in row ? text(Reflect.get(row, key)) : '')),
      ...(hasPlain ? [isObject(row) ? '' : text(row)] : []),
    ]),
  ];
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const rule = ([left, middle, right]: string) =>
    left + widths.map((width) => '─'.repeat(width + 2)).join(middle) + right;
  const [head, ...body] = rows.map(
    (row) => `│ ${row.map((cell, column) => cell.padEnd(widths[column])).join(' │ ')} │`,
  );
  return [rule('┌┬┐'), head, rule('├┼┤'), ...body, rule('└┴┘')].join('\n');
}

type Print = (text: string) => void;

export function consoleFor(print: Print, printError: Print, performance: { now(): number }) {
  let indent = '';
  const counts = new Map<string, number>();
  const begun = new Map<string, number>();
  const lineOf = (values: unknown[]) => `${format(...values).replace(/^/gm, indent)}\n`;
  const log = (...values: unknown[]) => print(lineOf(values));
  const error = (...values: unknown[]) => printError(lineOf(values));
  const group = (...values: unknown[]) => {
    if (values.length > 0) log(...values);
    indent += '  ';
  };
  // A measured time is never the program's answer, so it goes where errors go.
  const timeLog = (label = 'default') => {
    if (begun.has(label)) error(`${label}: ${(performance.now() - begun.get(label)!).toFixed(3)}ms`);
  };
  return {
    ...{ log, info: log, debug: log, warn: error, error, trace: error },
    ...{ group, groupCollapsed: group, timeLog, timeEnd: timeLog },
    groupEnd: () => void (indent = indent.slice(2)),
    time: (label = 'default') => void begun.set(label, performance.now()),
    dir: (value: unknown, options?: object) => log(inspect(value, options)),
    table: (data: unknown, keys?: string[]) => log(isObject(data) ? tableText(data, keys) : data),
    clear() {},
    count(label = 'default') {
      counts.set(label, (counts.get(label) ?? 0) + 1);
      log(`${label}: ${counts.get(label)}`);
    },
    assert(holds: unknown, ...values: unknown[]) {
      if (!holds) error(values.length > 0 ? `Assertion failed: ${format(...values)}` : 'Assertion failed');
    },
  };
}
