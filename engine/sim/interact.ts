import type { Game } from '../game/game.ts';
import { solidProps } from './combat/solid-props.ts';
import { wasPressed, type Input } from './input.ts';
import { distanceToEdge } from './physics/fit-and-overlap.ts';
import { canReach } from './physics/line-of-sight.ts';
import { ownScope } from './rules/expression-scope.ts';
import { terrainOf } from './terrain-grid.ts';
import { actorOf, heroOf, isLiving } from './thing-accessors.ts';
import { traitsOf } from './caches/definition-cache.ts';
import type { Thing, World } from './world.ts';
import { isPickUp, collect, tellBoth, waitsForInteract } from './collect-pick-ups.ts';
import { rosterOf } from './caches/roster.ts';

/** From the hero's centre to the edge of something on offer, in pixels. */
const OFFER_RANGE = 14;

/** Finds the nearest usable thing, and uses it if the player asks. */
export function interact(game: Game, world: World, input: Input): void {
  const hero = heroOf(world);
  let usable: Thing | undefined;
  let nearest = Infinity;
  for (const thing of rosterOf(game, world).usable) {
    if ((!traitsOf(game, thing).usable && !waitsForInteract(game, world, thing)) || thing === hero || !isLiving(thing))
      continue;
    const way = actorOf(game, thing).interact;
    const away = distanceToEdge(hero, thing);
    if (away > (way?.range ?? OFFER_RANGE) || away >= nearest) continue;
    const others = solidProps(game, world).filter((solid) => solid !== thing);
    if (!canReach(terrainOf(game, world), others, hero, thing)) continue;
    if (ownScope(game, world, thing, hero).holds(way?.if ?? true)) [usable, nearest] = [thing, away];
  }
  world.usable = usable?.id ?? 0;
  if (!usable || !isLiving(hero) || !wasPressed(world, input, 'interact')) return;
  if (waitsForInteract(game, world, usable) && isPickUp(game, usable)) collect(game, world, usable);
  else tellBoth(world, 'interact', usable, hero);
}
