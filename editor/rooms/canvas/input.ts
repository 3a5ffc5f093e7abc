import type { Place } from '../../../schemas/fields.ts';
import { isSpokenFor } from '../../shell/keys.ts';
import { editor } from '../../store/editor.ts';
import { cellOf, clampTo, wholeArea } from '../cells.ts';
import { keepSketch } from '../open-room.ts';
import type { ToolName } from '../sketch.ts';
import { moveSelection } from '../tools/arrange.ts';
import { TOOLS } from '../tools/tools.ts';
import { placeAt, pointOf, zoomed } from './camera.ts';
import type { Surface } from './surface.ts';

const [MIDDLE_BUTTON, RIGHT_BUTTON] = [1, 2];
const GRIP_PIXELS = 8;
const ARROWS = new Map<string, Place>([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, -1]],
  ['ArrowDown', [0, 1]],
]);

/** Turns the pointer and keys into strokes, pans and zooms. Returns a function that stops listening. */
export function listen(canvas: HTMLCanvasElement, surface: Surface, file: string): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  let spaceHeld = false;
  let panning: { x: number; y: number } | null = null;

  function press(tool: ToolName, at: Place, shift: boolean): void {
    const scene = surface.scene();
    if (!scene) return;
    const { game, sketch, brush, start, camera } = scene;
    const stroke = TOOLS[tool].press({ game, sketch, brush, start, at, shift, grip: GRIP_PIXELS / camera.cell });
    surface.drawing = stroke && { stroke, sketch: stroke.move(at, shift) };
    surface.redraw();
  }

  function move(to: Place, fine: boolean): void {
    const across = cellOf(to)[0] - cellOf(surface.pointer ?? to)[0];
    if (across !== 0) surface.leftward = across < 0;
    surface.pointer = to;
    if (surface.drawing) surface.drawing.sketch = surface.drawing.stroke.move(to, fine);
    surface.redraw();
  }

  function release(keep: boolean): void {
    const { drawing } = surface;
    surface.drawing = null;
    panning = null;
    canvas.style.cursor = spaceHeld ? 'grab' : '';
    surface.redraw();
    if (!drawing || !keep) return;
    const { label, picked } = drawing.stroke;
    const { tool } = editor.store.getState();
    if (picked) editor.store.setState({ brush: picked, tool: TOOLS[tool].paints ? tool : 'brush' });
    else keepSketch(file, label, drawing.sketch);
  }

  function onPointerDown(event: PointerEvent): void {
    if (surface.drawing) return;
    // Leaving a field commits it, and that edit must come before the stroke starts.
    canvas.focus({ preventScroll: true });
    canvas.setPointerCapture(event.pointerId);
    if (event.button === MIDDLE_BUTTON || spaceHeld) {
      event.preventDefault();
      panning = { x: event.offsetX - surface.camera.left, y: event.offsetY - surface.camera.top };
      canvas.style.cursor = 'grabbing';
      return;
    }
    const tool = event.button === RIGHT_BUTTON ? 'eraser' : event.altKey ? 'pick' : editor.store.getState().tool;
    surface.pointer = placeAt(surface.camera, event.offsetX, event.offsetY);
    press(tool, surface.pointer, event.shiftKey);
  }

  function onPointerMove({ offsetX, offsetY, shiftKey }: PointerEvent): void {
    if (panning) surface.moveCamera({ ...surface.camera, left: offsetX - panning.x, top: offsetY - panning.y });
    else move(placeAt(surface.camera, offsetX, offsetY), shiftKey);
  }

  function onWheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32);
    if (pixels !== 0) surface.moveCamera(zoomed(surface.camera, 2 ** (-pixels / 400), event.offsetX, event.offsetY));
  }

  function step(by: Place): void {
    const scene = surface.scene();
    if (!scene) return;
    const { sketch, tool, start, camera } = scene;
    if (tool === 'select' && sketch.selection && !surface.drawing)
      return keepSketch(file, 'Move', moveSelection(sketch, by), 'nudge');
    const from = surface.pointer ?? start;
    const to = clampTo(wholeArea(sketch.terrain), [from[0] + by[0], from[1] + by[1]]);
    move(to, false);
    const [x, y] = pointOf(camera, to);
    if (x < 0 || y < 0 || x > scene.width || y > scene.height)
      surface.moveCamera({
        ...camera,
        left: camera.left + scene.width / 2 - x,
        top: camera.top + scene.height / 2 - y,
      });
  }

  /** Enter is the keyboard's button: held, the arrows drag. */
  function onCanvasKey(event: KeyboardEvent): void {
    const arrow = ARROWS.get(event.key);
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) step(arrow);
    else if (event.key !== 'Enter') return;
    else if (surface.pointer && !event.repeat) press(editor.store.getState().tool, surface.pointer, event.shiftKey);
    event.preventDefault();
  }

  function holdSpace(held: boolean): void {
    spaceHeld = held;
    if (!panning) canvas.style.cursor = held ? 'grab' : '';
  }

  function onAnyKey(event: KeyboardEvent): void {
    if (isSpokenFor(event)) return;
    if (event.key === 'Escape') {
      if (surface.drawing) release(false);
      else editor.store.setState({ selection: null });
    } else if (event.key === ' ' && (event.target === canvas || canvas.matches(':hover'))) {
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
  canvas.addEventListener('keyup', (event) => event.key === 'Enter' && release(true), options);
  addEventListener('keydown', onAnyKey, options);
  addEventListener('keyup', (event) => event.key === ' ' && holdSpace(false), options);
  addEventListener('blur', () => holdSpace(false), options);
  return () => listening.abort();
}
