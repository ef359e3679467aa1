// Rewrites the expressions by which a program may use a table or a list. A probe only sees an operand and passes it on.
// The program's own code still does each read, write and call, so its order, its `this` and its errors stay the same.
import type { AnyNode, CallExpression, MemberExpression, VariableDeclarator } from 'acorn';
import type MagicString from 'magic-string';
import type { Scopes } from './scopes.js';

/** The name by which rewritten code knows its `Probes`. */
export const PROBES = '$maze$p';
const METHODS = /^(at|charAt|has|hasOwnProperty|includes|indexOf|get|set|add|delete|push|unshift|pop|shift|splice)$/;

/** A place in the program at which a probe stands. */
export interface ProbeSite {
  /** What stands for the probe in an error message. */
  text: string;
  /** The expression for the collection. */
  name?: string;
  /** The name of the field or the method. */
  member?: string;
  /** The operator that assigns to the expression, or deletes it. */
  operator?: string;
  /** Whether the index is a variable, which may be the head of a queue. */
  isCounter?: boolean;
}

/** An expression as V8 writes it in an error message. */
export function textOf(node: AnyNode): string {
  switch (node.type) {
    case 'Identifier':
      return node.name;
    case 'PrivateIdentifier':
      return `#${node.name}`;
    case 'ThisExpression':
      return 'this';
    case 'Literal':
      return typeof node.value === 'string' ? `"${node.value}"` : node.raw!;
    case 'ParenthesizedExpression':
    case 'ChainExpression':
      return textOf(node.expression);
    case 'MemberExpression':
      return node.computed
        ? `${textOf(node.object)}${node.optional ? '?.' : ''}[${textOf(node.property)}]`
        : `${textOf(node.object)}${node.optional ? '?.' : '.'}${textOf(node.property)}`;
    case 'CallExpression':
      return `${textOf(node.callee)}(...)`;
    case 'BinaryExpression':
    case 'LogicalExpression':
      return `(${textOf(node.left)} ${node.operator} ${textOf(node.right)})`;
    case 'UnaryExpression':
    case 'UpdateExpression':
      if (node.argument.type === 'Literal') return node.operator + textOf(node.argument);
      return node.prefix ? `(${node.operator}${textOf(node.argument)})` : `(${textOf(node.argument)}${node.operator})`;
    case 'ArrayExpression':
      return `[${node.elements.map((item) => (item ? textOf(item) : ''))}]`;
    default:
      return '(intermediate value)';
  }
}

const memberOf = ({ computed, property }: MemberExpression) =>
  !computed && property.type === 'Identifier' ? property.name : '';

/** Whether a `?.` in the expression can skip what follows it. A probe around the expression would prevent that. */
function canSkip(node: AnyNode): boolean {
  if (node.type === 'MemberExpression') return node.optional || canSkip(node.object);
  return node.type === 'CallExpression' && (node.optional || canSkip(node.callee));
}

/** The assignment, update or `delete` whose target is the last node of `path`. */
function writerOf(path: AnyNode[]): AnyNode | undefined {
  const [node, parent] = [path.at(-1), path.at(-2)!];
  const isLeft = 'left' in parent && parent.left === node;
  if (parent.type === 'UpdateExpression' || (parent.type === 'AssignmentExpression' && isLeft)) return parent;
  if (parent.type === 'UnaryExpression') return parent.operator === 'delete' ? parent : undefined;
  const isPart =
    /^(Parenthesized|Chain|ArrayPattern|Rest)/.test(parent.type) ||
    (parent.type === 'AssignmentPattern' && isLeft) ||
    (parent.type === 'ObjectPattern' && parent.properties.some((part) => 'value' in part && part.value === node));
  return isPart ? writerOf(path.slice(0, -1)) : undefined;
}

/** Whether the last node of `path` begins the name of a class after `new`, where a call cannot stand. */
function isAfterNew(path: AnyNode[]): boolean {
  const [node, parent] = [path.at(-1), path.at(-2)!];
  if (parent.type === 'NewExpression') return parent.callee === node;
  return parent.type === 'MemberExpression' && parent.object === node && isAfterNew(path.slice(0, -1));
}

export class ProbeInserter {
  readonly sites: ProbeSite[] = [];
  /** The expressions whose value a probe has looked up beforehand, and left in `Probes.held`. */
  readonly #lookedUp = new Set<AnyNode>();
  /** For each assignment, the probes of its targets. */
  readonly #targets = new Map<AnyNode, string[]>();
  /** For each scope, the variables that were declared as an item of a collection. */
  readonly #items = new Map<AnyNode | undefined, string[]>();

