/**
 * Finds places from which a side view can no longer be finished. One is reported only when the hero was really played to
 * it, the reach map shows no exit from it, and a search from it finds none either.
 */
import { cellAt, distance, heroOf, PLATFORM, SOLID, type World } from '../../sim/index.ts';
import { kitOf, withItems } from '../abilities/kit.ts';
import type { PlayHistory, PlayMoment, Proof } from '../explored-moments.ts';
import { heldOf, withKeys } from '../keys/keyring.ts';
import { idOfKey } from '../keys/keys-in-conditions.ts';
import { spendsKeys, visitOrders, type Progress } from '../keys/orders-of-using-keys.ts';
import type { Gain } from '../map/gains.ts';
import { couldFinish, positionOf, type Holdings, type Reach, type ReachMap } from '../reach/reach-map.ts';
import type { Feature, Position } from '../reach/room-features.ts';
import type { Ledge } from '../reach/room-reach.ts';
import { seekExit } from '../seek-exit-or-pick-up.ts';
import { FOR_EACH_ROOM, playInto, playSteps } from './play-to-a-place.ts';
import { softLocksNotTried } from './soft-locks-not-tried.ts';
import { doomedLedges, lastSpentOn, MOST_TRIED, stuckAt, stuckBySpending, type StuckPlace } from './stuck-places.ts';

export interface SoftLock extends StuckPlace {
  /** The play that gets him there. */
  proof: Proof;
}

interface Looking {
  history: PlayHistory;
  map: ReachMap;
  start: Position;
  /** What earlier levels surely gave him, which the moments of the history may lack. */
  brought: readonly Gain[];
}

/** In ticks: from a moment in the same room, and to look for a way out after all. */
const [FROM_NEARBY, FOR_A_WAY_OUT] = [3000, 6000];

function isGround(ledge: Ledge): boolean {
  const { room, at } = positionOf(ledge);
  return (cellAt(room.terrain, Math.floor(at.x / room.terrain.tileSize), ledge.row + 1) & (SOLID | PLATFORM)) !== 0;
}

function holdingsIn({ history, map, brought }: Looking, world: World): Required<Holdings> {
  const [kit, keyring] = [kitOf(history.game, world), map.keyringIn(world)];
  for (const { kind, name, value } of brought)
    if (kind === 'stat') kit.stats[name] = Math.max(value, kit.stats[name] ?? 0);
  const lacking = brought.filter(({ kind, name }) => kind === 'item' && !kit.items.includes(name));
  const items = lacking.flatMap(({ name, value }) => Array<string>(value).fill(name));
  const keys = brought.filter((gain) => keyring.held.has(idOfKey(gain)));
  return { kit: withItems(kit, items), keyring: withKeys(keyring, keys) };
}

function beginningOf(looking: Looking): Progress {
  return { ...holdingsIn(looking, looking.history.moments[0].world), position: looking.start, steps: [] };
}

/** Where he could die, he is not stuck until he has touched a checkpoint there. Null if he can't be stuck. */
function trapOf(looking: Looking, holdings: Holdings, from: Position): { to: Position; mustSave: boolean } | null {
  const reach = looking.map.fullReach(holdings, from);
  if (couldFinish(reach)) return null;
  if (!reach.couldDie) return { to: from, mustSave: false };
  const saves = [...reach.features].find(({ powers, isLocal }) => isLocal && powers.has('saves'));
  if (!saves || !looking.history.game.settings.respawn) return null;
  const { left, right, bottom } = saves.area;
  return { to: { room: saves.room, at: { x: (left + right) / 2, y: bottom - 1 } }, mustSave: true };
}

/** The moment in the same room, with holdings that leave him stuck, from which it is the shortest way there. */
function nearestMoment(looking: Looking, { room, at }: Position): PlayMoment | undefined {
  const verdicts = new Map<string, boolean>();
  const isStuck = ({ kit, keyring }: Required<Holdings>): boolean => {
    const key = JSON.stringify([kit, [...keyring.held], [...keyring.used].map(({ id }) => id)]);
    if (!verdicts.has(key)) verdicts.set(key, !looking.map.couldFinishFrom({ kit, keyring }, { room, at }));
    return verdicts.get(key) === true;
  };
  return looking.history.moments
    .filter(({ world }) => world.floor === room.floor && world.room === room.index)
    .sort((a, b) => distance(heroOf(a.world), at) - distance(heroOf(b.world), at))
    .find(({ world }) => isStuck(holdingsIn(looking, world)));
}

/** Whether a search gets him out after all. */
function getsOut(looking: Looking, now: PlayMoment): boolean {
  const { history, map } = looking;
  const exit = now.world.floor === history.floor ? history.targets.find(({ kind }) => kind === 'exit') : undefined;
  const { world } = seekExit(history, now, exit ?? null, { ticks: FOR_A_WAY_OUT }).end;
  const after = map.positionIn(world);
  if (world.outcome === 'won' || world.heldOutcome === 'won' || !after) return true;
  return map.couldFinishFrom(holdingsIn(looking, world), after);
}

function stagesOf(looking: Looking): Reach[] {
  const stages = [...looking.map.growingReach(beginningOf(looking), looking.start)];
  return stages.some(couldFinish) ? stages : [];
}

function suspectLedges(looking: Looking, stage: Reach): Ledge[] {
  return doomedLedges(looking.map, stage).filter(
    (ledge) => isGround(ledge) && trapOf(looking, stage, positionOf(ledge)),
  );
}

