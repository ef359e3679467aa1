// Turns a lesson's `program-call`, which is written for Python or JavaScript, into a call of a Java method.
import type { Task } from '../../../judge/program/task.js';

type Argument = string | string[] | string[][];

export interface Call {
  name: string;
  values: Argument[];
}

/** The method that the launcher chose. */
export type Entry = [
  owner: string,
  name: string,
  types: string[],
  isStatic: boolean,
  isVoid: boolean,
  isPrivate: boolean,
];

/** Undefined unless the call is one method with provided names, their items, numbers and strings as its arguments. */
export function callOf({ call = '', tiles, world: cells }: Task): Call | undefined {
  const [, name, list] = /^\s*(?:new )?(?:\w+(?:\(\))?\.)*(\w+)\(([^()]*)\)\s*$/.exec(call) ?? [];
  if (!name) return undefined;
  const { places, start, goals } = tiles?.world ?? cells;
  const placeOf = (cell: number) => places[cell].map(String);
  const provided: Record<string, Argument | undefined> = {
    grid: tiles?.rows,
    start: placeOf(start),
    goal: placeOf(goals[0]),
    goals: goals.map(placeOf),
  };
  const values = (list.match(/"[^"]*"|'[^']*'|[^\s,]+/g) ?? []).flatMap((text): (Argument | undefined)[] => {
    if (/^-?\d+$|^["']/.test(text)) return [text.replace(/^["']|["']$/g, '')];
    const [, spread, word, index] = /^(\*|\.\.\.)?(grid|start|goals?)(?:\[(\d)\])?$/.exec(text) ?? [];
    const value = index ? provided[word]?.[Number(index)] : provided[word];
    return spread && value ? [...value] : [value];
  });
  return values.every((value) => value !== undefined) ? { name, values } : undefined;
}

/** The call as lines of the launcher's orders. */
export const ordersOf = ({ name, values }: Call): string[] => [
  name,
  ...values.map((value) => {
    if (typeof value === 'string') return `one\t${value}`;
    const items = value.map((item) => (typeof item === 'string' ? item : item.join('\x1f')));
    return [typeof value[0] === 'string' ? 'list' : 'table', ...items].join('\t');
  }),
];

/** A Java expression for a value of a type that the launcher accepts. */
function literal(value: Argument, type: string): string {
  if (type === 'java.lang.String') return JSON.stringify([value].flat().join(''));
  if (typeof value === 'string') return /char/i.test(type) ? `'${value.replace(/['\\]/, '\\$&')}'` : value;
  const itemType = type.endsWith('[]') ? type.slice(0, -2) : type.slice(type.indexOf('<') + 1, -1);
  const items = value.map((item) => literal(item, itemType)).join(', ');
  if (type.endsWith('[]')) return `new ${type} {${items}}`;
  return `new java.util.ArrayList<>(java.util.Arrays.<${itemType}>asList(${items}))`;
}

export const CALLER = 'TestCall';

/** A class whose `main` makes the call, so that the recorder can run it. */
export function callerSource({ values }: Call, [owner, name, types, isStatic, isVoid, isPrivate]: Entry): string {
  const [, home, className] = /^(?:(.*)\.)?([^.]+)$/.exec(owner.replaceAll('$', '.'))!;
  const names = values.map((_, index) => `argument${index + 1}`);
  const target = isStatic ? className : `new ${className}()`;
  const classes = types.map((type) => `, ${type.replace(/<.*>/, '')}.class`).join('');
  const call = isPrivate
    ? `method.invoke(${isStatic ? 'null' : target}, new Object[] {${names.join(', ')}})`
    : `${target}.${name}(${names.join(', ')})`;
  const statements = [
    ...values.map((value, index) => `${types[index]} ${names[index]} = ${literal(value, types[index])};`),
    ...(isPrivate
      ? [`var method = ${className}.class.getDeclaredMethod("${name}"${classes});`, 'method.setAccessible(true);']
      : []),
    isVoid ? `${call};` : `var answer = ${call};`,
  ];
  return [
    ...(home ? [`package ${home};`] : []),
    '// The test calls your method like this.',
    `public class ${CALLER} {`,
    '  public static void main(String[] args) throws Throwable {',
    ...statements.map((statement) => `    ${statement.replaceAll('java.lang.String', 'String')}`),
    '  }',
    '}',
    '',
  ].join('\n');
}
