import { linkRules } from '../../../engine/game/game.ts';
import type { Place } from '../../../schemas/fields.ts';
import { showPosition } from '../../shell/position.ts';
import { editor } from '../../store/editor.ts';
import type { EditorState } from '../../store/state.ts';
import { cellOf, inArea, wholeArea } from '../cells.ts';
import { currentSketch, settingOf } from '../open-room.ts';
import type { Sketch } from '../sketch.ts';
import type { Stroke } from '../tools/tool.ts';
import { fitted, zoomed, type Camera } from './camera.ts';
import { createChunks } from './chunks.ts';
import { drawRoom } from './draw-room.ts';
import { marksOf, usualStart } from './landmarks.ts';
import type { Scene } from './scene.ts';

/** What the canvas shows beyond the store. It changes with every pointer move, which is why React never sees it. */
export interface Surface {
  camera: Camera;
  pointer: Place | null;
  leftward: boolean;
  grid: boolean;
  /** The stroke under way, and the room as it would leave it. */
  drawing: { stroke: Stroke; sketch: Sketch } | null;
  scene(): Scene | null;
  redraw(): void;
  moveCamera(camera: Camera): void;
  zoom(factor: number): void;
  fit(): void;
  dispose(): void;
}

/** Where the designer left each room that they panned or zoomed. Others follow the size of the panel. */
const cameras = new Map<string, Camera>();

export function createSurface(canvas: HTMLCanvasElement, id: string, file: string): Surface {
  const context = canvas.getContext('2d')!;
  const chunks = createChunks();
  let frame = 0;
  let size: [number, number] = [canvas.clientWidth, canvas.clientHeight];
  let fixed: { state: EditorState; part: Pick<Scene, 'room' | 'tileset' | 'start' | 'marks'> } | undefined;

  function scene(): Scene | null {
    const state = editor.store.getState();
    const { game, artVersion, tool, brush } = state;
    const written = currentSketch(file);
    if (!game || !written) return null;
    if (fixed?.state.game !== game || fixed.state.texts !== state.texts) {
      const { room, tileset } = settingOf(game, id);
      const problems = state.problems.filter((problem) => problem.file === file);
      const start = written.start ?? usualStart(game, { ...linkRules(id, room), terrain: [...written.terrain] });
      fixed = {
        state,
        part: { room, tileset, start, marks: marksOf(problems, state.texts.get(file)!, room, written) },
      };
    }
    const { camera, pointer, leftward, grid, drawing } = surface;
    const sketch = drawing?.sketch ?? written;
    return {
      ...fixed.part,
      ...{ game, artVersion, tool, brush, sketch, pointer, leftward, grid },
      start: sketch.start ?? fixed.part.start,
      stroke: drawing?.stroke ?? null,
      camera: { ...camera, left: Math.round(camera.left), top: Math.round(camera.top) },
      width: size[0],
      height: size[1],
    };
  }

  function draw(): void {
    frame = 0;
    const now = scene();
    if (!now) return;
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    if (!drawRoom(context, now, chunks)) surface.redraw();
    const { camera, pointer, sketch, game } = now;
    const cell = pointer && inArea(wholeArea(sketch.terrain), pointer) && cellOf(pointer);
    const where = cell ? `column ${cell[0]}, row ${cell[1]}` : `${sketch.terrain[0].length} × ${sketch.terrain.length}`;
    showPosition(`${where}     ${Math.round((camera.cell / game.settings.tileSize) * 100)}%`);
    canvas.dataset.camera = `${camera.left} ${camera.top} ${camera.cell}`;
  }

  function frameRoom(leastCell: number): void {
    const now = scene();
    if (!now) return;
    const { width, height } = wholeArea(now.sketch.terrain);
    surface.camera = fitted(size, [width, height], now.start, leastCell);
  }

  const resizing = new ResizeObserver(() => {
    size = [canvas.clientWidth, canvas.clientHeight];
    [canvas.width, canvas.height] = size.map((pixels) => Math.round(pixels * devicePixelRatio));
    if (!cameras.has(file)) frameRoom(12);
    cancelAnimationFrame(frame);
    draw();
  });
  const stopWatching = editor.store.subscribe((now, before) => {
    // A stroke is made from the room as it was, and would write over a change that came in the meantime.
    if (now.texts.get(file) !== before.texts.get(file)) surface.drawing = null;
    surface.redraw();
  });

  const surface: Surface = {
    camera: cameras.get(file) ?? { left: 0, top: 0, cell: 16 },
    pointer: null,
    leftward: false,
    grid: true,
    drawing: null,
    scene,
    redraw() {
      frame ||= requestAnimationFrame(draw);
    },
    moveCamera(camera) {
      cameras.set(file, (surface.camera = camera));
      surface.redraw();
    },
    zoom: (factor) => surface.moveCamera(zoomed(surface.camera, factor, size[0] / 2, size[1] / 2)),
    fit() {
      frameRoom(1);
      surface.moveCamera(surface.camera);
    },
    dispose() {
      cancelAnimationFrame(frame);
      resizing.disconnect();
      stopWatching();
      showPosition('');
    },
  };
  resizing.observe(canvas);
  return surface;
}
