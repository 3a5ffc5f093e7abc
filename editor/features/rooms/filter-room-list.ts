import type { Problem } from '../../../engine/content/load.ts';
import { tilesetIdOf, type Game, type RoomDef } from '../../../engine/game/game.ts';
import { subjectOf, wordsOf } from '../../base/store/definition-ids-and-names.ts';
import { whatName } from './editable-room.ts';

/** A room must match every field that is given. */
export interface RoomFilter {
  words?: string;
  /** A floor that has it, by hand or in its pool. */
  floor?: string;
  role?: string;
  tileset?: string;
  contains?: string;
  troubled?: boolean;
}

export function problemCounts(problems: readonly Problem[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { file } of problems) {
    const subject = subjectOf(file);
    if (subject?.kind === 'rooms') counts.set(subject.id, (counts.get(subject.id) ?? 0) + 1);
  }
  return counts;
}

export function filterRooms(game: Game, filter: RoomFilter, problems?: ReadonlyMap<string, number>): RoomDef[] {
  const { words = '', floor, role, tileset, contains, troubled } = filter;
  const placed = new Set(game.floors.get(floor ?? '')?.rooms.map(({ room }) => room));
  return [...game.rooms.values()].filter(
    (room) =>
      `${room.id} ${wordsOf(game, room.name) ?? ''}`.toLowerCase().includes(words.trim().toLowerCase()) &&
      (!floor || placed.has(room.id) || room.pools.includes(floor)) &&
      (!role || room.role === role) &&
      (!tileset || tilesetIdOf(game, room) === tileset) &&
      (!contains || room.things.some((thing) => whatName(thing) === contains)) &&
      (!troubled || problems?.has(room.id)),
  );
}

export function sortedOnce(words: Iterable<string>): string[] {
  return [...new Set(words)].sort((a, b) => a.localeCompare(b));
}
