// Which variables a program declares, and which of them can be read at a given place.
import type { AnyNode, Function as FunctionNode, Pattern, Program } from 'acorn';
import { fullAncestor } from 'acorn-walk';

interface Binding {
  kind: 'parameter' | 'var' | 'lexical' | 'function';
  /** The offset in the source from which the variable is shown. */
  from: number;
}

/** What a function's own code does, leaving out the functions inside it. */
interface Usage {
  /** Variables from outside, and fields as `this.name`. */
  outer: Set<string>;
  /**
   * Whether the function declares an inner function under a name that is taken. Its body cannot then be wrapped in a
   * block.
   */
  hasClash: boolean;
  /** Whether the body uses something, such as `arguments`, that would change its meaning inside another function. */
  needsOwnFunction: boolean;
}

/** This limit bounds the cost of recording one line. */
const MAX_VARIABLES = 48;
const BLOCKS = /^(Program|BlockStatement|StaticBlock|SwitchStatement|For(In|Of)?Statement)$/;

export const isFunction = (node: AnyNode | undefined): node is AnyNode & FunctionNode =>
  node?.type === 'FunctionDeclaration' ||
  node?.type === 'FunctionExpression' ||
  node?.type === 'ArrowFunctionExpression';

/** The innermost function among these nested nodes, or else the program. */
export const ownerOf = (path: AnyNode[]): AnyNode => path.findLast(isFunction) ?? path[0];

export function namesIn(pattern: Pattern | null | undefined): string[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern.name];
    case 'ArrayPattern':
      return pattern.elements.flatMap(namesIn);
    case 'ObjectPattern':
      return pattern.properties.flatMap((part) => namesIn(part.type === 'Property' ? part.value : part));
    case 'AssignmentPattern':
      return namesIn(pattern.left);
    case 'RestElement':
      return namesIn(pattern.argument);
    default:
      return [];
  }
}

function isStrict(node: AnyNode): boolean {
  if (node.type === 'ClassBody' || (node.type === 'Program' && node.sourceType === 'module')) return true;
  const block = isFunction(node) ? node.body : node;
  if (block.type !== 'Program' && block.type !== 'BlockStatement') return false;
  const [first] = block.body;
  return first?.type === 'ExpressionStatement' && first.directive === 'use strict';
}

export class Scopes {
  /** The names that the program uses and never declares. */
  readonly free = new Set<string>();
  /** The names of all variables and fields that the program uses. */
  readonly names = new Set<string>();
  /** The undeclared names that the program makes global by assigning to them. */
  readonly implicit = new Set<string>();
  readonly #bindings = new Map<AnyNode, Map<string, Binding>>();
  readonly #usages = new Map<AnyNode, Usage>();