/** The places that he can fall or walk into, and not get on from. */
function findTraps(looking: Looking): SoftLock[] {
  const { history, map } = looking;
  const stages = stagesOf(looking);
  const helpful = [...new Set(stages.flatMap(({ features }) => [...features].flatMap(({ gifts }) => gifts)))];
  const [found, covered] = [[] as SoftLock[], new Set<string>()];
  const keyOf = ({ leaps: { room }, row, first }: Ledge): string => `${room.floor} ${room.index} ${row} ${first}`;
  let tried = 0;
  for (const stage of stages) {
    const { kit, keyring, shut } = stage;
    const without = [
      ...helpful.filter((id) => !kit.items.includes(id)).map((name): Gain => ({ kind: 'item', name, value: 1 })),
      ...(keyring && shut.size > 0 ? map.locks.keys.map((key) => ({ ...key, value: heldOf(keyring, key) + 1 })) : []),
    ];
    for (const ledge of suspectLedges(looking, stage)) {
      const trap = covered.has(keyOf(ledge)) ? null : trapOf(looking, stage, positionOf(ledge));
      if (!trap || tried++ >= MOST_TRIED) continue;
      for (const other of map.fullReach(stage, positionOf(ledge)).ledges.keys()) covered.add(keyOf(other));
      for (const other of map.reachWith(kit, positionOf(ledge), shut).ledges.keys()) covered.add(keyOf(other));
      const near = nearestMoment(looking, trap.to);
      const ticks = near ? FROM_NEARBY : FOR_EACH_ROOM * map.linked.rooms.length;
      const now = playInto(history, near ?? history.moments[0], trap, ticks, near ? [] : without);
      const [here, holdings] = now ? [map.positionIn(now.world), holdingsIn(looking, now.world)] : [];
      if (!now || !here || !holdings || !trapOf(looking, holdings, here) || getsOut(looking, now)) continue;
      found.push({ ...stuckAt(map, holdings, here, helpful), proof: { trail: now.trail, ticks: now.ticks } });
    }
  }
  return found;
}

/** Whether he needs more keys than he can get to. Dying is a way out only if there are enough from the level's start. */
function isOutOfKeys({ map, start }: Looking, { kit, keyring }: Required<Holdings>, here: Position): boolean {
  const reach = map.fullReach({ kit, keyring }, here);
  if (couldFinish(reach) || !map.couldFinishFrom({ kit }, here)) return false;
  return !reach.couldDie || !map.couldFinishFrom({ kit, keyring }, start);
}

/** For each thing that he seems able to waste his last key on, the fewest steps that end in doing so. */
function suspectLocks(looking: Looking): { ways: Map<Feature, Feature[]>; sawAll: boolean } {
  const { map, start } = looking;
  const ways = new Map<Feature, Feature[]>();
  if (!map.features.some(spendsKeys)) return { ways, sawAll: true };
  const first = beginningOf(looking);
  const needsNoKey = couldFinish(
    map.reachWith(first.kit, start, new Set(map.features.filter(({ keys }) => keys.asks))),
  );
  if (needsNoKey || !map.couldFinishFrom(first, start)) return { ways, sawAll: true };
  const sawAll = visitOrders(map, first, (progress) => {
    const lock = lastSpentOn(progress);
    if (!lock || !isOutOfKeys(looking, progress, progress.position)) return true;
    if (!ways.has(lock)) ways.set(lock, progress.steps);
    return false;
  });
  return { ways, sawAll };
}

function findWastedKeys(looking: Looking): SoftLock[] {
  const { history, map } = looking;
  return [...suspectLocks(looking).ways].slice(0, MOST_TRIED).flatMap(([lock, steps]) => {
    const now = playSteps(history, steps, FOR_EACH_ROOM * map.linked.rooms.length);
    const here = now.world.outcome === 'running' ? map.positionIn(now.world) : undefined;
    if (!here || !isOutOfKeys(looking, holdingsIn(looking, now.world), here) || getsOut(looking, now)) return [];
    return { ...stuckBySpending(lock), proof: { trail: now.trail, ticks: now.ticks } };
  });
}

/** `broughtAlong` is slow, so it is asked only once a place is suspected. It gives null if that can't be told. */
export function findSoftLocks(
  history: PlayHistory,
  map: ReachMap,
  broughtAlong: () => readonly Gain[] | null,
): { softLocks: SoftLock[]; softLocksNotTried: string[] } {
  const start = map.positionIn(history.moments[0].world);
  if (!start) return { softLocks: [], softLocksNotTried: [] };
  const bare: Looking = { history, map, start, brought: [] };
  const [stages, { ways, sawAll }] = [stagesOf(bare), suspectLocks(bare)];
  const notTried = softLocksNotTried(history.game, map, beginningOf(bare), sawAll);
  const isStartStuck = stages.length === 0 && history.wayOut !== null;
  if (!isStartStuck && ways.size === 0 && stages.every((stage) => suspectLedges(bare, stage).length === 0))
    return { softLocks: [], softLocksNotTried: notTried };
  const brought = broughtAlong();
  if (!brought)
    return { softLocks: [], softLocksNotTried: ["any place, as it can't tell what he brings to the level"] };
  const looking = { ...bare, brought };
  return { softLocks: [...findTraps(looking), ...findWastedKeys(looking)], softLocksNotTried: notTried };
}
