import type { Place } from '../../../../schemas/fields.ts';
import { pressedKey } from '../../../base/controls/normalise-key-event.ts';
import { isSpokenFor } from '../../../base/controls/use-shortcuts.ts';
import { editor } from '../../../base/store/editor-instance.ts';
import { cellOf, clampTo, samePlace, wholeArea } from '../../../base/controls/cell-geometry.ts';
import { currentRoom, commitRoom, setSelection } from '../edit-current-room.ts';
import { useToolState } from '../tool-state.ts';
import { moveSelection } from '../tools/selection-edits.ts';
import { continueStroke, startStroke } from '../tools/active-stroke.ts';
import { framePartAt, grabFrame } from '../tools/drag-edges-and-doors.ts';
import { handleAt } from '../tools/path-and-link-handles.ts';
import type { Tool } from '../tools/tool-types.ts';
import { TOOLS } from '../tools/tool-list.ts';
import { placeAt, canvasPointOf, zoomed } from './camera.ts';
import type { Surface } from './canvas-controller.ts';

const [MIDDLE_BUTTON, RIGHT_BUTTON] = [1, 2];
export const ARROW_STEPS = new Map<string, Place>([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, -1]],
  ['ArrowDown', [0, 1]],
]);

const CURSORS: Readonly<Record<string, string>> = {
  north: 'ns-resize',
  south: 'ns-resize',
  east: 'ew-resize',
  west: 'ew-resize',
  'north,east': 'nesw-resize',
  'south,west': 'nesw-resize',
  'north,west': 'nwse-resize',
  'east,south': 'nwse-resize',
};

