/**
 * Finds places from which the game can no longer be finished. One is reported only when the hero was really played to
 * it, the reach map shows no exit from it, and a search from it finds none either.
 */
import type { Place } from '../../schemas/fields.ts';
import { cellAt, distance, heroOf, placeOf, PLATFORM, SOLID, type World } from '../sim/index.ts';
import { kitOf, withItems, type Kit } from './abilities/kit.ts';
import { branch, follow, type PlayHistory, type PlayMoment, type Proof } from './explored-moments.ts';
import { legsToStop } from './legs-to-exit.ts';
import type { Gain } from './map/gains.ts';
import { couldFinish, mayFinish, positionOf, type Reach, type ReachMap } from './reach/reach-map.ts';
import type { Position } from './reach/room-features.ts';
import type { Ledge } from './reach/room-leaps.ts';
import { seekExit } from './seek-exit-or-pick-up.ts';

export interface SoftLock {
  room: string;
  /** Its index on the level's floor, or -1 if it is on another. */
  roomIndex: number;
  /** The cell that he stands in, as the room's file has it. */
  at: Place;
  /** The items that would have got him out, each by itself. */
  without: string[];
  /** The play that gets him there. */
  proof: Proof;
}

/** The most places that are played to. */
const MOST_TRIED = 4;
/** In ticks: from a moment in the same room, for each room on a longer way, and to look for a way out after all. */
const [FROM_NEARBY, FOR_EACH_ROOM, FOR_A_WAY_OUT] = [3000, 6000, 6000];

/** The ledges from which no chain of leaps leads to an exit, or to an item with which one could. */
function doomedLedges(map: ReachMap, { kit, ledges }: Reach): Ledge[] {
  const before = new Map<Ledge[], Ledge[]>();
  const into = new Map<Ledge, Ledge[][]>();
  const add = <Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void => {
    if (!lists.get(key)?.push(value)) lists.set(key, [value]);
  };
  for (const [ledge, next] of ledges) add(before, next, ledge);
  for (const next of before.keys()) for (const ledge of next) add(into, ledge, next);
  const safe = new Set<Ledge>();
  const spreadFrom = (first: Ledge): void => {
    safe.add(first);
    for (const open = [first]; open.length > 0;) {
      for (const next of into.get(open.pop() as Ledge) ?? []) {
        for (const ledge of before.get(next) ?? []) if (!safe.has(ledge) && safe.add(ledge)) open.push(ledge);
        before.delete(next);
      }
    }
  };
  for (const ledge of ledges.keys()) if (!safe.has(ledge) && ledge.leap?.features.some(mayFinish)) spreadFrom(ledge);
  for (const ledge of ledges.keys()) {
    const gives = ledge.leap?.features.some(({ gifts }) => gifts.some((id) => !kit.items.includes(id)));
    if (gives && !safe.has(ledge) && map.couldFinishFrom(kit, positionOf(ledge))) spreadFrom(ledge);
  }
  return [...ledges.keys()].filter((ledge) => !safe.has(ledge));
}

function isGround(ledge: Ledge): boolean {
  const { room, at } = positionOf(ledge);
  return (cellAt(room.terrain, Math.floor(at.x / room.terrain.tileSize), ledge.row + 1) & (SOLID | PLATFORM)) !== 0;
}

interface Looking {
  history: PlayHistory;
  map: ReachMap;
  /** What earlier levels surely gave him, which the moments of the history may lack. */
  brought: readonly Gain[];
}

function kitIn({ history, brought }: Looking, world: World): Kit {
  const kit = kitOf(history.game, world);
  for (const { kind, name, value } of brought)
    if (kind === 'stat') kit.stats[name] = Math.max(value, kit.stats[name] ?? 0);
  const lacking = brought.filter(({ kind, name }) => kind === 'item' && !kit.items.includes(name));
  return withItems(
    kit,
    lacking.flatMap(({ name, value }) => Array<string>(value).fill(name)),
  );
}

/** Where he could die, he is not stuck until he has touched a checkpoint there. Null if he can't be stuck. */
function trapOf({ history, map }: Looking, kit: Kit, from: Position): { to: Position; mustSave: boolean } | null {
  const reach = map.fullReach(kit, from);
  if (couldFinish(reach)) return null;
  if (!reach.couldDie) return { to: from, mustSave: false };
  const saves = [...reach.features].find(({ powers, isLocal }) => isLocal && powers.has('saves'));
  if (!saves || !history.game.settings.respawn) return null;
  const { left, right, bottom } = saves.area;
  return { to: { room: saves.room, at: { x: (left + right) / 2, y: bottom - 1 } }, mustSave: true };
}

