/** What the hero can come by that may open a way: moves, tools, keys, and the stats and variables that doors ask for. */
import type { Placement } from '../../../schemas/room.ts';
import type { ActorDef, Game } from '../../game/game.ts';
import { carriedBy, heroOf, type World } from '../../sim/index.ts';
import { MOVEMENT_STATS } from '../abilities/kit.ts';
import { givesAMove } from '../abilities/measure-abilities.ts';
import { APPROACHES, exitApproachOf, type Approach } from '../list-exits-and-pick-ups.ts';

export interface Gain {
  kind: 'item' | 'stat' | 'gameVar';
  name: string;
  /** For an item, how many. */
  value: number;
}

/** What a placed thing gives, by name, and what he must do for it. */
export interface Gift {
  approach: Approach;
  names: string[];
}

/** The words in its conditions, such as an item's id or a stat, if it is something that may bar the way. */
function wordsAskedBy(actor: ActorDef): string[] {
  const states = Object.values(actor.states ?? {});
  if (!actor.solid && !states.some(({ solid }) => solid) && !exitApproachOf(actor)) return [];
  const rules = [actor, ...states].flatMap((each) => Object.values(each.rules));
  const guarded = [
    actor.interact,
    ...rules,
    ...rules.flatMap(({ then }) => then),
    ...states.flatMap(({ next }) => next),
  ];
  return (
    guarded
      .map((each) => each?.if)
      .join(' ')
      .match(/\w+/g) ?? []
  );
}

const askedInGames = new WeakMap<Game, Set<string>>();

function isAskedFor(game: Game, name: string): boolean {
  const asked = askedInGames.get(game) ?? new Set([...game.actors.values()].flatMap(wordsAskedBy));
  askedInGames.set(game, asked);
  return asked.has(name) && !game.pools.has(name);
}

function mayOpenAWay(game: Game, kind: Gain['kind'], name: string): boolean {
  if (kind !== 'item') return isAskedFor(game, name) || (kind === 'stat' && MOVEMENT_STATS.includes(name));
  const { use, tags = [] } = game.effects.get(name) ?? {};
  return use !== undefined || [name, ...tags].some((word) => isAskedFor(game, word)) || givesAMove(game, name);
}

/** What it gives by chance, or through a panel, is left out. */
export function giftOf(game: Game, { is, item }: Partial<Pick<Placement, 'is' | 'item'>>): Gift | undefined {
  if (item !== undefined) return mayOpenAWay(game, 'item', item) ? { approach: 'to', names: [item] } : undefined;
  const actor = game.actors.get(is ?? '');
  const owners = actor ? [actor, ...Object.values(actor.states ?? {})] : [];
  const states = actor?.states ?? {};
  const ways = Object.values(states).flatMap(({ next }) =>
    next.map(({ on = '', to }) => ({ on, then: states[to].then })),
  );
  for (const { on, then } of [...owners.flatMap(({ rules }) => Object.values(rules)), ...ways]) {
    const approach = APPROACHES.get(on);
    const given = then.flatMap((action): [Gain['kind'], string | undefined][] => {
      if (action.do === 'give' || action.do === 'spawn')
        return [['item', 'item' in action ? action.item : action.what]];
      if (action.do !== 'set' || (Number(action.add) < 0 && action.stat !== 'gravity')) return [];
      return [
        action.gameVar === undefined
          ? ['stat', action.to === 'self' ? undefined : action.stat]
          : ['gameVar', action.gameVar],
      ];
    });
    const names = given.flatMap(([kind, name]) => (approach && name && mayOpenAWay(game, kind, name) ? name : []));
    if (approach && names.length > 0) return { approach, names };
  }
  return undefined;
}

export function amountOf(world: World, { kind, name }: Pick<Gain, 'kind' | 'name'>): number {
  const hero = heroOf(world);
  if (kind === 'item') return carriedBy(hero, name)?.stacks ?? 0;
  return (kind === 'stat' ? hero.own : world.gameVars).get(name) ?? 0;
}

/** What he has in one world beyond what he has in another. */
export function gainsSince(game: Game, before: World, after: World): Gain[] {
  const { carried, own } = heroOf(after);
  const all = [
    ...carried.filter(({ until }) => until === Infinity).map(({ id }) => ({ kind: 'item' as const, name: id })),
    ...[...own.keys()].map((name) => ({ kind: 'stat' as const, name })),
    ...[...after.gameVars.keys()].map((name) => ({ kind: 'gameVar' as const, name })),
  ];
  return all
    .filter((gain) => amountOf(after, gain) > amountOf(before, gain) && mayOpenAWay(game, gain.kind, gain.name))
    .map((gain) => ({ ...gain, value: amountOf(after, gain) }));
}
