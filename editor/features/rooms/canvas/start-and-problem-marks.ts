import { checkRoom } from '../../../../engine/content/checks/playable/check-every-room.ts';
import type { Problem } from '../../../../engine/content/load.ts';
import type { Game, RoomDef } from '../../../../engine/game/game.ts';
import {
  buildTerrain,
  centreOf,
  maskOf,
  nearestFit,
  placement,
  placeOf,
  PLATFORM,
  SOLID,
} from '../../../../engine/sim/index.ts';
import type { Place } from '../../../../schemas/fields.ts';
import { SIDES } from '../../../../schemas/vocabulary.ts';
import { keptIn, wholeArea } from '../../../base/controls/cell-geometry.ts';
import { doorPlace } from '../door-edits.ts';
import type { EditableRoom } from '../editable-room.ts';
import type { Mark } from './scene-type-and-colours.ts';

/** Past this many cells, problems wait for the end of a stroke. */
const MOST_LIVE_CELLS = 10_000;

/** Where the simulation starts the hero in a room that doesn't say. */
export function usualStart(game: Game, room: RoomDef): Place {
  const terrain = buildTerrain(game, room, null, { mirrored: false, doors: [], locked: false });
  const hero = game.actors.get(game.settings.hero);
  const body = { ...centreOf(terrain, terrain.width >> 1, terrain.height >> 1), width: 1, height: 1, ...hero?.body };
  return placeOf(game, nearestFit(terrain, body, hero ? maskOf(hero) & ~PLATFORM : SOLID));
}

function placeOfProblem(problem: Problem, text: string, editable: EditableRoom): Place | undefined {
  const [, field, key] = problem.pointer.split('/');
  if (field === 'things') return editable.things[Number(key)]?.written.at;
  if (field === 'start') return editable.start;
  if (field === 'doorAt') {
    const side = SIDES.find((known) => known === key);
    return side && keptIn(wholeArea(editable.terrain), doorPlace(editable, side));
  }
  const row = field === 'terrain' ? editable.terrain[Number(key)] : undefined;
  if (row === undefined) return undefined;
  const opensAt = text.split(/\r\n?|\n/)[problem.line - 1]?.lastIndexOf(`"${row}"`, problem.column - 1) ?? -1;
  return [opensAt < 0 ? 0 : Math.max(0, problem.column - opensAt - 2), Number(key)];
}

export function problemMarks(problems: readonly Problem[], text: string, editable: EditableRoom): Mark[] {
  return problems.flatMap((problem) => {
    const at = placeOfProblem(problem, text, editable);
    return at ? [{ ...problem, at }] : [];
  });
}

/** The problems that a stroke under way would leave, by the loader's own check. Undefined if the room is too large. */
export function strokeProblemMarks(game: Game, room: RoomDef, editable: EditableRoom): Mark[] | undefined {
  const { terrain, start, doors, doorAt } = editable;
  if (terrain.length * terrain[0].length > MOST_LIVE_CELLS) return undefined;
  const things = editable.things.map(({ written }) => placement(written));
  const ahead = { ...room, terrain: [...terrain], start, doors: [...doors], doorAt, things };
  return checkRoom(game, ahead).flatMap(({ path: [field, index], part, severity = 'error', message }) => {
    const cell: Place | undefined = typeof part === 'object' ? [part.start, Number(index)] : undefined;
    const at = field === 'things' ? things[Number(index)].at : field === 'start' ? start : cell;
    return at ? [{ at, severity, message }] : [];
  });
}
