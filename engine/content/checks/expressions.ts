import { ExpressionError, parseExpression, THING_FACTS } from '../../game/parse-expression.ts';
import { EVENT_VALUES } from '../../../schemas/rule-events.ts';
import { WATCH_FIELDS } from '../../../schemas/playtest.ts';
import { isKind, type Definition } from '../build-definition.ts';
import type { GameLookup } from '../tracked-game-lookup.ts';
import { expressionsAt } from '../references-in-file.ts';
import type { ValueProblem } from '../problem.ts';
import { declaredNames, keysAt, thingNamesOf, variablesOf, type NamesInScope } from '../names-in-scope.ts';
import { howToWriteRange, isUndecided, LEAVE_IT_OPEN, rangeIn } from '../non-number-advice.ts';
import { quote } from '../message-wording.ts';
import { nameOfField } from '../load-stages/schema-error-messages.ts';
import { typeProblems, type Root, type TypeScope, type ValueType } from './expression-types.ts';

const EXPECTATION_FACTS = { ms: 'number', outcome: 'text', floor: 'text', room: 'text' } as const;

export function* checkExpressions(definition: Definition, lookup: GameLookup): Iterable<ValueProblem> {
  const scopes: { rule?: TypeScope; expectation?: TypeScope } = {};
  for (const { path, source, gives } of definition.sites.flatMap(expressionsAt)) {
    const scope =
      isKind(definition, 'playtests') && path[0] === 'expect'
        ? (scopes.expectation ??= expectationScope(definition, lookup))
        : (scopes.rule ??= ruleScope(definition, lookup));
    const problems = problemsIn(source, gives, scope);
    const advice = problems.length > 0 && gives === 'number' ? adviceFor(source) : undefined;
    if (advice)
      yield {
        path,
        message: `${nameOfField(path)} must be a number or an expression, not ${quote(source)}. ${advice}`,
      };
    else for (const problem of problems) yield { path, ...problem };
  }
}

export function problemsIn(source: string, gives: ValueType, scope: TypeScope): Omit<ValueProblem, 'path'>[] {
  try {
    return typeProblems(source, parseExpression(source), gives, scope);
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
    return [explainSyntax(source, error)];
  }
}

/** For a text that was never meant as an expression. */
function adviceFor(source: string): string | undefined {
  const range = rangeIn(source);
  if (range) return howToWriteRange(range);
  return source.trim() !== '' && isUndecided(source) ? LEAVE_IT_OPEN : undefined;
}

function explainSyntax(source: string, { message, index }: ExpressionError): Omit<ValueProblem, 'path'> {
  const single = /(?<![=!<>])=(?!=)/.exec(source);
  if (single && message.includes('"="')) {
    return {
      part: { start: single.index, end: single.index + 1 },
      message: 'compare with "==". To change something, use a "set" action.',
    };
  }
  const word = /\b(and|or|not)\b/.exec(source);
  if (word && message.includes('side by side')) {
    const operator = { and: '&&', or: '||', not: '!' }[word[0]];
    return {
      part: { start: word.index, end: word.index + word[0].length },
      message: `write ${operator} for "${word[0]}".`,
    };
  }
  const start = Math.max(0, Math.min(index, source.length - 1));
  return {
    part: { start, end: start + 1 },
    message: message.startsWith('this ')
      ? `${message}.`
      : `in this expression, ${message}${message.endsWith('?') ? '' : '.'}`,
  };
}

function numbers(names: NamesInScope): [string, ValueType][] {
  return (names ?? []).map((name) => [name, 'number']);
}

function things(names: NamesInScope, lookup: GameLookup): [string, Root][] {
  const stats = declaredNames(lookup, 'stat');
  // Stats come first in suggestions, and a stat hides a fact of the same name.
  const thing: Root = {
    is: 'thing',
    fields: stats && new Map([...numbers(stats), ...Object.entries(THING_FACTS), ...numbers(stats)]),
  };
  return (names ?? []).map((name) => [name, thing]);
}

function gameRoot(lookup: GameLookup): [string, Root] {
  const names = declaredNames(lookup, 'gameVar');
  return ['game', { is: 'facts', fields: names && new Map(numbers(names)) }];
}

export function ruleScope(definition: Definition, lookup: GameLookup): TypeScope {
  const variables = variablesOf(definition);
  const named = isKind(definition, 'rooms', 'playtests')
    ? thingNamesOf(definition, lookup)
    : ['link', 'owner', 'target'];
  return {
    bare: new Map(numbers(variables)),
    roots: new Map([
      gameRoot(lookup),
      ...things(['self', 'other', 'hero', 'nearestFoe', 'nearestAlly', 'shot', ...(named ?? [])], lookup),
      ['event', { is: 'facts', fields: new Map(numbers(EVENT_VALUES.filter((name) => name !== 'other'))) }],
    ]),
    complete: variables !== undefined && named !== undefined,
    controls: declaredNames(lookup, 'control'),
    hasVariables: true,
  };
}

function expectationScope(playtest: Definition<'playtests'>, lookup: GameLookup): TypeScope {
  const named = thingNamesOf(playtest, lookup);
  const watches = keysAt(playtest, ['watch'], playtest.value.watch);
  const watch: Root = { is: 'facts', fields: new Map(numbers(WATCH_FIELDS)) };
  return {
    bare: new Map(Object.entries(EXPECTATION_FACTS)),
    roots: new Map([
      gameRoot(lookup),
      ...things(['hero', ...(named ?? [])], lookup),
      ...(watches ?? []).map((name): [string, Root] => [name, watch]),
    ]),
    complete: named !== undefined && watches !== undefined,
    controls: declaredNames(lookup, 'control'),
    hasVariables: false,
  };
}
