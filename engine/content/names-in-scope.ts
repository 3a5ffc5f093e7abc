/** The names that can be used at a place in a definition. They are undefined when another problem makes them unknown. */
import type { Settings } from '../../schemas/game.ts';
import { THING_KINDS } from '../../schemas/kinds.ts';
import type { Placement, Room } from '../../schemas/room.ts';
import { controlsOf, poolsOf, statsOf } from '../game/list-stats-and-controls.ts';
import { isCertain, isKind, type Definition } from './build-definition.ts';
import { valueAt, type Path } from './json-paths.ts';
import type { GameLookup } from './tracked-game-lookup.ts';

export type NamesInScope = readonly string[] | undefined;

/** The vocabularies that game.json declares, each with the field that declares it. */
export const DECLARED_IN = {
  stat: 'stats',
  pool: 'stats',
  slot: 'slots',
  control: 'controls',
  rarity: 'rarities',
  gameVar: 'gameVars',
} as const;
export type GameVocabulary = keyof typeof DECLARED_IN;

export function gameWords(settings: Settings, of: GameVocabulary): string[] {
  switch (of) {
    case 'stat':
      return statsOf(settings);
    case 'pool':
      return [...poolsOf(settings).keys()];
    case 'control':
      return [...controlsOf(settings).keys()];
    case 'slot':
    case 'rarity':
    case 'gameVar':
      return Object.keys(settings[DECLARED_IN[of]] ?? {});
  }
}

export function declaredNames(lookup: GameLookup, of: GameVocabulary): NamesInScope {
  const game = lookup.get('game', 'game');
  return game && isCertain(game, [DECLARED_IN[of]]) ? gameWords(game.value, of) : undefined;
}

/** The room that a definition is, or that a playtest writes in place. */
export function roomIn(definition: Definition): { room: Room; path: Path } | undefined {
  if (isKind(definition, 'rooms')) return { room: definition.value, path: [] };
  const room = isKind(definition, 'playtests') ? definition.value.room : undefined;
  return typeof room === 'object' ? { room, path: ['room'] } : undefined;
}

/** Every thing that a room or a playtest places. */
export function placementsIn(definition: Definition): { thing: Placement; path: Path }[] {
  const within = roomIn(definition);
  const at = (things: Placement[], path: Path): { thing: Placement; path: Path }[] =>
    things.map((thing, index) => ({ thing, path: [...path, 'things', index] }));
  return [
    ...(within ? at(within.room.things, within.path) : []),
    ...(isKind(definition, 'playtests') ? at(definition.value.things, []) : []),
  ];
}

/** The keys of one of a definition's maps. */
export function keysAt(definition: Definition, path: Path, map: object): NamesInScope {
  const hidden =
    !definition.whole || definition.invalid.some((invalid) => invalid.every((key, index) => key === path[index]));
  return hidden ? undefined : Object.keys(map);
}

export function variablesOf(definition: Definition): NamesInScope {
  const { room, path = [] } = roomIn(definition) ?? {};
  const owner = room ?? definition.value;
  return 'vars' in owner ? keysAt(definition, [...path, 'vars'], owner.vars) : [];
}

/** The states of every actor, any of which an action may be aimed at. */
export function statesOf(lookup: GameLookup): NamesInScope {
  const actors = THING_KINDS.flatMap((kind) => lookup.all(kind));
  const names = actors.map((actor) => actor && keysAt(actor, ['states'], actor.value.states ?? {}));
  return names.includes(undefined) ? undefined : [...new Set(names.flatMap((some) => some ?? []))];
}

/** An actor's own states, if the word at this path can only be one of them. */
export function ownStatesAt(definition: Definition, path: Path): NamesInScope {
  if (!isKind(definition, ...THING_KINDS)) return undefined;
  const isOwn = path.at(-1) === 'to' || valueAt(definition.value, [...path.slice(0, -1), 'to']) === 'self';
  return isOwn ? keysAt(definition, ['states'], definition.value.states ?? {}) : undefined;
}

/** The named things of a room, or of a playtest and the room that it starts in. */
export function thingNamesOf(definition: Definition, lookup: GameLookup): NamesInScope {
  const hidesName = (path: Path): boolean =>
    (path[0] === 'room' && path.length === 1) ||
    [path.at(-1), path.at(-2)].includes('things') ||
    (path.at(-3) === 'things' && path.at(-1) === 'name');
  if (!definition.whole || definition.invalid.some(hidesName)) return undefined;
  const names = placementsIn(definition).flatMap(({ thing }) => thing.name ?? []);
  const roomId = isKind(definition, 'playtests') ? startingRoomId(definition, lookup) : undefined;
  if (roomId === undefined) return names;
  const room = lookup.get('rooms', roomId);
  const more = room && thingNamesOf(room, lookup);
  return more && [...names, ...more];
}

/** The room of the game that a playtest starts in, unless that is written in place or generated. */
export function startingRoomId(
  { value: { room, floor } }: Definition<'playtests'>,
  lookup: GameLookup,
): string | undefined {
  if (room !== undefined) return typeof room === 'string' ? room : undefined;
  return lookup.get('floors', floor ?? lookup.get('game', 'game')?.value.firstFloor)?.value.rooms.at(0)?.room;
}

/** The frames and animations of a sprite, either of which may be a tile. */
export function tileNamesOf(sprite: Definition<'sprites'> | undefined): NamesInScope {
  const frames = sprite && keysAt(sprite, ['frames'], sprite.value.frames);
  const animations = sprite && keysAt(sprite, ['animations'], sprite.value.animations);
  return frames && animations && [...frames, ...animations];
}

/** The floors that hold a room or may generate it. For a playtest's own room, the floor that the playtest names. */
export function floorsOf(definition: Definition, lookup: GameLookup): (Definition<'floors'> | undefined)[] {
  if (isKind(definition, 'playtests'))
    return definition.value.floor === undefined ? [] : [lookup.get('floors', definition.value.floor)];
  if (!isKind(definition, 'rooms')) return [];
  const { byRoom, uncertain } = indexOf(lookup.all('floors'));
  const holders = [...(byRoom.get(definition.id) ?? []), ...uncertain];
  return [...new Set([...holders, ...definition.value.pools.map((id) => lookup.get('floors', id))])];
}

type Floors = readonly (Definition<'floors'> | undefined)[];

/** `uncertain` are the floors whose rooms cannot be read, and so may hold any room. */
interface FloorIndex {
  byRoom: Map<string, Floors>;
  uncertain: Floors;
}

const indexes = new WeakMap<Floors, FloorIndex>();

function indexOf(floors: Floors): FloorIndex {
  const known = indexes.get(floors);
  if (known) return known;
  const byRoom = new Map<string, Floors>();
  for (const floor of floors)
    for (const { room } of floor?.value.rooms ?? []) byRoom.set(room, [...(byRoom.get(room) ?? []), floor]);
  const index = { byRoom, uncertain: [...new Set(floors.filter((floor) => !floor || !isCertain(floor, ['rooms'])))] };
  indexes.set(floors, index);
  return index;
}
