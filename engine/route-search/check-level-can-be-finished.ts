/** Can a side-view level be finished? Recordings are tried first, and the search takes what they leave open. */
import { LIMITS } from '../../schemas/kinds.ts';
import type { Game } from '../game/game.ts';
import { ContentError, TICKS_PER_SECOND } from '../sim/index.ts';
import { kitOf } from './abilities/kit.ts';
import { arrivalWith, broughtTo, floorsBefore, type Brought } from './brought-from-earlier-levels.ts';
import { LinkedRooms } from './map/linked-rooms.ts';
import { orderOfMoves, type MoveInOrder } from './order-of-moves.ts';
import { ReachMap } from './reach/reach-map.ts';
import { replayRecordings } from './replay-recordings.ts';
import { findSoftLocks, type SoftLock } from './soft-locks/side-view-soft-locks.ts';
import type { Budget } from './legs-to-exit.ts';
import { FOR_AN_EXIT, seekExit, seekPickUp, startsFor, TRIES, type DeadEnd } from './seek-exit-or-pick-up.ts';
import type { RouteTarget } from './list-exits-and-pick-ups.ts';
import { firstMoment, historyFrom, type PlayMoment, type Proof, type PlayHistory } from './explored-moments.ts';

/** A floor, or a room that is on none. */
export type RouteLevel = { floor: string } | { room: string };

export interface TargetResult {
  target: RouteTarget;
  /** Null means that no way was found. There may still be one. */
  proof: Proof | null;
  deadEnd: DeadEnd | null;
  /** For an exit, the level's moves without which he can't get to it. */
  needs: string[];
}

export interface LevelRoutes {
  level: RouteLevel;
  /** The id of each room, by its index on the floor. */
  rooms: string[];
  answers: TargetResult[];
  wayOut: Proof | null;
  moves: MoveInOrder[];
  softLocks: SoftLock[];
  /** The ways of getting stuck that it can't tell about, each a phrase that follows "It did not try". */
  softLocksNotTried: string[];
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

function unproved({ targets, proofs }: PlayHistory, kind: RouteTarget['kind']): RouteTarget[] {
  return targets.filter((target) => target.kind === kind && !proofs.has(target));
}

function withOptional(name: string): string {
  return `the way with "${name}", which he can leave an earlier level without`;
}

function seekExits(
  trails: PlayHistory,
  map: ReachMap,
  deadEnds: Map<RouteTarget, DeadEnd>,
  brought: () => Brought,
): void {
  const {
    game,
    floor,
    moments: [first],
  } = trails;
  const seek = (exit: RouteTarget, from: PlayMoment, optional: string[] = []): void => {
    if (trails.proofs.has(exit)) return;
    const { deadEnd } = seekExit(trails, from, exit, { ticks: FOR_AN_EXIT });
    deadEnd?.untried.unshift(...optional.map(withOptional));
    if (deadEnd && (!deadEnds.has(exit) || optional.length > 0)) deadEnds.set(exit, deadEnd);
  };
  if (!trails.targets.some(({ kind }) => kind === 'exit') && !trails.wayOut)
    seekExit(trails, first, null, { ticks: FOR_AN_EXIT });
  const isLater = floor !== null && floorsBefore(game, floor).length > 0;
  for (const exit of unproved(trails, 'exit')) {
    // A search that fails is slow, so none is made with a kit that can't get out, if he may bring a better.
    const start = isLater && map.positionIn(first.world);
    const isHopeless = start && !map.couldFinishFrom({ kit: kitOf(game, first.world) }, start);
    if (!isHopeless) for (const from of startsFor(trails, exit)) seek(exit, from);
    if (!isLater || trails.proofs.has(exit)) continue;
    const { sure, optional } = brought();
    const arrival = arrivalWith(game, floor, sure);
    if (isHopeless || sure.length > 0 || arrival.room !== undefined) seek(exit, firstMoment(game, arrival), optional);
    else deadEnds.get(exit)?.untried.unshift(...optional.map(withOptional));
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
    moves: [],
    softLocks: [],
    softLocksNotTried: [],
    lapsed: [],
    crash: null,
    isTooLarge: false,
    isEndless: game.settings.endless === true || ('floor' in level && game.floors.get(level.floor)?.endless === true),
  };
  const deadEnds = new Map<RouteTarget, DeadEnd>();
  let played: PlayHistory | undefined;
  let needs = new Map<RouteTarget, string[]>();
  try {
    const first = firstMoment(game, level);
    const trails = (played = historyFrom(game, first));
    levelRoutes.rooms = first.world.rooms.map(({ template }) => template);
    levelRoutes.isTooLarge =
      levelRoutes.rooms.reduce((sum, id) => sum + (game.rooms.get(id)?.things.length ?? 0), 0) > LIMITS.searchedThings;
    const begin = (task: string): void => void (trails.onTicks = onProgress && reporter(trails, task, onProgress));
    begin('replaying recordings');
    if ('floor' in level)
      levelRoutes.lapsed = replayRecordings(
        trails,
        () => trails.wayOut !== null && unproved(trails, 'exit').length === 0,
      );
    if (!levelRoutes.isTooLarge) {
      const map = new ReachMap(game, new LinkedRooms(game, first.world, { opensWalls: true }));
      const brought = (): Brought =>
        'floor' in level
          ? broughtTo(game, level.floor, (earlier) => quickRoutesOf(game, earlier, onProgress).answers)
          : { sure: [], optional: [], isIncomplete: true };
      begin('searching for a way to the exits');
      seekExits(trails, map, deadEnds, brought);
      begin('searching for a way to the pick-ups');
      seekPickUps(trails, deadEnds, { ticks: FOR_PICK_UPS[depth] });
      begin('searching for places to be stuck in');
      // Floors that lead to each other are one world, which is looked at from the first of them.
      const earlier = 'floor' in level ? floorsBefore(game, level.floor) : [];
      if (!map.linked.rooms.some(({ floor }) => earlier.includes(floor ?? '')))
        Object.assign(
          levelRoutes,
          findSoftLocks(trails, map, () => (brought().isIncomplete ? null : brought().sure)),
        );
      ({ moves: levelRoutes.moves, needs } = orderOfMoves(trails, map));
    }
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    levelRoutes.crash = error.message;
  }
  if (!played) return levelRoutes;
  const { targets, proofs, wayOut } = played;
  const answers = targets.map((target): TargetResult => {
    const proof = proofs.get(target) ?? null;
    return { target, proof, deadEnd: proof ? null : (deadEnds.get(target) ?? null), needs: needs.get(target) ?? [] };
  });
  return { ...levelRoutes, answers, wayOut };
}

const quickRoutes = new WeakMap<Game, Map<string, LevelRoutes>>();

/** Later levels ask about earlier ones, so each is searched once. */
export function quickRoutesOf(game: Game, floor: string, onProgress?: (text: string) => void): LevelRoutes {
  const floors = quickRoutes.get(game) ?? new Map<string, LevelRoutes>();
  quickRoutes.set(game, floors);
  const routes = floors.get(floor) ?? findLevelRoutes(game, { floor }, 'quick', onProgress);
  floors.set(floor, routes);
  return routes;
}
