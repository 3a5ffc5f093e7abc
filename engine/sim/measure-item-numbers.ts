/** Works out an item's numbers as they would be if the hero used it now. It does so on a copy of the world. */
import type { Attack } from '../../schemas/attack.ts';
import type { Amount } from '../../schemas/fields.ts';
import type { Value } from '../game/compile-expression.ts';
import type { EffectDef, Game } from '../game/game.ts';
import type { QuestionName } from '../game/expression-questions.ts';
import { carriedBy, workingEffects } from './query-carried-effects.ts';
import { nextInstance, rateOf } from './combat/attack-timing.ts';
import { changed, partOf } from './combat/attack-modifiers.ts';
import { give } from './give-and-lose-effects.ts';
import { Scope, type ScopeContext } from './rules/expression-scope.ts';
import { timerOf } from './caches/timer-key-strings.ts';
import { refreshStats, startStats } from './stats.ts';
import { actorOf, bareThing, heroOf } from './thing-accessors.ts';
import { TICKS_PER_SECOND, toTicks } from './ticks-and-ms.ts';
import { forkWorld } from './fork-world.ts';
import type { AttackInstance, Carried, Thing, World } from './world.ts';

/** The least and the most that a number comes to. One that `grows` with every attack has no most. */
export interface Span {
  least: number;
  most: number;
  grows?: boolean;
}

/** Damage is what one hit deals before the target's defence, and before any rule has had its say. */
interface AttackFigures {
  strike: Span | undefined;
  shot: Span | undefined;
  /** How many strikes, and how many shots, one attack releases. */
  strikes: Span;
  shots: Span;
  /** From the start of one attack to the next. */
  seconds: Span;
  costs: [pool: string, Span][];
  gains: [pool: string, Span][];
}

/** A scope in which every random number is at one end of its range, and every control is up or every one is down. */
class ExtremeScope extends Scope {
  private readonly isHigh: boolean;

  constructor(game: Game, world: World, context: ScopeContext, isHigh: boolean) {
    super(game, world, context);
    this.isHigh = isHigh;
  }

  override ask(question: QuestionName, values: readonly Value[]): Value {
    if (question === 'held') return this.isHigh;
    if (question === 'chance') return this.isHigh ? Number(values[0]) > 0 : Number(values[0]) >= 1;
    if (question === 'random') return this.isHigh ? (values.at(-1) ?? 1) : values.length === 2 ? values[0] : 0;
    return super.ask(question, values);
  }
}

/** One way that an attack may turn out. A `late` one comes after very many others. */
interface Case {
  instance: AttackInstance;
  scope: Scope;
  late: boolean;
}

/** The attacks that are tried, and the releases of a burst. */
const COUNTS = Array.from({ length: 24 }, (_, at) => at + 1);
const LATE = 10_000;

function spanOf(values: number[]): Span {
  return { least: values.reduce((a, b) => Math.min(a, b)), most: values.reduce((a, b) => Math.max(a, b)) };
}

export class ItemTrial {
  readonly hero: Thing;
  private readonly game: Game;
  private readonly world: World;
  private readonly effect: EffectDef;
  private readonly carried: Carried;

  constructor(game: Game, world: World, effect: EffectDef, stacks = 1) {
    this.game = game;
    this.world = forkWorld(world);
    this.effect = effect;
    this.hero = heroOf(this.world);
    this.carried = carriedBy(this.hero, effect.id) ?? (give(game, this.world, this.hero, effect.id) as Carried);
    this.carried.stacks = Math.max(this.carried.stacks, stacks);
    if (effect.slot !== undefined) this.hero.chosen.set(effect.slot, effect.id);
    refreshStats(game, this.world, this.hero);
  }

  /** What one of the item's own amounts comes to. */
  span(amount: Amount): Span {
    const context = { self: this.hero, vars: this.effect.vars, memory: this.carried, item: this.effect.id };
    return spanOf([false, true].map((high) => new ExtremeScope(this.game, this.world, context, high).number(amount)));
  }

