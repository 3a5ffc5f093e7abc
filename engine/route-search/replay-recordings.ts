/** Plays the recordings that can prove something about a level. */
import type { Playtest } from '../../schemas/playtest.ts';
import { homeFloorOf, type Game } from '../game/game.ts';
import { ticksOf } from '../playtest/inputs-by-tick.ts';
import { follow, lastShared, type PlayHistory } from './explored-moments.ts';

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
export function replayRecordings(trails: PlayHistory, isDone: () => boolean): string[] {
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
