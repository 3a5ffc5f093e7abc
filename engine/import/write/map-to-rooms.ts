/** Turns a map's levels into rooms, or merges them into the rooms that it made before. */
import type { Mapping } from '../../../schemas/import-metadata.ts';
import { own } from '../../content/json-paths.ts';
import { listed, quote } from '../../content/message-wording.ts';
import type { Game } from '../../game/game.ts';
import { convertLevel } from './convert-level.ts';
import type { ImportDestination } from './pending-file-changes.ts';
import { levelKeyOf, type MapOrigin } from './find-earlier-import.ts';
import { WorkBudget } from '../work-budget.ts';
import { mapGuesser } from '../guess/set-up-map-guess.ts';
import { mappingKeyOf, MARKER } from '../guess/guess-objects.ts';
import { decider, type ImportClash, type ClashChoices } from '../merge/clashes.ts';
import { fileStem } from '../read/source-file-reader.ts';
import { writeRoom, type RoomJob } from './write-room-and-sprite.ts';
import type { MapSource } from '../read/read-map-or-sprite-sheet.ts';
import { backgroundOf, tilesetFields } from './terrain-tileset.ts';
import type { ImportWarnings } from '../warnings.ts';

/** A room that was made or updated. Its figures describe the source. */
export interface ImportedRoom {
  id: string;
  name: string;
  width: number;
  height: number;
  tileSize: number;
  filledCells: number;
  objects: number;
  things: number;
  markers: number;
  updated: boolean;
}

export interface MapOptions {
  origin: MapOrigin;
  corrections: Mapping;
  choices: ClashChoices;
  warnings: ImportWarnings;
  onProgress: (text: string) => void;
}

export interface PlacedMap {
  rooms: ImportedRoom[];
  /** The guess with its corrections, in the form that corrections take. */
  mapping: Mapping;
  clashes: ImportClash[];
  /** A room from each earlier map of the same file name, where the path can't tell whether this is that map. */
  namesakes: string[];
  /** Which of those it was taken for. */
  continues?: string;
}

function unusedIn(corrections: Mapping, { terrain, objects }: Mapping): string[] {
  const names = new Set(Object.keys(objects).flatMap((key) => [key, ...key.split('/')]));
  return [
    ...Object.keys(corrections.terrain).filter(
      (key) => !Object.hasOwn(terrain, key) && corrections.terrain[key] !== 'none',
    ),
    ...Object.keys(corrections.objects).filter((key) => !names.has(key)),
  ];
}

export function placeMap(
  destination: ImportDestination,
  game: Game,
  source: MapSource,
  options: MapOptions,
): PlacedMap {
  const { file, levels } = source;
  const warn = (message: string): void => options.warnings.add(file, message);
  let doing = `Guessing at ${file}`;
  const budget = new WorkBudget(file, () => options.onProgress(doing));
  options.onProgress(doing);
  const { from, earlier, namesakes, corrections, guess } = mapGuesser(
    destination,
    game,
    source,
    options.origin,
    options.corrections,
  );
  const tileset = earlier?.tileset?.id ?? destination.idFor(fileStem(file), ['tilesets/*.json']);
  const { background } = levels[0];
  const clashes: ImportClash[] = [];
  const decideIn: RoomJob['decideIn'] = (path) => decider(path, options.choices, clashes);
  const job = {
    game,
    destination,
    budget,
    from,
    tileset,
    background: backgroundOf(background),
    warn,
    decideIn,
    onProgress: options.onProgress,
  };

  const waiting = [...(earlier?.rooms ?? [])];
  const [terrain, objects] = [new Map<string, Mapping['terrain'][string]>(), new Map<string, string>()];
  const unmatched = new Set<string>();
  let hasArt = false;
  const rooms = levels.map((level, number): ImportedRoom => {
    doing = `Making a room of ${level.name}${levels.length > 1 ? `, ${number + 1} of ${levels.length}` : ''}`;
    options.onProgress(doing);
    const guessed = guess(level, budget);
    for (const { key, meaning } of guessed.terrain.choices)
      if (meaning !== 'none' || (!key.startsWith('tile:') && !terrain.has(key))) terrain.set(key, meaning);
    for (const [object, id] of guessed.matches) {
      objects.set(mappingKeyOf(object), id);
      if (id === MARKER && !guessed.terrain.shapes.has(object)) unmatched.add(quote(mappingKeyOf(object)));
    }
    const { name, width, height, tileWidth: tileSize, tileHeight, filledCells } = level;
    if (tileSize !== tileHeight)
      warn(`tiles of ${tileSize} × ${tileHeight} pixels are stretched to the game's square cells.`);
    const made = convertLevel(job, level, guessed);
    const { things, markers, layers } = made.parts;
    hasArt ||= layers.length > 0;
    const index = waiting.findIndex((room) => levelKeyOf(room) === level.key);
    const id = writeRoom(job, level, made, index < 0 ? undefined : waiting.splice(index, 1)[0]);
    const counts = { objects: guessed.matches.size, things: things.length, markers: markers.length };
    return { id, name, width, height, tileSize, filledCells, ...counts, updated: index >= 0 };
  });
  const mapping = { terrain: Object.fromEntries(terrain), objects: Object.fromEntries(objects) };

  if (!earlier && namesakes.length > 0 && options.origin.updates === undefined)
    warn(
      `the room ${quote(namesakes[0])} came from a file of this name. This map is unlike it, so it is left as it is.`,
    );
  if (unmatched.size > 0)
    warn(`these match nothing in the game, and are kept as markers: ${listed([...unmatched], 'and')}.`);
  for (const { id } of waiting) warn(`the room ${quote(id)} matches no level in this file now, and is left as it is.`);
  if (![...terrain.values()].some((meaning) => meaning !== 'none' && meaning !== 'open'))
    warn(
      'nothing tells where the walls are, so every cell is open. Say which layers or tiles are solid in the mapping.',
    );
  const unused = unusedIn(options.corrections, mapping);
  if (unused.length > 0) warn(`the mapping names ${listed(unused.map(quote), 'and')}, which this map does not use.`);

  const path = earlier?.tileset?.path ?? `tilesets/${tileset}.json`;
  const map = { name: fileStem(file), background, hasArt, imported: { from, ...corrections } };
  destination.set(path, tilesetFields(game, earlier?.tileset?.value, map, decideIn(path)));
  // A room that no level matches must still be found with the others if its level comes back.
  for (const room of waiting)
    if (earlier?.from !== from)
      destination.set(room.path, { imported: { ...(own(room.value, 'imported') as object), from } });
  return { rooms, mapping, clashes, namesakes, continues: earlier?.rooms.at(0)?.id };
}
