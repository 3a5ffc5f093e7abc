/** The bot's hands: which weapons he holds, and when he attacks and uses what he has. */
import type { Use } from '../../../schemas/attack.ts';
import { anyInForce, listCarried, working } from '../../sim/carry.ts';
import { distance } from '../../sim/math.ts';
import { canSee, distanceToEdge } from '../../sim/physics/space.ts';
import { ownScope } from '../../sim/rules/scope.ts';
import { actorOf } from '../../sim/things.ts';
import { toTicks } from '../../sim/time.ts';
import { kitOf } from '../../sim/traits.ts';
import type { Carried, Point, Thing } from '../../sim/world.ts';
import type { Scene } from './senses.ts';
import { weaponOf, weaponsCarried } from './weapons.ts';
import { canAfford, rate, weaponWorth, type Rated } from './worth.ts';

/** The controls of one decision: those kept down until the next, and those down for its first tick. */
export interface Hands {
  held: string[];
  pressed: string[];
}

interface Ability {
  name: string;
  use: Use;
  purpose: 'guard' | 'mend' | 'fight';
  reach: number;
}

/** The ticks between two thoughts about which weapons to hold, and that he gives a switch before he gives it up. */
const RECONSIDERS_AFTER = 90;
/** A weapon must be this much better than the one in hand to be worth the switch. */
const BETTER = 1.15;
/** He holds a cursed weapon only while he stays immune for this many ticks more. */
const CURSE_BERTH = 70;

/** The ticks that nothing can hurt a thing for. An immunity with no end may break, and is not counted on. */
export function immuneFor({ game, world }: Scene, thing: Thing): number {
  let until = thing.immuneUntil;
  for (const { carried } of kitOf(game, thing).immune)
    if (carried.until < Infinity) until = Math.max(until, carried.until);
  return Math.max(0, until - world.tick);
}

export function isImmune(scene: Scene, thing: Thing): boolean {
  return thing.stats.defense >= 1 || anyInForce(thing, kitOf(scene.game, thing).immune);
}

function abilityOf({ game, world }: Scene, name: string, use: Use): Ability {
  const status = game.effects.get(use.status ?? '');
  const guards = status !== undefined && (status.immune || status.intangible || 'defense' in status.modifiers);
  const mends = use.then.some((action) => action.do === 'heal' && action.stat === 'life');
  const reach = use.attack ? weaponOf(game, world, name, null, use.control, use.attack).reach : Infinity;
  return { name, use, purpose: guards ? 'guard' : mends ? 'mend' : 'fight', reach };
}

export class Arms {
  carried: Rated[] = [];
  inHand: Rated[] = [];
  private abilities: Ability[] = [];
  /** The items that he rated, and the list that he last saw them in. */
  private kit: string | undefined;
  private seen: readonly Carried[] = [];
  private seenCount = 0;
  private wanted: Rated | undefined;
  private consideredAt = -Infinity;

  /** Looks again at what he carries, if it has changed. */
  update(scene: Scene): void {
    const { game, world, hero } = scene;
    const same = hero.carried === this.seen && hero.carried.length === this.seenCount;
    const kit = same ? this.kit : listCarried(game, hero, 'items').join();
    this.seen = hero.carried;
    this.seenCount = hero.carried.length;
    if (kit !== this.kit) {
      this.kit = kit;
      this.wanted = undefined;
      this.consideredAt = -Infinity;
      this.carried = weaponsCarried(game, world).map((weapon) => rate(scene, weapon));
      this.abilities = [
        ...Object.entries(actorOf(game, hero).uses).map(([name, use]) => abilityOf(scene, name, use)),
        ...working(game, hero).flatMap(({ effect }) => (effect.use ? [abilityOf(scene, effect.id, effect.use)] : [])),
      ];
    }
    this.inHand = this.carried.filter(({ id, slot }) => slot === null || hero.chosen.get(slot) === id);
  }

