/** Plays one move on a world. */
import type { Game } from '../game/game.ts';
import {
  actorOf,
  aimsAtPointer,
  distanceToEdge,
  heroOf,
  isOpponent,
  makeInput,
  movesOf,
  step,
  terrainOf,
  thingById,
  type Input,
  type Thing,
  type World,
} from '../sim/index.ts';
import { weaponsInHand, type UsableWeapon } from '../bots/usable-weapons.ts';
import { isBreakable } from './breakable-walls-and-teleporters.ts';
import type { GoalTest, RouteGoal } from './goal-test.ts';
import type { RouteMove, MoveInput } from './move-type-and-air-phase.ts';

export interface TriedMove {
  inputs: Input[];
  /** How many times the hero was hurt. */
  hurts: number;
  /** `failed` means that the hero died or was put back, left the room, or did what the goal forbids. */
  end: 'arrived' | 'failed' | 'open';
}

/** After meeting a goal in the air, the hero must survive until he lands, or for this many ticks. */
const TO_LAND = 120;
/** The hero attacks this many pixels early, since he and the enemy are moving towards each other. */
const EARLY = 4;

function isInReach(game: Game, hero: Thing, weapon: UsableWeapon, enemy: Thing): boolean {
  if (distanceToEdge(hero, enemy) > weapon.reach + EARLY || !isOpponent(game, hero.faction, enemy)) return false;
  // An enemy that he is about to land on is left alive, so that he can bounce off it.
  if (!hero.grounded && hero.y < enemy.y && actorOf(game, enemy).stompable && actorOf(game, hero).stomp) return false;
  return aimsAtPointer(game) || isAhead(hero, enemy) || isOverhead(game, hero, enemy);
}

function isAhead(hero: Thing, enemy: Thing): boolean {
  return (enemy.x - hero.x) * hero.faceX >= 0 && Math.abs(enemy.y - hero.y) < hero.height + EARLY;
}

/** Whether it is above a hero who can attack upwards. */
function isOverhead(game: Game, hero: Thing, enemy: Thing): boolean {
  return hero.y - enemy.y >= hero.height + EARLY && movesOf(game, hero).aimsUpAndDown === true;
}

function facesBreakableWall(game: Game, world: World): boolean {
  const [{ x, y, width, faceX }, terrain] = [heroOf(world), terrainOf(game, world)];
  const ahead = x + Math.sign(faceX) * (width / 2 + EARLY);
  return isBreakable(terrain, Math.floor(ahead / terrain.tileSize), Math.floor(y / terrain.tileSize));
}

/** Whatever the move, he attacks what is in reach or may break, and uses what he came to use. */
function inputFor(
  game: Game,
  world: World,
  { way, jump, tilt, also }: MoveInput,
  weapons: readonly UsableWeapon[],
  uses: number,
): Input {
  const hero = heroOf(world);
  const held = way === 0 ? [] : [way > 0 ? 'right' : 'left'];
  if (jump) held.push('jump');
  if (tilt) held.push(tilt > 0 ? 'down' : 'up');
  if (also !== undefined) held.push(also);
  if (uses !== 0 && world.usable === uses && !world.held.includes('interact')) held.push('interact');
  let target: Thing | undefined;
  for (const weapon of weapons) {
    const enemy = world.things.find((thing) => thing.mortal && isInReach(game, hero, weapon, thing));
    if (enemy || facesBreakableWall(game, world)) held.push(weapon.control);
    target ??= enemy;
  }
  if (target && !tilt && isOverhead(game, hero, target)) held.push('up');
  // A recording cannot unset the pointer, so if the hero aims with it, every input gives it a place.
  const pointer = target ?? { x: hero.x + hero.faceX * hero.width, y: hero.y };
  return makeInput(held, weapons.length > 0 && aimsAtPointer(game) ? pointer : null);
}

export function tryMove(game: Game, world: World, move: RouteMove, goal: RouteGoal, aim: GoalTest): TriedMove {
  const hero = heroOf(world);
  const room = world.rooms[world.room];
  const weapons = weaponsInHand(game, world);
  // An item that walking over doesn't take is asked for.
  const usesGoal = 'use' in goal || Boolean(thingById(world, aim.id)?.item);
  const presses = move(world);
  const done: TriedMove = { inputs: [], hurts: 0, end: 'open' };
  let metAt = Infinity;
  for (;;) {
    const press = presses.next().value ?? (metAt < Infinity ? { way: 0, jump: false } : undefined);
    if (!press) return done;
    const input = inputFor(game, world, press, weapons, usesGoal && metAt === Infinity ? aim.id : 0);
    step(game, world, input);
    done.inputs.push(input);
    if (world.events.some((event) => event.type === 'damage' && event.to === hero)) done.hurts += 1;
    if (!hero.alive || world.events.some(({ type }) => type === 'respawn') || (goal.unhurt && done.hurts > 0))
      return { ...done, end: 'failed' };
    if (goal.avoid?.(world)) return { ...done, end: 'failed' };
    if (metAt === Infinity && aim.isMet(world)) metAt = world.tick;
    if (world.outcome !== 'running' || world.rooms[world.room] !== room)
      return { ...done, end: metAt < Infinity ? 'arrived' : 'failed' };
    if (world.tick >= metAt + (hero.grounded ? 0 : TO_LAND)) return { ...done, end: 'arrived' };
  }
}
