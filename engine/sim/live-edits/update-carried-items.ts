/** What an edit of the content does to the items that a thing carries. */
import type { Game } from '../../game/game.ts';
import { carriedBy } from '../query-carried-effects.ts';
import { give } from '../give-and-lose-effects.ts';
import { actorOf, heroOf } from '../thing-accessors.ts';
import { toTicks } from '../ticks-and-ms.ts';
import type { Thing, World } from '../world.ts';

const countIn = (items: readonly string[], id: string): number => items.filter((item) => item === id).length;

/** Gives a thing the items and slots that it would have had if the game had begun with the edit. `had` is what it began with. */
export function followItemEdits(previous: Game, game: Game, world: World, thing: Thing, had: readonly string[]): void {
  const { items } = actorOf(game, thing);
  const slotOf = (id: string): string | undefined => game.effects.get(id)?.slot;
  const holdsOne = (content: Game, slot: string | undefined): boolean =>
    content.settings.slots[slot ?? '']?.replaced === 'dropped';
  const changedSlots = new Set<string | undefined>();

  for (const carried of thing.carried) {
    const [was, is] = [previous.effects.get(carried.id), game.effects.get(carried.id)];
    if (!was || !is) continue;
    if (was.slot !== is.slot || holdsOne(previous, was.slot) !== holdsOne(game, is.slot))
      changedSlots.add(was.slot).add(is.slot);
    const removed = Math.max(0, countIn(had, carried.id) - countIn(items, carried.id));
    carried.stacks = Math.min(is.stacks, carried.stacks - removed);
    if (carried.stacks <= 0) changedSlots.add(was.slot);
    const [lasted, lasts] = [was, is].map(({ durationMs }) => toTicks(durationMs ?? Infinity));
    if (lasted !== lasts && carried.lasts === lasted) {
      const given = lasted === Infinity ? carried.since : carried.until - lasted;
      Object.assign(carried, { lasts, until: given + lasts });
    }
  }
  thing.carried = thing.carried.filter(({ stacks }) => stacks > 0);
  if (String(had) !== String(items)) for (const id of items) changedSlots.add(slotOf(id));
  changedSlots.delete(undefined);

  for (const id of new Set(items)) {
    // A starting item that was pushed out of a slot for one item competes again once that slot has changed.
    const [oldSlot, slot] = [previous.effects.get(id)?.slot, slotOf(id)];
    const displaced =
      holdsOne(previous, oldSlot) && (oldSlot !== slot || changedSlots.has(slot)) && !carriedBy(thing, id);
    if (displaced && slot !== undefined) changedSlots.add(slot);
    for (let count = displaced ? 0 : countIn(had, id); count < countIn(items, id); count++) {
      // With the slot empty, giving drops nothing in the room.
      if (slot !== undefined) thing.chosen.delete(slot);
      give(game, world, thing, id);
    }
  }

  // Starting items are given first and in their order, and the last item given for a slot is its chosen one.
  const rank = (id: string): number => (items.includes(id) ? items.lastIndexOf(id) : items.length);
  for (const slot of changedSlots) {
    const rivals = thing.carried.map(({ id }) => id).filter((id) => slotOf(id) === slot);
    const chosen = rivals.toSorted((a, b) => rank(a) - rank(b)).at(-1);
    if (slot === undefined || chosen === undefined) continue;
    thing.chosen.set(slot, chosen);
    if (holdsOne(game, slot)) thing.carried = thing.carried.filter(({ id }) => id === chosen || slotOf(id) !== slot);
  }
  const armed = Object.keys(game.settings.slots).filter((slot) => game.settings.slots[slot].control !== undefined);
  if (thing === heroOf(world) && !armed.includes(thing.lastSlot ?? '')) thing.lastSlot = armed[0] ?? null;
}
