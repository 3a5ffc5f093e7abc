import jsep from 'jsep';
import { LIMITS } from '../../schemas/kinds.ts';

const BINARY_OPERATORS = ['+', '-', '*', '/', '%', '<', '<=', '>', '>=', '==', '!=', '&&', '||'] as const;
export type BinaryOperator = (typeof BINARY_OPERATORS)[number];

/** An expression, reduced to the forms that the format allows. */
export type ExpressionNode =
  | { is: 'value'; value: number | boolean | string }
  | { is: 'name'; name: string }
  | { is: 'member'; of: string; name: string }
  | { is: 'unary'; operator: '-' | '!'; operand: ExpressionNode }
  | { is: 'binary'; operator: BinaryOperator; left: ExpressionNode; right: ExpressionNode }
  | { is: 'choice'; test: ExpressionNode; yes: ExpressionNode; no: ExpressionNode }
  | { is: 'call'; name: string; values: ExpressionNode[] };

/** Why an expression cannot be read. `index` is the place in its text, where that is known. */
export class ExpressionError extends Error {
  readonly index: number;

  constructor(message: string, index: number = 0) {
    super(message);
    this.index = index;
  }
}

/** The pure functions of numbers, with the fewest and the most values that each takes. The others are `has` and the questions. */
export const FUNCTIONS: ReadonlyMap<string, { takes: [number, number]; run: (...values: number[]) => number }> =
  new Map([
    ['min', { takes: [2, 16], run: Math.min }],
    ['max', { takes: [2, 16], run: Math.max }],
    ['abs', { takes: [1, 1], run: Math.abs }],
    ['floor', { takes: [1, 1], run: Math.floor }],
    ['ceil', { takes: [1, 1], run: Math.ceil }],
    ['round', { takes: [1, 1], run: Math.round }],
    ['sqrt', { takes: [1, 1], run: Math.sqrt }],
    [
      'clamp',
      {
        takes: [3, 3],
        run: (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value)),
      },
    ],
    [
      'lerp',
      {
        takes: [3, 3],
        run: (from: number, to: number, share: number): number => (share === 0 ? from : from + (to - from) * share),
      },
    ],
  ]);

/** What an expression can read of a thing beside its stats. Places are in cells, as in a room's file. */
export const THING_FACTS = {
  alive: 'boolean',
  grounded: 'boolean',
  column: 'number',
  row: 'number',
  phase: 'number',
  state: 'text',
  stateMs: 'number',
  ageMs: 'number',
  facingDeg: 'number',
  velocity: 'number',
  velocityX: 'number',
  velocityY: 'number',
  attacking: 'boolean',
  dashing: 'boolean',
  crouching: 'boolean',
  climbing: 'boolean',
  onWall: 'boolean',
  isHero: 'boolean',
  pushable: 'boolean',
} as const;
export type ThingFact = keyof typeof THING_FACTS;

/** A game's stat may not have one of these names. A stat with the name of any other fact hides that fact. */
export const RESERVED_FACTS: readonly ThingFact[] = ['alive', 'grounded', 'column', 'row', 'phase'];

/** An expression and every part of it. */
export function nodesIn(node: ExpressionNode): ExpressionNode[] {
  switch (node.is) {
    case 'value':
    case 'name':
    case 'member':
      return [node];
    case 'unary':
      return [node, ...nodesIn(node.operand)];
    case 'binary':
      return [node, ...nodesIn(node.left), ...nodesIn(node.right)];
    case 'choice':
      return [node, ...[node.test, node.yes, node.no].flatMap(nodesIn)];
    case 'call':
      return [node, ...node.values.flatMap(nodesIn)];
  }
}

export function parseExpression(source: string): ExpressionNode {
  if (source.length > LIMITS.expressionLength) {
    throw new ExpressionError(`this expression is longer than the limit of ${LIMITS.expressionLength} characters`);
  }
  let tree: jsep.Expression;
  try {
    tree = jsep(source);
  } catch (error) {
    const { description = 'it cannot be read', index = 0 } = error as { description?: string; index?: number };
    throw new ExpressionError(description.charAt(0).toLowerCase() + description.slice(1).trim(), index);
  }
  return reduce(tree, source);
}

function reduce(tree: jsep.Expression, source: string): ExpressionNode {
  const node = tree as jsep.CoreExpression;
  const refuse = (message: string, text: string): never => {
    throw new ExpressionError(message, Math.max(0, source.indexOf(text)));
  };
  switch (node.type) {
    case 'Literal':
      if (node.value === null || typeof node.value === 'object')
        return refuse(`${node.raw} is not a value here`, node.raw);
      return { is: 'value', value: node.value };
    case 'Identifier':
      return node.name === 'Infinity' ? { is: 'value', value: Infinity } : { is: 'name', name: node.name };
    case 'MemberExpression': {
      const of = reduce(node.object, source);
      const member = reduce(node.property, source);
      if (node.computed || node.optional || of.is !== 'name' || member.is !== 'name') {
        return refuse('read one field of one thing, as in self.life', node.computed ? '[' : '.');
      }
      return { is: 'member', of: of.name, name: member.name };
    }
    case 'UnaryExpression':
      if (node.operator !== '-' && node.operator !== '!')
        return refuse(`"${node.operator}" cannot stand before a value`, node.operator);
      return { is: 'unary', operator: node.operator, operand: reduce(node.argument, source) };
    case 'BinaryExpression': {
      const operator = BINARY_OPERATORS.find((known) => known === node.operator);
      if (!operator)
        return refuse(
          `"${node.operator}" is not an operator here. Use one of ${BINARY_OPERATORS.join(' ')}`,
          node.operator,
        );
      return { is: 'binary', operator, left: reduce(node.left, source), right: reduce(node.right, source) };
    }
    case 'ConditionalExpression':
      return {
        is: 'choice',
        test: reduce(node.test, source),
        yes: reduce(node.consequent, source),
        no: reduce(node.alternate, source),
      };
    case 'CallExpression': {
      const callee = reduce(node.callee, source);
      if (callee.is !== 'name') return refuse('only a function can be called, as in min(a, b)', '(');
      return { is: 'call', name: callee.name, values: node.arguments.map((value) => reduce(value, source)) };
    }
    case 'Compound':
    case 'SequenceExpression':
      if (source.trim() === '') return refuse('this expression is empty', '');
      if (/\d,\d/.test(source)) return refuse('write decimals with a point, as in 1.5', ',');
      return refuse('two values stand side by side; is an operator missing?', ',');
    case 'ThisExpression':
      return refuse('write self, not this', 'this');
    case 'ArrayExpression':
      return refuse('an expression cannot hold a list', '[');
  }
}
