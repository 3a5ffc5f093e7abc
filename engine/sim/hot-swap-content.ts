import type { Placement } from '../../schemas/room.ts';
import type { Game } from '../game/game.ts';
import { followItemEdits } from './live-edits/update-carried-items.ts';
import {
  enterFirstRoom,
  findGapsAgain,
  followEditsOfFloorsLeft,
  followLayoutEdits,
  resumeFight,
  undoEditedPlacements,
} from './live-edits/update-layout-and-placements.ts';
import { refitPanels } from './live-edits/update-open-panel.ts';
import { NO_CAUSES } from './event-types.ts';
import { faceAsPlaced, keyedPlacements, placeDue, applyPlacement } from './floors/spawn-placements.ts';
import { refillSlots } from './give-and-lose-effects.ts';
import { teleport, unstick } from './physics/body-basics.ts';
import { runRules } from './rules/run-rules.ts';
import { enterFirstState } from './state-and-phase-transitions.ts';
import { ownCopiesOfKept } from './fork-world.ts';
import { basesOf, refreshStats } from './stats.ts';
import { terrainOf } from './terrain-grid.ts';
import { actorOf, heroOf, isLiving } from './thing-accessors.ts';
import type { Thing, World } from './world.ts';

/**
 * Fits a running world to edited content. Pools keep their fraction, things whose definition or placement is gone
 * are removed, newly placed ones appear, and whatever a new wall covers steps out of it. With the `previous` content it
 * also follows edits of what is otherwise read only once, such as starting items, slots, chances and the floor's layout.
 */
export function swapContent(game: Game, world: World, previous?: Game): void {
  const hero = heroOf(world);
  const isDefined = (thing: Thing): boolean => hasDefinition(game, thing);
  if (world.floor !== null && !game.floors.has(world.floor)) world.floor = null;
  if (!game.actors.has(world.chosenHero ?? '')) world.chosenHero = null;
  if (previous) undoEditedPlacements(previous, game, world);
  const hasRoom = !previous || followLayoutEdits(previous, game, world);
  if (!hasRoom) world.things = [hero];
  findGapsAgain(game, world);
  const state = world.rooms[world.room];
  const terrain = terrainOf(game, world);
  const placements = keyedPlacements(terrain.room.things);
  world.things = world.things.filter(
    (thing) => thing === hero || (isDefined(thing) && (thing.placed === null || placements.has(thing.placed))),
  );
  world.fallen = world.fallen.filter(isDefined);
  state.placed = state.placed.filter((key) => placements.has(key));
  for (const thing of world.things) refit(game, world, thing, placements.get(thing.placed ?? ''), previous);
  refitOtherRooms(game, world, previous);
  refitFloorsLeft(game, world, previous);
  dropUndefinedShots(game, world);
  if (!hasRoom) return enterFirstRoom(game, world);
  for (const thing of world.things) if (thing.mortal && !thing.solid) unstick(game, terrain, thing);
  placeDue(game, world, world.tick);
  if (previous) resumeFight(previous, game, world);
  runRules(game, world);
  refitPanels(game, world, previous !== undefined);
}

function hasDefinition(game: Game, thing: Thing): boolean {
  return game.actors.has(thing.is) && (thing.item === null || game.effects.has(thing.item));
}

function refitOtherRooms(game: Game, world: World, previous?: Game): void {
  const here = world.room;
  world.rooms.forEach((room, index) => {
    room.kept = ownCopiesOfKept(room).filter((thing) => hasDefinition(game, thing));
    // A placement's path is read against the terrain of the hero's room.
    world.room = previous ? index : here;
    const own = previous && room.kept.length > 0 ? keyedPlacements(terrainOf(game, world).room.things) : undefined;
    for (const thing of [room.itself, ...room.kept]) refit(game, world, thing, own?.get(thing.placed ?? ''), previous);
  });
  world.room = here;
}

/** Each is made the hero's floor for a moment, with him in none of its rooms. */
function refitFloorsLeft(game: Game, world: World, previous?: Game): void {
  followEditsOfFloorsLeft(game, world);
  const { floor, rooms, room } = world;
  for (const [id, itsRooms] of world.floorsLeft) {
    Object.assign(world, { floor: id, rooms: itsRooms, room: -1 });
    if (previous) undoEditedPlacements(previous, game, world);
    world.room = 0;
    findGapsAgain(game, world);
    refitOtherRooms(game, world, previous);
  }
  Object.assign(world, { floor, rooms, room });
}

function refit(game: Game, world: World, thing: Thing, placement: Placement | undefined, previous?: Game): void {
  const was = previous?.actors.get(thing.is);
  if (thing === heroOf(world)) thing.is = world.chosenHero ?? game.settings.hero;
  const { states = {} } = actorOf(game, thing);
  if (thing.state === null || !Object.hasOwn(states, thing.state)) thing.state = null;
  const actor = actorOf(game, thing);
  const before = { ...thing.stats };
  const startedWith = { ...was?.stats, ...thing.placement?.stats };
  if (game.side && thing.grounded) teleport(thing, { x: thing.x, y: thing.y + (thing.height - actor.body.height) / 2 });
  Object.assign(thing, actor.body);
  thing.solid = thing.posedSolid ?? actor.solid;
  if (!thing.owner || actor.faction !== 'neutral') thing.faction = actor.faction;
  thing.phase = Math.min(thing.phase, Object.keys(actor.phases).length);
  thing.carried = thing.carried.filter(({ id }) => game.effects.has(id));
  if (previous && was) followItemEdits(previous, game, world, thing, was.items);
  refillSlots(game, thing);
  if (placement) replace(game, world, thing, placement);
  refreshStats(game, world, thing);
  if (thing.state === null) enterFirstState(game, world, thing, NO_CAUSES);
  for (const [pool, maximum] of game.pools) {
    const most = thing.stats[maximum];
    if (before[maximum] !== most) {
      const fraction = before[pool] / before[maximum];
      thing.stats[pool] = fraction === 0 ? 0 : most * (fraction < 1 ? fraction : 1);
    } else if (was && isLiving(thing)) {
      const startsWith = { ...actor.stats, ...thing.placement?.stats };
      const [from, to] = [startedWith, startsWith].map((stats) => Math.min(most, stats[pool] ?? most));
      // What was spent stays spent, unless that would leave nothing.
      if (from !== to) thing.stats[pool] = Math.min(most, before[pool] + to - from > 0 ? before[pool] + to - from : to);
    }
  }
}

/** Takes on what was edited in a thing's placement, and leaves alone what rules have changed since. */
function replace(game: Game, world: World, thing: Thing, placement: Placement): void {
  const old = thing.placement ?? placement;
  const follow = (values: Map<string, number>, from: Record<string, number>, to: Record<string, number>): void => {
    for (const name of Object.keys(from)) if (!Object.hasOwn(to, name)) values.delete(name);
    for (const [name, value] of Object.entries(to)) if (from[name] !== value) values.set(name, value);
  };
  follow(thing.own, basesOf(game, old.stats), basesOf(game, placement.stats));
  follow(thing.vars, old.vars, placement.vars);
  if (old.facingDeg !== placement.facingDeg) faceAsPlaced(terrainOf(game, world), thing, placement);
  thing.name = placement.name ?? `${thing.item ?? thing.is}#${thing.id}`;
  applyPlacement(terrainOf(game, world), thing, placement);
}

function dropUndefinedShots(game: Game, world: World): void {
  // A shot with no volley is dropped when shots next move.
  for (const [key, volley] of world.volleys) if (!game.projectiles.has(volley.projectile)) world.volleys.delete(key);
}
