/** The guess at one level as plain data, which the worker sends to the dialog. */
import type { Guess } from '../../../engine/import/guess/guess-level.ts';
import { mappingKeyOf } from '../../../engine/import/guess/guess-objects.ts';
import type { TerrainChoice } from '../../../engine/import/guess/guess-terrain.ts';
import type { MapLevel } from '../../../engine/import/read/level-types-and-geometry.ts';
import { middleOfObject } from '../../../engine/import/write/objects-to-things-and-markers.ts';
import type { Picture } from '../../../engine/picture/pixel-buffer.ts';
import type { Place } from '../../../schemas/fields.ts';

/** A level as its own editor shows it. */
export interface LevelPreview {
  name: string;
  width: number;
  height: number;
  tileSize: number;
  background: string;
  /** Absent if it is past a limit, which the plan then names. */
  picture?: Picture;
}

/** The objects that share one key in a mapping. */
export interface ObjectGroup {
  key: string;
  id: string;
  count: number;
  /** Whether they all became terrain. */
  areTerrain: boolean;
}

export interface GuessPreview {
  /** For each cell, an index into `MEANINGS`. */
  cells: Uint8Array;
  choices: TerrainChoice[];
  /** For each cell, the index in `choices` of its topmost tile or value, or -1. */
  topmost: Int32Array;
  /** The keys of the layers that hold objects. */
  objectLayers: string[];
  groups: ObjectGroup[];
  /** The objects that did not become terrain. */
  dots: { id: string; at: Place }[];
}

/** The longer side of a level's picture, in pixels. */
export const PREVIEW_SIDE = 1600;

export function previewOfGuess(level: MapLevel, { terrain, matches }: Guess): GuessPreview {
  const { cells, choices, shapes, clueAt } = terrain;
  const indexes = new Map(choices.map(({ key }, index) => [key, index]));
  const groups = new Map<string, ObjectGroup>();
  for (const [object, id] of matches) {
    const key = mappingKeyOf(object);
    const { count = 0, areTerrain = true } = groups.get(key) ?? {};
    groups.set(key, { key, id, count: count + 1, areTerrain: areTerrain && shapes.has(object) });
  }
  return {
    cells,
    choices,
    topmost: Int32Array.from(cells, (_meaning, cell) => indexes.get(clueAt(cell)?.key ?? '') ?? -1),
    objectLayers: level.layers.flatMap((layer) => (layer.is === 'objects' ? `layer:${layer.name}` : [])),
    groups: [...groups.values()],
    dots: [...matches].flatMap(([object, id]) => (shapes.has(object) ? [] : { id, at: middleOfObject(level, object) })),
  };
}
