import { linkRules, type Game } from '../../../../engine/game/game.ts';
import type { Place } from '../../../../schemas/fields.ts';
import { useRoutes } from '../../route-search/use-route-search.ts';
import { showPosition } from '../../../base/navigation/show-pointer-position.ts';
import { editor } from '../../../base/store/editor-instance.ts';
import { roomTarget } from '../../../base/store/show-in-room.ts';
import type { EditorState } from '../../../base/store/editor-state.ts';
import { cellOf, inArea, wholeArea } from '../../../base/controls/cell-geometry.ts';
import { sizeOf } from '../door-edits.ts';
import { currentRoom, setSelection, loadedRoomAndTileset } from '../edit-current-room.ts';
import { useToolState } from '../tool-state.ts';
import type { EditableRoom } from '../editable-room.ts';
import { replayStroke, type ActiveStroke } from '../tools/active-stroke.ts';
import { fitted, showing, zoomed, type Camera } from './camera.ts';
import { createChunks } from './terrain-chunks.ts';
import { showStrokeInPreview } from './show-stroke-in-preview.ts';
import { drawRoom } from './draw-room.ts';
import { strokeProblemMarks, problemMarks, usualStart } from './start-and-problem-marks.ts';
import type { CanvasScene } from './scene-type-and-colours.ts';

/** What the canvas shows beyond the store. It changes with every pointer move, which is why React never sees it. */
export interface Surface {
  camera: Camera;
  pointer: Place | null;
  leftward: boolean;
  drawing: (ActiveStroke & { marks?: { of: EditableRoom; are: CanvasScene['marks'] | undefined } }) | null;
  scene(): CanvasScene | null;
  redraw(): void;
  moveCamera(camera: Camera): void;
  zoom(factor: number): void;
  fit(): void;
  centre(at: Place): void;
  dispose(): void;
}

/** What else the canvas reads from the store changes only along with these. */
const DRAWN_FROM = ['texts', 'problems', 'route', 'theme'] as const;
const GRIP_PIXELS = 8;
/** A room opens with cells at least this large, even if it then doesn't fit. */
const LEAST_CELL = 12;

/** Where the designer left each room that they panned or zoomed. Others follow the size of the panel. */
const cameras = new Map<string, Camera>();

