/** What a run leaves in storage as it goes. */
import type { Game } from '../game/game.ts';
import { TICKS_PER_SECOND, toMs } from '../sim/index.ts';
import type { Run } from './current-run.ts';
import { changesBetween, differ, keptAmong, type KeptValues } from './kept-variables.ts';
import { finishOf, withFinish, withFloor, withGameVars, withItems, withWin } from './storage/progress.ts';
import type { Saves } from './storage/open-saves.ts';

/** The most play that a crash of the browser can cost. */
const SAVE_EVERY_TICKS = 10 * TICKS_PER_SECOND;
/** The same, once a kept variable has changed. Coins may come in every tick. */
const SAVE_KEPT_EVERY_TICKS = TICKS_PER_SECOND;
const MILESTONES = new Set<string>(['roomEnter', 'roomClear', 'respawn', 'choose']);

export function isItem(game: Game, id: string): boolean {
  return (game.effects.get(id)?.kind ?? 'statuses') !== 'statuses';
}

/** Saves the run as it is. Returns false if another tab has taken the save over, which is then left alone. */
export function keepRun(game: Game, saves: Saves, run: Run): boolean {
  if (run.beginning.trial) return true;
  saves.progress.retry();
  // Writing the same run again would make every other tab think that it is out of date.
  if (run.lastSave.isCurrent && saves.run.problem === null) return !saves.run.changedElsewhere;
  if (!saves.run.write(run.saved(game))) return false;
  // Kept variables are stored only along with the run, so that no save still holds a coin that has been counted.
  const kept = keptAmong(game, run.world.gameVars);
  const changes = changesBetween(run.lastSave.kept, kept);
  if (Object.keys(changes).length > 0) saves.progress.update((progress) => withGameVars(progress, changes));
  run.lastSave = { tick: run.world.tick, kept, isCurrent: true };
  return true;
}

export function storedVariables(game: Game, saves: Saves): KeptValues {
  return keptAmong(game, saves.progress.read().gameVars);
}

export function recordStart(game: Game, saves: Saves, run: Run): boolean {
  if (run.beginning.trial) return true;
  const { floor, things } = run.world;
  const items = things[0].carried.map(({ id }) => id).filter((id) => isItem(game, id));
  saves.progress.update((progress) => withItems(floor === null ? progress : withFloor(progress, floor, null), items));
  return keepRun(game, saves, run);
}

function scoreOf(game: Game, { world }: Run): number | undefined {
  return world.things[0].stats[game.settings.screens.levels?.score ?? ''];
}

/** A run that is won on the floor that it began on competes with that floor's finishes. */
function recordWin(game: Game, saves: Saves, run: Run): void {
  const { floor, floorSince, tick } = run.world;
  const from = run.beginning.setup.floor ?? game.settings.firstFloor;
  const progress = saves.progress.read();
  const oneFloor = floor !== null && floorSince === 0;
  run.bestBefore = (oneFloor ? finishOf(progress, floor) : progress.wins.find((win) => win.floor === from)) ?? null;
  const score = scoreOf(game, run);
  if (!oneFloor) saves.progress.update((stored) => withWin(stored, from, toMs(tick), score));
}

/** Call after each tick, and each answer to a panel. Returns false if it finds that another tab has taken the save over. */
export function recordTick(game: Game, saves: Saves, run: Run): boolean {
  if (run.beginning.trial) return true;
  const { world } = run;
  run.lastSave.isCurrent = false;
  if (world.outcome === 'won' && run.bestBefore === undefined) recordWin(game, saves, run);
  const left = world.events.find((event) => event.type === 'floorLeave');
  if (left) {
    const score = scoreOf(game, run);
    saves.progress.update((progress) => withFinish(progress, left.floor, toMs(left.ticks), score));
  }
  const gap = differ(run.lastSave.kept, keptAmong(game, world.gameVars)) ? SAVE_KEPT_EVERY_TICKS : SAVE_EVERY_TICKS;
  let due = world.outcome !== 'running' || world.tick - run.lastSave.tick >= gap;
  for (const event of world.events) {
    const found = event.type === 'gain' && event.to === world.things[0] && isItem(game, event.what);
    if (found) saves.progress.update((progress) => withItems(progress, [event.what]));
    else if (event.type === 'floorEnter')
      saves.progress.update((progress) => withFloor(progress, event.floor, left?.floor ?? null));
    due ||= found || MILESTONES.has(event.type);
  }
  return !due || keepRun(game, saves, run);
}
