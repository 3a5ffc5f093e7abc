/** The values that texts show. Working one out never changes the world. */
import type { Text } from '../../schemas/fields.ts';
import type { Value } from '../game/compile-expression.ts';
import { isQuestion } from '../game/expression-questions.ts';
import { FUNCTIONS, type ExpressionNode } from '../game/parse-expression.ts';
import { nodesOfPlaceholder, placeholdersIn } from '../game/text-placeholders.ts';
import { betweenTicks } from './current-tick-input.ts';
import type { Scope } from './rules/expression-scope.ts';

/** By what each placeholder holds. */
export type TextValues = ReadonlyMap<string, Value>;

const parsed = new Map<string, ExpressionNode[] | undefined>();

/** Undefined for the name of a control, and for whatever means nothing here. Those stay as they are written. */
export function placeholderValue(scope: Scope, source: string): Value | undefined {
  if (scope.game.controls.has(source)) return undefined;
  if (!parsed.has(source)) parsed.set(source, nodesOfPlaceholder(source));
  const nodes = parsed.get(source);
  if (!nodes) return undefined;
  const things = new Set(nodes.flatMap((node) => (node.is === 'call' && !FUNCTIONS.has(node.name) ? node.values : [])));
  const isKnown = (node: ExpressionNode): boolean => {
    if (node.is === 'name') return things.has(node) || Object.hasOwn(scope.context.vars, node.name);
    if (node.is === 'member') return node.of === 'game' || node.of === 'event' || scope.thing(node.of) !== undefined;
    if (node.is !== 'call' || isQuestion(node.name) || FUNCTIONS.has(node.name)) return true;
    return node.name === 'has' && node.values.length === 2 && node.values[0].is === 'name';
  };
  return nodes.every(isKnown) ? betweenTicks(() => scope.game.expression(source)(scope)) : undefined;
}

/** The values as they are now, for a text that shows for a while. */
export function textValues(scope: Scope, text: Text | undefined): TextValues | undefined {
  const sources = text === undefined ? [] : placeholdersIn(text);
  if (sources.length === 0) return undefined;
  return new Map(
    sources.flatMap((source) => {
      const value = placeholderValue(scope, source);
      return value === undefined ? [] : [[source, value] as const];
    }),
  );
}
