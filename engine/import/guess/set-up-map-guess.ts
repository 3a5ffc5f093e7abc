/** Sets up the guess at a map: which earlier import it continues, and the corrections that apply to it. */
import type { Mapping } from '../../../schemas/import-metadata.ts';
import { valueAt } from '../../content/json-paths.ts';
import { quote } from '../../content/message-wording.ts';
import type { Game } from '../../game/game.ts';
import {
  BrokenDefinition,
  checkEarlierRooms,
  checkImportedFiles,
  unloadedIn,
} from '../write/refuse-broken-definitions.ts';
import { convertLevel } from '../write/convert-level.ts';
import type { ImportDestination } from '../write/pending-file-changes.ts';
import {
  levelKeyOf,
  recognise,
  type EarlierImport,
  type MapOrigin,
  type Recognition,
} from '../write/find-earlier-import.ts';
import { WorkBudget } from '../work-budget.ts';
import { objectsOf, type MapLevel } from '../read/level-types-and-geometry.ts';
import { mergeMappings, rememberedCorrections } from './designer-corrections.ts';
import { entryLabel } from '../merge/cell-grid.ts';
import { isSameMap } from '../merge/is-same-map.ts';
import { partsOf, unpackBase } from '../merge/pack-merge-base.ts';
import { earlierVersions } from '../write/write-room-and-sprite.ts';
import type { MapSource } from '../read/read-map-or-sprite-sheet.ts';
import { backgroundOf } from '../write/terrain-tileset.ts';
import { guesser, type Guess } from './guess-level.ts';
import { mappingKeyOf, MARKER, objectMatcher, placeableIn } from './guess-objects.ts';

export interface MapGuesser extends Recognition {
  /** The corrections that this map's tileset is to remember. */
  corrections: Mapping;
  guess: (level: MapLevel, budget: WorkBudget) => Guess;
}

/** How many of a project's levels are compared with their rooms. */
const MOST_COMPARED = 4;
/** An id that no other project has. */
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** Objects whose actor or item has been renamed since the last import, with the id that it has now. */
function renamedIn(game: Game, levels: readonly MapLevel[], { rooms }: EarlierImport): Mapping['objects'] {
  const ids = new Set(placeableIn(game).flatMap(([, some]) => some));
  const match = objectMatcher(game, {});
  const renamed = rooms.flatMap((room) => {
    const lost = unpackBase(valueAt(room.value, ['imported', 'base']))?.things.filter(
      (thing) => !ids.has(entryLabel(thing)),
    );
    const level = lost?.length && levels.find(({ key }) => key === levelKeyOf(room));
    if (!level) return [];
    const now = new Map(partsOf(room.value).things.map((thing) => [thing.importedId, entryLabel(thing)]));
    const objects = new Map(objectsOf(level).map((object) => [object.id, object]));
    return lost.flatMap(({ importedId }) => {
      const [object, id = ''] = [objects.get(String(importedId)), now.get(importedId)];
      return object && ids.has(id) && match(object) === MARKER ? [[mappingKeyOf(object), id] as const] : [];
    });
  });
  return Object.fromEntries(renamed);
}

/** Throws a `BrokenDefinition` if the game has errors that would change the guess or the merge. */
export function mapGuesser(
  destination: ImportDestination,
  game: Game,
  { file, levels }: MapSource,
  origin: MapOrigin,
  given: Mapping,
): MapGuesser {
  checkImportedFiles(destination, origin.from);
  const looksLike = (earlier: EarlierImport): boolean => {
    const budget = new WorkBudget(file);
    const job = { game, destination, budget, background: backgroundOf(levels[0].background), warn: () => {} };
    const guess = guesser(game, rememberedCorrections(destination, earlier.tileset).all, budget);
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
  const memory = rememberedCorrections(destination, earlier?.tileset);

  const unloaded = unloadedIn(destination, game);
  const matchAny = objectMatcher(game, mergeMappings(memory.all, given).objects, unloaded);
  for (const object of unloaded.length > 0 ? levels.flatMap(objectsOf) : []) {
    const id = matchAny(object);
    const broken = unloaded.find((definition) => definition.id === id);
    if (broken) throw new BrokenDefinition(broken.path, `the object ${quote(mappingKeyOf(object))} can't become it`);
  }
  if (earlier) checkEarlierRooms(destination, game, earlier);

  const known = new Set([MARKER, ...placeableIn(game).flatMap(([, ids]) => ids)]);
  const renamed = Object.entries(earlier ? renamedIn(game, levels, earlier) : {});
  const objects = renamed.filter(([key]) => !known.has(memory.own.objects[key]));
  const latest = mergeMappings({ terrain: {}, objects: Object.fromEntries(objects) }, given);
  let last: { budget: WorkBudget; guess: (level: MapLevel) => Guess } | undefined;
  return {
    ...recognition,
    corrections: mergeMappings(memory.own, latest),
    guess(level, budget) {
      if (last?.budget !== budget) last = { budget, guess: guesser(game, mergeMappings(memory.all, latest), budget) };
      return last.guess(level);
    },
  };
}
