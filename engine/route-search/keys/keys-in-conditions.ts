/** A key is an item, a stat or a variable of the game, of which a condition asks the hero to have enough. */
import type { Game } from '../../game/game.ts';
import { parseExpression, type ExpressionNode } from '../../game/parse-expression.ts';
import type { Gain } from '../map/gains.ts';

export type Key = Pick<Gain, 'kind' | 'name'>;

/** What "more than" asks for beyond its number. */
const A_LITTLE = 1e-6;

export function idOfKey({ kind, name }: Key): string {
  return `${kind} ${name}`;
}

/** The parts of some conditions that must all hold. */
export function clausesOf(...conditions: (boolean | string | undefined)[]): ExpressionNode[] {
  const split = (node: ExpressionNode): ExpressionNode[] =>
    node.is === 'binary' && node.operator === '&&' ? [...split(node.left), ...split(node.right)] : [node];
  return conditions.flatMap((condition) =>
    condition === undefined || condition === true ? [] : split(parseExpression(String(condition))),
  );
}

/** Whether a word of a rule that he sets off stands for the hero. */
export function isHeroWord(word: string): boolean {
  return word === 'other' || word === 'hero';
}

/** An item is no key if a tag would do as well, or if it can be put down by taking another. */
function itemIn(game: Game, node: ExpressionNode, question: string): Key | undefined {
  const [whose, what] = node.is === 'call' && node.name === question ? node.values : [];
  if (whose?.is !== 'name' || !isHeroWord(whose.name) || what?.is !== 'value') return undefined;
  const name = String(what.value);
  const item = game.effects.get(name);
  const others = [...game.effects.values(), ...[...game.actors.values()].filter(({ kind }) => kind === 'heroes')];
  const isAlone = others.every((other) => other === item || (other.id !== name && !other.tags.includes(name)));
  return item && item.slot === undefined && isAlone ? { kind: 'item', name } : undefined;
}

/** What fills up by itself is no key. */
function countedBy(game: Game, node: ExpressionNode): Key | undefined {
  if (node.is !== 'member') return itemIn(game, node, 'stacks');
  const { of, name } = node;
  const { stats, gameVars = {} } = game.settings;
  if (isHeroWord(of)) return Object.hasOwn(stats, name) && !stats[name].pool ? { kind: 'stat', name } : undefined;
  const isKey = of === 'game' && Object.hasOwn(gameVars, name) && gameVars[name].perSecond === undefined;
  return isKey ? { kind: 'gameVar', name } : undefined;
}

/** The least of a key with which a clause can hold, if it asks for one. */
export function keyAskedBy(game: Game, clause: ExpressionNode): Gain | undefined {
  const item = itemIn(game, clause, 'has');
  if (item) return { ...item, value: 1 };
  if (clause.is !== 'binary' || clause.right.is !== 'value' || !['>=', '>', '=='].includes(clause.operator))
    return undefined;
  const key = countedBy(game, clause.left);
  const value = Number(clause.right.value) + (clause.operator === '>' ? A_LITTLE : 0);
  return key && value > 0 ? { ...key, value } : undefined;
}
