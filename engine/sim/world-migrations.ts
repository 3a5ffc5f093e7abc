/** How a saved world of each earlier version becomes one of the next. Add a step whenever `World` changes shape. */
import type { Migration } from '../game/migrate.ts';

/** A decoded world, or a part of one, in the shape of some version. */
export type Saved = Record<string, unknown>;

export const WORLD_MIGRATIONS: readonly Migration<Saved>[] = [toVersion2];

function toVersion2(world: Saved): Saved {
  const instanceOf = ({ blow, ...instance }: Saved): Saved => ({ ...instance, definition: blow });
  const withInstance = ({ effort, ...rest }: Saved): Saved => ({ ...rest, instance: instanceOf(effort as Saved) });
  const thingOf = ({ swings, doom, ...thing }: Saved): Saved => ({
    ...thing,
    activeAttacks: (swings as Saved[]).map(withInstance),
    dying: doom,
  });
  const thingsOf = (things: unknown): Saved[] => (things as Saved[]).map(thingOf);
  return {
    ...world,
    things: thingsOf(world.things),
    fallen: thingsOf(world.fallen),
    rooms: (world.rooms as Saved[]).map((room) => ({
      ...room,
      itself: thingOf(room.itself as Saved),
      kept: thingsOf(room.kept),
    })),
    volleys: new Map([...(world.volleys as Map<number, Saved>)].map(([key, volley]) => [key, withInstance(volley)])),
  };
}
