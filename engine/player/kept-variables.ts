/** The game's variables that last from run to run. */
import type { Game } from '../game/game.ts';
import { carriedBy, gameVarOf, giveBetweenTicks, heroOf, type Thing, type World } from '../sim/index.ts';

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

/** Whether a thing's rules change kept variables, and nothing else that a restarted floor would need it for. */
export function onlyPays({ actors, settings }: Game, { is }: Thing): boolean {
  const actions = Object.values(actors.get(is)?.rules ?? {})
    .flatMap(({ then }) => then)
    .filter((action) => action.do !== 'cue' && action.do !== 'say');
  return (
    actions.length > 0 &&
    actions.every((action) => action.do === 'set' && settings.gameVars?.[action.gameVar ?? '']?.keep)
  );
}

/** Takes a placed pick-up out of the start of its floor, where it would have nothing left to pay. */
export function removePickUp(floorStart: World, roomIndex: number, { placed }: Thing): void {
  const room = floorStart.rooms.at(roomIndex);
  if (!room || placed === null) return;
  if (!room.placed.includes(placed)) room.placed.push(placed);
  room.kept = room.kept.filter((thing) => thing.placed !== placed);
  if (roomIndex === floorStart.room) floorStart.things = floorStart.things.filter((thing) => thing.placed !== placed);
}

/** Restarting a floor gives no kept variable back, so the items that one paid for are the hero's from the floor's start. */
export function keepPurchases(game: Game, before: World, after: World, floorStart: World): void {
  const kept = Object.entries(keptAmong(game, after.gameVars));
  if (!kept.some(([name, value]) => value < (gameVarOf(game, before, name) ?? 0))) return;
  for (const { id, stacks, until } of heroOf(after).carried) {
    if (until !== Infinity) continue;
    for (let had = carriedBy(heroOf(before), id)?.stacks ?? 0; had < stacks; had++)
      giveBetweenTicks(game, floorStart, id);
  }
}
