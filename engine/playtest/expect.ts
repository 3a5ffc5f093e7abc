import type { Condition } from '../../schemas/fields.ts';
import type { Watch, WATCH_FIELDS } from '../../schemas/playtest.ts';
import type { Names, Value } from '../game/compile.ts';
import type { Game } from '../game/game.ts';
import { hasTag } from '../sim/carry.ts';
import { readThing } from '../sim/rules/scope.ts';
import { toMs } from '../sim/time.ts';
import type { Thing, World } from '../sim/world.ts';
import type { Logged } from './log.ts';

/** What expectations can see. */
export interface Evidence {
  game: Game;
  world: World;
  things: ReadonlyMap<string, Thing>;
  events: readonly Logged[];
  watches: Readonly<Record<string, Watch>>;
}

/** Sums of fractions differ in their last digits, and a designer's `==` should not mind. */
function tidy(value: Value): Value {
  return typeof value === 'number' && Number.isFinite(value) ? Number(value.toPrecision(12)) : value;
}

function summarise({ events, things }: Evidence, watch: Watch): Record<(typeof WATCH_FIELDS)[number], number> {
  const is = (name: string | null | undefined, wanted: string | undefined): boolean =>
    wanted === undefined ||
    name === wanted ||
    (typeof name === 'string' && !things.has(wanted) && (things.get(name)?.is ?? name.split('#')[0]) === wanted);
  const seen = events.filter(
    ({ type, from, to, what, ms }) =>
      type === watch.type &&
      is(from, watch.from) &&
      is(to, watch.to) &&
      (watch.what ?? what) === what &&
      ms >= (watch.fromMs ?? 0) &&
      ms < (watch.untilMs ?? Infinity),
  );
  const amounts = seen.map(({ amount = 0 }) => amount);
  // Gaps are whole ticks, so that rounding each time to a millisecond doesn't make equal gaps differ.
  const gaps = seen.slice(1).map(({ ms }, at) => toMs(Math.round((ms - seen[at].ms) * 0.06)));
  const extreme = (values: number[], pick: (a: number, b: number) => number): number =>
    values.length === 0 ? 0 : values.reduce((a, b) => pick(a, b));
  return {
    count: seen.length,
    total: amounts.reduce((sum, amount) => sum + amount, 0),
    min: extreme(amounts, Math.min),
    max: extreme(amounts, Math.max),
    first: amounts.at(0) ?? 0,
    last: amounts.at(-1) ?? 0,
    firstMs: seen.at(0)?.ms ?? -1,
    lastMs: seen.at(-1)?.ms ?? -1,
    minGapMs: extreme(gaps, Math.min),
    maxGapMs: extreme(gaps, Math.max),
  };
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
  const names: Names = {
    name: (name) => note(name, facts[name]),
    member: (of, name) =>
      note(
        `${of}.${name}`,
        Object.hasOwn(watches, of)
          ? summarise(evidence, watches[of])[name as (typeof WATCH_FIELDS)[number]]
          : readThing(game, things.get(of), name),
      ),
    has(of, tag) {
      const thing = things.get(of);
      return Boolean(note(`has(${of}, '${tag}')`, thing !== undefined && hasTag(game, thing, tag)));
    },
  };
  if (typeof expectation === 'boolean' ? expectation : game.expression(expectation)(names)) return undefined;
  const values = [...read].map(([name, value]) => `${name} is ${value}`).join(', ');
  return `expected ${expectation}${values && `, but ${values}`}`;
}
