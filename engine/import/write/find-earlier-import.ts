/** Finds the rooms and the tileset that an earlier import made of the same map. */
import { valueAt } from '../../content/json-paths.ts';
import { didYouMean, quote } from '../../content/message-wording.ts';
import type { ImportDestination, ImportedFile } from './pending-file-changes.ts';
import { baseName } from '../read/source-file-reader.ts';
import { ImportRefusal } from '../limits-and-refusal.ts';

/** Where a map is. */
export interface MapOrigin {
  /** From the game's folder, starting with "./" or "../". The editor knows only the end of it, as it was dropped. */
  from: string;
  /** Whether an earlier import's map is no longer there, so that this one of the same name may have moved. */
  isGone?: (from: string) => boolean;
  /** The designer's word on it: a room that was made of this map, or false if none was. */
  updates?: string | false;
}

export interface EarlierImport {
  from: string;
  tileset?: ImportedFile;
  rooms: ImportedFile[];
}

export interface Recognition {
  /** What this import's files will say that they came from. No two maps of a game share it. */
  from: string;
  earlier?: EarlierImport;
  /** A room from each earlier map that the path alone can't tell from this one. */
  namesakes: string[];
}

export function levelKeyOf({ value }: ImportedFile): unknown {
  return valueAt(value, ['imported', 'level']);
}

function isWholePath(path: string): boolean {
  return /^\.\.?\//.test(path);
}

/** Without the number that tells two dropped files of one path apart. */
function plainPath(from: string): string {
  return from.replace(/ \(\d+\)$/, '').normalize('NFC');
}

function earlierImports(destination: ImportDestination): EarlierImport[] {
  const imports = new Map<string, EarlierImport>();
  const importOf = ({ value }: ImportedFile): EarlierImport => {
    const from = String(valueAt(value, ['imported', 'from']));
    const known = imports.get(from) ?? { from, rooms: [] };
    imports.set(from, known);
    return known;
  };
  for (const tileset of destination.imported('tilesets')) importOf(tileset).tileset ??= tileset;
  // A copy of a room has a longer id than the room itself, which is the one to update.
  for (const room of destination.imported('rooms').sort((a, b) => a.id.length - b.id.length))
    importOf(room).rooms.push(room);
  return [...imports.values()];
}

/** A whole path is proof. A dropped file, or one that may have moved, must also look like the earlier map. */
export function recognise(
  destination: ImportDestination,
  { from, isGone, updates }: MapOrigin,
  looksLike: (earlier: EarlierImport) => boolean,
): Recognition {
  const all = earlierImports(destination);
  const path = plainPath(from);
  const endsIn = (whole: string, end: string): boolean => !isWholePath(end) && `/${whole}`.endsWith(`/${end}`);
  const mayBeSame = (earlier: string): boolean =>
    endsIn(earlier, path) ||
    endsIn(path, earlier) ||
    (baseName(earlier) === baseName(path) && isWholePath(earlier) && isGone?.(earlier) === true);
  const proven = isWholePath(from) ? all.find((earlier) => earlier.from.normalize('NFC') === path) : undefined;
  const candidates = proven ? [] : all.filter((earlier) => mayBeSame(plainPath(earlier.from)));

  let earlier: EarlierImport | undefined;
  if (updates === undefined)
    // An import whose rooms are all deleted has nothing to lose.
    earlier = proven ?? candidates.find(looksLike) ?? candidates.find(({ rooms }) => rooms.length === 0);
  else if (updates !== false) {
    earlier = all.find(({ rooms }) => rooms.some(({ id }) => id === updates.normalize('NFC')));
    const ids = all.flatMap(({ rooms }) => rooms.map(({ id }) => id));
    if (!earlier)
      throw new ImportRefusal(baseName(from), `no import made a room ${quote(updates)}.${didYouMean(updates, ids)}`);
  }

  const taken = new Set(all.filter((other) => other !== earlier).map((other) => other.from));
  // A dropped file's path may be only the end of the one that is known.
  let free = earlier && endsIn(plainPath(earlier.from), path) ? earlier.from : from;
  for (let count = 2; taken.has(free); count++) free = `${from} (${count})`;
  return { from: free, earlier, namesakes: candidates.flatMap(({ rooms }) => rooms.at(0)?.id ?? []) };
}
