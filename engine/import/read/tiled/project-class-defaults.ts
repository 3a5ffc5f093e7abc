/** The classes of a Tiled project. A map writes only the properties that differ from their class's defaults. */
import { SourceObject, propertyText } from '../checked-field-reader.ts';
import { parseFile } from '../parse-xml-or-json.ts';
import { resolvePath, type SourceReader } from '../source-file-reader.ts';

/** The default properties of each class, by its name. */
export type Classes = ReadonlyMap<string, ReadonlyMap<string, string>>;

/** How many folders above a map its project may be. */
const MOST_FOLDERS_UP = 4;

function nearestProject(reader: SourceReader, map: string): string | undefined {
  for (let up = 0; up <= MOST_FOLDERS_UP; up++) {
    const above = '../'.repeat(up);
    const name = reader.list(resolvePath(map, above)).find((file) => /^[^.].*\.tiled-project$/i.test(file));
    if (name) return resolvePath(map, above + name);
  }
  return undefined;
}

/** From the nearest .tiled-project in the map's folder or above it. Empty if there is none. */
export function readClasses(reader: SourceReader, map: string): Classes {
  const path = nearestProject(reader, map);
  const bytes = path === undefined ? undefined : reader.bytes(path);
  if (path === undefined || !bytes) return new Map();
  const parsed = parseFile(path, bytes);
  const types = new SourceObject(path, 'the project', 'json' in parsed && parsed.json).entries(
    'propertyTypes',
    'a type',
  );
  const defaultsOf = (type: SourceObject): Map<string, string> => {
    // A member that is empty, refers to no object or holds another class has no value of its own.
    const members = type
      .entries('members', 'a member')
      .filter((member) => !/^(object|class)$/.test(member.text('type')) && (member.raw('value') ?? '') !== '');
    return new Map(members.map((member) => [member.text('name'), propertyText(member.raw('value'))]));
  };
  return new Map(
    types.filter((type) => type.text('type') === 'class').map((type) => [type.text('name'), defaultsOf(type)]),
  );
}