  constructor(
    private readonly code: MagicString,
    private readonly scopes: Scopes,
    private readonly firstId: number,
  ) {}

  /** Passes the value of an expression through a probe's method, after the arguments in `before`. */
  pass(node: AnyNode, method: string, site: Partial<ProbeSite> = {}, before = ''): string {
    const probe = this.#add({ text: textOf(node), ...site });
    this.#wrap(node, ` ${probe}.${method}(${before}(`, '))');
    return probe;
  }

  visit(node: AnyNode, path: AnyNode[]): void {
    if (node.type === 'MemberExpression') this.#member(node, path);
    else if (node.type === 'CallExpression') this.#call(node, path);
    else if (node.type === 'VariableDeclarator') this.#declarator(node, path);
    else if (node.type === 'BinaryExpression' && node.operator === 'in' && node.left.type !== 'PrivateIdentifier') {
      this.pass(node.left, 'hold');
      this.pass(node.right, 'contains', { name: textOf(node.right) }, `${PROBES}.held,`);
    }
    for (const probe of this.#targets.get(node) ?? []) this.#wrap(node, ` ${probe}.wrote(`, ')');
  }

  #add(site: ProbeSite): string {
    return `${PROBES}.at[${this.firstId + this.sites.push(site) - 1}]`;
  }

  #wrap(node: AnyNode, before: string, after: string): void {
    this.code.prependRight(node.start, before).appendLeft(node.end, after);
  }

  /** Code for two arguments: the object whose member this is, and the `Lookup` that gave the object, if any. */
  #objectOf({ object, optional }: MemberExpression, path: AnyNode[]): string | undefined {
    if (object.type === 'ThisExpression') return 'this,void 0,';
    if (object.type === 'Identifier') {
      const isItem = this.#items.get(this.scopes.scopeOf(object.name, path))?.includes(object.name);
      return `${object.name},${isItem ? `${PROBES}$${object.name}` : 'void 0'},`;
    }
    if (this.#lookedUp.has(object)) return `${PROBES}.held,${PROBES}.lookup,`;
    if (object.type === 'Super' || (canSkip(object) && !optional)) return undefined;
    this.pass(object, 'hold');
    return `${PROBES}.held,void 0,`;
  }

  #member(node: MemberExpression, path: AnyNode[]): void {
    const { object, property } = node;
    const parent = path.at(-2)!;
    if (isAfterNew(path)) return;
    const writer = writerOf(path);
    const operator = writer && 'operator' in writer ? writer.operator : undefined;
    let probe: string;
    if (node.computed) {
      const before = this.#objectOf(node, path);
      if (!before) return;
      const isCounter = /^(Identifier|Update|Member)/.test(property.type);
      probe = this.pass(property, 'index', { name: textOf(object), operator, isCounter }, before);
      this.#lookedUp.add(node);
    } else {
      const member = memberOf(node);
      if (!member || member === 'length' || (parent.type === 'CallExpression' && parent.callee === node)) return;
      if (object.type === 'Super' || (canSkip(object) && !node.optional)) return;
      probe = this.pass(object, 'field', { member, operator });
    }
    if (writer) this.#targets.set(writer, [...(this.#targets.get(writer) ?? []), probe]);
  }

  /** The arguments go through the probe as a list, which is spread again. */
  #call(node: CallExpression, path: AnyNode[]): void {
    const { callee, arguments: args } = node;
    if (callee.type !== 'MemberExpression' || !METHODS.test(memberOf(callee))) return;
    const before = this.#objectOf(callee, path);
    if (!before) return;
    const probe = this.#add({ text: '', name: textOf(callee.object), member: memberOf(callee) });
    const start = `...${probe}.call(${before}`;
    if (args.length === 0) this.code.appendLeft(node.end - 1, `${start})`);
    else this.code.prependRight(args[0].start, start).appendLeft(args.at(-1)!.end, ')');
    if (memberOf(callee) === 'at') this.#lookedUp.add(node);
  }

  /** Two rows may be the same string, so a second variable remembers which row `const row = maze[r]` took. */
  #declarator({ id, init, end }: VariableDeclarator, path: AnyNode[]): void {
    const value = init?.type === 'ChainExpression' ? init.expression : init;
    if (id.type !== 'Identifier' || !value || !this.#lookedUp.has(value)) return;
    if (path.at(-3)?.type === 'ForInStatement') return;
    const scope = this.scopes.scopeOf(id.name, path);
    this.#items.set(scope, [...(this.#items.get(scope) ?? []), id.name]);
    this.code.appendLeft(end, `,${PROBES}$${id.name}=${PROBES}.lookup`);
  }
}
