import { OUTWARD } from '../../../../engine/sim/index.ts';
import type { Place } from '../../../../schemas/fields.ts';
import { SIDES } from '../../../../schemas/vocabulary.ts';
import { sizeOf } from '../door-edits.ts';
import { doorKnob, framePartAt } from '../tools/drag-edges-and-doors.ts';
import type { ShapeDrawer } from './shape-drawer.ts';
import { GUIDE_COLOURS, type CanvasScene } from './scene-type-and-colours.ts';

/** The edges and doors that can be dragged. The one under the pointer says what it does. */
export function drawEdgesAndDoors(shapes: ShapeDrawer, scene: CanvasScene): void {
  const { editable, grip, pointer, stroke } = scene;
  const [width, height] = sizeOf(editable);
  const part = pointer && !stroke ? framePartAt({ ...scene, at: pointer }) : undefined;
  const gap = grip * 0.6;
  const [left, top, right, bottom] = [-0.5 - gap, -0.5 - gap, width - 0.5 + gap, height - 0.5 + gap];
  // Clockwise from the top left, so that side n runs from corner n to the next.
  const corners: Place[] = [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
  corners.forEach(([column, row], index) => {
    const [across, down] = [Math.sign(width / 2 - column) * 1.5 * grip, Math.sign(height / 2 - row) * 1.5 * grip];
    shapes.line([[column + across, row], corners[index], [column, row + down]], GUIDE_COLOURS.quiet);
    if (stroke?.resizes || (part && 'edges' in part && part.edges.includes(SIDES[index])))
      shapes.line([corners[index], corners[(index + 1) % 4]], GUIDE_COLOURS.accent);
  });
  for (const side of editable.cutsDoors ? SIDES : []) {
    const [column, row] = doorKnob(editable, side, grip);
    const allowed = editable.doors.includes(side);
    const { x, y } = OUTWARD[side];
    shapes.knob(
      [column, row],
      allowed ? GUIDE_COLOURS.accent : GUIDE_COLOURS.quiet,
      allowed ? { north: '↑', east: '→', south: '↓', west: '←' }[side] : '+',
    );
    if (!part || !('door' in part) || part.door !== side) continue;
    const words = allowed ? 'Click to take this door away, or drag to move it' : 'Click to allow a door here';
    shapes.label([column - x * 3 * grip, row - (y || 1) * 3 * grip], words, GUIDE_COLOURS.accent);
  }
  if (pointer && part && 'edges' in part)
    shapes.label([pointer[0], pointer[1] - 2.5 * grip], 'Drag to resize', GUIDE_COLOURS.accent);
  if (stroke?.resizes && pointer) {
    const [across, down] = editable.shifted ?? [0, 0];
    shapes.label([pointer[0] + across, pointer[1] + down - 2.5 * grip], `${width} × ${height}`, GUIDE_COLOURS.accent);
  }
}

export function drawMirrors(shapes: ShapeDrawer, { editable, mirror }: CanvasScene): void {
  const [width, height] = sizeOf(editable);
  const [column, row] = [(width - 1) / 2, (height - 1) / 2];
  if (mirror[0])
    shapes.line(
      [
        [column, -0.5],
        [column, height - 0.5],
      ],
      GUIDE_COLOURS.accent,
      true,
    );
  if (mirror[1])
    shapes.line(
      [
        [-0.5, row],
        [width - 0.5, row],
      ],
      GUIDE_COLOURS.accent,
      true,
    );
}
