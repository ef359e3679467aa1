// Suggests calls for a program that does not call its solver. They are guesses from the source, for the student to edit.
import { refusedDigit, withoutComments } from '../../../judge/program/own-maze/source-hints.js';
import type { ProgramRecord } from '../../../judge/program/record.js';
import type { Task } from '../../../judge/program/task.js';

interface Definition {
  name: string;
  /** Only those that have no default. */
  parameters: string[];
  body: string;
  owner?: Definition;
  isClass: boolean;
}

const MAX_CALLS = 4;
const DEFINITION =
  /^([ \t]*)(?:export |default |async )*(?:class (\w+)|(?:def |function\*? ?)(\w+) ?\(([^)]*)\)|(?:const|let|var) (\w+) ?= ?(?:async )?(?:function ?\w* ?\(([^)]*)\)|\(?([\w, =]*)\)? ?=>)|(?!(?:if|for|while|switch|catch)\b)(\w+) ?\(([^()]*)\) ?\{)/gm;
const SOLVER =
  /sol[vu]|search|path|[bd]fs|(breadth|depth|best)_?first|star|dijkstra|explor|walk|escape|travers|reach|route/i;
const HELPER = /print|draw|show|display|valid|safe|neighbo|creat|generat|read(?!th)|load|heuristic|construct/i;
/** A function that is first given each cell's predecessor only traces a path back. */
const PREDECESSORS = /^(prev|parent|pred|came_?from)/i;
const MAZE = /grid|maze|board|lab|map|mat|field|^(m|a|arr|g)$/i;
/** A solver that takes no ends goes from corner to corner of a square, which the page's maze may not allow. */
const CORNER_MAZE = ['..#.', '#...', '..#.', '.##.'];

/** The top level's functions and classes, and the methods of those classes. */
function definitionsIn(code: string): Definition[] {
  const found: Definition[] = [];
  const matches = [...code.matchAll(DEFINITION)];
  let owner: Definition | undefined;
  let methodIndent: string | undefined;
  for (const [index, match] of matches.entries()) {
    const [name, list = ''] = match.slice(2).filter((part) => part !== undefined);
    const indent = match[1];
    const end = matches.slice(index + 1).find((next) => next[1].length <= indent.length)?.index;
    const parameters = list
      .replace(/\[[^=:]*\]/g, '')
      .split(',')
      .flatMap((each) => (each.includes('=') ? [] : (/^\s*(?!self\b)(\w+)/.exec(each)?.[1] ?? [])));
    const definition = { name, parameters, body: code.slice(match.index + match[0].length, end), isClass: !!match[2] };
    if (!indent) [owner, methodIndent] = [definition.isClass ? definition : undefined, undefined];
    if (!indent || (owner && indent === (methodIndent ??= indent)))
      found.push({ ...definition, owner: indent ? owner : undefined });
  }
  return found;
}

