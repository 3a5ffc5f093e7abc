/** What comes of bodies overlapping each other and the terrain. */
import type { Game } from '../game/game.ts';
import { anyWorking, calms, isIntangible } from './carried-effects.ts';
import { isOpponent, knockBack } from './combat/release.ts';
import { canBeHit, damage, kill } from './combat/damage.ts';
import { cueThing, NO_CAUSES } from './events.ts';
import { direction, entersBox } from './math.ts';
import { falls, launch } from './physics/bodies.ts';
import { NearbyThings } from './physics/nearby-things.ts';
import { firstCell, lastCell } from './physics/fit-and-sight.ts';
import { collect } from './pick-ups.ts';
import { ownScope } from './rules/scope.ts';
import { removeThing } from './spawn.ts';
import { cellAt, HURTS, SOLID, terrainOf, type RoomTerrain } from './terrain.ts';
import { actorOf, creditOf, facingOf, heroOf, isLiving } from './things.ts';
import { toTicks } from './ticks.ts';
import { effectsOf, traitsOf } from './speed/definition-cache.ts';
import type { Thing, World } from './world.ts';

/** Feet this far below a head, in pixels, still come from above. */
const STOMP_GRACE = 4;
/** The ticks between two hurts by terrain. */
const TERRAIN_GAP = 30;
/** Terrain harms only a body that is this far into it, in pixels. */
const TERRAIN_GRACE = 3;

/** Whether two things met at any time during the last move. A solid one is met by being pressed against. */
function met(a: Thing, b: Thing): boolean {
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
  return nearby.around(thing).filter((other) => other !== thing && met(thing, other));
}

export function resolveTouches(game: Game, world: World): void {
  const hero = heroOf(world);
  const living = world.things.every(isLiving) ? world.things.slice() : world.things.filter(isLiving);
  const nearby = new NearbyThings(living);
  // Stomps are settled first, so that what is stomped doesn't hurt in the same tick.
  for (const thing of living) if (traitsOf(game, thing).stomps) stomp(game, world, thing, meeting(nearby, thing));
  for (const thing of living) {
    const { hurtsOnContact, hearsTouch, pickUp } = traitsOf(game, thing);
    if (hurtsOnContact && !thing.idle && isLiving(thing))
      for (const other of nearby.around(thing))
        if (other.faction !== thing.faction && met(thing, other)) hurtOnContact(game, world, thing, other);
    if (hearsTouch || anyWorking(thing, effectsOf(game, thing).hearsTouch))
      touch(game, world, thing, meeting(nearby, thing));
    if (!pickUp && thing.item === null) continue;
    if (thing.offer === 0 && world.tick >= thing.wakesAt && isLiving(hero) && met(thing, hero))
      collect(game, world, thing);
  }
  const terrain = terrainOf(game, world);
  if (game.side) for (const thing of living) fallIntoVoid(world, terrain, thing);
  if (terrain.hurts) for (const thing of living) if (canBeHit(thing)) touchTerrain(game, world, terrain, thing);
}

function stomp(game: Game, world: World, thing: Thing, others: readonly Thing[]): void {
  if (thing.y <= thing.lastY || isIntangible(game, thing)) return;
  const feet = thing.lastY + thing.height / 2;
  const victims = others.filter(
    (other) =>
      actorOf(game, other).stompable &&
      isOpponent(game, thing.faction, other) &&
      feet <= other.lastY - other.height / 2 + STOMP_GRACE,
  );
  if (victims.length === 0) return;
  for (const victim of victims) kill(victim, creditOf(game, thing));
  launch(thing, -(actorOf(game, thing).stomp?.bounce ?? 0));
  cueThing(game, world, thing, 'stomp');
}

