/** Whether a thing that is not an enemy is worth going to, and what for. */
import { actorOf, isPickUp, ownScope, type Thing } from '../sim/index.ts';
import { isBurden, itemWorth } from './item-worth.ts';
import type { SeenRoom } from './learned-things.ts';
import { fixedRandom, type Perception } from './perception.ts';
import { isEnemy, thingTraitsOf } from './thing-traits.ts';
import { isHarmful, NO_OUTCOME, worthOfOutcome, type Outcome } from './trials/compare-outcomes.ts';
import type { Approach } from './trials/try-thing.ts';

export interface Want {
  /** `need` refills a pool or a supply which is low, `exit` leaves the room or wins, and `try` is for when nothing else is left. */
  why: 'need' | 'gain' | 'exit' | 'try';
  how: Approach | 'take' | 'break';
  outcome: Outcome;
}

/** A pool is low below this share of its maximum. */
const LOW = 0.4;
/** After this many ticks without progress he also tries what seems only to weaken him. */
const LAST_RESORT_AFTER = 3600;
const TAKE: Want = { why: 'gain', how: 'take', outcome: NO_OUTCOME };
const BREAK: Want = { why: 'try', how: 'break', outcome: NO_OUTCOME };

/** The stats that his abilities use up, and that he has none of. */
export function lackingSupplies({ hero, learned }: Perception): string[] {
  return [...learned.supplies].filter((stat) => hero.stats[stat] < 1);
}

function meetsNeed(view: Perception, { pools, raises }: Outcome): boolean {
  const { game, hero } = view;
  if (raises.length > 0 && lackingSupplies(view).some((stat) => raises.includes(stat))) return true;
  return pools.some(
    ([pool, change]) => change > 0 && hero.stats[pool] <= hero.stats[game.pools.get(pool) ?? pool] * LOW,
  );
}

/** Whether he would survive it, and has something to gain from it. In the end, any change may be the way on. */
function isWorthHarm({ world, hero, learned }: Perception, { ends, pools, worth, changes }: Outcome): boolean {
  const mayGain = worth > 0 || (changes.length > 0 && world.tick > learned.gotOnAt + LAST_RESORT_AFTER);
  return ends !== 'lost' && mayGain && pools.every(([pool, change]) => pool !== 'life' || hero.stats.life + change > 0);
}

function pickUpWant(view: Perception, thing: Thing, room: SeenRoom, desperate: boolean): Want | undefined {
  const { game, world, hero, skill, learned, log } = view;
  const condition = actorOf(game, thing).pickUp?.if ?? true;
  if (condition !== true && !ownScope(game, world, thing, hero).holds(condition)) return undefined;
  const outcome = learned.ofPickUp(view, thing, room);
  const { ends, leadsTo, pools, changes } = outcome;
  log.meet(thing.is);
  log.judge(thing.is, (ends ?? leadsTo) !== null || pools.length + changes.length > 0);
  const want = (why: Want['why']): Want => ({ why, how: 'take', outcome });
  if (isHarmful(outcome)) return desperate && isWorthHarm(view, outcome) ? want('try') : undefined;
  if (ends ?? leadsTo) return want('exit');
  if (meetsNeed(view, outcome)) return want('need');
  if (changes.length > 0 || pools.length === 0 || desperate) return want('gain');
  const isOfUse = pools.some(([pool, change]) => {
    const [now, most] = [hero.stats[pool], hero.stats[game.pools.get(pool) ?? pool]];
    // A thorough bot comes back later, so he leaves a pick-up until none of it would be wasted.
    return change > 0 && now < most && !(skill.thorough && now + Math.min(change, most * LOW) > most);
  });
  return isOfUse ? want('gain') : undefined;
}

function itemWant(view: Perception, thing: Thing, room: SeenRoom, desperate: boolean): Want | undefined {
  const { game, hero, learned, log, skill } = view;
  const worthOf = (other: Thing): number => {
    const item = game.effects.get(other.item ?? '');
    return item ? itemWorth(view, item) : worthOfOutcome(view, hero, learned.ofPickUp(view, other, room));
  };
  const item = game.effects.get(thing.item ?? '');
  log.meet(thing.item ?? thing.is);
  const replaces = item?.slot !== undefined && game.settings.slots[item.slot].replaced === 'dropped';
  if (replaces && hero.chosen.has(item.slot ?? '') && worthOf(thing) <= (item.attack ? 1.1 : 0)) return undefined;
  if (item && !desperate && isBurden(view, item)) return undefined;
  if (thing.offer === 0) return TAKE;
  // Tastes differ, so that over many runs every item on offer gets tried.
  const appeal = (other: Thing): number => worthOf(other) * (1 + skill.whims * (fixedRandom(view, other.id, 4) - 0.5));
  const mine = appeal(thing);
  return room.things.some((other) => other.alive && other.offer === thing.offer && appeal(other) > mine)
    ? undefined
    : TAKE;
}

function whyApproach(view: Perception, thing: Thing, outcome: Outcome, desperate: boolean): Want['why'] | undefined {
  const { learned, hero } = view;
  if (outcome.ends === 'lost') return undefined;
  if (outcome.ends ?? outcome.leadsTo) return 'exit';
  const isNew = outcome.changes.length > 0 && !learned.hasHad(thing, outcome);
  if (isHarmful(outcome)) {
    const isBargain = isNew && worthOfOutcome(view, hero, outcome) > 0.5;
    return isWorthHarm(view, outcome) ? (isBargain ? 'gain' : desperate ? 'try' : undefined) : undefined;
  }
  if (meetsNeed(view, outcome) && !learned.isWornOut(thing)) return 'need';
  return isNew ? 'gain' : desperate ? 'try' : undefined;
}

/** A desperate bot also tries what seems to do nothing, and pays in life for what he has not got otherwise. */
export function wantOf(view: Perception, thing: Thing, room: SeenRoom, desperate: boolean): Want | undefined {
  const { game, world, hero, skill, learned, log } = view;
  if (thing.item !== null || thing.offer !== 0) return itemWant(view, thing, room, desperate);
  if (isPickUp(game, thing)) return pickUpWant(view, thing, room, desperate);
  const { interact, loot, draggable } = actorOf(game, thing);
  if (draggable) log.judge(thing.is, false);
  const approaches: Approach[] = [];
  if (interact) log.meet(thing.is);
  if (interact && ownScope(game, world, thing, hero).holds(interact.if)) approaches.push('use');
  if (thingTraitsOf(game, thing).feelsTouch && !isEnemy(view, thing) && !thing.owner) approaches.push('touch');
  const isBreakable = thing.faction === 'neutral' && thing.mortal && !isEnemy(view, thing);
  if (isBreakable && thingTraitsOf(game, thing).feelsHits) approaches.push('hit');
  for (const how of approaches) {
    const outcome = learned.outcomeOf(view, thing, how, room);
    const { ends, leadsTo, pools, changes } = outcome;
    log.judge(thing.is, (ends ?? leadsTo) !== null || pools.length + changes.length > 0);
    const why = whyApproach(view, thing, outcome, desperate);
    if (why) return { why, how, outcome };
  }
  if (thing.faction !== 'neutral' || !thing.mortal) return undefined;
  const hopeful = loot !== undefined && skill.thorough && hero.stats.life < hero.stats.maxLife;
  return desperate || hopeful ? BREAK : undefined;
}
