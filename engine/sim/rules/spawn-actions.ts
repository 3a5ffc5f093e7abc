/** The actions that put new things in the room. */
import type { ActionOf } from '../../../schemas/action.ts';
import { LYING_ITEM, type ActorDef } from '../../game/game.ts';
import { checkRoomFor, countWork } from '../runaway-rule-limits.ts';
import { dropLoot, rollLoot, spawnPrize } from '../loot.ts';
import { heading } from '../deterministic-math.ts';
import { maskOf, teleport, unstick } from '../physics/body-basics.ts';
import { clearOfSolid } from '../physics/find-free-place.ts';
import { sweepX, sweepY } from '../physics/sweep-collision.ts';
import { dropItem, spawn } from '../spawn.ts';
import { spawnedBy } from '../caches/things-by-spawner.ts';
import { startStats } from '../stats.ts';
import { pointOf, terrainOf } from '../terrain-grid.ts';
import { actorOf, bareThing, face, facingOf, isLiving } from '../thing-accessors.ts';
import type { Point, Thing } from '../world.ts';
import type { Scope } from './expression-scope.ts';
import { anchorOf, placeFor } from './action-places-and-directions.ts';
import { forgetRoster } from '../caches/roster.ts';

/** Pixels from the middle to each of several things that appear together, and between the items of an offer. */
const RING = 8;
const OFFER_GAP = 32;

export function spawnThings(scope: Scope, action: ActionOf<'spawn'>, target: Thing): void {
  const { game, world, self, credit, causes } = scope;
  const anchor = action.where ? anchorOf(scope, action.where, target) : target;
  if (!anchor) return;
  const fixed = action.at ? pointOf(terrainOf(game, world), action.at) : anchor;
  const actor = game.actors.get(action.what ?? '');
  const room = action.limit === undefined ? Infinity : scope.number(action.limit) - countSpawned(scope, action.what);
  const count = Math.floor(Math.min(scope.number(action.count), room));
  checkRoomFor(world, count, action.what ?? action.item ?? action.loot ?? '', causes);
  for (let made = 0; made < count; made++) {
    const stats =
      action.stats &&
      Object.fromEntries(Object.entries(action.stats).map(([stat, value]) => [stat, scope.number(value)]));
    const at = action.where ? placeFor(scope, action.where, anchor, bodyOf(scope, actor)) : fixed;
    if (!at) return;
    if (action.loot !== undefined) dropLoot(game, world, action.loot, at);
    if (action.item !== undefined) dropItem(game, world, action.item, at);
    if (!actor) continue;
    const thing = spawn(game, world, actor, at, { owner: credit, maker: self, causes, stats });
    for (const [name, value] of Object.entries(action.vars)) thing.vars.set(name, scope.number(value));
    face(thing, facingOf(self));
    const along = heading(90 + (360 * made) / count);
    if (thing.solid) clearOfSolid(game, world, thing);
    if (!action.where && (thing.mortal || actor.pickUp))
      shift(scope, thing, count > 1 ? { x: along.x * RING, y: along.y * RING } : { x: 0, y: 0 });
  }
}

/** A thing that is in no room, to find a place for. Without an actor it is a lying item. */
function bodyOf({ game, world }: Scope, actor: ActorDef | undefined): Thing {
  const body = bareThing(actor ?? (game.actors.get(LYING_ITEM) as ActorDef), 0, { x: 0, y: 0 }, world.tick);
  startStats(game, world, body);
  return body;
}

function countSpawned({ world, credit, causes }: Scope, what: string | undefined): number {
  const spawned = spawnedBy(world, credit.id);
  countWork(spawned.length, 0, causes);
  return spawned.filter((thing) => isLiving(thing) && thing.is === what).length;
}

export function offerItems(scope: Scope, action: ActionOf<'offer'>, target: Thing): void {
  const { game, world } = scope;
  const count = Math.min(12, scope.number(action.count));
  const offered: Thing[] = [];
  for (let roll = 0; roll < count; roll++) {
    const [prize] = rollLoot(game, world, action.loot);
    const thing = prize && spawnPrize(game, world, prize, target);
    if (thing) offered.push(thing);
  }
  offered.forEach((thing, at) => {
    thing.offer = offered[0].id;
    shift(scope, thing, { x: (at - (offered.length - 1) / 2) * OFFER_GAP, y: game.side ? 0 : OFFER_GAP });
  });
  forgetRoster(world);
}

/** Moves a new thing out of any wall, and then aside as far as the walls let it. */
function shift({ game, world }: Scope, thing: Thing, by: Point): void {
  const terrain = terrainOf(game, world);
  const obstacles = { terrain, mask: maskOf(actorOf(game, thing)), things: [] };
  unstick(game, terrain, thing);
  sweepY(thing, by.y, obstacles);
  sweepX(thing, by.x, obstacles);
  teleport(thing, thing);
  thing.home = { x: thing.x, y: thing.y };
}
