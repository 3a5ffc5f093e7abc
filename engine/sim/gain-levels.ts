import type { Levelling } from '../../schemas/levelling.ts';
import type { Game } from '../game/game.ts';
import { effectsOf } from './caches/effect-index.ts';
import { NO_CAUSES } from './event-types.ts';
import { isWorking } from './query-carried-effects.ts';
import { ownScope, Scope } from './rules/expression-scope.ts';
import { runRules } from './rules/run-rules.ts';
import { setStat } from './stats.ts';
import { actorOf, heroOf, isLiving } from './thing-accessors.ts';
import type { World } from './world.ts';

export interface LevelProgress extends Omit<Levelling, 'needs'> {
  needs: number;
}

/** "5 * self.level" is 0 for a hero who starts with no level, and he must still be able to reach the first. */
function neededIn(scope: Scope, { needs }: Levelling): number {
  const needed = scope.number(needs);
  return needed > 0 ? needed : 1;
}

/** By the hero's own `levelling`, or else that of the first thing that he carries with one. */
export function levelProgressOf(game: Game, world: World): LevelProgress | undefined {
  const hero = heroOf(world);
  const own = actorOf(game, hero).levelling;
  if (own) return { ...own, needs: neededIn(ownScope(game, world, hero), own) };
  for (const { effect, carried } of effectsOf(game, hero).levelling) {
    if (!effect.levelling || !isWorking(hero, effect)) continue;
    const scope = new Scope(game, world, { self: hero, vars: effect.vars, memory: carried });
    return { ...effect.levelling, needs: neededIn(scope, effect.levelling) };
  }
  return undefined;
}

/** One level in a tick, so that each is priced and rewarded after the one before. */
export function gainLevels(game: Game, world: World): void {
  const progress = levelProgressOf(game, world);
  const hero = heroOf(world);
  if (!progress || !isLiving(hero) || hero.stats[progress.experience] < progress.needs) return;
  const { credit } = ownScope(game, world, hero);
  setStat(game, world, hero, progress.experience, (old) => old - progress.needs, credit, NO_CAUSES);
  setStat(game, world, hero, progress.level, (old) => old + 1, credit, NO_CAUSES);
  world.queue.push({ on: 'levelUp', self: hero, other: null, count: hero.stats[progress.level], causes: NO_CAUSES });
  runRules(game, world);
}
