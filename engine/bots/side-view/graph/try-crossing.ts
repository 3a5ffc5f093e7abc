/** Plays the moves that might make a crossing, and keeps the best that does. */
import type { Game } from '../../../game/game.ts';
import {
  boxOfDoor,
  cellUnder,
  distanceToEdge,
  heroOf,
  HURTS,
  NO_INPUT,
  PLATFORM,
  SOLID,
  step,
  thingById,
  type Point,
  type RoomTerrain,
  type Thing,
  type World,
} from '../../../sim/index.ts';
import { putAt, unlessBroken } from '../../trials/fork-for-trial.ts';
import { inputOf } from '../control-bits.ts';
import { isOnFeet, startProgress, type Move } from '../move.ts';
import { steerMove } from '../steer-move.ts';
import { originOf, type Attempt } from './crossing-moves.ts';
import type { Place, Places, Stretch } from './places.ts';
import type { TrialRoom } from './trial-room.ts';

/** One step of a route. */
export interface Link {
  from: Place;
  to: Place;
  /** He walks or climbs along a stretch, or waits on a thing that carries him, or makes a move. */
  by: 'foot' | 'ride' | Move;
  /** Its ticks, and more if it hurts or is easy to miss. */
  cost: number;
  hurts: number;
  /** Whether it ends well even if a press is a little off. */
  isSafe: boolean;
  /** Whether a miss would cost no more than time. */
  isEasy: boolean;
  /** Where his centre passes. */
  path: Point[];
}

export interface TrialSetting {
  game: Game;
  room: TrialRoom;
  places: Places;
  /** The things that throw or move him, which are in every trial. */
  launchers: readonly Thing[];
}

/** In ticks: what a hurt costs, and what it costs if a press that is a little off ends badly, or somewhere else. */
const [HURT, RISKY, UNSURE] = [900, 120, 12];
const A_LITTLE_OFF = 3;
/** Once a move works, he tries this many more for a safer one. */
const MORE_TRIES = 3;
const PATH_EVERY = 3;
const [MOST_HURTS, LONGEST] = [3, 400];

export function doorNearest({ doors, tileSize }: RoomTerrain, at: Point): number {
  const away = doors.map((door) => distanceToEdge(at, boxOfDoor(door, tileSize)));
  return away.indexOf(Math.min(...away));
}

function setUp({ game, room, launchers }: TrialSetting, from: Place, to: Stretch | undefined): World {
  const stretches = [from.stretch, ...(to ? [to] : [])];
  const world = room.fork([...launchers, ...stretches.flatMap(({ support }) => support?.thing ?? [])], from);
  for (const stretch of stretches) {
    const thing = stretch.support && thingById(world, stretch.support.thing.id);
    if (!thing) continue;
    putAt(thing, originOf(stretch));
    thing.idle = true;
  }
  if (from.stretch.is === 'sill') world.rooms[0].ledge = from.stretch.index;
  const hero = heroOf(world);
  hero.motion.climbing = from.stretch.is === 'ladder';
  hero.grounded = !hero.motion.climbing;
  step(game, world, NO_INPUT);
  return world;
}

/** Where a move ends, unless he dies or is put back. `to` is a stretch whose support must be there. */
export function playAttempt(
  setting: TrialSetting,
  { from, move, mayHurt }: Attempt,
  to: Stretch | undefined,
  slip: number,
): Link | undefined {
  const { game, places } = setting;
  const world = setUp(setting, from, to);
  const hero = heroOf(world);
  const path: Point[] = [];
  const progress = startProgress(slip);
  let hurts = 0;
  const { tileSize, surfaces } = places.terrain;
  const end = to && to.is !== 'door' && to.is !== 'ladder' ? originOf(to).y + move.y : Infinity;
  const canRecover = surfaces || move.inAir !== 0 || move.towards !== 0;
  // Once he is this far down, he has missed.
  const hopeless = canRecover ? Infinity : Math.max(from.y, end) + tileSize * (move.again < Infinity ? 3 : 1);
  const linkTo = (place: Place | undefined): Link | undefined =>
    place && {
      from,
      to: place,
      by: move,
      cost: 1 + progress.tick + hurts * HURT,
      hurts,
      isSafe: hurts === 0,
      isEasy: false,
      path,
    };
  const hasLeft = (): boolean => world.events.some(({ type }) => type === 'roomEnter');
  // A place may be so near a door that he is through it already.
  if (hasLeft()) return linkTo(places.doors[doorNearest(places.terrain, from)]);
  for (
    let bits = steerMove(game, world, move, progress);
    !progress.done;
    bits = steerMove(game, world, move, progress)
  ) {
    const last = { x: hero.x, y: hero.y };
    if (progress.tick % PATH_EVERY === 0) path.push(last);
    step(game, world, inputOf(game, bits));
    if (!hero.alive || world.outcome !== 'running' || world.events.some(({ type }) => type === 'respawn'))
      return undefined;
    if (hasLeft()) return linkTo(places.doors[doorNearest(places.terrain, last)]);
    if (world.events.some((event) => event.type === 'damage' && event.to === hero)) hurts += 1;
    if (hurts > (mayHurt ? MOST_HURTS : 0) || (hero.y > hopeless && !mayHurt) || progress.tick > LONGEST)
      return undefined;
  }
  if (!isOnFeet(hero)) return undefined;
  path.push({ x: hero.x, y: hero.y });
  const stood = [from.stretch, to].find((stretch) => stretch?.support?.thing.id === hero.riding);
  return linkTo(places.under(hero, stood?.support && { support: stood.support, at: stood.support.stops[stood.index] }));
}

/** Whether a fall from somewhere on a link would end out of the room, or on terrain that hurts. */
function isOverDanger(terrain: RoomTerrain, { path }: Link): boolean {
  return path.some(({ x, y }) => {
    let down = y;
    while (down < terrain.height * terrain.tileSize && !(cellUnder(terrain, x, down) & (SOLID | PLATFORM | HURTS)))
      down += terrain.tileSize;
    return (cellUnder(terrain, x, down) & (SOLID | PLATFORM)) === 0 || (cellUnder(terrain, x, down) & HURTS) !== 0;
  });
}

export function tryCrossing(setting: TrialSetting, attempts: Iterable<Attempt>, to: Stretch): Link | undefined {
  const play = (attempt: Attempt, slip: number): Link | undefined =>
    unlessBroken(() => playAttempt(setting, attempt, to, slip), undefined);
  let best: Link | undefined;
  let triesLeft = MORE_TRIES;
  for (const attempt of attempts) {
    if (best && triesLeft-- === 0) break;
    const link = play(attempt, 0);
    if (link?.to.stretch !== to) continue;
    link.isEasy = link.hurts === 0 && !isOverDanger(setting.places.terrain, link);
    let risk = 0;
    for (const slip of attempt.move.hold > 1 && link.hurts === 0 && !link.isEasy ? [-A_LITTLE_OFF, A_LITTLE_OFF] : []) {
      const off = play(attempt, slip);
      risk += !off || off.cost >= HURT ? RISKY : off.to.stretch === to ? 0 : UNSURE;
    }
    link.cost += risk;
    link.isSafe &&= risk < RISKY;
    if (!best || link.cost < best.cost) best = link;
    if (link.isSafe) break;
  }
  return best;
}
