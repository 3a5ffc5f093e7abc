/** Whether a thing that is not an enemy is worth going to, and what for. */
import { actorOf, isPickUp, ownScope, type Thing } from '../sim/index.ts';
import { knowledgeOf } from './thing-knowledge.ts';
import { fixedRandom, type Perception } from './perception.ts';
import { itemWorth, type RatedWeapon } from './item-worth.ts';

/** `need` is a pick-up that refills a pool which is low. */
export type Want = 'need' | 'take' | 'use' | 'touch' | 'break' | 'exit';

/** A pool is low below this share of its maximum. */
const LOW = 0.4;

function pickUpWant(view: Perception, thing: Thing, desperate: boolean): Want | undefined {
  const { game, world, hero, skill } = view;
  const scope = ownScope(game, world, thing, hero);
  if (!scope.holds(actorOf(game, thing).pickUp?.if ?? true)) return undefined;
  for (const { then } of knowledgeOf(game, thing).onTouch) {
    for (const action of then) {
      if (!('to' in action) || action.to === 'self') continue;
      if (action.do === 'damage' || action.do === 'kill') return desperate ? 'take' : undefined;
      if (action.do !== 'heal' || then.some((other) => other.do === 'set' || other.do === 'give')) continue;
      const [now, most] = [hero.stats[action.stat], hero.stats[game.pools.get(action.stat) ?? action.stat]];
      if (now <= most * LOW) return 'need';
      // A thorough bot comes back later, so he leaves a pick-up until none of it would be wasted.
      const spills = now + Math.min(scope.number(action.amount), most * LOW) > most;
      if (now >= most || (spills && skill.thorough)) return undefined;
    }
  }
  return 'take';
}

function itemWant(
  view: Perception,
  thing: Thing,
  among: readonly Thing[],
  carried: readonly RatedWeapon[],
): Want | undefined {
  const { game, hero } = view;
  const worthOf = (other: Thing): number => {
    const item = game.effects.get(other.item ?? '');
    return item ? itemWorth(view, item, carried) : 0.5;
  };
  const item = game.effects.get(thing.item ?? '');
  if (item?.slot !== undefined && game.settings.slots[item.slot].replaced === 'dropped') {
    const held = game.effects.get(hero.chosen.get(item.slot) ?? '');
    if (held && worthOf(thing) <= (item.attack ? 1.1 : itemWorth(view, held, carried))) return undefined;
  }
  if (thing.offer === 0) return 'take';
  // Tastes differ, so that over many runs every item on offer gets tried.
  const appeal = (other: Thing): number => worthOf(other) * (0.6 + fixedRandom(view, other.id, 4));
  const mine = appeal(thing);
  return among.some((other) => other.alive && other.offer === thing.offer && appeal(other) > mine) ? undefined : 'take';
}

/** A desperate bot also tries what seems to do nothing. `among` are the things of its room. */
export function wantOf(
  view: Perception,
  thing: Thing,
  among: readonly Thing[],
  carried: readonly RatedWeapon[],
  desperate: boolean,
): Want | undefined {
  const { game, world, hero, skill } = view;
  const knowledge = knowledgeOf(game, thing);
  const { interact, loot } = actorOf(game, thing);
  if (knowledge.exit === 'touch') return 'exit';
  if (thing.item !== null || thing.offer !== 0) return itemWant(view, thing, among, carried);
  if (isPickUp(game, thing)) return pickUpWant(view, thing, desperate);
  if (interact) {
    const scope = ownScope(game, world, thing, hero);
    if (scope.holds(interact.if) && (desperate || knowledge.onUse.some((rule) => scope.holds(rule.if))))
      return knowledge.exit === null ? 'use' : 'exit';
  }
  if (thing.faction !== 'neutral') return undefined;
  if (knowledge.onTouch.length > 0 && knowledge.hazards.length === 0) return 'touch';
  const hopeful = loot !== undefined && skill.thorough && hero.stats.life < hero.stats.maxLife;
  return thing.mortal && (desperate || hopeful) ? 'break' : undefined;
}
