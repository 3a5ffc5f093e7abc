/** What can be told of a kind of thing without trying it: whether it fights, and which trials could show anything. */
import type { Condition } from '../../schemas/fields.ts';
import type { EventName } from '../../schemas/rule.ts';
import type { ActorDef, Game } from '../game/game.ts';
import { actorOf, heroOf, IdCache, ownScope, type Thing, type World } from '../sim/index.ts';
import type { Perception } from './perception.ts';

export interface ThingTraits {
  actor: ActorDef;
  mustDie: boolean;
  /** Whether it attacks or hurts on contact. */
  fights: boolean;
  /** Whether it has rules that may fire while the hero only stands there, and rules that hear him touch it. */
  acts: boolean;
  feelsTouch: boolean;
  /** Whether it has rules that a hit sets off. */
  feelsHits: boolean;
  /** Every `if` of the rules that a trial may set off. */
  conditions: Condition[];
}

const UNASKED: readonly EventName[] = ['every', 'signal', 'touch', 'end'];
const ASKED: readonly EventName[] = ['interact', 'collect'];
const HIT: readonly EventName[] = ['beforeHurt', 'block', 'hurt', 'death'];

function read(actor: ActorDef): ThingTraits {
  const rules = [...UNASKED, ...ASKED].flatMap((event) => (actor.rulesOn.get(event) ?? []).map(([, rule]) => rule));
  const conditions = rules.flatMap((rule) => [rule.if, ...rule.then.map((action) => action.if)]);
  return {
    actor,
    mustDie: actor.mustDie,
    fights: actor.contact !== undefined || Object.keys(actor.attacks).length > 0 || actor.items.length > 0,
    acts: UNASKED.some((event) => actor.rulesOn.has(event)) || (actor.kind === 'props' && actor.states !== undefined),
    feelsTouch: actor.rulesOn.has('touch'),
    feelsHits: HIT.some((event) => actor.rulesOn.has(event)),
    conditions: [...new Set(conditions)].filter((condition) => typeof condition === 'string'),
  };
}

const byActor = new WeakMap<ActorDef, ThingTraits>();
const latest = new IdCache<ThingTraits>();

export function thingTraitsOf(game: Game, thing: Thing): ThingTraits {
  const actor = actorOf(game, thing);
  let traits = latest.get(thing.id);
  if (traits?.actor === actor) return traits;
  traits = byActor.get(actor) ?? read(actor);
  byActor.set(actor, traits);
  return latest.set(thing.id, traits);
}

/** Whether the hero should kill it: the room waits for its death, or it is on another side and fights. */
export function isEnemy({ game, hero }: Perception, thing: Thing): boolean {
  if (!thing.mortal || thing.faction === hero.faction) return false;
  const { mustDie, fights } = thingTraitsOf(game, thing);
  return mustDie || (fights && thing.faction !== 'neutral');
}

/** A new string is slow to compare, and a thing's condition seldom changes. */
const latestConditions = new IdCache<Pick<Thing, 'phase' | 'state' | 'pose'> & { holding: number; text: string }>();

/** How a thing looks, and which of its rules would fire. While this stays the same, so does the result of a trial. */
export function conditionOf(game: Game, world: World, thing: Thing): string {
  const { conditions } = thingTraitsOf(game, thing);
  let holding = 0;
  if (conditions.length > 0) {
    const scope = ownScope(game, world, thing, heroOf(world));
    for (const condition of conditions) holding = (holding * 2 + Number(scope.holds(condition))) % 0x3fffffff;
  }
  const { phase, state, pose } = thing;
  const last = latestConditions.get(thing.id);
  if (last?.holding === holding && last.phase === phase && last.state === state && last.pose === pose) return last.text;
  return latestConditions.set(thing.id, { phase, state, pose, holding, text: `${phase} ${state} ${pose} ${holding}` })
    .text;
}
