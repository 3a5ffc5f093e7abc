import type { Text } from '../../schemas/fields.ts';
import type { Game } from '../game/game.ts';
import { terrainOf, type Credit, type World } from '../sim/index.ts';

/** `killer` is the id of an actor, or of the hero's own item or status. */
export type DeathCause = { by: 'fall' } | { by: 'terrain'; name: Text | undefined } | { by: 'killer'; id: string };

/** Call in the tick of the hero's death, with whoever has the credit. Null if there is nothing to name. */
export function deathCauseOf(game: Game, world: World, credit: Credit | null): DeathCause | null {
  const [hero] = world.things;
  if (credit) {
    const id = credit.id === hero.id ? credit.item : credit.is;
    // The engine's own actors, such as a room running its rules, have ids in brackets and no name to show.
    return id === null || id.startsWith('(') ? null : { by: 'killer', id };
  }
  const { height, tileSize } = terrainOf(game, world);
  if (game.side && hero.y > height * tileSize) return { by: 'fall' };
  const harm = world.events.findLast((event) => event.type === 'terrainHarm');
  return harm ? { by: 'terrain', name: harm.name } : null;
}
