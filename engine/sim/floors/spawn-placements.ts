/** Putting a room's placements into the world. */
import type { Placement } from '../../../schemas/room.ts';
import type { Game } from '../../game/game.ts';
import { cueThing } from '../play-cues.ts';
import { rollLoot, spawnPrize } from '../loot.ts';
import { distance, heading } from '../deterministic-math.ts';
import { cellIndex, stepsTo } from '../movers/pathfinding.ts';
import { teleport } from '../physics/body-basics.ts';
import { fits } from '../physics/fit-and-overlap.ts';
import { freshStream, happens, pickWeighted, type Random } from '../random.ts';
import { spawn, spawnItem, standOnGround } from '../spawn.ts';
import { centreOf, HURTS, PIT, pointOf, SOLID, terrainOf, type RoomTerrain } from '../terrain-grid.ts';
import { actorOf, face, heroOf, thingByName } from '../thing-accessors.ts';
import type { Point, Thing, World } from '../world.ts';

/** In tiles. */
const WAVE_GAP = 3;

/** Keys each placement by what it is and where, so that a key survives edits to its numbers and to other placements. */
export function keyedPlacements(placements: readonly Placement[]): Map<string, Placement> {
  const keyed = new Map<string, Placement>();
  for (const placement of placements) {
    let key = `${placement.is ?? placement.item ?? placement.loot ?? placement.any}@${placement.at.join()}`;
    while (keyed.has(key)) key += '+';
    keyed.set(key, placement);
  }
  return keyed;
}

/** Makes the things of this wave and earlier ones, except those that have already been placed. */
export function placeDue(game: Game, world: World, wakesAt: number): void {
  const state = world.rooms[world.room];
  const done = new Set(state.placed);
  for (const [key, placement] of keyedPlacements(terrainOf(game, world).room.things)) {
    if (placement.wave > state.wave || done.has(key)) continue;
    state.placed.push(key);
    for (const thing of place(game, world, placement, key)) {
      Object.assign(thing, { placed: key, origin: key, wakesAt: thing.mortal ? wakesAt : world.tick });
      if (placement.wave === 1) continue;
      if (!game.side && actorOf(game, thing).mustDie) keepFromHero(game, world, thing);
      cueThing(game, world, thing, 'arrive');
    }
  }
  linkThings(world);
}

/** An enemy of a later wave that would appear too near the hero is moved to the nearest cell that is far enough. */
function keepFromHero(game: Game, world: World, enemy: Thing): void {
  const terrain = terrainOf(game, world);
  const isApart = (at: Point): boolean => distance(at, heroOf(world)) > WAVE_GAP * terrain.tileSize;
  if (isApart(enemy)) return;
  const mask = SOLID | PIT | HURTS;
  const taken = new Set(
    world.things.filter((thing) => thing.solid || thing.mortal).map((thing) => cellIndex(terrain, thing)),
  );
  const steps = stepsTo(terrain, cellIndex(terrain, enemy), mask);
  const centre = (cell: number): Point => centreOf(terrain, cell % terrain.width, Math.floor(cell / terrain.width));
  const nearest = [...steps.keys()]
    .filter((cell) => steps[cell] > 0 && !taken.has(cell))
    .sort((a, b) => steps[a] - steps[b])
    .map(centre)
    .find((at) => isApart(at) && fits(terrain, at.x, at.y, enemy, mask));
  if (!nearest) return;
  teleport(enemy, nearest);
  enemy.home = nearest;
}

/** Makes a placement's things. Its random choices depend only on the seed and the place, not on earlier play. */
export function place(game: Game, world: World, placement: Placement, key: string): Thing[] {
  const terrain = terrainOf(game, world);
  const random = freshStream(world.seed, `placing/${world.floor}/${world.room}/${key}`);
  if (!happens(random, placement.chance)) return [];
  const things = make(game, world, terrain, placement, random);
  for (const thing of things) {
    faceAsPlaced(terrain, thing, placement);
    standOnGround(game, terrain, thing);
    thing.name = placement.name ?? thing.name;
    for (const [name, value] of Object.entries(placement.vars)) thing.vars.set(name, value);
    applyPlacement(terrain, thing, placement);
  }
  return things;
}

export function faceAsPlaced(terrain: RoomTerrain, thing: Thing, placement: Placement): void {
  const along = heading(placement.facingDeg);
  face(thing, terrain.mirrored ? { x: 0 - along.x, y: along.y } : along);
}

export function applyPlacement(terrain: RoomTerrain, thing: Thing, placement: Placement): void {
  thing.placement = placement;
  thing.idle = placement.idle;
  thing.path = placement.path.map((point) => pointOf(terrain, point));
}

function make(game: Game, world: World, terrain: RoomTerrain, placement: Placement, random: Random): Thing[] {
  const at = pointOf(terrain, placement.at);
  if (placement.item !== undefined) return [spawnItem(game, world, placement.item, at)];
  if (placement.loot !== undefined)
    return rollLoot(game, world, placement.loot, heroOf(world), random).flatMap(
      (prize) => spawnPrize(game, world, prize, at) ?? [],
    );
  const actor = game.actors.get(placement.is ?? pickEnemy(game, world, placement.any, random) ?? '');
  return actor ? [spawn(game, world, actor, at, { stats: placement.stats })] : [];
}

function pickEnemy(game: Game, world: World, tag: string | undefined, random: Random): string | undefined {
  const enemies = Object.entries(game.floors.get(world.floor ?? '')?.enemies ?? {});
  const suited = enemies.filter(([id]) => tag === 'enemy' || game.actors.get(id)?.tags.includes(tag ?? ''));
  return pickWeighted(random, suited, ([, weight]) => weight)?.[0];
}

export function linkThings(world: World): void {
  for (const thing of world.things) {
    const name = thing.placement?.link;
    thing.link = name === undefined ? 0 : (thingByName(world, name)?.id ?? thing.link);
  }
}
