/**
 * Plays the first seconds of every room, with nothing pressed, to find what stops the game there. A runaway can take
 * seconds to reach its limit, so this is no part of loading: `validate` calls it, and the editor does in a worker.
 */
import type { Placement } from '../../../../schemas/room.ts';
import { LONGEST_SCENE_MS } from '../../../../schemas/vocabulary.ts';
import type { Game, RoomDef } from '../../../game/game.ts';
import { messageOf } from '../../../game/error-message.ts';
import { arenaRoom, makeInput, startWorld, step, toMs, toTicks, type Setup, type World } from '../../../sim/index.ts';
import type { OnProgress } from '../../load.ts';
import { quote } from '../../message-wording.ts';
import type { GameProblem } from '../index.ts';
import { candidatesFor } from './check-every-room.ts';
import { checkPanelsClose } from './panels-can-be-closed.ts';
import { roomsOn } from './where-floors-lead.ts';

const USUAL_PLAY = toTicks(2500);
/** For a room whose things or signals keep multiplying. */
const LONGEST_PLAY = toTicks(30_000);
/** Scenes that follow one another for this long are taken to have no end. */
const LONGEST_HOLD = toTicks(LONGEST_SCENE_MS) + LONGEST_PLAY;
const GROWTH = 1.5;
/** In things times ticks: for all rooms as they are placed, and for one room however it grows. */
const [WORK_IN_ALL, WORK_IN_ONE] = [400_000, 1_500_000];
const MOST_CRASHES = 10;
const NOTHING_PRESSED = makeInput([], null);

interface Start {
  room: RoomDef;
  /** Undefined for a room that is on no floor. */
  floor: string | undefined;
  isFirst: boolean;
}

/** `crash` is the message that play stopped with. `appeared` has the actors that were there from the start. */
interface Trial {
  crash?: string;
  ms: number;
  isLost: boolean;
  isHeld?: boolean;
  appeared: string[];
}

export function checkStarts(game: Game, onProgress?: OnProgress): GameProblem[] {
  const alone = play(game, { room: arenaRoom(game) }, USUAL_PLAY);
  if (alone.crash !== undefined) {
    const message = `the game stops ${whenOf(alone)} even with the hero alone in an empty room. ${alone.crash}`;
    return [{ kind: 'heroes', id: game.settings.hero, path: [], message }];
  }
  const starts = startsOf(game);
  const things = starts.reduce((sum, { room }) => sum + 1 + room.things.length, 0);
  const ticks = Math.max(1, Math.min(USUAL_PLAY, Math.floor(WORK_IN_ALL / things)));
  const appeared = new Set<string>();
  const found = new Map<string, GameProblem>();
  for (const [index, start] of starts.entries()) {
    if (found.size >= MOST_CRASHES) break;
    if (found.has(start.room.id)) continue;
    const report = (): void => onProgress?.(`starting the room "${start.room.id}", ${index + 1} of ${starts.length}`);
    const problem = tryStart(game, start, appeared, (setup) => play(game, setup, ticks, report));
    if (problem) found.set(start.room.id, { kind: 'rooms', id: start.room.id, ...problem });
  }
  return [...found.values(), ...checkPanelsClose(game)];
}

function startsOf(game: Game): Start[] {
  const onFloors = [...game.floors].flatMap(([floor, { generate }]) =>
    roomsOn(game, floor).map((room, index) => ({
      room,
      floor,
      isFirst: generate ? room.role === 'start' : index === 0,
    })),
  );
  const used = new Set(onFloors.map(({ room }) => room));
  const others = [...game.rooms.values()].filter((room) => !used.has(room));
  return [...onFloors, ...others.map((room) => ({ room, floor: undefined, isFirst: false }))];
}

function tryStart(
  game: Game,
  { room, floor, isFirst }: Start,
  appeared: Set<string>,
  attempt: (setup: Setup) => Trial,
): Omit<GameProblem, 'kind' | 'id'> | undefined {
  const isPlayed = floor !== undefined || room.id === game.settings.screens.title.room;
  const severity = isPlayed ? 'error' : 'warning';
  const where = `the room ${quote(room.id)}${floor === undefined ? '' : ` of the floor ${quote(floor)}`}`;
  const trial = attempt({ room: room.id, floor });
  if (trial.crash !== undefined) {
    const message = `the game stops ${whenOf(trial)} in ${where}. ${trial.crash}`;
    return { severity, path: culpritIn(room, trial.crash), message };
  }
  for (const id of trial.appeared) appeared.add(id);
  if (isFirst && trial.isLost && trial.ms <= toMs(2)) {
    const message = `the hero dies as soon as he starts in ${where}. See that he has life, and starts where nothing kills.`;
    return { severity: 'warning', path: ['start'], message };
  }
  if (trial.isHeld) {
    const message = `scenes follow one another without end in ${where}, so the player never gets the controls. See that the rules or states which start them come to a stop.`;
    return { severity: 'warning', path: ['things'], part: 'key', message };
  }

  // What is there by chance, or comes in a later wave, is put in by hand unless some room has already had it.
  for (const [index, placement] of room.things.entries()) {
    if (placement.chance === 0 || appeared.has(placement.is ?? '')) continue;
    for (const { id } of candidatesFor(game, room, placement, floor).filter((actor) => !appeared.has(actor.id))) {
      appeared.add(id);
      const added: Placement = { ...placement, is: id, any: undefined, chance: 1 };
      const { crash } = attempt({ room: room.id, floor, things: [added] });
      if (crash !== undefined)
        return {
          severity,
          path: ['things', index],
          message: `the game stops when ${quote(id)} appears in ${where}. ${crash}`,
        };
    }
  }
  return undefined;
}

function play(game: Game, setup: Setup, ticks: number, report?: () => void): Trial {
  const trial: Trial = { ms: 0, isLost: false, appeared: [] };
  try {
    report?.();
    const world = startWorld(game, setup);
    trial.appeared = world.things.map((thing) => thing.is);
    let [work, until, before] = [0, ticks, populationOf(world)];
    const isDue = (): boolean => world.tick < (world.scenes.length > 0 ? LONGEST_HOLD : Math.min(until, LONGEST_PLAY));
    while (isDue() && world.outcome === 'running' && work < WORK_IN_ONE) {
      report?.();
      step(game, world, NOTHING_PRESSED);
      // An exit that the hero starts on takes him to a room that has a trial of its own.
      if (world.events.some(({ type }) => type === 'roomEnter')) break;
      work += world.things.length;
      trial.ms = toMs(world.tick);
      if (world.tick === until && populationOf(world) >= before * GROWTH)
        [until, before] = [until + ticks, populationOf(world)];
    }
    return { ...trial, isLost: world.outcome === 'lost', isHeld: world.tick >= LONGEST_HOLD };
  } catch (error) {
    return { ...trial, crash: messageOf(error) };
  }
}

function populationOf({ things, signals }: World): number {
  return things.length - 1 + signals.length || 1;
}

function whenOf({ ms }: Trial): string {
  return ms === 0 ? 'at once' : `after ${ms} ms`;
}

/** The first thing whose rule the crash's message names, or else that it quotes; or the room's own rules. */
function culpritIn(room: RoomDef, crash: string): GameProblem['path'] {
  const owners = new Set(crash.match(/(?<=" of )[\p{L}\p{M}\p{N}_-]+/gu));
  const isNamed = (id: string): boolean => (owners.size > 0 ? owners.has(id) : crash.includes(quote(id)));
  const index = room.things.findIndex(({ is }) => is !== undefined && isNamed(is));
  return index >= 0 ? ['things', index] : ['rules'];
}
