/** The other files that name places in a room: its playtests, and the rooms that inherit its terrain. */
import { readValue, setValue } from '../../engine/content/edit.ts';
import { own, valueAt, type Path } from '../../engine/content/json.ts';
import { definitionAt, pathOf } from '../../engine/content/paths.ts';
import { schemaOf, sitesIn } from '../../engine/content/walk.ts';
import type { Game } from '../../engine/game/game.ts';
import type { Place } from '../../schemas/fields.ts';
import { lineageOf, writtenIn, type Texts } from '../forms/spot.ts';
import { inheritedField } from '../store/written.ts';
import { isPlace, MOST_SINGLE_CHANGES } from './sketch-text.ts';
import { same } from './sketch.ts';

function hasTerrainOf(texts: Texts, room: unknown, source: string): boolean {
  if (typeof room !== 'string') return false;
  const line = lineageOf(texts, pathOf('rooms', room.normalize('NFC')));
  return line.find((file) => file === source || own(writtenIn(texts, file), 'terrain') !== undefined) === source;
}

/** The places of a file that lie in the room. */
function placesIn(texts: Texts, game: Game, file: string, source: string): Path[] {
  const { kind, id } = definitionAt(file) ?? {};
  if (file === source || (kind !== 'rooms' && kind !== 'playtests')) return [];
  const named = kind === 'rooms' ? id : inheritedField(texts, file, 'room');
  const floor = named === undefined && (inheritedField(texts, file, 'floor') ?? game.settings.firstFloor);
  const room = typeof floor === 'string' ? game.floors.get(floor)?.rooms[0]?.room : named;
  if (!hasTerrainOf(texts, room, source)) return [];
  return (
    sitesIn(schemaOf(kind), writtenIn(texts, file))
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
    return !same(place, to) && Object.assign(place, to);
  });
  const inputs = moved.filter(([field]) => field === 'inputs');
  const set =
    inputs.length > MOST_SINGLE_CHANGES ? [['inputs'], ...moved.filter(([field]) => field !== 'inputs')] : moved;
  return set.reduce((soFar, path) => setValue(soFar, path, valueAt(written, path)), text);
}

/** The new texts of the files whose places move as the room in `source` is resized. */
export function followersOf(
  texts: Texts,
  game: Game,
  source: string,
  follow: (place: Place) => Place,
): [string, string][] {
  return [...texts].flatMap(([file, text]): [string, string][] => {
    const paths = placesIn(texts, game, file, source);
    const after = paths.length > 0 ? followed(text, paths, follow) : text;
    return after === text ? [] : [[file, after]];
  });
}
