import type { Amount, Condition } from '../../../schemas/fields.ts';
import type { NameResolver, Value } from '../../game/compile-expression.ts';
import type { Game } from '../../game/game.ts';
import { hasTag } from '../carried-effects.ts';
import { NO_CAUSES } from '../events.ts';
import { placeOf } from '../terrain.ts';
import { creditOf, heroOf, isLiving, thingById, thingByName } from '../things.ts';
import type { RuleMemory, Credit, Thing, World } from '../world.ts';

export interface EventFacts {
  amount?: number;
  count?: number;
  charge?: number;
  step?: number;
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
}

/** A stat or a fact of a thing, as expressions see it. Everything about no thing is 0. */
export function readThing(game: Game, thing: Thing | null | undefined, name: string): Value {
  if (name === 'alive') return thing ? isLiving(thing) : false;
  if (name === 'grounded') return thing?.grounded ?? false;
  if (!thing) return 0;
  if (Object.hasOwn(thing.stats, name)) return thing.stats[name];
  if (name === 'column' || name === 'row') return placeOf(game, thing)[name === 'column' ? 0 : 1];
  return name === 'phase' ? thing.phase : 0;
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
    const { self, world } = this;
    if (name === 'self') return self;
    if (name === 'other') return this.context.other ?? undefined;
    if (name === 'hero') return heroOf(world);
    if (self === world.rooms[world.room].itself) return thingByName(world, name);
    return thingById(world, name === 'link' ? self.link : (self.owner?.id ?? 0));
  }

  name(name: string): Value {
    const { vars, memory } = this.context;
    return memory.vars.get(name) ?? (Object.hasOwn(vars, name) ? vars[name] : 0);
  }

  member(of: string, name: string): Value {
    if (of === 'event') return this.context.event?.[name as keyof EventFacts] ?? 0;
    return readThing(this.game, this.thing(of), name);
  }

  has(of: string, tag: string): boolean {
    const thing = this.thing(of);
    return thing !== undefined && hasTag(this.game, thing, tag);
  }
}

/** The scope of a thing's own definition. */
export function ownScope(game: Game, world: World, self: Thing, other: Thing | null = null): Scope {
  return new Scope(game, world, { self, other, vars: game.actors.get(self.is)?.vars ?? {}, memory: self });
}
