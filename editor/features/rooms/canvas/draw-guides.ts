import type { Game } from '../../../../engine/game/game.ts';
import { jumpArc, type Point } from '../../../../engine/sim/index.ts';
import type { Place } from '../../../../schemas/fields.ts';
import { cellOf, cellDistance, inArea, wholeArea } from '../../../base/controls/cell-geometry.ts';
import { waveOf, type WrittenThing } from '../editable-room.ts';
import { handlesOf } from '../tools/path-and-link-handles.ts';
import { mirrored } from '../tools/paint-tools.ts';
import { thingBounds } from '../tools/thing-at-pointer.ts';
import { placeAt } from './camera.ts';
import type { ShapeDrawer } from './shape-drawer.ts';
import { GUIDE_COLOURS, type CanvasScene } from './scene-type-and-colours.ts';

const arcs = new WeakMap<Game, Point[]>();

function drawArrowHead(shapes: ShapeDrawer, from: Place, tip: Place, size: number, colour: string): void {
  const length = cellDistance(from, tip) || 1;
  const [x, y] = [((tip[0] - from[0]) / length) * size, ((tip[1] - from[1]) / length) * size];
  shapes.line([[tip[0] - x - y, tip[1] - y + x], tip, [tip[0] - x + y, tip[1] - y - x]], colour);
}

/** A false wall looks solid to players, and must not to its designer. */
export function drawFalseWalls(shapes: ShapeDrawer, { editable, tileset, camera, height }: CanvasScene): void {
  const [first, last] = [0, height].map((y) => Math.max(0, Math.round(placeAt(camera, 0, y)[1])));
  for (const [character, { is }] of Object.entries(tileset.legend)) {
    if (is !== 'falseWall' || camera.cell < 8) continue;
    editable.terrain.slice(first, last + 1).forEach((cells, row) => {
      for (let column = cells.indexOf(character); column >= 0; column = cells.indexOf(character, column + 1))
        shapes.box(column + 0.1, first + row + 0.1, 0.8, 0.8, `${GUIDE_COLOURS.plain}b0`, true);
    });
  }
}

export function drawRoutes(shapes: ShapeDrawer, { game, editable, camera, hidden }: CanvasScene): void {
  if (hidden.includes('things')) return;
  const named = new Map(editable.things.map(({ written }) => [written.name, written.at]));
  for (const { written } of editable.things) {
    const { at, path = [], link } = written;
    const wave = waveOf(written);
    if (editable.wave !== null && wave !== editable.wave) continue;
    const move = game.actors.get(written.is ?? '')?.move;
    if (path.length > 0)
      shapes.line([at, ...path, ...(move?.by === 'path' && move.loops ? [at] : [])], GUIDE_COLOURS.path, true);
    for (const point of path) shapes.knob(point, GUIDE_COLOURS.path);
    const target = link === undefined ? undefined : named.get(link);
    if (target) {
      shapes.line([at, target], GUIDE_COLOURS.link, true);
      drawArrowHead(shapes, at, target, 5 / camera.cell, GUIDE_COLOURS.link);
    }
    if (wave > 1) shapes.knob([at[0] + 0.45, at[1] + 0.4], GUIDE_COLOURS.plain, String(wave));
  }
}

/** How far a thing's field, light and movement reach. */
function drawReach(shapes: ShapeDrawer, { game }: CanvasScene, { is, item, at }: WrittenThing): void {
  const size = game.settings.tileSize;
  const actor = game.actors.get(is ?? '');
  const light = (actor ?? game.effects.get(item ?? ''))?.light;
  if (light) shapes.ring([at[0], at[1] - light.above / size], light.radius / size, light.colour);
  if (actor?.field) shapes.ring(at, actor.field.radius / size, GUIDE_COLOURS.link);
  if (actor?.move.by === 'wander') shapes.ring(at, actor.move.radius / size, GUIDE_COLOURS.path);
  if (actor?.move.by === 'patrol' && actor.move.distance !== undefined) {
    const reach = actor.move.distance / size;
    const ends = [-reach, reach].map((across): Place => [at[0] + across, at[1]]);
    shapes.line(ends, GUIDE_COLOURS.path, true);
    for (const end of ends) drawArrowHead(shapes, at, end, 0.2, GUIDE_COLOURS.path);
  }
}

