/** Whom to fight, and from where. */
import {
  actorOf,
  attackOptionsOf,
  canSee,
  direction,
  distance,
  distanceToEdge,
  entersBox,
  rangeOf,
  type Input,
  type Point,
  type Thing,
} from '../sim/index.ts';
import { isImmune, type WeaponUser } from './weapon-use.ts';
import { retreat } from './dodge.ts';
import { thingTraitsOf } from './thing-traits.ts';
import type { Perception } from './perception.ts';
import type { PathFollower } from './follow-path.ts';
import { canAfford, gainOf, healsNow, shareAgainst, type RatedWeapon } from './weapon-worth.ts';

/** What he means to do next: where to head, what to attack, and whether to save what attacks cost. */
export interface Intent {
  to: Point;
  target?: Thing;
  thrifty?: boolean;
  uses?: boolean;
  /** An input that must be given exactly, as when he sets off a bomb. */
  input?: Input;
}

/** He shoots from at most this far, in pixels, and backs away from an enemy that is this near to striking. */
const SHOOTS_FROM = 96;
const BACKS_OFF_WITHIN = 18;
/** When a pool is empty, he uses attacks that refill it until it is this full. */
const REFILLED = 0.5;
/** If he finds no way to an enemy, he ignores it for this many ticks. */
const SHUNS_FOR = 120;
/** When an enemy loses no life for this many ticks he tries his weapons on it, and after so many he leaves it for a while. */
const DOUBTS_AFTER = 180;
const GIVES_UP_AFTER = 600;

/** Whether a shot from a point would reach a target, past the walls and whatever else stops shots. */
function hasClearShot({ terrain, things }: Perception, from: Point, target: Thing): boolean {
  if (!canSee(terrain, from, target)) return false;
  const dx = target.x - from.x;
  const dy = target.y - from.y;
  for (const thing of things) {
    if (!thing.solid || thing.mortal) continue;
    if (entersBox(from.x - thing.x, from.y - thing.y, dx, dy, thing.width / 2 + 4, thing.height / 2 + 4) >= 0)
      return false;
  }
  return true;
}

function seesFromAround({ terrain }: Perception, point: Point, target: Thing): boolean {
  const along = direction(point, target);
  return [-2, 2].every((side) => canSee(terrain, { x: point.x - along.y * side, y: point.y + along.x * side }, target));
}

function rateOf(weapon: RatedWeapon, target: Thing): number {
  return Math.min(weapon.damage, target.stats.maxLife) / weapon.seconds;
}

export class Fighter {
  private target = 0;
  private refilling = false;
  private readonly shunned = new Map<number, number>();
  /** For each enemy: its life when he last went for it, and how long he has gone for it with no change in that. */
  private readonly tries = new WeakMap<Thing, { life: number; ticks: number; times: number }>();
  private readonly weapons: WeaponUser;
  private readonly follower: PathFollower;

  constructor(weapons: WeaponUser, follower: PathFollower) {
    this.weapons = weapons;
    this.follower = follower;
  }

  /** Picks an enemy and goes for it. Undefined if he can reach none of them. */
  fight(view: Perception, enemies: readonly Thing[]): Intent | undefined {
    if (this.weapons.inHand.length === 0) return undefined;
    for (let target = this.choose(view, enemies); target; target = this.choose(view, enemies)) {
      this.target = target.id;
      const leavesFor = this.giveUp(view, target);
      const intent = leavesFor > 0 ? undefined : this.engage(view, target, enemies);
      if (intent) return intent;
      this.shunned.set(target.id, view.world.tick + (leavesFor || SHUNS_FOR));
    }
    return undefined;
  }

  /** The ticks to leave an enemy alone for, which are more each time. It is 0 while there is hope of harming it. */
  private giveUp({ skill, learned }: Perception, enemy: Thing): number {
    const { life } = enemy.stats;
    const before = this.tries.get(enemy);
    const tried = before?.life === life ? before : { life, ticks: 0, times: 0 };
    this.tries.set(enemy, tried);
    tried.ticks += skill.thinksEvery;
    if (tried.ticks >= DOUBTS_AFTER) learned.defences.doubt(enemy);
    if (tried.ticks < GIVES_UP_AFTER) return 0;
    tried.ticks = 0;
    tried.times += 1;
    return GIVES_UP_AFTER * tried.times * tried.times;
  }

  private choose(view: Perception, enemies: readonly Thing[]): Thing | undefined {
    const { game, world, hero, terrain } = view;
    let best: Thing | undefined;
    let least = Infinity;
    for (const enemy of enemies) {
      let cost = distance(hero, enemy) - (enemy.id === this.target ? 16 : 0);
      if (cost >= least || world.tick < (this.shunned.get(enemy.id) ?? 0)) continue;
      if (!canSee(terrain, hero, enemy)) cost += 64;
      if (isImmune(view, enemy) || !this.weapons.canHarm(view, enemy)) cost += 256;
      if (!thingTraitsOf(game, enemy).fights) cost += 128;
      if (cost >= least) continue;
      least = cost;
      best = enemy;
    }
    return best;
  }

