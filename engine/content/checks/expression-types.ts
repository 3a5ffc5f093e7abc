import { BLANK } from '../../../schemas/fields.ts';
import { FUNCTIONS, type ExpressionNode } from '../../game/parse-expression.ts';
import { isQuestion, QUESTIONS, type Argument, type QuestionName } from '../../game/expression-questions.ts';
import type { TextSpan } from '../problem.ts';
import { didYouMean, listed, quote } from '../message-wording.ts';
import { howToDeclare } from './words-are-declared.ts';

export type ValueType = 'number' | 'boolean' | 'text';

/** What may stand before a dot. Its fields are undefined when a problem elsewhere makes them unknown. */
export interface Root {
  is: 'thing' | 'facts';
  fields: ReadonlyMap<string, ValueType> | undefined;
}

export interface TypeScope {
  bare: ReadonlyMap<string, ValueType>;
  roots: ReadonlyMap<string, Root>;
  /** False when a problem elsewhere leaves some names unknown. An unknown name is then not reported. */
  complete: boolean;
  controls: readonly string[] | undefined;
  hasVariables: boolean;
  /** What to do about an unknown name, where the usual advice would not help. */
  unknownNameAdvice?: string;
}

/** A part of an expression. It has no type once a problem in it is reported, so that one mistake gives one message. */
type Typed = TextSpan & { type?: ValueType };

interface Checking {
  source: string;
  scope: TypeScope;
  /** Where the next name or value is written. The tree has no positions, but its leaves come in written order. */
  nextLeaf(): TextSpan;
  report(part: TextSpan, message: string): Typed;
}

const LEAVES = /'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?|[\w$\u0080-\uFFFF]+/gs;
const CONVERSIONS = new Map([
  ['number to boolean', ' Compare it with something, as in x > 0.'],
  ['boolean to number', ' Choose one with it, as in x ? 1 : 0.'],
]);
const TYPE_NAMES = { number: 'a number', boolean: 'true or false', text: 'text' };

/** The unknown names and mismatched types in an expression, each with its place in the source. */
export function typeProblems(
  source: string,
  tree: ExpressionNode,
  gives: ValueType,
  scope: TypeScope,
): { part: TextSpan; message: string }[] {
  const problems: { part: TextSpan; message: string }[] = [];
  const leaves = source.matchAll(LEAVES);
  const checking: Checking = {
    source,
    scope,
    nextLeaf() {
      const leaf = leaves.next().value;
      return leaf ? { start: leaf.index, end: leaf.index + leaf[0].length } : { start: 0, end: source.length };
    },
    report({ start, end }, message) {
      problems.push({ part: { start, end }, message });
      return { start, end };
    },
  };
  expect(tree, gives, checking);
  return problems;
}

function expect(node: ExpressionNode, wanted: ValueType, checking: Checking): Typed {
  const found = typeOf(node, checking);
  if (!found.type || found.type === wanted) return found;
  const written =
    node.is === 'value' || node.is === 'name' || node.is === 'member'
      ? checking.source.slice(found.start, found.end)
      : 'this';
  const advice = CONVERSIONS.get(`${found.type} to ${wanted}`);
  return checking.report(
    found,
    `${written} is ${TYPE_NAMES[found.type]}, where ${TYPE_NAMES[wanted]} is needed.${advice ?? ''}`,
  );
}

function typeOf(node: ExpressionNode, checking: Checking): Typed {
  switch (node.is) {
    case 'value':
      return {
        ...checking.nextLeaf(),
        type: typeof node.value === 'string' ? 'text' : typeof node.value === 'number' ? 'number' : 'boolean',
      };
    case 'name':
      return typeOfName(node.name, checking);
    case 'member':
      return typeOfMember(node.of, node.name, checking);
    case 'unary': {
      const type = node.operator === '!' ? 'boolean' : 'number';
      return { ...expect(node.operand, type, checking), type };
    }
    case 'binary':
      return typeOfBinary(node, checking);
    case 'choice': {
      const { start } = expect(node.test, 'boolean', checking);
      const yes = typeOf(node.yes, checking);
      const no = yes.type ? expect(node.no, yes.type, checking) : typeOf(node.no, checking);
      return { start, end: no.end, type: no.type };
    }
    case 'call':
      if (isQuestion(node.name)) return typeOfQuestion(node.name, node.values, checking);
      return node.name === 'has' ? typeOfHas(node.values, checking) : typeOfCall(node.name, node.values, checking);
  }
}

function typeOfName(name: string, checking: Checking): Typed {
  const span = checking.nextLeaf();
  const { bare, roots, complete, hasVariables } = checking.scope;
  if (bare.has(name)) return { ...span, type: bare.get(name) };
  if (name === BLANK) {
    return checking.report(
      span,
      `"${BLANK}" is always a whole value. Put it in "vars", and use that variable's name here.`,
    );
  }
  const root = roots.get(name);
  if (root) {
    return checking.report(
      span,
      `${quote(name)} is not a value. Read one of its fields, as in ${name}.${[...(root.fields?.keys() ?? [])].at(0) ?? 'life'}.`,
    );
  }
  if (!complete) return span;
  const holder = [...roots].find(([, { fields }]) => fields?.has(name));
  const otherwise = hasVariables
    ? `Add it beside the rules: "vars": { ${quote(name)}: 0 }.`
    : 'Text goes in single quotes.';
  const advice = holder
    ? ` Did you mean ${holder[0]}.${name}?`
    : didYouMean(name, [...bare.keys(), 'Infinity', 'true', 'false'], checking.scope.unknownNameAdvice ?? otherwise);
  return checking.report(span, `unknown name ${quote(name)}.${advice}`);
}

