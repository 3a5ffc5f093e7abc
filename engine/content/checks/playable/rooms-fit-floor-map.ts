import { entrancesOf } from '../../../game/entrances.ts';
import type { Game } from '../../../game/game.ts';
import { squaresOf } from '../../../sim/index.ts';
import { quote } from '../../message-wording.ts';
import type { GameProblem } from '../index.ts';
import { reachedOn, usedEntrances } from './where-floors-lead.ts';

/** Rooms on a grid don't overlap and can be got to, and no two entrances of a floor have one name. */
export function* checkFloorMaps(game: Game): Iterable<GameProblem> {
  for (const [id, { gridSize, generate }] of game.floors) {
    if (generate) continue;
    yield* checkEntrancesDiffer(game, id);
    if (gridSize) yield* checkGrid(game, id);
  }
}

function* checkEntrancesDiffer(game: Game, floor: string): Iterable<GameProblem> {
  const used = usedEntrances(game, floor);
  const entrances = used.size > 0 ? entrancesOf(game, floor).filter(({ name }) => used.has(name)) : [];
  for (const { name, room, index } of entrances) {
    const first = entrances.find((other) => other.name === name)?.room;
    if (!first || first === room) continue;
    const message = `an exit leads to ${quote(name)} on the floor ${quote(floor)}, and the hero arrives at the thing of that name in the room ${quote(first.id)}. Give this one another name.`;
    yield { kind: 'rooms', id: room.id, severity: 'warning', path: ['things', index, 'name'], message };
  }
}

function* checkGrid(game: Game, id: string): Iterable<GameProblem> {
  const rooms = (game.floors.get(id)?.rooms ?? []).map((placed) => ({
    ...placed,
    squares: squaresOf(game, id, placed.room),
  }));
  const reached = reachedOn(game, id);
  for (const [index, { room, at, squares }] of rooms.entries()) {
    const where = { kind: 'floors' as const, id, path: ['rooms', index, 'at'] };
    const under = rooms
      .slice(0, index)
      .find((other) =>
        [0, 1].every(
          (axis) => at[axis] < other.at[axis] + other.squares[axis] && other.at[axis] < at[axis] + squares[axis],
        ),
      );
    if (under) {
      const covers = (each: typeof under): string =>
        `${quote(each.room)} covers ${each.squares.join(' × ')} squares from [${each.at.join(', ')}]`;
      yield {
        ...where,
        message: `these rooms overlap: ${covers(rooms[index])}, and ${covers(under)}. Move one, or make it smaller.`,
      };
    } else if (!reached.has(index)) {
      const message = `the hero can't get to the room ${quote(room)}. Paint a gap in its wall that faces a gap in a neighbour's, or lead an exit to a named thing in it.`;
      yield { ...where, severity: 'warning', message };
    }
  }
}
