/** Chooses a move on the way to a goal. The usual one is tried first, and others only if it would end badly. */
import type { Point, Thing } from '../../sim/index.ts';
import type { Place } from './graph/places.ts';
import type { Forecast } from './look-ahead.ts';
import { type Move } from './move.ts';
import { dodges, grabs, landings, moveAlong, moveTo, wait } from './possible-moves.ts';
import { harmOf, risksDeath, type Situation } from './situation.ts';

/** In ticks: what it costs to end where no way leads to his goal, and what a hit on a foe is worth on the way. */
const [LOST, HIT] = [700, 20];
/** He waits this long for a danger to pass before he looks for a way round it. */
const PATIENCE = 40;
/** He waits this long for a bomb, say, to open a wall. */
const OPENS_WITHIN = [20, 240];

function ticksLeft({ route }: Situation, place: Place | undefined): number {
  return place ? Math.min(route?.left[place.id] ?? 0, 1e5) : 1e5;
}

/** Lower is better. It is about 0 for a safe move along his route. */
export function scoreOf(situation: Situation, forecast: Forecast): number {
  const { place, graph, view } = situation;
  const start = ticksLeft(situation, place ?? graph.places.below(view.hero));
  const gained = start >= 1e5 && forecast.place ? 0 : Math.min(LOST, ticksLeft(situation, forecast.place) - start);
  return harmOf(situation, forecast) + forecast.ticks + (forecast.place ? gained : LOST) - forecast.hits * HIT;
}

/** The best of some moves. One that scores `enough` or less is taken at once. */
export function bestOf(
  situation: Situation,
  moves: Iterable<Move>,
  enough: number,
  best?: { move: Move; score: number },
  score: (forecast: Forecast) => number = (forecast) => scoreOf(situation, forecast),
): { move: Move; score: number } {
  for (const move of moves) {
    if (best && best.score <= enough) break;
    const own = score(situation.ahead.forecast(move));
    if (!best || own < best.score) best = { move, score: own };
  }
  return best ?? { move: wait(situation), score: 0 };
}

export function comeDown(situation: Situation, current?: { move: Move; score: number }): Move {
  return bestOf(situation, landings(situation), 45, current).move;
}

function* detours(situation: Situation, place: Place, way: number): Generator<Move> {
  yield* dodges(situation, place, way);
  for (const link of situation.graph.out[place.id]) {
    const move = link.by !== 'foot' && !situation.room.blocked.has(link) && moveAlong(situation, link);
    if (move) yield move;
  }
}

/** He stays where he is if that is safe. `stepsOn` lets him look for a way past what holds him up. */
export function keepSafe(situation: Situation, place: Place, way: number, stepsOn: boolean = false): Move {
  const { ahead, view, pause } = situation;
  const move = wait(situation);
  if (!ahead.isInDanger && view.hero.riding === 0) return move;
  const forecast = ahead.forecast(move);
  const harm = harmOf(situation, forecast);
  if (harm === 0 && !stepsOn) return move;
  const best = bestOf(situation, detours(situation, place, way), 15, { move, score: harm + 30 });
  // Having found no way past, he doesn't look for one at every glance.
  return best.move === move && harm === 0 ? { ...move, ticks: pause + 4 } : best.move;
}

export function followRoute(situation: Situation, place: Place): Move {
  const { route, ahead, view, stalled } = situation;
  const link = route?.next[place.id];
  const move = link && moveAlong(situation, link);
  const way = link ? Math.sign(link.to.x - link.from.x || link.to.y - link.from.y) : Math.sign(view.hero.faceX);
  if (!link || !move) return keepSafe(situation, place, way || 1);
  const isPlain =
    link.isEasy && move.onto === 0 && view.hero.riding === 0 && (link.by === 'foot' || stalled < PATIENCE);
  if (isPlain && !ahead.isInDanger) return move;
  const forecast = ahead.forecast(move);
  const getsOn = ticksLeft(situation, forecast.place) < ticksLeft(situation, place) || forecast.got;
  // Some ways can't be taken without a hurt.
  const isAsPlanned = link.by !== 'foot' && link.hurts >= forecast.hurts && !forecast.dies;
  if (getsOn && (isAsPlanned || harmOf(situation, forecast) <= forecast.hurts)) return move;
  if (risksDeath(situation, forecast)) return move;
  const isOffMark = !ahead.isInDanger && link.to.stretch.support === undefined && Math.abs(view.hero.x - place.x) > 3;
  if (isOffMark && place.stretch.support === undefined) return moveTo(situation, place);
  return keepSafe(situation, place, way || 1, ahead.isInDanger && stalled > PATIENCE);
}

/** The move that gets a thing, or undefined if he can think of none. */
export function getThing(situation: Situation, place: Place, thing: Thing): Move | undefined {
  let isPossible = false;
  for (const move of grabs(situation, place, thing)) {
    const forecast = situation.ahead.forecast(move);
    isPossible ||= forecast.got;
    if (forecast.got && harmOf(situation, forecast) <= forecast.hurts) return move;
    if (isPossible && situation.ahead.isInDanger) break;
  }
  return situation.ahead.isInDanger && isPossible
    ? keepSafe(situation, place, Math.sign(thing.x - place.x) || 1)
    : undefined;
}

/** The move that opens a wall with a weapon or an ability, if any does. */
export function openWall(situation: Situation, cell: Point, weapons: readonly { bits: number }[]): Move | undefined {
  const { ahead, view, abilities } = situation;
  const way = Math.sign(cell.x - view.hero.x);
  for (const ticks of OPENS_WITHIN)
    for (const { bits, ticks: pressFor } of [
      ...weapons.map(({ bits }) => ({ bits, ticks: OPENS_WITHIN[0] })),
      ...abilities,
    ]) {
      const move = wait(situation, { towards: 0, way, press: bits, pressFor, ticks: ticks + pressFor });
      if (ahead.forecast(move).opensTerrain) return move;
    }
  return undefined;
}