  /** Works towards holding the best weapons, and returns whether that takes his hands. */
  switchWeapons(scene: Scene, target: Thing | undefined, hands: Hands): boolean {
    const { world, hero } = scene;
    const safe = immuneFor(scene, hero) > CURSE_BERTH;
    const exposed = !safe && !this.wanted && this.inHand.some(({ cursed }) => cursed);
    if (exposed || world.tick >= this.consideredAt + RECONSIDERS_AFTER) {
      // After a switch that didn't work, he gets on with the fight for a while.
      this.wanted = this.wanted ? undefined : this.betterWeapon(scene, target, safe);
      this.consideredAt = world.tick;
    }
    const { wanted } = this;
    if (!wanted) return false;
    const row = this.carried.filter(({ slot }) => slot === wanted.slot);
    const current = row.findIndex(({ id }) => id === hero.chosen.get(wanted.slot ?? ''));
    const steps = (row.findIndex(({ id }) => id === wanted.id) - current + row.length) % row.length;
    // The switch turns the slot that was last attacked with, so that takes an attack first.
    if (steps === 0 || (hero.lastSlot !== wanted.slot && !canAfford(scene, row[current]))) {
      this.wanted = undefined;
      return false;
    }
    if (hero.lastSlot === wanted.slot) hands.pressed.push(steps * 2 <= row.length ? 'nextWeapon' : 'prevWeapon');
    else hands.held.push(wanted.control);
    return true;
  }

  private betterWeapon(scene: Scene, target: Thing | undefined, safe: boolean): Rated | undefined {
    const life = target?.stats.maxLife ?? 30;
    const worthOf = (weapon: Rated): number =>
      weapon.cursed && !(safe && target)
        ? -1
        : weaponWorth(scene, weapon, this.inHand, life) * (canAfford(scene, weapon) ? 1 : 0.5);
    for (const held of this.inHand.toSorted((a, b) => Number(b.cursed) - Number(a.cursed))) {
      const rivals = this.carried.filter((other) => other !== held && other.slot !== null && other.slot === held.slot);
      if (rivals.length === 0 || (!target && !held.cursed)) continue;
      const best = rivals.reduce((a, b) => (worthOf(b) > worthOf(a) ? b : a));
      if (worthOf(best) > Math.max(0, worthOf(held) * BETTER)) return best;
    }
    return undefined;
  }

  /** Holds the control of each weapon that would hit. A thrifty attack uses only those that cost nothing. */
  attack(scene: Scene, target: Thing, thrifty: boolean, hands: Hands): void {
    const away = distanceToEdge(scene.hero, target);
    for (const weapon of this.inHand) {
      const wasteful = weapon.cost.length > 0 && (thrifty || isImmune(scene, target));
      if (!wasteful && away <= weapon.reach + 2 && canAfford(scene, weapon)) hands.held.push(weapon.control);
    }
  }

  /** Sets off the abilities whose moment has come. */
  useAbilities(scene: Scene, target: Thing | undefined, doomed: boolean, hands: Hands): void {
    const { game, world, hero, ground } = scene;
    for (const { name, use, purpose, reach } of this.abilities) {
      const state = hero.uses.get(name);
      if (world.tick < (state?.readyAt ?? 0)) continue;
      const due =
        purpose === 'guard'
          ? doomed && !isImmune(scene, hero)
          : purpose === 'mend'
            ? hero.stats.life <= hero.stats.maxLife / 2
            : target !== undefined && distanceToEdge(hero, target) <= reach && canSee(ground, hero, target);
      if (!due) continue;
      const charge = toTicks(ownScope(game, world, hero).number(use.chargeMs));
      if (charge === 0) hands.pressed.push(use.control);
      else if (!state || state.chargingSince < 0 || world.tick < state.chargingSince + charge)
        hands.held.push(use.control);
    }
  }

  /** Where to point so that the slowest shot meets a moving target. */
  lead({ hero, knack }: Scene, target: Thing): Point {
    let speed = Infinity;
    for (const weapon of this.inHand) speed = Math.min(speed, weapon.shotSpeed);
    const seconds = speed > 0 ? (distance(hero, target) / speed) * knack.leads : 0;
    return { x: target.x + target.vx * seconds, y: target.y + target.vy * seconds };
  }
}
