// Where a program's work is counted, besides at the start of each function.
import type { AnyNode } from 'acorn';

/** These methods read or move a whole array, and call no function of the program that would be counted. */
const SCANNING_METHODS = /^(concat|slice|includes|indexOf|lastIndexOf|join|toString|sort|reverse|shift|unshift|flat)$/;
const SCANNING_CALLS = /^(Set|Map|String|from|concat|stringify|structuredClone)$/;
/** Throwing an error takes far longer than a round of a loop. */
const WORK_OF_CATCH = 20;

const nameOf = (node: AnyNode): string =>
  node.type === 'Identifier' ? node.name : node.type === 'MemberExpression' ? nameOf(node.property) : '';

/** Whether the value of an expression can be passed through a function without changing what the code means. */
const isPlain = (node: AnyNode | undefined): node is AnyNode =>
  node?.type === 'Identifier' ||
  node?.type === 'ThisExpression' ||
  (node?.type === 'MemberExpression' && !node.optional && isPlain(node.object));

/**
 * Counts each round of a loop, and the items of a collection that is copied or searched. Without the latter, an endless
 * loop that copies a growing path would run out of time or memory before it reached the limit.
 */
export function countWork(
  node: AnyNode,
  monitor: string,
  wrap: (part: AnyNode, before: string, after: string) => void,
  countItems: (part: AnyNode) => void,
): void {
  const scan = (part: AnyNode | undefined) => isPlain(part) && countItems(part);
  // The count is outside the body, so a `catch` in the body cannot keep the program running past the limit.
  if (/^(For|While|DoWhile)/.test(node.type) && 'body' in node) wrap(node.body as AnyNode, `{${monitor}.count();`, '}');
  else if (node.type === 'CatchClause') wrap(node.body, `{${monitor}.count(${WORK_OF_CATCH});`, '}');
  else if (node.type === 'SpreadElement') scan(node.argument);
  else if (node.type === 'CallExpression' || node.type === 'NewExpression') {
    const { callee } = node;
    const isMethod = node.type === 'CallExpression' && callee.type === 'MemberExpression';
    if (isMethod && SCANNING_METHODS.test(nameOf(callee))) scan(callee.object);
    if (SCANNING_CALLS.test(nameOf(callee))) scan(node.arguments[0]);
  }
}
