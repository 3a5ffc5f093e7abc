/** Conditions that can be seen never to hold, without playing. */
import { compileNode, type NameResolver } from '../../../game/compile-expression.ts';
import {
  ExpressionError,
  FUNCTIONS,
  nodesIn,
  parseExpression,
  type ExpressionNode,
} from '../../../game/parse-expression.ts';

/** A constant asks for no name. */
const NO_NAMES: NameResolver = { name: () => 0, member: () => 0, has: () => false, ask: () => 0 };

function isConstant(node: ExpressionNode): boolean {
  return nodesIn(node).every((part) =>
    part.is === 'call' ? FUNCTIONS.has(part.name) : part.is !== 'name' && part.is !== 'member',
  );
}

function isAlwaysFalse(node: ExpressionNode, unobtainable: ReadonlySet<string>): boolean {
  if (isConstant(node)) return !compileNode(node)(NO_NAMES);
  if (node.is === 'binary') {
    const sides = [node.left, node.right].map((side) => isAlwaysFalse(side, unobtainable));
    return node.operator === '&&' ? sides.includes(true) : node.operator === '||' && !sides.includes(false);
  }
  const wanted = node.is === 'call' && node.name === 'has' ? node.values.at(1) : undefined;
  return wanted?.is === 'value' && unobtainable.has(String(wanted.value));
}

/** `unobtainable` holds the ids of items that nobody can come to have. */
export function isNever(condition: boolean | string, unobtainable: ReadonlySet<string> = new Set()): boolean {
  if (typeof condition !== 'string') return String(condition) === 'false';
  try {
    return isAlwaysFalse(parseExpression(condition), unobtainable);
  } catch (error) {
    if (error instanceof ExpressionError) return false;
    throw error;
  }
}
