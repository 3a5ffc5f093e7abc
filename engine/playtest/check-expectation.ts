import type { Condition } from '../../schemas/fields.ts';
import type { NameResolver, Value } from '../game/compile-expression.ts';
import type { Game } from '../game/game.ts';
import { answer, gameVarOf, hasTag, heroOf, readThing, toMs, type Thing, type World } from '../sim/index.ts';
import type { Watcher, WatchSummary } from './sum-watched-events.ts';

/** What expectations can see. */
export interface Evidence {
  game: Game;
  world: World;
  things: ReadonlyMap<string, Thing>;
  watches: ReadonlyMap<string, Watcher>;
}

/** Sums of fractions differ in their last digits, and a designer's `==` should not mind. */
function tidy(value: Value): Value {
  return typeof value === 'number' && Number.isFinite(value) ? Number(value.toPrecision(12)) : value;
}

/** Why an expectation fails, with the values that it read; or undefined if it holds. */
export function failureOf(evidence: Evidence, expectation: Condition): string | undefined {
  const { game, world, things, watches } = evidence;
  const read = new Map<string, Value>();
  const note = (name: string, value: Value): Value => read.set(name, tidy(value)).get(name) ?? value;
  const facts: Record<string, Value> = {
    ms: toMs(world.tick),
    outcome: world.outcome,
    floor: world.floor ?? '',
    room: world.rooms[world.room].template,
  };
  const names: NameResolver = {
    name: (name) => note(name, facts[name]),
    member: (of, name) =>
      note(
        `${of}.${name}`,
        watches.get(of)?.summary()[name as keyof WatchSummary] ??
          (of === 'game' && !things.has(of) ? gameVarOf(game, world, name) : undefined) ??
          readThing(game, world, things.get(of), name),
      ),
    ask(question, values) {
      const asker = { game, world, self: heroOf(world), causes: [], thing: (name: string) => things.get(name) };
      return note(`${question}(${values.join(', ')})`, answer(asker, question, values));
    },
    has(of, tag) {
      const thing = things.get(of);
      return Boolean(note(`has(${of}, '${tag}')`, thing !== undefined && hasTag(game, thing, tag)));
    },
  };
  if (typeof expectation === 'boolean' ? expectation : game.expression(expectation)(names)) return undefined;
  const values = [...read].map(([name, value]) => `${name} is ${value}`).join(', ');
  return `expected ${expectation}${values && `, but ${values}`}`;
}
