/** Turns a map's levels into rooms, or updates the rooms that it made before. */
import { MEANINGS, type Mapping } from '../../schemas/imported.ts';
import { formatValue } from '../content/format.ts';
import { entriesOf, own, valueAt } from '../content/json.ts';
import { listed, quote } from '../content/wording.ts';
import type { Game } from '../game/game.ts';
import { parseColour } from '../picture/picture.ts';
import { artOf } from './art/bake.ts';
import { roomArt } from './art/layers.ts';
import type { Destination } from './destination.ts';
import { Effort } from './effort.ts';
import { guesser, type Guess } from './guess/guess.ts';
import { keyOf, MARKER } from './guess/objects.ts';
import { plainCut } from './images.ts';
import { boxed, rowsOf, still, type ArtLayer, type Level } from './level.ts';
import { madeFrom, merged, remembered, type Origin } from './mapping.ts';
import { stemOf } from './reader.ts';
import type { MapSource } from './source.ts';
import { populate } from './things.ts';
import { backgroundOf, TERRAINS, tilesetFields } from './tileset.ts';
import { propertiesCalled, type Warnings } from './warnings.ts';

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

interface Job {
  game: Game;
  destination: Destination;
  effort: Effort;
  from: string;
  tileset: string;
  /** The tileset's. A level with another gets a layer of its own colour. */
  background: string;
  warn: (message: string) => void;
}

interface Earlier {
  id: string;
  path: string;
  value: unknown;
  /** The sprite of its imported layers, and whether another room has come to use that too. */
  sprite?: string;
  sharesSprite: boolean;
}

const CHARACTERS = MEANINGS.map((meaning) => TERRAINS[meaning === 'none' ? 'open' : meaning].character);

function listAt(value: unknown, key: string): unknown[] {
  return entriesOf(own(value, key)).map(([, entry]) => entry);
}

function backdropOf(level: Level, background: string): ArtLayer[] {
  const colour = backgroundOf(level.background);
  if (colour === background) return [];
  const { width, height, tileWidth, tileHeight } = level;
  const stamp = still(plainCut(parseColour(colour)), boxed({ x: 0, y: 0, width: tileWidth, height: tileHeight }));
  const each: ArtLayer['each'] = (put) => {
    for (let row = 0; row < height; row++)
      for (let column = 0; column < width; column++) put(stamp, column * tileWidth, row * tileHeight);
  };
  return [{ name: 'Background colour', each }];
}

function placeLevel(job: Job, level: Level, guess: Guess, earlier?: Earlier): ImportedRoom & { hasArt: boolean } {
  const { game, destination, warn } = job;
  const id = earlier?.id ?? destination.idFor(level.name, ['rooms/*.json']);
  const ownThings = listAt(earlier?.value, 'things').filter((thing) => own(thing, 'imported') !== true);
  const ownLayers = listAt(earlier?.value, 'layers').filter(
    (layer) => !earlier?.sprite || own(layer, 'sprite') !== earlier.sprite,
  );
  const names = ownThings.map((thing) => own(thing, 'name'));
  const { things, markers, start, replaced } = populate(game, level, guess, names, warn);
  for (const lost of propertiesCalled([...level.properties.keys()]))
    warn(`not carried over from ${quote(level.name)}: ${lost}.`);

  const drawn = [...backdropOf(level, job.background), ...artOf(level, (object) => !replaced.has(object))];
  const art = roomArt(level, drawn, game.settings.tileSize, job.effort);
  let sprite = earlier?.sharesSprite ? undefined : earlier?.sprite;
  if (art) {
    sprite ??= destination.idFor(`${id}-tiles`, ['sprites/*.json', 'sprites/*.png']);
    destination.write(`sprites/${sprite}.json`, formatValue({ image: `${sprite}.png`, ...art.sprite }));
    destination.write(`sprites/${sprite}.png`, art.png);
  }
  const orNone = (list: unknown[]): unknown => (list.length > 0 ? list : undefined);
  destination.set(earlier?.path ?? `rooms/${id}.json`, {
    ...(!earlier && { name: level.name, tileset: job.tileset }),
    imported: { from: job.from, level: level.key, sprite },
    ...(start && { start }),
    terrain: rowsOf(level, (cell) => CHARACTERS[guess.terrain.cells[cell]]),
    things: orNone([...things, ...ownThings]),
    markers: orNone(markers),
    layers: orNone([...(art?.layers ?? []).map(({ name, ...rest }) => ({ name, sprite, ...rest })), ...ownLayers]),
  });
  const { name, width, height, tileWidth: tileSize, filledCells } = level;
  const counts = { objects: guess.matches.size, things: things.length, markers: markers.length };
  return {
    id,
    name,
    width,
    height,
    tileSize,
    filledCells,
    ...counts,
    updated: earlier !== undefined,
    hasArt: art !== undefined,
  };
}

