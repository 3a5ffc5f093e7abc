/** Which ids and names may be given. */
import { definitionAt, pathOf } from './classify-file-paths.ts';
import { whyNotOnWindows } from './portable-names.ts';
import { familyOf } from './load-stages/file-catalogue.ts';
import { ID_PATTERN, NAME_PATTERN, RESERVED_NAMES } from '../../schemas/fields.ts';
import type { Kind } from '../../schemas/kinds.ts';

/** Only the paths of a game's files matter here. */
type Paths = ReadonlyMap<string, unknown>;

const [ID, NAME] = [new RegExp(ID_PATTERN, 'u'), new RegExp(NAME_PATTERN, 'u')];
const VALUES = ['true', 'false', 'null', 'this', 'Infinity'];
/** File systems take 255 bytes, and a letter may need four. */
const LONGEST_ID = 60;

function takenIds(files: Paths, kind: Kind): Map<string, string> {
  const taken = new Map<string, string>();
  for (const file of files.keys()) {
    const other = definitionAt(file);
    if (other && familyOf(other.kind) === familyOf(kind)) taken.set(other.id.toLowerCase(), file);
  }
  return taken;
}

/** Why a file of this kind cannot have an id. A file that is being renamed gives up `oldId`. */
export function idProblem(files: Paths, kind: Kind, id: string, oldId?: string): string | undefined {
  if (id === '') return 'Type an id';
  if (!ID.test(id)) return 'Use only letters, digits, _ and -';
  if (id.length > LONGEST_ID) return `Use at most ${LONGEST_ID} letters`;
  if (whyNotOnWindows(id)) return `Windows cannot have a file called ${id}`;
  const other = takenIds(files, kind).get(id.normalize('NFC').toLowerCase());
  const isOwn = oldId !== undefined && other === pathOf(kind, oldId);
  return other && !isOwn ? `Taken by ${other}` : undefined;
}

/** An id with a number after it, in place of any that it had. */
export function numbered(stem: string, count: number): string {
  return `${stem.replace(/(?<=\D)\d+$/, '')}${count}`;
}

/** `stem` if it is free, or else the same with the next free number. */
export function freshId(files: Paths, kind: Kind, stem: string): string {
  const taken = takenIds(files, kind);
  const isFree = (id: string): boolean => !taken.has(id.normalize('NFC').toLowerCase()) && !whyNotOnWindows(id);
  let id = stem;
  for (let count = 2; !isFree(id); count++) id = numbered(stem, count);
  return id;
}

/** Why expressions could not use a name. */
export function nameProblem(name: string): string | undefined {
  if (!NAME.test(name)) return 'Start with a letter, then use letters, digits and _';
  return RESERVED_NAMES.includes(name) || VALUES.includes(name) ? `“${name}” is reserved` : undefined;
}
