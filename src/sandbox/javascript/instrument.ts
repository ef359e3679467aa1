// Rewrites a program so that it reports each call, line and return to a monitor, and counts its work. Text is only
// added within lines, so lines keep their numbers.
import { parse } from 'acorn';
import type { AnyNode, CallExpression, Function as FunctionNode, Options, Program } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import MagicString from 'magic-string';
import { DEEP_MARK } from './deep-calls.js';
import { countWork } from './count-work.js';
import { ProbeInserter, PROBES, type ProbeSite } from './insert-probes.js';
import { isFunction, namesIn, ownerOf, Scopes } from './scopes.js';

/** The names by which rewritten code knows the tracer, the driver of deep calls, the loader of modules and the probes. */
export const HOOKS = { tracer: '$maze$t', deep: '$maze$d', load: '$maze$m', probes: PROBES };
const { tracer: T, deep: D, load: LOAD } = HOOKS;
export const ANONYMOUS = '<anonymous>';
const FRAME = '$maze$f';

/** What the rewritten code reports besides its work: lines with their variables, lines alone, or nothing. */
export type Detail = 'variables' | 'lines' | 'work';

/**
 * A place in the program. The rewritten code passes a function with it, which returns the value of `names[index]`, or
 * `this` for a name such as `this.x`.
 */
export interface Site {
  line: number;
  file?: string;
  names: string[];
  /** How many of the names are the running function's own. */
  ownCount: number;
  /** The name of the function that begins here. */
  name?: string;
}

/** A run's files number their sites and probes in one series. A file's numbers begin after those of the files before. */
export interface Placement {
  /** The file's name, unless it is the main one. */
  file?: string;
  firstSite: number;
  firstProbe: number;
}

export interface Instrumented {
  code: string;
  isModule: boolean;
  sites: Site[];
  probes: ProbeSite[];
  scopes: Scopes;
  /**
   * The top-level functions and classes, written as calls. The list is empty if the top level has its own search loop.
   */
  defined: string[];
}

export type ParseError = SyntaxError & { pos: number; loc: { line: number } };

function parseEitherWay(source: string): Program {
  const options: Options = { ecmaVersion: 'latest', locations: true, preserveParens: true };
  try {
    return parse(source, { ...options, allowReturnOutsideFunction: true });
  } catch (asScript) {
    try {
      return parse(source, { ...options, sourceType: 'module' });
    } catch (asModule) {
      throw (asModule as ParseError).pos > (asScript as ParseError).pos ? asModule : asScript;
    }
  }
}

const lineOf = (node: AnyNode) => node.loc!.start.line;
const isDirective = (node: AnyNode) => node.type === 'ExpressionStatement' && node.directive !== undefined;
const isLoop = (node: AnyNode) => /^(For|While|DoWhile)/.test(node.type);

function keyName(node: AnyNode | null | undefined): string | undefined {
  if (node?.type === 'Identifier') return node.name;
  if (node?.type === 'PrivateIdentifier') return `#${node.name}`;
  return node?.type === 'MemberExpression' && !node.computed ? keyName(node.property) : undefined;
}

/** The name of the function that is the last node of `path`. */
function functionName(path: AnyNode[]): string {
  const [node, parent] = [path.at(-1) as FunctionNode, path.at(-2)!];
  if (node.id) return node.id.name;
  if (parent.type === 'MethodDefinition' && parent.kind === 'constructor')
    return keyName((path.at(-4) as FunctionNode).id) ?? 'constructor';
  const holder = 'key' in parent ? parent.key : 'id' in parent ? parent.id : 'left' in parent ? parent.left : undefined;
  return keyName(holder) ?? ANONYMOUS;
}

/**
 * In each method, `path` lists the nodes from the root to the current one. Inner nodes are rewritten first, so wrappers
 * nest.
 */
