import { FUNCTIONS, parseExpression, type BinaryOperator, type ExpressionNode } from './parse-expression.ts';
import { isQuestion, QUESTIONS, type QuestionName } from './expression-questions.ts';

export type Value = number | boolean | string;

/** Where an expression gets its names from. */
export interface NameResolver {
  name(name: string): Value;
  member(of: string, name: string): Value;
  has(of: string, tag: string): boolean;
  /** A thing among the values is given by its name. */
  ask(question: QuestionName, values: readonly Value[]): Value;
}

export type Compiled = (names: NameResolver) => Value;

/** Compiles to closures. Content is never run as code. */
export function compileExpression(source: string): Compiled {
  return compileNode(parseExpression(source));
}

export function compileNode(node: ExpressionNode): Compiled {
  switch (node.is) {
    case 'value':
      return () => node.value;
    case 'name':
      return (names) => names.name(node.name);
    case 'member':
      return (names) => names.member(node.of, node.name);
    case 'unary': {
      const operand = compileNode(node.operand);
      return node.operator === '!' ? (names) => !operand(names) : (names) => 0 - Number(operand(names));
    }
    case 'binary':
      return binary(node.operator, compileNode(node.left), compileNode(node.right));
    case 'choice': {
      const [test, yes, no] = [compileNode(node.test), compileNode(node.yes), compileNode(node.no)];
      return (names) => (test(names) ? yes(names) : no(names));
    }
    case 'call':
      return call(node.name, node.values);
  }
}

function call(name: string, nodes: ExpressionNode[]): Compiled {
  const values = nodes.map(compileNode);
  const [subject] = nodes;
  if (name === 'has' && subject?.is === 'name') return (names) => names.has(subject.name, String(values[1](names)));
  if (isQuestion(name)) {
    const given = nodes.map((node, at): Compiled =>
      QUESTIONS[name].takes[at] === 'thing' && node.is === 'name' ? (): string => node.name : values[at],
    );
    return (names) =>
      names.ask(
        name,
        given.map((value) => value(names)),
      );
  }
  const known = FUNCTIONS.get(name);
  if (!known) throw new Error(`Unknown function "${name}".`);
  return (names) => defined(known.run(...values.map((value) => Number(value(names)))));
}

/** Arithmetic with no answer, such as 0 / 0 or Infinity × 0, gives 0, so that NaN never enters the world. */
function defined(result: number): number {
  return Number.isNaN(result) ? 0 : result;
}

function binary(operator: BinaryOperator, left: Compiled, right: Compiled): Compiled {
  const numeric =
    (run: (a: number, b: number) => Value): Compiled =>
    (names) =>
      run(Number(left(names)), Number(right(names)));
  switch (operator) {
    case '+':
      return numeric((a, b) => defined(a + b));
    case '-':
      return numeric((a, b) => defined(a - b));
    case '*':
      return numeric((a, b) => defined(a * b));
    case '/':
      return numeric((a, b) => defined(a / b));
    case '%':
      return numeric((a, b) => defined(a % b));
    case '<':
      return numeric((a, b) => a < b);
    case '<=':
      return numeric((a, b) => a <= b);
    case '>':
      return numeric((a, b) => a > b);
    case '>=':
      return numeric((a, b) => a >= b);
    case '==':
      return (names) => left(names) === right(names);
    case '!=':
      return (names) => left(names) !== right(names);
    case '&&':
      return (names) => Boolean(left(names)) && Boolean(right(names));
    case '||':
      return (names) => Boolean(left(names)) || Boolean(right(names));
  }
}
