/** What a change in a variable of the game, or in one of the hero's stats, does to him in the half minute after it. */
import { heroOf, type World } from '../sim/index.ts';
import { worthOfStrengths } from './item-worth.ts';
import type { Perception } from './perception.ts';
import type { NumberChange } from './trials/practice-room.ts';
import { strengthOf, tryKit } from './trials/try-kit.ts';

/** A smaller change is not tried, such as one tick of a clock, and a smaller worth is taken for chance. */
const [LEAST_CHANGE, LEAST_WORTH] = [0.03, 0.2];

/** It is tried on the hero as he starts, and to one digit, so that one trial serves all runs. It is 0 if none shows. */
export function worthOfNumberChange({ game, hero }: Perception, { of, name, by }: NumberChange): number {
  if (!(Math.abs(by) >= LEAST_CHANGE && Number.isFinite(by))) return 0;
  const items = game.actors.get(hero.is)?.items.toSorted() ?? [];
  const [before, after] = [[], [{ of, name, by: Number(by.toPrecision(1)) }]].map((changes) =>
    tryKit(game, { hero: hero.is, items, changes }),
  );
  const worth = before.wins || after.wins ? 0 : worthOfStrengths(strengthOf(before), strengthOf(after));
  return Math.abs(worth) > LEAST_WORTH ? worth : 0;
}

/** Returns what to call after each tick of a trial, which tells whether a number changed for the worse in that tick. */
export function watchNumbers(view: Perception, world: World): () => boolean {
  const { game } = view;
  const hero = heroOf(world);
  const last = { gameVar: new Map(world.gameVars), stat: new Map(hero.own) };
  const first = { ...hero.stats };
  const harms = (of: NumberChange['of'], name: string, value: number): boolean => {
    const was = last[of].get(name) ?? (of === 'stat' ? first[name] : game.settings.gameVars?.[name].default) ?? 0;
    if (was === value) return false;
    last[of].set(name, value);
    return worthOfNumberChange(view, { of, name, by: value - was }) < 0;
  };
  return () => {
    let isWorse = false;
    for (const [name, value] of world.gameVars) if (harms('gameVar', name, value)) isWorse = true;
    for (const [name, value] of hero.own) if (!game.pools.has(name) && harms('stat', name, value)) isWorse = true;
    return isWorse;
  };
}
