/** Bodies that hurt by touching, and those that kill by landing on top. */
import type { Contact } from '../../../schemas/attack.ts';
import type { BasicAttack } from '../../../schemas/basic-attack.ts';
import type { Game } from '../../game/game.ts';
import { calms, isIntangible, stompOf } from '../query-carried-effects.ts';
import { NO_CAUSES } from '../event-types.ts';
import { cueThing } from '../play-cues.ts';
import { direction } from '../deterministic-math.ts';
import { nearestIn } from '../physics/fit-and-overlap.ts';
import { isRecoiling, launch } from '../physics/knockback-and-launch.ts';
import { actorOf, creditOf, facingOf } from '../thing-accessors.ts';
import { toTicks } from '../ticks-and-ms.ts';
import type { Thing, World } from '../world.ts';
import { changesOf } from './attack-modifiers.ts';
import { kill } from './damage-and-healing.ts';
import { hitOf, land } from './land-hit.ts';
import { isOpponent, newInstance } from './release-attack.ts';
import { isTurned } from '../physics/gravity-direction.ts';

/** Feet this far below a head, in pixels, still come from above. */
const STOMP_GRACE = 4;
/** For this many ticks after a stomp, while he bounces clear, what it left behind doesn't hurt him. */
const BOUNCES_CLEAR = 12;
const BY_CONTACT: readonly string[] = ['contact'];
const BY_STOMP: readonly string[] = ['stomp'];

export function stomp(game: Game, world: World, thing: Thing, others: readonly Thing[]): void {
  if (thing.y <= thing.lastY || isIntangible(game, thing) || isRecoiling(world, thing) || isTurned(game, thing)) return;
  const feet = thing.lastY + thing.height / 2;
  const victims = others.filter(
    (other) =>
      actorOf(game, other).stompable &&
      isOpponent(game, thing.faction, other) &&
      feet <= other.lastY - other.height / 2 + STOMP_GRACE,
  );
  if (victims.length === 0) return;
  const { bounce = 0, damage } = stompOf(game, thing) ?? {};
  for (const victim of victims) {
    if (damage === undefined) kill(victim, creditOf(game, thing));
    else hitByStomp(game, world, thing, victim, damage);
    victim.timers.set('stompedOn', world.tick);
  }
  thing.timers.set('stomped', world.tick);
  launch(thing, -bounce);
  cueThing(game, world, thing, 'stomp');
}

function hitByStomp(game: Game, world: World, thing: Thing, victim: Thing, damage: number): void {
  const instance = newInstance({ damage, knockback: 0, gain: {} }, creditOf(game, thing), {}, NO_CAUSES);
  instance.changes = changesOf(game, world, thing, instance, BY_STOMP);
  const hit = hitOf(instance, 'stomp', victim);
  hit.at = nearestIn(victim, thing);
  hit.along = { x: 0, y: 1 };
  land(game, world, instance, hit, damage, thing);
}

const asAttacks = new WeakMap<Contact, BasicAttack>();

export function hurtOnContact(game: Game, world: World, thing: Thing, other: Thing): void {
  const { contact, vars } = actorOf(game, thing);
  const timer = `contact ${other.id}`;
  if (!contact || !isOpponent(game, thing.faction, other) || calms(game, other, thing)) return;
  if (world.tick < Math.max(thing.timers.get(timer) ?? 0, other.immuneUntil)) return;
  const stomped = other.timers.get('stomped') ?? -Infinity;
  // What was stomped may have spawned this thing, or may have survived.
  const isLeftByStomp = thing.born >= stomped || thing.timers.get('stompedOn') === stomped;
  if (isLeftByStomp && world.tick < stomped + BOUNCES_CLEAR) return;
  thing.timers.set(timer, world.tick + toTicks(contact.everyMs));
  if (!asAttacks.has(contact)) asAttacks.set(contact, { ...contact, gain: {} });
  const instance = newInstance(asAttacks.get(contact) as BasicAttack, creditOf(game, thing), vars, NO_CAUSES);
  instance.changes = changesOf(game, world, thing, instance, BY_CONTACT);
  const hit = hitOf(instance, 'contact', other);
  hit.at = nearestIn(other, thing);
  hit.along = direction({ x: thing.lastX, y: thing.lastY }, { x: other.lastX, y: other.lastY }, facingOf(thing));
  land(game, world, instance, hit, contact.damage, thing);
}
