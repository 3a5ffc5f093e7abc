/** The moves that he can think of where he is: along his route, out of harm's way, and down from the air. */
import { clamp, type Thing } from '../../sim/index.ts';
import { originOf } from './graph/crossing-moves.ts';
import type { Place } from './graph/places.ts';
import { distanceToStop } from './graph/supports.ts';
import type { Link } from './graph/try-crossing.ts';
import { feetOf, FULL, makeMove, TAP, type Move } from './move.ts';
import type { Situation } from './situation.ts';

/** A move that ends at a place, or at an x of its stretch. */
export function moveTo({ room }: Situation, { stretch, x, y }: Place, how: Partial<Move> = {}, at: number = x): Move {
  const carrier = room.realThing(stretch.support?.thing.id ?? 0)?.id ?? 0;
  const origin = carrier === 0 ? { x: 0, y: 0 } : originOf(stretch);
  return makeMove(
    { x: at - origin.x, y: y - origin.y, onto: carrier, off: carrier, ladder: stretch.is === 'ladder' },
    how,
  );
}

export function wait({ pause, ahead }: Situation, how: Partial<Move> = {}): Move {
  return makeMove({ does: 'stand', ticks: pause, towards: ahead.threat?.id ?? 0 }, how);
}

/** The move that takes a link, or undefined while he must wait for a moving thing. A walk goes on as far as the route. */
export function moveAlong(situation: Situation, link: Link): Move | undefined {
  const { room, route, view } = situation;
  const { by, to } = link;
  if (by === 'ride') return undefined;
  if (by === 'foot') {
    let end = to;
    for (let next = route?.next[end.id]; next?.by === 'foot' && next.to !== link.from; next = route?.next[end.id])
      end = next.to;
    return moveTo(situation, end);
  }
  const carrier = room.realThing(by.onto);
  const stop = to.stretch.support?.stops[to.stretch.index];
  if (stop && (!carrier || distanceToStop(stop, carrier) > 2 * view.terrain.tileSize)) return undefined;
  const real = (id: number): number => room.realThing(id)?.id ?? 0;
  return { ...by, onto: real(by.onto), off: real(by.off), towards: real(by.towards) };
}

/** A move that ends so many cells along the stretch that he is on, or at its end. */
export function moveBy(situation: Situation, place: Place, cells: number, how: Partial<Move> = {}): Move {
  const { places, is } = place.stretch;
  const end = places[clamp(places.indexOf(place) + Math.trunc(cells), 0, places.length - 1)];
  const beyond = is === 'ladder' ? 0 : Math.sign(cells) * 0.25 * situation.view.terrain.tileSize;
  return moveTo(situation, end, how, end.x + beyond);
}

/** Steps and jumps that stay on his stretch, those that go `way` first. */
export function* dodges(situation: Situation, place: Place, way: number): Generator<Move> {
  const { graph, abilities } = situation;
  yield moveBy(situation, place, way * 2, { ticks: 14 });
  yield moveBy(situation, place, -way * 3, { ticks: 20 });
  if (place.stretch.is === 'ladder') return;
  for (const cells of [4 * way, 0, -3 * way, 2 * way])
    yield moveBy(situation, place, cells, { hold: FULL, way: Math.sign(cells) });
  yield moveBy(situation, place, way * 5, { ticks: 40 });
  for (const { how } of graph.kit.jumps.slice(1, 2)) yield moveBy(situation, place, 6 * way, { hold: FULL, ...how });
  for (const { bits, ticks } of abilities)
    for (const cells of [5 * way, -5 * way])
      yield moveBy(situation, place, cells, { press: bits, pressFor: ticks, ticks: 30 });
}

/** Ways down from the air, or off a place that the graph doesn't have. */
export function* landings(situation: Situation): Generator<Move> {
  const { view, graph, route } = situation;
  const { hero, terrain } = view;
  const { kit, places } = graph;
  const feet = { x: hero.x, y: feetOf(hero) };
  const isNear = ({ x, y, stretch }: Place): boolean =>
    stretch.is !== 'door' && Math.abs(x - feet.x) < kit.across + 4 * terrain.tileSize && y > feet.y - kit.height;
  const effort = (place: Place): number =>
    (Math.abs(place.x - feet.x) + Math.abs(place.y - feet.y) / 3) * 2 + Math.min(600, route?.left[place.id] ?? 0) / 4;
  const nearest = places.stretches
    .flatMap((stretch) =>
      stretch.places
        .filter(isNear)
        .sort((a, b) => effort(a) - effort(b))
        .slice(0, 1),
    )
    .sort((a, b) => effort(a) - effort(b))
    .slice(0, 3);
  const hold = hero.grounded ? FULL : 0;
  for (const place of nearest) yield moveTo(situation, place, { hold });
  for (const way of [-1, 1]) yield makeMove({ x: hero.x + way * 4 * terrain.tileSize, y: feet.y, ticks: 30 });
  const helped = kit.jumps
    .filter(({ how }) => how.again === 0 || how.pressAt === 0 || how.inAir !== undefined)
    .slice(0, 3);
  for (const { how } of helped)
    for (const place of nearest.slice(0, 2)) yield moveTo(situation, place, { hold, ...how });
}

/** Ways to touch a thing from a place near it, and to come back down. */
export function* grabs(situation: Situation, place: Place, thing: Thing): Generator<Move> {
  const { places, is } = place.stretch;
  const beyond = situation.view.terrain.tileSize / 2;
  if (is === 'ground')
    yield moveTo(situation, place, {}, clamp(thing.x, places[0].x - beyond, places[places.length - 1].x + beyond));
  yield moveTo(situation, place, { towards: thing.id, hold: TAP });
  for (const { how } of situation.graph.kit.jumps.slice(0, 3))
    for (const cells of [0, 3 * Math.sign(thing.x - place.x)])
      yield moveBy(situation, place, cells, { towards: thing.id, hold: FULL, ...how });
  yield makeMove({ x: thing.x, y: place.y, hold: FULL });
}
