/** The moves that a search strings together. Each watches the hero as it goes, and lasts until he next has a choice. */
import type { Game } from '../game/game.ts';
import {
  actorOf,
  bossesInFight,
  cellUnder,
  distance,
  heroOf,
  HURTS,
  isOpponent,
  PLATFORM,
  SOLID,
  terrainOf,
  thingById,
  type Thing,
  type World,
} from '../sim/index.ts';
import {
  fly,
  FULL,
  HALF,
  leanTo,
  STAND,
  TAP,
  type Direction,
  type RouteMove,
  type Steer,
} from './move-type-and-air-phase.ts';
import { kitOf } from './abilities/kit.ts';
import { abilitiesOf } from './abilities/measure-abilities.ts';
import { controlMoves, otherControlMoves } from './control-moves.ts';
import { ladderAndWaterMoves, untilInWater } from './ladder-and-water-moves.ts';

/** In ticks. */
const LONGEST_WAIT = 900;
/** How near a thing must be to count, in cells. */
const NEAR_ENEMY = 7;
const NEAR_CARRIER = 20;

/** The nearest enemies, nearest first. */
export function enemiesNear(game: Game, world: World): Thing[] {
  const { faction } = heroOf(world);
  return nearest(game, world, NEAR_ENEMY, (thing) => isOpponent(game, faction, thing));
}

/** The nearest moving things that can be stood on, nearest first. */
export function carriersNear(game: Game, world: World): Thing[] {
  return nearest(game, world, NEAR_CARRIER, (thing) => {
    const actor = actorOf(game, thing);
    return (thing.solid || actor.platform) && actor.move.by !== 'still';
  });
}

function nearest(game: Game, world: World, cells: number, counts: (thing: Thing) => boolean): Thing[] {
  const hero = heroOf(world);
  return world.things
    .filter((thing) => thing !== hero && distance(hero, thing) < cells * game.settings.tileSize && counts(thing))
    .sort((a, b) => distance(hero, a) - distance(hero, b))
    .slice(0, 2);
}

function onto(id: number): Steer {
  return (world) => leanTo(heroOf(world), (thingById(world, id) ?? heroOf(world)).x);
}

function isAtLedge(game: Game, world: World, way: Direction): boolean {
  const hero = heroOf(world);
  const carrier = thingById(world, hero.riding);
  if (carrier) return (hero.x - carrier.x) * way > carrier.width / 2;
  const terrain = terrainOf(game, world);
  const feet = hero.y + hero.height / 2;
  return (
    !(cellUnder(terrain, hero.x - way * hero.width * 0.15, feet + 1) & (SOLID | PLATFORM)) ||
    (cellUnder(terrain, hero.x + way * hero.width * 0.5, feet - 1) & HURTS) !== 0
  );
}

/** It stops at a ledge, where a jump goes farthest, unless the hero starts at one. */
function walk(game: Game, way: Direction, ticks: number, falling: Steer = () => way): RouteMove {
  return function* (world) {
    const hero = heroOf(world);
    const stops = !isAtLedge(game, world, way);
    for (let tick = 0; tick < ticks && hero.grounded; tick++) {
      if (stops && isAtLedge(game, world, way)) return;
      yield { way, jump: false };
    }
    if (!hero.grounded) yield* fly(world, falling, 0);
  };
}

function wait(ticks: number, turn: Direction = 0): RouteMove {
  return function* (world) {
    for (let tick = 0; tick < ticks; tick++) yield tick === 0 ? { way: turn, jump: false } : STAND;
    if (!heroOf(world).grounded) yield* fly(world, () => 0, 0);
  };
}

/** Waits until a thing has come as near as it will, or within `gap` pixels. */
function waitFor(id: number, gap: number): RouteMove {
  return function* (world) {
    const away = (): number => distance(heroOf(world), thingById(world, id) ?? heroOf(world));
    let coming = false;
    for (let tick = 0; tick < LONGEST_WAIT; tick++) {
      const before = away();
      yield STAND;
      if (coming && (away() >= before || away() < gap)) return;
      coming = away() < before;
    }
  };
}

