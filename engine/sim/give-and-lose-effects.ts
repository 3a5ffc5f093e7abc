/** Gaining, losing and choosing items and statuses. */
import type { EffectDef, Game } from '../game/game.ts';
import { carriedBy } from './query-carried-effects.ts';
import { NO_CAUSES } from './event-types.ts';
import { cueThing, playCue } from './play-cues.ts';
import { dropItem } from './spawn.ts';
import { hasVaryingStats, refreshStats } from './stats.ts';
import { thingById } from './thing-accessors.ts';
import { toTicks } from './ticks-and-ms.ts';
import type { Carried, Credit, Thing, World } from './world.ts';
import { forgetRoster } from './caches/roster.ts';

export interface GiveOptions {
  durationMs?: number;
  from?: Credit;
  causes?: readonly string[];
  /** Whether its slot keeps the item that it has in use. */
  unused?: boolean;
}

/** Giving again adds a stack if there is room for one, and starts the time again. Returns what the thing then has. */
export function give(
  game: Game,
  world: World,
  thing: Thing,
  id: string,
  { durationMs, from, causes = NO_CAUSES, unused }: GiveOptions = {},
): Carried | undefined {
  const effect = game.effects.get(id);
  if (!effect) return undefined;
  const lasts = toTicks(durationMs ?? effect.durationMs ?? Infinity);
  let carried = carriedBy(thing, id);
  if (!carried) {
    carried = { id, stacks: 0, since: world.tick, until: 0, lasts, from: null, vars: new Map(), timers: new Map() };
    thing.carried.push(carried);
    forgetRoster(world);
  }
  if (world.tick + lasts >= carried.until) {
    carried.until = world.tick + lasts;
    carried.lasts = lasts;
  }
  if (effect.kind === 'statuses' && from) carried.from = from;
  if (effect.slot !== undefined && !unused) fillSlot(game, world, thing, effect, effect.slot);
  if (carried.stacks < effect.stacks) {
    carried.stacks += 1;
    world.events.push({ type: 'gain', to: thing, what: id });
    playCue(world, effect.cues.gain, thing);
    world.queue.push({
      on: 'start',
      self: thing,
      other: (from && thingById(world, from.id)) ?? null,
      only: carried,
      causes,
    });
  }
  if (changesStats(game, thing, effect)) refreshStats(game, world, thing);
  return carried;
}

function changesStats(game: Game, thing: Thing, { slot, modifiers }: EffectDef): boolean {
  return slot !== undefined || Object.keys(modifiers).length > 0 || hasVaryingStats(game, thing);
}

function fillSlot(game: Game, world: World, thing: Thing, effect: EffectDef, slot: string): void {
  const replaced = carriedBy(thing, thing.chosen.get(slot) ?? null);
  thing.chosen.set(slot, effect.id);
  if (!replaced || replaced.id === effect.id || game.settings.slots[slot]?.replaced !== 'dropped') return;
  lose(game, world, thing, replaced, replaced.stacks);
  const dropped = dropItem(game, world, replaced.id, thing);
  // An offer of one is taken with `interact`, so that walking on doesn't swap the two straight back.
  dropped.offer = dropped.id;
}

export function lose(
  game: Game,
  world: World,
  thing: Thing,
  carried: Carried,
  stacks: number,
  causes: readonly string[] = NO_CAUSES,
): void {
  const effect = game.effects.get(carried.id);
  carried.stacks -= stacks;
  world.events.push({ type: 'lose', to: thing, what: carried.id });
  if (effect?.rulesOn.has('loseStack'))
    for (let lost = 0; lost < stacks; lost++)
      world.queue.push({ on: 'loseStack', self: thing, other: null, only: carried, causes });
  if (carried.stacks <= 0) {
    thing.carried = thing.carried.filter((other) => other !== carried);
    forgetRoster(world);
    playCue(world, effect?.cues.lose, thing);
    world.queue.push({ on: 'end', self: thing, other: null, only: carried, causes });
    refillSlots(game, thing);
  }
  if (!effect || changesStats(game, thing, effect)) refreshStats(game, world, thing);
}

function inSlot(game: Game, thing: Thing, slot: string): string[] {
  return thing.carried.map(({ id }) => id).filter((id) => game.effects.get(id)?.slot === slot);
}

/** Makes each slot's chosen item one that the thing has for that slot: the same as before, or else the newest. */
export function refillSlots(game: Game, thing: Thing): void {
  for (const slot of new Set([...thing.chosen.keys(), ...Object.keys(game.settings.slots)])) {
    const items = inSlot(game, thing, slot);
    if (items.length === 0) thing.chosen.delete(slot);
    else if (!items.includes(thing.chosen.get(slot) ?? '')) thing.chosen.set(slot, items[items.length - 1]);
  }
}

/** Rotates through the items of a slot. */
export function switchItem(game: Game, world: World, thing: Thing, slot: string, way: 1 | -1): void {
  const items = inSlot(game, thing, slot);
  if (items.length < 2) return;
  const next = items.indexOf(thing.chosen.get(slot) ?? '') + way;
  thing.chosen.set(slot, items[(next + items.length) % items.length]);
  refreshStats(game, world, thing);
  cueThing(game, world, thing, 'switch');
}
