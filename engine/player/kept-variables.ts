/** The game's variables that last from run to run. */
import type { Game } from '../game/game.ts';
import type { Thing, World } from '../sim/index.ts';

export type KeptValues = Readonly<Record<string, number>>;

/** The kept ones among a world's variables, or among those of a player's progress. */
export function keptAmong({ settings }: Game, values: Iterable<[string, number]>): KeptValues {
  return Object.fromEntries([...values].filter(([name]) => settings.gameVars?.[name]?.keep));
}

export function changesBetween(before: KeptValues, after: KeptValues): KeptValues {
  return Object.fromEntries(Object.entries(after).filter(([name, value]) => before[name] !== value));
}

export function differ(before: KeptValues, after: KeptValues): boolean {
  return Object.keys(changesBetween(before, after)).length > 0;
}

export function setKept(world: World, values: KeptValues): void {
  for (const [name, value] of Object.entries(values)) world.gameVars.set(name, value);
}

/** Takes a placed pick-up out of the start of its floor, so that restarting the floor can't pay it out twice. */
export function removePickUp(floorStart: World, roomIndex: number, { placed }: Thing): void {
  const room = floorStart.rooms.at(roomIndex);
  if (!room || placed === null) return;
  if (!room.placed.includes(placed)) room.placed.push(placed);
  room.kept = room.kept.filter((thing) => thing.placed !== placed);
  if (roomIndex === floorStart.room) floorStart.things = floorStart.things.filter((thing) => thing.placed !== placed);
}
