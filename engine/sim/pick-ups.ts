/** What the hero picks up and uses. */
import type { Game } from '../game/game.ts';
import { solidProps } from './combat/release.ts';
import { cueThing, NO_CAUSES } from './events.ts';
import { give } from './give-effects.ts';
import { wasPressed, type Input } from './input.ts';
import { canReach, distanceToEdge } from './physics/fit-and-sight.ts';
import { ownScope } from './rules/scope.ts';
import { removeThing } from './spawn.ts';
import { terrainOf } from './terrain.ts';
import { actorOf, heroOf, isLiving } from './things.ts';
import { traitsOf } from './speed/definition-cache.ts';
import type { Thing, World } from './world.ts';

/** From the hero's centre to the edge of something on offer, in pixels. */
const OFFER_RANGE = 14;

export function isPickUp(game: Game, thing: Thing): boolean {
  return thing.item !== null || traitsOf(game, thing).pickUp;
}

export function collect(game: Game, world: World, thing: Thing): void {
  const hero = heroOf(world);
  if (!thing.alive || !ownScope(game, world, thing, hero).holds(actorOf(game, thing).pickUp?.if ?? true)) return;
  for (const other of world.things)
    if (other === thing || (thing.offer !== 0 && other.offer === thing.offer)) removeThing(world, other);
  world.events.push({ type: 'collect', thing });
  if (!game.effects.get(thing.item ?? '')?.cues.gain) cueThing(game, world, thing, 'collect');
  if (thing.item !== null) give(game, world, hero, thing.item);
  tellBoth(world, 'collect', thing, hero);
}

function tellBoth(world: World, on: 'collect' | 'interact', thing: Thing, hero: Thing): void {
  world.queue.push(
    { on, self: thing, other: hero, causes: NO_CAUSES },
    { on, self: hero, other: thing, causes: NO_CAUSES },
  );
}

/** Finds the nearest usable thing, and uses it if the player asks. */
export function interact(game: Game, world: World, input: Input): void {
  const hero = heroOf(world);
  let usable: Thing | undefined;
  let nearest = Infinity;
  for (const thing of world.things) {
    if ((thing.offer === 0 && !traitsOf(game, thing).usable) || thing === hero || !isLiving(thing)) continue;
    const way = actorOf(game, thing).interact;
    const away = distanceToEdge(hero, thing);
    if (away > (way?.range ?? OFFER_RANGE) || away >= nearest) continue;
    const others = solidProps(game, world).filter((solid) => solid !== thing);
    if (!canReach(terrainOf(game, world), others, hero, thing)) continue;
    if (ownScope(game, world, thing, hero).holds(way?.if ?? true)) [usable, nearest] = [thing, away];
  }
  world.usable = usable?.id ?? 0;
  if (!usable || !isLiving(hero) || !wasPressed(world, input, 'interact')) return;
  if (usable.offer !== 0 && isPickUp(game, usable)) collect(game, world, usable);
  else tellBoth(world, 'interact', usable, hero);
}
