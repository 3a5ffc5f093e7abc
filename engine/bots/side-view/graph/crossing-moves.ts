/** The moves that might make a crossing, the simplest first. */
import { cellUnder, clamp, OUTWARD, PLATFORM, SOLID, type Point, type RoomTerrain } from '../../../sim/index.ts';
import { DOWN } from '../control-bits.ts';
import { FULL, makeMove, TAP, type Move } from '../move.ts';
import { DRIFT, type Crossing } from './find-crossings.ts';
import type { MovementKit } from './movement-kit.ts';
import { nearestTo, type Place, type Stretch } from './places.ts';

export interface Attempt {
  from: Place;
  move: Move;
  /** Whether it counts even if he is hurt on the way. */
  mayHurt?: boolean;
}

/** In ticks. */
const LONGEST = 240;

/** What the points of a move are measured from, on a stretch. */
export function originOf({ support, index }: Stretch): Point {
  return support?.stops[index] ?? { x: 0, y: 0 };
}

function endOf(terrain: RoomTerrain, { to, at, lastWay }: Crossing): Point {
  const { tileSize, width, height } = terrain;
  const { is, index, places } = to.stretch;
  if (is === 'door') {
    const out = OUTWARD[terrain.doors[index].side];
    if (out.x !== 0) return { x: out.x < 0 ? -tileSize : (width + 1) * tileSize, y: at.y };
    return { x: at.x, y: out.y < 0 ? -2 * tileSize : (height + 3) * tileSize };
  }
  // He aims a little way in from the edge, where there is room.
  return {
    x: is === 'ladder' ? to.x : clamp(to.x + (lastWay * tileSize) / 2, places[0].x, places[places.length - 1].x),
    y: to.y,
  };
}

function viaOf(terrain: RoomTerrain, kit: MovementKit, crossing: Crossing, end: Point): Move['via'] {
  const { from, to, firstWay, lastWay } = crossing;
  const clear = (terrain.tileSize + kit.body.width) / 2;
  if (end.y < from.y) {
    const isSolid = to.stretch.support?.thing.solid ?? cellUnder(terrain, to.x, to.y + 1) & SOLID;
    if (!isSolid || lastWay === 0 || to.stretch.is === 'door' || to.stretch.is === 'ladder') return null;
    const origin = originOf(to.stretch);
    return { x: to.x - lastWay * (clear + 1) - origin.x, y: to.y - origin.y, rises: true };
  }
  const x = from.x + firstWay * (clear + 3);
  if (end.y === from.y || (end.x - x) * firstWay >= 0 || from.stretch.is === 'ladder') return null;
  const origin = originOf(from.stretch);
  return { x: x - origin.x, y: from.y + 2 - origin.y, rises: false };
}

/** Where he might jump from, each with a place to run up from. */
function takeOffs(terrain: RoomTerrain, kit: MovementKit, from: Place, way: number): [Place, Partial<Move>][] {
  const { tileSize } = terrain;
  const { places, is } = from.stretch;
  if (is === 'ladder') return [[from, { way }]];
  const [first, last] = [places[0].x, places[places.length - 1].x];
  const isLedge =
    from.x === (way < 0 ? first : last) && !(cellUnder(terrain, from.x + way * tileSize, from.y - 1) & SOLID);
  const farthest = 0.5 + (kit.body.width / 2 - 1) / tileSize;
  const offsets = way === 0 ? [0] : isLedge ? [0.4, -0.25, farthest] : [-0.5, 0, -1.5];
  const points = offsets.map((cells) => from.x + way * cells * tileSize);
  const onStretch = points.map((x) => (way > 0 ? Math.max(first, x) : Math.min(last, x)));
  return [...new Set(onStretch)].map((x) => [
    nearestTo(places, x - way * tileSize * 0.75) ?? from,
    { way, jumpAt: x - originOf(from.stretch).x },
  ]);
}

/** `towards` is a thing that throws him. With `onlyBeyondPlain`, what every hero can do is left out. */
export function* attemptsAt(
  terrain: RoomTerrain,
  kit: MovementKit,
  crossing: Crossing,
  { towards = 0, onlyBeyondPlain = false }: { towards?: number; onlyBeyondPlain?: boolean },
): Generator<Attempt> {
  const { from, to, at, firstWay, lastWay, isHelped } = crossing;
  const { tileSize } = terrain;
  const [end, origin] = [endOf(terrain, crossing), originOf(to.stretch)];
  const base: Partial<Move> = {
    x: end.x - origin.x,
    y: end.y - origin.y,
    onto: to.stretch.support?.thing.id ?? 0,
    off: from.stretch.support?.thing.id ?? 0,
    ladder: to.stretch.is === 'ladder',
    via: viaOf(terrain, kit, crossing, end),
    ticks: LONGEST,
  };
  if (towards !== 0) {
    for (const { how } of kit.jumps)
      for (const hold of [0, FULL]) yield { from, move: makeMove(base, how, { towards, hold }) };
    return;
  }
  if (crossing.isOverHarm) {
    const [[start, takeOff]] = takeOffs(terrain, kit, from, firstWay);
    if (!onlyBeyondPlain) yield { from: start, move: makeMove(base, takeOff, { hold: FULL }), mayHurt: true };
    return;
  }
  const rise = from.y - (to.stretch.is === 'door' || to.stretch.is === 'ladder' ? at.y : to.y);
  const far = Math.abs(at.x - from.x) - 2 * tileSize - DRIFT * Math.max(0, -rise);
  const climbs = from.stretch.is === 'ladder' && at.x === from.x;
  if (!onlyBeyondPlain && (climbs || (rise <= 2 && far <= 0))) yield { from, move: makeMove(base) };
  if (kit.crawl.bits !== 0 && rise <= 2) yield { from, move: makeMove(base, { onGround: kit.crawl.bits }) };
  const isOnPlatform = from.stretch.support ?? cellUnder(terrain, from.x, from.y + 1) & PLATFORM;
  if (kit.dropsThrough && rise < 0 && isOnPlatform)
    yield {
      from,
      move: makeMove(base, { hold: 1, onGround: DOWN, via: null, jumpAt: from.x - originOf(from.stretch).x }),
    };
  const starts = takeOffs(terrain, kit, from, firstWay);
  const reaching = kit.jumps
    .slice(onlyBeyondPlain ? 1 : 0)
    .filter(({ height, across }) => isHelped || (rise <= height + 1 && far <= across));
  for (const { how } of reaching)
    for (const [start, takeOff] of starts.slice(0, how === kit.jumps[0].how ? 3 : 2))
      yield { from: start, move: makeMove(base, takeOff, { hold: FULL }, how) };
  if (!onlyBeyondPlain && rise <= tileSize && far <= kit.jumps[0].across / 2)
    yield { from: starts[0][0], move: makeMove(base, starts[0][1], { hold: TAP }) };
  if (!kit.jumpsOffWalls || rise <= kit.jumps[0].height) return;
  const wall = lastWay || 1;
  const again = kit.jumps.some(({ how }) => how.again !== undefined) ? kit.speed / 2 : Infinity;
  for (const how of [{ wall }, { wall, zigzag: true }, { wall: -wall, zigzag: true }, { wall: -wall }])
    yield { from: starts[0][0], move: makeMove(base, starts[0][1], { hold: FULL, again }, how) };
}
