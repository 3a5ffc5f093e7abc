import { LYING_ITEM, type ActorDef, type Game } from '../game/game.ts';
import { ENGINE_STATS } from '../../schemas/vocabulary.ts';
import { NO_CAUSES } from './event-types.ts';
import { give } from './give-and-lose-effects.ts';
import { checkRoomFor } from './runaway-rule-limits.ts';
import { heading } from './deterministic-math.ts';
import { launch } from './physics/knockback-and-launch.ts';
import { teleport, unstick } from './physics/body-basics.ts';
import { bringWithinReach, isSafeToToss } from './physics/keep-loot-reachable.ts';
import { stream } from './random.ts';
import { enterFirstState } from './state-and-phase-transitions.ts';
import { overrideStats, startStats } from './stats.ts';
import { cellUnder, PLATFORM, SOLID, terrainOf, type RoomTerrain } from './terrain-grid.ts';
import { actorOf, bareThing } from './thing-accessors.ts';
import { toTicks } from './ticks-and-ms.ts';
import type { Point, Credit, Thing, World } from './world.ts';

/** Loot can't be picked up for this long, so that the player sees what it is. */
const LOOT_WAIT_MS = 350;

export interface SpawnOptions {
  name?: string;
  /** For `LYING_ITEM`, the item. */
  item?: string;
  stats?: Readonly<Record<string, number>>;
  owner?: Credit;
  /** The thing that made it, for its "start" rules. */
  maker?: Thing;
  causes?: readonly string[];
}

export function spawn(game: Game, world: World, actor: ActorDef, at: Point, options: SpawnOptions = {}): Thing {
  const { causes = NO_CAUSES } = options;
  checkRoomFor(world, 1, options.item ?? actor.id, causes);
  const thing = bareThing(actor, world.nextId++, at, world.tick);
  thing.item = options.item ?? null;
  thing.name = options.name ?? `${options.item ?? actor.id}#${thing.id}`;
  thing.owner = options.owner ?? null;
  if (options.owner && actor.faction === 'neutral') thing.faction = options.owner.faction;
  thing.lastSlot =
    Object.keys(game.settings.slots).find((slot) => game.settings.slots[slot].control !== undefined) ?? null;
  world.things.push(thing);
  startStats(game, world, thing);
  world.events.push({ type: 'spawn', from: options.owner ?? null, to: thing });
  world.queue.push({ on: 'start', self: thing, other: options.maker ?? null, causes });
  enterFirstState(game, world, thing, causes);
  const common = (actor.kind === 'enemies' && game.settings.enemiesCarry) || [];
  for (const item of actor.items) if (!common.includes(item)) give(game, world, thing, item, { causes });
  if (options.stats) overrideStats(game, world, thing, options.stats);
  if (common.length > 0) giveKeepingPoolsAsFull(game, world, thing, common, causes);
  return thing;
}

/** A status that doubles every enemy's most life should not leave them half dead. */
function giveKeepingPoolsAsFull(
  game: Game,
  world: World,
  thing: Thing,
  ids: readonly string[],
  causes: readonly string[],
): void {
  const before = { ...thing.stats };
  for (const id of ids) give(game, world, thing, id, { causes });
  for (const [pool, maximum] of game.pools) {
    const share = before[pool] === before[maximum] ? 1 : before[pool] / before[maximum];
    if (thing.stats[maximum] !== before[maximum]) thing.stats[pool] = share * thing.stats[maximum] || 0;
  }
}

export function spawnItem(game: Game, world: World, item: string, at: Point): Thing {
  return spawn(game, world, game.actors.get(LYING_ITEM) as ActorDef, at, { item });
}

export function dropItem(game: Game, world: World, item: string, at: Point): Thing {
  return toss(game, world, spawnItem(game, world, item, at));
}

/** Throws new loot a little way, onto ground that the hero can reach it on. */
export function toss(game: Game, world: World, thing: Thing): Thing {
  const along = heading(stream(world, 'loot')() * 360);
  unstick(game, terrainOf(game, world), thing);
  bringWithinReach(game, world, thing);
  thing.wakesAt = world.tick + toTicks(LOOT_WAIT_MS);
  thing.pushX = isSafeToToss(game, world, thing, along.x) ? along.x * 150 : 0;
  if (!game.side) thing.pushY = along.y * 150;
  else if (!actorOf(game, thing).flies) {
    if (thing.stats.gravity === 0) overrideStats(game, world, thing, { gravity: ENGINE_STATS.gravity.blank ?? 0 });
    launch(thing, -170);
  }
  return thing;
}

/** In side view, stands a thing on the ground just below its cell. Fliers, platforms and pick-ups stay where they are. */
export function standOnGround(game: Game, terrain: RoomTerrain, thing: Thing): void {
  const actor = actorOf(game, thing);
  const floats =
    actor.flies || actor.platform || actor.pickUp !== undefined || actor.draggable !== undefined || thing.item !== null;
  if (!game.side || floats || !(cellUnder(terrain, thing.x, thing.y + terrain.tileSize) & (SOLID | PLATFORM))) return;
  const floor = (Math.floor(thing.y / terrain.tileSize) + 1) * terrain.tileSize;
  teleport(thing, { x: thing.x, y: floor - thing.height / 2 });
  thing.home = { x: thing.x, y: thing.y };
  thing.grounded = true;
}

/** Takes a thing out of the room without a death. The hero can only die. */
export function removeThing(world: World, thing: Thing): void {
  if (thing !== world.things[0]) thing.alive = false;
}
