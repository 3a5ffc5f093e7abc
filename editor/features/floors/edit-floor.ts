import type { JsonObject } from '../../../engine/content/json-paths.ts';
import { poolOf } from '../../../engine/sim/index.ts';
import { createDefinition } from '../refactor/definition-commands.ts';
import { emptyRoom } from '../rooms/new-room.ts';
import { editor } from '../../base/store/editor-instance.ts';
import type { FileChange, FloorSources } from './floor-edit-operations.ts';
import { writeChanges } from './write-changes-as-one-step.ts';

export function editFloor(label: string, changesOf: (files: FloorSources) => FileChange[]): void {
  writeChanges(editor, label, changesOf);
}

/** Makes an empty room as large as the floor's others, and returns its id. It takes the floor's tileset. */
export function createRoomFor(floor: string, fields: JsonObject): string | undefined {
  const { game } = editor.store.getState();
  if (!game) return undefined;
  const like = game.rooms.get(game.floors.get(floor)?.rooms[0]?.room ?? '') ?? poolOf(game, floor).at(0);
  return createDefinition('rooms', `${floor}Room`, { tileset: like?.tileset, ...fields, ...emptyRoom(game, like) });
}
