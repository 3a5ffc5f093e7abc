/** Going from room to room and from floor to floor, as a tick ends. */
import type { Game } from '../../game/game.ts';
import { clearOfSolid } from '../physics/find-free-place.ts';
import { cueGame } from '../play-cues.ts';
import { pointOf, terrainOf, type Doorway } from '../terrain-grid.ts';
import { heroOf, thingByName } from '../thing-accessors.ts';
import type { Place } from '../../../schemas/fields.ts';
import type { FloorPlace, World } from '../world.ts';
import { changeFloor } from './begin-or-resume-floor.ts';
import { bringAlong, enterRoom, finishEntering, leaveRoom } from './enter-and-leave-room.ts';
import { shutDoorsIfDue } from './lock-doors.ts';
import { arrivalThrough, doorWalkedInto, dropLedgeIfDue } from './pass-through-doors.ts';
import { markEntry, overlookExitsUnderHero, putHero } from './place-hero.ts';
import { noteSafeGround } from './return-to-safe-ground.ts';

type Exit = NonNullable<World['leavingFor']>;

/** Takes the hero where a rule sent him, or to his checkpoint, or through a door that he has walked into. */
export function travel(game: Game, world: World): void {
  const exit = world.outcome === 'running' ? world.leavingFor : null;
  const { comingBackAt } = world;
  world.leavingFor = null;
  world.comingBackAt = null;
  if (world.floor !== null && ((exit && !staysOnFloor(game, world, exit)) || world.outcome === 'won'))
    world.events.push({ type: 'floorLeave', floor: world.floor, ticks: world.tick + 1 - world.floorSince });
  if (world.outcome === 'won') cueGame(game, world, 'win');
  if (world.outcome !== 'running') return;
  const door = world.rooms[world.room].locked ? undefined : doorWalkedInto(terrainOf(game, world), heroOf(world));
  if (!exit && !comingBackAt && !door) return stayInRoom(game, world);
  const followers = leaveRoom(game, world);
  if (exit) takeExit(game, world, exit);
  else if (comingBackAt) comeBack(game, world, comingBackAt);
  else if (door) takeDoor(game, world, door);
  bringAlong(game, world, followers);
  finishEntering(game, world);
}

function stayInRoom(game: Game, world: World): void {
  dropLedgeIfDue(game, world);
  shutDoorsIfDue(game, world);
  noteSafeGround(game, world);
}

/** Where a thing of this name was placed on the hero's floor, whether or not it is still there. */
export function findEntrance(game: Game, world: World, name: string | null): { room: number; at: Place } | undefined {
  for (const [room, { written, template }] of world.rooms.entries()) {
    const placement = (written ?? game.rooms.get(template))?.things.find((thing) => thing.name === name);
    if (placement) return { room, at: placement.at };
  }
  return undefined;
}

function staysOnFloor(game: Game, world: World, { floor, entrance }: Exit): boolean {
  return floor === null || (floor === world.floor && findEntrance(game, world, entrance) !== undefined);
}

function takeExit(game: Game, world: World, exit: Exit): void {
  if (exit.floor !== null && !staysOnFloor(game, world, exit)) changeFloor(game, world, exit.floor);
  // An exit with no entrance starts a level, and dying there must not send him back to the last one.
  if (exit.entrance === null) world.checkpoint = null;
  const entrance = findEntrance(game, world, exit.entrance);
  if (!entrance) return enterRoom(game, world, 0, null);
  enterRoom(game, world, entrance.room, () => putHero(game, world, pointOf(terrainOf(game, world), entrance.at)));
  const thing = thingByName(world, exit.entrance ?? '');
  if (thing?.solid) clearOfSolid(game, world, thing);
  markEntry(game, world);
  overlookExitsUnderHero(game, world);
}

function takeDoor(game: Game, world: World, door: Doorway): void {
  const { safeGround } = world;
  enterRoom(game, world, door.to, arrivalThrough(game, world, door));
  world.safeGround ??= safeGround;
}

function comeBack(game: Game, world: World, to: FloorPlace): void {
  if (to.floor !== null && to.floor !== world.floor) changeFloor(game, world, to.floor);
  enterRoom(game, world, Math.min(to.room, world.rooms.length - 1), () => putHero(game, world, to));
  overlookExitsUnderHero(game, world);
}