export function drawSelection(shapes: ShapeDrawer, scene: CanvasScene): void {
  const { game, editable } = scene;
  const { things = [], area } = editable.selection ?? {};
  for (const index of things) {
    if (things.length === 1) drawReach(shapes, scene, editable.things[index].written);
    const [left, top, width, height] = thingBounds(game, editable.things[index].written);
    const gap = 3 / scene.camera.cell;
    shapes.box(left - gap, top - gap, width + 2 * gap, height + 2 * gap, GUIDE_COLOURS.accent);
  }
  if (area) shapes.box(area.column, area.row, area.width, area.height, GUIDE_COLOURS.plain, true);
  if (scene.tool !== 'select') return;
  for (const { is, at } of handlesOf(game, editable))
    shapes.knob(
      at,
      is === 'link' ? GUIDE_COLOURS.link : GUIDE_COLOURS.path,
      { link: '↗', point: '•', newPoint: '+' }[is],
    );
}

/** The path of the hero's feet on a running jump from the pointer's cell, or from its top if it is solid. */
function drawJump(shapes: ShapeDrawer, { game, editable, tileset, leftward }: CanvasScene, [column, row]: Place): void {
  if (!arcs.has(game)) arcs.set(game, game.actors.has(game.settings.hero) ? jumpArc(game) : []);
  const size = game.settings.tileSize;
  const ground = tileset.legend[editable.terrain[row][column]]?.is;
  const feet = ground === 'solid' || ground === 'platform' ? row - 0.5 : row + 0.5;
  const arc = arcs.get(game)!.map(({ x, y }): Place => [column + (leftward ? -x : x) / size, feet + y / size]);
  shapes.line(arc, GUIDE_COLOURS.start, true);
}

export function drawPointer(shapes: ShapeDrawer, scene: CanvasScene): void {
  const { pointer, stroke, tool } = scene;
  if (!pointer) return;
  if (stroke?.pulls) shapes.line([stroke.pulls, pointer], GUIDE_COLOURS.link);
  if (stroke?.resizes || !inArea(wholeArea(scene.editable.terrain), pointer)) return;
  const cell = cellOf(pointer);
  if (tool !== 'select' && scene.game.side) drawJump(shapes, scene, cell);
  const colour =
    tool === 'eraser' ? GUIDE_COLOURS.error : tool === 'select' ? `${GUIDE_COLOURS.plain}70` : GUIDE_COLOURS.plain;
  for (const at of tool === 'select' || tool === 'pick' ? [cell] : mirrored(scene, [cell]))
    shapes.box(...at, 1, 1, colour);
  const mark = scene.marks.find(({ at }) => cellDistance(at, pointer) < 0.75);
  if (mark && !stroke)
    shapes.label([mark.at[0], mark.at[1] + 0.5 + 12 / scene.camera.cell], mark.message, GUIDE_COLOURS[mark.severity]);
}

export function drawStart(shapes: ShapeDrawer, { start, camera }: CanvasScene): void {
  shapes.label([start[0], start[1] + 0.5 + 9 / camera.cell], 'Start', GUIDE_COLOURS.start);
}

export function drawProblems(shapes: ShapeDrawer, { marks }: CanvasScene): void {
  for (const { at, severity } of marks) {
    shapes.box(...at, 1, 1, GUIDE_COLOURS[severity]);
    shapes.knob([at[0] + 0.5, at[1] - 0.5], GUIDE_COLOURS[severity], '!');
  }
}

/** Labels would hide the room when it is small on the screen, so then only the one at the pointer shows. */
export function drawMarkers(shapes: ShapeDrawer, { room, editable, camera, pointer, hidden }: CanvasScene): void {
  if (hidden.includes('things')) return;
  const [across, down] = editable.shifted ?? [0, 0];
  const shifted = ([column, row]: Place): Place => [column + across, row + down];
  for (const marker of room.markers ?? []) {
    const { label, size, points } = marker;
    const at = shifted(marker.at);
    if (size) shapes.box(at[0] + 0.5 - size[0] / 2, at[1] + 0.5 - size[1] / 2, ...size, GUIDE_COLOURS.marker, true);
    if (points.length > 1) shapes.line(points.map(shifted), GUIDE_COLOURS.marker, true);
    shapes.knob(at, GUIDE_COLOURS.marker);
    if (camera.cell >= 14 || (pointer && cellDistance(pointer, at) < 1))
      shapes.label([at[0], at[1] - 15 / camera.cell], label, GUIDE_COLOURS.marker);
  }
}
