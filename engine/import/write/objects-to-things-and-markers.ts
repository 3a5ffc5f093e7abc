/** A level's objects as a room's things, markers and start. */
import { NAME_PATTERN, RESERVED_NAMES, type Place } from '../../../schemas/fields.ts';
import { MEANINGS } from '../../../schemas/import-metadata.ts';
import type { JsonObject } from '../../content/json-paths.ts';
import { listed, quote } from '../../content/message-wording.ts';
import type { Game } from '../../game/game.ts';
import type { Guess } from '../guess/guess-level.ts';
import { mappingKeyOf, MARKER, START } from '../guess/guess-objects.ts';
import { boundsOfPoints, type MapLevel, type LevelObject, type PixelPoint } from '../read/level-types-and-geometry.ts';
import { COUNTED } from '../merge/match-things-and-layers.ts';
import { propertiesCalled } from '../warnings.ts';

export interface PlacedObjects {
  things: JsonObject[];
  markers: JsonObject[];
  start?: Place;
  /** The objects whose own picture gives way to something of the game's. */
  replaced: Set<LevelObject>;
}

const NAME = new RegExp(NAME_PATTERN, 'u');
const NOT_NAMES = [...RESERVED_NAMES, 'true', 'false', 'null', 'this', 'Infinity'];

function rounded(value: number): number {
  return Math.round(value * 100) / 100 + 0;
}

function placeOf(level: MapLevel, [x, y]: PixelPoint): Place {
  return [rounded(x / level.tileWidth - 0.5), rounded(y / level.tileHeight - 0.5)];
}

function isInside(level: MapLevel, [column, row]: Place): boolean {
  return column >= -0.5 && row >= -0.5 && column <= level.width - 0.5 && row <= level.height - 0.5;
}

export function middleOfObject(level: MapLevel, { outline }: LevelObject): Place {
  const { x, y, width, height } = boundsOfPoints(outline);
  return placeOf(level, [x + width / 2, y + height / 2]);
}

/** Seen from the side, a thing stands where its object's feet were, and on the ground rather than in it. */
function standingPlace(level: MapLevel, object: LevelObject, { terrain }: Guess, side: boolean): Place {
  const [column, middle] = object.shape === 'line' ? placeOf(level, object.outline[0]) : middleOfObject(level, object);
  if (!side) return [column, middle];
  const tall = object.shape === 'line' ? 0 : boundsOfPoints(object.outline).height / level.tileHeight;
  const row = rounded(middle + Math.max(0, tall - 1) / 2);
  const isSolid = (line: number): boolean =>
    MEANINGS[terrain.cells[line * level.width + Math.round(column)]] === 'solid';
  return [column, isSolid(Math.round(row)) && !isSolid(Math.round(row) - 1) ? Math.round(row) - 1 : row];
}

function isTurned({ shape, outline: [first, second] }: LevelObject): boolean {
  return (shape === 'box' || shape === 'tile') && first[1] !== second[1];
}

function markerOf(level: MapLevel, object: LevelObject): JsonObject {
  const { type, name, hints, layer, shape, outline, path, properties } = object;
  const { width, height } = boundsOfPoints(outline);
  const points = shape === 'line' || shape === 'polygon' ? outline : path;
  return {
    label:
      [...new Set([type, name])].filter(Boolean).join(': ') || properties.get('text') || hints[0] || layer || shape,
    at: middleOfObject(level, object),
    ...(shape !== 'point' && { size: [rounded(width / level.tileWidth), rounded(height / level.tileHeight)] }),
    ...(points.length > 0 && { points: points.map((point) => placeOf(level, point)) }),
    ...(properties.size > 0 && { properties: Object.fromEntries(properties) }),
  };
}

/** A property becomes the stat or variable of its name, or the thing's words. The others are given back as lost. */
function fieldsOf(game: Game, id: string, { properties }: LevelObject): { fields: JsonObject; lost: string[] } {
  const actor = game.actors.get(id);
  const numbers: Record<string, Record<string, number>> = {};
  const fields: JsonObject = {};
  const lost: string[] = [];
  for (const [property, written] of properties) {
    const value = /^(true|false)$/.test(written) ? Number(written === 'true') : Number(written.trim() || NaN);
    const among = (names: object = {}): string | undefined =>
      Object.keys(names).find((name) => name.toLowerCase() === property.toLowerCase());
    const [stat, variable] = [among(actor?.stats), among(actor?.vars)];
    if (stat && value >= 0 && Number.isFinite(value)) (numbers.stats ??= {})[stat] = value;
    else if (variable && Number.isFinite(value)) (numbers.vars ??= {})[variable] = value;
    else if (actor && /^(text|message)$/i.test(property)) fields.text = written;
    else lost.push(property);
  }
  return { fields: { ...numbers, ...fields }, lost };
}

