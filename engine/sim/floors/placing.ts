/** Putting a room's placements into the world. */
import type { Placement } from '../../../schemas/room.ts';
import type { Game } from '../../game/game.ts';
import { rollLoot, spawnPrize } from '../loot.ts';
import { heading } from '../math.ts';
import { freshStream, happens, pickWeighted, type Random } from '../random.ts';
import { spawn, spawnItem, standOnGround } from '../spawn.ts';
import { pointOf, terrainOf, type Ground } from '../terrain.ts';
import { face, heroOf, thingByName } from '../things.ts';
import type { Thing, World } from '../world.ts';

/** A room's placements by a key that editing any other placement, or this one's numbers, leaves the same. */
export function keyedPlacements(placements: readonly Placement[]): Map<string, Placement> {
  const keyed = new Map<string, Placement>();
  for (const placement of placements) {
    let key = `${placement.is ?? placement.item ?? placement.loot ?? placement.any}@${placement.at.join()}`;
    while (keyed.has(key)) key += '+';
    keyed.set(key, placement);
  }
  return keyed;
}

/** Lets every placement of the waves so far appear that has not yet had its turn. */
export function placeDue(game: Game, world: World, wakesAt: number): void {
  const state = world.rooms[world.room];
  const done = new Set(state.placed);
  for (const [key, placement] of keyedPlacements(terrainOf(game, world).room.things)) {
    if (placement.wave > state.wave || done.has(key)) continue;
    state.placed.push(key);
    for (const thing of place(game, world, placement, key))
      Object.assign(thing, { placed: key, wakesAt: thing.mortal ? wakesAt : world.tick });
  }
  linkThings(world);
}

/** What is drawn for a placement depends on the seed and the place alone, never on how the hero got there. */
export function place(game: Game, world: World, placement: Placement, key: string): Thing[] {
  const ground = terrainOf(game, world);
  const random = freshStream(world.seed, `placing/${world.floor}/${world.room}/${key}`);
  if (!happens(random, placement.chance)) return [];
  const things = make(game, world, ground, placement, random);
  for (const thing of things) {
    const along = heading(placement.facingDeg);
    face(thing, ground.mirrored ? { x: 0 - along.x, y: along.y } : along);
    standOnGround(game, ground, thing);
    thing.name = placement.name ?? thing.name;
    for (const [name, value] of Object.entries(placement.vars)) thing.vars.set(name, value);
    remember(ground, thing, placement);
  }
  return things;
}

export function remember(ground: Ground, thing: Thing, placement: Placement): void {
  thing.placement = placement;
  thing.idle = placement.idle;
  thing.path = placement.path.map((point) => pointOf(ground, point));
}

function make(game: Game, world: World, ground: Ground, placement: Placement, random: Random): Thing[] {
  const at = pointOf(ground, placement.at);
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
