/** What the generator makes of a floor, over one seed or many. */
import type { Game } from '../../../engine/game/game.ts';
import { ContentError, planFloor, type RoomPlan } from '../../../engine/sim/index.ts';

export type FloorLayout = { rooms: RoomPlan[]; failure?: undefined } | { rooms?: undefined; failure: string };

export const SURVEYED_SEEDS = 200;

export function layoutOf(game: Game, floor: string, seed: number): FloorLayout {
  try {
    return { rooms: planFloor(game, floor, seed) };
  } catch (error) {
    if (error instanceof ContentError) return { failure: error.message };
    throw error;
  }
}

/** For each template, the share of the first seeds whose floor has it. It is empty if the first seed makes none. */
export function appearances(game: Game, floor: string): Map<string, number> {
  const shares = new Map<string, number>();
  for (let seed = 1; seed <= SURVEYED_SEEDS; seed++) {
    const { rooms = [] } = layoutOf(game, floor, seed);
    // A failure costs hundreds of attempts, and the floor already says why it fails.
    if (rooms.length === 0 && seed === 1) break;
    for (const template of new Set(rooms.map((room) => room.template)))
      shares.set(template, (shares.get(template) ?? 0) + 1 / SURVEYED_SEEDS);
  }
  return shares;
}

/** The smallest part of the grid that holds some rooms, with a margin of empty places. */
export function mapExtent(
  rooms: readonly RoomPlan[],
  margin: number = 0,
  squares: (room: RoomPlan) => number[] = () => [1, 1],
): { left: number; top: number; columns: number; rows: number } {
  const [xs, ys] = [rooms.map(({ x }) => x), rooms.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  const [right, bottom] = [xs, ys].map((starts, axis) =>
    Math.max(...starts.map((at, nth) => at + squares(rooms[nth])[axis])),
  );
  return { left, top, columns: right + margin - left, rows: bottom + margin - top };
}

const ROLE_COLOURS = new Map([
  ['start', '#4fc98a'],
  ['fight', '#8089a6'],
  ['boss', '#f0616d'],
  ['treasure', '#f2be4c'],
  ['merchant', '#4db8f0'],
  ['secret', '#bb86f5'],
]);

/** A role of the designer's own gets a hue from its letters. */
export function roleColour(role: string): string {
  const hue = Array.from(role).reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  return ROLE_COLOURS.get(role) ?? `hsl(${hue} 70% 62%)`;
}
