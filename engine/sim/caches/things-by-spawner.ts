import type { Thing, World } from '../world.ts';

interface OwnerIndex {
  /** How many of the things it has taken in. */
  count: number;
  byOwner: Map<number, Thing[]>;
}

const indexes = new WeakMap<Thing[], OwnerIndex>();

/** The room's things that one thing spawned. It relies on `world.things` being only added to, or replaced whole. */
export function spawnedBy({ things }: World, owner: number): readonly Thing[] {
  let index = indexes.get(things);
  if (!index) indexes.set(things, (index = { count: 0, byOwner: new Map() }));
  for (; index.count < things.length; index.count++) {
    const thing = things[index.count];
    if (!thing.owner) continue;
    const spawned = index.byOwner.get(thing.owner.id);
    if (spawned) spawned.push(thing);
    else index.byOwner.set(thing.owner.id, [thing]);
  }
  return index.byOwner.get(owner) ?? [];
}
