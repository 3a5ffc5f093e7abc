/** What the hero picks up. */
import type { Game } from '../game/game.ts';
import { NO_CAUSES } from './event-types.ts';
import { cueThing } from './play-cues.ts';
import { give } from './give-and-lose-effects.ts';
import { ownScope } from './rules/expression-scope.ts';
import { removeThing } from './spawn.ts';
import { actorOf, heroOf } from './thing-accessors.ts';
import { traitsOf } from './caches/definition-cache.ts';
import type { Thing, World } from './world.ts';

export function isPickUp(game: Game, thing: Thing): boolean {
  return thing.item !== null || traitsOf(game, thing).pickUp;
}

/** What walking over an item does: puts it in use, carries it unused, or leaves it for `interact`. */
function outcomeOfTouch(game: Game, hero: Thing, item: string): 'equip' | 'carry' | 'leave' {
  const { equips = 'always', slot, rarity } = game.effects.get(item) ?? {};
  if (slot === undefined) return equips === 'whenAsked' ? 'leave' : 'equip';
  if (equips === 'always') return 'equip';
  const worn = game.effects.get(hero.chosen.get(slot) ?? '');
  const grades = Object.keys(game.settings.rarities);
  if (equips === 'ifRarer' && (!worn || grades.indexOf(rarity ?? '') > grades.indexOf(worn.rarity ?? '')))
    return 'equip';
  return worn && game.settings.slots[slot]?.replaced !== 'dropped' ? 'carry' : 'leave';
}

/** Whether a pick-up is taken with `interact`, and not by walking over it. */
export function waitsForInteract(game: Game, world: World, thing: Thing): boolean {
  return thing.offer !== 0 || (thing.item !== null && outcomeOfTouch(game, heroOf(world), thing.item) === 'leave');
}

export function collect(game: Game, world: World, thing: Thing): void {
  const hero = heroOf(world);
  if (!thing.alive || !ownScope(game, world, thing, hero).holds(actorOf(game, thing).pickUp?.if ?? true)) return;
  for (const other of world.things)
    if (other === thing || (thing.offer !== 0 && other.offer === thing.offer)) removeThing(world, other);
  world.events.push({ type: 'collect', thing });
  if (!game.effects.get(thing.item ?? '')?.cues.gain) cueThing(game, world, thing, 'collect');
  if (thing.item !== null)
    give(game, world, hero, thing.item, {
      unused: thing.offer === 0 && outcomeOfTouch(game, hero, thing.item) === 'carry',
    });
  tellBoth(world, 'collect', thing, hero);
}

export function tellBoth(world: World, on: 'collect' | 'interact', thing: Thing, hero: Thing): void {
  world.queue.push(
    { on, self: thing, other: hero, causes: NO_CAUSES },
    { on, self: hero, other: thing, causes: NO_CAUSES },
  );
}