  /** That of its use, which a change in the rate of its attack also changes. */
  cooldownMs(): Span {
    const { use } = this.effect;
    const { least, most } = this.span(use?.cooldownMs ?? 0);
    const rates = spanOf(use?.attack ? this.casesOf(use.attack).map(({ instance }) => rateOf(instance)) : [1]);
    return { least: least / rates.most, most: most / rates.least };
  }

  attack(attack: Attack): AttackFigures {
    const cases = this.casesOf(attack);
    const over = (value: (scope: Scope, instance: AttackInstance) => number): Span => {
      const [early, all] = [cases.filter(({ late }) => !late), cases].map((some) =>
        spanOf(some.map(({ scope, instance }) => value(scope, instance) || 0)),
      );
      return { ...all, grows: all.most > 100 * Math.max(1, early.most) };
    };
    const { strike, shoot, burst } = attack;
    const damage = (part: 'strike' | 'shot', amount: Amount): Span =>
      over((scope, instance) => changed(partOf(instance, part).changes, 'damage', scope.number(amount)));
    const releases = (scope: Scope): number => Math.floor(Math.max(1, scope.number(burst?.count ?? 1)));
    return {
      strike: strike && damage('strike', attack.damage),
      shot: shoot && damage('shot', shoot.damage ?? attack.damage),
      strikes: over(releases),
      shots: over((scope, instance) => {
        const own = Math.floor(scope.number(shoot?.count ?? 0));
        return own < 1 ? 0 : releases(scope) * Math.floor(changed(partOf(instance, 'shot').changes, 'count', own));
      }),
      seconds: over((scope, instance) => {
        const waits = (['delayMs', 'windUpMs'] as const).map((name) =>
          changed(instance.changes, name, scope.number(attack[name])),
        );
        const ticks = toTicks(Math.max(...waits, scope.number(attack.cooldownMs))) / rateOf(instance);
        return Math.max(1, ticks) / TICKS_PER_SECOND;
      }),
      costs: Object.entries(attack.cost).map(([pool, cost]) => [
        pool,
        over((scope, { changes }) => changed(changes, 'cost', scope.number(cost))),
      ]),
      gains: Object.entries(attack.gain).map(([pool, gain]) => [pool, over((scope) => scope.number(gain))]),
    };
  }

  /** Whatever the attack or a modifier asks about is varied: its count, its charge, its step, its target and luck. */
  private casesOf(attack: Attack): Case[] {
    const { game, world, hero, effect, carried } = this;
    const owners = [actorOf(game, hero), ...workingEffects(game, hero).map((each) => each.effect)];
    const written = JSON.stringify([attack, owners.map(({ attackModifiers }) => attackModifiers)]);
    const counts = written.includes('event.count') ? [...COUNTS, LATE] : [1];
    const charges = effect.use?.attack === attack && this.span(effect.use.chargeMs).most > 0 ? [0, 1] : [0];
    const steps = COUNTS.slice(0, Math.max(1, this.span(attack.burst?.count ?? 1).most));
    const cases: Case[] = [];
    for (const target of /\bother\b/.test(written) ? this.oneOfEachEnemy() : [0]) {
      hero.target = target;
      for (const count of counts) {
        carried.timers.set(timerOf('count', effect.id), count - 1);
        for (const charge of charges) {
          const { instance, scope } = nextInstance(game, world, hero, {
            attack,
            what: effect.id,
            item: effect.id,
            charge,
          });
          for (const step of steps) {
            const context = { ...scope.context, event: { ...scope.context.event, step: step - 1 } };
            for (const high of [false, true])
              cases.push({ instance, scope: new ExtremeScope(game, world, context, high), late: count === LATE });
          }
        }
      }
    }
    return cases;
  }

  /** Puts them beside the hero, and returns their ids. */
  private oneOfEachEnemy(): number[] {
    const { game, world, hero } = this;
    const enemies = [...game.actors.values()].filter(({ kind }) => kind === 'enemies');
    const ids = enemies.map((actor) => {
      const enemy = bareThing(actor, world.nextId++, { x: hero.x + hero.width, y: hero.y }, world.tick);
      world.things.push(enemy);
      startStats(game, world, enemy);
      return enemy.id;
    });
    return ids.length > 0 ? ids : [0];
  }
}