/** An object with no id in its map, or with one that is taken, is counted instead. */
function importedIds(objects: readonly LevelObject[]): Map<LevelObject, string> {
  const taken = new Set(['']);
  return new Map(
    objects.map((object, index) => {
      const id = taken.has(object.id) ? `${COUNTED}${index + 1}` : object.id;
      taken.add(id);
      return [object, id];
    }),
  );
}

export function placeObjects(
  game: Game,
  level: MapLevel,
  guess: Guess,
  warn: (message: string) => void,
): PlacedObjects {
  const population: PlacedObjects = { things: [], markers: [], replaced: new Set() };
  const placed = new Map<LevelObject, JsonObject>();
  const taken = new Set<string>(NOT_NAMES);
  const ids = importedIds([...guess.matches.keys()]);
  const loses = (object: LevelObject, what: string[]): void => {
    if (what.length > 0) warn(`not carried over from ${quote(mappingKeyOf(object))}: ${listed(what, 'and')}.`);
  };
  const linkable = new Set(
    [...guess.matches].flatMap(([object, id]) => (id === MARKER || id === START ? [] : object.id)),
  );

  for (const [object, id] of guess.matches) {
    const at = standingPlace(level, object, guess, game.side);
    const isOutside = id !== MARKER && !isInside(level, at);
    const isSpare = id === START && population.start !== undefined;
    if (isOutside || isSpare)
      warn(
        `${quote(mappingKeyOf(object))} is ${isOutside ? 'outside the room' : 'a second start'}, so it is kept as a marker.`,
      );
    if (id === MARKER || isOutside || isSpare) {
      // A bare box that became terrain has nothing more to tell.
      const isBare = object.shape === 'box' && object.type + object.name === '' && object.properties.size === 0;
      if (!isBare || !guess.terrain.shapes.has(object))
        population.markers.push({ ...markerOf(level, object), importedId: ids.get(object) });
      continue;
    }
    population.replaced.add(object);
    if (id === START) {
      population.start = at;
      loses(object, propertiesCalled([...object.properties.keys()]));
      continue;
    }
    const { fields, lost: unknown } = fieldsOf(game, id, object);
    const link = object.links.find((other) => linkable.has(other));
    // These are carried over as its sort, its link or its path.
    const isUsed = (value: string = ''): boolean =>
      value === object.name || value === link || value.includes(`"${link}"`) || value.includes('"cx":');
    const lost = unknown.filter((property) => !isUsed(object.properties.get(property)));
    const route = object.path.map((point) => placeOf(level, point));
    const path = route.filter((place) => isInside(level, place));
    loses(object, [
      ...propertiesCalled(lost),
      ...(path.length < route.length ? ['points outside the room'] : []),
      ...(isTurned(object) ? ['its rotation'] : []),
    ]);
    const isNamed = NAME.test(object.name) && !taken.has(object.name) && object.name.toLowerCase() !== id.toLowerCase();
    if (isNamed) taken.add(object.name);
    const kind = game.actors.get(id)?.kind;
    placed.set(object, {
      [kind === 'enemies' || kind === 'props' ? 'is' : 'item']: id,
      at,
      ...(isNamed && { name: object.name }),
      ...fields,
      ...(path.length > 0 && { path }),
      ...(object.flipped && { facingDeg: 180 }),
    });
  }

  const byId = new Map([...placed].map(([object, thing]) => [object.id, thing]));
  let count = 0;
  for (const [{ links }, thing] of placed) {
    const target = links.map((id) => byId.get(id)).find((other) => other !== undefined && other !== thing);
    if (!target) continue;
    while (target.name === undefined) if (!taken.has(`linked${++count}`)) target.name = `linked${count}`;
    thing.link = target.name;
  }
  population.things = [...placed].map(([object, thing]) => ({ ...thing, imported: true, importedId: ids.get(object) }));
  return population;
}
