import type { Game } from '../../game/game.ts';
import { lose } from '../give-and-lose-effects.ts';
import { cueThing } from '../play-cues.ts';
import { carriedBy } from '../query-carried-effects.ts';
import { Scope } from '../rules/expression-scope.ts';
import { runActions } from '../rules/run-actions.ts';
import { runRules } from '../rules/run-rules.ts';
import { refreshStats } from '../stats.ts';
import { heroOf, isLiving } from '../thing-accessors.ts';
import type { World } from '../world.ts';

/** The scope of an item as the hero has it, or as he would. */
export function itemScope(game: Game, world: World, item: string): Scope {
  const hero = heroOf(world);
  const memory = carriedBy(hero, item) ?? { vars: new Map(), timers: new Map() };
  return new Scope(game, world, { self: hero, vars: game.effects.get(item)?.vars ?? {}, memory, item });
}

function isAtHand(world: World, item: string): boolean {
  const hero = heroOf(world);
  return isLiving(hero) && world.scenes.length === 0 && carriedBy(hero, item) !== undefined;
}

export function canEquip(game: Game, world: World, item: string): boolean {
  const slot = game.effects.get(item)?.slot;
  return slot !== undefined && isAtHand(world, item) && heroOf(world).chosen.get(slot) !== item;
}

export function canConsume(game: Game, world: World, item: string): boolean {
  const { consume: use, kind } = game.effects.get(item) ?? {};
  return (
    use !== undefined && kind !== 'statuses' && isAtHand(world, item) && itemScope(game, world, item).holds(use.if)
  );
}

export function equip(game: Game, world: World, item: string): void {
  if (!canEquip(game, world, item)) return;
  const hero = heroOf(world);
  hero.chosen.set(game.effects.get(item)?.slot ?? '', item);
  refreshStats(game, world, hero);
  cueThing(game, world, hero, 'switch');
}

export function consume(game: Game, world: World, item: string): void {
  const use = game.effects.get(item)?.consume;
  const carried = carriedBy(heroOf(world), item);
  if (!use || !carried || !canConsume(game, world, item)) return;
  const scope = itemScope(game, world, item);
  if (!use.keeps) lose(game, world, scope.self, carried, 1);
  runActions(scope, use.then);
  runRules(game, world);
  // The next tick ends the run, so that it is in the recording.
  if (world.outcome !== 'running') [world.heldOutcome, world.outcome] = [world.outcome, 'running'];
}