class Rewriter {
  readonly text: MagicString;
  readonly sites: Site[] = [];
  readonly probes: ProbeInserter;
  readonly defined: string[] = [];
  readonly #imports: string[] = [];
  readonly #exports: string[] = [];
  readonly #recursive = new Set<AnyNode>();

  constructor(
    readonly source: string,
    readonly scopes: Scopes,
    readonly detail: Detail,
    readonly placement: Placement,
  ) {
    this.text = new MagicString(source);
    this.probes = new ProbeInserter(this.text, scopes, placement.firstProbe);
    if (source.startsWith('#!')) this.text.update(0, 2, '//');
  }

  visit(node: AnyNode, path: AnyNode[]): void {
    if (node.type === 'Program') return this.#program(node);
    // A probe would run the traps of a proxy a second time.
    if (this.detail === 'variables' && !this.scopes.free.has('Proxy')) this.probes.visit(node, path);
    countWork(node, T, this.#wrap.bind(this), (part) => this.probes.pass(part, 'scan'));
    if (node.type === 'CatchClause' && node.param?.type === 'Identifier')
      this.#wrap(node.body, `{${PROBES}.restoreMessage(${node.param.name});`, '}');
    if (isFunction(node)) this.#function(node, path);
    else if (node.type === 'CallExpression') this.#selfCall(node, path);
    else if (node.type === 'ClassDeclaration' && node.id && !path.some(isFunction)) this.defined.push(node.id.name);
    else this.#moduleSyntax(node);
    if (this.#isTracedAt(path)) this.#inside(node, path);
    if (/(Statement|VariableDeclaration|NamedDeclaration)$/.test(node.type)) this.#statement(node, path);
  }

  #isTracedAt(path: AnyNode[]): boolean {
    return this.detail !== 'work' && path.every((node) => !isFunction(node) || !this.scopes.usageOf(node).hasClash);
  }

  #wrap(node: AnyNode, before: string, after: string): void {
    this.text.prependRight(node.start, before).appendLeft(node.end, after);
  }

