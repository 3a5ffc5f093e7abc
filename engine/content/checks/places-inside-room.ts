import type { Place } from '../../../schemas/fields.ts';
import { SIDES } from '../../../schemas/vocabulary.ts';
import { isKind, type Definition } from '../build-definition.ts';
import type { GameLookup } from '../tracked-game-lookup.ts';
import type { ValueProblem } from '../problem.ts';
import { roomIn, startingRoomId } from '../names-in-scope.ts';
import { widthOf } from './rectangular-grids.ts';

/** Things, starts and doors are inside their room. The pointer may be aimed anywhere. */
export function* checkPlaces(definition: Definition, lookup: GameLookup): Iterable<ValueProblem> {
  const within = roomIn(definition);
  const room =
    within?.room ??
    (isKind(definition, 'playtests') ? lookup.get('rooms', startingRoomId(definition, lookup))?.value : undefined);
  if (!room || room.terrain.length === 0) return;
  const size = [room.terrain.reduce((widest, row) => Math.max(widest, widthOf(row)), 0), room.terrain.length];

  for (const { schema, path, value } of definition.sites) {
    if (schema.field?.is !== 'place' || path.at(-1) === 'aim') continue;
    const place = value as Place;
    // A whole number is the middle of a cell, so the room reaches half a cell past the first and the last.
    if (place.every((at, axis) => at >= -0.5 && at <= size[axis] - 0.5)) continue;
    const message = `[${place.join(', ')}] is outside the room, whose columns are 0 to ${size[0] - 1} and rows 0 to ${size[1] - 1}.`;
    yield { path, message };
  }

  if (!within) return;
  for (const side of SIDES) {
    const [at, length] = [room.doorAt[side], size[side === 'north' || side === 'south' ? 0 : 1]];
    if (at === undefined || at < length) continue;
    yield {
      path: [...within.path, 'doorAt', side],
      message: `${at} is past the end of the ${side} wall, which runs from 0 to ${length - 1}.`,
    };
  }
}
