import type { Path } from '../../../engine/content/json-paths.ts';
import type { Area } from '../../../engine/picture/draw-terrain-and-layers.ts';
import type { Place } from '../../../schemas/fields.ts';
import type { Placement, Room, TileLayer } from '../../../schemas/room.ts';
import type { Side } from '../../../schemas/vocabulary.ts';

export type ToolName = 'brush' | 'eraser' | 'rectangle' | 'line' | 'fill' | 'select' | 'pick';

/** What a placed thing is: exactly one of these fields. */
export type ThingReference = Pick<Placement, 'is' | 'any' | 'item' | 'loot'>;
/** A tile is a frame or an animation, and goes on the layer with that index. */
export type Brush = { terrain: string } | { thing: ThingReference } | { tile: string; layer: number };

/** One of a room's grids: its terrain, or a layer by its index. */
export type RoomGrid = 'terrain' | number;
/** What can be hidden or locked. */
export type Plane = RoomGrid | 'things';
export type Rows = readonly string[];

/** Things by their index in the room, and perhaps the cells of an area. */
export interface Selection {
  things: readonly number[];
  area?: Area;
  /** What the area covered when it was pasted or moved here. It comes back when the area moves on. */
  beneath?: ReadonlyMap<RoomGrid, Rows>;
}

/** A placed thing as written. It may have other fields, which travel with it. */
export type WrittenThing = ThingReference &
  Pick<Placement, 'at'> &
  Partial<Pick<Placement, 'name' | 'link' | 'path' | 'wave' | 'facingDeg' | 'leadsTo' | 'entrance'>>;

export interface EditableThing {
  written: WrittenThing;
  /** Its index in the file, or null if it is new. Things from the file keep their order, and new ones follow. */
  from: number | null;
}

/** A layer as written. Its tiles may cover less than the room. */
export type WrittenLayer = Partial<Omit<TileLayer, 'tiles'>> & { tiles: Rows };

/** Any other place that the file names, such as a marker's, or where a rule spawns a reward. */
export interface NamedPlace {
  path: Path;
  at: Place;
}

/** A room as the tools see it. A gesture makes new sketches, and only its last is written to the document. */
export interface EditableRoom {
  terrain: Rows;
  layers: readonly WrittenLayer[];
  things: readonly EditableThing[];
  start: Place | undefined;
  /** Whether a floor may cut doors in it. If not, `doors` and `doorAt` have no handles. */
  cutsDoors: boolean;
  doors: readonly Side[];
  doorAt: Room['doorAt'];
  otherPlaces: readonly NamedPlace[];
  selection: Selection | null;
  /** The planes that are hidden or locked, which no tool but resizing changes. */
  protectedPlanes: readonly Plane[];
  /** The only wave that tools touch, and the one that new things join. Null is every wave. */
  wave: number | null;
  /** How far resizing has moved the cells, so that the canvas can hold them still. */
  shifted?: Place;
  /** Where resizing has taken each place, for the other files that name some. */
  follow?: (place: Place) => Place;
}

export const OPEN_CELL = '.';

export function sameJson(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

export function whatOf({ is, any, item, loot }: ThingReference): ThingReference {
  return is !== undefined ? { is } : item !== undefined ? { item } : loot !== undefined ? { loot } : { any };
}

export function whatName({ is, any, item, loot }: ThingReference): string {
  return is ?? item ?? loot ?? `any ${any}`;
}

export function sameWhat(a: ThingReference, b: ThingReference): boolean {
  return sameJson(whatOf(a), whatOf(b));
}

export function waveOf({ wave }: WrittenThing): number {
  return typeof wave === 'number' ? wave : 1;
}

/** Whether tools may touch a thing. */
export function isEditable({ protectedPlanes, wave }: EditableRoom, written: WrittenThing): boolean {
  return !protectedPlanes.includes('things') && (wave === null || waveOf(written) === wave);
}

export function planeOf(brush: Brush): Plane {
  return 'thing' in brush ? 'things' : 'tile' in brush ? brush.layer : 'terrain';
}

export function planeName({ layers }: EditableRoom, plane: Plane): string {
  if (typeof plane === 'number') return layers[plane]?.name ?? 'Decoration';
  return plane === 'things' ? 'Things' : 'Terrain';
}

/** A layer with the fields that its file may leave out. */
export function wholeLayer(layer: WrittenLayer): TileLayer {
  return { name: '', legend: {}, above: false, ...layer, tiles: [...layer.tiles] };
}
