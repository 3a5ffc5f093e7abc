/** The keys that the hero has, and the locks and keys that he is done with. */
import type { Game } from '../../game/game.ts';
import { carriedBy, gameVarOf, heroOf, type Thing, type World } from '../../sim/index.ts';
import { firstStateOf } from '../../game/actor-in-phase-and-state.ts';
import { definitionsOf, kitOf } from '../abilities/kit.ts';
import type { Gain } from '../map/gains.ts';
import { isActor } from '../reach/influence.ts';
import type { Feature } from '../reach/room-features.ts';
import { idOfKey, type Key } from './keys-in-conditions.ts';
import { mayGive, mostKeysFrom } from './most-keys-given.ts';

export interface Keyring {
  /** By `idOfKey`. */
  held: ReadonlyMap<string, number>;
  /** The locks that he has opened, and the things that have given all their keys. */
  used: ReadonlySet<Feature>;
}

export function heldOf({ held }: Keyring, key: Key): number {
  return held.get(idOfKey(key)) ?? 0;
}

export function hasAll(keyring: Keyring, keys: readonly Gain[]): boolean {
  return keys.every((key) => heldOf(keyring, key) >= key.value);
}

/** With more of some keys, or with `-1` fewer. */
export function withKeys(keyring: Keyring, keys: readonly Gain[], sign: 1 | -1 = 1): Keyring {
  const held = new Map(keyring.held);
  for (const key of keys) {
    const had = heldOf(keyring, key);
    if (had < Infinity) held.set(idOfKey(key), Math.max(0, had + sign * key.value));
  }
  return { ...keyring, held };
}

/** What a thing could still give him. */
export function keysLeftIn({ used }: Keyring, feature: Feature): Gain[] {
  return feature.keys.gives.filter(({ value }) => value === Infinity || !used.has(feature));
}

export function isShut(keyring: Keyring, feature: Feature): boolean {
  return !keyring.used.has(feature) && feature.keys.asks?.some((keys) => hasAll(keyring, keys)) === false;
}

export function keysIn(game: Game, thing: Thing, key: Key): number {
  const [actor, item] = [game.actors.get(thing.is), game.effects.get(thing.item ?? '')];
  if (!item) return actor ? mostKeysFrom(game, actor, key, thing) : 0;
  return mayGive(game, item, key) ? Infinity : Number(key.kind === 'item' && key.name === item.id);
}

function isUsed(game: Game, world: World, { room, placed, actor, keys }: Feature): boolean {
  const isOnFloor = room.floor === world.floor;
  const state = (isOnFloor ? world.rooms : world.floorsLeft.get(room.floor ?? ''))?.[room.index];
  if (placed === null) return !!state && (state.cleared || state.clearedBefore);
  if (!state?.placed.includes(placed)) return false;
  const things = isOnFloor && room.index === world.room ? world.things : state.kept;
  const thing = things.find((each) => each.alive && each.placed === placed);
  if (!thing) return true;
  if (!keys.asks) return keys.gives.every((key) => keysIn(game, thing, key) === 0);
  return !!actor && (thing.state !== firstStateOf(actor) || thing.posedSolid === false);
}

/** A key that has been dropped anywhere, or that he can make himself, counts as his. */
export function keyringIn(game: Game, world: World, keys: readonly Key[], features: readonly Feature[]): Keyring {
  const hero = heroOf(world);
  const own = definitionsOf(game, kitOf(game, world)).map((each) => (isActor(each) ? { ...each, items: [] } : each));
  const elsewhere = [world.rooms, ...world.floorsLeft.values()].flat().flatMap(({ kept }) => kept);
  const dropped = [...world.things, ...elsewhere].filter((thing) => thing.alive && !thing.placed && thing !== hero);
  const amountOf = (key: Key): number => {
    if (own.some((definition) => mayGive(game, definition, key))) return Infinity;
    const { kind, name } = key;
    const had =
      kind === 'item'
        ? carriedBy(hero, name)?.stacks
        : kind === 'stat'
          ? hero.stats[name]
          : gameVarOf(game, world, name);
    return dropped.reduce((sum, thing) => sum + keysIn(game, thing, key), had ?? 0);
  };
  const keyed = features.filter((feature) => feature.keys.asks ?? feature.keys.gives.length > 0);
  return {
    held: new Map(keys.map((key) => [idOfKey(key), amountOf(key)])),
    used: new Set(keyed.filter((feature) => isUsed(game, world, feature))),
  };
}
