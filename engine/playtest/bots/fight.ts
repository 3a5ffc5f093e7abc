/** Whom to fight, and from where. */
import { optionsOf, rangeOf } from '../../sim/combat/foe-attacks.ts';
import { direction, distance, entersBox } from '../../sim/math.ts';
import { canSee, distanceToEdge } from '../../sim/physics/space.ts';
import { actorOf } from '../../sim/things.ts';
import type { Point, Thing } from '../../sim/world.ts';
import { isImmune, type Arms } from './arms.ts';
import { retreat } from './dodge.ts';
import { loreOf } from './lore.ts';
import type { Scene } from './senses.ts';
import type { Walker } from './walker.ts';
import { canAfford, gainOf, mends, type Rated } from './worth.ts';

/** What he means to do next: where to head, what to attack, and whether to save what attacks cost. */
export interface Intent {
  to: Point;
  target?: Thing;
  thrifty?: boolean;
  uses?: boolean;
}

/** He shoots from at most this far, in pixels, and backs away from a foe that is this near to striking. */
const SHOOTS_FROM = 96;
const BERTH = 18;
/** Once a pool has run dry, he strikes to refill it to this share. */
const REFILLED = 0.5;
/** The ticks that he leaves a foe alone for, after finding no way to it. */
const SHUNS_FOR = 120;

/** Whether a shot from a point would reach a target, past the walls and whatever else stops shots. */
function hasClearShot({ ground, things }: Scene, from: Point, target: Thing): boolean {
  if (!canSee(ground, from, target)) return false;
  const dx = target.x - from.x;
  const dy = target.y - from.y;
  for (const thing of things) {
    if (!thing.solid || thing.mortal) continue;
    if (entersBox(from.x - thing.x, from.y - thing.y, dx, dy, thing.width / 2 + 4, thing.height / 2 + 4) >= 0)
      return false;
  }
  return true;
}

function seesFromAround({ ground }: Scene, point: Point, target: Thing): boolean {
  const along = direction(point, target);
  return [-2, 2].every((side) => canSee(ground, { x: point.x - along.y * side, y: point.y + along.x * side }, target));
}

function rateOf(weapon: Rated, target: Thing): number {
  return Math.min(weapon.damage, target.stats.maxLife) / weapon.seconds;
}

export class Fighter {
  private target = 0;
  private refilling = false;
  private readonly shunned = new Map<number, number>();
  private readonly arms: Arms;
  private readonly walker: Walker;

  constructor(arms: Arms, walker: Walker) {
    this.arms = arms;
    this.walker = walker;
  }

  /** Undefined if he can get at none of them. */
  fight(scene: Scene, foes: readonly Thing[]): Intent | undefined {
    for (let target = this.choose(scene, foes); target; target = this.choose(scene, foes)) {
      this.target = target.id;
      const intent = this.engage(scene, target, foes);
      if (intent) return intent;
      this.shunned.set(target.id, scene.world.tick + SHUNS_FOR);
    }
    return undefined;
  }

  private choose(scene: Scene, foes: readonly Thing[]): Thing | undefined {
    const { game, world, hero, ground } = scene;
    let best: Thing | undefined;
    let least = Infinity;
    for (const foe of foes) {
      let cost = distance(hero, foe) - (foe.id === this.target ? 16 : 0);
      if (cost >= least || world.tick < (this.shunned.get(foe.id) ?? 0)) continue;
      if (!canSee(ground, hero, foe)) cost += 64;
      if (isImmune(scene, foe)) cost += 256;
      if (!loreOf(game, foe).fights) cost += 128;
      if (cost >= least) continue;
      least = cost;
      best = foe;
    }
    return best;
  }

