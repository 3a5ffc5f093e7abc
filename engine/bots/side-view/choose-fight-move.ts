/** Chooses a move against an enemy. He knows no enemy's ways: he plays a few moves ahead, and takes one that hits. */
import type { Thing } from '../../sim/index.ts';
import { bestOf } from './choose-move.ts';
import type { Place } from './graph/places.ts';
import type { Forecast } from './look-ahead.ts';
import { FULL, makeMove, type Move } from './move.ts';
import { dodges, moveBy, wait } from './possible-moves.ts';
import { harmOf, type Situation } from './situation.ts';

/** In ticks: what a hit is worth, and how long he walks up for before he thinks again. */
const [HIT, CLOSES_FOR] = [150, 16];
/** He stays this share of his reach from the enemy's edge. */
const KEEPS_OFF = 0.8;

function* attacks(situation: Situation, place: Place, enemy: Thing, gap: number): Generator<Move> {
  const { view, abilities, graph } = situation;
  const { hero, terrain } = view;
  const way = Math.sign(enemy.x - hero.x) || 1;
  for (const { bits, ticks } of abilities)
    yield wait(situation, { towards: enemy.id, press: bits, pressFor: ticks, ticks: ticks + 4 });
  if (Math.abs(enemy.x - hero.x) > gap + graph.kit.jumps[0].across * 0.7) return;
  const jump = (offset: number, how: Partial<Move> = {}): Move =>
    moveBy(situation, place, 0, { hold: FULL, towards: enemy.id, gap: offset, ...how });
  const isAbove = hero.y - enemy.y > terrain.tileSize;
  // Up to its side or from under it, over it to get at its back, and onto it.
  if (isAbove) yield* [jump(-way * gap), jump(0)];
  yield jump(way * gap);
  if (!isAbove) yield jump(0);
  if (isAbove) for (const { how } of graph.kit.jumps.slice(1, 2)) yield jump(-way * gap, how);
}

/** `searches` is false if he has lately looked in vain for a better move than walking up. */
export function chooseFightMove(
  situation: Situation,
  place: Place,
  enemy: Thing,
  reach: number,
  searches: boolean,
): { move: Move; searched: boolean } {
  const { view, ahead } = situation;
  const gap = enemy.width / 2 + Math.max(view.hero.width, reach * KEEPS_OFF);
  const score = (forecast: Forecast): number =>
    harmOf(situation, forecast) +
    (forecast.place ? 0 : HIT) -
    Math.min(1, forecast.hits) * HIT +
    Math.abs(Math.abs(forecast.x - enemy.x) - gap) / 8 +
    forecast.ticks / 8;
  const move = makeMove({ does: 'close in', towards: enemy.id, gap, ticks: CLOSES_FOR });
  const usual = ahead.forecast(move);
  const isSafe = harmOf(situation, usual) <= usual.hurts;
  if (isSafe && (usual.hits > 0 || !searches)) return { move, searched: false };
  const away = Math.sign(view.hero.x - enemy.x) || 1;
  const best = { move, score: score(usual) };
  if (isSafe)
    return {
      move: bestOf(situation, attacks(situation, place, enemy, gap), -HIT / 2, best, score).move,
      searched: true,
    };
  const escapes = [
    wait(situation, { towards: enemy.id }),
    ...dodges(situation, place, away),
    ...attacks(situation, place, enemy, gap),
  ];
  return { move: bestOf(situation, escapes, HIT / 5, best, score).move, searched: false };
}
