import type { Game } from '../../../engine/game/game.ts';
import { jumpArc } from '../../../engine/sim/jump-arc.ts';
import type { Point } from '../../../engine/sim/world.ts';
import type { Place } from '../../../schemas/fields.ts';
import { cellOf, distance, inArea, wholeArea } from '../cells.ts';
import { waveOf, type Written } from '../sketch.ts';
import { handlesOf } from '../tools/handles.ts';
import { mirrored } from '../tools/paint.ts';
import { boundsOf } from '../tools/tool.ts';
import { placeAt } from './camera.ts';
import type { Pen } from './pen.ts';
import { INK, type Scene } from './scene.ts';

const arcs = new WeakMap<Game, Point[]>();

function drawArrowHead(shapes: Pen, from: Place, tip: Place, size: number, colour: string): void {
  const length = distance(from, tip) || 1;
  const [x, y] = [((tip[0] - from[0]) / length) * size, ((tip[1] - from[1]) / length) * size];
  shapes.line([[tip[0] - x - y, tip[1] - y + x], tip, [tip[0] - x + y, tip[1] - y - x]], colour);
}

/** A false wall looks solid to players, and must not to its designer. */
export function drawFalseWalls(shapes: Pen, { sketch, tileset, camera, height }: Scene): void {
  const [first, last] = [0, height].map((y) => Math.max(0, Math.round(placeAt(camera, 0, y)[1])));
  for (const [character, { is }] of Object.entries(tileset.legend)) {
    if (is !== 'falseWall' || camera.cell < 8) continue;
    sketch.terrain.slice(first, last + 1).forEach((cells, row) => {
      for (let column = cells.indexOf(character); column >= 0; column = cells.indexOf(character, column + 1))
        shapes.box(column + 0.1, first + row + 0.1, 0.8, 0.8, `${INK.plain}b0`, true);
    });
  }
}

export function drawRoutes(shapes: Pen, { game, sketch, camera, hidden }: Scene): void {
  if (hidden.includes('things')) return;
  const named = new Map(sketch.things.map(({ written }) => [written.name, written.at]));
  for (const { written } of sketch.things) {
    const { at, path = [], link } = written;
    const wave = waveOf(written);
    if (sketch.wave !== null && wave !== sketch.wave) continue;
    const move = game.actors.get(written.is ?? '')?.move;
    if (path.length > 0) shapes.line([at, ...path, ...(move?.by === 'path' && move.loops ? [at] : [])], INK.path, true);
    for (const point of path) shapes.knob(point, INK.path);
    const target = link === undefined ? undefined : named.get(link);
    if (target) {
      shapes.line([at, target], INK.link, true);
      drawArrowHead(shapes, at, target, 5 / camera.cell, INK.link);
    }
    if (wave > 1) shapes.knob([at[0] + 0.45, at[1] + 0.4], INK.plain, String(wave));
  }
}

/** How far a thing's field, light and movement reach. */
function drawReach(shapes: Pen, { game }: Scene, { is, item, at }: Written): void {
  const size = game.settings.tileSize;
  const actor = game.actors.get(is ?? '');
  const light = (actor ?? game.effects.get(item ?? ''))?.light;
  if (light) shapes.ring([at[0], at[1] - light.above / size], light.radius / size, light.colour);
  if (actor?.field) shapes.ring(at, actor.field.radius / size, INK.link);
  if (actor?.move.by === 'wander') shapes.ring(at, actor.move.radius / size, INK.path);
  if (actor?.move.by === 'patrol' && actor.move.distance !== undefined) {
    const reach = actor.move.distance / size;
    const ends = [-reach, reach].map((across): Place => [at[0] + across, at[1]]);
    shapes.line(ends, INK.path, true);
    for (const end of ends) drawArrowHead(shapes, at, end, 0.2, INK.path);
  }
}

