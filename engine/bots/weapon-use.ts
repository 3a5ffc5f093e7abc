/** Which weapons a bot holds, and when he attacks and uses his abilities. */
import type { Use } from '../../schemas/attack.ts';
import {
  actorOf,
  anyWorking,
  canSee,
  distance,
  distanceToEdge,
  effectsOf,
  listCarried,
  ownScope,
  toTicks,
  workingEffects,
  type Carried,
  type Point,
  type Thing,
} from '../sim/index.ts';
import type { Perception } from './perception.ts';
import { weaponOf, weaponsCarried } from './usable-weapons.ts';
import { canAfford, rate, weaponWorth, type RatedWeapon } from './item-worth.ts';

/** The controls of one decision: those kept down until the next, and those down for its first tick. */
export interface Presses {
  held: string[];
  pressed: string[];
}

interface Ability {
  name: string;
  use: Use;
  purpose: 'guard' | 'mend' | 'fight';
  reach: number;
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

function abilityOf({ game, world }: Perception, name: string, use: Use): Ability {
  const status = game.effects.get(use.status ?? '');
  const guards = status !== undefined && (status.immune || status.intangible || 'defense' in status.modifiers);
  const mends = use.then.some((action) => action.do === 'heal' && action.stat === 'life');
  const reach = use.attack ? weaponOf(game, world, name, null, use.control, use.attack).reach : Infinity;
  return { name, use, purpose: guards ? 'guard' : mends ? 'mend' : 'fight', reach };
}

export class WeaponUser {
  carried: RatedWeapon[] = [];
  inHand: RatedWeapon[] = [];
  private abilities: Ability[] = [];
  /** What he carried when he last rated his weapons, to tell when that has changed. */
  private items: string | undefined;
  private seen: readonly Carried[] = [];
  private seenCount = 0;
  private wanted: RatedWeapon | undefined;
  private consideredAt = -Infinity;

  /** Looks again at what he carries, if it has changed. */
  update(view: Perception): void {
    const { game, world, hero } = view;
    const same = hero.carried === this.seen && hero.carried.length === this.seenCount;
    const items = same ? this.items : listCarried(game, hero, 'items').join();
    this.seen = hero.carried;
    this.seenCount = hero.carried.length;
    if (items !== this.items) {
      this.items = items;
      this.wanted = undefined;
      this.consideredAt = -Infinity;
      this.carried = weaponsCarried(game, world).map((weapon) => rate(view, weapon));
      this.abilities = [
        ...Object.entries(actorOf(game, hero).uses).map(([name, use]) => abilityOf(view, name, use)),
        ...workingEffects(game, hero).flatMap(({ effect }) =>
          effect.use ? [abilityOf(view, effect.id, effect.use)] : [],
        ),
      ];
    }
    this.inHand = this.carried.filter(({ id, slot }) => slot === null || hero.chosen.get(slot) === id);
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
    // Switching acts on the slot that he last attacked with, so he may have to attack with this slot first.
    if (steps === 0 || (hero.lastSlot !== wanted.slot && !canAfford(view, row[current]))) {
      this.wanted = undefined;
      return false;
    }
    if (hero.lastSlot === wanted.slot) presses.pressed.push(steps * 2 <= row.length ? 'nextWeapon' : 'prevWeapon');
    else presses.held.push(wanted.control);
    return true;
  }

  private betterWeapon(view: Perception, target: Thing | undefined, safe: boolean): RatedWeapon | undefined {
    const life = target?.stats.maxLife ?? 30;
    const worthOf = (weapon: RatedWeapon): number =>
      weapon.cursed && !(safe && target)
        ? -1
        : weaponWorth(view, weapon, this.inHand, life) * (canAfford(view, weapon) ? 1 : 0.5);
    for (const held of this.inHand.toSorted((a, b) => Number(b.cursed) - Number(a.cursed))) {
      const rivals = this.carried.filter((other) => other !== held && other.slot !== null && other.slot === held.slot);
      if (rivals.length === 0 || (!target && !held.cursed)) continue;
      const best = rivals.reduce((a, b) => (worthOf(b) > worthOf(a) ? b : a));
      if (worthOf(best) > Math.max(0, worthOf(held) * BETTER)) return best;
    }
    return undefined;
  }

  /** Holds the control of each weapon that would hit. A thrifty attack uses only those that cost nothing. */
  attack(view: Perception, target: Thing, thrifty: boolean, presses: Presses): void {
    const away = distanceToEdge(view.hero, target);
    for (const weapon of this.inHand) {
      const wasteful = weapon.cost.length > 0 && (thrifty || isImmune(view, target));
      if (!wasteful && away <= weapon.reach + 2 && canAfford(view, weapon)) presses.held.push(weapon.control);
    }
  }

  /** Uses each ability that would help now. */
  useAbilities(view: Perception, target: Thing | undefined, aboutToBeHit: boolean, presses: Presses): void {
    const { game, world, hero, terrain } = view;
    for (const { name, use, purpose, reach } of this.abilities) {
      const state = hero.uses.get(name);
      if (world.tick < (state?.readyAt ?? 0)) continue;
      const due =
        purpose === 'guard'
          ? aboutToBeHit && !isImmune(view, hero)
          : purpose === 'mend'
            ? hero.stats.life <= hero.stats.maxLife / 2
            : target !== undefined && distanceToEdge(hero, target) <= reach && canSee(terrain, hero, target);
      if (!due) continue;
      const charge = toTicks(ownScope(game, world, hero).number(use.chargeMs));
      if (charge === 0) presses.pressed.push(use.control);
      else if (!state || state.chargingSince < 0 || world.tick < state.chargingSince + charge)
        presses.held.push(use.control);
    }
  }

  /** Where to point so that the slowest shot meets a moving target. */
  lead({ hero, skill }: Perception, target: Thing): Point {
    let speed = Infinity;
    for (const weapon of this.inHand) speed = Math.min(speed, weapon.shotSpeed);
    const seconds = speed > 0 ? (distance(hero, target) / speed) * skill.leads : 0;
    return { x: target.x + target.vx * seconds, y: target.y + target.vy * seconds };
  }
}
