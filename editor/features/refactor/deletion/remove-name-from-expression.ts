/** Puts a fixed value in place of a name in an expression, and simplifies what that decides. */
import { compileExpression } from '../../../../engine/game/compile-expression.ts';
import { parseExpression, type ExpressionNode } from '../../../../engine/game/parse-expression.ts';
import { nodesOfPlaceholder, PLACEHOLDER } from '../../../../engine/game/text-placeholders.ts';
import { isQuestion } from '../../../../engine/game/expression-questions.ts';

/** The value that a part of an expression is to have, if it is one that is being replaced. */
export type Substitute = (node: ExpressionNode) => number | boolean | undefined;

/** Loosest first. */
const PRECEDENCE = [['||'], ['&&'], ['==', '!='], ['<', '<=', '>', '>='], ['+', '-'], ['*', '/', '%']];

function rankOf(node: ExpressionNode): number {
  if (node.is === 'choice') return -1;
  return node.is === 'binary' ? PRECEDENCE.findIndex((level) => level.includes(node.operator)) : PRECEDENCE.length;
}

function print(node: ExpressionNode, leastRank: number = -1): string {
  const rank = rankOf(node);
  if (rank < leastRank) return `(${print(node)})`;
  switch (node.is) {
    case 'value':
      return typeof node.value === 'string' ? `'${node.value.replaceAll(/['\\]/g, '\\$&')}'` : String(node.value);
    case 'name':
      return node.name;
    case 'member':
      return `${node.of}.${node.name}`;
    case 'unary':
      return node.operator + print(node.operand, rank);
    case 'binary':
      return `${print(node.left, rank)} ${node.operator} ${print(node.right, rank + 1)}`;
    case 'choice':
      return `${print(node.test, 0)} ? ${print(node.yes, 0)} : ${print(node.no)}`;
    case 'call':
      return `${node.name}(${node.values.map((value) => print(value)).join(', ')})`;
  }
}

const NO_NAMES = { name: () => 0, member: () => 0, has: () => false, ask: () => 0 };

/** One value in place of an operation whose operands are all values. */
function computed(node: ExpressionNode, operands: ExpressionNode[]): ExpressionNode {
  if (operands.some(({ is }) => is !== 'value')) return node;
  const value = compileExpression(print(node))(NO_NAMES);
  if (typeof value !== 'number') return { is: 'value', value };
  return Number.isFinite(value) ? { is: 'value', value: Number(value.toPrecision(12)) } : node;
}

function foldBinary(node: ExpressionNode & { is: 'binary' }): ExpressionNode {
  const { operator, left, right } = node;
  const idle = new Map<string, unknown>(Object.entries({ '&&': true, '||': false, '+': 0, '*': 1 })).get(operator);
  const decisive = new Map<string, unknown>(Object.entries({ '&&': false, '||': true, '*': 0 })).get(operator);
  for (const [side, other] of [
    [left, right],
    [right, left],
  ]) {
    if (side.is === 'value' && side.value === idle) return other;
    if (side.is === 'value' && side.value === decisive) return side;
  }
  return operator === '-' && right.is === 'value' && right.value === 0 ? left : computed(node, [left, right]);
}

function fold(node: ExpressionNode, substitute: Substitute): ExpressionNode {
  const value = substitute(node);
  if (value !== undefined) return { is: 'value', value };
  const inner = (part: ExpressionNode): ExpressionNode => fold(part, substitute);
  switch (node.is) {
    case 'value':
    case 'name':
    case 'member':
      return node;
    case 'unary': {
      const operand = inner(node.operand);
      return computed({ ...node, operand }, [operand]);
    }
    case 'binary':
      return foldBinary({ ...node, left: inner(node.left), right: inner(node.right) });
    case 'choice': {
      const [test, yes, no] = [node.test, node.yes, node.no].map(inner);
      return test.is === 'value' ? (test.value ? yes : no) : { ...node, test, yes, no };
    }
    case 'call': {
      const values = node.values.map(inner);
      return isQuestion(node.name) ? { ...node, values } : computed({ ...node, values }, values);
    }
  }
}

/** The simplified expression, or its value if no name is left in it. */
export function foldExpression(source: string, substitute: Substitute): string | number | boolean {
  const folded = fold(parseExpression(source), substitute);
  return folded.is === 'value' && typeof folded.value !== 'string' ? folded.value : print(folded);
}

/** A text with the braces round a place simplified: to a value, to a shorter expression, or else to their bare words. */
export function withoutPlaceholder(text: string, place: number, substitute: Substitute | undefined): string {
  return text.replace(PLACEHOLDER, (written, source: string, at: number) => {
    if (place < at || place >= at + written.length) return written;
    const folded = substitute && nodesOfPlaceholder(source) ? foldExpression(source, substitute) : source;
    return typeof folded === 'string' && folded !== source ? `{${folded}}` : String(folded);
  });
}
