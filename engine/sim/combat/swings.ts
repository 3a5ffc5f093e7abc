/** An attack from its start, through its wind-up, to its last release. */
import type { Attack } from '../../../schemas/attack.ts';
import type { Game } from '../../game/game.ts';
import { carriedBy } from '../carry.ts';
import { cueThing, NO_CAUSES, playCue } from '../events.ts';
import { direction } from '../math.ts';
import { falls } from '../physics/bodies.ts';
import { runActions } from '../rules/actions.ts';
import type { Scope } from '../rules/scope.ts';
import { actorOf, creditOf, face, facingOf, isLiving, thingById } from '../things.ts';
import { timerOf } from '../speed/timer-keys.ts';
import { toTicks } from '../time.ts';
import type { Effort, Point, Swing, Thing, World } from '../world.ts';
import { effortScope, release, sweepStrike } from './blows.ts';

/** The ticks that the animation of a release shows for. */
const RELEASE_SHOWS = 15;
/** The ticks between two cues of an attack that can't be paid for. */
const UNPAID_GAP = 30;

/** An attack that a thing has. `what` is its name, or the id of the item that it comes from. */
export interface Option {
  attack: Attack;
  what: string;
  item: string | null;
  charge?: number;
}

/** The next use of an attack, in the scope of its expressions. */
export function nextEffort(
  game: Game,
  world: World,
  thing: Thing,
  { attack, what, item, charge = 0 }: Option,
): { effort: Effort; scope: Scope } {
  const { vars } = game.effects.get(item ?? '') ?? actorOf(game, thing);
  const count = ((carriedBy(thing, item) ?? thing).timers.get(timerOf('count', what)) ?? 0) + 1;
  const effort = {
    blow: attack,
    from: creditOf(game, thing, item),
    vars,
    count,
    charge,
    step: 0,
    gained: false,
    causes: NO_CAUSES,
  };
  return { effort, scope: effortScope(game, world, effort, thing, thingById(world, thing.target) ?? null) };
}

export function canPay(scope: Scope, attack: Attack): boolean {
  return Object.entries(attack.cost).every(([pool, cost]) =>
    pool === 'life' ? scope.self.stats.life > scope.number(cost) : scope.self.stats[pool] >= scope.number(cost),
  );
}

/** Starts an attack at a point if it may, and returns whether it did. `timer` is the one that its delay runs on. */
export function startSwing(
  game: Game,
  world: World,
  thing: Thing,
  option: Option,
  aim: Point,
  timer: string | null,
): boolean {
  const { attack, what, item } = option;
  const { effort, scope } = nextEffort(game, world, thing, option);
  if (world.tick < (thing.timers.get(timerOf('attack', what)) ?? 0) || !scope.holds(attack.if)) return false;
  if (!canPay(scope, attack)) {
    if (world.tick >= (thing.timers.get('unpaid') ?? 0)) cueThing(game, world, thing, 'unpaid');
    thing.timers.set('unpaid', world.tick + UNPAID_GAP);
    return false;
  }
  const costs = Object.entries(attack.cost).map(([pool, cost]) => [pool, Math.max(0, scope.number(cost))] as const);
  for (const [pool, cost] of costs) thing.stats[pool] = thing.stats[pool] - cost || 0;
  const least = item === null ? undefined : actorOf(game, thing).wields;
  const windUp = toTicks(Math.max(scope.number(attack.windUpMs), least?.windUpMs ?? 0));
  const delay = toTicks(Math.max(scope.number(attack.delayMs), least?.delayMs ?? 0));
  const cooldown = toTicks(scope.number(attack.cooldownMs));
  if (timer !== null) thing.timers.set(timer, world.tick + Math.max(delay, windUp));
  if (cooldown > 0) thing.timers.set(timerOf('attack', what), world.tick + cooldown);
  scope.situation.memory.timers.set(timerOf('count', what), effort.count);
  face(thing, direction(thing, aim));
  const releasesLeft = attack.burst ? Math.max(1, scope.number(attack.burst.count)) : 1;
  thing.swings.push({
    attack,
    effort,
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
    other: scope.situation.other ?? null,
    count: effort.count,
    charge: effort.charge,
    item,
    causes: NO_CAUSES,
  });
  if (windUp > 0) {
    thing.acting = { animation: 'windUp', since: world.tick, until: world.tick + windUp };
    if (attack.windUpCue) playCue(world, attack.windUpCue, thing);
    else cueThing(game, world, thing, 'windUp');
  }
  return true;
}

/** Points the attacks that follow their target at where it now is. */
export function trackAim(thing: Thing, aim: Point): void {
  for (const swing of thing.swings) {
    if (!swing.attack.tracks || swing.releasesLeft < 1) continue;
    swing.aim = { x: aim.x, y: aim.y };
    swing.along = direction(thing, aim, swing.along);
    face(thing, swing.along);
  }
}

/** While a thing lunges, the lunge replaces its own movement. */
export function steerLunge(game: Game, world: World, thing: Thing): void {
  for (const { attack, along, lungesUntil } of thing.swings) {
    if (!attack.lunge || world.tick >= lungesUntil) continue;
    thing.vx = along.x * attack.lunge.speed;
    if (!falls(game, thing)) thing.vy = along.y * attack.lunge.speed;
  }
}

export function releaseAttacks(game: Game, world: World): void {
  if (!world.things.some((thing) => thing.swings.length > 0)) return;
  // A thing whose life ran out earlier in this stage still releases, so that who strikes first doesn't depend on ids.
  for (const thing of world.things.filter((other) => other.swings.length > 0 && isLiving(other))) {
    for (const swing of thing.swings) advance(game, world, thing, swing);
    thing.swings = thing.swings.filter((swing) => swing.releasesLeft >= 1 || world.tick + 1 < swing.lungesUntil);
  }
}

function advance(game: Game, world: World, thing: Thing, swing: Swing): void {
  const { attack, effort } = swing;
  const due = swing.releasesLeft >= 1 && world.tick >= swing.releasesAt;
  if (!due && world.tick >= swing.lungesUntil) return;
  const scope = effortScope(game, world, effort, thing, thingById(world, thing.target) ?? null);
  if (!due) {
    sweepStrike(scope, thing, effort, swing.along, swing.struck);
    return;
  }
  const lunge = attack.lunge ? toTicks(attack.lunge.forMs) : 0;
  swing.struck = [];
  swing.lungesUntil = world.tick + 1 + lunge;
  thing.acting = { animation: attack.animation, since: world.tick, until: world.tick + Math.max(RELEASE_SHOWS, lunge) };
  if (attack.cue) playCue(world, attack.cue, thing);
  else cueThing(game, world, thing, 'attack');
  release(scope, thing, effort, swing.along, swing.aim, swing.struck);
  runActions(scope, attack.then);
  swing.releasesLeft -= 1;
  if (!attack.burst) return;
  swing.releasesAt = world.tick + Math.max(1, toTicks(scope.number(attack.burst.everyMs)));
  swing.effort = { ...effort, step: effort.step + 1 };
}
