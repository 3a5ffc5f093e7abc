import { followOpenRoom } from '../../editor/features/rooms/keep-selection-through-edits.ts';
import { useToolState } from '../../editor/features/rooms/tool-state.ts';
import { filesAfter } from '../../editor/features/rooms/files-changed-by-edit.ts';
import { readEditableRoom } from '../../editor/features/rooms/editable-room-json.ts';
import type { Brush, EditableRoom, ToolName } from '../../editor/features/rooms/editable-room.ts';
import { grabFrame } from '../../editor/features/rooms/tools/drag-edges-and-doors.ts';
import type { ToolPress } from '../../editor/features/rooms/tools/tool-types.ts';
import { TOOLS } from '../../editor/features/rooms/tools/tool-list.ts';
import { subjectOf } from '../../editor/base/store/definition-ids-and-names.ts';
import { readValue } from '../../engine/content/edit-json-text.ts';
import type { Place } from '../../schemas/fields.ts';
import type { Room } from '../../schemas/room.ts';
import { FILES, HALL, memoryDisk, openEditor } from './memory-disk.ts';

/** A room of a real store, worked on as the canvas does. `painting` holds what its buttons would set. */
export async function openRoom(file = HALL, files = FILES) {
  const { editor, folder, state, text } = await openEditor(memoryDisk(files));
  followOpenRoom(editor.store);
  editor.store.setState({ subject: subjectOf(file) });
  const painting: Pick<EditableRoom, 'protectedPlanes' | 'wave'> & Pick<ToolPress, 'mirror'> = {
    protectedPlanes: [],
    wave: null,
    mirror: [false, false],
  };
  const editable = (): EditableRoom => ({
    ...readEditableRoom(state().texts, file)!,
    ...painting,
    selection: useToolState.getState().selection,
  });
  function keep(next: EditableRoom) {
    editor.edit('Change', filesAfter(state(), file, editable(), next));
    useToolState.setState({ selection: next.selection });
  }
  return {
    editor,
    folder,
    state,
    painting,
    editable,
    keep,
    text: () => text(file),
    room: () => readValue(text(file)) as Room,
    drag(tool: ToolName, places: Place[], brush: Brush = { terrain: '#' }) {
      const { mirror } = painting;
      const press = {
        game: state().game!,
        editable: editable(),
        brush,
        at: places[0],
        start: editable().start!,
        grip: 0.3,
        shift: false,
        mirror,
      };
      const stroke = grabFrame(press) ?? TOOLS[tool].press(press)!;
      keep(places.map((place) => stroke.move(place, false)).at(-1)!);
      return stroke;
    },
  };
}
