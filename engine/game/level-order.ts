import type { Game } from './game.ts';

/** Whether the game goes from level to level by the selector's order. It does unless one of those levels has a `next`. */
export function followsSelector(game: Game): boolean {
  const floors = game.settings.screens.levels?.floors ?? [];
  return floors.length > 0 && floors.every((floor) => !game.floors.get(floor)?.next.length);
}

/** The level that "Next level" opens after a win on a floor. */
export function levelAfter(game: Game, floor: string | null): string | undefined {
  const floors = followsSelector(game) ? (game.settings.screens.levels?.floors ?? []) : [];
  return floors.find((_, index) => floors[index - 1] === floor);
}