function playInto(
  looking: Looking,
  from: PlayMoment,
  to: Position,
  mustSave: boolean,
  ticks: number,
  without: Gain[],
): PlayMoment | null {
  const { history, map } = looking;
  const { game } = history;
  const size = game.settings.tileSize;
  const [column, row] = placeOf(game, to.at);
  const at: Place = [to.room.terrain.mirrored ? to.room.terrain.width - 1 - column : column, row];
  const until = (world: World): boolean => {
    const [hero, saved] = [heroOf(world), world.checkpoint];
    if (mustSave) return saved?.room === world.room && saved.floor === world.floor && distance(saved, to.at) < 3 * size;
    return hero.grounded && distance({ x: hero.x, y: hero.y + hero.height / 2 - size / 2 }, to.at) < 0.75 * size;
  };
  const now = branch(from);
  const stop = { room: to.room, at, goal: { to: at, until } };
  for (const leg of legsToStop(game, now.world, map.linked, stop, { ticks }, { without, onTicks: history.onTicks }))
    if (leg.found) follow(history, now, leg.inputs);
  return map.positionIn(now.world)?.room === to.room && until(now.world) ? now : null;
}

/** The moment in the same room, with a kit that leaves him stuck, from which it is the shortest way there. */
function nearestMoment(looking: Looking, { room, at }: Position): PlayMoment | undefined {
  const verdicts = new Map<string, boolean>();
  const isStuck = (kit: Kit): boolean => {
    const key = JSON.stringify(kit);
    return verdicts.set(key, verdicts.get(key) ?? !looking.map.couldFinishFrom(kit, { room, at })).get(key) === true;
  };
  return looking.history.moments
    .filter(({ world }) => world.floor === room.floor && world.room === room.index)
    .sort((a, b) => distance(heroOf(a.world), at) - distance(heroOf(b.world), at))
    .find(({ world }) => isStuck(kitIn(looking, world)));
}

function confirm(looking: Looking, now: PlayMoment, helpful: string[]): SoftLock | null {
  const { history, map } = looking;
  const [kit, here] = [kitIn(looking, now.world), map.positionIn(now.world)];
  if (!here || !trapOf(looking, kit, here)) return null;
  const exit = now.world.floor === history.floor ? history.targets.find(({ kind }) => kind === 'exit') : undefined;
  const { world } = seekExit(history, now, exit ?? null, { ticks: FOR_A_WAY_OUT }).end;
  const after = map.positionIn(world);
  if (world.outcome === 'won' || world.heldOutcome === 'won' || !after || map.couldFinishFrom(kit, after)) return null;
  const { id, floor, index, terrain } = here.room;
  const [column, row] = [here.at.x, here.at.y].map((pixels) => Math.floor(pixels / terrain.tileSize));
  return {
    room: id,
    roomIndex: floor === history.floor ? index : -1,
    at: [terrain.mirrored ? terrain.width - 1 - column : column, row],
    without: helpful.filter((item) => !kit.items.includes(item) && map.couldFinishFrom(withItems(kit, [item]), here)),
    proof: { trail: now.trail, ticks: now.ticks },
  };
}

function stagesOf(looking: Looking): Reach[] {
  const { world } = looking.history.moments[0];
  const start = looking.map.positionIn(world);
  const stages = start ? [...looking.map.growingReach(kitIn(looking, world), start)] : [];
  return stages.some(couldFinish) ? stages : [];
}

/** `broughtAlong` is slow, so it is asked only once a place is suspected. It gives null if that can't be told. */
export function findSoftLocks(
  history: PlayHistory,
  map: ReachMap,
  broughtAlong: () => readonly Gain[] | null,
): SoftLock[] {
  const suspects = (looking: Looking, stage: Reach): Ledge[] =>
    doomedLedges(map, stage).filter((ledge) => isGround(ledge) && trapOf(looking, stage.kit, positionOf(ledge)));
  const bare: Looking = { history, map, brought: [] };
  const bareStages = stagesOf(bare);
  const isStartStuck = bareStages.length === 0 && history.wayOut !== null;
  const brought = isStartStuck || bareStages.some((stage) => suspects(bare, stage).length > 0) ? broughtAlong() : null;
  if (!brought) return [];
  const looking: Looking = { history, map, brought };
  const stages = stagesOf(looking);
  const helpful = [...new Set(stages.flatMap(({ features }) => [...features].flatMap(({ gifts }) => gifts)))];
  const [found, covered] = [[] as SoftLock[], new Set<string>()];
  const keyOf = ({ leaps: { room }, row, first }: Ledge): string => `${room.floor} ${room.index} ${row} ${first}`;
  let tried = 0;
  for (const stage of stages) {
    const without = helpful
      .filter((id) => !stage.kit.items.includes(id))
      .map((name): Gain => ({ kind: 'item', name, value: 1 }));
    for (const ledge of suspects(looking, stage)) {
      const trap = covered.has(keyOf(ledge)) ? null : trapOf(looking, stage.kit, positionOf(ledge));
      if (!trap || tried++ >= MOST_TRIED) continue;
      for (const other of map.fullReach(stage.kit, positionOf(ledge)).ledges.keys()) covered.add(keyOf(other));
      for (const other of map.reachWith(stage.kit, positionOf(ledge)).ledges.keys()) covered.add(keyOf(other));
      const near = nearestMoment(looking, trap.to);
      const ticks = near ? FROM_NEARBY : FOR_EACH_ROOM * map.linked.rooms.length;
      const now = playInto(looking, near ?? history.moments[0], trap.to, trap.mustSave, ticks, near ? [] : without);
      const softLock = now && confirm(looking, now, helpful);
      if (softLock) found.push(softLock);
    }
  }
  return found;
}
