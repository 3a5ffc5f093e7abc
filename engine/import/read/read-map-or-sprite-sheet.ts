import { isAsepriteExport } from '../../content/aseprite-to-sprite.ts';
import { own } from '../../content/json-paths.ts';
import type { Problem } from '../../content/problem.ts';
import { readSpriteSheet, type SpriteSheet } from '../import-aseprite-sprite-sheet.ts';
import { readLdtkProject } from './ldtk/project.ts';
import type { MapLevel } from './level-types-and-geometry.ts';
import { parseFile, type ParsedFile } from './parse-xml-or-json.ts';
import { SourceReader, type ListFolder, type ReadFile } from './source-file-reader.ts';
import { ImportRefusal } from '../limits-and-refusal.ts';
import { readTiledMap } from './tiled/map.ts';

export interface MapSource {
  file: string;
  levels: MapLevel[];
  warnings: Problem[];
}

export type ImportSource = MapSource | { file: string; sheet: SpriteSheet; warnings: Problem[] };

/** What a file holds, by its content. A part belongs to a map or a project, and is imported with that. */
function formatOf(parsed: ParsedFile): 'tiled' | 'ldtk' | 'aseprite' | 'world' | 'part' | undefined {
  if ('xml' in parsed)
    return parsed.xml.tag === 'map' ? 'tiled' : /^(tileset|template)$/.test(parsed.xml.tag) ? 'part' : undefined;
  const has = (key: string): boolean => own(parsed.json, key) !== undefined;
  if (isAsepriteExport(parsed.json)) return 'aseprite';
  if (has('jsonVersion') || (has('defs') && has('levels'))) return 'ldtk';
  if (own(parsed.json, 'type') === 'map' || (has('layers') && has('tilewidth'))) return 'tiled';
  if (has('maps') || has('patterns')) return 'world';
  return ['layerInstances', 'tilewidth', 'object', 'propertyTypes', 'folders'].some(has) ? 'part' : undefined;
}

/** Reads a map, a project or a sprite sheet, and the files that it names. Throws an `ImportRefusal` if it can't. */
export function readImport(file: string, readFile: ReadFile, listFolder: ListFolder): ImportSource {
  const reader = new SourceReader(readFile, listFolder);
  const bytes = reader.bytes(file);
  if (!bytes) throw new ImportRefusal(file, 'there is no such file.');
  const parsed = parseFile(file, bytes);
  const format = formatOf(parsed);
  const warned = <T>(read: T): T & Omit<MapSource, 'levels'> => ({ ...read, file, warnings: reader.warnings.list() });
  if (format === 'tiled') return warned({ levels: [readTiledMap(reader, file, parsed)] });
  if (format === 'ldtk' && 'json' in parsed) return warned({ levels: readLdtkProject(reader, file, parsed.json) });
  if (format === 'aseprite' && 'json' in parsed) return warned({ sheet: readSpriteSheet(reader, file, parsed) });
  if (format === 'world')
    throw new ImportRefusal(file, 'this is a Tiled world, which only lists maps. Bring the folder that holds them.');
  throw new ImportRefusal(
    file,
    format === 'part'
      ? 'this is a tileset, a template, a Tiled project or one level of an LDtk project. Import the map or the .ldtk file itself.'
      : "this is not a Tiled map, an LDtk project or Aseprite's JSON.",
  );
}
