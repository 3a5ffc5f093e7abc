import { isCertain, isKind, type Definition } from '../build-definition.ts';
import { valueAt } from '../json-paths.ts';
import type { ValueProblem } from '../problem.ts';
import { quote } from '../message-wording.ts';

export function* checkFloor(definition: Definition): Iterable<ValueProblem> {
  if (!isKind(definition, 'floors')) return;
  const { rooms, generate } = definition.value;
  if (rooms.length > 0 && generate) {
    yield { path: ['generate'], part: 'key', message: 'a floor has either "rooms" or "generate", not both.' };
  } else if (rooms.length === 0 && !generate && isCertain(definition)) {
    yield { path: [], message: 'a floor needs either "rooms", with at least one, or "generate".' };
  }

  const { gridSize } = definition.value;
  if (gridSize && !gridSize.every((cells) => Number.isInteger(cells) && cells > 0))
    yield {
      path: ['gridSize'],
      message: `a square of the grid is two whole numbers above 0, not [${gridSize.join(', ')}].`,
    };
  if (gridSize && generate)
    yield {
      path: ['gridSize'],
      part: 'key',
      severity: 'warning',
      message:
        'a generated floor puts one room in each square and cuts its own doors, so this does nothing. Delete it.',
    };

  if (generate && generate.minRooms > generate.maxRooms && isCertain(definition, ['generate'])) {
    const written =
      valueAt(definition.source.written?.value, ['generate', 'minRooms']) === undefined ? 'maxRooms' : 'minRooms';
    yield {
      path: ['generate', written],
      message: `"minRooms", ${generate.minRooms}, is more than "maxRooms", ${generate.maxRooms}.`,
    };
  }

  const cells = new Map<string, string>();
  for (const [index, { room, at }] of rooms.entries()) {
    const [path, cell] = [['rooms', index, 'at'], `[${at.join(', ')}]`];
    if (!isCertain(definition, path)) continue;
    if (!at.every(Number.isInteger))
      yield { path, message: `a room's place on the grid is two whole numbers, not ${cell}.` };
    else if (cells.has(cell))
      yield { path, message: `the room ${quote(cells.get(cell))} is already at ${cell}. Give each room its own "at".` };
    else cells.set(cell, room);
  }
}
