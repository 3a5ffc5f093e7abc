import type { Game, Player } from './shared.js';

export type { Player } from './shared.js';

/** Fills an element with the game, at its title. A player's memory can't all be freed, so reuse one with `setGame`. */
export function mountPlayer(element: HTMLElement, game: Game): Player;
