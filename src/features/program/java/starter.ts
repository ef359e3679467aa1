// The Java file that a student starts from. It compiles and runs, and leaves the search to be written.
import { MazeError, resultOrError } from '../../../core/errors.js';
import type { Assignment } from '../../../judge/testing/assignment.js';
import { factsOf } from '../../../judge/testing/plan-for.js';
import type { TestMaze } from '../../../judge/testing/test-plan.js';
import type { TestSetup } from '../assignment.js';
import { answerOf, headOf } from '../exercise/starter.js';

/** Java wants a public class in a file of the same name. `named` is the name under which the source was opened. */
export function javaFileNameOf(source: string, named = ''): string {
  const code = source.replace(/\/\*[^]*?\*\/|\/\/.*/g, '');
  const publicClass = /^public\s+(?:final\s+)?class\s+([\p{L}\p{N}_$]+)/mu.exec(code)?.[1];
  if (named.endsWith('.java')) return publicClass ? named.replace(/[^/]*$/, () => `${publicClass}.java`) : named;
  return `${publicClass ?? /\bclass\s+([\p{L}\p{N}_$]+)/u.exec(code)?.[1] ?? 'Solver'}.java`;
}

export const hasLongSymbols = ({ rows = [] }: TestMaze) => rows.flat().some((symbol) => symbol.length > 1);

function resultOf(assignment: Assignment): [type: string, none: string] {
  const [, none] = answerOf(assignment, 'java');
  if (none === '[]') return ['List<int[]>', 'new ArrayList<>()'];
  return [none === 'false' ? 'boolean' : assignment.diagonals ? 'double' : 'int', none];
}

/** The method that the assignment's call needs. This is undefined if the call is more than a name with arguments. */
export function javaMethodOf(assignment: Assignment, example: TestMaze) {
  const head = headOf(assignment.call ?? '');
  if (!head) return undefined;
  const { maze, rows = [] } = example;
  const place = (cell: number) => [maze.position(cell).row, maze.position(cell).col];
  const braces = (items: unknown[]) => `{${items.join(', ')}}`;
  const rowOf = (row: string[]) =>
    hasLongSymbols(example)
      ? braces(row.map((each) => JSON.stringify(each)))
      : `${JSON.stringify(row.join(''))}.toCharArray()`;
  const grid = `{\n${rows.map((row) => `            ${rowOf(row)},\n`).join('')}        }`;
  const variables = [
    [hasLongSymbols(example) ? 'String[][]' : 'char[][]', 'grid', grid],
    ['int[]', 'start', braces(place(maze.start))],
    ['int[]', 'goal', braces(place(maze.goals[0]))],
    ['int[][]', 'goals', braces(maze.goals.map((goal) => braces(place(goal))))],
  ];
  const given = head.values.flatMap((value) => {
    const unpacked = /^(?:\*|\.{3})(\w+)$/.exec(value)?.[1];
    return unpacked ? [`${unpacked}[0]`, `${unpacked}[1]`] : value.replace(/^\w+\s*=\s*/, '');
  });
  const parameters = given.map((value, index) => {
    const type = variables.find(([, name]) => name === value)?.[0];
    const [, cell, axis] = /^(start|goal)\[([01])\]$/.exec(value) ?? [];
    return type ? `${type} ${value}` : cell ? `int ${cell}${axis === '0' ? 'Row' : 'Col'}` : `int arg${index + 1}`;
  });
  return {
    signature: `static ${resultOf(assignment)[0]} ${head.name}(${parameters.join(', ')})`,
    call: `${head.name}(${given.join(', ')})`,
    declarations: variables
      .filter(([, name]) => given.some((value) => value.replace(/\[.*/, '') === name))
      .map(([type, name, value]) => `${type} ${name} = ${value};`),
  };
}

const READING = [
  '// The maze is in a file, or else on standard input.',
  'Scanner input = new Scanner(',
  '    args.length > 0 ? new FileInputStream(args[0]) : System.in);',
  'List<String> lines = new ArrayList<>();',
  'while (input.hasNextLine()) lines.add(input.nextLine());',
];

function write({ assignment }: TestSetup): string {
  const [type, none] = resultOf(assignment);
  const method = assignment.call ? javaMethodOf(assignment, factsOf(assignment).example) : undefined;
  const {
    signature = `static ${type} solve(List<String> lines)`,
    call = 'solve(lines)',
    declarations = READING,
  } = method ?? {};
  const advice = answerOf(assignment, 'java')[0].replace('[]', 'an empty list').split('\n');
  const body = (lines: string[]) => lines.map((line) => `        ${line}\n`).join('');
  const printed = type === 'List<int[]>' ? `Arrays.deepToString(${call}.toArray())` : call;
  return `import java.io.*;
import java.util.*;

public class Solver {
    ${signature} {
${body([...advice.map((line) => `// ${line}`), `return ${none};`])}    }

    public static void main(String[] args) throws IOException {
${body([...declarations, `System.out.println(${printed});`])}    }
}
`;
}

/** Each frame of an animation asks for the source, so the starter is kept. */
const starters = new WeakMap<TestSetup, string | MazeError>();

export function javaStarterFor(setup: TestSetup | MazeError): string {
  if (setup instanceof MazeError) return '';
  if (!starters.has(setup))
    starters.set(
      setup,
      resultOrError(() => write(setup)),
    );
  const starter = starters.get(setup)!;
  return starter instanceof MazeError ? '' : starter;
}
