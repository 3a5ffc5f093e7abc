/** An empty room in which the hero tries what he carries on targets that stand still. */
import { LYING_ITEM, type ActorDef, type Game } from '../../game/game.ts';
import { bareRoom } from '../../game/bare-room.ts';
import {
  changeGameVar,
  creditOf,
  damage,
  heroOf,
  overrideStats,
  plainHit,
  spawn,
  startWorld,
  step,
  type Input,
  type Point,
  type Thing,
  type World,
} from '../../sim/index.ts';
import { putAt } from './fork-for-trial.ts';

/** A change in a variable of the game, or in one of the hero's stats. */
export interface NumberChange {
  of: 'gameVar' | 'stat';
  name: string;
  by: number;
}

/** A hero and what he carries: an id for each stack, with the item that a slot has in use after its others. */
export interface Kit {
  hero: string;
  items: readonly string[];
  /** With these, even if there are none, he is watched for as long as a status is. */
  changes?: readonly NumberChange[];
}

/** From the hero to each wall, in pixels. */
const CLEARANCE = 150;
const TARGET_LIFE = 1e9;

export class PracticeRoom {
  readonly world: World;
  readonly hero: Thing;
  readonly targets: Thing[];
  /** The damage dealt to each target so far. */
  readonly dealt: number[];
  private readonly game: Game;
  private readonly places: Point[];

  /** `offsets` are where the targets stand, from the hero. */
  constructor(game: Game, kit: Kit, offsets: readonly Point[]) {
    const middle = Math.ceil(CLEARANCE / game.settings.tileSize) + 1;
    const inside = Array<string>(2 * middle - 1).fill(`#${'.'.repeat(2 * middle - 1)}#`);
    const wall = '#'.repeat(2 * middle + 1);
    this.game = game;
    this.world = startWorld(game, {
      room: { ...bareRoom([wall, ...inside, wall]), start: [middle, game.side ? 2 * middle - 1 : middle] },
      hero: { is: kit.hero, items: [...kit.items], without: game.actors.get(kit.hero)?.items },
    });
    this.hero = heroOf(this.world);
    for (const change of kit.changes ?? []) this.make(change);
    this.places = offsets.map(({ x, y }) => ({ x: this.hero.x + x, y: this.hero.y + y }));
    const blank = game.actors.get(LYING_ITEM) as ActorDef;
    this.targets = this.places.map((at) => spawn(game, this.world, blank, at, { stats: { life: TARGET_LIFE } }));
    this.dealt = offsets.map(() => 0);
    for (const target of this.targets) target.faction = 'enemy';
  }

  get goesOn(): boolean {
    return this.world.outcome === 'running' && this.hero.alive;
  }

  get damageDealt(): number {
    return this.dealt.reduce((sum, amount) => sum + amount, 0);
  }

  step(input: Input): void {
    this.targets.forEach((target, at) => putAt(target, this.places[at]));
    step(this.game, this.world, input);
    this.targets.forEach((target, at) => {
      this.dealt[at] = TARGET_LIFE - target.stats.life;
    });
  }

  /** The first target hits the hero. Returns the life that he loses at once. */
  hitHero(amount: number): number {
    const { game, world, hero, targets } = this;
    return damage(game, world, plainHit(hero, amount, creditOf(game, targets[0]), [])) ?? 0;
  }

  /** Sets each pool to a share of its maximum. */
  fillPools(share: number): void {
    const { stats } = this.hero;
    for (const [pool, maximum] of this.game.pools) stats[pool] = stats[maximum] * share;
  }

  /** What he has none of, he can't lose. */
  private make({ of, name, by }: NumberChange): void {
    const { game, world, hero } = this;
    const changed = (old: number): number => Math.max(Math.min(0, old), old + by);
    if (of === 'gameVar') changeGameVar(game, world, name, changed);
    else overrideStats(game, world, hero, { [name]: changed(hero.own.get(name) ?? hero.stats[name]) });
  }
}

/** A game keeps at most this many results of one sort. */
const MOST_KEPT = 5000;

/** Results for each game. Each depends on its key alone, so no run changes how another goes. */
export class PracticeResults<Result> {
  private readonly byGame = new WeakMap<Game, Map<string, Result>>();

  get(game: Game, key: string, measure: () => Result): Result {
    const results = this.byGame.get(game) ?? new Map<string, Result>();
    this.byGame.set(game, results);
    const result = results.get(key) ?? measure();
    if (results.size >= MOST_KEPT) results.clear();
    results.set(key, result);
    return result;
  }
}
