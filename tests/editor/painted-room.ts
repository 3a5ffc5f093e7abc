import { followOpenRoom } from '../../editor/rooms/follow-changes.ts';
import { usePainting } from '../../editor/rooms/painting.ts';
import { filesAfter } from '../../editor/rooms/sketch-files.ts';
import { readSketch } from '../../editor/rooms/sketch-text.ts';
import type { Brush, Sketch, ToolName } from '../../editor/rooms/sketch.ts';
import { grabFrame } from '../../editor/rooms/tools/frame.ts';
import type { Press } from '../../editor/rooms/tools/tool.ts';
import { TOOLS } from '../../editor/rooms/tools/tools.ts';
import { subjectOf } from '../../editor/store/definitions.ts';
import { readValue } from '../../engine/content/edit.ts';
import type { Place } from '../../schemas/fields.ts';
import type { Room } from '../../schemas/room.ts';
import { FILES, HALL, memoryDisk, openEditor } from './memory-disk.ts';

/** A room of a real store, worked on as the canvas does. `painting` holds what its buttons would set. */
export async function openRoom(file = HALL, files = FILES) {
  const { editor, folder, state, text } = await openEditor(memoryDisk(files));
  followOpenRoom(editor.store);
  editor.store.setState({ subject: subjectOf(file) });
  const painting: Pick<Sketch, 'spared' | 'wave'> & Pick<Press, 'mirror'> = {
    spared: [],
    wave: null,
    mirror: [false, false],
  };
  const sketch = (): Sketch => ({
    ...readSketch(state().texts, file)!,
    ...painting,
    selection: usePainting.getState().selection,
  });
  function keep(next: Sketch) {
    editor.edit('Change', filesAfter(state(), file, sketch(), next));
    usePainting.setState({ selection: next.selection });
  }
  return {
    editor,
    folder,
    state,
    painting,
    sketch,
    keep,
    text: () => text(file),
    room: () => readValue(text(file)) as Room,
    drag(tool: ToolName, places: Place[], brush: Brush = { terrain: '#' }) {
      const { mirror } = painting;
      const press = {
        game: state().game!,
        sketch: sketch(),
        brush,
        at: places[0],
        start: sketch().start!,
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
