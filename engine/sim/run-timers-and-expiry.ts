import type { Game } from '../game/game.ts';
import { NO_CAUSES } from './event-types.ts';
import { changeTerrainBack } from './floors/change-terrain.ts';
import { runGameVars } from './game-variables.ts';
import { lose } from './give-and-lose-effects.ts';
import { runRules, runTimedRules } from './rules/run-rules.ts';
import { shotById } from './shots/shot-as-thing.ts';
import { removeThing } from './spawn.ts';
import { hasVaryingStats, refreshStats } from './stats.ts';
import { thingById } from './thing-accessors.ts';
import { traitsOf } from './caches/definition-cache.ts';
import type { Thing, World } from './world.ts';
import { rosterOf } from './caches/roster.ts';

/** "every" rules go before what runs out, so that 2,000 ms of a poison that bites every 500 ms bites four times. */
export function passTime(game: Game, world: World): void {
  changeTerrainBack(game, world);
  runGameVars(game, world);
  runTimedRules(game, world);
  if (isSignalDue(world)) deliverSignals(game, world);
  for (const thing of rosterOf(game, world).ageing) if (thing.alive) age(game, world, thing);
  runRules(game, world);
}

function age(game: Game, world: World, thing: Thing): void {
  const { carried } = thing;
  for (let at = 0; at < carried.length; at++)
    if (world.tick >= carried[at].until) lose(game, world, thing, carried[at], carried[at].stacks);
  if (thing.acting && world.tick >= thing.acting.until) thing.acting = null;
  if (hasVaryingStats(game, thing)) refreshStats(game, world, thing);
  if (world.tick < thing.born + traitsOf(game, thing).lasts) return;
  removeThing(world, thing);
  world.queue.push({ on: 'end', self: thing, other: null, causes: NO_CAUSES });
}

function isSignalDue({ signals, tick }: World): boolean {
  for (let at = 0; at < signals.length; at++) if (signals[at].at <= tick) return true;
  return false;
}

function deliverSignals(game: Game, world: World): void {
  const { itself } = world.rooms[world.room];
  const find = (id: number): Thing | undefined =>
    id === itself.id ? itself : (thingById(world, id) ?? shotById(game, world, id));
  for (const { at, to, from, signal } of world.signals) {
    const self = at <= world.tick ? find(to) : undefined;
    if (self?.alive) world.queue.push({ on: 'signal', self, other: find(from) ?? null, signal, causes: NO_CAUSES });
  }
  world.signals = world.signals.filter(({ at }) => at > world.tick);
}
