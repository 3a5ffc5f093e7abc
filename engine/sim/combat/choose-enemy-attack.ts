/** How things other than the hero choose a target and an attack. */
import type { Attack } from '../../../schemas/attack.ts';
import type { Game } from '../../game/game.ts';
import { calms, workingEffects } from '../query-carried-effects.ts';
import { distance } from '../deterministic-math.ts';
import { canSee } from '../physics/line-of-sight.ts';
import { ownScope } from '../rules/expression-scope.ts';
import { terrainOf } from '../terrain-grid.ts';
import { thingById } from '../thing-accessors.ts';
import { traitsOf } from '../caches/definition-cache.ts';
import { timerOf } from '../caches/timer-key-strings.ts';
import type { Thing, World } from '../world.ts';
import { canBeHit } from './damage-and-healing.ts';
import { changed, hasModifiers } from './attack-modifiers.ts';
import { canPay, nextInstance, startAttack, trackAim, type AttackOption } from './attack-timing.ts';

/** The range of an attack that neither gives one nor strikes, in pixels. */
export const USUAL_RANGE = 160;

/** Everything of each faction that can be a target. */
export function targetsByFaction(things: readonly Thing[]): Thing[][] {
  const factions: Thing[][] = [];
  for (const thing of things) {
    if (!canBeHit(thing) || thing.faction === 'neutral') continue;
    let at = 0;
    while (at < factions.length && factions[at][0].faction !== thing.faction) at += 1;
    if (at < factions.length) factions[at].push(thing);
    else factions.push([thing]);
  }
  return factions;
}

/** Picks the foe in sight with the highest priority, and the nearest of equals. */
export function chooseTarget(game: Game, world: World, thing: Thing, factions: readonly Thing[][]): Thing | undefined {
  const { sight, priority } = traitsOf(game, thing);
  let best: Thing | undefined;
  let bestPriority = -Infinity;
  let bestDistance = Infinity;
  for (const members of factions) {
    if (members[0].faction === thing.faction) continue;
    for (const enemy of members) {
      if (calms(game, enemy, thing)) {
        if (enemy.id === thing.target) dropAttacks(thing);
        continue;
      }
      const away = distance(thing, enemy);
      if (away > sight) continue;
      const wanted = priority === undefined ? 0 : ownScope(game, world, thing, enemy).number(priority);
      if (!(wanted > bestPriority || (wanted === bestPriority && away < bestDistance))) continue;
      best = enemy;
      bestPriority = wanted;
      bestDistance = away;
    }
  }
  thing.target = best?.id ?? 0;
  return best;
}

function dropAttacks(thing: Thing): void {
  thing.activeAttacks = [];
  thing.acting = null;
}

/** A thing's own attacks, and those of the weapons in its hands. */
export function attackOptionsOf(game: Game, thing: Thing): readonly AttackOption[] {
  const { attacks: own, actor } = traitsOf(game, thing);
  if (thing.carried.length === 0 || actor.harmless) return own;
  const options = [...own];
  for (const { effect } of workingEffects(game, thing))
    if (effect.attack) options.push({ attack: effect.attack, what: effect.id, item: effect.id });
  return options;
}

/** The longest range of a thing's attacks, or 0. */
export function longestRange(game: Game, world: World, thing: Thing): number {
  let longest = 0;
  for (const option of attackOptionsOf(game, thing)) longest = Math.max(longest, rangeOf(game, world, thing, option));
  return longest;
}

export function rangeOf(game: Game, world: World, thing: Thing, option: AttackOption): number {
  const range = option.attack.range ?? option.attack.strike?.reach ?? USUAL_RANGE;
  if (typeof range === 'number' && !hasModifiers(game, thing)) return range;
  const { instance, scope } = nextInstance(game, world, thing, option);
  return changed(instance.changes, 'range', scope.number(range));
}

export function passesWalls(game: Game, { shoot }: Attack): boolean {
  const projectile = shoot && game.projectiles.get(shoot.projectile);
  return projectile?.throughWalls === true || projectile?.flight?.by === 'lob';
}

/** Starts the shortest-ranged attack that reaches the target. Among equals, the one that has waited longest goes. */
export function attackTarget(game: Game, world: World, thing: Thing): void {
  if (thing.activeAttacks.length > 0 || attackOptionsOf(game, thing).length > 0) chooseAttack(game, world, thing);
}

function chooseAttack(game: Game, world: World, thing: Thing): void {
  const target = thingById(world, thing.target);
  if (!target) return;
  trackAim(thing, target);
  const busy = thing.activeAttacks.length > 0 && isBusy(world, thing);
  if (busy || world.tick < (thing.timers.get('attack') ?? 0)) return;
  const away = distance(thing, target);
  if (away <= longestRange(game, world, thing)) startReaching(game, world, thing, target, away);
}

/** An attack's own actions may end the attacker or its state, so the next one waits until they have run. */
function isBusy({ tick }: World, thing: Thing): boolean {
  return thing.activeAttacks.some(
    ({ attack, releasesLeft, releasesAt, lungesUntil }) =>
      releasesLeft > 1 || releasesAt > tick || lungesUntil > tick || (releasesLeft > 0 && attack.then.length > 0),
  );
}

function startReaching(game: Game, world: World, thing: Thing, target: Thing, away: number): void {
  const sees = canSee(terrainOf(game, world), thing, target);
  const reaching = attackOptionsOf(game, thing)
    .map((option) => ({
      option,
      range: rangeOf(game, world, thing, option),
      used: thing.timers.get(timerOf('used', option.what)) ?? -1,
    }))
    .filter(({ option, range }) => away <= range && (sees || passesWalls(game, option.attack)));
  for (const { option } of reaching.sort((a, b) => a.range - b.range || a.used - b.used)) {
    if (!canPay(game, world, thing, option)) continue;
    if (!startAttack(game, world, thing, option, { x: target.x, y: target.y }, 'attack')) continue;
    thing.timers.set(timerOf('used', option.what), world.tick);
    return;
  }
}