function rootAt(name: string, span: TextSpan, checking: Checking): Root | undefined {
  const { roots, complete } = checking.scope;
  const known = [...roots.keys()];
  if (!roots.has(name) && complete)
    checking.report(span, `unknown name ${quote(name)}.${didYouMean(name, known, `Use one of ${listed(known)}.`)}`);
  return roots.get(name);
}

function typeOfMember(of: string, name: string, checking: Checking): Typed {
  const [rootSpan, nameSpan] = [checking.nextLeaf(), checking.nextLeaf()];
  const { is, fields } = rootAt(of, rootSpan, checking) ?? {};
  if (fields && !fields.has(name)) {
    const known = [...fields.keys()];
    const isVariable = checking.scope.hasVariables && checking.scope.bare.has(name);
    const otherwise =
      is === 'thing'
        ? howToDeclare('stat', name)
        : of === 'game'
          ? howToDeclare('gameVar', name)
          : `It has ${listed(known, 'and')}.`;
    const advice = isVariable ? ` A variable is written alone: ${name}.` : didYouMean(name, known, otherwise);
    checking.report(nameSpan, `${is === 'thing' ? 'unknown stat' : `${of} has no`} ${quote(name)}.${advice}`);
  }
  return { start: rootSpan.start, end: nameSpan.end, type: fields?.get(name) };
}

function typeOfBinary({ operator, left, right }: ExpressionNode & { is: 'binary' }, checking: Checking): Typed {
  if (operator === '==' || operator === '!=') {
    const first = typeOf(left, checking);
    const second = first.type ? expect(right, first.type, checking) : typeOf(right, checking);
    return { start: first.start, end: second.end, type: 'boolean' };
  }
  const takes = operator === '&&' || operator === '||' ? 'boolean' : 'number';
  const [{ start }, { end }] = [expect(left, takes, checking), expect(right, takes, checking)];
  return { start, end, type: '+-*/%'.includes(operator) ? 'number' : 'boolean' };
}

function typeOfCall(name: string, values: ExpressionNode[], checking: Checking): Typed {
  const span = checking.nextLeaf();
  const known = FUNCTIONS.get(name);
  if (!known) {
    const names = [...FUNCTIONS.keys(), 'has', ...Object.keys(QUESTIONS)];
    values.forEach((value) => skip(value, checking));
    return checking.report(
      span,
      `unknown function ${quote(name)}.${didYouMean(name, names, `There are ${listed(names, 'and')}.`)}`,
    );
  }
  const [fewest, most] = known.takes;
  if (values.length < fewest || values.length > most) {
    const count = fewest === most ? `${fewest}` : `${fewest} to ${most}`;
    checking.report(span, `${name} takes ${count} ${most === 1 ? 'value' : 'values'}, not ${values.length}.`);
  }
  const { end } = values.map((value) => expect(value, 'number', checking)).at(-1) ?? span;
  return { start: span.start, end, type: 'number' };
}

function typeOfHas(values: ExpressionNode[], checking: Checking): Typed {
  const span = checking.nextLeaf();
  const [thing, tag] = values;
  if (values.length !== 2 || thing.is !== 'name' || tag.is !== 'value' || typeof tag.value !== 'string') {
    values.forEach((value) => skip(value, checking));
    return checking.report(span, "has takes a thing, and a tag or an id in single quotes, as in has(other, 'undead').");
  }
  const thingSpan = checking.nextLeaf();
  if (rootAt(thing.name, thingSpan, checking)?.is === 'facts' && thing.name !== 'event')
    checking.report(thingSpan, `${quote(thing.name)} is not a thing, so it has no tags.`);
  return { start: span.start, end: checking.nextLeaf().end, type: 'boolean' };
}

function typeOfQuestion(name: QuestionName, values: ExpressionNode[], checking: Checking): Typed {
  const span = checking.nextLeaf();
  const { takes, needs = takes.length, gives, example } = QUESTIONS[name];
  if (values.length < needs || values.length > takes.length || !values.every((value, at) => canBe(value, takes[at]))) {
    values.forEach((value) => skip(value, checking));
    return checking.report(span, `${name} is written as in ${example}.`);
  }
  const { end } = values.map((value, at) => checkArgument(value, takes[at], checking)).at(-1) ?? span;
  return { start: span.start, end, type: gives };
}

function canBe(value: ExpressionNode, argument: Argument): boolean {
  if (argument === 'number') return true;
  return argument === 'thing' ? value.is === 'name' : value.is === 'value' && typeof value.value === 'string';
}

function checkArgument(value: ExpressionNode, argument: Argument, checking: Checking): TextSpan {
  if (argument === 'number') return expect(value, 'number', checking);
  const span = checking.nextLeaf();
  if (value.is === 'name' && rootAt(value.name, span, checking)?.is === 'facts')
    checking.report(span, `${quote(value.name)} is not a thing.`);
  const { controls } = checking.scope;
  const control = argument === 'control' && value.is === 'value' ? String(value.value) : undefined;
  if (control !== undefined && controls && !controls.includes(control))
    checking.report(
      span,
      `unknown control ${quote(control)}.${didYouMean(control, controls, howToDeclare('control', control))}`,
    );
  return span;
}

/** Passes over the leaves of a part that is not worth checking. */
function skip(node: ExpressionNode, checking: Checking): void {
  typeOf(node, { ...checking, report: (part) => part });
}
