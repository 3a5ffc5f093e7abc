import type { Problem } from '../../../engine/content/load.ts';
import type { Game, RoomDef } from '../../../engine/game/game.ts';
import { maskOf } from '../../../engine/sim/physics/bodies.ts';
import { nearestFit } from '../../../engine/sim/physics/space.ts';
import { buildGround, centreOf, placeOf, PLATFORM, SOLID } from '../../../engine/sim/terrain.ts';
import type { Place } from '../../../schemas/fields.ts';
import type { Room } from '../../../schemas/room.ts';
import type { Side } from '../../../schemas/vocabulary.ts';
import type { Sketch } from '../sketch.ts';
import type { Mark } from './scene.ts';

export function doorPlace(room: Room, rows: readonly string[], side: Side): Place {
  const [width, height] = [rows[0].length, rows.length];
  if (side === 'north' || side === 'south') return [room.doorAt[side] ?? width >> 1, side === 'north' ? 0 : height - 1];
  return [side === 'west' ? 0 : width - 1, room.doorAt[side] ?? height >> 1];
}

/** Where the simulation starts the hero in a room that doesn't say. */
export function usualStart(game: Game, room: RoomDef): Place {
  const ground = buildGround(game, room, null, { mirrored: false, doors: [], locked: false });
  const hero = game.actors.get(game.settings.hero);
  const body = { ...centreOf(ground, ground.width >> 1, ground.height >> 1), width: 1, height: 1, ...hero?.body };
  return placeOf(game, nearestFit(ground, body, hero ? maskOf(hero) & ~PLATFORM : SOLID));
}

function placeOfProblem(problem: Problem, text: string, room: Room, sketch: Sketch): Place | undefined {
  const [, field, key] = problem.pointer.split('/');
  if (field === 'things') return sketch.things[Number(key)]?.written.at;
  if (field === 'start') return sketch.start;
  if (field === 'doors' || field === 'doorAt') {
    const side = room.doors.find((known, index) => known === key || String(index) === key);
    return side && doorPlace(room, sketch.terrain, side);
  }
  const row = field === 'terrain' ? sketch.terrain[Number(key)] : undefined;
  if (row === undefined) return undefined;
  const opensAt = text.split(/\r\n?|\n/)[problem.line - 1]?.lastIndexOf(`"${row}"`, problem.column - 1) ?? -1;
  return [opensAt < 0 ? 0 : Math.max(0, problem.column - opensAt - 2), Number(key)];
}

export function marksOf(problems: readonly Problem[], text: string, room: Room, sketch: Sketch): Mark[] {
  return problems.flatMap((problem) => {
    const at = placeOfProblem(problem, text, room, sketch);
    return at ? [{ at, problem }] : [];
  });
}
