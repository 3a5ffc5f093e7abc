/** Maps drawn as rows of characters, and changing the rooms that they make as a designer would. */
import { readValue } from '../../engine/content/edit-json-text.ts';
import { formatValue } from '../../engine/content/format-json-text.ts';
import type { Room } from '../../schemas/room.ts';
import type { Written } from '../content/game-files.ts';
import { layer, tmx } from './maps.ts';

export type Placed = { id: number; type: string; at: [number, number]; name?: string; inside?: string };

/** "#" is a wall and "^" spikes. "*" is a picture on a layer that says nothing of terrain. */
export function drawnMap(rows: string[], objects: Placed[] = [], more = '') {
  const csv = (character: string, tile: number) =>
    Array.from(rows.join(''), (cell) => (cell === character ? tile : 0)).join();
  const written = objects.map(
    ({ id, type, name = '', at: [column, row], inside = '' }) =>
      `<object id="${id}" type="${type}" name="${name}" x="${column * 16 + 8}" y="${row * 16 + 8}">${inside}</object>`,
  );
  const layers = layer('Walls', csv('#', 1)) + layer('Spikes', csv('^', 2)) + layer('Flowers', csv('*', 3));
  return tmx(
    rows[0].length,
    rows.length,
    `${layers}${more}<objectgroup name="Things">${written.join('')}</objectgroup>`,
  );
}

export type WrittenRoom = Pick<Room, 'terrain' | 'layers' | 'things' | 'imported'> & Partial<Room>;

export function edited(files: Written, change: (room: WrittenRoom) => unknown, path = 'rooms/a.json'): Written {
  const room = readValue(files[path] as string) as WrittenRoom;
  change(room);
  return { ...files, [path]: formatValue(room) };
}

export function painted(rows: string[], [column, row]: number[], character: string) {
  return rows.with(row, rows[row].slice(0, column) + character + rows[row].slice(column + 1));
}
