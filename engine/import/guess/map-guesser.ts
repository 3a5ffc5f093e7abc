/** Sets up the guess at a map: which earlier import it continues, and the corrections that apply to it. */
import type { Mapping } from '../../../schemas/imported.ts';
import { valueAt } from '../../content/json.ts';
import { quote } from '../../content/wording.ts';
import type { Game } from '../../game/game.ts';
import { BrokenDefinition, checkEarlierRooms, checkImportedFiles, unloadedIn } from '../broken-definitions.ts';
import { convertLevel } from '../convert-level.ts';
import type { Destination } from '../destination.ts';
import { levelKeyOf, recognise, type EarlierImport, type Origin, type Recognition } from '../earlier-import.ts';
import { Effort } from '../effort.ts';
import { objectsOf, type Level } from '../level.ts';
import { merged, remembered } from '../mapping.ts';
import { labelOf } from '../merge/cell-grid.ts';
import { isSameMap } from '../merge/likeness.ts';
import { partsOf, unpackBase } from '../merge/room-parts.ts';
import { earlierVersions } from '../room-files.ts';
import type { MapSource } from '../source.ts';
import { backgroundOf } from '../tileset.ts';
import { guesser, type Guess } from './guess.ts';
import { keyOf, MARKER, objectMatcher, placeableIn } from './objects.ts';

export interface MapGuesser extends Recognition {
  /** The corrections that this map's tileset is to remember. */
  corrections: Mapping;
  guess: (level: Level, effort: Effort) => Guess;
}

/** How many of a project's levels are compared with their rooms. */
const MOST_COMPARED = 4;
/** An id that no other project has. */
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** Objects whose actor or item has been renamed since the last import, with the id that it has now. */
function renamedIn(game: Game, levels: readonly Level[], { rooms }: EarlierImport): Mapping['objects'] {
  const ids = new Set(placeableIn(game).flatMap(([, some]) => some));
  const match = objectMatcher(game, {});
  const renamed = rooms.flatMap((room) => {
    const lost = unpackBase(valueAt(room.value, ['imported', 'base']))?.things.filter(
      (thing) => !ids.has(labelOf(thing)),
    );
    const level = lost?.length && levels.find(({ key }) => key === levelKeyOf(room));
    if (!level) return [];
    const now = new Map(partsOf(room.value).things.map((thing) => [thing.importedId, labelOf(thing)]));
    const objects = new Map(objectsOf(level).map((object) => [object.id, object]));
    return lost.flatMap(({ importedId }) => {
      const [object, id = ''] = [objects.get(String(importedId)), now.get(importedId)];
      return object && ids.has(id) && match(object) === MARKER ? [[keyOf(object), id] as const] : [];
    });
  });
  return Object.fromEntries(renamed);
}

/** Throws a `BrokenDefinition` if the game has errors that would change the guess or the merge. */
export function mapGuesser(
  destination: Destination,
  game: Game,
  { file, levels }: MapSource,
  origin: Origin,
  given: Mapping,
): MapGuesser {
  checkImportedFiles(destination, origin.from);
  const looksLike = (earlier: EarlierImport): boolean => {
    const effort = new Effort(file);
    const job = { game, destination, effort, background: backgroundOf(levels[0].background), warn: () => {} };
    const guess = guesser(game, remembered(destination, earlier.tileset).all, effort);
    const rooms = new Map(earlier.rooms.toReversed().map((room) => [levelKeyOf(room), room]));
    const shared = levels.filter(({ key }) => rooms.has(key)).slice(0, MOST_COMPARED);
    return shared.some((level) => {
      const room = rooms.get(level.key);
      if (!room || UUID.test(level.key ?? '')) return room !== undefined;
      const made = convertLevel(job, level, guess(level));
      const before = earlierVersions(job, room, made);
      return isSameMap(before.base ?? before.room, made.parts);
    });
  };
  const recognition = recognise(destination, origin, looksLike);
  const { earlier } = recognition;
  const memory = remembered(destination, earlier?.tileset);

  const unloaded = unloadedIn(destination, game);
  const matchAny = objectMatcher(game, merged(memory.all, given).objects, unloaded);
  for (const object of unloaded.length > 0 ? levels.flatMap(objectsOf) : []) {
    const id = matchAny(object);
    const broken = unloaded.find((definition) => definition.id === id);
    if (broken) throw new BrokenDefinition(broken.path, `the object ${quote(keyOf(object))} can't become it`);
  }
  if (earlier) checkEarlierRooms(destination, game, earlier);

  const known = new Set([MARKER, ...placeableIn(game).flatMap(([, ids]) => ids)]);
  const renamed = Object.entries(earlier ? renamedIn(game, levels, earlier) : {});
  const objects = renamed.filter(([key]) => !known.has(memory.own.objects[key]));
  const latest = merged({ terrain: {}, objects: Object.fromEntries(objects) }, given);
  let last: { effort: Effort; guess: (level: Level) => Guess } | undefined;
  return {
    ...recognition,
    corrections: merged(memory.own, latest),
    guess(level, effort) {
      if (last?.effort !== effort) last = { effort, guess: guesser(game, merged(memory.all, latest), effort) };
      return last.guess(level);
    },
  };
}