/** Fills in a parameter by its name. `variables` are the program's own, with their texts. */
function argumentsFor(parameters: string[], code: string, task: Task, variables: Map<string, string>, wall: string) {
  const isPython = task.language === 'python';
  const pair = (row: string, col: string) => (isPython ? `(${row}, ${col})` : `[${row}, ${col}]`);
  const length = (list: string) => (isPython ? `len(${list})` : `${list}.length`);
  // In a call, `grid`, `start` and `goal` are always the provided ones.
  const tables = [...variables].filter(([name, text]) => name !== 'grid' && /^[[(]\s*[[('"]/.test(text));
  const own = tables.find(([name]) => MAZE.test(name))?.[0];
  // `maze[cell[0]][cell[1]]` is read as `maze[cell][cell]`.
  const digit = refusedDigit(code.replace(/(?<=\[\w+)\[\d\]/g, ''));
  const hasGoal = parameters.some((name) => /^(goal|end|target|dest|exit|finish)/i.test(name));
  const isCornerMaze = !own && !hasGoal && digit !== undefined && parameters.some((name) => MAZE.test(name));
  const [rows, cols] = isCornerMaze ? ['4', '4'] : [length(own ?? 'grid'), length(`${own ?? 'grid'}[0]`)];
  const test = `s ${digit === '0' ? '!' : '='}=${isPython ? '' : '='} ${JSON.stringify(wall)}`;
  const digits = isPython
    ? `[[int(${test}) for s in row] for row in grid]`
    : `grid.map((row) => row.map((s) => Number(${test})))`;
  const cornerMaze = CORNER_MAZE.map((row) => [...row].map((symbol) => Number((symbol === '#') === (digit === '1'))));
  const maze = own ?? (isCornerMaze ? JSON.stringify(cornerMaze) : digit ? digits : 'grid');
  const isOurs = !own && !isCornerMaze;
  const start = isOurs ? ['start[0]', 'start[1]'] : ['0', '0'];
  const goal = isOurs ? ['goal[0]', 'goal[1]'] : [`${rows} - 1`, `${cols} - 1`];
  const zeros = isPython
    ? `[[0] * ${cols} for _ in range(${rows})]`
    : `Array.from({ length: ${rows} }, () => Array(${cols}).fill(0))`;
  // A program that writes `maze[y][x]` has the column in x.
  const axisOf = (name: string) =>
    Number(/\[\w*y\]\[\w*x\]/i.test(code) ? /(x|c|col|j)$/i.test(name) : /(y|c|col|j)$/i.test(name));
  const mazeName =
    parameters.find((name) => MAZE.test(name)) ?? parameters.find((name) => code.includes(`${name}[0])`));

  return parameters.map((name) => {
    if (name === mazeName) return maze;
    if (variables.has(name) && !isOurs) return /^(start|goal)$/.test(name) ? variables.get(name)! : name;
    if (/^(goal|end|target|dest|exit|[edt])_?(r|c|row|col|x|y|i|j)$/i.test(name)) return goal[axisOf(name)];
    if (/^(start|src|curr?|current|pos|s)?_?(r|c|row|col|x|y|i|j)$/i.test(name)) return start[axisOf(name)];
    if (name === 'goals') return name;
    if (/^(goal|end|target|dest|exit|finish)/i.test(name)) return isOurs ? 'goal' : pair(goal[0], goal[1]);
    if (/^(start|cell|pos|node|cur|src|source|begin|origin|entr)/i.test(name)) return isOurs ? 'start' : pair('0', '0');
    if (/^(n|rows|height|size)$/i.test(name)) return rows;
    if (/^(m|cols|columns|width)$/i.test(name)) return cols;
    if (new RegExp(String.raw`\b${name}\[[^\]]+\]\[`).test(code)) return zeros;
    if (/^(visited|seen)/i.test(name) && code.includes(`${name}.add(`)) return isPython ? 'set()' : 'new Set()';
    return /^(path|visited|seen|res|ans|sol)/i.test(name) ? '[]' : name;
  });
}

/** The likeliest call comes first. `wall` is the symbol of a wall in the provided `grid`. */
export function suggestCalls(task: Task, { moments, notes }: ProgramRecord, wall: string): string[] {
  const code = withoutComments(task.source);
  const definitions = definitionsIn(code);
  const called = new Set(moments.map(({ name }) => name));
  const variables = new Map<string, string>();
  let depth = 0;
  for (const { kind, changes = {} } of moments) {
    if (kind === 'call') depth++;
    if (depth === 1) for (const [name, value] of Object.entries(changes)) if (value) variables.set(name, value.text);
    if (kind === 'return' || kind === 'raise') depth--;
  }
  const calls = (caller: Definition, { name }: Definition) => new RegExp(String.raw`\b${name}\(`).test(caller.body);
  const isConstructor = ({ name }: Definition) => /^(__|constructor$)/.test(name);
  const functions = definitions.filter((each) => !each.isClass && !isConstructor(each));
  const callsNone = notes.some(({ kind }) => kind === 'uncalled');
  const isHelper = ({ name, parameters }: Definition) => HELPER.test(name) || PREDECESSORS.test(parameters[0] ?? '');
  // A function that needs no arguments and calls a solver knows that solver's arguments better than we do.
  const startsSolver = (each: Definition) =>
    !each.owner &&
    each.parameters.length === 0 &&
    functions.some((other) => SOLVER.test(other.name) && !isHelper(other) && calls(each, other));
  const scoreOf = (each: Definition) =>
    (isHelper(each) ? -4 : 0) +
    (SOLVER.test(each.name) || each.name === 'main' || startsSolver(each) ? 3 : 0) +
    (/\bwhile\b/.test(each.body) || functions.some((other) => calls(each, other)) ? 2 : 0) +
    (functions.some((other) => other.name !== each.name && calls(other, each)) ? 0 : 1);
  const likely = functions
    .filter((each) => !called.has(each.name))
    .sort((one, other) => scoreOf(other) - scoreOf(one))
    .filter((each, index) => scoreOf(each) >= 3 || (callsNone && index === 0));
  const written = likely.map(({ name, parameters, owner }) => {
    const first = definitions.find(
      (each) => owner && each.owner === owner && /^(__init__|constructor)$/.test(each.name),
    );
    const count = first?.parameters.length ?? 0;
    const given = argumentsFor([...(first?.parameters ?? []), ...parameters], code, task, variables, wall);
    const instance =
      owner && `${task.language === 'python' ? '' : 'new '}${owner.name}(${given.slice(0, count).join(', ')}).`;
    return `${instance ?? ''}${name}(${given.slice(count).join(', ')})`;
  });
  return [...new Set(written)].slice(0, MAX_CALLS);
}
