/** What there is to do in a room that he knows, and the places from which he can do it. */
import { actorOf, canSee, cellAt, isPickUp, legendAt, SOLID, type Point, type Thing } from '../../sim/index.ts';
import { fixedRandom, type Perception } from '../perception.ts';
import { isEnemy } from '../thing-traits.ts';
import type { Want } from '../wanted-things.ts';
import type { Place } from './graph/places.ts';
import type { RoomGraph } from './graph/room-graph.ts';
import type { KnownRoom, Sighting } from './known-room.ts';
import { feetOf } from './move.ts';
import { BEHIND, isHeldDown, pushesIn, type Push } from './push-goals.ts';

export type Goal = {
  /** Names it from one plan to the next. */
  key: string;
  places: readonly Place[];
  /** He goes for the goal whose way, in ticks, is the shortest once this is added. */
  delay: number;
  /** If the way is no longer than `within`, this is added instead. */
  near?: { within: number; delay: number };
} & (
  | { is: 'look' | 'door' }
  | { is: 'fight'; thing: Thing }
  | { is: 'thing'; thing: Thing; want: Want }
  | { is: 'wall'; cell: Point }
  | { is: 'push'; push: Push }
);

/** The order in which he does things, as the ticks that he would rather walk than do each. */
const DELAY = {
  need: -900,
  push: -300,
  nearFight: -150,
  prize: -100,
  win: 0,
  fight: 100,
  look: 150,
  wall: 400,
  door: 700,
  exit: 900,
  later: 6000,
  lastResort: 12_000,
};
/** How far he goes out of his way for something common, for an enemy, and for one that he has beaten before. */
const [COMMON_WITHIN, FIGHT_WITHIN, AGAIN_WITHIN] = [70, 80, 35];
/** More of one pick-up than this in a room, and it is taken to be small change. */
const FEW = 3;
/** Taste adds up to this to an exit, so that over many runs each is taken. */
const TASTE = 900;

export interface Mood {
  /** Whether he has run out of things to do, and so tries what seems pointless and pushes at walls. */
  desperate: boolean;
  /** The keys of the goals that he has given up on. */
  givenUp: Set<string>;
  /** Counts what he has done that may change what things offer. */
  changes: number;
  /** How far his weapons reach, in pixels. */
  reach: number;
}

function placesAround({ places }: RoomGraph, at: Point, across: number, above: number, below: number): Place[] {
  const [left, top] = places.cellOf({ x: at.x - across, y: at.y - above });
  const [right, bottom] = places.cellOf({ x: at.x + across, y: at.y + below });
  const found: Place[] = [];
  for (let row = top; row <= bottom; row++)
    for (let column = left; column <= right; column++)
      for (const place of places.inCell(column, row))
        if (place.stretch.is !== 'door' && place.stretch.is !== 'sill') found.push(place);
  return found;
}

function isInSight({ places, kit }: RoomGraph, place: Place, at: Point): boolean {
  return canSee(places.terrain, { x: place.x, y: place.y - kit.body.height / 2 }, at);
}

/** Beside it if there is such a place, and otherwise where a jump may reach it. */
function placesToGet(graph: RoomGraph, { thing, x, y }: Sighting): Place[] {
  const { kit, places } = graph;
  const { tileSize } = places.terrain;
  const beside = (thing.solid ? thing.width / 2 : 0) + tileSize * (thing.solid ? 1 : 0.5);
  const level = placesAround(
    graph,
    { x, y },
    beside,
    thing.height / 2 - 1,
    thing.height / 2 + kit.body.height - 2,
  ).filter((place) => place.stretch.support === undefined || place.stretch.support.thing.is !== thing.is);
  if (level.length > 0) return level;
  const under = placesAround(graph, { x, y }, 3 * tileSize, 0, thing.height / 2 + kit.body.height + kit.height - 2);
  const away = (place: Place): number => Math.abs(place.x - x) + Math.abs(place.y - y) / 2;
  const seeing = under.filter((place) => isInSight(graph, place, { x, y }));
  const nearest = Math.min(...seeing.map(away));
  return seeing.filter((place) => away(place) <= nearest + tileSize);
}

export function placesToFight(graph: RoomGraph, { thing, x, y }: Sighting, reach: number): Place[] {
  const { kit, places } = graph;
  const across = thing.width / 2 + Math.min(reach, 4 * places.terrain.tileSize) + 1.5 * places.terrain.tileSize;
  const within = (below: number): Place[] =>
    placesAround(graph, { x, y }, across, thing.height / 2, thing.height / 2 + kit.body.height + below).filter(
      (place) => place.stretch.is !== 'ladder' && isInSight(graph, place, { x, y }),
    );
  const level = within(0);
  return level.length > 0 ? level : within(kit.height + Math.min(reach, places.terrain.tileSize));
}

