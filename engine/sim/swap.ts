import type { Placement } from '../../schemas/room.ts';
import type { Game } from '../game/game.ts';
import { keyedPlacements, placeDue, remember } from './floors/placing.ts';
import { refillSlots } from './give.ts';
import { teleport, unstick } from './physics/bodies.ts';
import { runRules } from './rules/rules.ts';
import { basesOf, refreshStats } from './stats.ts';
import { terrainOf } from './terrain.ts';
import { actorOf, heroOf } from './things.ts';
import type { Thing, World } from './world.ts';

/**
 * Fits a running world to edited content. Pools keep their fraction, things whose definition or placement is gone
 * are removed, newly placed ones appear, and whatever a new wall covers steps out of it.
 */
export function swapContent(game: Game, world: World): void {
  const state = world.rooms[world.room];
  const hero = heroOf(world);
  const ground = terrainOf(game, world);
  const placements = keyedPlacements(ground.room.things);
  const isDefined = (thing: Thing): boolean =>
    game.actors.has(thing.is) && (thing.item === null || game.effects.has(thing.item));
  if (world.floor !== null && !game.floors.has(world.floor)) world.floor = null;
  hero.is = game.settings.hero;
  world.things = world.things.filter(
    (thing) => isDefined(thing) && (thing.placed === null || placements.has(thing.placed)),
  );
  world.fallen = world.fallen.filter(isDefined);
  state.placed = state.placed.filter((key) => placements.has(key));
  for (const room of world.rooms) room.kept = room.kept.filter(isDefined);
  for (const thing of world.things) refit(game, world, thing, placements.get(thing.placed ?? ''));
  for (const thing of world.rooms.flatMap((room) => [room.itself, ...room.kept])) refit(game, world, thing, undefined);
  for (const thing of world.things) if (thing.mortal && !thing.solid) unstick(game, ground, thing);
  dropUndefinedShots(game, world);
  placeDue(game, world, world.tick);
  runRules(game, world);
}

function refit(game: Game, world: World, thing: Thing, placement: Placement | undefined): void {
  const actor = actorOf(game, thing);
  const before = { ...thing.stats };
  if (game.side && thing.grounded) teleport(thing, { x: thing.x, y: thing.y + (thing.height - actor.body.height) / 2 });
  Object.assign(thing, actor.body);
  if (thing.pose === null) thing.solid = actor.solid;
  if (!thing.owner || actor.faction !== 'neutral') thing.faction = actor.faction;
  thing.phase = Math.min(thing.phase, Object.keys(actor.phases).length);
  thing.carried = thing.carried.filter(({ id }) => game.effects.has(id));
  refillSlots(game, thing);
  if (placement) replace(game, world, thing, placement);
  refreshStats(game, world, thing);
  for (const [pool, maximum] of game.pools) {
    if (before[maximum] === thing.stats[maximum]) continue;
    const fraction = before[pool] / before[maximum];
    thing.stats[pool] = fraction === 0 ? 0 : thing.stats[maximum] * (fraction < 1 ? fraction : 1);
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
  thing.name = placement.name ?? `${thing.item ?? thing.is}#${thing.id}`;
  remember(terrainOf(game, world), thing, placement);
}

function dropUndefinedShots(game: Game, world: World): void {
  // A shot with no volley is dropped when shots next move.
  for (const [key, volley] of world.volleys) if (!game.projectiles.has(volley.projectile)) world.volleys.delete(key);
}
