import type { Game } from '../../../engine/game/game.ts';
import { arrivalPoint, buildTerrain, placeOf, toTicks } from '../../../engine/sim/index.ts';
import type { Place } from '../../../schemas/fields.ts';
import type { Playtest } from '../../../schemas/playtest.ts';
import type { Side } from '../../../schemas/vocabulary.ts';
import { editor } from '../../base/store/editor-instance.ts';
import { play, playScenario, previewPlayer, seek, takeOver } from './start-and-control-preview.ts';
import { playtestScenario } from './choose-scenario.ts';

export interface Start {
  room: string;
  floor?: string;
  /** It becomes the preview's seed. */
  seed?: number;
  /** The hero's cell. */
  at?: Place;
  /** The door that he comes in by, if there is no `at`. */
  door?: Side;
}

function insideDoor(game: Game, { room, floor, door }: Start): Place | undefined {
  const definition = game.rooms.get(room);
  if (!definition || !door) return undefined;
  const doors = [{ side: door, to: 0, hidden: false }];
  const terrain = buildTerrain(game, definition, floor ?? null, { mirrored: false, doors, locked: false });
  return placeOf(game, arrivalPoint(terrain, terrain.doors[0]));
}

/** Starts the preview in a room, and gives it the keys. */
export function playFrom(start: Start): void {
  const { room, floor, seed, door } = start;
  const game = previewPlayer()?.game;
  if (!game) return editor.notify('There is nothing to play until the errors are mended.');
  const at = start.at ?? insideDoor(game, start);
  const title = start.at ? `${room} at ${start.at.join(', ')}` : door ? `${room} by the ${door} door` : room;
  if (seed !== undefined) editor.store.setState(({ preview }) => ({ preview: { ...preview, seed } }));
  playScenario({ title, setup: { room, floor, hero: { at } } });
  play();
}

/** Plays a playtest in the preview, with no need of the focus. With `atMs` it goes to that moment and waits there. */
export function watchPlaytest(title: string, playtest: Playtest, atMs?: number): void {
  if (!previewPlayer()) return editor.notify('There is nothing to play until the errors are mended.');
  playScenario(playtestScenario(title, playtest));
  if (atMs !== undefined) seek(toTicks(atMs));
}

/** Plays a playtest up to a moment, and gives the designer the controls there. */
export function takeOverAt(title: string, playtest: Playtest, atMs: number): void {
  watchPlaytest(title, playtest);
  seek(toTicks(atMs), takeOver);
}