/** Turns the pointer and keys into strokes, pans and zooms. Returns a function that stops listening. */
export function listenToCanvas(
  canvas: HTMLCanvasElement,
  surface: Surface,
  file: string,
  openMenu: (at: Place) => void,
): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  let spaceHeld = false;
  let panning: { x: number; y: number } | null = null;

  /** A right press with the select tool, which opens the menu if it ends where it began, and otherwise erases. */
  let menuPress: Place | null = null;

  function press(tool: Tool, at: Place, shift: boolean): void {
    const scene = surface.scene();
    if (!scene) return;
    const drawing = startStroke(tool, { ...scene, at, shift });
    if (drawing?.stroke.refused) return editor.notify(drawing.stroke.refused);
    surface.drawing = drawing;
    surface.redraw();
  }

  function showCursor(): void {
    const scene = surface.scene();
    const part = scene?.pointer && framePartAt({ ...scene, at: scene.pointer });
    const overFrame = part && ('door' in part ? 'pointer' : CURSORS[part.edges.join()]);
    canvas.style.cursor = panning ? 'grabbing' : spaceHeld ? 'grab' : (overFrame ?? '');
  }

  function move(to: Place, fine: boolean): void {
    const across = cellOf(to)[0] - cellOf(surface.pointer ?? to)[0];
    if (across !== 0) surface.leftward = across < 0;
    surface.pointer = to;
    if (menuPress && !samePlace(cellOf(menuPress), cellOf(to))) {
      press(TOOLS.eraser.press, menuPress, fine);
      menuPress = null;
    }
    if (surface.drawing) continueStroke(surface.drawing, to, fine);
    else showCursor();
    surface.redraw();
  }

  function release(keep: boolean): void {
    const { drawing } = surface;
    // The room holds still under the pointer, though its corner may have moved.
    const held = keep && drawing?.stroke.resizes && surface.scene()?.camera;
    if (held) surface.camera = held;
    if (keep && menuPress) openMenu(menuPress);
    surface.drawing = panning = menuPress = null;
    showCursor();
    surface.redraw();
    if (!drawing || !keep) return;
    const { label, picked } = drawing.stroke;
    const { tool } = useToolState.getState();
    if (picked) useToolState.setState({ brush: picked, tool: TOOLS[tool].paints ? tool : 'brush' });
    else if (currentRoom(file)) commitRoom(file, label, drawing.editable);
    else editor.notify(`“${label}” was not done: ${file} changed meanwhile, and cannot be read as a room.`);
  }

  function onPointerDown(event: PointerEvent): void {
    if (surface.drawing) return;
    // Leaving a field commits it, and that edit must come before the stroke starts.
    canvas.focus({ preventScroll: true });
    canvas.setPointerCapture(event.pointerId);
    if (event.button === MIDDLE_BUTTON || spaceHeld) {
      event.preventDefault();
      panning = { x: event.offsetX - surface.camera.left, y: event.offsetY - surface.camera.top };
      return showCursor();
    }
    const at = (surface.pointer = placeAt(surface.camera, event.offsetX, event.offsetY));
    const scene = surface.scene();
    if (!scene) return;
    const held = TOOLS[event.altKey ? 'pick' : scene.tool].press;
    if (event.button !== RIGHT_BUTTON) press((down) => grabFrame(down) ?? held(down), at, event.shiftKey);
    else if (scene.tool === 'select' && handleAt({ ...scene, at })?.is !== 'point') menuPress = at;
    else press(TOOLS.eraser.press, at, event.shiftKey);
  }

  function onPointerMove(event: PointerEvent): void {
    const { offsetX, offsetY, shiftKey } = event;
    // The panels' dividers and the preview follow the pointer over the whole page, and measure it at each move.
    if (panning || surface.drawing) event.stopPropagation();
    if (panning) surface.moveCamera({ ...surface.camera, left: offsetX - panning.x, top: offsetY - panning.y });
    else move(placeAt(surface.camera, offsetX, offsetY), shiftKey);
  }

  function onWheel(event: WheelEvent): void {
    event.preventDefault();
    const { camera } = surface;
    const [across, down] = [event.deltaX, event.deltaY].map(
      (by) => by * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32),
    );
    if (event.shiftKey || Math.abs(across) > Math.abs(down))
      surface.moveCamera({ ...camera, left: camera.left - (across || down) });
    else if (down !== 0) surface.moveCamera(zoomed(camera, 2 ** (-down / 400), event.offsetX, event.offsetY));
  }

  function step(by: Place): void {
    const scene = surface.scene();
    if (!scene) return;
    const { editable, tool, start, camera } = scene;
    if (tool === 'select' && editable.selection && !surface.drawing)
      return commitRoom(file, 'Move', moveSelection(editable, by), 'nudge');
    const from = surface.pointer ?? start;
    const to = clampTo(wholeArea(editable.terrain), [from[0] + by[0], from[1] + by[1]]);
    move(to, false);
    const [x, y] = canvasPointOf(camera, to);
    if (x < 0 || y < 0 || x > scene.width || y > scene.height)
      surface.moveCamera({
        ...camera,
        left: camera.left + scene.width / 2 - x,
        top: camera.top + scene.height / 2 - y,
      });
  }

  /** Enter acts as the mouse button, so the arrows drag while it is held. */
  function onCanvasKey(event: KeyboardEvent): void {
    const arrow = ARROW_STEPS.get(pressedKey(event));
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) step(arrow);
    else if (pressedKey(event) === 'ContextMenu' || (pressedKey(event) === 'F10' && event.shiftKey))
      openMenu(surface.pointer ?? surface.scene()?.start ?? [0, 0]);
    else if (pressedKey(event) !== 'Enter') return;
    else if (surface.pointer && !event.repeat)
      press(TOOLS[useToolState.getState().tool].press, surface.pointer, event.shiftKey);
    event.preventDefault();
  }

  function holdSpace(held: boolean): void {
    spaceHeld = held;
    showCursor();
  }

  function onAnyKey(event: KeyboardEvent): void {
    if (isSpokenFor(event)) return;
    if (pressedKey(event) === 'Escape') {
      if (surface.drawing) release(false);
      else if (useToolState.getState().joining) useToolState.setState({ joining: null });
      else setSelection(null);
    } else if (pressedKey(event) === ' ' && (event.target === canvas || canvas.matches(':hover'))) {
      event.preventDefault();
      holdSpace(true);
    }
  }

  function onLeave(): void {
    surface.pointer = null;
    surface.redraw();
  }

  canvas.addEventListener('pointerdown', onPointerDown, options);
  canvas.addEventListener('pointermove', onPointerMove, options);
  canvas.addEventListener('pointerup', () => release(true), options);
  canvas.addEventListener('pointercancel', () => release(false), options);
  canvas.addEventListener('pointerleave', onLeave, options);
  canvas.addEventListener('contextmenu', (event) => event.preventDefault(), options);
  canvas.addEventListener('wheel', onWheel, { ...options, passive: false });
  canvas.addEventListener('keydown', onCanvasKey, options);
  canvas.addEventListener('keyup', (event) => pressedKey(event) === 'Enter' && release(true), options);
  addEventListener('keydown', onAnyKey, options);
  addEventListener('keyup', (event) => pressedKey(event) === ' ' && holdSpace(false), options);
  addEventListener('blur', () => holdSpace(false), options);
  return () => {
    listening.abort();
    if (surface.drawing) release(true);
  };
}
