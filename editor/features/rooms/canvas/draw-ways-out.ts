/** Marks for the ways out of a room: its neighbours' gaps, its wide doors, and where its exits lead. */
import { homeFloorOf, tilesetOf } from '../../../../engine/game/game.ts';
import {
  borderOf,
  doorSpan,
  OPPOSITE,
  OUTWARD,
  runsAcross,
  templateSide,
  wallCell,
  wallOf,
} from '../../../../engine/sim/index.ts';
import type { Place } from '../../../../schemas/fields.ts';
import type { Side } from '../../../../schemas/vocabulary.ts';
import { sizeOf } from '../door-edits.ts';
import { GUIDE_COLOURS, type CanvasScene } from './scene-type-and-colours.ts';
import type { ShapeDrawer } from './shape-drawer.ts';

/** Just outside the room, along some cells of a wall. */
function lineOutside(size: Place, side: Side, along: number, out: number): Place[] {
  const [column, row] = wallCell(size, side, along);
  const [x, y] = [column + OUTWARD[side].x * out, row + OUTWARD[side].y * out];
  return [-0.5, 0.5].map((end): Place => (runsAcross(side) ? [x + end, y] : [x, y + end]));
}

/** On a floor with a `gridSize`: green where a gap faces a neighbour's, and amber where only the neighbour has one. */
export function drawNeighbours(
  shapes: ShapeDrawer,
  { game, id, editable, tileset, camera, stroke }: CanvasScene,
): void {
  const floor = homeFloorOf(game, { id, pools: [] }) ?? '';
  const rooms = (game.floors.get(floor)?.rooms ?? []).map(({ room, at: [x, y], hidden, mirrored = false }) => ({
    template: room,
    x,
    y,
    hidden,
    mirrored,
  }));
  const here = rooms.find(({ template }) => template === id);
  if (!here || stroke?.resizes) return;
  const size = sizeOf(editable);
  for (const other of rooms) {
    const border = other === here ? undefined : borderOf(game, floor, here, other);
    const definition = game.rooms.get(other.template);
    if (!border || !definition) continue;
    const [side, wall] = [templateSide(border.side, here.mirrored), wallOf(game, floor, other, OPPOSITE[border.side])];
    const { legend } = tilesetOf(game, definition, floor);
    const alongOf = (nth: number): number =>
      here.mirrored && runsAcross(side) ? size[0] - 1 - border.first - nth : border.first + nth;
    for (let nth = 0; nth < border.width; nth++) {
      if (legend[wall[border.firstBeyond + nth]]?.is === 'solid') continue;
      const [column, row] = wallCell(size, side, alongOf(nth));
      const isJoined = tileset.legend[editable.terrain[row]?.[column]]?.is !== 'solid';
      shapes.line(
        lineOutside(size, side, alongOf(nth), 0.5 + 3 / camera.cell),
        isJoined ? GUIDE_COLOURS.start : GUIDE_COLOURS.warning,
      );
    }
    const [middle] = lineOutside(size, side, alongOf(runsAcross(side) ? border.width / 2 : 1), 0.5 + 17 / camera.cell);
    shapes.label(middle, other.template, GUIDE_COLOURS.quiet);
  }
}

/** The cells of the wall that a door takes, if that is more than one. */
export function drawWideDoors(shapes: ShapeDrawer, { game, id, room, editable }: CanvasScene): void {
  const floor = homeFloorOf(game, { id, pools: room.pools }) ?? null;
  const edited = { ...room, terrain: [...editable.terrain], doorAt: editable.doorAt };
  for (const side of editable.cutsDoors ? editable.doors : []) {
    const { first, width } = doorSpan({ game, room: edited, floor, hero: game.settings.hero }, side);
    const [columns, rows] = runsAcross(side) ? [width, 1] : [1, width];
    if (width > 1) shapes.box(...wallCell(sizeOf(editable), side, first), columns, rows, GUIDE_COLOURS.accent, true);
  }
}

export function drawExits(shapes: ShapeDrawer, { editable, camera, hidden }: CanvasScene): void {
  for (const { written } of hidden.includes('things') ? [] : editable.things) {
    const { at, leadsTo, entrance } = written;
    const place = [leadsTo, entrance].filter((name) => typeof name === 'string').join(': ');
    if (place) shapes.label([at[0], at[1] - 0.5 - 12 / camera.cell], `→ ${place}`, GUIDE_COLOURS.link);
  }
}
