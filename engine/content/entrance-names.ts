/** The names that an exit's `entrance` may have. */
import { isKind, type Definition } from './build-definition.ts';
import { valueAt, type Path } from './json-paths.ts';
import { floorsOf, thingNamesOf, type NamesInScope } from './names-in-scope.ts';
import type { GameLookup } from './tracked-game-lookup.ts';

/** The floor that is named beside an `entrance`, in a placement or in an action. */
export function floorBeside({ value }: Definition, path: Path): string | undefined {
  const [leadsTo, floor] = ['leadsTo', 'floor'].map((key) => valueAt(value, [...path.slice(0, -1), key]));
  return [leadsTo, floor].find((id) => typeof id === 'string');
}

function roomsOf(floor: Definition<'floors'> | undefined, lookup: GameLookup): (Definition<'rooms'> | undefined)[] {
  if (!floor) return [undefined];
  if (floor.value.generate) return lookup.all('rooms').filter((room) => room?.value.pools.includes(floor.id) ?? true);
  return floor.value.rooms.map(({ room }) => lookup.get('rooms', room));
}

/** Those of the floor that it names, or else of the floors that its room is on. An actor may be on any. */
export function entranceNamesAt(definition: Definition, path: Path, lookup: GameLookup): NamesInScope {
  const named = floorBeside(definition, path);
  const own = named === undefined && isKind(definition, 'rooms', 'playtests') ? [definition] : [];
  const floors = named === undefined ? floorsOf(definition, lookup) : [lookup.get('floors', named)];
  const rooms = floors.length > 0 ? floors.flatMap((floor) => roomsOf(floor, lookup)) : lookup.all('rooms');
  const names = [...own, ...rooms].map((room) => room && thingNamesOf(room, lookup));
  return names.includes(undefined) ? undefined : [...new Set(names.flatMap((some) => some ?? []))];
}
