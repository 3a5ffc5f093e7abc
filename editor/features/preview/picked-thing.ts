import type { Thing, World } from '../../../engine/sim/index.ts';

/** A thing's id counts the things made before it, so after a rewind and an edit another thing may have it. */
export type PickedThing = Pick<Thing, 'id' | 'is' | 'item' | 'born' | 'placed'> & { isHero: boolean; room: string };

const roomOf = ({ floor, room }: World): string => `${floor}/${room}`;

export function pickedThing(world: World, thing: Thing): PickedThing {
  const { id, is, item, born, placed } = thing;
  return { id, is, item, born, placed, isHero: thing === world.things[0], room: roomOf(world) };
}

/** The picked thing in any moment or version of the run, if it is in the hero's room then. */
export function findPicked(world: World, picked: PickedThing | null): Thing | undefined {
  if (picked?.isHero) return world.things[0];
  if (picked?.room !== roomOf(world)) return undefined;
  const alike = [...world.things, ...world.fallen].filter(
    ({ is, item, placed }) => is === picked.is && item === picked.item && placed === picked.placed,
  );
  if (picked.placed !== null && alike.length === 1) return alike[0];
  return alike.find(({ id, born }) => id === picked.id && born === picked.born);
}
