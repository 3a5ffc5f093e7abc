/**
 * The places of a room and the links between them, for one movement kit. A graph is made from the content alone and
 * never changed, so all runs can share it and none affects another.
 */
import type { Game } from '../../../game/game.ts';
import {
  actorOf,
  distance,
  legendAt,
  TICKS_PER_SECOND,
  type Point,
  type RoomTerrain,
  type Size,
  type Thing,
} from '../../../sim/index.ts';
import { unlessBroken } from '../../trials/fork-for-trial.ts';
import { PracticeResults } from '../../trials/practice-room.ts';
import { attemptsAt } from './crossing-moves.ts';
import { findCrossings, type Crossing } from './find-crossings.ts';
import { findLaunchers, linksBy, mayLaunch } from './launchers.ts';
import type { MovementKit } from './movement-kit.ts';
import { Places, type Place, type Stretch } from './places.ts';
import { everMeet, isSupport, ridesOf, watchSupports, type Support } from './supports.ts';
import { TrialRoom, type RoomLayout } from './trial-room.ts';
import { tryCrossing, type Link } from './try-crossing.ts';

export interface RoomGraph {
  kit: MovementKit;
  places: Places;
  supports: Support[];
  /** The things that its moves name. Their ids are those of the trial room. */
  things: Thing[];
  /** By the id of the place that they leave, and of the one that they lead to. */
  out: Link[][];
  into: Link[][];
  /** The crossings that were tried, by the ids of their places. */
  tried: Set<string>;
  /** The links through what looks like a wall. */
  secret: Set<Link>;
  /** The links through a block, which the trial of the link was without. */
  throughBlock: Set<Link>;
}

/** In ticks: the usual wait for a moving thing, and what it costs to get on or off while it moves. */
const [WAIT, ON_THE_MOVE] = [90, 80];
/** A crossing is not tried if there is a way that is at most this many ticks longer than a straight line. */
const DETOUR = 130;
/** The same for a crossing that is awkward, or that a plainer kit did without. */
const LONG_DETOUR = 1200;
/** He climbs at about this share of his speed. */
const CLIMBS_AT = 0.7;

export function isInFalseWall(terrain: RoomTerrain, { x, y }: Point): boolean {
  const [column, row] = [Math.floor(x / terrain.tileSize), Math.floor(y / terrain.tileSize)];
  if (column < 0 || row < 0 || column >= terrain.width || row >= terrain.height) return false;
  return legendAt(terrain, column, row)?.is === 'falseWall';
}

function plainLink(kit: MovementKit, from: Place, to: Place, by: Link['by'], cost: number): Link {
  return {
    from,
    to,
    by,
    cost,
    hurts: 0,
    isSafe: true,
    isEasy: true,
    path: [{ x: to.x, y: to.y - kit.body.height / 2 }],
  };
}

function linksAlong(kit: MovementKit, { is, places }: Stretch): Link[] {
  const speed = (Math.max(1, kit.speed) * (is === 'ladder' ? CLIMBS_AT : 1)) / TICKS_PER_SECOND;
  return places.slice(1).flatMap((to, at) => {
    const [from, cost] = [places[at], distance(places[at], to) / speed];
    return [plainLink(kit, from, to, 'foot', cost), plainLink(kit, to, from, 'foot', cost)];
  });
}

function linksRiding(kit: MovementKit, places: Places, support: Support): Link[] {
  const at = (stop: number): Place[] =>
    places.stretches.find((one) => one.support === support && one.index === stop)?.places ?? [];
  return ridesOf(support).flatMap(({ from, to, ticks }) =>
    at(from).flatMap((place) => {
      const x = place.x - support.stops[from].x + support.stops[to].x;
      const next = at(to).find((other) => Math.abs(other.x - x) < 1);
      // A rock on the way would push him off.
      const isClear = (end: Place): boolean =>
        [0.2, 0.4, 0.6, 0.8].every((share) =>
          places.holds({ x: place.x + (end.x - place.x) * share, y: place.y + (end.y - place.y) * share }),
        );
      return next && isClear(next) ? [plainLink(kit, place, next, 'ride', ticks)] : [];
    }),
  );
}

function isPossible({ from: { stretch: from }, to: { stretch: to } }: Crossing): boolean {
  if (!from.support || !to.support) return true;
  return from.support !== to.support && everMeet(from.support, from.index, to.support, to.index);
}

function waitingCost({ from, to }: Link): number {
  const moving = [from, to].filter(isOnTheMove);
  return moving.length * ON_THE_MOVE + ((to.stretch.support?.stops.length ?? 0) > 1 ? WAIT : 0);
}

function isOnTheMove({ stretch: { support, index } }: Place): boolean {
  return support?.stops[index].rests === false;
}

function isLastResort({ from, to, isOverHarm }: Crossing): boolean {
  return isOverHarm || isOnTheMove(from) || isOnTheMove(to);
}