  /** Goes for one thing with the weapon that suits it, or else with any that can get at it. */
  engage(scene: Scene, target: Thing, foes: readonly Thing[]): Intent | undefined {
    const harmless = !loreOf(scene.game, target).fights;
    const usable = this.arms.inHand.filter((weapon) => weapon.reach > 0 && canAfford(scene, weapon));
    const refill = this.poolToRefill(scene);
    const appeal = (weapon: Rated): number => {
      if (harmless) return (weapon.cost.length === 0 ? 1000 : 0) + weapon.reach;
      if (mends(scene, weapon) || (refill !== undefined && gainOf(weapon, refill) > 0)) return Infinity;
      return rateOf(weapon, target) * (weapon.shotSpeed < Infinity ? 3 : 1);
    };
    if (usable.length > 1) usable.sort((a, b) => appeal(b) - appeal(a) || 0);
    for (const weapon of usable) {
      const to = this.position(scene, target, weapon, foes);
      if (to) return { to, target, thrifty: (harmless || mends(scene, weapon)) && weapon.cost.length === 0 };
    }
    return undefined;
  }

  private poolToRefill(scene: Scene): string | undefined {
    const { game, hero } = scene;
    const weapon = this.arms.inHand.find(({ cost }) => cost.length > 0);
    if (!weapon) return undefined;
    const [pool] = weapon.cost[0];
    if (!canAfford(scene, weapon)) this.refilling = true;
    else if (hero.stats[pool] >= hero.stats[game.pools.get(pool) ?? pool] * REFILLED) this.refilling = false;
    return this.refilling ? pool : undefined;
  }

  private position(scene: Scene, target: Thing, weapon: Rated, foes: readonly Thing[]): Point | null {
    const { hero, ground } = scene;
    const shoots = weapon.shotSpeed < Infinity;
    const range = shoots ? Math.min(SHOOTS_FROM, weapon.reach * 0.7) : Math.max(weapon.reach - 4, weapon.reach / 2);
    const hits = (from: Point, within: number): boolean =>
      distanceToEdge(from, target) <= within &&
      (shoots ? hasClearShot(scene, from, target) : canSee(ground, from, target));
    const crowding = foes.filter((foe) => (shoots || foe !== target) && this.isTooNear(scene, foe, shoots));
    if (crowding.length > 0 && hits(hero, weapon.reach)) {
      const { along, far } = retreat(scene, this.walker.footing, crowding, 24);
      return { x: hero.x + along.x * far, y: hero.y + along.y * far };
    }
    if (hits(hero, range + 1)) return this.holdGround(scene, target, range);
    for (const within of shoots ? [range, weapon.reach * 0.95] : [range, weapon.reach]) {
      const destination = {
        at: target,
        radius: within + (target.width + target.height) / 2,
        // He never stands exactly on a point, so a line that only grazes a corner from there is no good.
        suits: (point: Point): boolean => hits(point, within) && seesFromAround(scene, point, target),
      };
      const to = this.walker.towards(scene, `${target.id} ${weapon.id} ${within}`, destination);
      if (to) return this.walker.hasArrived(scene) && !hits(hero, weapon.reach) ? target : to;
    }
    return null;
  }

  /** In reach, he stays at the far end of it. */
  private holdGround({ hero }: Scene, target: Thing, range: number): Point {
    const spare = Math.min(range, 48) - 3 - distanceToEdge(hero, target);
    if (spare < 4) return hero;
    const out = direction(target, hero, { x: 1, y: 0 });
    const far = this.walker.footing.runway(hero, out.x, out.y, spare, 1);
    return { x: hero.x + out.x * far, y: hero.y + out.y * far };
  }

  private isTooNear({ game, world, hero }: Scene, foe: Thing, wary: boolean): boolean {
    const away = distance(hero, foe) - (wary ? BERTH : 0);
    if (away > 64 || foe.idle) return false;
    if (actorOf(game, foe).contact && away < foe.width + hero.width) return true;
    return optionsOf(game, foe).some(
      (option) => option.attack.strike !== undefined && away < Math.min(48, rangeOf(game, world, foe, option)),
    );
  }
}
