/** Finds all that a definition needs from the game that it is copied out of. */
import type { Settings } from '../../schemas/game.ts';
import { setValue } from '../content/edit-json-text.ts';
import { entriesOf, isObject, own, valueAt, type Path } from '../content/json-paths.ts';
import { loadGame } from '../content/load.ts';
import { isError } from '../content/problem.ts';
import { outsideNames, type OutsideName, type SharedName } from './find-outside-names.ts';
import { AddRefusal } from './refusal.ts';
import { isSuppliedIn, supplierIn, supplies } from './suppliers.ts';
import { withText, type Written, type WrittenGame } from './read-written-definitions.ts';

/** What is to be copied, by its file in the source. */
export interface Copies {
  definitions: Map<string, Written>;
  assets: Map<string, Uint8Array>;
}

export interface Gathered extends Copies {
  /** The definitions that nothing names, but that give a tag or a signal its meaning, each with that name. */
  companions: Map<Written, string>;
}

/** The file of the source that a name in one of its definitions stands for, if any. */
export function fileNamed(source: WrittenGame, owner: Written, usage: OutsideName): string | undefined {
  if (usage.is === 'asset') return source.fileAt(`${owner.kind}/${usage.name}`);
  if (usage.is !== 'id' && usage.is !== 'tagOrId') return undefined;
  const file = source.fileOf(usage.kinds, usage.name);
  if (usage.is === 'id' || file === undefined) return file;
  const isTag = file === owner.file ? supplies(owner, 'tag', usage.name) : isSuppliedIn(source, 'tag', usage.name);
  return isTag ? undefined : file;
}

function roomsPooledFor(source: WrittenGame, floor: Written): Written[] {
  if (floor.kind !== 'floors') return [];
  return source.all(['rooms']).filter((room) => entriesOf(source.merged(room).pools).some(([, id]) => id === floor.id));
}

function tilesetOfRoom(source: WrittenGame, room: Written): unknown {
  const holder = source
    .all(['floors'])
    .find((floor) => entriesOf(source.merged(floor).rooms).some(([, placed]) => own(placed, 'room') === room.id));
  return source.field('floors', holder?.id ?? valueAt(source.merged(room), ['pools', 0]), 'tileset');
}

/** Drops what ties a definition to its game's folder, and writes the tileset that it had from its floor or its game. */
function detached(source: WrittenGame, settings: Settings, written: Written, withFloors: boolean): Written {
  const { kind, value } = written;
  const isLoneRoom = kind === 'rooms' && !withFloors;
  const dropped = ['$schema', 'imported', ...(isLoneRoom ? ['pools'] : [])].filter((field) => field in value);
  const edits: [Path, unknown][] = dropped.map((field) => [[field], undefined]);
  if ((isLoneRoom || kind === 'floors') && source.merged(written).tileset === undefined)
    edits.push([['tileset'], (isLoneRoom ? tilesetOfRoom(source, written) : undefined) ?? settings.tileset]);
  if (kind === 'playtests' && isObject(value.room) && value.room.tileset === undefined)
    edits.push([['room', 'tileset'], source.field('floors', value.floor, 'tileset') ?? settings.tileset]);
  return withText(
    written,
    edits.reduce((text, [path, to]) => setValue(text, path, to), written.text),
  );
}

/** Throws if the source has errors in any of these files. */
export function refuseBrokenSource(source: WrittenGame, files: ReadonlySet<string>): void {
  const errors = loadGame(source.files).problems.filter((problem) => isError(problem) && files.has(problem.file));
  if (errors.length > 0) throw new AddRefusal('What would be copied has errors.', 'source', errors);
}

/** `isSupplied` tells whether a name has a meaning in the game that the copies go to. */
export function gather(
  source: WrittenGame,
  settings: Settings,
  root: string,
  isSupplied: (sort: SharedName, name: string) => boolean,
  withFloors = false,
): Gathered {
  const gathered: Gathered = { definitions: new Map(), assets: new Map(), companions: new Map() };
  const { definitions, assets, companions } = gathered;
  const take = (file: string): void => {
    if (definitions.has(file)) return;
    const data = source.files.get(file);
    if (!file.endsWith('.json') && typeof data === 'object') return void assets.set(file, data);
    const read = source.read(file);
    if (!read) return refuseBrokenSource(source, new Set([file]));
    const written = detached(source, settings, read, withFloors);
    definitions.set(file, written);
    for (const usage of outsideNames(written)) {
      const named = fileNamed(source, written, usage);
      if (named) take(named);
    }
    for (const room of withFloors ? roomsPooledFor(source, written) : []) take(room.file);
  };
  take(root);

  // The loop also reaches the definitions that it adds.
  for (const written of definitions.values())
    for (const usage of outsideNames(written)) {
      if (usage.is === 'id' || usage.is === 'asset' || usage.is === 'word' || usage.is === 'layer') continue;
      // A weakness to fire is no mistake in a game with no fire.
      if (usage.path.at(-2) === 'damageTaken' || fileNamed(source, written, usage)) continue;
      const [sort, name] = [usage.is === 'tagOrId' ? 'tag' : usage.is, usage.name] as const;
      if ([...definitions.values()].some((other) => supplies(other, sort, name)) || isSupplied(sort, name)) continue;
      const supplier = supplierIn(source, sort, name);
      if (!supplier) continue;
      companions.set(supplier, name);
      take(supplier.file);
    }
  // A room's pools only say which floors may use it. They matter once a floor comes too.
  const hasFloor = [...definitions.values()].some(({ kind }) => kind === 'floors');
  return hasFloor && !withFloors ? gather(source, settings, root, isSupplied, true) : gathered;
}
