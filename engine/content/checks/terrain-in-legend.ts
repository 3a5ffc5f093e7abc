import type { Room } from '../../../schemas/room.ts';
import { isCertain, type Definition } from '../build-definition.ts';
import type { Path } from '../json-paths.ts';
import type { GameLookup } from '../tracked-game-lookup.ts';
import type { ValueProblem } from '../problem.ts';
import { floorsOf, keysAt, roomIn } from '../names-in-scope.ts';
import { listed, quote } from '../message-wording.ts';
import { strangeCharacters } from './rectangular-grids.ts';

const BASICS = ['#', '.'];

/** Each character of a room's terrain is in the legend of every tileset that the room may be played with. */
export function* checkTerrain(definition: Definition, lookup: GameLookup): Iterable<ValueProblem> {
  const within = roomIn(definition);
  if (!within) return;
  const blamed = new Set<string>();
  for (const tileset of tilesetsOf(definition, within, lookup)) {
    const legend = tileset ? keysAt(tileset, ['legend'], tileset.value.legend) : [];
    if (!legend) continue;
    const known = [...new Set([...BASICS, ...legend])];
    yield* strangeCharacters(
      within.room.terrain,
      [...within.path, 'terrain'],
      new Set([...known, ...blamed]),
      (character) => {
        blamed.add(character);
        return tileset
          ? `${quote(character)} is not in the legend of the tileset ${quote(tileset.id)}, which has ${listed(known.map(quote), 'and')}.`
          : `${quote(character)} means nothing without a tileset: only "#" and "." do. Name one in "tileset".`;
      },
    );
  }
}

/** The room's own tileset, or else that of each of its floors, or the game's. Null stands for having none. */
export function tilesetsOf(
  definition: Definition,
  { room, path }: { room: Room; path: Path },
  lookup: GameLookup,
): (Definition<'tilesets'> | null)[] {
  if (!isCertain(definition, [...path, 'tileset'])) return [];
  const named = (id: string): Definition<'tilesets'>[] => [lookup.get('tilesets', id) ?? []].flat();
  if (room.tileset !== undefined) return named(room.tileset);
  if (!isCertain(definition, ['pools'])) return [];

  const from = (holder: Definition<'floors' | 'game'> | undefined): (Definition<'tilesets'> | null)[] => {
    if (!holder || !isCertain(holder, ['tileset'])) return [];
    if (holder.value.tileset !== undefined) return named(holder.value.tileset);
    return holder.kind === 'game' ? [null] : from(lookup.get('game', 'game'));
  };
  const floors = floorsOf(definition, lookup);
  return [...new Set(floors.length > 0 ? floors.flatMap(from) : from(lookup.get('game', 'game')))];
}
