/** What a run leaves in storage as it goes. */
import type { Game } from '../game/game.ts';
import { toMs } from '../sim/index.ts';
import type { Run } from './current-run.ts';
import { withFinish, withFloor, withItems } from './storage/progress.ts';
import type { Saves } from './storage/open-saves.ts';

export function isItem(game: Game, id: string): boolean {
  return (game.effects.get(id)?.kind ?? 'statuses') !== 'statuses';
}

function keepRun(game: Game, saves: Saves, run: Run): void {
  if (!run.beginning.trial) saves.run.update(() => ({ run: run.world.outcome === 'running' ? run.saved(game) : null }));
}

/** Keeps the run as it is now, unless that is in a fight or in the air: then it stays as the room began. */
export function keepRunIfSafe(game: Game, saves: Saves, run: Run): void {
  const { rooms, room, things } = run.world;
  if (rooms[room].cleared && (!game.side || things[0].grounded)) keepRun(game, saves, run);
}

export function recordStart(game: Game, saves: Saves, run: Run): void {
  if (run.beginning.trial) return;
  const { floor, things } = run.world;
  const items = things[0].carried.map(({ id }) => id).filter((id) => isItem(game, id));
  saves.progress.update((progress) => withItems(floor === null ? progress : withFloor(progress, floor, null), items));
  keepRun(game, saves, run);
}

export function recordTick(game: Game, saves: Saves, run: Run): void {
  if (run.beginning.trial) return;
  const { world } = run;
  const [hero] = world.things;
  const scored = game.settings.screens.levels?.score;
  const finish = (floor: string, ticks: number): unknown =>
    saves.progress.update((progress) => withFinish(progress, floor, toMs(ticks), hero.stats[scored ?? '']));
  let left: string | null = null;
  let milestone = world.outcome !== 'running';
  for (const event of world.events) {
    if (event.type === 'floorLeave') finish((left = event.floor), event.ticks);
    else if (event.type === 'floorEnter') saves.progress.update((progress) => withFloor(progress, event.floor, left));
    else if (event.type === 'gain' && event.to === hero && isItem(game, event.what))
      saves.progress.update((progress) => withItems(progress, [event.what]));
    milestone ||= event.type === 'roomEnter' || (event.type === 'roomClear' && !game.side);
  }
  if (world.outcome === 'won' && left === null && world.floor !== null)
    finish(world.floor, world.tick - world.floorSince);
  if (milestone) keepRun(game, saves, run);
}
