/** What a thing carries, and what that says about it. */
import type { Stomp } from '../../schemas/attack.ts';
import type { EffectDef, Game } from '../game/game.ts';
import { actorOf } from './thing-accessors.ts';
import { traitsOf } from './caches/definition-cache.ts';
import { effectsOf, type CarriedEffect } from './caches/effect-index.ts';
import type { Carried, Thing } from './world.ts';

export function carriedBy(thing: Thing, id: string | null): Carried | undefined {
  return thing.carried.find((carried) => carried.id === id);
}

/** An effect with a slot works only while it is that slot's chosen one. */
export function isWorking(thing: Thing, effect: EffectDef): boolean {
  return effect.slot === undefined || thing.chosen.get(effect.slot) === effect.id;
}

/** The effects that are in force, in the order that they were gained. */
export function workingEffects(game: Game, thing: Thing): CarriedEffect[] {
  return effectsOf(game, thing).all.filter(({ effect }) => isWorking(thing, effect));
}

function hasWorking(game: Game, thing: Thing, test: (effect: EffectDef) => boolean): boolean {
  return effectsOf(game, thing).all.some(({ effect }) => test(effect) && isWorking(thing, effect));
}

/** Whether any of these effects of a thing is in force. */
export function anyWorking(thing: Thing, part: readonly CarriedEffect[]): boolean {
  for (let at = 0; at < part.length; at++) if (isWorking(thing, part[at].effect)) return true;
  return false;
}

/** A thing has its own id and tags, those of the item that it is, and those of its working effects. */
export function hasTag(game: Game, thing: Thing, tag: string): boolean {
  const matches = (definition?: { id: string; tags: string[] }): boolean =>
    definition !== undefined && (definition.id === tag || definition.tags.includes(tag));
  return (
    matches(actorOf(game, thing)) || matches(game.effects.get(thing.item ?? '')) || hasWorking(game, thing, matches)
  );
}

export function isIntangible(game: Game, thing: Thing): boolean {
  return traitsOf(game, thing).intangible || anyWorking(thing, effectsOf(game, thing).intangible);
}

/** Whether something that `thing` carries keeps `foe` from attacking it. */
export function calms(game: Game, thing: Thing, enemy: Thing): boolean {
  const { calming } = effectsOf(game, thing);
  for (let at = 0; at < calming.length; at++) {
    const { effect } = calming[at];
    if (isWorking(thing, effect)) for (const tag of effect.calms) if (hasTag(game, enemy, tag)) return true;
  }
  return false;
}

/** The ids of the items, or of the statuses, that a thing has: once for each stack. */
export function listCarried(game: Game, thing: Thing, sort: 'items' | 'statuses'): string[] {
  return thing.carried
    .filter(({ id }) => (game.effects.get(id)?.kind === 'statuses') === (sort === 'statuses'))
    .flatMap(({ id, stacks }) => Array<string>(stacks).fill(id));
}

/** The stomp of the last working effect that has one, or else the thing's own. */
export function stompOf(game: Game, thing: Thing): Stomp | undefined {
  const { stomping } = effectsOf(game, thing);
  const given = stomping.length > 0 ? stomping.findLast(({ effect }) => isWorking(thing, effect)) : undefined;
  return given?.effect.stomp ?? actorOf(game, thing).stomp;
}
