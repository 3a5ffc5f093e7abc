/** Chooses the next goal among all the rooms that he knows, and finds the way to it. */
import FlatQueue from 'flatqueue';
import { arrivalPoint, OPPOSITE, type RoomState } from '../../sim/index.ts';
import type { Perception } from '../perception.ts';
import type { MovementKit } from './graph/movement-kit.ts';
import type { Place } from './graph/places.ts';
import type { RoomGraph } from './graph/room-graph.ts';
import type { Link } from './graph/try-crossing.ts';
import type { KnownRoom } from './known-room.ts';
import { DOOR_DELAY, goalsIn, LOOK_DELAY, type Goal, type Mood } from './list-goals.ts';

export interface Planning extends Mood {
  rooms: WeakMap<RoomState, KnownRoom>;
  kit: MovementKit;
}

/** What he does next in the room that he is in. For a goal elsewhere, that is a door or an exit. */
export interface Leg {
  goal: Goal;
  place: Place;
}

interface Area {
  room: KnownRoom;
  graph: RoomGraph;
  costs: Float64Array;
  goals: Map<Place, Goal[]>;
}

interface Visit {
  area: Area;
  place: Place;
  cost: number;
  /** How the way to it leaves the first room. */
  leg?: Leg;
}

/** In ticks. The goal that he has is favoured, so that he doesn't waver between two. */
const [FAVOURED, THROUGH_DOOR, LEAST_DELAY] = [60, 30, -1000];

function costOf(room: KnownRoom, graph: RoomGraph, link: Link, { desperate }: Mood): number {
  if (room.blocked.has(link) || (!desperate && graph.secret.size > 0 && graph.secret.has(link) && !room.secretsKnown))
    return Infinity;
  return link.cost + (room.penalties.size > 0 ? (room.penalties.get(link) ?? 0) : 0);
}

function areaOf(view: Perception, planning: Planning, room: KnownRoom): Area {
  const graph = room.graphFor(view, planning.kit);
  const goals = new Map<Place, Goal[]>();
  for (const goal of goalsIn(view, room, graph, planning))
    for (const place of goal.places) goals.set(place, [...(goals.get(place) ?? []), goal]);
  return { room, graph, goals, costs: new Float64Array(graph.places.all.length).fill(Infinity) };
}

function placeBeyond(
  { room, graph }: Area,
  door: number,
  { room: beyond, graph: { places, kit } }: Area,
): Place | undefined {
  const { side, gap } = graph.places.terrain.doors[door];
  const index = beyond.where.rooms[beyond.where.room].doors.findIndex(
    (other) => other.side === OPPOSITE[side] && other.to === room.where.room && other.gap?.first === gap?.firstBeyond,
  );
  if (index < 0) return undefined;
  const sill = places.stretches.find((stretch) => stretch.is === 'sill' && stretch.index === index);
  return sill?.places[0] ?? places.below(arrivalPoint(places.terrain, places.terrain.doors[index], kit.body));
}

/** `current` is the key of the goal that he has. Returns the goal's key too, since the leg may only lead towards it. */
export function chooseGoal(
  view: Perception,
  planning: Planning,
  here: KnownRoom,
  start: Place,
  current: string | undefined,
): (Leg & { key: string }) | undefined {
  const areas = new Map<KnownRoom, Area>();
  const queue = new FlatQueue<Visit>();
  const reach = (area: Area, place: Place | undefined, cost: number, leg: Leg | undefined): void => {
    if (!place || cost >= area.costs[place.id]) return;
    area.costs[place.id] = cost;
    queue.push({ area, place, cost, leg }, cost);
  };
  const enter = (room: KnownRoom): Area => {
    if (!areas.has(room)) areas.set(room, areaOf(view, planning, room));
    return areas.get(room) as Area;
  };
  let best: (Leg & { key: string }) | undefined;
  let lowest = Infinity;
  const offer = (goal: Goal, { place, cost, leg }: Visit): void => {
    const isCurrent = goal.key === current;
    const delay = goal.near && cost <= goal.near.within * (isCurrent ? 2 : 1) ? goal.near.delay : goal.delay;
    const total = cost + delay - (isCurrent ? FAVOURED : 0);
    if (total >= lowest || planning.givenUp.has(goal.key)) return;
    [best, lowest] = [{ ...(leg ?? { goal, place }), key: goal.key }, total];
  };
  reach(enter(here), start, 0, undefined);
  for (let visit = queue.pop(); visit && visit.cost + LEAST_DELAY < lowest; visit = queue.pop()) {
    const { area, place, cost, leg } = visit;
    const { room, graph } = area;
    if (cost > area.costs[place.id]) continue;
    const name = (): string => `${room.where.floor} ${room.where.room} ${place.x} ${place.y}`;
    const { stretch } = place;
    if (stretch.is === 'door') {
      const { rooms, room: index } = room.where;
      if (rooms[index].locked) continue;
      const goal: Goal = { is: 'door', key: `door ${name()}`, places: [place], delay: DOOR_DELAY };
      const beyond = planning.rooms.get(rooms[rooms[index].doors[place.stretch.index].to]);
      if (!beyond) offer(goal, visit);
      else
        reach(
          enter(beyond),
          placeBeyond(area, place.stretch.index, enter(beyond)),
          cost + THROUGH_DOOR,
          leg ?? { goal, place },
        );
      continue;
    }
    if (
      cost + LOOK_DELAY < lowest + FAVOURED &&
      !room.hasSeen(graph, place) &&
      stretch.support?.stops[stretch.index].rests !== false
    )
      offer({ is: 'look', key: `look ${name()}`, places: [place], delay: LOOK_DELAY }, visit);
    for (const goal of area.goals.get(place) ?? []) {
      offer(goal, visit);
      const exit = goal.is === 'thing' ? room.exits.get(goal.thing.id) : undefined;
      if (!exit || planning.rooms.get(exit.room.where.rooms[exit.room.where.room]) !== exit.room) continue;
      const beyond = enter(exit.room);
      reach(beyond, beyond.graph.places.below(exit.at), cost + THROUGH_DOOR, leg ?? { goal, place });
    }
    for (const link of graph.out[place.id]) reach(area, link.to, cost + costOf(room, graph, link, planning), leg);
  }
  return best;
}

/** The way to one place, from every place of its room. */
export interface Route {
  /** In ticks, by the id of the place. */
  left: Float64Array;
  next: (Link | undefined)[];
}

export function routeTo(room: KnownRoom, graph: RoomGraph, end: Place, mood: Mood): Route {
  const left = new Float64Array(graph.places.all.length).fill(Infinity);
  const next = Array<Link | undefined>(left.length).fill(undefined);
  const queue = new FlatQueue<number>();
  left[end.id] = 0;
  for (let id: number | undefined = end.id; id !== undefined; id = queue.pop())
    for (const link of graph.into[id]) {
      const cost = left[id] + costOf(room, graph, link, mood);
      if (cost >= left[link.from.id]) continue;
      [left[link.from.id], next[link.from.id]] = [cost, link];
      queue.push(link.from.id, cost);
    }
  return { left, next };
}
