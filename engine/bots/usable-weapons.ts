/** What the hero's weapons do, worked out from their definitions. */
import type { Attack } from '../../schemas/attack.ts';
import type { Game } from '../game/game.ts';
import { actorOf, heroOf, nextInstance, workingEffects, type World } from '../sim/index.ts';

export interface UsableWeapon {
  /** The item's id, or the name of an attack of the hero's own. */
  id: string;
  slot: string | null;
  control: string;
  attack: Attack;
  /** From the hero's centre to the target's edge, in pixels. */
  reach: number;
  /** Pixels a second; Infinity for a strike. */
  shotSpeed: number;
}

const USUAL_SHOT_SPEED = 160;

export function weaponOf(
  game: Game,
  world: World,
  id: string,
  slot: string | null,
  control: string,
  attack: Attack,
): UsableWeapon {
  const { scope } = nextInstance(game, world, heroOf(world), { attack, what: id, item: slot === null ? null : id });
  const { strike, shoot } = attack;
  const projectile = game.projectiles.get(shoot?.projectile ?? '');
  if (strike || !projectile)
    return { id, slot, control, attack, reach: scope.number(strike?.reach ?? 0), shotSpeed: Infinity };
  const shotSpeed = scope.maybe(shoot?.speed) ?? projectile.stats.speed ?? USUAL_SHOT_SPEED;
  const reach = Math.min((shotSpeed * projectile.lastsMs) / 1000, game.settings.viewSize[0] / 2);
  return { id, slot, control, attack, reach, shotSpeed };
}

/** Every attack that a control can make, once its item is in hand. */
export function weaponsCarried(game: Game, world: World): UsableWeapon[] {
  const hero = heroOf(world);
  const own = Object.entries(actorOf(game, hero).attacks).map(([name, attack]) =>
    weaponOf(game, world, name, null, name, attack),
  );
  const items = hero.carried.flatMap(({ id }) => {
    const { slot, attack } = game.effects.get(id) ?? {};
    if (slot === undefined || !attack) return [];
    const { control } = game.settings.slots[slot];
    return control === undefined ? [] : [weaponOf(game, world, id, slot, control, attack)];
  });
  return [...own, ...items];
}

/** A weapon with no attack of its own, such as one that keeps things circling the hero, is taken to reach this far. */
const USUAL_AUTO_REACH = 36;

/** The reach of the shortest weapon that works with no control, if he has one. */
export function autoReachOf(game: Game, world: World): number | undefined {
  const hero = heroOf(world);
  const own = Object.entries(actorOf(game, hero).attacks).flatMap(([name, attack]) =>
    attack.auto ? [weaponOf(game, world, name, null, name, attack).reach] : [],
  );
  const carried = workingEffects(game, hero).flatMap(({ effect: { id, kind, slot, attack, use } }) => {
    if (attack?.auto) return [weaponOf(game, world, id, slot ?? id, '', attack).reach || USUAL_AUTO_REACH];
    return kind === 'weapons' && !attack && !use ? [USUAL_AUTO_REACH] : [];
  });
  return own.length + carried.length > 0 ? Math.min(...own, ...carried) : undefined;
}

export function weaponsInHand(game: Game, world: World): UsableWeapon[] {
  const { chosen } = heroOf(world);
  return weaponsCarried(game, world).filter(({ id, slot }) => slot === null || chosen.get(slot) === id);
}
