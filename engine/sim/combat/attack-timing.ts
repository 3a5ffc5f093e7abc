/** An attack from its start, through its wind-up, to its last release. */
import type { Attack } from '../../../schemas/attack.ts';
import type { Game } from '../../game/game.ts';
import { carriedBy } from '../query-carried-effects.ts';
import { NO_CAUSES } from '../event-types.ts';
import { cueThing, playCue } from '../play-cues.ts';
import { direction } from '../deterministic-math.ts';
import { fallAxisOf } from '../physics/gravity-direction.ts';
import { runActions } from '../rules/run-actions.ts';
import type { Scope } from '../rules/expression-scope.ts';
import { actorOf, creditOf, face, facingOf, isLiving, thingById } from '../thing-accessors.ts';
import { timerOf } from '../caches/timer-key-strings.ts';
import { toTicks } from '../ticks-and-ms.ts';
import type { AttackInstance, Point, ActiveAttack, Thing, World } from '../world.ts';
import { changed, changesOf } from './attack-modifiers.ts';
import { NO_TAGS } from './hit-type-and-tags.ts';
import { attackScope } from './land-hit.ts';
import { newInstance, release, sweepStrike } from './release-attack.ts';
import { shallowInstance } from '../caches/same-shape-copies.ts';
import { rosterOf } from '../caches/roster.ts';

/** The ticks that the animation of a release shows for. */
const RELEASE_SHOWS = 15;
/** The ticks between two cues of an attack that can't be paid for. */
const UNPAID_GAP = 30;

/** An attack that a thing has. `what` is its name, or the id of the item that it comes from. */
export interface AttackOption {
  attack: Attack;
  what: string;
  item: string | null;
  charge?: number;
  /** For an attack straight up or down in a side view. */
  vertical?: 'up' | 'down';
}

const OF_A_WEAPON: readonly string[] = ['weapon'];

/** The next use of an attack, in the scope of its expressions. */
export function nextInstance(
  game: Game,
  world: World,
  thing: Thing,
  { attack, what, item, charge = 0, vertical }: AttackOption,
): { instance: AttackInstance; scope: Scope } {
  const { vars } = game.effects.get(item ?? '') ?? actorOf(game, thing);
  const count = ((carriedBy(thing, item) ?? thing).timers.get(timerOf('count', what)) ?? 0) + 1;
  const instance = newInstance(attack, creditOf(game, thing, item), vars, NO_CAUSES);
  instance.count = count;
  instance.charge = charge;
  const tags = item === null ? NO_TAGS : OF_A_WEAPON;
  instance.changes = changesOf(game, world, thing, instance, vertical ? [...tags, vertical] : tags);
  return { instance, scope: attackScope(game, world, instance, thing, thingById(world, thing.target) ?? null) };
}

function costsOf(scope: Scope, attack: Attack, { changes }: AttackInstance): [pool: string, cost: number][] {
  return Object.entries(attack.cost).map(([pool, cost]) => [pool, changed(changes, 'cost', scope.number(cost))]);
}

function canAfford({ stats }: Thing, costs: readonly [string, number][]): boolean {
  return costs.every(([pool, cost]) => (pool === 'life' ? stats.life > cost : stats[pool] >= cost));
}

export function canPay(game: Game, world: World, thing: Thing, option: AttackOption): boolean {
  const { instance, scope } = nextInstance(game, world, thing, option);
  return canAfford(thing, costsOf(scope, option.attack, instance));
}

/** How many times as often as it is written an attack comes. */
export function rateOf({ changes }: AttackInstance): number {
  return Math.max(0.01, changed(changes, 'rate', 1));
}

/** Sets a timer. At a changed rate it keeps the part of a tick that was left over, so that the rate is exact. */
function waitFor(world: World, thing: Thing, timer: string, ticks: number): void {
  const due = thing.timers.get(timer) ?? -Infinity;
  thing.timers.set(timer, (world.tick - due < 1 ? due : world.tick) + ticks);
}

