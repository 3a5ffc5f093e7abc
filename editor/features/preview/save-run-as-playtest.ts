/** Writes a run of the preview as a playtest. */
import { formatValue } from '../../../engine/content/format-json-text.ts';
import type { Game } from '../../../engine/game/game.ts';
import { recordingOf } from '../../../engine/playtest/inputs-to-recording.ts';
import {
  ContentError,
  placement,
  startWorld,
  step,
  type Input,
  type Setup,
  type World,
} from '../../../engine/sim/index.ts';
import type { Editor } from '../../base/store/create-editor.ts';
import { fileOf, freeId } from '../../base/store/definition-ids-and-names.ts';

export interface PlayedRun {
  game: Game;
  setup: Setup;
  inputs: readonly Input[];
  /** The latest moment that the designer saw, which is before the last input if they went back. */
  seen: World;
}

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

/** The run as a playtest plays it, which is with the content as it is now and a hero who can be hurt. */
function replay({ game, setup, inputs, seen }: PlayedRun): { end?: World; differs: boolean } {
  const summary = (world: World): string => String([...expectationsOf(world), world.things[0].x, world.things[0].y]);
  try {
    const end = startWorld(game, setup);
    let differs = false;
    for (const input of inputs) {
      if (end.outcome === 'running') step(game, end, input);
      if (end.tick === seen.tick) differs = summary(end) !== summary(seen);
    }
    return { end, differs: differs || end.tick < seen.tick };
  } catch (error) {
    if (error instanceof ContentError) return { differs: true };
    throw error;
  }
}

/** The inputs are always written, whatever has happened to the game meanwhile. The notice says how the playtest stands. */
export function saveRun(editor: Pick<Editor, 'store' | 'edit' | 'notify'>, run: PlayedRun): void {
  const { end, differs } = replay(run);
  const playtest = {
    ...written(run.setup),
    expect: expectationsOf(end ?? run.seen),
    ...recordingOf(run.game, run.inputs),
  };
  const file = fileOf({ kind: 'playtests', id: freeId(editor.store.getState().texts, 'playtests', 'recording') });
  editor.edit('Keep the run', new Map([[file, formatValue(playtest)]]));
  const { problems, broken } = editor.store.getState();
  const problem = problems.find((found) => found.file === file && found.severity === 'error');
  const verdict = problem
    ? `It has a problem: ${problem.message}`
    : !end
      ? 'The game stops with an error when it is played again.'
      : differs
        ? 'It ends differently when played again, after an edit or without invulnerability, so it expects that ending.'
        : broken
          ? 'It was played on the last version without errors.'
          : 'It passes.';
  editor.notify(`Kept the run as ${file}. ${verdict}`);
}