  /** `provided` are undeclared names that are shown as variables all the same. */
  constructor(
    private readonly program: Program,
    provided: string[],
  ) {
    fullAncestor(program, (node, _, path) => this.#noteDeclaration(node, path));
    fullAncestor(program, (node, _, path) => this.#noteAssignment(node, path));
    fullAncestor(program, (node, _, path) => this.#noteUse(node, path, provided));
  }

  /** Whether the top level declares this name. */
  declares(name: string): boolean {
    return this.#bindings.get(this.program)?.has(name) ?? false;
  }

  usageOf(owner: AnyNode): Usage {
    let usage = this.#usages.get(owner);
    if (!usage) this.#usages.set(owner, (usage = { outer: new Set(), hasClash: false, needsOwnFunction: false }));
    return usage;
  }

  /** The variables to show at an offset inside these nested nodes. */
  visibleAt(path: AnyNode[], offset: number): { own: string[]; outer: string[] } {
    const owner = ownerOf(path);
    const declared = new Map<string, Binding>();
    for (const scope of path.slice(path.lastIndexOf(owner)))
      for (const [name, binding] of this.#bindings.get(scope) ?? []) declared.set(name, binding);
    const own = [...declared].filter(([, { kind, from }]) => kind !== 'function' && from <= offset);
    const outer = [...this.usageOf(owner).outer].filter((name) => !declared.has(name));
    return { own: own.map(([name]) => name).slice(-MAX_VARIABLES), outer: outer.slice(0, MAX_VARIABLES) };
  }

  #declare(scope: AnyNode, names: string[], kind: Binding['kind'], from: number): void {
    const bindings = this.#bindings.get(scope) ?? new Map<string, Binding>();
    this.#bindings.set(scope, bindings);
    for (const name of names) {
      const earlier = bindings.get(name);
      if (earlier && (earlier.kind === 'function' || kind === 'function')) this.usageOf(scope).hasClash = true;
      if (earlier && kind === 'parameter') this.usageOf(scope).needsOwnFunction = true;
      if (!earlier || kind === 'parameter') bindings.set(name, { kind, from });
    }
  }

  #noteDeclaration(node: AnyNode, path: AnyNode[]): void {
    const block = () => {
      const index = path.findLastIndex(({ type }) => BLOCKS.test(type));
      return isFunction(path[index - 1]) ? path[index - 1] : path[index];
    };
    if (node.type === 'VariableDeclaration') {
      const names = node.declarations.flatMap(({ id }) => namesIn(id));
      if (node.kind === 'var') this.#declare(ownerOf(path), names, 'var', node.end);
      else this.#declare(block(), names, 'lexical', node.end);
    } else if (node.type === 'CatchClause') this.#declare(node, namesIn(node.param), 'lexical', 0);
    else if (node.type === 'FunctionDeclaration' || node.type === 'ClassDeclaration')
      this.#declare(block(), namesIn(node.id), 'function', 0);
    else if (node.type === 'ImportDeclaration')
      for (const { local } of node.specifiers) this.#declare(path[0], [local.name], 'function', 0);

    if (!isFunction(node)) return;
    // The body was walked first, but the parameters are listed first.
    const inBody = this.#bindings.get(node) ?? new Map<string, Binding>();
    const parameters = node.params.flatMap(namesIn);
    this.#declare(node, parameters, 'parameter', 0);
    const first = parameters.map((name): [string, Binding] => [name, { kind: 'parameter', from: 0 }]);
    this.#bindings.set(node, new Map([...first, ...inBody]));
  }

  /** The one of these nested nodes that declares a name. */
  scopeOf(name: string, path: AnyNode[]): AnyNode | undefined {
    return path[this.#depthOf(name, path)];
  }

  #depthOf(name: string, path: AnyNode[]): number {
    return path.findLastIndex((scope) => this.#bindings.get(scope)?.has(name));
  }

  #noteAssignment(node: AnyNode, path: AnyNode[]): void {
    const assigns =
      (node.type === 'AssignmentExpression' && node.operator === '=') ||
      node.type === 'ForInStatement' ||
      node.type === 'ForOfStatement';
    if (!assigns || node.left.type === 'VariableDeclaration' || path.some(isStrict)) return;
    for (const name of namesIn(node.left)) {
      if (this.#depthOf(name, path) >= 0) continue;
      this.implicit.add(name);
      this.#declare(path[0], [name], 'var', path.some(isFunction) ? Infinity : node.left.end);
    }
  }

  #noteUse(node: AnyNode, path: AnyNode[], provided: string[]): void {
    const owner = ownerOf(path);
    const usage = this.usageOf(owner);
    const isSpecial = node.type === 'Identifier' && ['arguments', 'yield', 'eval'].includes(node.name);
    if (isSpecial || node.type === 'Super' || node.type === 'MetaProperty')
      for (const around of path) this.usageOf(around).needsOwnFunction = true;

    const named = node.type === 'MemberExpression' ? node.property : node;
    if (named.type === 'Identifier') this.names.add(named.name);

    if (node.type === 'Identifier') {
      const index = this.#depthOf(node.name, path);
      if (index < 0) this.free.add(node.name);
      const isOuter =
        index < 0
          ? provided.includes(node.name)
          : index < path.lastIndexOf(owner) && this.#bindings.get(path[index])?.get(node.name)?.kind !== 'function';
      if (isOuter) usage.outer.add(node.name);
    } else if (node.type === 'MemberExpression' && node.object.type === 'ThisExpression' && !node.computed) {
      if (node.property.type === 'Identifier' && isFunction(owner)) usage.outer.add(`this.${node.property.name}`);
    }
  }
}
