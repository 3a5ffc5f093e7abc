/** What a player could still try where a search gave up. */
import type { ActorDef, Game } from '../game/game.ts';
import { actorOf, carriedBy, heroOf, thingById, type Thing, type World } from '../sim/index.ts';
import { spawnsAndExitsOf } from '../content/checks/playable/list-spawns-and-exits.ts';
import { exitApproachOf } from './list-exits-and-pick-ups.ts';
import { giftOf } from './map/gains.ts';
import { LinkedRooms } from './map/linked-rooms.ts';

/** One phrase about all of some ids, or none if there are none. */
export function named(words: (names: string) => string, ids: readonly string[]): string[] {
  return ids.length > 0 ? [words([...new Set(ids)].map((id) => `"${id}"`).join(' or '))] : [];
}

/** The items that lie in the level and might open a way, but that he doesn't have. */
function itemsLeft(game: Game, world: World): string[] {
  return new LinkedRooms(game, world).rooms
    .flatMap(({ terrain }) => terrain.room.things.flatMap((placement) => giftOf(game, placement)?.names ?? []))
    .filter((name) => game.effects.has(name) && !carriedBy(heroOf(world), name));
}

/** Each is a phrase that follows "It did not try". `world` is where the attempt ended. */
export function whatWasNotTried(game: Game, world: World, ranOut: boolean): string[] {
  const hero = heroOf(world);
  const things = (test: (actor: ActorDef, thing: Thing) => unknown): string[] =>
    world.things.filter((thing) => thing !== hero && test(actorOf(game, thing), thing)).map(({ is }) => is);
  const isPassedBy = (actor: ActorDef, { is, solid, link }: Thing): boolean =>
    !!actor.interact && !solid && !thingById(world, link) && !exitApproachOf(actor) && !giftOf(game, { is });
  const carried = hero.carried.flatMap(({ id }) => game.effects.get(id) ?? []);
  const stowed = carried.filter(({ id, slot }) => slot !== undefined && hero.chosen.get(slot) !== id);
  return [
    ...named((names) => `the way with ${names}, which it did not get`, itemsLeft(game, world)),
    ...named(
      (names) => `dragging ${names}`,
      things(({ draggable }) => draggable),
    ),
    ...named(
      (names) => `pushing ${names} to a chosen place`,
      things(({ pushable }) => pushable),
    ),
    ...named((names) => `using ${names}`, things(isPassedBy)),
    ...named(
      (names) => `other replies to ${names}`,
      things((actor) => actor.interact && spawnsAndExitsOf(actor).panels.size),
    ),
    ...named(
      (names) => `killing ${names} for what it drops`,
      things(({ loot }) => loot),
    ),
    ...named(
      (names) => `switching to ${names}`,
      stowed.map(({ id }) => id),
    ),
    ...named(
      (names) => `using up ${names}`,
      carried.filter(({ consume }) => consume).map(({ id }) => id),
    ),
    ...(game.settings.respawn ? ['dying to come back elsewhere'] : []),
    ranOut ? 'the moves that were left when its time ran out' : 'other timings of the same moves',
  ];
}
