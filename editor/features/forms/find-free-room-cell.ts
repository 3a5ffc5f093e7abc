import { entriesOf, own } from '../../../engine/content/json-paths.ts';
import type { Place } from '../../../schemas/fields.ts';
import { mergedOf, startingRoom, thingsOf, type GameSources } from '../../base/field-tree/allowed-field-values.ts';
import { rootOf, type FieldNode } from '../../base/field-tree/field-node.ts';

/** The open cell nearest the middle of a room that nothing stands on. In a side view it has ground under it. */
export function freePlace({ texts, game }: GameSources, things: FieldNode): Place {
  const root = rootOf(things);
  const rooms = [root.value, own(root.value, 'room'), mergedOf(texts, 'rooms', startingRoom(texts, root.value))];
  const terrain = entriesOf(rooms.map((room) => own(room, 'terrain')).find(Boolean)).map(([, row]) =>
    Array.from(String(row)),
  );
  const taken = new Set(thingsOf(texts, root).map((thing) => String(own(thing, 'at'))));
  let [best, least]: [Place, number] = [[0, 0], Infinity];
  for (const [row, cells] of terrain.entries()) {
    for (const [column, cell] of cells.entries()) {
      const inAir = game?.side && (terrain[row + 1]?.[column] ?? '.') === '.';
      const away = Math.hypot(column - (cells.length - 1) / 2, row - (terrain.length - 1) / 2);
      if (cell === '.' && !inAir && away < least && !taken.has(String([column, row])))
        [best, least] = [[column, row], away];
    }
  }
  return best;
}