  /** Goes for one thing with the best weapon against it, or else with any weapon that can reach it. */
  engage(view: Perception, target: Thing, enemies: readonly Thing[]): Intent | undefined {
    const harmless = !thingTraitsOf(view.game, target).fights;
    const usable = this.weapons.inHand.filter((weapon) => weapon.reach > 0 && canAfford(view, weapon));
    const refill = this.poolToRefill(view);
    const appeal = (weapon: RatedWeapon): number => {
      if (harmless) return (weapon.cost.length === 0 ? 1000 : 0) + weapon.reach;
      const share = shareAgainst(view, weapon, target);
      // If nothing gets through he goes up close, where his abilities reach.
      if (share === 0) return -weapon.reach;
      if (healsNow(view, weapon) || (refill !== undefined && gainOf(weapon, refill) > 0)) return Infinity;
      return share * rateOf(weapon, target) * (weapon.shotSpeed < Infinity ? 3 : 1);
    };
    if (usable.length > 1) usable.sort((a, b) => appeal(b) - appeal(a) || 0);
    for (const weapon of usable) {
      const to = this.position(view, target, weapon, enemies);
      if (to) return { to, target, thrifty: (harmless || healsNow(view, weapon)) && weapon.cost.length === 0 };
    }
    return undefined;
  }

  private poolToRefill(view: Perception): string | undefined {
    const { game, hero } = view;
    const weapon = this.weapons.inHand.find(({ cost }) => cost.length > 0);
    if (!weapon) return undefined;
    const [pool] = weapon.cost[0];
    if (!canAfford(view, weapon)) this.refilling = true;
    else if (hero.stats[pool] >= hero.stats[game.pools.get(pool) ?? pool] * REFILLED) this.refilling = false;
    return this.refilling ? pool : undefined;
  }

  private position(view: Perception, target: Thing, weapon: RatedWeapon, enemies: readonly Thing[]): Point | null {
    const { hero, terrain } = view;
    const shoots = weapon.shotSpeed < Infinity;
    const range = shoots ? Math.min(SHOOTS_FROM, weapon.reach * 0.7) : Math.max(weapon.reach - 4, weapon.reach / 2);
    const hits = (from: Point, within: number): boolean =>
      distanceToEdge(from, target) <= within &&
      (shoots ? hasClearShot(view, from, target) : canSee(terrain, from, target));
    const crowding = enemies.filter((enemy) => (shoots || enemy !== target) && this.isTooNear(view, enemy, shoots));
    if (crowding.length > 0 && hits(hero, weapon.reach)) {
      const { along, far } = retreat(view, this.follower.grid, crowding, 24);
      return { x: hero.x + along.x * far, y: hero.y + along.y * far };
    }
    if (hits(hero, range + 1)) return this.keepRange(view, target, range);
    for (const within of shoots ? [range, weapon.reach * 0.95] : [range, weapon.reach]) {
      const destination = {
        at: target,
        radius: within + (target.width + target.height) / 2,
        // He never stands exactly on a point, so a line that only grazes a corner from there is no good.
        suits: (point: Point): boolean => hits(point, within) && seesFromAround(view, point, target),
      };
      const to = this.follower.towards(view, `${target.id} ${weapon.id} ${within}`, destination);
      if (to) return this.follower.hasArrived(view) && !hits(hero, weapon.reach) ? target : to;
    }
    return null;
  }

  /** Once the target is in range, he backs off as far as he can while still hitting it. */
  private keepRange({ hero }: Perception, target: Thing, range: number): Point {
    const spare = Math.min(range, 48) - 3 - distanceToEdge(hero, target);
    if (spare < 4) return hero;
    const out = direction(target, hero, { x: 1, y: 0 });
    const far = this.follower.grid.clearDistance(hero, out.x, out.y, spare, 1);
    return { x: hero.x + out.x * far, y: hero.y + out.y * far };
  }

  private isTooNear({ game, world, hero }: Perception, enemy: Thing, wary: boolean): boolean {
    const away = distance(hero, enemy) - (wary ? BACKS_OFF_WITHIN : 0);
    if (away > 64 || enemy.idle) return false;
    if (actorOf(game, enemy).contact && away < enemy.width + hero.width) return true;
    return attackOptionsOf(game, enemy).some(
      (option) => option.attack.strike !== undefined && away < Math.min(48, rangeOf(game, world, enemy, option)),
    );
  }
}
