import type { Floor } from '../../../schemas/floor.ts';
import { SIDES } from '../../../schemas/vocabulary.ts';
import type { Game } from '../../game/game.ts';
import { ContentError } from '../content-error.ts';
import { freshStream } from '../random.ts';
import { OPPOSITE, OUTWARD, templateSide } from '../terrain-grid.ts';
import type { RoomPlan } from '../world.ts';
import { generateFloor } from './generate.ts';
import { gapsOf } from './join-rooms-by-gaps.ts';

/** The rooms of a floor, the start first. It depends on the content and the seed alone. */
export function planFloor(game: Game, id: string, seed: number): RoomPlan[] {
  const floor = game.floors.get(id);
  if (!floor) throw new ContentError(`There is no floor "${id}".`);
  if (floor.generate) return generateFloor(game, id, floor.generate, freshStream(seed, `layout/${id}`));
  if (floor.rooms.length === 0) throw new ContentError(`The floor "${id}" has no rooms.`);
  const plans = joinRooms(game, floor);
  return floor.gridSize ? plans.map((plan, index) => ({ ...plan, doors: gapsOf(game, id, plans, index) })) : plans;
}

/** Neighbours on the grid are joined where both allow a door. */
function joinRooms(game: Game, { rooms }: Floor): RoomPlan[] {
  return rooms.map(({ room, at: [x, y], hidden, mirrored = false }) => ({
    template: room,
    role: game.rooms.get(room)?.role ?? 'fight',
    x,
    y,
    mirrored,
    hidden,
    doors: SIDES.flatMap((side) => {
      const to = rooms.findIndex(({ at }) => at[0] === x + OUTWARD[side].x && at[1] === y + OUTWARD[side].y);
      const joined =
        to >= 0 &&
        game.rooms.get(room)?.doors.includes(templateSide(side, mirrored)) &&
        game.rooms.get(rooms[to].room)?.doors.includes(templateSide(OPPOSITE[side], rooms[to].mirrored ?? false));
      return joined ? [{ side, to, hidden: rooms[to].hidden }] : [];
    }),
  }));
}