  #replace(start: number, end: number, code: string): void {
    this.text.update(start, end, code + this.source.slice(start, end).replace(/[^\n]/g, ''));
  }

  /** Variables are read through a closure, so one that is not yet initialised can be passed over. */
  #site(path: AnyNode[], offset: number, line: number, name?: string): string {
    const { file, firstSite } = this.placement;
    const id = firstSite + this.sites.length;
    if (this.detail === 'lines') return (this.sites.push({ line, file, names: [], ownCount: 0, name }), String(id));
    const { own, outer } = this.scopes.visibleAt(path, offset);
    const names = [...own, ...outer];
    const cases = names.map((variable, index) => `case ${index}:return ${variable.split('.')[0]};`);
    this.sites.push({ line, file, names, ownCount: own.length, name });
    return `${id},$maze$i=>{switch($maze$i){${cases.join('')}}}`;
  }

  #line(path: AnyNode[], offset: number, line: number): string {
    return this.#isTracedAt(path) ? `${T}.line(${FRAME},${this.#site(path, offset, line)})` : '';
  }

  #statement(node: AnyNode, path: AnyNode[]): void {
    const parent = path.at(-2)!;
    const isBody = 'body' in parent && parent.body === node;
    if (isDirective(node) || parent.type === 'LabeledStatement' || parent.type === 'ExportNamedDeclaration') return;
    if (isLoop(parent) && !isBody) return;
    const isSilent =
      /^(Block|Empty|Try|While|DoWhile)Statement$/.test(node.type) ||
      (node.type === 'ExportNamedDeclaration' && node.declaration?.type !== 'VariableDeclaration');
    if (!isSilent) this.text.prependRight(node.start, `${this.#line(path.slice(0, -1), node.start, lineOf(node))};`);
    if (isBody ? !isFunction(parent) && node.type !== 'BlockStatement' : parent.type === 'IfStatement')
      this.#wrap(node, '{', '}');
  }

  #inside(node: AnyNode, path: AnyNode[]): void {
    if (node.type === 'ReturnStatement' && node.argument) this.#wrap(node.argument, ` ${FRAME}.result=(`, ')');
    else if (node.type === 'AwaitExpression' || node.type === 'YieldExpression') {
      if (node.argument) this.#wrap(node.argument, ` ${T}.pause(${FRAME},`, ')');
      else this.text.appendLeft(node.end, ` ${T}.pause(${FRAME})`);
      this.#wrap(node, ` ${T}.resume(${FRAME},`, ')');
    } else if (isLoop(node) && 'body' in node) {
      // Every iteration calls the tracer outside the body, so a `catch` in the body cannot keep the program running
      // past a limit.
      const body = node.body as AnyNode;
      const test = 'test' in node ? node.test : undefined;
      if (test) this.#wrap(test, `(${this.#line(path, test.start, lineOf(test))},`, ')');
      else this.#wrap(body, `{${this.#line(path, body.start, lineOf(node))};`, '}');
      if (node.type === 'ForOfStatement' && node.await) {
        this.#wrap(node.right, ` ${T}.pause(${FRAME},`, ')');
        this.#wrap(body, '{try{', `}finally{${T}.pause(${FRAME})}}`);
      }
    }
  }

  /** Hands a function's call of itself to the driver of deep calls. */
  #selfCall(call: CallExpression, path: AnyNode[]): void {
    const owner = ownerOf(path);
    if (!isFunction(owner) || owner.async || owner.generator || call.start < owner.body.start) return;
    const { callee } = call;
    const depth = path.lastIndexOf(owner);
    const isMethod = callee.type === 'MemberExpression' && callee.object.type === 'ThisExpression';
    if (!isMethod && callee.type !== 'Identifier') return;
    if (keyName(callee) !== functionName(path.slice(0, depth + 1))) return;
    const { needsOwnFunction, hasClash } = this.scopes.usageOf(owner);
    if (needsOwnFunction || hasClash || path.slice(depth).some(({ type }) => /^(Chain|Class)/.test(type))) return;
    this.#recursive.add(owner);
    this.#wrap(callee, `(yield ${D}.callOf(`, `,${isMethod ? 'this' : 'void 0'})`);
    this.text.appendLeft(call.end, ')');
  }

  #function(node: AnyNode & FunctionNode, path: AnyNode[]): void {
    const { body, params } = node;
    const name = functionName(path);
    const isNamed = node.type === 'FunctionDeclaration' || path.at(-2)?.type === 'VariableDeclarator';
    if (isNamed && !path.slice(0, -1).some(isFunction))
      this.defined.push(`${name}(${params.map(({ start, end }) => this.source.slice(start, end)).join(', ')})`);

    const isTracedHere = this.#isTracedAt(path);
    let [before, after] = [`${T}.count();`, ''];
    if (isTracedHere) {
      before += `const ${FRAME}=${T}.call(${this.#site(path, 0, lineOf(node), name)});try{`;
      after =
        `;${T}.updateScope(${FRAME},${this.#site(path, body.end, body.loc!.end.line)})}` +
        `catch($maze$e){${FRAME}.hasFailed=true;throw ${FRAME}.result=$maze$e}finally{${T}.leave(${FRAME})}`;
    }
    if (this.#recursive.has(node)) {
      before = `return ${D}.run(function*(){${before}`;
      after += `}.call(this))${DEEP_MARK}`;
    }
    if (body.type === 'BlockStatement') {
      this.text.appendLeft(body.body.findLast(isDirective)?.end ?? body.start + 1, `;${before}`);
      this.text.prependRight(body.end - 1, after);
    } else {
      const result = isTracedHere ? `${FRAME}.result=` : '';
      this.#wrap(body, `{${before}${this.#line(path, body.start, lineOf(body))};return ${result}(`, `)${after}}`);
    }
  }

  #moduleSyntax(node: AnyNode): void {
    if (node.type === 'ImportDeclaration') {
      const loaded = `${LOAD}(${node.source.raw},${lineOf(node)})`;
      this.#imports.push(`${loaded};`);
      for (const part of node.specifiers) {
        const field = part.type === 'ImportSpecifier' ? (keyName(part.imported) ?? 'default') : 'default';
        const value = field === 'default' ? `${LOAD}.defaultOf(${loaded})` : `${loaded}.${field}`;
        this.#imports.push(`const ${part.local.name}=${part.type === 'ImportNamespaceSpecifier' ? loaded : value};`);
      }
      this.#replace(node.start, node.end, ';');
    } else if (node.type === 'ExportDefaultDeclaration') {
      const isDeclared = node.declaration.type.endsWith('Declaration') && (node.declaration as FunctionNode).id;
      this.#replace(node.start, node.declaration.start, isDeclared ? ';' : `;${LOAD}.exports.default=`);
      if (isDeclared) this.#export('default', isDeclared.name);
      this.text.appendLeft(node.end, ';');
    } else if (node.type === 'ExportNamedDeclaration') {
      const { declaration, source } = node;
      const declared = declaration?.type === 'VariableDeclaration' ? declaration.declarations : [declaration];
      for (const name of declared.flatMap((each) => namesIn(each?.id))) this.#export(name, name);
      for (const { local, exported } of node.specifiers)
        this.#export(keyName(exported), `${source ? `${LOAD}(${source.raw}).` : ''}${keyName(local)}`);
      this.#replace(node.start, declaration?.start ?? node.end, ';');
    } else if (node.type === 'ExportAllDeclaration') {
      const loaded = `${LOAD}(${node.source.raw},${lineOf(node)})`;
      if (node.exported) this.#export(keyName(node.exported), loaded);
      else this.#imports.push(`${LOAD}.exportAll(${loaded});`);
      this.#replace(node.start, node.end, ';');
    } else if (node.type === 'ImportExpression')
      this.#replace(node.start, node.start + 'import'.length, `${LOAD}.later`);
    else if (node.type === 'MetaProperty' && node.meta.name === 'import')
      this.#replace(node.start, node.end, `${LOAD}.meta`);
  }

  #export(name: string | undefined, expression: string): void {
    this.#exports.push(`${LOAD}.export('${name}',()=>${expression});`);
  }

  #program(program: Program): void {
    const isStrict = program.sourceType === 'module' || program.body.some(isUseStrict);
    const isTraced = this.detail !== 'work';
    const begin = isTraced ? `const ${FRAME}=${T}.call(${this.#site([program], -1, 1, '')});` : '';
    this.text.prepend(`${isStrict ? '"use strict";' : ''}${begin}${this.#exports.join('')}${this.#imports.join('')}`);
    const lastLine = program.body.at(-1)?.loc?.end.line ?? 1;
    if (isTraced) this.text.append(`\n;${T}.updateScope(${FRAME},${this.#site([program], Infinity, lastLine)})`);
  }
}

const isUseStrict = (node: AnyNode) => node.type === 'ExpressionStatement' && node.directive === 'use strict';

/** Throws a `ParseError` if the source is not JavaScript. */
export function instrument(source: string, detail: Detail, provided: string[], placement: Placement): Instrumented {
  const program = parseEitherWay(source);
  const scopes = new Scopes(program, provided);
  const rewriter = new Rewriter(source, scopes, detail, placement);
  fullAncestor(program, (node, _, path) => rewriter.visit(node, path));
  const { text, sites } = rewriter;
  const probes = rewriter.probes.sites;
  const defined = program.body.some(({ type }) => type === 'WhileStatement') ? [] : rewriter.defined;
  return { code: text.toString(), isModule: program.sourceType === 'module', sites, probes, scopes, defined };
}
