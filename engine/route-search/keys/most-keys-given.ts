/** The most of a key that a definition could give. It is Infinity unless all that gives it can happen only once. */
import type { Action } from '../../../schemas/action.ts';
import type { Rule } from '../../../schemas/rule.ts';
import { broughtBy, type Holder } from '../../content/checks/playable/list-spawns-and-exits.ts';
import type { ActorDef, Game, RoomDef } from '../../game/game.ts';
import type { Thing } from '../../sim/index.ts';
import { familyOf, hasPart, isActor } from '../reach/influence.ts';
import { isHeroWord, type Key } from './keys-in-conditions.ts';
import { clausesOfRule, isSetOffByHero } from './what-a-lock-asks.ts';

function raises({ kind, name }: Key, fields: Record<string, unknown>): boolean {
  const { do: does, add, value, modifiers, all, share } = fields;
  const names = kind === 'stat' ? [fields.stat, fields.experience, fields.level] : [fields.gameVar];
  if (does === 'set') return names.includes(name) && ((value ?? 0) !== 0 || typeof add === 'string' || Number(add) > 0);
  const isSale = all !== undefined && share !== undefined;
  return names.includes(name) || isSale || (kind === 'stat' && Object.hasOwn(modifiers ?? {}, name));
}

/** Whether a definition, or anything that it brings into play, could give the key. */
export function mayGive(game: Game, holder: Holder, key: Key, enemies: readonly ActorDef[] = []): boolean {
  const brought = familyOf(game, broughtBy(game, holder, enemies), enemies);
  if (key.kind === 'item') return brought.some((other) => other === game.effects.get(key.name));
  return [holder, ...brought].some((other) => hasPart(other, (fields) => raises(key, fields)));
}

/** How many one action gives, or 0 if that is not written down. */
function givenBy(game: Game, action: Action, key: Key, maySpawn: boolean): number {
  const isItem = (id: string | undefined): boolean => key.kind === 'item' && id === key.name;
  if (action.do === 'give') return Number(isHeroWord(action.to) && isItem(action.what));
  if (action.do === 'set' && action.value === undefined && typeof action.add === 'number') {
    const name = key.kind === 'gameVar' ? action.gameVar : key.kind === 'stat' && isHeroWord(action.to) && action.stat;
    return name === key.name ? Math.max(0, action.add) : 0;
  }
  if (action.do !== 'spawn' || typeof action.count !== 'number' || !(action.to === 'self' || isHeroWord(action.to)))
    return 0;
  const pickUp = maySpawn ? game.actors.get(action.what ?? '') : undefined;
  return action.count * (pickUp?.pickUp ? mostKeysFrom(game, pickUp, key) : Number(isItem(action.item))) || 0;
}

/** The variable that a rule needs to be 0 and then sets for good, as a chest's "opened". */
function latchOf(actor: ActorDef, rule: Rule): string | undefined {
  const latches = rule.then.flatMap((action) =>
    action.do === 'set' && action.if === true && action.weight === undefined && action.value === 1 ? action.var : [],
  );
  const isLatch = (name: string | undefined): boolean =>
    clausesOfRule(actor, rule).some(
      (clause) =>
        clause.is === 'binary' &&
        clause.operator === '==' &&
        clause.left.is === 'name' &&
        clause.left.name === name &&
        clause.right.is === 'value' &&
        clause.right.value === 0,
    ) && !hasPart(actor, (fields) => fields.var === name && (fields.value !== 1 || fields.add !== undefined));
  return latches.find(isLatch);
}

/** How many more times a rule can fire: 0, 1 or Infinity. */
function firingsLeft(holder: ActorDef | RoomDef, rule: Rule, now: Thing | undefined): number {
  if (!isActor(holder)) return rule.on === 'roomClear' ? 1 : Infinity;
  const removes = rule.then.some((action) => action.do === 'remove' && action.to === 'self' && action.if === true);
  if (rule.on === 'collect' || rule.on === 'death' || (removes && isSetOffByHero(rule))) return 1;
  const latch = latchOf(holder, rule);
  return latch === undefined ? Infinity : Number(!now?.vars.get(latch));
}

/** `now` is the thing as play has left it. A room's things are not counted with the room. */
export function mostKeysFrom(game: Game, holder: ActorDef | RoomDef, key: Key, now?: Thing): number {
  let most = 0;
  const uncounted = (actions: Action[], times: number): Action[] =>
    actions.filter((action) => {
      const given = givenBy(game, action, key, !isActor(holder) || !holder.pickUp);
      if (given > 0 && times > 0) most += given * times;
      return given === 0;
    });
  const rules = Object.fromEntries(
    Object.entries(holder.rules).map(([name, rule]) => [
      name,
      { ...rule, then: uncounted(rule.then, firingsLeft(holder, rule, now)) },
    ]),
  );
  if (!isActor(holder)) return mayGive(game, { ...holder, rules, things: [] }, key) ? Infinity : most;
  const entersStates = hasPart(holder, (fields) => fields.do === 'enter');
  const states = Object.entries(holder.states ?? {}).map(([name, state]) => {
    const times = state.next.length > 0 || entersStates ? Infinity : Number(now?.state !== name);
    return [name, { ...state, then: uncounted(state.then, times) }] as const;
  });
  return mayGive(game, { ...holder, rules, states: Object.fromEntries(states) }, key) ? Infinity : most;
}
