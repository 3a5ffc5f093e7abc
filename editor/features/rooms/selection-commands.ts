/** What keys, buttons and the menu do to the selection of the open room. */
import type { Place } from '../../../schemas/fields.ts';
import { editor } from '../../base/store/editor-instance.ts';
import type { CanvasScene } from './canvas/scene-type-and-colours.ts';
import { inArea, wholeArea } from '../../base/controls/cell-geometry.ts';
import type { Axis } from './door-edits.ts';
import { commitRoom, setSelection } from './edit-current-room.ts';
import { useToolState } from './tool-state.ts';
import { deleteSelection, selectArea } from './tools/selection-edits.ts';
import { copySelection, pasteIntoRoom, pasteNotes, type Clip } from './tools/copy-paste.ts';
import { flipSelection } from './tools/flip-selection.ts';

export interface SelectionCommand {
  label: string;
  keys: string;
  /** Without it, it is always possible. */
  needs?: 'selection' | 'clip';
  run(file: string, scene: CanvasScene, at: Place | null): void;
}

function copy(_file: string, { editable, tileset }: CanvasScene): void {
  useToolState.setState({ clip: copySelection(editable, tileset) });
}

function pasteAt(file: string, label: string, { editable, tileset }: CanvasScene, clip: Clip, corner: Place): void {
  const pasted = pasteIntoRoom(editable, clip, corner, tileset);
  commitRoom(file, label, pasted);
  useToolState.setState({ tool: 'select' });
  const notes = pasteNotes(editable, pasted, clip, tileset);
  if (notes.length > 0) editor.notify(notes.join(' '));
}

/** At the pointer, or with the pointer elsewhere, at the place that it was copied from. */
function pasteClip(file: string, scene: CanvasScene, at: Place | null): void {
  const clip = useToolState.getState().clip!;
  pasteAt(file, 'Paste', scene, clip, at && inArea(wholeArea(scene.editable.terrain), at) ? at : clip.from);
}

function duplicate(file: string, scene: CanvasScene): void {
  const clip = copySelection(scene.editable, scene.tileset)!;
  pasteAt(file, 'Duplicate', scene, clip, [clip.from[0] + clip.size[0], clip.from[1]]);
}

function flip(axis: Axis): SelectionCommand['run'] {
  return (file, { editable }) => commitRoom(file, 'Flip', flipSelection(editable, axis));
}

export const COMMANDS = {
  cut: {
    label: 'Cut',
    keys: 'Ctrl+X',
    needs: 'selection',
    run(file, scene) {
      copy(file, scene);
      commitRoom(file, 'Cut', deleteSelection(scene.editable));
    },
  },
  copy: { label: 'Copy', keys: 'Ctrl+C', needs: 'selection', run: copy },
  paste: { label: 'Paste', keys: 'Ctrl+V', needs: 'clip', run: pasteClip },
  duplicate: { label: 'Duplicate', keys: 'Ctrl+D', needs: 'selection', run: duplicate },
  delete: {
    label: 'Delete',
    keys: 'Delete',
    needs: 'selection',
    run: (file, { editable }) => commitRoom(file, 'Delete', deleteSelection(editable)),
  },
  flipAcross: { label: 'Flip left to right', keys: 'X', needs: 'selection', run: flip(0) },
  flipDown: { label: 'Flip top to bottom', keys: 'Y', needs: 'selection', run: flip(1) },
  selectAll: {
    label: 'Select all',
    keys: 'Ctrl+A',
    run(_file, { editable }) {
      useToolState.setState({ tool: 'select' });
      setSelection(selectArea(editable, wholeArea(editable.terrain)).selection);
    },
  },
} as const satisfies Record<string, SelectionCommand>;

export function isPossible({ needs }: SelectionCommand, { editable }: CanvasScene): boolean {
  return !needs || (needs === 'clip' ? useToolState.getState().clip : editable.selection) !== null;
}

export function runCommand(command: SelectionCommand, file: string, scene: CanvasScene, at: Place | null): void {
  if (isPossible(command, scene)) command.run(file, scene, at);
  else
    editor.notify(command.needs === 'clip' ? 'Copy something first.' : 'Select something first, or all with Ctrl+A.');
}
