/** The things that the words of an expression, or the `to` of an action, stand for. */
import type { Action } from '../../../schemas/action.ts';
import type { GroupWord, ThingWord } from '../../../schemas/vocabulary.ts';
import type { Game } from '../../game/game.ts';
import { hasTag, isIntangible } from '../query-carried-effects.ts';
import { countWork } from '../runaway-rule-limits.ts';
import { distance } from '../deterministic-math.ts';
import { distanceToEdge } from '../physics/fit-and-overlap.ts';
import { pick, stream } from '../random.ts';
import { findShots } from '../shots/shot-as-thing.ts';
import { spawnedBy } from '../caches/things-by-spawner.ts';
import { heroOf, isLiving, thingById, thingByName } from '../thing-accessors.ts';
import type { Point, Thing, World } from '../world.ts';
import type { Scope } from './expression-scope.ts';

/** Whether a thing is worth going for: unlike a pot, it is on a side, and that is another one. */
export function isFoeOf(game: Game, { faction }: { faction: string }, thing: Thing): boolean {
  return (
    thing.mortal &&
    thing.faction !== faction &&
    thing.faction !== 'neutral' &&
    isLiving(thing) &&
    !isIntangible(game, thing)
  );
}

export function nearestOf(world: World, to: Point, test: (thing: Thing) => boolean): Thing | undefined {
  let nearest: Thing | undefined;
  let least = Infinity;
  for (const thing of world.things) {
    const away = distance(to, thing);
    if (away < least && thing !== to && test(thing)) [nearest, least] = [thing, away];
  }
  return nearest;
}

function nearest({ world, self, causes }: Scope, test: (thing: Thing) => boolean): Thing | undefined {
  countWork(world.things.length, 0, causes);
  return nearestOf(world, self, test);
}

const THINGS: Record<ThingWord, (scope: Scope) => Thing | undefined> = {
  self: ({ self }) => self,
  other: ({ context }) => context.other ?? undefined,
  hero: ({ world }) => heroOf(world),
  link: ({ world, self }) => thingById(world, self.link),
  owner: ({ world, self }) => thingById(world, self.owner?.id ?? 0),
  target: ({ world, self }) => thingById(world, self.target),
  nearestFoe: (scope) => nearest(scope, (thing) => isFoeOf(scope.game, scope.self, thing)),
  nearestAlly: (scope) => nearest(scope, (thing) => isLiving(thing) && isAlly(scope, thing)),
  shot: ({ context }) => context.event?.hit?.shot?.(),
};

function isAlly({ self }: Scope, thing: Thing): boolean {
  return thing.mortal && thing.faction === self.faction;
}

/** A room's own name for a thing comes before the engine's words, but for the three that no thing may be named. */
export function thingCalled(scope: Scope, name: string): Thing | undefined {
  const { world, self } = scope;
  if (name === 'self') return self;
  if (name === 'other') return scope.context.other ?? undefined;
  if (name === 'hero') return heroOf(world);
  const named = self === world.rooms[world.room].itself ? thingByName(world, name) : undefined;
  return named ?? (Object.hasOwn(THINGS, name) ? THINGS[name as ThingWord](scope) : undefined);
}

/** Each gives those of its group that pass the action's own test. */
type Group = (scope: Scope, suits: (thing: Thing) => boolean, within: number) => Thing[];

function living(test: (scope: Scope, thing: Thing) => boolean): Group {
  return (scope, suits) => {
    const { world, self, causes } = scope;
    countWork(world.things.length, 0, causes);
    return world.things.filter((thing) => thing !== self && isLiving(thing) && test(scope, thing) && suits(thing));
  };
}

function shotsOf(isOwnSide: boolean): Group {
  return ({ game, world, self, causes }, suits, within) => {
    countWork(world.shots.count, 0, causes);
    // This only spares making a thing of each far shot. `suits` then measures to its edge.
    const isNear = (at: Point): boolean => distance(self, at) <= within + game.settings.tileSize * 4;
    const found = findShots(game, world, (faction, at) => (faction === self.faction) === isOwnSide && isNear(at));
    return found.filter((shot) => shot !== self && suits(shot));
  };
}

const GROUPS: Record<GroupWord, Group> = {
  foes: living(({ game, self }, thing) => thing.mortal && thing.faction !== self.faction && !isIntangible(game, thing)),
  allies: living(isAlly),
  all(scope, suits, within) {
    const { itself } = scope.world.rooms[scope.world.room];
    return [...(suits(itself) ? [itself] : []), ...living(() => true)(scope, suits, within)];
  },
  randomFoe(scope, suits, within) {
    const foes = living(({ game, self }, thing) => isFoeOf(game, self, thing))(scope, suits, within);
    return foes.length === 0 ? [] : [pick(stream(scope.world, 'combat'), foes) as Thing];
  },
  spawned: ({ world, credit }, suits) => spawnedBy(world, credit.id).filter((thing) => isLiving(thing) && suits(thing)),
  foeShots: shotsOf(false),
  ownShots: shotsOf(true),
};

/** The things that a word stands for, of those that pass a test. */
export function thingsCalled(
  scope: Scope,
  word: string,
  suits: (thing: Thing) => boolean = () => true,
  within: number = Infinity,
): Thing[] {
  const thing = thingCalled(scope, word);
  if (thing) return suits(thing) ? [thing] : [];
  return Object.hasOwn(GROUPS, word) ? GROUPS[word as GroupWord](scope, suits, within) : [];
}

/** An action with no `to` is about the hit, and is done once. */
export function targetsOf(scope: Scope, action: Action): Thing[] {
  if (!('to' in action)) return [scope.self];
  const within = scope.maybe(action.within) ?? Infinity;
  const suits = (thing: Thing): boolean =>
    distanceToEdge(scope.self, thing) <= within &&
    (action.tagged === undefined || hasTag(scope.game, thing, action.tagged));
  const things = thingsCalled(scope, action.to, suits, within);
  if (action.nearest === undefined) return things;
  const sorted = things.sort((a, b) => distance(scope.self, a) - distance(scope.self, b));
  return sorted.slice(0, Math.max(0, scope.number(action.nearest)));
}