function jumpsTowards(game: Game, hero: Thing, way: 1 | -1): RouteMove[] {
  const size = game.settings.tileSize;
  const on: Steer = () => way;
  const back = -way as Direction;
  const over = (cells: number): Steer => {
    const x = (Math.floor(hero.x / size) + 0.5 + way * cells) * size;
    return (world) => leanTo(heroOf(world), x);
  };
  const flights: [steer: Steer, hold: number, again?: number][] = [
    [on, FULL],
    [over(2), FULL],
    [over(3), FULL],
    [on, TAP],
    [over(1), FULL],
    [over(4), FULL],
    [on, HALF],
    [(_world, tick) => (tick < 14 ? 0 : way), FULL],
    [(_world, tick) => (tick < 14 ? way : back), FULL],
  ];
  if (hero.stats.airJumps > 0) {
    // These come first, or a ledge that needs them is tried only after every other move from every cell below it.
    flights.unshift([on, FULL, 0], [over(2), FULL, 0]);
    flights.push(
      [on, FULL, hero.stats.jump * 0.8],
      [over(4), FULL, 0],
      [over(6), FULL, 0],
      [(_world, tick) => (tick < 24 ? way : back), FULL, 0],
    );
  }
  const canJump = hero.grounded || hero.motion.climbing;
  return flights
    .filter(([, hold]) => canJump || hold === FULL)
    .map(
      ([steer, hold, again]) =>
        (world: World) =>
          fly(world, steer, canJump || again !== undefined ? hold : 0, again),
    );
}

function plainMoves(game: Game, world: World, ahead: 1 | -1, goalId: number): RouteMove[] {
  const hero = heroOf(world);
  const behind = -ahead as 1 | -1;
  const enemies = enemiesNear(game, world);
  const carriers = carriersNear(game, world).filter(({ id }) => id !== hero.riding);
  const goal = nearest(game, world, NEAR_ENEMY, ({ id }) => id === goalId);
  const targets = [
    ...goal,
    ...enemies.filter((enemy) => actorOf(game, enemy).stompable),
    ...carriers.filter((carrier) => distance(hero, carrier) < NEAR_ENEMY * game.settings.tileSize),
  ];
  const jumpsOnto = targets.map(
    ({ id }): RouteMove =>
      (fork) =>
        fly(fork, onto(id), hero.grounded ? FULL : 0),
  );
  if (hero.stats.airJumps > 0) for (const { id } of goal) jumpsOnto.push((fork) => fly(fork, onto(id), FULL, 0));
  const [leap, ...jumps] = jumpsTowards(game, hero, ahead);
  const jumpsBack = jumpsTowards(game, hero, behind);
  if (hero.motion.climbing) return [leap, ...jumps, ...jumpsBack];
  if (!hero.grounded) return [leap, ...jumpsOnto, ...jumps, wait(1), ...jumpsBack];
  const drops = (way: 1 | -1): RouteMove[] =>
    isAtLedge(game, world, way) ? [walk(game, way, 12, () => 0), walk(game, way, 12, () => -way as Direction)] : [];
  return [
    walk(game, ahead, enemies.length > 0 ? 10 : 20),
    leap,
    ...jumpsOnto,
    ...enemies.slice(0, 1).map((enemy) => wait(20, enemy.x < hero.x ? -1 : 1)),
    ...(hero.riding === 0 ? [] : [wait(30)]),
    ...carriers.flatMap(({ id }) => [waitFor(id, 0), waitFor(id, 4 * game.settings.tileSize)]),
    ...jumps,
    ...drops(ahead),
    walk(game, ahead, 4),
    wait(12),
    wait(45),
    walk(game, behind, 10),
    (fork) => fly(fork, () => 0, FULL),
    ...jumpsBack,
    ...drops(behind),
  ];
}

/** The moves worth trying, the likeliest first. `ahead` is the way that the goal seems to be. */
export function movesFrom(game: Game, world: World, ahead: 1 | -1, goalId: number): RouteMove[] {
  const plain = plainMoves(game, world, ahead, goalId);
  // In a fight with a boss any move that he survives is kept, so walking up to it must be the first.
  const first = bossesInFight(game, world).some(({ id }) => id === goalId) ? plain.splice(0, 1) : [];
  const ways = [ahead, -ahead as Direction];
  const abilities = abilitiesOf(game, kitOf(game, world));
  const moves = [
    ...first,
    ...ladderAndWaterMoves(game, world, ways),
    ...plain.slice(0, 2),
    ...controlMoves(game, world, abilities, ways),
    ...plain.slice(2),
    ...otherControlMoves(heroOf(world), abilities, ahead, enemiesNear(game, world).at(0)),
  ];
  return terrainOf(game, world).surfaces ? moves.map((move) => untilInWater(game, move)) : moves;
}
