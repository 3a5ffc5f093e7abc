/** Turning a generated floor into an authored one, and back. */
import { readValue } from '../../../engine/content/edit-json-text.ts';
import { parentIdOf } from '../../../engine/content/follow-extends.ts';
import { pathOf } from '../../../engine/content/classify-file-paths.ts';
import { poolOf } from '../../../engine/sim/index.ts';
import { inheritedField } from '../../base/store/inherited-field.ts';
import { setPooled, type FileChange, type FloorSources } from './floor-edit-operations.ts';
import { layoutOf } from './layouts-by-seed.ts';

/** Its rooms join its pool. It gets back the rules that it had, or else rules that use each room once. */
export function makeGenerated(files: FloorSources, floor: string): FileChange[] {
  const { game, texts } = files;
  const file = pathOf('floors', floor);
  const { rooms = [], savedGenerate } = game.floors.get(floor) ?? {};
  const roleOf = (id: string): string => game.rooms.get(id)?.role ?? 'fight';
  const ids = [...new Set(rooms.map(({ room }) => room))];
  const later = ids.slice(1).map(roleOf);
  const count = 1 + later.filter((role) => role !== 'start').length;
  const written = savedGenerate ? inheritedField(texts, file, 'savedGenerate') : { minRooms: count, maxRooms: count };
  const special = new Set(later.filter((role) => role !== 'fight' && role !== 'start'));
  const roleChanges = [...special].flatMap((role): FileChange[] => {
    const [known, path] = [savedGenerate?.roles[role], ['generate', 'roles', role]];
    const hidings = rooms.filter(({ room }) => roleOf(room) === role).map(({ hidden }) => hidden);
    const hidden = hidings.every(Boolean);
    if (!known)
      return [[file, [path, { count: later.filter((other) => other === role).length, hidden: hidden || undefined }]]];
    return hidings.includes(known.hidden) ? [] : [[file, [[...path, 'hidden'], hidden]]];
  });
  const hasStart = savedGenerate && poolOf(game, floor).some(({ role }) => role === 'start');
  return [
    [file, [['rooms'], []]],
    [file, [['gridSize'], undefined]],
    [file, [['savedGenerate'], undefined]],
    [file, [['generate'], written]],
    ...roleChanges,
    ...(hasStart ? [] : ids.slice(0, 1).map((id): FileChange => [pathOf('rooms', id), [['role'], 'start']])),
    ...ids.flatMap((id) => setPooled(files, floor, id, true)),
  ];
}

/** Keeps one seed's rooms where they are, or just one room if the pool can't make a floor. The rules are saved. */
export function makeAuthored({ game, texts }: FloorSources, floor: string, seed: number): FileChange[] {
  const file = pathOf('floors', floor);
  const written = readValue(texts.get(file) ?? '');
  const inherits = game.floors.get(parentIdOf(written) ?? '')?.generate !== undefined;
  const all = [...game.rooms.values()];
  const rooms = layoutOf(game, floor, seed).rooms?.map(({ template, x, y, hidden, mirrored }) => ({
    room: template,
    at: [x, y],
    hidden: hidden || undefined,
    mirrored: mirrored || undefined,
  })) ?? [{ room: (all.find(({ pools }) => pools.includes(floor)) ?? all.at(0))?.id }];
  return [
    [file, [['generate'], inherits ? null : undefined]],
    [file, [['rooms'], rooms]],
    [file, [['savedGenerate'], inheritedField(texts, file, 'generate')]],
  ];
}