function fightGoal(view: Perception, room: KnownRoom, graph: RoomGraph, seen: Sighting, mood: Mood): Goal {
  const { thing } = seen;
  const { locked, clearedBefore } = room.where.rooms[room.where.room];
  const isDue = !clearedBefore && actorOf(view.game, thing).mustDie && thing.owner === null;
  return {
    is: 'fight',
    key: `fight ${thing.id}`,
    thing,
    places: placesToFight(graph, seen, mood.reach),
    delay: locked ? DELAY.nearFight : isDue ? DELAY.fight : DELAY.lastResort,
    near: { within: clearedBefore ? AGAIN_WITHIN : FIGHT_WITHIN, delay: DELAY.nearFight },
  };
}

function delayOf(
  view: Perception,
  room: KnownRoom,
  thing: Thing,
  { why, outcome }: Want,
): Pick<Goal, 'delay' | 'near'> {
  if (why === 'need') return { delay: DELAY.need };
  if (why === 'try') return { delay: DELAY.lastResort };
  if (why === 'exit') {
    const to = outcome.leadsTo?.floor;
    const goesBack = to !== undefined && to !== room.where.floor && view.floorsSeen.has(to);
    if (room.exits.has(thing.id)) return { delay: 2 * DELAY.lastResort };
    return {
      delay: goesBack ? DELAY.later : (outcome.ends ? DELAY.win : DELAY.exit) + TASTE * fixedRandom(view, thing.id, 9),
    };
  }
  const isCommon = thing.item === null && isPickUp(view.game, thing) && (room.counts.get(thing.is) ?? 0) > FEW;
  return isCommon ? { delay: DELAY.later, near: { within: COMMON_WITHIN, delay: 0 } } : { delay: DELAY.prize };
}

/** Of the pushes that lead to no plate, he first tries those towards something that he wants, as a step up to it. */
function pushGoal(graph: RoomGraph, push: Push, others: readonly Goal[]): Goal {
  const { block, way, plate } = push;
  const behind = block.width / 2 + BEHIND * graph.places.terrain.tileSize;
  const places = placesAround(graph, { x: block.x, y: feetOf(block) }, behind, 0, 0).filter(({ x }) => {
    const far = (block.x - x) * way;
    return far >= (block.width + graph.kit.body.width) / 2 && far <= behind;
  });
  const leadsOn = others.some(
    (goal) => goal.is === 'thing' && goal.want.why !== 'try' && (goal.thing.x - block.x) * way > 0,
  );
  const delay = plate ? DELAY.push : DELAY.lastResort + (leadsOn ? 0 : DELAY.later);
  return { is: 'push', key: `push ${block.id} ${plate?.id} ${way}`, push, places, delay };
}

const breakable = new WeakMap<RoomGraph, Goal[]>();

/** Walls that look as if they could be opened. */
function wallGoals(graph: RoomGraph): Goal[] {
  const { terrain } = graph.places;
  const { tileSize } = terrain;
  const goals: Goal[] = [];
  for (let row = 0; row < terrain.height; row++)
    for (let column = 0; column < terrain.width; column++) {
      if (!(cellAt(terrain, column, row) & SOLID) || legendAt(terrain, column, row)?.becomes === undefined) continue;
      const cell = { x: (column + 0.5) * tileSize, y: (row + 0.5) * tileSize };
      const places = placesAround(graph, cell, tileSize, tileSize / 2, graph.kit.body.height);
      goals.push({ is: 'wall', key: `wall ${terrain.room.id} ${column} ${row}`, cell, places, delay: DELAY.wall });
    }
  return goals;
}

/** Places that he has not seen, and doors to rooms that he has not been in, are found as the way to them is. */
export const LOOK_DELAY = DELAY.look;
export const DOOR_DELAY = DELAY.door;

export function goalsIn(view: Perception, room: KnownRoom, graph: RoomGraph, mood: Mood): Goal[] {
  if (!breakable.has(graph)) breakable.set(graph, wallGoals(graph));
  const goals = (breakable.get(graph) ?? []).filter(({ places }) => places.some((place) => room.hasSeen(graph, place)));
  const { stats } = view.hero;
  const pools = Array.from(view.game.pools, ([pool, most]) => Math.ceil((10 * stats[pool]) / stats[most]));
  const now = `${mood.changes} ${mood.desperate} ${pools.join()}`;
  for (const seen of room.sightings.values()) {
    const { thing } = seen;
    if (!thing.alive || isHeldDown(view, room, thing)) continue;
    if (isEnemy(view, thing)) {
      goals.push(fightGoal(view, room, graph, seen, mood));
      continue;
    }
    const want = room.wantOf(view, thing, mood.desperate, now);
    if (want?.how === 'break' || want?.how === 'hit')
      goals.push({ ...fightGoal(view, room, graph, seen, mood), near: undefined, ...delayOf(view, room, thing, want) });
    else if (want)
      goals.push({
        is: 'thing',
        key: `thing ${thing.id}`,
        thing,
        want,
        places: placesToGet(graph, seen),
        ...delayOf(view, room, thing, want),
      });
  }
  const isHere = room.where.rooms[room.where.room] === view.world.rooms[view.world.room];
  const pushes = (isHere ? pushesIn(view, room, mood.desperate) : []).map((push) => pushGoal(graph, push, goals));
  return [...goals, ...pushes].filter(({ key }) => !mood.givenUp.has(key));
}
