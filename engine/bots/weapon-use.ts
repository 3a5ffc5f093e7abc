/** Which weapons a bot holds, and when he attacks. */
import {
  anyWorking,
  distance,
  distanceToEdge,
  effectsOf,
  type Carried,
  type Choice,
  type Point,
  type Thing,
} from '../sim/index.ts';
import type { Perception } from './perception.ts';
import { autoReachOf, weaponsCarried } from './usable-weapons.ts';
import { canAfford, rate, shareAgainst, weaponWorth, type RatedWeapon } from './weapon-worth.ts';

/** The controls of one decision: those kept down until the next, and those down for its first tick. */
export interface Presses {
  held: string[];
  pressed: string[];
  choices: Choice[];
}

/** He chooses his weapons again after this many ticks, and gives up a switch that has taken as long. */
const RECONSIDERS_AFTER = 90;
/** A weapon must be this much better than the one in hand to be worth the switch. */
const BETTER = 1.15;
/** He holds a cursed weapon only while he stays immune for this many ticks more. */
const CURSE_MARGIN = 70;

/** The ticks that nothing can hurt a thing for. An immunity with no end may break, and is not counted on. */
export function immuneFor({ game, world }: Perception, thing: Thing): number {
  let until = thing.immuneUntil;
  for (const { carried } of effectsOf(game, thing).immune)
    if (carried.until < Infinity) until = Math.max(until, carried.until);
  return Math.max(0, until - world.tick);
}

export function isImmune(view: Perception, thing: Thing): boolean {
  return thing.stats.defense >= 1 || anyWorking(thing, effectsOf(view.game, thing).immune);
}

/** Who he is, what he carries and what he wears. Switching weapons doesn't change it. */
function kitOf({ game, hero }: Perception): string {
  let kit = `${hero.is} ${hero.phase}`;
  for (const { carried, effect } of effectsOf(game, hero).all) {
    const { id, kind, use, slot = '', attack } = effect;
    if (kind !== 'statuses' || use)
      kit += ` ${id} ${carried.stacks} ${(use !== undefined || !attack) && hero.chosen.get(slot) === id}`;
  }
  return kit;
}

export class WeaponUser {
  carried: RatedWeapon[] = [];
  inHand: RatedWeapon[] = [];
  /** The reach of his shortest weapon that fires by itself, if he has one. */
  autoReach: number | undefined;
  /** What he carried when he last rated his weapons, to tell when that has changed. */
  private items: string | undefined;
  private seen: readonly Carried[] = [];
  private seenCount = 0;
  private looksAt = 0;
  private wanted: RatedWeapon | undefined;
  private consideredAt = -Infinity;

  /** Looks again at what he carries, and returns whether that has changed. */
  update(view: Perception): boolean {
    const { game, world, hero, log } = view;
    const same = hero.carried === this.seen && hero.carried.length === this.seenCount && world.tick < this.looksAt;
    const items = same ? this.items : kitOf(view);
    if (!same) this.looksAt = world.tick + RECONSIDERS_AFTER;
    this.seen = hero.carried;
    this.seenCount = hero.carried.length;
    const changed = items !== this.items;
    if (changed) {
      this.items = items;
      this.wanted = undefined;
      this.consideredAt = -Infinity;
      this.carried = weaponsCarried(game, world).map((weapon) => rate(view, weapon));
      this.autoReach = autoReachOf(game, world);
      for (const { id, damage, gain } of this.carried) {
        log.meet(id);
        log.judge(id, damage > 0 || gain.length > 0);
      }
    }
    this.inHand = this.carried.filter(({ id, slot }) => slot === null || hero.chosen.get(slot) === id);
    return changed;
  }

  /** Works towards holding the best weapons, and returns true while that keeps him from attacking. */
  switchWeapons(view: Perception, target: Thing | undefined, presses: Presses): boolean {
    const { world, hero } = view;
    const safe = immuneFor(view, hero) > CURSE_MARGIN;
    const exposed = !safe && !this.wanted && this.inHand.some(({ cursed }) => cursed);
    if (exposed || world.tick >= this.consideredAt + RECONSIDERS_AFTER) {
      // After a switch that didn't work, he gets on with the fight for a while.
      this.wanted = this.wanted ? undefined : this.betterWeapon(view, target, safe);
      this.consideredAt = world.tick;
    }
    const { wanted } = this;
    if (!wanted) return false;
    const row = this.carried.filter(({ slot }) => slot === wanted.slot);
    const current = row.findIndex(({ id }) => id === hero.chosen.get(wanted.slot ?? ''));
    const steps = (row.findIndex(({ id }) => id === wanted.id) - current + row.length) % row.length;
    const switchedBy = view.game.settings.slots[wanted.slot ?? '']?.switchedBy;
    // Otherwise switching acts on the slot that he last attacked with, so he may have to attack with this slot first.
    if (steps === 0 || (!switchedBy && hero.lastSlot !== wanted.slot && !canAfford(view, row[current]))) {
      this.wanted = undefined;
      return false;
    }
    if (switchedBy) presses.pressed.push(switchedBy);
    else if (hero.lastSlot === wanted.slot) presses.pressed.push(steps * 2 <= row.length ? 'nextWeapon' : 'prevWeapon');
    else presses.held.push(wanted.control);
    return true;
  }

  private betterWeapon(view: Perception, target: Thing | undefined, safe: boolean): RatedWeapon | undefined {
    const life = target?.stats.maxLife ?? 30;
    const worthOf = (weapon: RatedWeapon): number =>
      weapon.cursed && !(safe && target)
        ? -1
        : weaponWorth(view, weapon, this.inHand, life) *
          (canAfford(view, weapon) ? 1 : 0.5) *
          (target ? shareAgainst(view, weapon, target) : 1);
    for (const held of this.inHand.toSorted((a, b) => Number(b.cursed) - Number(a.cursed))) {
      const rivals = this.carried.filter((other) => other !== held && other.slot !== null && other.slot === held.slot);
      if (rivals.length === 0 || (!target && !held.cursed)) continue;
      const worths = rivals.map(worthOf);
      const most = Math.max(...worths);
      if (most > Math.max(0, worthOf(held) * BETTER)) return rivals[worths.indexOf(most)];
    }
    return undefined;
  }

  /** Holds the control of each weapon that would hit. A thrifty attack uses only those that cost nothing. */
  attack(view: Perception, target: Thing, thrifty: boolean, presses: Presses): void {
    const away = distanceToEdge(view.hero, target);
    for (const weapon of this.inHand) {
      const wasteful =
        weapon.cost.length > 0 && (thrifty || isImmune(view, target) || shareAgainst(view, weapon, target) === 0);
      if (wasteful || away > weapon.reach + 2 || !canAfford(view, weapon)) continue;
      presses.held.push(weapon.control);
      view.log.use(weapon.id);
    }
  }

  canHarm(view: Perception, enemy: Thing): boolean {
    return this.carried.some((weapon) => shareAgainst(view, weapon, enemy) > 0);
  }

  /** Where to point so that the slowest shot meets a moving target. */
  lead({ hero, skill }: Perception, target: Thing): Point {
    let speed = Infinity;
    for (const weapon of this.inHand) speed = Math.min(speed, weapon.shotSpeed);
    const seconds = speed > 0 ? (distance(hero, target) / speed) * skill.leads : 0;
    return { x: target.x + target.vx * seconds, y: target.y + target.vy * seconds };
  }
}
