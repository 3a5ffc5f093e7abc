/** What a hero can do with some items: how hard he hits, how much he can take, and how fast he goes. */
import type { Game } from '../../game/game.ts';
import { actorOf, makeInput, NO_INPUT, TICKS_PER_SECOND, type Point } from '../../sim/index.ts';
import { isStatus, unlessBroken } from './fork-for-trial.ts';
import { PracticeResults, PracticeRoom, type Kit } from './practice-room.ts';

export interface KitResult {
  damage: number;
  attacks: number;
  /** From one attack to the next. */
  seconds: number;
  /** In whole pools, other than life. */
  spent: number;
  /** The life that he gained and lost while nothing attacked him. */
  healed: number;
  drained: number;
  /** The share of a light hit that reaches him, and whether one kills him. */
  taken: number;
  diesOfAHit: boolean;
  outlivesDeath: boolean;
  /** Whether the game was won, which cuts the trial short. */
  wins: boolean;
  maxLife: number;
  speed: number;
}

/** He attacks for this many ticks with full pools, and as many with low ones. */
const ATTACKS_FOR = 110;
const LOW = 0.45;
const HITS = 3;
const HITS_APART = 45;
/** A status is watched for at most this many ticks. */
const LONGEST = 1800;
/** Near and far, ahead and behind, so that reach, spread and piercing all count. */
const CROWD: readonly Point[] = [
  { x: 22, y: 0 },
  { x: 60, y: 4 },
  { x: 8, y: 34 },
  { x: -42, y: -10 },
  { x: 90, y: -30 },
];

function noResult(): KitResult {
  return {
    damage: 0,
    attacks: 0,
    seconds: (2 * ATTACKS_FOR) / TICKS_PER_SECOND,
    spent: 0,
    healed: 0,
    drained: 0,
    taken: 0,
    diesOfAHit: false,
    outlivesDeath: false,
    wins: false,
    maxLife: 1,
    speed: 0,
  };
}

/** Plays one tick with his pools at a share of their maximum, and notes what became of them. */
function playTick(game: Game, room: PracticeRoom, share: number, held: readonly string[], result: KitResult): void {
  const { stats } = room.hero;
  room.fillPools(share);
  room.step(held.length > 0 ? makeInput(held, room.targets[0]) : NO_INPUT);
  for (const [pool, maximum] of game.pools) {
    const change = stats[pool] - stats[maximum] * share || 0;
    if (pool === 'life') result[change > 0 ? 'healed' : 'drained'] += Math.abs(change);
    else if (change < 0) result.spent -= change / stats[maximum];
  }
}

function attack(game: Game, room: PracticeRoom, held: readonly string[], result: KitResult): void {
  const { world, hero } = room;
  let first = 0;
  for (let tick = 0; tick < 2 * ATTACKS_FOR && room.goesOn && room.targets[0].alive; tick++) {
    playTick(game, room, tick < ATTACKS_FOR ? 1 : LOW, held, result);
    result.speed += (hero.stats.speed - result.speed) / (tick + 1);
    if (!world.events.some((event) => event.type === 'attack' && event.from === hero)) continue;
    if (result.attacks === 0) first = tick;
    else result.seconds = (tick - first) / result.attacks / TICKS_PER_SECOND;
    result.attacks += 1;
  }
}

function takeHits(game: Game, room: PracticeRoom, kit: Kit, result: KitResult): void {
  const { hero, world } = room;
  const light = Math.min(hero.stats.maxLife, 1e6) / 10;
  const wasAlive = room.goesOn;
  for (let hit = 0; hit < HITS && room.goesOn; hit++) {
    room.fillPools(1);
    hero.immuneUntil = 0;
    result.taken += room.hitHero(light) / light / HITS;
    // The moment of safety after a hit would hide harm that comes only once.
    hero.immuneUntil = 0;
    for (let tick = 0; tick < HITS_APART && room.goesOn; tick++) playTick(game, room, 1, [], result);
  }
  result.diesOfAHit = wasAlive && (!room.goesOn || result.drained >= hero.stats.maxLife * 0.99);
  const hasTimedStatus = (): boolean => hero.carried.some(({ id, until }) => until < Infinity && isStatus(game, id));
  while (room.goesOn && world.tick < LONGEST && (kit.changes !== undefined || hasTimedStatus()))
    playTick(game, room, 1, [], result);
  result.wins = world.outcome === 'won';
  result.damage = room.damageDealt;
  if (!room.goesOn) result.drained += hero.stats.maxLife;
  hero.immuneUntil = 0;
  room.hitHero(light * 1000);
  room.step(NO_INPUT);
  result.outlivesDeath = room.goesOn;
}

function practise(game: Game, kit: Kit, targets: readonly Point[], control?: string): KitResult {
  const result = noResult();
  const room = new PracticeRoom(game, kit, targets);
  const ofSlots = Object.values(game.settings.slots).flatMap((slot) => slot.control ?? []);
  const held = control === undefined ? [...ofSlots, ...Object.keys(actorOf(game, room.hero).attacks)] : [control];
  result.maxLife = Math.min(room.hero.stats.maxLife, 1e6);
  attack(game, room, held, result);
  takeHits(game, room, kit, result);
  return result;
}

const results = new PracticeResults<KitResult>();

/** Every weapon at once, against a small crowd. */
export function tryKit(game: Game, kit: Kit): KitResult {
  const key = JSON.stringify(kit);
  return results.get(game, key, () => unlessBroken(() => practise(game, kit, CROWD), noResult()));
}

/** One control, against one target that is this many pixels away. */
export function tryWeapon(game: Game, kit: Kit, control: string, away: number): KitResult {
  const key = JSON.stringify([kit, control, away]);
  return results.get(game, key, () =>
    unlessBroken(() => practise(game, kit, [{ x: away, y: 0 }], control), noResult()),
  );
}

/** A kit's strength in a fight. Only the ratio of two has a meaning. */
export function strengthOf(result: KitResult): number {
  const { damage, spent, healed, drained, taken, maxLife, speed } = result;
  const offence = 1 + damage / (1 + spent / 4);
  // Mending and poison are weighed against the light hits, which would take 0.3 of his life.
  const wear = Math.max(0.4, taken + (drained - healed / 2) / (0.3 * maxLife));
  const toughness = (maxLife / wear) * (result.outlivesDeath ? 1.5 : 1) * (result.diesOfAHit ? 0.001 : 1);
  return offence * toughness * Math.sqrt(1 + speed) || 1e-9;
}
