import type { Game } from '../../game/game.ts';
import { spendLife } from '../floors/respawn-at-checkpoint.ts';
import { cueThing } from '../play-cues.ts';
import { dropLootOf } from '../loot.ts';
import { hearNow, runRules } from '../rules/run-rules.ts';
import { hears } from '../caches/effect-index.ts';
import { heroOf, isLiving, thingById } from '../thing-accessors.ts';
import type { Thing, World } from '../world.ts';

/** How many unnamed fallen things are remembered, for their remains and for shots that outlive them. */
const REMEMBERED = 200;

function isDying(thing: Thing): boolean {
  return thing.alive && thing.dying !== null;
}

/** Everything whose life ran out dies, once; then whatever those deaths kill; and the gone leave the room. */
export function buryDead(game: Game, world: World): void {
  if (world.things.every(isLiving)) return;
  while (world.things.some(isDying)) {
    for (const thing of world.things.filter(isDying)) bury(game, world, thing);
    runRules(game, world);
  }
  const hero = heroOf(world);
  if (!hero.alive && world.outcome === 'running') world.outcome = 'lost';
  if (world.things.every((thing) => thing.alive || thing === hero)) return;
  for (const thing of world.things) if (!thing.alive && thing !== hero) world.fallen.push(thing);
  world.things = world.things.filter((thing) => thing.alive || thing === hero);
  const forgotten = world.fallen.length - REMEMBERED;
  if (forgotten > 0)
    world.fallen = world.fallen.filter((thing, at) => at >= forgotten || thing.placement?.name !== undefined);
}

function bury(game: Game, world: World, thing: Thing): void {
  if (!thing.dying) return;
  const { by, causes } = thing.dying;
  const killer = (by && thingById(world, by.id)) ?? null;
  if (hears(game, thing, 'dying')) hearNow(game, world, { on: 'dying', self: thing, other: killer, causes });
  if (isDying(thing) && thing === heroOf(world)) spendLife(game, world, thing);
  if (!isDying(thing)) return;
  thing.alive = false;
  thing.diedAt = world.tick;
  thing.activeAttacks = [];
  thing.acting = null;
  if (thing.mortal) world.events.push({ type: 'death', to: thing, by });
  cueThing(game, world, thing, 'death');
  world.queue.push({ on: 'death', self: thing, other: killer, causes });
  if (killer && killer !== thing && thing.mortal)
    world.queue.push({ on: 'kill', self: killer, other: thing, item: by?.item, causes });
  dropLootOf(game, world, thing);
}
