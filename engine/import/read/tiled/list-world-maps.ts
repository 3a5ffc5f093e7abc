/** A Tiled world, which lists maps or gives patterns for their file names. Each is imported as a map of its own. */
import { quote } from '../../../content/message-wording.ts';
import { SourceObject } from '../checked-field-reader.ts';
import { parseFile } from '../parse-xml-or-json.ts';
import { SourceReader, resolvePath, type ListFolder, type ReadFile } from '../source-file-reader.ts';
import { IMPORT_LIMITS, ImportRefusal, pastLimit } from '../../limits-and-refusal.ts';

export function isWorld(file: string): boolean {
  return /\.world$/i.test(file);
}

function patternOf(pattern: SourceObject): RegExp {
  try {
    return new RegExp(pattern.text('regexp'));
  } catch {
    throw pattern.refusal(`has ${quote(pattern.text('regexp'))} for "regexp", which is not a regular expression`);
  }
}

/** The paths of a world's maps. Throws an `ImportRefusal` if it has none. */
export function mapsOfWorld(file: string, readFile: ReadFile, listFolder: ListFolder): string[] {
  const reader = new SourceReader(readFile, listFolder);
  const bytes = reader.bytes(file);
  if (!bytes) throw new ImportRefusal(file, 'there is no such file.');
  const parsed = parseFile(file, bytes);
  const world = new SourceObject(file, 'the world', 'json' in parsed && parsed.json);
  const patterns = world.entries('patterns', 'a pattern').map(patternOf);
  const matching = reader
    .list(resolvePath(file, ''))
    .filter((name) => /\.(tmx|tmj|json|xml)$/i.test(name) && patterns.some((pattern) => pattern.test(name)));
  const names = [...world.entries('maps', 'a map').map((map) => map.text('fileName')), ...matching];
  if (names.length > IMPORT_LIMITS.levels) throw pastLimit(file, 'this world is', IMPORT_LIMITS.levels, 'maps');
  if (names.length > 0) return [...new Set(names.map((name) => resolvePath(file, name)))];
  const cause = patterns.length > 0 ? 'no file beside it fits its patterns' : 'it lists none';
  throw new ImportRefusal(file, `this Tiled world has no maps: ${cause}. Import each map by itself.`);
}
