/** When a bot sets off his abilities, and what he uses and wears from the inventory. */
import type { Use } from '../../schemas/attack.ts';
import {
  actorOf,
  canConsume,
  canSee,
  distanceToEdge,
  itemScope,
  ownScope,
  toTicks,
  workingEffects,
  type Point,
  type Thing,
} from '../sim/index.ts';
import { dashAway, type Dodge } from './dodge.ts';
import { logItems, worthOfWearing } from './item-worth.ts';
import type { Perception } from './perception.ts';
import type { Threat } from './predict-threats.ts';
import { isStatus } from './trials/fork-for-trial.ts';
import { tryAbility, type AbilityResult } from './trials/try-ability.ts';
import type { Tool } from './trials/try-opening.ts';
import { HARMFUL, OPEN, type WalkGrid } from './walk-grid.ts';
import { isImmune, type Presses } from './weapon-use.ts';

/** Without a `use`, it is an item that is used from the inventory. */
interface Ability extends AbilityResult {
  name: string;
  use?: Use;
}

/** What an ability may be wanted for. */
export interface Occasion {
  /** The enemy that he is attacking, and how many are on the screen. */
  target: Thing | undefined;
  enemies: number;
  /** Whether none of his weapons gets through to the target. */
  weaponsFail: boolean;
  /** Whether a hit is coming that he can't walk away from, and he is quick enough to act. */
  aboutToBeHit: boolean;
  threats: readonly Threat[];
  step: Dodge;
  grid: WalkGrid;
  /** Whether he has run out of things to do. */
  desperate: boolean;
}

/** An ability that carries him this many pixels is a dash. */
const DASH = 12;
/** He spends what he has few of only on a boss, or on this many enemies. */
const CROWD = 3;
/** He keeps this many of a supply for bosses and for terrain. */
const KEPT = 4;
/** The ticks between two uses of what he has few of, so that he sees what came of the first. */
const SPENDS_EVERY = 150;
/** A trial's farthest target. An ability that reaches it is taken to reach the whole screen. */
const FAR = 120;
/** He stands before terrain that harms if a dash will be ready within this many ticks. */
const WAITS_TO_DASH = 180;
const STAND: Point = { x: 0, y: 0 };

export function isDash({ carries }: AbilityResult): boolean {
  return Math.abs(carries) >= DASH;
}

function isUnderstood(ability: Ability): boolean {
  const { guards, restores, reach, boosts, improves, hurtsHim } = ability;
  return guards || isDash(ability) || restores.length > 0 || reach >= 0 || boosts || improves || hurtsHim;
}

/** If his next step is onto terrain that harms, and no enemy is about, the way to dash that ends clear of it. */
function wayOverHarm(hero: Point, ability: Ability, { grid, step, enemies }: Occasion): Point | undefined {
  if (enemies > 0 || !ability.guards || !isDash(ability)) return undefined;
  const [{ along }, far] = [step, Math.abs(ability.carries)];
  const at = (gone: number): [number, number] => [hero.x + along.x * gone, hero.y + along.y * gone];
  if (!grid.isHarmfulAt(...at(grid.gap * 1.5))) return undefined;
  const isClear = grid.clearDistance(hero, along.x, along.y, far, HARMFUL) >= far;
  return isClear && grid.costAt(...at(far)) === OPEN ? along : undefined;
}

export class AbilityUser {
  private abilities: Ability[] = [];
  private readonly spentAt = new Map<string, number>();
  /** The kinds of enemy that his weapons have failed against. He saves his supplies for when they fail again. */
  private readonly armoured = new Set<string>();
  private toWear: string[] = [];

  /** Call it when what he carries has changed. */
  update(view: Perception): void {
    const { game, hero, log } = view;
    const tried = (name: string, items: string[], use?: Use): Ability => ({
      ...tryAbility(game, { hero: hero.is, items }, name, use),
      name,
      use,
    });
    const items = hero.carried.flatMap(({ id }) => (isStatus(game, id) ? [] : (game.effects.get(id) ?? [])));
    this.abilities = [
      ...Object.entries(actorOf(game, hero).uses).map(([name, use]) => tried(name, [], use)),
      ...workingEffects(game, hero).flatMap(({ effect: { id, use } }) => (use ? [tried(id, [id], use)] : [])),
      ...items.flatMap(({ id, consume }) => (consume ? [tried(id, [id])] : [])),
    ];
    for (const ability of this.abilities) {
      for (const stat of ability.supplies) view.learned.supplies.add(stat);
      log.meet(ability.name);
      log.judge(ability.name, isUnderstood(ability));
    }
    logItems(view);
    this.toWear = [...hero.chosen].flatMap(([slot, worn]) => {
      const rivals = items.filter((item) => item.slot === slot && !item.attack && item.id !== worn);
      if (game.effects.get(worn)?.attack) return [];
      const better = rivals
        .map(({ id }) => ({ id, gain: worthOfWearing(view, id, worn) }))
        .filter(({ gain }) => gain > 0);
      return better.sort((a, b) => b.gain - a.gain).at(0)?.id ?? [];
    });
  }

