import { formatValue } from '../../engine/content/format.ts';
import type { Game } from '../../engine/game/game.ts';
import { recordingOf } from '../../engine/playtest/record.ts';
import { runPlaytest } from '../../engine/playtest/run.ts';
import { placement, type Setup } from '../../engine/sim/start.ts';
import { placeOf } from '../../engine/sim/terrain.ts';
import type { World } from '../../engine/sim/world.ts';
import { fileOf, freeId } from '../store/definitions.ts';
import { editor } from '../store/editor.ts';
import { director, play, restart, setPaused } from './session.ts';
import { playback } from './state.ts';
import type { Tape } from './tape.ts';

function without(defaults: object, fields: object): object {
  const usual = new Map(Object.entries(defaults).map(([key, value]) => [key, JSON.stringify(value)]));
  return Object.fromEntries(Object.entries(fields).filter(([key, value]) => usual.get(key) !== JSON.stringify(value)));
}

/** A set-up as a designer would write it. */
function written({ seed, room, floor, hero = {}, things = [] }: Setup): object {
  const plainRoom = { pools: [], weight: 1, difficulty: 1, doorAt: {}, layers: [], things: [], vars: {}, rules: {} };
  return without(
    { hero: {}, things: [] },
    {
      seed,
      room: typeof room === 'object' ? without(plainRoom, room) : room,
      floor,
      hero: without({ items: [], stats: {} }, hero),
      things: things.map((thing) => ({ ...without(placement({ at: thing.at }), thing), at: thing.at })),
    },
  );
}

function expectationsOf(world: World): string[] {
  const { template, written: inPlace } = world.rooms[world.room];
  const { life } = world.things[0].stats;
  return [
    `outcome == '${world.outcome}'`,
    ...(inPlace ? [] : [`room == '${template}'`]),
    ...(Number.isFinite(life) ? [`hero.life == ${Number(life.toPrecision(12))}`] : []),
  ];
}

function obstacleTo(tape: Tape, world: World): string | undefined {
  if (editor.store.getState().broken) return 'the game has errors. Mend them first';
  if (!tape.setup) return 'it began from a save or a restarted floor. Restart the preview first';
  if (tape.start > 0) return 'it is longer than the timeline holds';
  if (world.tick === 0) return 'nothing has been played yet';
  if (tape.played.slice(0, world.tick).some(({ invulnerable }) => invulnerable))
    return 'the hero was invulnerable, which he is not in a playtest';
  return undefined;
}

/** Why the playtest that has just been written doesn't give the run that was played. */
function faultOf(game: Game | null, id: string, world: World): string | undefined {
  const file = fileOf({ kind: 'playtests', id });
  const error = editor.store.getState().problems.find(({ severity }) => severity === 'error');
  if (error || !game) return error?.message;
  const { passed, things } = runPlaytest(game, game.content.playtests[id], file);
  if (passed && String(things.hero.at) === String(placeOf(game, world.things[0]))) return undefined;
  return 'it ends differently when played again, as the game was edited on the way. Rewind to the start, replay it, and keep that';
}

/** Writes the run, up to the timeline's moment, as a playtest that passes; or says why it cannot. */
export function keepRun(): void {
  const { tape, player } = director;
  playback.setState({ recording: false });
  if (!tape || !player) return editor.notify('There is no run to keep. Start the game first.');
  setPaused(true);
  const { game, world } = player;
  const obstacle = obstacleTo(tape, world);
  if (obstacle) return editor.notify(`The run was not kept: ${obstacle}.`);
  const ticks = tape.played.slice(0, world.tick).map(({ input }) => input);
  const playtest = {
    ...written(tape.setup ?? {}),
    expect: expectationsOf(world),
    ...recordingOf(game, ticks),
  };
  const id = freeId(editor.store.getState().texts, 'playtests', 'recording');
  const file = fileOf({ kind: 'playtests', id });
  const gesture = editor.gesture();
  editor.edit('Keep the run', new Map([[file, formatValue(playtest)]]));
  const fault = faultOf(editor.store.getState().game, id, world);
  if (fault) gesture.bail();
  else gesture.end();
  editor.notify(fault ? `The run was not kept: ${fault}.` : `Kept the run as ${file}. It passes.`);
}

/** Starts afresh and records, or stops and keeps what was recorded. */
export function toggleRecording(): void {
  if (playback.getState().recording) return keepRun();
  playback.setState({ invulnerable: false });
  restart();
  play();
  playback.setState({ recording: true });
}
