/** When a room's cells move, so do the places that other files name in it: its playtests, and rooms with its terrain. */
import type { Place } from '../../schemas/fields.ts';
import type { Game } from '../game/game.ts';
import { fileWithAncestors } from './follow-extends.ts';
import { readValue, setValue } from './edit-json-text.ts';
import { own, valueAt, type Path } from './json-paths.ts';
import { definitionAt, pathOf } from './classify-file-paths.ts';
import { schemaOf, sitesIn } from './walk-schema.ts';

/** The text of a game's files, and what one of them holds as written. */
export interface WrittenFiles {
  texts: ReadonlyMap<string, string>;
  read: (file: string) => unknown;
}

/** Past this many changes to a list, it is quicker to write the whole list. */
const MOST_SINGLE_CHANGES = 12;

export function isPlace(value: unknown): value is Place {
  return Array.isArray(value) && value.length === 2 && value.every((along) => typeof along === 'number');
}

function hasTerrainOf({ texts, read }: WrittenFiles, room: unknown, source: string): boolean {
  if (typeof room !== 'string') return false;
  const line = fileWithAncestors(texts, pathOf('rooms', room.normalize('NFC')), read);
  return line.find((file) => file === source || own(read(file), 'terrain') !== undefined) === source;
}

/** The places of a file that lie in the room. */
function placesIn(files: WrittenFiles, game: Game, file: string, source: string): Path[] {
  const { kind, id } = definitionAt(file) ?? {};
  if (file === source || (kind !== 'rooms' && kind !== 'playtests')) return [];
  const inherited = (key: string): unknown =>
    fileWithAncestors(files.texts, file, files.read)
      .map((path) => own(files.read(path), key))
      .find((field) => field !== undefined) ?? undefined;
  const named = kind === 'rooms' ? id : inherited('room');
  const floor = named === undefined && (inherited('floor') ?? game.settings.firstFloor);
  const room = typeof floor === 'string' ? game.floors.get(floor)?.rooms[0]?.room : named;
  if (!hasTerrainOf(files, room, source)) return [];
  return (
    sitesIn(schemaOf(kind), files.read(file))
      .filter(({ schema, value }) => schema.field?.is === 'place' && isPlace(value))
      .map(({ path }) => path)
      // A run through a whole floor aims in many rooms.
      .filter(([field]) => named !== undefined || field !== 'inputs')
  );
}

function followed(text: string, paths: Path[], follow: (place: Place) => Place): string {
  const written = structuredClone(readValue(text));
  const moved = paths.filter((path) => {
    const place = valueAt(written, path) as Place;
    const to = follow(place).map((along) => Number(along.toFixed(6)));
    return to.some((along, axis) => along !== place[axis]) && Object.assign(place, to);
  });
  const inputs = moved.filter(([field]) => field === 'inputs');
  const set =
    inputs.length > MOST_SINGLE_CHANGES ? [['inputs'], ...moved.filter(([field]) => field !== 'inputs')] : moved;
  return set.reduce((soFar, path) => setValue(soFar, path, valueAt(written, path)), text);
}

/** The new texts of the files whose places move as the room in `source` is resized. */
export function withPlacesMoved(
  files: WrittenFiles,
  game: Game,
  source: string,
  follow: (place: Place) => Place,
): [string, string][] {
  return [...files.texts].flatMap(([file, text]): [string, string][] => {
    const paths = placesIn(files, game, file, source);
    const after = paths.length > 0 ? followed(text, paths, follow) : text;
    return after === text ? [] : [[file, after]];
  });
}
