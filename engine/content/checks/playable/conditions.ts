/** Conditions that can be seen never to hold, without playing. */
import { compileNode } from '../../../game/compile-expression.ts';
import { FUNCTIONS, type ExpressionNode } from '../../../game/parse-expression.ts';
import { treeOrNothing } from '../../references-in-file.ts';

/** What stays the same however a game is played. */
export interface Unchanging {
  /** Every value that a variable, or a field such as `hero.coins`, can have. Undefined if play can change it. */
  valuesOf(name: string, of?: string): readonly number[] | undefined;
  isUnobtainable(item: string): boolean;
}

const NOTHING_KNOWN: Unchanging = { valuesOf: () => undefined, isUnobtainable: () => false };
const MOST_CASES = 1000;

/** A value for each name that an expression reads. */
type Case = Readonly<Record<string, number>>;

/** Those cases, with every value of the names in a node. Undefined if the node asks anything that play decides. */
function casesOf(node: ExpressionNode, known: Unchanging, cases: Case[]): Case[] | undefined {
  const through = (parts: readonly ExpressionNode[]): Case[] | undefined =>
    parts.reduce<Case[] | undefined>((soFar, part) => soFar && casesOf(part, known, soFar), cases);
  switch (node.is) {
    case 'value':
      return cases;
    case 'name':
    case 'member': {
      const [key, of] = node.is === 'name' ? [node.name] : [`${node.of}.${node.name}`, node.of];
      if (Object.hasOwn(cases[0], key)) return cases;
      const values = known.valuesOf(node.name, of);
      if (!values || values.length * cases.length > MOST_CASES) return undefined;
      return cases.flatMap((each) => values.map((value) => ({ ...each, [key]: value })));
    }
    case 'unary':
      return through([node.operand]);
    case 'binary':
      return through([node.left, node.right]);
    case 'choice':
      return through([node.test, node.yes, node.no]);
    case 'call': {
      if (FUNCTIONS.has(node.name)) return through(node.values);
      const item = node.name === 'has' || node.name === 'stacks' ? node.values.at(1) : undefined;
      return item?.is === 'value' && known.isUnobtainable(String(item.value)) ? cases : undefined;
    }
  }
}

function isAlwaysFalse(node: ExpressionNode, known: Unchanging): boolean {
  if (node.is === 'binary' && (node.operator === '&&' || node.operator === '||')) {
    const sides = [node.left, node.right].map((side) => isAlwaysFalse(side, known));
    return node.operator === '&&' ? sides.includes(true) : !sides.includes(false);
  }
  const holdsIn = (values: Case): boolean =>
    Boolean(
      compileNode(node)({
        name: (name) => values[name],
        member: (of, name) => values[`${of}.${name}`],
        has: () => false,
        ask: () => 0,
      }),
    );
  return casesOf(node, known, [{}])?.some(holdsIn) === false;
}

export function isNever(condition: boolean | string, known: Unchanging = NOTHING_KNOWN): boolean {
  if (typeof condition !== 'string') return String(condition) === 'false';
  const tree = treeOrNothing(condition);
  return tree !== undefined && isAlwaysFalse(tree, known);
}
