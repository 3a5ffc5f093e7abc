/** The `{…}` in a text. Each holds the name of a control, which shows as its key, or an expression, which shows as its value. */
import type { Text } from '../../schemas/fields.ts';
import { ExpressionError, nodesIn, parseExpression, type ExpressionNode } from './parse-expression.ts';

export const PLACEHOLDER = /\{([^{}]+)\}/g;

/** The parts of what a placeholder holds. Undefined if that is no expression, or reads nothing, as in {1} or {^_^}. */
export function nodesOfPlaceholder(source: string): ExpressionNode[] | undefined {
  try {
    const nodes = nodesIn(parseExpression(source));
    return nodes.some(({ is }) => is === 'name' || is === 'member' || is === 'call') ? nodes : undefined;
  } catch (error) {
    if (error instanceof ExpressionError) return undefined;
    throw error;
  }
}

/** What the placeholders hold, in every language. */
export function placeholdersIn(text: Text): string[] {
  const versions = typeof text === 'string' ? [text] : Object.values(text);
  return versions.flatMap((words) =>
    words.includes('{') ? [...words.matchAll(PLACEHOLDER)].map((found) => found[1]) : [],
  );
}