function earlierRooms(destination: Destination, origin: Origin): Earlier[] {
  const spriteOf = (value: unknown): unknown => valueAt(value, ['imported', 'sprite']);
  const all = destination.imported('rooms');
  const users = new Map<unknown, number>();
  for (const { value } of all) users.set(spriteOf(value), (users.get(spriteOf(value)) ?? 0) + 1);
  // A copy of a room has a longer id than the room itself, which is the one to update.
  return madeFrom(all, origin)
    .sort((a, b) => a.id.length - b.id.length)
    .map((room) => {
      const sprite = spriteOf(room.value);
      const isId = typeof sprite === 'string' && /^[^/\\.]+$/.test(sprite);
      return { ...room, sprite: isId ? sprite : undefined, sharesSprite: users.get(sprite) !== 1 };
    });
}

/** Gives the rooms, and the whole mapping that was used: the guess with its corrections. */
export function placeMap(
  destination: Destination,
  game: Game,
  { file, levels }: MapSource,
  { origin, corrections, warnings }: { origin: Origin; corrections: Mapping; warnings: Warnings },
): { rooms: ImportedRoom[]; mapping: Mapping } {
  const effort = new Effort(file);
  const warn = (message: string): void => warnings.add(file, message);
  const memory = remembered(destination, origin);
  const guess = guesser(game, merged(memory.all, corrections), effort);
  const earlierTileset = madeFrom(destination.imported('tilesets'), origin).at(0);
  const tileset = earlierTileset?.id ?? destination.idFor(stemOf(file), ['tilesets/*.json']);
  const { background } = levels[0];
  // A dropped file's path is only the end of the one that the command line gave.
  const known = valueAt(earlierTileset?.value, ['imported', 'from']);
  const from = typeof known === 'string' && known.endsWith(`/${origin.from}`) ? known : origin.from;
  const job = { game, destination, effort, from, tileset, background: backgroundOf(background), warn };

  const waiting = earlierRooms(destination, origin);
  const [terrain, objects] = [new Map<string, Mapping['terrain'][string]>(), new Map<string, string>()];
  const unmatched = new Set<string>();
  const placed = levels.map((level) => {
    const index = waiting.findIndex(({ value }) => valueAt(value, ['imported', 'level']) === level.key);
    const guessed = guess(level);
    for (const { key, meaning } of guessed.terrain.choices)
      if (meaning !== 'none' || (!key.startsWith('tile:') && !terrain.has(key))) terrain.set(key, meaning);
    for (const [object, id] of guessed.matches) {
      objects.set(keyOf(object), id);
      if (id === MARKER && !guessed.terrain.shapes.has(object)) unmatched.add(quote(keyOf(object)));
    }
    if (level.tileWidth !== level.tileHeight)
      warn(`tiles of ${level.tileWidth} × ${level.tileHeight} pixels are stretched to the game's square cells.`);
    return placeLevel(job, level, guessed, index < 0 ? undefined : waiting.splice(index, 1)[0]);
  });
  if (unmatched.size > 0)
    warn(`these match nothing in the game, and are kept as markers: ${listed([...unmatched], 'and')}.`);
  for (const { id } of waiting) warn(`the room ${quote(id)} matches no level in this file now, and is left as it is.`);
  if (![...terrain.values()].some((meaning) => meaning !== 'none' && meaning !== 'open'))
    warn(
      'nothing tells where the walls are, so every cell is open. Say which layers or tiles are solid in the mapping.',
    );
  const strangers = [
    ...Object.keys(corrections.terrain).filter((key) => !terrain.has(key) && corrections.terrain[key] !== 'none'),
    ...Object.keys(corrections.objects).filter(
      (key) => !objects.has(key) && ![...objects.keys()].some((whole) => whole.split('/').includes(key)),
    ),
  ];
  if (strangers.length > 0)
    warn(`the mapping names ${listed(strangers.map(quote), 'and')}, which this map does not use.`);

  const imported = { from, ...merged(memory.own, corrections) };
  const map = { name: stemOf(file), background, hasArt: placed.some(({ hasArt }) => hasArt), imported };
  destination.set(earlierTileset?.path ?? `tilesets/${tileset}.json`, tilesetFields(game, earlierTileset?.value, map));
  return {
    rooms: placed.map(({ hasArt: _hasArt, ...room }) => room),
    mapping: { terrain: Object.fromEntries(terrain), objects: Object.fromEntries(objects) },
  };
}
