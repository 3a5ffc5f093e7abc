/**
 * Finds places from which a top-down game can no longer be finished. Nothing is played. One is reported only when the
 * hero can surely walk there, keeping clear of all that would change what he has, and the reach map shows no way on.
 */
import { roomsOn } from '../../content/checks/playable/where-floors-lead.ts';
import type { ActorDef, Game } from '../../game/game.ts';
import { teleportsOf } from '../../game/teleporters.ts';
import { startWorld } from '../../sim/index.ts';
import { kitOf } from '../abilities/kit.ts';
import { visitOrders, type Progress } from '../keys/orders-of-using-keys.ts';
import { isGate, keysThatOpen } from '../keys/what-a-lock-asks.ts';
import { LinkedRooms } from '../map/linked-rooms.ts';
import { couldFinish, positionOf, ReachMap, type Reach } from '../reach/reach-map.ts';
import type { Feature, Position } from '../reach/room-features.ts';
import type { Ledge } from '../reach/room-reach.ts';
import { named } from '../what-was-not-tried.ts';
import { softLocksNotTried } from './soft-locks-not-tried.ts';
import { doomedLedges, lastSpentOn, MOST_TRIED, stuckAt, stuckBySpending, type StuckPlace } from './stuck-places.ts';

export interface TopDownSoftLocks {
  softLocks: StuckPlace[];
  notTried: string[];
}

const NONE: TopDownSoftLocks = { softLocks: [], notTried: [] };

/** A game with only walls and open doors can always be walked back through, and needs no map. */
function hasWaysThatShut(game: Game): boolean {
  const rooms = [...game.floors].flatMap(([id, { generate }]) => (generate ? [] : roomsOn(game, id)));
  const things = rooms.flatMap((room) => room.things);
  const mayShut = (actor: ActorDef): unknown =>
    actor.pushable ?? actor.draggable ?? keysThatOpen(game, actor) ?? (isGate(actor) || teleportsOf(actor).length > 0);
  return (
    things.some(({ leadsTo, entrance }) => leadsTo ?? entrance) ||
    [...new Set(things.flatMap(({ is }) => game.actors.get(is ?? '') ?? []))].some(mayShut) ||
    [...game.tilesets.values()].some(({ legend }) => Object.values(legend).some(({ carries }) => carries))
  );
}

/** Whether it may give him something anywhere in its room, so that he can't keep clear of it. */
function isForced({ keys, gifts, isLocal }: Feature): boolean {
  return keys.givesAfar || (!isLocal && keys.gives.length + gifts.length > 0);
}

/** The places that he can surely walk to, and can't get on from or die in. It adds to the `known` ones. */
function trapsIn(map: ReachMap, progress: Progress, sure: Reach, known: Reach[]): Position[] {
  const { kit, keyring, position } = progress;
  const reach = { ...map.reachWith(kit, position, map.shutTo(keyring)), keyring };
  const doomed = new Set<Ledge | undefined>(doomedLedges(map, reach));
  const traps: Position[] = [];
  for (const here of [...sure.ledges.keys()].map(positionOf)) {
    if (!doomed.has(reach.ledgeAt(here)) || known.some((trap) => trap.ledgeAt(here))) continue;
    const trap = map.fullReach(progress, here);
    if (couldFinish(trap) || trap.couldDie) continue;
    known.push(trap);
    traps.push(here);
  }
  return traps;
}

export function findTopDownSoftLocks(game: Game): TopDownSoftLocks {
  const generated = [...game.floors.keys()].filter((id) => game.floors.get(id)?.generate);
  const { softLocks, notTried } =
    generated.includes(game.settings.firstFloor) || !hasWaysThatShut(game) ? NONE : searchFromStart(game);
  return {
    softLocks,
    notTried: [...notTried, ...named((list) => `any place on or after the generated floor ${list}`, generated)],
  };
}

function searchFromStart(game: Game): TopDownSoftLocks {
  const world = startWorld(game, {});
  const linked = new LinkedRooms(game, world, { opensWalls: true, goesOn: true });
  const map = new ReachMap(game, linked);
  const start = map.positionIn(world);
  if (!start) return NONE;
  const first: Progress = { kit: kitOf(game, world), keyring: map.keyringIn(world), position: start, steps: [] };
  const helpful = [...new Set(map.features.flatMap(({ gifts }) => gifts))];
  if (!map.couldFinishFrom(first, start)) {
    // An exit that is missing or walled off is the loader's to report.
    const place = stuckAt(map, first, start, helpful);
    if (place.without.length > 0) return { softLocks: [{ ...place, isStart: true }], notTried: [] };
    return { softLocks: [], notTried: ['any place, as it sees no way from the start to an exit'] };
  }
  const [found, traps] = [new Map<string, StuckPlace>(), [] as Reach[]];
  const [forced, entered] = [map.features.filter(isForced), new Set<Position['room']>()];
  const add = (place: StuckPlace): unknown => found.set(`${place.room} ${place.at.join()}`, place);
  const sawAll = visitOrders(new ReachMap(game, linked, map), first, (progress, sure) => {
    const isStuck = !map.couldFinishFrom(progress, progress.position);
    if (found.size >= MOST_TRIED) return false;
    const lock = lastSpentOn(progress);
    for (const { leaps } of sure.ledges.keys()) entered.add(leaps.room);
    if (lock && isStuck && !map.couldFinishFrom(progress, start)) add(stuckBySpending(lock));
    else if (forced.every((feature) => !entered.has(feature.room) || progress.keyring.used.has(feature)))
      for (const here of trapsIn(map, progress, sure, traps)) add(stuckAt(map, progress, here, helpful));
    return !isStuck;
  });
  return { softLocks: [...found.values()].slice(0, MOST_TRIED), notTried: softLocksNotTried(game, map, first, sawAll) };
}
