/** What a thing carries, and what that says about it. */
import type { EffectDef, Game } from '../game/game.ts';
import { actorOf } from './things.ts';
import type { Carried, Thing } from './world.ts';

export function carriedBy(thing: Thing, id: string | null): Carried | undefined {
  return thing.carried.find((carried) => carried.id === id);
}

/** An effect with a slot works only while it is that slot's chosen one. */
export function isWorking(thing: Thing, effect: EffectDef): boolean {
  return effect.slot === undefined || thing.chosen.get(effect.slot) === effect.id;
}

/** The effects that are in force, in the order that they were gained. */
export function working(game: Game, thing: Thing): { carried: Carried; effect: EffectDef }[] {
  const inForce = [];
  for (const carried of thing.carried) {
    const effect = game.effects.get(carried.id);
    if (effect && isWorking(thing, effect)) inForce.push({ carried, effect });
  }
  return inForce;
}

export function anyWorking(game: Game, thing: Thing, test: (effect: EffectDef) => boolean): boolean {
  for (const carried of thing.carried) {
    const effect = game.effects.get(carried.id);
    if (effect && test(effect) && isWorking(thing, effect)) return true;
  }
  return false;
}

/** A thing has its own id and tags, those of the item that it is, and those of its working effects. */
export function hasTag(game: Game, thing: Thing, tag: string): boolean {
  const matches = (definition?: { id: string; tags: string[] }): boolean =>
    definition !== undefined && (definition.id === tag || definition.tags.includes(tag));
  return (
    matches(actorOf(game, thing)) || matches(game.effects.get(thing.item ?? '')) || anyWorking(game, thing, matches)
  );
}

export function isIntangible(game: Game, thing: Thing): boolean {
  return anyWorking(game, thing, (effect) => effect.intangible);
}

/** Whether something that `thing` carries keeps `foe` from attacking it. */
export function calms(game: Game, thing: Thing, foe: Thing): boolean {
  return anyWorking(
    game,
    thing,
    (effect) => effect.calms.length > 0 && effect.calms.some((tag) => hasTag(game, foe, tag)),
  );
}

/** The ids of the items, or of the statuses, that a thing has: once for each stack. */
export function listCarried(game: Game, thing: Thing, sort: 'items' | 'statuses'): string[] {
  return thing.carried
    .filter(({ id }) => (game.effects.get(id)?.kind === 'statuses') === (sort === 'statuses'))
    .flatMap(({ id, stacks }) => Array<string>(stacks).fill(id));
}
