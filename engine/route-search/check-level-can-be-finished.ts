/** Can a side-view level be finished? Recordings are tried first, and the search takes what they leave open. */
import { LIMITS } from '../../schemas/kinds.ts';
import type { Playtest } from '../../schemas/playtest.ts';
import { homeFloorOf, type Game } from '../game/game.ts';
import { ContentError, TICKS_PER_SECOND } from '../sim/index.ts';
import { ticksOf } from '../playtest/inputs-by-tick.ts';
import type { Budget } from './subgoals.ts';
import { FOR_AN_EXIT, seekExit, seekPickUp, startsFor, TRIES, type DeadEnd } from './seek-exit-or-pick-up.ts';
import type { RouteTarget } from './list-exits-and-pick-ups.ts';
import { firstMoment, follow, lastShared, historyFrom, type Proof, type PlayHistory } from './explored-moments.ts';

/** A floor, or a room that is on none. */
export type RouteLevel = { floor: string } | { room: string };

export interface TargetResult {
  target: RouteTarget;
  /** Null means that no way was found. There may still be one. */
  proof: Proof | null;
  deadEnd: DeadEnd | null;
}

export interface LevelRoutes {
  level: RouteLevel;
  /** The id of each room, by its index on the floor. */
  rooms: string[];
  answers: TargetResult[];
  wayOut: Proof | null;
  /** The level's recordings that are meant to finish it, and don't. */
  lapsed: string[];
  /** Why play stopped, if a problem in the content stopped it. */
  crash: string | null;
  /** Whether the level has too many things to be searched, so that only recordings were tried. */
  isTooLarge: boolean;
  /** Whether the floor or the game says that it needs no exit. */
  isEndless: boolean;
}

/** The ticks for all of a level's pick-ups. The editor checks one level at a time, so it can afford more than `validate`. */
const FOR_PICK_UPS = { quick: 3500, thorough: 60_000 } as const;
const LONGEST_RECORDING_MS = 1_800_000;

/** Whether a playtest is what a player could do: it starts where a floor does, and changes nothing. */
function isFair(game: Game, { room, floor, hero, things, bot }: Playtest): boolean {
  const changes = [hero.items, hero.without ?? [], hero.at ?? [], Object.keys(hero.stats), things];
  if (bot !== undefined || typeof room === 'object' || changes.some((list) => list.length > 0)) return false;
  return room === undefined || game.floors.get(floorOf(game, { room, floor }) ?? '')?.rooms.at(0)?.room === room;
}

function floorOf(game: Game, { room, floor }: Pick<Playtest, 'room' | 'floor'>): string | undefined {
  const definition = typeof room === 'string' ? game.rooms.get(room) : room;
  return floor ?? (definition ? homeFloorOf(game, definition) : game.settings.firstFloor);
}

/** Returns the recordings that start on the floor and don't get off it, though they expect to. */
function replay(trails: PlayHistory, isDone: () => boolean): string[] {
  const { game, floor } = trails;
  const isOwn = (playtest: Playtest): boolean => floorOf(game, playtest) === floor;
  // On a generated floor another seed is another level.
  const anySeed = !game.floors.get(floor ?? '')?.generate;
  const recordings = Object.entries(game.content.playtests)
    .filter(([, playtest]) => isFair(game, playtest) && (anySeed || playtest.seed === 1))
    .sort(([a, first], [b, second]) => Number(isOwn(second)) - Number(isOwn(first)) || (a < b ? -1 : 1));
  const lapsed: string[] = [];
  for (const [id, playtest] of recordings) {
    // A recording from an earlier floor may bring what a secret exit needs. It is long, so it is played only if need be.
    if (!isOwn(playtest) && isDone()) break;
    const { seed, room, inputs, forMs } = playtest;
    const ticks = [...ticksOf(game, { inputs, forMs: Math.min(forMs, LONGEST_RECORDING_MS) })];
    const now = lastShared(trails, { seed, room, floor: playtest.floor }, ticks);
    now.trail.recording = id;
    follow(trails, now, ticks.slice(now.ticks));
    const wasAway = isOwn(playtest) && now.trail.steps.some(({ roomIndex }) => roomIndex < 0);
    const stays = now.world.floor === floor && now.world.outcome !== 'won' && !wasAway;
    const expectsToLeave = playtest.expect.some((that) => typeof that === 'string' && /'won'|\bfloor\b/.test(that));
    if (stays && isOwn(playtest) && expectsToLeave) lapsed.push(id);
  }
  return lapsed;
}

