import type { Game, Player } from './shared.js';

export type { Player } from './shared.js';

/** Fills an element with the game, at its title. Mount one player a page and give it new games: an engine can't be freed. */
export function mountPlayer(element: HTMLElement, game: Game): Player;
