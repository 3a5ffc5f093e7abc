/** The exits, in any file, that lead to a room's named thing. */
import { definitionAt, pathOf } from '../../../engine/content/classify-file-paths.ts';
import { own, valueAt } from '../../../engine/content/json-paths.ts';
import { lineageOf, rootNode, type Texts } from '../../base/field-tree/field-node.ts';
import { asWord, filesWith, type Usage } from './find-name-in-file.ts';

function listAt(texts: Texts, file: string, key: string): unknown[] {
  const list = own(rootNode(texts, file)?.value, key);
  return Array.isArray(list) ? list : [];
}

function filesOfKind(texts: Texts, kind: string): string[] {
  return [...texts.keys()].filter((file) => definitionAt(file)?.kind === kind);
}

/** The ids of the floors that hold any of these rooms, or may generate one. */
function floorsHolding(texts: Texts, rooms: readonly string[]): unknown[] {
  const holds = (floor: string): boolean =>
    listAt(texts, floor, 'rooms').some((placed) => rooms.includes(pathOf('rooms', String(own(placed, 'room')))));
  return [
    ...filesOfKind(texts, 'floors').flatMap((floor) => (holds(floor) ? [definitionAt(floor)?.id] : [])),
    ...rooms.flatMap((room) => listAt(texts, room, 'pools')),
  ];
}

/** The rooms that have a thing of this name, and whether each has it from `owner`. */
function roomsNaming(texts: Texts, owner: string, name: string): { ours: string[]; others: string[] } {
  const all = filesOfKind(texts, 'rooms').filter((room) =>
    listAt(texts, room, 'things').some((thing) => own(thing, 'name') === name),
  );
  const ours = all.filter((room) => lineageOf(texts, room).includes(owner));
  return { ours, others: all.filter((room) => !ours.includes(room)) };
}

/** `owner` is the room that gives the name. An actor's exit that names no floor counts if only that room does. */
export function entranceUsagesOf(texts: Texts, owner: string, name: string): Usage[] {
  const uses = filesWith(texts, name).flatMap((searched) =>
    asWord(searched, name, 'entrance').map((use) => ({ use, searched })),
  );
  if (uses.length === 0) return [];
  const { ours, others } = roomsNaming(texts, owner, name);
  const floors = floorsHolding(texts, ours);
  return uses.flatMap(({ use, searched: { file, kind, written } }) => {
    const exit = valueAt(written, use.path.slice(0, -1));
    const named = own(exit, 'leadsTo') ?? own(exit, 'floor');
    if (named !== undefined) return floors.includes(named) ? [use] : [];
    if (lineageOf(texts, file).includes(owner)) return [use];
    const isOurs =
      kind === 'rooms' ? floorsHolding(texts, [file]).some((floor) => floors.includes(floor)) : others.length === 0;
    return isOurs && ours.length > 0 ? [use] : [];
  });
}

/** Another room of a floor of this one that has a thing of that name, and so could take its arrivals. */
export function rivalEntranceRoom(texts: Texts, room: string, name: string): string | undefined {
  const floors = floorsHolding(texts, [room]);
  return roomsNaming(texts, room, name).others.find((other) =>
    floorsHolding(texts, [other]).some((floor) => floors.includes(floor)),
  );
}