function unproved({ targets, proofs }: PlayHistory, kind: RouteTarget['kind']): RouteTarget[] {
  return targets.filter((target) => target.kind === kind && !proofs.has(target));
}

function seekExits(trails: PlayHistory, deadEnds: Map<RouteTarget, DeadEnd>): void {
  const [first] = trails.moments;
  if (!trails.targets.some(({ kind }) => kind === 'exit') && !trails.wayOut)
    seekExit(trails, first, null, { ticks: FOR_AN_EXIT });
  for (const exit of unproved(trails, 'exit')) {
    for (const from of startsFor(trails, exit)) {
      if (trails.proofs.has(exit)) break;
      const { deadEnd } = seekExit(trails, from, exit, { ticks: FOR_AN_EXIT });
      if (deadEnd && !deadEnds.has(exit)) deadEnds.set(exit, deadEnd);
    }
  }
}

function areNeighbours(a: RouteTarget, b: RouteTarget): boolean {
  return a.roomIndex === b.roomIndex && a.at[1] === b.at[1] && Math.abs(a.at[0] - b.at[0]) <= 1;
}

/** Cheap tries come first, so that hard pick-ups don't use up the budget. Items come first too: they may open the way. */
function seekPickUps(trails: PlayHistory, deadEnds: Map<RouteTarget, DeadEnd>, budget: Budget): void {
  for (const attempt of TRIES) {
    const failed = new Map<RouteTarget, DeadEnd>();
    for (const pickUp of unproved(trails, 'pickUp').sort((a, b) => Number(b.isItem) - Number(a.isItem))) {
      if (budget.ticks <= 0 || trails.proofs.has(pickUp)) continue;
      // One search does for a row of coins.
      const shared = [...failed].find(([other]) => areNeighbours(pickUp, other))?.[1];
      const deadEnd = shared ?? seekPickUp(trails, pickUp, budget, attempt);
      if (!deadEnd) continue;
      failed.set(pickUp, deadEnd);
      if (!deadEnds.has(pickUp)) deadEnds.set(pickUp, deadEnd);
    }
  }
}

function reporter(
  { proofs, targets }: PlayHistory,
  task: string,
  onProgress: (text: string) => void,
): PlayHistory['onTicks'] {
  let tried = 0;
  return (ticks) => {
    tried += ticks;
    const seconds = Math.round(tried / TICKS_PER_SECOND);
    onProgress(`${task}: ${seconds} s of play tried, ${proofs.size} of ${targets.length} proved`);
  };
}

/** Its work is counted in ticks, so it always ends, and gives the same answer on every machine. */
export function findLevelRoutes(
  game: Game,
  level: RouteLevel,
  depth: keyof typeof FOR_PICK_UPS,
  onProgress?: (text: string) => void,
): LevelRoutes {
  const levelRoutes: LevelRoutes = {
    level,
    rooms: [],
    answers: [],
    wayOut: null,
    lapsed: [],
    crash: null,
    isTooLarge: false,
    isEndless: game.settings.endless === true || ('floor' in level && game.floors.get(level.floor)?.endless === true),
  };
  const deadEnds = new Map<RouteTarget, DeadEnd>();
  let played: PlayHistory | undefined;
  try {
    const first = firstMoment(game, level);
    const trails = (played = historyFrom(game, first));
    levelRoutes.rooms = first.world.rooms.map(({ template }) => template);
    levelRoutes.isTooLarge =
      levelRoutes.rooms.reduce((sum, id) => sum + (game.rooms.get(id)?.things.length ?? 0), 0) > LIMITS.searchedThings;
    const begin = (task: string): void => void (trails.onTicks = onProgress && reporter(trails, task, onProgress));
    begin('replaying recordings');
    if ('floor' in level)
      levelRoutes.lapsed = replay(trails, () => trails.wayOut !== null && unproved(trails, 'exit').length === 0);
    if (!levelRoutes.isTooLarge) {
      begin('searching for a way to the exits');
      seekExits(trails, deadEnds);
      begin('searching for a way to the pick-ups');
      seekPickUps(trails, deadEnds, { ticks: FOR_PICK_UPS[depth] });
    }
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    levelRoutes.crash = error.message;
  }
  if (!played) return levelRoutes;
  const { targets, proofs, wayOut } = played;
  const answers = targets.map((target): TargetResult => {
    const proof = proofs.get(target) ?? null;
    return { target, proof, deadEnd: proof ? null : (deadEnds.get(target) ?? null) };
  });
  return { ...levelRoutes, answers, wayOut };
}
