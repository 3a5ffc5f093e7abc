/** Things that the hero can stand on, such as crates and lifts. One that moves is watched, and given a few stops. */
import type { Placement } from '../../../../schemas/room.ts';
import type { Game } from '../../../game/game.ts';
import { actorOf, distance, NO_INPUT, step, thingById, type Thing } from '../../../sim/index.ts';
import type { TrialRoom } from './trial-room.ts';

export type Motion = Pick<Thing, 'x' | 'y' | 'vx' | 'vy'>;

/** A thing that goes there and back has a stop for each way, since the two lead to different places. */
export interface Stop extends Motion {
  /** Whether the thing waits or turns there. */
  rests: boolean;
}

export interface Support {
  thing: Thing;
  stops: Stop[];
  /** The index of the stop that it is nearest to, at even steps of time. */
  timetable: number[];
}

/** In ticks. */
const WATCHED_FOR = 2400;
const SETTLES_IN = 60;
const EVERY = 4;
/** In cells. */
const STOPS_APART = 2;

export function isSupport(game: Game, { is = '', wave }: Placement): boolean {
  const actor = game.actors.get(is);
  if (!actor || wave > 1 || actor.mustDie) return false;
  return [actor, ...Object.values(actor.states ?? {})].some(
    ({ solid, platform }) => solid === true || platform === true,
  );
}

export function distanceToStop(stop: Stop, at: Motion): number {
  return stop.rests || stop.vx * at.vx + stop.vy * at.vy > 0 ? distance(stop, at) : Infinity;
}

export function nearestStop(stops: readonly Stop[], at: Motion): number {
  let best = 0;
  for (let stop = 1; stop < stops.length; stop++)
    if (distanceToStop(stops[stop], at) < distanceToStop(stops[best], at)) best = stop;
  return best;
}

function stopsOn(track: readonly Motion[], tileSize: number): Stop[] {
  const stops: Stop[] = [];
  const add = (at: Motion, rests: boolean, apart: number): void => {
    if (stops.every((stop) => distanceToStop(stop, at) >= apart)) stops.push({ ...at, rests });
  };
  for (let at = 1; at + 1 < track.length; at++) {
    const [last, now, next] = [track[at - 1], track[at], track[at + 1]];
    if ((now.x - last.x) * (next.x - now.x) + (now.y - last.y) * (next.y - now.y) <= 0) add(now, true, tileSize);
  }
  for (const at of track) if (at.vx !== 0 || at.vy !== 0) add(at, false, STOPS_APART * tileSize);
  return stops;
}

export function watchSupports(game: Game, room: TrialRoom, things: readonly Thing[]): Support[] {
  if (things.length === 0) return [];
  const world = room.fork(things);
  const moves = (thing: Thing): boolean => {
    const actor = actorOf(game, thing);
    return [actor, ...Object.values(actor.states ?? {})].some(({ move }) => move && move.by !== 'still');
  };
  const tracks = things.map((): Motion[] => []);
  for (let tick = 0; tick < (things.some(moves) ? WATCHED_FOR : SETTLES_IN); tick++) {
    step(game, world, NO_INPUT);
    if (tick % EVERY > 0) continue;
    things.forEach((thing, at) => {
      const { x, y, vx, vy } = thingById(world, thing.id) ?? thing;
      tracks[at].push({ x, y, vx, vy });
    });
  }
  return things.map((thing, at) => {
    const track = tracks[at];
    const stops = moves(thing) ? stopsOn(track, game.settings.tileSize) : [{ ...track[track.length - 1], rests: true }];
    return { thing, stops, timetable: track.map((point) => nearestStop(stops, point)) };
  });
}

/** Whether two things are ever at these stops together. */
export function everMeet(one: Support, stop: number, other: Support, otherStop: number): boolean {
  return one.timetable.some((now, at) => now === stop && other.timetable[at] === otherStop);
}

/** Each ride from a stop to the next, with about the ticks that it takes. */
export function ridesOf({ stops, timetable }: Support): { from: number; to: number; ticks: number }[] {
  const rides = new Map<number, { from: number; to: number; ticks: number }>();
  let since = 0;
  timetable.forEach((to, at) => {
    const from = timetable[at - 1] ?? to;
    if (from === to) return;
    rides.set(from * stops.length + to, { from, to, ticks: (at - since) * EVERY });
    since = at;
  });
  return [...rides.values()];
}
