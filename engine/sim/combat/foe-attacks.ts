/** How things other than the hero choose a target and an attack. */
import type { Game } from '../../game/game.ts';
import { calms, working } from '../carry.ts';
import { distance } from '../math.ts';
import { canSee } from '../physics/space.ts';
import { ownScope } from '../rules/scope.ts';
import { terrainOf } from '../terrain.ts';
import { actorOf, thingById } from '../things.ts';
import type { Thing, World } from '../world.ts';
import { canBeHit } from './harm.ts';
import { attacksOf } from './phases.ts';
import { canPay, nextEffort, startSwing, trackAim, type Option } from './swings.ts';

/** The range of an attack that neither gives one nor strikes, in pixels. */
const USUAL_RANGE = 160;

/** Everything that can be a target, by faction. */
export function targetsByFaction(world: World): Map<string, Thing[]> {
  const factions = new Map<string, Thing[]>();
  for (const thing of world.things) {
    if (thing.faction === 'neutral' || !canBeHit(thing)) continue;
    const members = factions.get(thing.faction);
    if (members) members.push(thing);
    else factions.set(thing.faction, [thing]);
  }
  return factions;
}

/** Picks the foe in sight with the highest priority, and the nearest of equals. */
export function chooseTarget(
  game: Game,
  world: World,
  thing: Thing,
  factions: ReadonlyMap<string, Thing[]>,
): Thing | undefined {
  const { sight = Infinity, priority } = actorOf(game, thing);
  let best: Thing | undefined;
  let [bestPriority, bestDistance] = [-Infinity, Infinity];
  for (const [faction, members] of factions) {
    if (faction === thing.faction) continue;
    for (const foe of members) {
      if (calms(game, foe, thing)) {
        if (foe.id === thing.target) [thing.swings, thing.acting] = [[], null];
        continue;
      }
      const away = distance(thing, foe);
      if (away > sight) continue;
      const wanted = priority === undefined ? 0 : ownScope(game, world, thing, foe).number(priority);
      if (wanted > bestPriority || (wanted === bestPriority && away < bestDistance))
        [best, bestPriority, bestDistance] = [foe, wanted, away];
    }
  }
  thing.target = best?.id ?? 0;
  return best;
}

/** A thing's own attacks, and those of the weapons in its hands. */
export function optionsOf(game: Game, thing: Thing): Option[] {
  const options: Option[] = [];
  const attacks = attacksOf(actorOf(game, thing), thing);
  for (const what in attacks) options.push({ attack: attacks[what], what, item: null });
  for (const { effect } of working(game, thing))
    if (effect.attack) options.push({ attack: effect.attack, what: effect.id, item: effect.id });
  return options;
}

export function rangeOf(game: Game, world: World, thing: Thing, option: Option): number {
  const range = option.attack.range ?? option.attack.strike?.reach ?? USUAL_RANGE;
  return typeof range === 'number' ? range : nextEffort(game, world, thing, option).scope.number(range);
}

/** Starts the shortest-ranged attack that reaches the target. Among equals, the one that has waited longest goes. */
export function attackTarget(game: Game, world: World, thing: Thing): void {
  const target = thingById(world, thing.target);
  if (!target) return;
  trackAim(thing, target);
  const busy = thing.swings.some(
    (swing) => swing.releasesLeft > 1 || swing.releasesAt > world.tick || swing.lungesUntil > world.tick,
  );
  if (busy || world.tick < (thing.timers.get('attack') ?? 0)) return;
  const away = distance(thing, target);
  const reaching = optionsOf(game, thing)
    .map((option) => ({
      option,
      range: rangeOf(game, world, thing, option),
      used: thing.timers.get(`used ${option.what}`) ?? -1,
    }))
    .filter(({ range }) => away <= range);
  if (reaching.length === 0 || !canSee(terrainOf(game, world), thing, target)) return;
  for (const { option } of reaching.sort((a, b) => a.range - b.range || a.used - b.used)) {
    if (!canPay(nextEffort(game, world, thing, option).scope, option.attack)) continue;
    if (!startSwing(game, world, thing, option, { x: target.x, y: target.y }, 'attack')) continue;
    thing.timers.set(`used ${option.what}`, world.tick);
    return;
  }
}