  /** What he could set off now, whatever for. */
  tools(view: Perception): Tool[] {
    return this.abilities
      .filter((ability) => this.isAllowed(view, ability))
      .map(({ name, use }) => ({ name, control: use?.control }));
  }

  /** Uses each ability that would help now. For a dash, it returns the way to steer and aim. */
  act(view: Perception, occasion: Occasion, presses: Presses): Point | undefined {
    const { game, world, hero, log } = view;
    for (const what of this.toWear.splice(0)) presses.choices.push({ do: 'equip', what });
    if (occasion.target && occasion.weaponsFail) this.armoured.add(occasion.target.is);
    let steer: Point | undefined;
    let { aboutToBeHit } = occasion;
    for (const ability of this.abilities) {
      const { name, use } = ability;
      const state = hero.uses.get(name);
      const wait = (state?.readyAt ?? 0) - world.tick;
      if (wait > 0 && wait < WAITS_TO_DASH && wayOverHarm(hero, ability, occasion)) steer ??= STAND;
      if (world.tick < Math.max(state?.readyAt ?? 0, (this.spentAt.get(name) ?? -Infinity) + SPENDS_EVERY)) continue;
      const way = isDash(ability) && !steer ? this.wayToDash(view, ability, occasion, aboutToBeHit) : undefined;
      if (!(way ?? this.isDue(view, ability, occasion, aboutToBeHit)) || !this.isAllowed(view, ability)) continue;
      steer ??= way;
      if (way ?? ability.guards) aboutToBeHit = false;
      log.use(name);
      const charge = use ? toTicks(ownScope(game, world, hero).number(use.chargeMs)) : 0;
      if (!use || (ability.spends && charge === 0)) this.spentAt.set(name, world.tick);
      if (!use) presses.choices.push({ do: 'consume', what: name });
      else if (charge === 0) presses.pressed.push(use.control);
      else if (!state || state.chargingSince < 0 || world.tick < state.chargingSince + charge)
        presses.held.push(use.control);
    }
    return steer;
  }

  private isAllowed({ game, world, hero }: Perception, { name, use }: Ability): boolean {
    if (!use) return canConsume(game, world, name);
    const isOwn = actorOf(game, hero).uses[name] === use;
    return (isOwn ? ownScope(game, world, hero) : itemScope(game, world, name)).holds(use.if);
  }

  private isDue(view: Perception, ability: Ability, occasion: Occasion, aboutToBeHit: boolean): boolean {
    const { game, hero, terrain } = view;
    const { target, enemies, weaponsFail, desperate } = occasion;
    const { use, guards, restores, reach, hurtsHim, spends } = ability;
    if (guards && aboutToBeHit && !isImmune(view, hero)) return true;
    if (hurtsHim && (hero.stats.life <= hero.stats.maxLife / 2 || (reach < 0 && restores.length === 0) || spends))
      return false;
    if (restores.some((pool) => hero.stats[pool] <= hero.stats[game.pools.get(pool) ?? pool] / 2)) return true;
    if (ability.improves && !use) return true;
    if (reach < 0 && (guards || restores.length > 0 || isDash(ability))) return false;
    if (!use && !isUnderstood(ability)) return desperate;
    if (!target || !canSee(terrain, hero, target)) return false;
    const hasPlenty = ability.supplies.every((stat) => hero.stats[stat] > KEPT);
    const isWorthSpending = this.armoured.has(target.is)
      ? weaponsFail
      : (enemies >= CROWD && hasPlenty) || actorOf(game, target).boss;
    if (spends && !isWorthSpending) return false;
    if (reach < 0) return true;
    const isNear = reach >= FAR || distanceToEdge(hero, target) <= reach + 6;
    return isNear && view.learned.defences.shareOf(view, { name: ability.name, control: use?.control }, target) > 0;
  }

  /** He dashes out of harm's way, and along a clear way when that costs nothing. */
  private wayToDash(view: Perception, ability: Ability, occasion: Occasion, aboutToBeHit: boolean): Point | undefined {
    const { hero } = view;
    const { step, grid, threats, enemies } = occasion;
    const far = Math.abs(ability.carries);
    const isFree = ability.use !== undefined && !ability.drains && !ability.spends;
    let way: Point | undefined;
    if (aboutToBeHit && !isImmune(view, hero)) way = dashAway(view, grid, threats, far, ability.guards);
    else way = wayOverHarm(hero, ability, occasion);
    if (!way && !aboutToBeHit && isFree && enemies === 0 && threats.length === 0 && step.far >= far * 0.8) {
      const sharesControl = this.abilities.some(
        (other) => other !== ability && other.use?.control === ability.use?.control,
      );
      const isClear = grid.clearDistance(hero, step.along.x, step.along.y, far, OPEN) >= far;
      // A dash goes one of eight ways.
      const [across, down] = [Math.abs(step.along.x), Math.abs(step.along.y)];
      const isStraight = Math.min(across, down, Math.abs(across - down)) < 0.1;
      if (!sharesControl && isClear && isStraight) way = step.along;
    }
    return way && ability.carries < 0 ? { x: -way.x, y: -way.y } : way;
  }
}
