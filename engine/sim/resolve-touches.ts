/** What comes of bodies overlapping each other and the terrain. */
import type { Game } from '../game/game.ts';
import { anyWorking, isIntangible } from './query-carried-effects.ts';
import { hurtOnContact, stomp } from './combat/contact-damage-and-stomp.ts';
import { canBeHit } from './combat/damage-and-healing.ts';
import { fallIntoVoid, touchTerrain } from './combat/terrain-damage.ts';
import { NO_CAUSES } from './event-types.ts';
import { give } from './give-and-lose-effects.ts';
import { entersBox } from './deterministic-math.ts';
import { FEW, NearbyThings } from './physics/nearby-things.ts';
import { surfaceUnder } from './physics/terrain-surfaces.ts';
import { collect, isPickUp, waitsForInteract } from './collect-pick-ups.ts';
import { traitsOf } from './caches/definition-cache.ts';
import { effectsOf } from './caches/effect-index.ts';
import { terrainOf } from './terrain-grid.ts';
import { actorOf, heroOf, isLiving, thingById } from './thing-accessors.ts';
import type { Thing, World } from './world.ts';
import { rosterOf } from './caches/roster.ts';

/** By faction: whom its contact can hurt. */
type Victims = Map<string, readonly Thing[]>;

/** Whether two things met at any time during the last move. A solid one is met by being pressed against, and a platform by being stood on. */
function met(a: Thing, b: Thing): boolean {
  if (a.riding === b.id || b.riding === a.id) return true;
  const margin = a.solid || b.solid ? 0.5 : 0;
  const x = a.lastX - b.lastX;
  // Most pairs are far apart, and this is much quicker to tell.
  if (Math.abs(x) - Math.abs(a.x - b.x - x) > a.width + b.width + 1) return false;
  const y = a.lastY - b.lastY;
  return (
    entersBox(
      x,
      y,
      a.x - b.x - x,
      a.y - b.y - y,
      (a.width + b.width) / 2 + margin,
      (a.height + b.height) / 2 + margin,
    ) >= 0
  );
}

function meeting(nearby: NearbyThings, thing: Thing): Thing[] {
  const others: Thing[] = [];
  for (let nth = 0, count = nearby.around(thing); nth < count; nth++) {
    const other = nearby.found(nth);
    if (other !== thing && met(thing, other)) others.push(other);
  }
  return others;
}

/** A pack is mostly among its own kind, so it is quicker to ask first whether it meets any of the few others. */
function hurtThoseMet(game: Game, world: World, thing: Thing, nearby: NearbyThings, others: readonly Thing[]): void {
  if (others.length <= FEW) {
    const touched = meetingOf(others, thing);
    // Two are hurt in the order that a search finds them in.
    if (touched.length < 2) {
      nearby.skipQuestions(1);
      if (touched.length === 1) hurtOnContact(game, world, thing, touched[0]);
      return;
    }
  }
  for (const other of meeting(nearby, thing))
    if (other.faction !== thing.faction) hurtOnContact(game, world, thing, other);
}

function meetingOf(others: readonly Thing[], thing: Thing): Thing[] {
  const touched: Thing[] = [];
  for (const other of others) if (met(thing, other)) touched.push(other);
  return touched;
}

function victimsOf({ faction }: Thing, mortals: readonly Thing[], known: Victims): readonly Thing[] {
  let victims = known.get(faction);
  if (!victims) known.set(faction, (victims = mortals.filter((other) => other.faction !== faction)));
  return victims;
}

export function resolveTouches(game: Game, world: World): void {
  const hero = heroOf(world);
  const roster = rosterOf(game, world);
  const living = world.things.every(isLiving) ? world.things.slice() : world.things.filter(isLiving);
  const isAll = living.length === roster.count;
  const touching = isAll ? roster.touching : roster.touching.filter(isLiving);
  const mortals = isAll ? roster.mortal : roster.mortal.filter(isLiving);
  const nearby = new NearbyThings(living);
  let victims: Victims | undefined;
  // Stomps come first, so that what is stomped doesn't hurt in the same tick.
  for (const thing of isAll ? roster.stomping : roster.stomping.filter(isLiving))
    if (traitsOf(game, thing).stomps || anyWorking(thing, effectsOf(game, thing).stomping))
      stomp(game, world, thing, meeting(nearby, thing));
  for (const thing of touching) {
    const { hurtsOnContact, hearsTouch, pickUp } = traitsOf(game, thing);
    if (hurtsOnContact && !thing.idle && isLiving(thing))
      hurtThoseMet(game, world, thing, nearby, victimsOf(thing, mortals, (victims ??= new Map())));
    if (hearsTouch || anyWorking(thing, effectsOf(game, thing).hearsTouch))
      touch(game, world, thing, meeting(nearby, thing));
    if (!pickUp && thing.item === null) continue;
    if (world.tick >= thing.wakesAt && isLiving(hero) && met(thing, hero) && !waitsForInteract(game, world, thing))
      collect(game, world, thing);
  }
  const terrain = terrainOf(game, world);
  if (game.side) for (const thing of living) fallIntoVoid(game, world, terrain, thing);
  if (terrain.hurts) for (const thing of mortals) if (canBeHit(thing)) touchTerrain(game, world, terrain, thing);
  if (!terrain.surfaces) return;
  for (const thing of mortals) {
    const status = canBeHit(thing) ? surfaceUnder(game, terrain, thing)?.status : undefined;
    if (status !== undefined) give(game, world, thing, status);
  }
}

/**
 * Whether a thing sets off the "touch" rules of one with no life. Scenery that is placed together stays quiet, so a
 * goal isn't reached by the lamp beside it; nor is it by a dropped coin, or by what circles the hero.
 */
function setsOffTouch(game: Game, thing: Thing): boolean {
  if (thing.mortal) return true;
  const { pushable, followsHero } = actorOf(game, thing);
  if (isPickUp(game, thing) || followsHero) return false;
  return pushable !== undefined || Math.abs(thing.x - thing.home.x) + Math.abs(thing.y - thing.home.y) > 0.5;
}

function touch(game: Game, world: World, thing: Thing, others: readonly Thing[]): void {
  const passesThrough = (other: Thing): boolean =>
    thing.faction !== other.faction &&
    thing.faction !== 'neutral' &&
    other.faction !== 'neutral' &&
    (isIntangible(game, thing) || isIntangible(game, other));
  const isActive = setsOffTouch(game, thing);
  const touching = others.filter((other) => (isActive || setsOffTouch(game, other)) && !passesThrough(other));
  if (touching.length === 0 && thing.touching.length === 0) return;
  const left = new Set(thing.touching);
  for (const other of touching)
    if (!left.delete(other.id)) world.queue.push({ on: 'touch', self: thing, other, causes: NO_CAUSES });
  for (const id of left)
    world.queue.push({ on: 'leave', self: thing, other: thingById(world, id) ?? null, causes: NO_CAUSES });
  thing.touching = touching.map((other) => other.id);
}