function hurtOnContact(game: Game, world: World, thing: Thing, other: Thing): void {
  const { contact } = actorOf(game, thing);
  const timer = `contact ${other.id}`;
  if (!contact || !isOpponent(game, thing.faction, other) || calms(game, other, thing)) return;
  if (world.tick < Math.max(thing.timers.get(timer) ?? 0, other.immuneUntil)) return;
  thing.timers.set(timer, world.tick + toTicks(contact.everyMs));
  const scope = ownScope(game, world, thing, other);
  const lost = damage(game, world, other, scope.number(contact.damage), scope.credit);
  if (lost === null) return;
  knockBack(
    game,
    other,
    direction({ x: thing.lastX, y: thing.lastY }, { x: other.lastX, y: other.lastY }, facingOf(thing)),
    scope.number(contact.knockback),
  );
  world.queue.push({ on: 'hit', self: thing, other, amount: lost, causes: NO_CAUSES });
}

/** Only actors touch: a goal isn't reached by the lamp beside it. */
function touch(game: Game, world: World, thing: Thing, others: readonly Thing[]): void {
  const passesThrough = (other: Thing): boolean =>
    thing.faction !== other.faction &&
    thing.faction !== 'neutral' &&
    other.faction !== 'neutral' &&
    (isIntangible(game, thing) || isIntangible(game, other));
  const touching = others.filter((other) => (thing.mortal || other.mortal) && !passesThrough(other));
  if (touching.length === 0 && thing.touching.length === 0) return;
  const before = new Set(thing.touching);
  for (const other of touching)
    if (!before.has(other.id)) world.queue.push({ on: 'touch', self: thing, other, causes: NO_CAUSES });
  thing.touching = touching.map((other) => other.id);
}

function fallIntoVoid(world: World, terrain: RoomTerrain, thing: Thing): void {
  if (thing.y - thing.height / 2 <= terrain.height * terrain.tileSize) return;
  if (thing.mortal) kill(thing, null);
  else removeThing(world, thing);
}

function touchTerrain(game: Game, world: World, terrain: RoomTerrain, thing: Thing): void {
  if (traitsOf(game, thing).flies) return;
  // The box covers the whole way moved along each axis, and a sliver more for solid terrain that is pressed against.
  const x = (thing.x + thing.lastX) / 2;
  const y = (thing.y + thing.lastY) / 2;
  const width = thing.width + Math.abs(thing.x - thing.lastX) + 1;
  const height = thing.height + Math.abs(thing.y - thing.lastY) + 1;
  const right = lastCell(terrain, x, width);
  const bottom = lastCell(terrain, y, height);
  for (let row = firstCell(terrain, y, height); row <= bottom; row++) {
    for (let column = firstCell(terrain, x, width); column <= right; column++) {
      const cell = cellAt(terrain, column, row);
      if (!(cell & HURTS)) continue;
      const grace = cell & SOLID ? -0.5 : Math.min(TERRAIN_GRACE, thing.width / 4, thing.height / 4);
      const [centreX, centreY] = [(column + 0.5) * terrain.tileSize, (row + 0.5) * terrain.tileSize];
      const [halfWidth, halfHeight] = [
        (terrain.tileSize + thing.width) / 2 - grace,
        (terrain.tileSize + thing.height) / 2 - grace,
      ];
      if (
        entersBox(
          thing.lastX - centreX,
          thing.lastY - centreY,
          thing.x - thing.lastX,
          thing.y - thing.lastY,
          halfWidth,
          halfHeight,
        ) < 0
      )
        continue;
      harmByTerrain(game, world, thing, terrain.tileset.legend[Array.from(terrain.rows[row])[column]]);
    }
  }
}

function harmByTerrain(game: Game, world: World, thing: Thing, terrain: { kills: boolean; damage: number }): void {
  if (terrain.kills) kill(thing, null);
  if (world.tick < Math.max(thing.timers.get('terrain') ?? 0, thing.immuneUntil)) return;
  thing.timers.set('terrain', world.tick + TERRAIN_GAP);
  // A hop out of spikes gives the player a way off them.
  if (damage(game, world, thing, terrain.damage, null) && falls(game, thing)) launch(thing, -0.8 * thing.stats.jump);
}
