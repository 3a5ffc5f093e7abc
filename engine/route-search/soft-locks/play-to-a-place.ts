/** Plays the hero of a side view to where he seems to be stuck. */
import type { Place } from '../../../schemas/fields.ts';
import { distance, heroOf, NO_INPUT, placeOf, type World } from '../../sim/index.ts';
import { branch, follow, type PlayHistory, type PlayMoment } from '../explored-moments.ts';
import { keysIn } from '../keys/keyring.ts';
import { legsToStop } from '../legs-to-exit.ts';
import type { Approach } from '../list-exits-and-pick-ups.ts';
import { giftOf, type Gain } from '../map/gains.ts';
import { LinkedRooms } from '../map/linked-rooms.ts';
import type { Stop } from '../plan-across-rooms.ts';
import type { Feature, Position } from '../reach/room-features.ts';

/** In ticks: for each room on a way, and for a thing to answer once he has touched or used it. */
export const FOR_EACH_ROOM = 6000;
const TO_ANSWER = 10;

function playTo(history: PlayHistory, now: PlayMoment, stop: Stop, ticks: number, without: Gain[] = []): void {
  const { game, onTicks } = history;
  const linked = new LinkedRooms(game, now.world);
  const room = linked.at(stop.room.floor, stop.room.index);
  if (!room) return;
  for (const leg of legsToStop(game, now.world, linked, { ...stop, room }, { ticks }, { without, onTicks }))
    if (leg.found) follow(history, now, leg.inputs);
}

/** With `mustSave`, he goes to touch a checkpoint there. It is null if he didn't get there. */
export function playInto(
  history: PlayHistory,
  from: PlayMoment,
  { to, mustSave }: { to: Position; mustSave: boolean },
  ticks: number,
  without: Gain[],
): PlayMoment | null {
  const size = history.game.settings.tileSize;
  const [column, row] = placeOf(history.game, to.at);
  const at: Place = [to.room.terrain.mirrored ? to.room.terrain.width - 1 - column : column, row];
  const until = (world: World): boolean => {
    const [hero, saved] = [heroOf(world), world.checkpoint];
    if (mustSave) return saved?.room === world.room && saved.floor === world.floor && distance(saved, to.at) < 3 * size;
    return hero.grounded && distance({ x: hero.x, y: hero.y + hero.height / 2 - size / 2 }, to.at) < 0.75 * size;
  };
  const now = branch(from);
  playTo(history, now, { room: to.room, at, goal: { to: at, until } }, ticks, without);
  return now.world.floor === to.room.floor && now.world.room === to.room.index && until(now.world) ? now : null;
}

/** Goes to each thing in turn from the level's beginning, and picks up the keys that they drop. */
export function playSteps(history: PlayHistory, steps: readonly Feature[], ticks: number): PlayMoment {
  const { game } = history;
  const now = branch(history.moments[0]);
  const wait = (): void => follow(history, now, Array<typeof NO_INPUT>(TO_ANSWER).fill(NO_INPUT));
  for (const { room, placed, index, actor, keys } of steps) {
    if (placed === null) continue;
    const placement = room.terrain.room.things[index];
    const usual: Approach = actor?.interact ? 'use' : actor?.stats.life === undefined ? 'to' : 'kill';
    const approach = keys.use?.approach ?? giftOf(game, placement)?.approach ?? usual;
    playTo(history, now, { room, at: placement.at, placed, approach, gives: [] }, ticks);
    wait();
    const dropped = now.world.things.filter(
      (thing, at) => at > 0 && thing.alive && !thing.placed && keys.gives.some((key) => keysIn(game, thing, key) > 0),
    );
    for (const thing of dropped)
      if (thing.alive) playTo(history, now, { room, at: placement.at, goal: { to: thing.name } }, ticks);
  }
  return now;
}