/** Whether the links so far make the crossing with little detour, by a way that nothing can block. */
function hasWayAlready({ out, secret, throughBlock, kit }: RoomGraph, crossing: Crossing): boolean {
  const { from, to, at } = crossing;
  const most =
    (isLastResort(crossing) || kit.plainer ? LONG_DETOUR : DETOUR) +
    (distance(from, at) * TICKS_PER_SECOND) / Math.max(1, kit.speed);
  const costs = new Map([[from, 0]]);
  const open = [from];
  for (const place of open)
    for (const link of out[place.id]) {
      const cost = (costs.get(place) ?? 0) + link.cost;
      if (
        cost > most ||
        cost >= (costs.get(link.to) ?? Infinity) ||
        (!link.isSafe && !isLastResort(crossing)) ||
        secret.has(link) ||
        throughBlock.has(link)
      )
        continue;
      if (link.to === to) return true;
      const { stretch } = link.to;
      if (
        stretch !== to.stretch &&
        stretch !== from.stretch &&
        (stretch.support?.stops.length === 1 || stretch.isCovered)
      )
        continue;
      costs.set(link.to, cost);
      open.push(link.to);
    }
  return false;
}

/** Whether the hero would run into a solid thing of this size, at this point, as he takes a link. */
export function runsInto({ body }: MovementKit, { path }: Link, at: Point, size: Size): boolean {
  return path.some(
    ({ x, y }) =>
      Math.abs(x - at.x) * 2 < size.width + body.width - 1 && Math.abs(y - at.y) * 2 < size.height + body.height - 1,
  );
}

function add(game: Game, graph: RoomGraph, link: Link): void {
  const {
    places: { terrain },
    out,
    into,
    secret,
    throughBlock,
    supports,
    kit,
  } = graph;
  const { from, to, path } = link;
  out[from.id].push(link);
  into[to.id].push(link);
  const isHiddenDoor = to.stretch.is === 'door' && terrain.doors[to.stretch.index].hidden;
  if (isHiddenDoor || path.some((at) => isInFalseWall(terrain, at))) secret.add(link);
  for (const support of supports) {
    const { thing, stops } = support;
    const isBlock = thing.solid && stops.length === 1 && actorOf(game, thing).pushable !== undefined;
    if (
      isBlock &&
      support !== from.stretch.support &&
      support !== to.stretch.support &&
      runsInto(kit, link, stops[0], thing)
    )
      throughBlock.add(link);
  }
}

function buildGraph(game: Game, layout: RoomLayout, kit: MovementKit): RoomGraph {
  const plainer = kit.plainer && graphOf(game, layout, kit.plainer);
  const placements = layout.room.things.filter((one) => isSupport(game, one) || mayLaunch(game, one));
  const room = new TrialRoom(game, layout, kit, placements);
  const { terrain, things } = room;
  const standing = things.filter((_, at) => isSupport(game, placements[at]));
  const supports = plainer?.supports ?? unlessBroken(() => watchSupports(game, room, standing), []);
  const places = plainer?.places ?? new Places(terrain, kit.body, supports);
  const launchers = findLaunchers(
    game,
    room,
    things.filter((thing) => !standing.includes(thing) || thing.solid),
  );
  const named = things.filter((thing) => launchers.length > 0 && thing.placement?.name !== undefined && !thing.solid);
  const setting = { game, room, places, launchers: [...launchers.map(({ thing }) => thing), ...named] };
  const [out, into] = [places.all.map((): Link[] => []), places.all.map((): Link[] => [])];
  const graph: RoomGraph = {
    kit,
    places,
    supports,
    things,
    out,
    into,
    tried: new Set(),
    secret: new Set(),
    throughBlock: new Set(),
  };
  const stretches = places.stretches.filter(({ is }) => is !== 'door');
  const known = plainer?.out.flat() ?? [
    ...stretches.flatMap((stretch) => linksAlong(kit, stretch)),
    ...supports.flatMap((support) => linksRiding(kit, places, support)),
  ];
  for (const link of [...known, ...launchers.flatMap((launcher) => linksBy(setting, kit, launcher))])
    add(game, graph, link);
  const crossings = stretches.flatMap((stretch) => findCrossings(places, kit, stretch)).filter(isPossible);
  // The short ones go first, since they make many long ones needless.
  const rank = (crossing: Crossing): number =>
    distance(crossing.from, crossing.at) + (isLastResort(crossing) ? 1e6 : 0);
  for (const crossing of crossings.sort((a, b) => rank(a) - rank(b))) {
    if (hasWayAlready(graph, crossing)) continue;
    const key = `${crossing.from.id} ${crossing.to.id}`;
    const attempts = attemptsAt(terrain, kit, crossing, { onlyBeyondPlain: plainer?.tried.has(key) });
    const link = tryCrossing(setting, attempts, crossing.to.stretch);
    graph.tried.add(key);
    if (link) add(game, graph, { ...link, cost: link.cost + waitingCost(link) });
  }
  return graph;
}

const graphs = new PracticeResults<RoomGraph>();

export function graphOf(game: Game, layout: RoomLayout, kit: MovementKit): RoomGraph {
  const { floor, room, mirrored, doors, changed, moved } = layout;
  const cells = Object.entries(changed ?? {}).sort(([one], [other]) => (one < other ? -1 : 1));
  const ways = doors.map(({ side, hidden, gap }) => [side, hidden, gap]);
  const which = game.rooms.get(room.id) === room ? room.id : [room.terrain, room.tileset, room.things];
  const key = JSON.stringify([floor, which, mirrored, ways, cells, moved, kit.key]);
  return graphs.get(game, key, () => buildGraph(game, layout, kit));
}
