import type { Amount, Condition } from '../../../schemas/fields.ts';
import type { NameResolver, Value } from '../../game/compile-expression.ts';
import type { Game } from '../../game/game.ts';
import type { QuestionName } from '../../game/expression-questions.ts';
import { hasTag } from '../query-carried-effects.ts';
import { hasAttackTag } from '../combat/attack-modifiers.ts';
import { angleOfHit, hasHitTag, type Hit } from '../combat/hit-type-and-tags.ts';
import { NO_CAUSES } from '../event-types.ts';
import { gameVarOf } from '../game-variables.ts';
import { placeOf } from '../terrain-grid.ts';
import { creditOf } from '../thing-accessors.ts';
import type { AttackInstance, Credit, RuleMemory, Thing, World } from '../world.ts';
import { answer } from './expression-answers.ts';
import { thingCalled } from './resolve-targets.ts';
import { readThing } from './read-stat-or-fact.ts';

export interface EventFacts {
  amount?: number;
  count?: number;
  charge?: number;
  step?: number;
  hit?: Hit;
  attack?: AttackInstance;
}

/** Whose rule, attack or modifier is running, and what about. */
export interface ScopeContext {
  self: Thing;
  other?: Thing | null;
  event?: EventFacts;
  /** The owner's variables as defined, and as since set. */
  vars: Readonly<Record<string, number>>;
  memory: RuleMemory;
  /** The item that owns the rule or attack. */
  item?: string | null;
  /** Who is credited, if not self. */
  credit?: Credit | null;
  causes?: readonly string[];
  /** Set in a panel, where self is the hero and other is what showed it. */
  inPanel?: true;
}

/** A situation in a world, in which expressions can be worked out. */
export class Scope implements NameResolver {
  readonly game: Game;
  readonly world: World;
  readonly context: ScopeContext;

  constructor(game: Game, world: World, context: ScopeContext) {
    this.game = game;
    this.world = world;
    this.context = context;
  }

  get self(): Thing {
    return this.context.self;
  }

  get causes(): readonly string[] {
    return this.context.causes ?? NO_CAUSES;
  }

  get credit(): Credit {
    return this.context.credit ?? creditOf(this.game, this.self, this.context.item);
  }

  number(amount: Amount): number {
    return typeof amount === 'number' ? amount : Number(this.game.expression(amount)(this));
  }

  maybe(amount: Amount | undefined): number | undefined {
    return amount === undefined ? undefined : this.number(amount);
  }

  holds(condition: Condition): boolean {
    return typeof condition === 'boolean' ? condition : Boolean(this.game.expression(condition)(this));
  }

  /** The thing that a name in an expression or a `to` means. */
  thing(name: string): Thing | undefined {
    return thingCalled(this, name);
  }

  name(name: string): Value {
    const { vars, memory } = this.context;
    return memory.vars.get(name) ?? (Object.hasOwn(vars, name) ? vars[name] : 0);
  }

  member(of: string, name: string): Value {
    if (of === 'event') return this.eventValue(name);
    const thing = this.thing(of);
    if (!thing && of === 'game') return gameVarOf(this.game, this.world, name) ?? 0;
    return readThing(this.game, this.world, thing, name);
  }

  has(of: string, tag: string): boolean {
    const { hit, attack } = this.context.event ?? {};
    if (of === 'event')
      return hit ? hasHitTag(this.game, hit, tag) : attack !== undefined && hasAttackTag(this.game, attack, tag);
    const thing = this.thing(of);
    return thing !== undefined && hasTag(this.game, thing, tag);
  }

  ask(question: QuestionName, values: readonly Value[]): Value {
    return answer(this, question, values);
  }

  private eventValue(name: string): number {
    const { event } = this.context;
    const hit = event?.hit;
    if (name === 'amount') return event?.amount ?? hit?.amount ?? 0;
    if (name === 'angleDeg') return hit ? angleOfHit(hit) : 0;
    if (name === 'column' || name === 'row') return hit ? placeOf(this.game, hit.at)[name === 'column' ? 0 : 1] : 0;
    return event?.[name as 'count' | 'charge' | 'step'] ?? 0;
  }
}

/** The scope of a thing's own definition. */
export function ownScope(game: Game, world: World, self: Thing, other: Thing | null = null): Scope {
  return new Scope(game, world, { self, other, vars: game.actors.get(self.is)?.vars ?? {}, memory: self });
}