/** Starts an attack at a point if it may, and returns whether it did. `timer` is the one that its delay runs on. */
export function startAttack(
  game: Game,
  world: World,
  thing: Thing,
  option: AttackOption,
  aim: Point,
  timer: string | null,
): boolean {
  const { attack, what, item } = option;
  const { instance, scope } = nextInstance(game, world, thing, option);
  if (world.tick < (thing.timers.get(timerOf('attack', what)) ?? 0) || !scope.holds(attack.if)) return false;
  const costs = costsOf(scope, attack, instance);
  if (!canAfford(thing, costs)) {
    if (world.tick >= (thing.timers.get('unpaid') ?? 0)) cueThing(game, world, thing, 'unpaid');
    thing.timers.set('unpaid', world.tick + UNPAID_GAP);
    return false;
  }
  for (const [pool, cost] of costs) thing.stats[pool] = thing.stats[pool] - Math.max(0, cost) || 0;
  instance.key = ++world.attacks;
  const rate = rateOf(instance);
  const ticksOf = (name: 'windUpMs' | 'delayMs'): number =>
    toTicks(changed(instance.changes, name, scope.number(attack[name]))) / rate;
  const exactWindUp = ticksOf('windUpMs');
  const windUp = Math.floor(exactWindUp);
  const cooldown = toTicks(scope.number(attack.cooldownMs)) / rate;
  if (timer !== null) waitFor(world, thing, timer, Math.max(ticksOf('delayMs'), exactWindUp));
  if (cooldown > 0) waitFor(world, thing, timerOf('attack', what), cooldown);
  scope.context.memory.timers.set(timerOf('count', what), instance.count);
  face(thing, direction(thing, aim));
  const releasesLeft = attack.burst ? Math.max(1, scope.number(attack.burst.count)) : 1;
  thing.activeAttacks.push({
    attack,
    instance,
    aim,
    along: facingOf(thing),
    releasesAt: world.tick + windUp,
    releasesLeft,
    lungesUntil: 0,
    struck: [],
  });
  world.events.push({ type: 'attack', from: thing, what });
  world.queue.push({
    on: 'attack',
    self: thing,
    other: scope.context.other ?? null,
    count: instance.count,
    charge: instance.charge,
    item,
    attack: instance,
    causes: NO_CAUSES,
  });
  if (windUp > 0) {
    thing.acting = { animation: 'windUp', since: world.tick, until: world.tick + windUp };
    if (attack.windUpCue) playCue(world, attack.windUpCue, thing);
    else cueThing(game, world, thing, 'windUp');
  }
  return true;
}

/** Drops the attacks and the charges that a thing has begun. */
export function interrupt(thing: Thing): void {
  for (const active of thing.activeAttacks) active.releasesLeft = active.lungesUntil = 0;
  thing.activeAttacks = [];
  thing.acting = null;
  for (const use of thing.uses.values()) use.chargingSince = -1;
}

/** Points the attacks that follow their target at where it now is. */
export function trackAim(thing: Thing, aim: Point): void {
  for (const active of thing.activeAttacks) {
    if (!active.attack.tracks || active.releasesLeft < 1) continue;
    active.aim = { x: aim.x, y: aim.y };
    active.along = direction(thing, aim, active.along);
    face(thing, active.along);
  }
}

/** While a thing lunges, the lunge replaces its own movement. */
export function steerLunge(game: Game, world: World, thing: Thing): void {
  for (const { attack, along, lungesUntil } of thing.activeAttacks) {
    if (!attack.lunge || world.tick >= lungesUntil) continue;
    const falling = fallAxisOf(game, thing);
    if (falling !== 'x') thing.vx = along.x * attack.lunge.speed;
    if (falling !== 'y') thing.vy = along.y * attack.lunge.speed;
  }
}

export function releaseAttacks(game: Game, world: World): void {
  const { deciding } = rosterOf(game, world);
  if (!deciding.some((thing) => thing.activeAttacks.length > 0)) return;
  // A thing whose life ran out earlier in this stage still releases, so that who strikes first doesn't depend on ids.
  for (const thing of deciding.filter((other) => other.activeAttacks.length > 0 && isLiving(other))) {
    for (const active of thing.activeAttacks) advance(game, world, thing, active);
    thing.activeAttacks = thing.activeAttacks.filter(
      (active) => active.releasesLeft >= 1 || world.tick + 1 < active.lungesUntil,
    );
  }
}

function advance(game: Game, world: World, thing: Thing, active: ActiveAttack): void {
  const { attack, instance } = active;
  const due = active.releasesLeft >= 1 && world.tick >= active.releasesAt;
  if (!due && world.tick >= active.lungesUntil) return;
  const scope = attackScope(game, world, instance, thing, thingById(world, thing.target) ?? null);
  if (!due) {
    sweepStrike(scope, thing, instance, active.along, active.struck);
    return;
  }
  const lunge = attack.lunge ? toTicks(attack.lunge.forMs) : 0;
  active.struck = [];
  active.lungesUntil = world.tick + 1 + lunge;
  thing.acting = { animation: attack.animation, since: world.tick, until: world.tick + Math.max(RELEASE_SHOWS, lunge) };
  if (attack.cue) playCue(world, attack.cue, thing);
  else cueThing(game, world, thing, 'attack');
  release(scope, thing, instance, active.along, active.aim, active.struck);
  runActions(scope, attack.then);
  active.releasesLeft -= 1;
  if (!attack.burst) return;
  active.releasesAt =
    world.tick + Math.max(1, Math.round(toTicks(scope.number(attack.burst.everyMs)) / rateOf(instance)));
  active.instance = shallowInstance(instance);
  active.instance.step += 1;
}