export function drawSelection(shapes: Pen, scene: Scene): void {
  const { game, sketch } = scene;
  const { things = [], area } = sketch.selection ?? {};
  for (const index of things) {
    if (things.length === 1) drawReach(shapes, scene, sketch.things[index].written);
    const [left, top, width, height] = boundsOf(game, sketch.things[index].written);
    const gap = 3 / scene.camera.cell;
    shapes.box(left - gap, top - gap, width + 2 * gap, height + 2 * gap, INK.accent);
  }
  if (area) shapes.box(area.column, area.row, area.width, area.height, INK.plain, true);
  if (scene.tool !== 'select') return;
  for (const { is, at } of handlesOf(game, sketch))
    shapes.knob(at, is === 'link' ? INK.link : INK.path, { link: '↗', point: '•', newPoint: '+' }[is]);
}

/** The path of the hero's feet on a running jump from the pointer's cell, or from its top if it is solid. */
function drawJump(shapes: Pen, { game, sketch, tileset, leftward }: Scene, [column, row]: Place): void {
  if (!arcs.has(game)) arcs.set(game, game.actors.has(game.settings.hero) ? jumpArc(game) : []);
  const size = game.settings.tileSize;
  const ground = tileset.legend[sketch.terrain[row][column]]?.is;
  const feet = ground === 'solid' || ground === 'platform' ? row - 0.5 : row + 0.5;
  const arc = arcs.get(game)!.map(({ x, y }): Place => [column + (leftward ? -x : x) / size, feet + y / size]);
  shapes.line(arc, INK.start, true);
}

export function drawPointer(shapes: Pen, scene: Scene): void {
  const { pointer, stroke, tool } = scene;
  if (!pointer) return;
  if (stroke?.pulls) shapes.line([stroke.pulls, pointer], INK.link);
  if (stroke?.resizes || !inArea(wholeArea(scene.sketch.terrain), pointer)) return;
  const cell = cellOf(pointer);
  if (tool !== 'select' && scene.game.side) drawJump(shapes, scene, cell);
  const colour = tool === 'eraser' ? INK.error : tool === 'select' ? `${INK.plain}70` : INK.plain;
  for (const at of tool === 'select' || tool === 'pick' ? [cell] : mirrored(scene, [cell]))
    shapes.box(...at, 1, 1, colour);
  const mark = scene.marks.find(({ at }) => distance(at, pointer) < 0.75);
  if (mark && !stroke)
    shapes.label([mark.at[0], mark.at[1] + 0.5 + 12 / scene.camera.cell], mark.message, INK[mark.severity]);
}

export function drawStart(shapes: Pen, { start, camera }: Scene): void {
  shapes.label([start[0], start[1] + 0.5 + 9 / camera.cell], 'Start', INK.start);
}

export function drawProblems(shapes: Pen, { marks }: Scene): void {
  for (const { at, severity } of marks) {
    shapes.box(...at, 1, 1, INK[severity]);
    shapes.knob([at[0] + 0.5, at[1] - 0.5], INK[severity], '!');
  }
}

/** Labels would hide the room when it is small on the screen, so then only the one at the pointer shows. */
export function drawMarkers(shapes: Pen, { room, sketch, camera, pointer, hidden }: Scene): void {
  if (hidden.includes('things')) return;
  const [across, down] = sketch.shifted ?? [0, 0];
  const shifted = ([column, row]: Place): Place => [column + across, row + down];
  for (const marker of room.markers ?? []) {
    const { label, size, points } = marker;
    const at = shifted(marker.at);
    if (size) shapes.box(at[0] + 0.5 - size[0] / 2, at[1] + 0.5 - size[1] / 2, ...size, INK.marker, true);
    if (points.length > 1) shapes.line(points.map(shifted), INK.marker, true);
    shapes.knob(at, INK.marker);
    if (camera.cell >= 14 || (pointer && distance(pointer, at) < 1))
      shapes.label([at[0], at[1] - 15 / camera.cell], label, INK.marker);
  }
}
