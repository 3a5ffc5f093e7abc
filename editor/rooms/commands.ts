/** What keys, buttons and the menu do to the selection of the open room. */
import type { Place } from '../../schemas/fields.ts';
import { editor } from '../store/editor.ts';
import type { Scene } from './canvas/scene.ts';
import { inArea, wholeArea } from './cells.ts';
import type { Axis } from './doors.ts';
import { keepSketch, setSelection } from './open-room.ts';
import { usePainting } from './painting.ts';
import { deleteSelection, selectArea } from './tools/arrange.ts';
import { copySelection, paste, pasteNotes, type Clip } from './tools/clip.ts';
import { flipSelection } from './tools/flip.ts';

export interface Command {
  label: string;
  keys: string;
  /** Without it, it is always possible. */
  needs?: 'selection' | 'clip';
  run(file: string, scene: Scene, at: Place | null): void;
}

function copy(_file: string, { sketch, tileset }: Scene): void {
  usePainting.setState({ clip: copySelection(sketch, tileset) });
}

function pasteAt(file: string, label: string, { sketch, tileset }: Scene, clip: Clip, corner: Place): void {
  const pasted = paste(sketch, clip, corner, tileset);
  keepSketch(file, label, pasted);
  usePainting.setState({ tool: 'select' });
  const notes = pasteNotes(sketch, pasted, clip, tileset);
  if (notes.length > 0) editor.notify(notes.join(' '));
}

/** At the pointer, or with the pointer elsewhere, at the place that it was copied from. */
function pasteClip(file: string, scene: Scene, at: Place | null): void {
  const clip = usePainting.getState().clip!;
  pasteAt(file, 'Paste', scene, clip, at && inArea(wholeArea(scene.sketch.terrain), at) ? at : clip.from);
}

function duplicate(file: string, scene: Scene): void {
  const clip = copySelection(scene.sketch, scene.tileset)!;
  pasteAt(file, 'Duplicate', scene, clip, [clip.from[0] + clip.size[0], clip.from[1]]);
}

function flip(axis: Axis): Command['run'] {
  return (file, { sketch }) => keepSketch(file, 'Flip', flipSelection(sketch, axis));
}

export const COMMANDS = {
  cut: {
    label: 'Cut',
    keys: 'Ctrl+X',
    needs: 'selection',
    run(file, scene) {
      copy(file, scene);
      keepSketch(file, 'Cut', deleteSelection(scene.sketch));
    },
  },
  copy: { label: 'Copy', keys: 'Ctrl+C', needs: 'selection', run: copy },
  paste: { label: 'Paste', keys: 'Ctrl+V', needs: 'clip', run: pasteClip },
  duplicate: { label: 'Duplicate', keys: 'Ctrl+D', needs: 'selection', run: duplicate },
  delete: {
    label: 'Delete',
    keys: 'Delete',
    needs: 'selection',
    run: (file, { sketch }) => keepSketch(file, 'Delete', deleteSelection(sketch)),
  },
  flipAcross: { label: 'Flip left to right', keys: 'X', needs: 'selection', run: flip(0) },
  flipDown: { label: 'Flip top to bottom', keys: 'Y', needs: 'selection', run: flip(1) },
  selectAll: {
    label: 'Select all',
    keys: 'Ctrl+A',
    run(_file, { sketch }) {
      usePainting.setState({ tool: 'select' });
      setSelection(selectArea(sketch, wholeArea(sketch.terrain)).selection);
    },
  },
} as const satisfies Record<string, Command>;

export function isPossible({ needs }: Command, { sketch }: Scene): boolean {
  return !needs || (needs === 'clip' ? usePainting.getState().clip : sketch.selection) !== null;
}

export function runCommand(command: Command, file: string, scene: Scene, at: Place | null): void {
  if (isPossible(command, scene)) command.run(file, scene, at);
  else
    editor.notify(command.needs === 'clip' ? 'Copy something first.' : 'Select something first, or all with Ctrl+A.');
}