export function createSurface(canvas: HTMLCanvasElement, id: string, file: string): Surface {
  const context = canvas.getContext('2d')!;
  const chunks = createChunks();
  let frame = 0;
  let framedSize = '';
  let size: [number, number] = [canvas.clientWidth, canvas.clientHeight];
  let fixed: { state: EditorState; part: Pick<CanvasScene, 'room' | 'tileset' | 'start' | 'marks'> } | undefined;

  function liveMarks(game: Game): CanvasScene['marks'] | undefined {
    const { drawing } = surface;
    const room = game.rooms.get(id);
    if (!drawing || !room) return undefined;
    if (drawing.marks?.of !== drawing.editable)
      drawing.marks = { of: drawing.editable, are: strokeProblemMarks(game, room, drawing.editable) };
    return drawing.marks.are;
  }

  function scene(): CanvasScene | null {
    const state = editor.store.getState();
    const { game, artVersion } = state;
    const written = currentRoom(file);
    if (!game || !written) return null;
    if (fixed?.state.game !== game || fixed.state.texts !== state.texts) {
      const { room, tileset } = loadedRoomAndTileset(game, id);
      const problems = state.problems.filter((problem) => problem.file === file);
      const start = written.start ?? usualStart(game, { ...linkRules(id, room), terrain: [...written.terrain] });
      fixed = {
        state,
        part: { room, tileset, start, marks: problemMarks(problems, state.texts.get(file)!, written) },
      };
    }
    const { camera, pointer, leftward, drawing } = surface;
    const { tool, brush, grid, hidden, mirror } = useToolState.getState();
    const editable = drawing?.editable ?? written;
    const [across, down] = editable.shifted ?? [0, 0];
    return {
      ...fixed.part,
      ...{ game, id, artVersion, tool, brush, editable, pointer, leftward, grid, hidden, mirror },
      start: editable.start ?? [fixed.part.start[0] + across, fixed.part.start[1] + down],
      marks: (!state.broken && liveMarks(game)) || fixed.part.marks,
      stroke: drawing?.stroke ?? null,
      camera: {
        cell: camera.cell,
        left: Math.round(camera.left - across * camera.cell),
        top: Math.round(camera.top - down * camera.cell),
      },
      grip: GRIP_PIXELS / camera.cell,
      width: size[0],
      height: size[1],
    };
  }

  function showTarget(): void {
    const { target } = roomTarget.getState();
    const now = target?.file === file && scene();
    if (!now) return;
    roomTarget.setState({ target: null });
    const found =
      'thing' in target
        ? now.editable.things[target.thing]?.written
        : 'at' in target
          ? target
          : now.marks.find(({ message }) => message === target.message);
    if (found && 'thing' in target) {
      useToolState.setState({ tool: 'select' });
      setSelection({ things: [target.thing] });
    }
    const camera = found ? showing(surface.camera, size, found.at) : surface.camera;
    if (camera !== surface.camera) surface.moveCamera(camera);
  }

  function draw(): void {
    frame = 0;
    showTarget();
    const now = scene();
    if (!now) return;
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    if (!drawRoom(context, now, chunks)) surface.redraw();
    const { camera, pointer, editable, game } = now;
    const cell = pointer && !now.stroke?.resizes && inArea(wholeArea(editable.terrain), pointer) && cellOf(pointer);
    const where = cell
      ? `column ${cell[0]}, row ${cell[1]}`
      : `${editable.terrain[0].length} × ${editable.terrain.length}`;
    const fits = sizeOf(editable).every((cells, axis) => cells * camera.cell <= size[axis]);
    showPosition(
      `${fits ? '' : 'Space+drag pans     '}${where}     ${Math.round((camera.cell / game.settings.tileSize) * 100)}%`,
    );
    const placed = `${camera.left} ${camera.top} ${camera.cell}`;
    if (canvas.dataset.camera !== placed) canvas.dataset.camera = placed;
  }

  function frameRoom(leastCell: number): void {
    const now = scene();
    if (!now) return;
    const { width, height } = wholeArea(now.editable.terrain);
    framedSize = String([width, height]);
    surface.camera = fitted(size, [width, height], now.start, leastCell);
  }

  /** A room that the designer has not panned or zoomed is framed again when its size changes. */
  function followSize(): void {
    const editable = currentRoom(file);
    if (editable && !cameras.has(file) && String(sizeOf(editable)) !== framedSize) frameRoom(LEAST_CELL);
  }

  /** A stroke made from the room as it was would write over a change that came in the meantime. */
  function followStroke(): void {
    const { drawing } = surface;
    const room = drawing && currentRoom(file);
    if (!room) return;
    surface.drawing = replayStroke(drawing, room);
    if (!surface.drawing)
      editor.notify(
        `“${drawing.stroke.label}” was not done: ${file} changed meanwhile, and what it worked on is gone.`,
      );
  }

  const resizing = new ResizeObserver(() => {
    size = [canvas.clientWidth, canvas.clientHeight];
    [canvas.width, canvas.height] = size.map((pixels) => Math.round(pixels * devicePixelRatio));
    if (!cameras.has(file)) frameRoom(LEAST_CELL);
    cancelAnimationFrame(frame);
    draw();
  });
  const stopWatching = editor.store.subscribe((now, before) => {
    if (DRAWN_FROM.every((field) => now[field] === before[field])) return;
    if (now.texts !== before.texts) followStroke();
    if (now.texts.get(file) !== before.texts.get(file) && !surface.drawing) followSize();
    surface.redraw();
  });

  const stopPainting = useToolState.subscribe(() => surface.redraw());
  const stopTargets = roomTarget.subscribe(() => surface.redraw());
  const stopRoutes = useRoutes.subscribe(() => surface.redraw());

  const surface: Surface = {
    camera: cameras.get(file) ?? { left: 0, top: 0, cell: 16 },
    pointer: null,
    leftward: false,
    drawing: null,
    scene,
    redraw() {
      showStrokeInPreview(id, surface.drawing);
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
    centre([column, row]) {
      const { cell, top } = surface.camera;
      const y = top + (row + 0.5) * cell;
      const inView = y > 2 * cell && y < size[1] - 3 * cell;
      surface.moveCamera({
        cell,
        left: size[0] / 2 - (column + 0.5) * cell,
        top: inView ? top : top + size[1] / 2 - y,
      });
    },
    dispose() {
      cancelAnimationFrame(frame);
      resizing.disconnect();
      stopWatching();
      stopPainting();
      stopTargets();
      stopRoutes();
      showPosition('');
    },
  };
  resizing.observe(canvas);
  return surface;
}
